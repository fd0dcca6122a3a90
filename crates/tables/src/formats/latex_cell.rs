//! One cell in LaTeX, and about how wide it comes out.

use itertools::Itertools;
use unicode_normalization::char::decompose_compatible;
use value_core::Spelling;

use crate::cell::Cell;
use crate::prose::{display_width, in_threes};

/// The usual width of a character of text, in points at LaTeX's default size.
const LETTER_WIDTH: f64 = 5.2;

/// The usual width of a symbol of mathematics with the space around it, in points.
const SYMBOL_WIDTH: f64 = 6.2;

/// A line may end anywhere inside a longer word, such as a board.
const LONGEST_UNBROKEN_WORD: usize = 24;

/// What stands for each character that LaTeX would take for a command, or cannot typeset.
const COMMANDS: [(&str, &str); 36] = [
    ("\\", r"\textbackslash{}"),
    ("{", r"\{"),
    ("}", r"\}"),
    ("#", r"\#"),
    ("$", r"\$"),
    ("%", r"\%"),
    ("&", r"\&"),
    ("_", r"\_"),
    ("~", r"\textasciitilde{}"),
    ("^", r"\textasciicircum{}"),
    ("|∣", r"\textbar{}"),
    ("<", r"\textless{}"),
    (">", r"\textgreater{}"),
    ("\"", "''"),
    ("[", "{[}"),
    ("*∗⋆★✱", "{*}"),
    ("-−–", "{-}"),
    ("↑", r"$\uparrow$"),
    ("↓", r"$\downarrow$"),
    ("⇑", r"$\Uparrow$"),
    ("⇓", r"$\Downarrow$"),
    ("≤", r"$\le$"),
    ("≥", r"$\ge$"),
    ("≠", r"$\ne$"),
    ("·⋅", r"$\cdot$"),
    ("±", r"$\pm$"),
    ("×", r"$\times$"),
    ("‖∥", r"$\parallel$"),
    ("⧾", r"$\mathbf{+}$"),
    ("⧿", r"$\mathbf{-}$"),
    ("∅", r"$\emptyset$"),
    ("∞", r"$\infty$"),
    ("□", r"\fbox{}"),
    ("⁄", "/"),
    ("‘’", "'"),
    ("“”", "''"),
];

/// A cell that is ready to be set.
#[derive(Debug)]
pub(super) struct LatexCell {
    cell: Cell<'static>,
    /// An estimate of its width on one line, in points.
    pub(super) width: f64,
}

impl LatexCell {
    /// A name in `cell` must be in the spelling of LaTeX.
    pub(super) fn new(cell: Cell<'_>) -> LatexCell {
        let width = match &cell {
            Cell::Text(_) | Cell::Bool(_) => LETTER_WIDTH * display_width(&cell.to_string()) as f64,
            _ => SYMBOL_WIDTH * count_symbols(&typeset(&cell)) as f64,
        };
        LatexCell { cell: cell.into_owned(), width }
    }

    /// Whether the cell holds words or a name, rather than a number.
    pub(super) fn is_words(&self) -> bool {
        self.cell.is_words()
    }

    /// The LaTeX for the cell on one line.
    pub(super) fn on_one_line(&self) -> String {
        typeset(&self.cell)
    }

    /// The LaTeX for the cell as a paragraph that is `width` points wide.
    pub(super) fn wrapped(&self, width: f64) -> String {
        let breakable = match &self.cell {
            Cell::Text(text) => text.split(' ').map(breakable_word).join(" "),
            // TeX breaks a formula at a bar, but not at a comma. The `\,` of a long count ends in one too.
            cell => typeset(cell).replace(',', r",\allowbreak "),
        };
        format!(r"\parbox[t]{{{width:.0}pt}}{{\raggedright {breakable}\strut}}")
    }
}

/// The LaTeX for `cell`.
fn typeset(cell: &Cell<'_>) -> String {
    let text = cell.spelled(Spelling::Latex);
    match cell {
        Cell::Name(_) | Cell::Dyadic(_) if !text.is_empty() => format!("${text}$"),
        Cell::Infinite => r"$\infty$".to_owned(),
        Cell::NegativeInfinite => r"$-\infty$".to_owned(),
        Cell::Natural(_) | Cell::Count(_) if text.len() > 4 => in_threes(&text, r"\,"),
        Cell::Integer(_) | Cell::Real(..) => match text.split_once('e') {
            Some((digits, power)) => format!(r"${digits} \cdot 10^{{{power}}}$"),
            None => format!("${text}$"),
        },
        _ => escaped(&text),
    }
}

/// About how many symbols the formula `latex` shows. A command counts as one symbol.
fn count_symbols(latex: &str) -> usize {
    let mut symbols = 0;
    let mut characters = latex.chars().peekable();
    while let Some(character) = characters.next() {
        if character == '\\' {
            // The name of a command is a run of letters, or one other character.
            let letters = characters.peeking_take_while(char::is_ascii_alphabetic).count();
            if letters == 0 {
                characters.next();
            }
        }
        if !"${}^_ ".contains(character) {
            symbols += 1;
        }
    }
    symbols
}

/// The LaTeX for `word`, with leave to break the line inside it if it is very long.
fn breakable_word(word: &str) -> String {
    if word.chars().count() <= LONGEST_UNBROKEN_WORD {
        return escaped(word);
    }
    word.chars().map(escaped_character).join(r"\allowbreak{}")
}

/// The LaTeX that shows `text` as it stands.
fn escaped(text: &str) -> String {
    text.chars().map(escaped_character).collect()
}

fn escaped_character(character: char) -> String {
    let entry = COMMANDS.iter().find(|(characters, _)| characters.contains(character));
    // LaTeX's default fonts lack these five characters of Latin-1.
    let is_western_letter = ('À'..='ÿ').contains(&character) && !"ÐÞðþ÷".contains(character);
    match entry {
        Some((_, command)) => (*command).to_owned(),
        None if character.is_control() => " ".to_owned(),
        None if character.is_ascii() || is_western_letter => character.to_string(),
        None => by_parts(character),
    }
}

/// Sets `symbol` from the plain characters that Unicode says it is made of, as `½` from 1 and 2. A symbol
/// without such parts is given by its code point.
fn by_parts(symbol: char) -> String {
    let mut parts = String::new();
    decompose_compatible(symbol, |part| parts.push(part));
    if let Some((numerator, denominator)) = parts.split_once('⁄') {
        return format!(r"$\frac{{{numerator}}}{{{denominator}}}$");
    }
    if !parts.is_ascii() {
        return format!("{{[}}U+{:04X}]", u32::from(symbol));
    }
    let parts = escaped(&parts);
    match symbol {
        '¹' | '²' | '³' | '⁰'..='ⁿ' => format!(r"\textsuperscript{{{parts}}}"),
        '₀'..='ₜ' => format!(r"\textsubscript{{{parts}}}"),
        _ => parts,
    }
}
