//! From what people paste out of papers, wikis and other programs to the notation that is read.
//!
//! LaTeX's commands and Unicode's look-alikes become their plain symbols. Anything else stays, for the
//! lexer to refuse. Each byte of the result knows where it came from, so errors point at what was typed.

use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use crate::cursor::Cursor;
use crate::digits::{SUBSCRIPT, SUPERSCRIPT};

/// A text in the plain notation.
#[derive(Default)]
pub(crate) struct Plain {
    pub text: String,
    /// For each byte of the text, the symbol of the typed text that it came from.
    origins: Vec<Range<usize>>,
    /// The first symbol that could not be translated, if there is one.
    pub refusal: Option<Refusal>,
}

/// A symbol that would be misread if it were kept as it is.
pub(crate) struct Refusal {
    /// Where the symbol is in the typed text.
    pub origin: Range<usize>,
    pub complaint: &'static str,
}

/// The complaint about the caret of `1^*` in LaTeX.
const RAISED_STAR_OR_UP: &str =
    "has two readings in LaTeX: leave it out for a raised star, or write \\uparrow for an up";
/// The complaint about the caret of `2^5` in LaTeX.
const RAISED_NUMBER: &str =
    "raises what follows it in LaTeX, and only a single arrow has powers; an up is \\uparrow";
/// The complaint about the caret of `↑^` or `⇑^2`.
const RAISED_AFTER_ARROW: &str =
    "follows an arrow, and so raises a star or the power of one arrow; two ups are ↑↑ or ^^";

const ARROWS: [char; 4] = ['↑', '↓', '⇑', '⇓'];

impl Plain {
    /// The translation of `typed`; `None` if that is plain already.
    pub fn of(typed: &str) -> Option<Plain> {
        let is_latex = typed.contains('\\') || typed.matches('$').nth(1).is_some();
        if !is_latex && typed.is_ascii() && !typed.contains('_') {
            return None;
        }
        let mut translator = Translator::new(typed);
        translator.is_latex = is_latex;
        while !translator.cursor.rest().is_empty() {
            translator.symbol();
        }
        Some(translator.finish())
    }

    /// The part of `typed` that `span` came from.
    pub fn origin(&self, typed: &str, span: &Range<usize>) -> Range<usize> {
        let start = self.origins.get(span.start).map_or(typed.len(), |origin| origin.start);
        let end = self.origins[span.clone()].iter().map(|origin| origin.end).max();
        start..end.unwrap_or(start)
    }

    /// Adds `text`, all of which comes from `origin`.
    fn push(&mut self, text: &str, origin: Range<usize>) {
        self.text.push_str(text);
        self.origins.resize(self.text.len(), origin);
    }

    /// Adds the bytes `span` of `other`, with their origins.
    fn push_part(&mut self, other: &Plain, span: Range<usize>) {
        self.text.push_str(&other.text[span.clone()]);
        self.origins.extend_from_slice(&other.origins[span]);
    }
}

/// The plain symbol of the LaTeX command with this `name`.
fn symbol_of_command(name: &str) -> Option<&'static str> {
    Some(match name {
        "{" | "lbrace" => "{",
        "}" | "rbrace" => "}",
        "mid" | "vert" => "|",
        "|" | "Vert" | "parallel" => "‖",
        "ast" | "star" => "∗",
        "uparrow" => "↑",
        "downarrow" => "↓",
        "Uparrow" => "⇑",
        "Downarrow" => "⇓",
        "pm" => "±",
        "cdot" | "times" => "·",
        "emptyset" | "varnothing" => "∅",
        "le" | "leq" => "≤",
        "ge" | "geq" => "≥",
        "ne" | "neq" => "≠",
        "infty" => "inf",
        "iff" => " iff ",
        "implies" => " implies ",
        "_" => "_",
        "#" => "#",
        // These only start math mode, or set spaces, sizes and fonts.
        "(" | ")" | "[" | "]" | "," | ";" | ":" | "!" | "quad" | "qquad" => "",
        "left" | "right" | "middle" | "big" | "Big" | "bigl" | "bigr" | "Bigl" | "Bigr" => "",
        "displaystyle" | "mathord" | "mathbin" | "mathrel" | "operatorname" | "text" => "",
        "mathrm" | "mathbf" | "mathit" | "boldsymbol" => "",
        _ => return None,
    })
}

/// A pair of braces that is open.
enum Group {
    /// The braces of a game.
    Game,
    /// LaTeX's own braces, which show nothing. People also type them for a game's braces, and then a bar
    /// or a comma within them tells.
    Unseen(UnwrittenBrace),
    /// The braces of a tiny's subscript, which become parentheses.
    Subscript,
}

/// An opening brace that has been left out of the plain text.
struct UnwrittenBrace {
    /// The place in the plain text where the brace would stand.
    at: usize,
    origin: Range<usize>,
}

/// Translates a typed text, one symbol at a time.
struct Translator<'t> {
    cursor: Cursor<'t>,
    is_latex: bool,
    /// Where the present symbol starts in the typed text.
    start: usize,
    plain: Plain,
    groups: Vec<Group>,
    /// The unseen braces that have proved to be a game's. They are written in at the end.
    late_braces: Vec<UnwrittenBrace>,
    /// The place in the plain text of the latest unseen brace. Nothing before it is taken back.
    last_unseen_brace: usize,
    open_parentheses: i64,
    /// The places of the `<>` that stand for a `‖` outside all braces.
    confusions: Vec<usize>,
    /// Whether a bar stands outside all brackets, so that the whole text is a form.
    has_outer_bar: bool,
}

impl<'t> Translator<'t> {
    fn new(typed: &'t str) -> Translator<'t> {
        Translator {
            cursor: Cursor::new(typed),
            is_latex: false,
            start: 0,
            plain: Plain::default(),
            groups: Vec::new(),
            late_braces: Vec::new(),
            last_unseen_brace: 0,
            open_parentheses: 0,
            confusions: Vec::new(),
            has_outer_bar: false,
        }
    }

    /// Writes `text` for the present symbol.
    fn put(&mut self, text: &str) {
        self.plain.push(text, self.start..self.cursor.at);
    }

    /// Writes the present symbol as it was typed.
    fn keep(&mut self) {
        self.put(&self.cursor.text[self.start..self.cursor.at]);
    }

    /// Refuses the present symbol.
    fn refuse(&mut self, complaint: &'static str) {
        self.plain.refusal.get_or_insert(Refusal { origin: self.start..self.cursor.at, complaint });
    }

    /// Unwrites the last so many `bytes`, and makes what they came from part of the present symbol.
    fn take_back(&mut self, bytes: usize) {
        let length = self.plain.text.len() - bytes;
        self.start = self.plain.origins[length].start;
        self.plain.text.truncate(length);
        self.plain.origins.truncate(length);
    }

    /// The end of the plain text that may be taken back.
    fn since_last_unseen_brace(&self) -> &str {
        &self.plain.text[self.last_unseen_brace..]
    }

    /// Translates the next symbol, if there is one.
    fn symbol(&mut self) {
        self.start = self.cursor.at;
        let Some(first) = self.cursor.take() else { return };
        match first {
            '"' | '\'' => self.quotation(first),
            '\\' => self.command(),
            '_' => self.underscore(),
            '$' | '~' if self.is_latex => self.space(),
            '^' => self.caret(),
            '{' if self.is_latex => self.open_unseen_group(),
            _ if self.is_latex && first.is_whitespace() => self.space(),
            _ if SUPERSCRIPT.has(first) => self.raised_digits(),
            _ if SUBSCRIPT.has(first) => self.lowered_digits(),
            _ => self.character(first),
        }
    }

    /// Text in quotation marks stays as it is.
    fn quotation(&mut self, mark: char) {
        self.cursor.take_while(|character| character != mark);
        self.cursor.eat(&[mark]);
        self.keep();
    }

    /// Translates a character that has no meaning to LaTeX, and may be a look-alike of a plain one.
    fn character(&mut self, character: char) {
        let mut parts = String::new();
        decompose_compatible(character, |part| parts.push(part));
        if character != '⁄'
            && let Some((numerator, denominator)) = parts.split_once('⁄')
        {
            return self.fraction(numerator, denominator);
        }
        // The library flattens what is raised or lowered, and that would change a number.
        let is_script = ('⁰'..='ₜ').contains(&character);
        if is_script || parts.chars().count() > 1 {
            parts = character.into();
        }
        match parts.as_str() {
            "∣" => self.sign("|"),
            "∥" => self.sign("‖"),
            "⫴" | "⦀" => self.sign("|||"),
            "⋆" | "★" | "✱" => self.put("∗"),
            "∞" => self.put("inf"),
            // These have no width.
            "\u{200b}" | "\u{2060}" => {}
            other => self.sign(other),
        }
    }

    /// Writes a plain `sign`, and keeps track of the brackets and bars.
    fn sign(&mut self, sign: &str) {
        if matches!(sign, "|" | "|||" | "‖" | ",") {
            self.show_innermost_group();
        }
        match sign {
            "}" => return self.close_group(),
            "‖" => return self.double_bar(),
            "{" => self.groups.push(Group::Game),
            "(" => self.open_parentheses += 1,
            ")" => self.open_parentheses -= 1,
            "|" | "|||" => self.has_outer_bar |= self.is_outer_bar(),

            _ => {}
        }
        self.put(sign);
    }

    /// Whether the bar that has just been read stands outside all brackets, and is no part of `<|` or `|>`.
    fn is_outer_bar(&self) -> bool {
        let is_in_comparison = self.plain.text.ends_with('<') || self.cursor.peek() == Some('>');
        self.groups.is_empty() && self.open_parentheses == 0 && !is_in_comparison
    }

    /// Within braces `‖` is two bars. Outside them it compares, unless the text proves to be a form.
    fn double_bar(&mut self) {
        if self.groups.is_empty() {
            self.confusions.push(self.plain.text.len());
            self.put("<>");
        } else {
            self.put("||");
        }
    }

    fn open_unseen_group(&mut self) {
        let at = self.plain.text.len();
        self.last_unseen_brace = at;
        self.groups.push(Group::Unseen(UnwrittenBrace { at, origin: self.start..self.cursor.at }));
    }

    /// Makes the innermost group a game's, if it is unseen so far.
    fn show_innermost_group(&mut self) {
        let innermost = self.groups.pop_if(|group| matches!(group, Group::Unseen(_)));
        if let Some(Group::Unseen(brace)) = innermost {
            self.late_braces.push(brace);
            self.groups.push(Group::Game);
        }
    }

    fn close_group(&mut self) {
        match self.groups.pop() {
            Some(Group::Unseen(_)) => {}
            Some(Group::Subscript) => self.put(")"),
            Some(Group::Game) | None => self.put("}"),
        }
    }

    /// LaTeX ignores spaces, so `1 \ast` is one token. A space stays only where two tokens would run
    /// together: after a word, between `1` and `2`, and after the plus of `1 + -1`.
    fn space(&mut self) {
        self.cursor.take_while(char::is_whitespace);
        let is_needed = match self.plain.text.chars().next_back() {
            Some('a'..='z' | 'A'..='Z' | '+' | '<' | '>') => true,
            Some('0'..='9') => self.cursor.peek().is_some_and(|next| next.is_ascii_alphanumeric()),
            _ => false,
        };
        if is_needed {
            self.put(" ");
        }
    }

    /// Translates a command of LaTeX, whose backslash has been read.
    fn command(&mut self) {
        // A name is a run of letters, or any one other character.
        let name_start = self.cursor.at;
        if self.cursor.take_while(|character| character.is_ascii_alphabetic()).is_empty() {
            self.cursor.take();
        }
        match &self.cursor.text[name_start..self.cursor.at] {
            " " => self.space(),
            "frac" | "tfrac" | "dfrac" => match (self.argument(), self.argument()) {
                (Some(numerator), Some(denominator)) => self.fraction(numerator, denominator),
                _ => self.keep(),
            },
            name => match symbol_of_command(name) {
                Some(symbol) => self.sign(symbol),
                None => self.keep(),
            },
        }
    }

    /// Reads an argument of LaTeX: one digit, or text in braces that has no braces or commands.
    fn argument(&mut self) -> Option<&'t str> {
        self.cursor.take_while(char::is_whitespace);
        if self.cursor.eat(&['{']) {
            let inside = self.cursor.take_while(|character| !"{}\\".contains(character));
            return self.cursor.eat(&['}']).then_some(inside.trim());
        }
        let digit = self.cursor.rest().get(..1).filter(|first| are_digits(first))?;
        self.cursor.take();
        Some(digit)
    }

    /// Writes a fraction. Digits just before it make a mixed number with it.
    fn fraction(&mut self, numerator: &str, denominator: &str) {
        if !are_digits(numerator.trim_start_matches('-')) || !are_digits(denominator) {
            return self.keep();
        }
        let before = self.plain.text.trim_end_matches(|character: char| character.is_ascii_digit());
        let whole = &self.plain.text[before.len()..];
        if whole.is_empty() {
            return self.put(&format!("{numerator}/{denominator}"));
        }
        // Digits that end a fraction, a decimal, a nimber or a count of ups are no whole part.
        let is_whole_part = !before.ends_with(['/', '.', '*', '∗', '^', '↑', 'v', '↓'])
            && whole.len() <= self.since_last_unseen_brace().len();
        match improper_numerator(whole, numerator, denominator) {
            Some(numerator) if is_whole_part => {
                self.take_back(whole.len());
                self.put(&format!("{numerator}/{denominator}"));
            }
            _ => self.keep(),
        }
    }

    /// Raised digits are the numerator of `⁵⁄₂`, or else a power, which the lexer reads as it is.
    fn raised_digits(&mut self) {
        self.cursor.at = self.start;
        let numerator = self.cursor.take_while(|character| SUPERSCRIPT.has(character));
        if !self.cursor.eat(&['⁄', '/']) {
            return self.keep();
        }
        let denominator = self
            .cursor
            .take_while(|character| SUBSCRIPT.has(character) || character.is_ascii_digit());
        self.fraction(&SUPERSCRIPT.flatten(numerator), &SUBSCRIPT.flatten(denominator));
    }

    /// Lowered digits are the subscript of a tiny, the size of a nimber, or a denominator.
    fn lowered_digits(&mut self) {
        if self.plain.text.ends_with(['⧾', '⧿']) {
            self.cursor.at = self.start;
            return self.number_in_subscript();
        }
        if !self.plain.text.ends_with(['*', '∗', '⁄']) {
            return self.keep();
        }
        self.cursor.at = self.start;
        let digits = self.cursor.take_while(|character| SUBSCRIPT.has(character));
        self.put(&SUBSCRIPT.flatten(digits));
    }

    /// Reads the number that is the subscript of a tiny. It is written in parentheses, so that what
    /// follows it stays outside.
    fn number_in_subscript(&mut self) {
        let is_lowered = self.cursor.peek().is_some_and(|first| SUBSCRIPT.has(first));
        let is_digit =
            |next: char| if is_lowered { SUBSCRIPT.has(next) } else { next.is_ascii_digit() };
        let start = self.cursor.at;
        self.cursor.take_while(is_digit);
        let mut ahead = self.cursor;
        if ahead.eat(&['/', '⁄', '.']) && !ahead.take_while(is_digit).is_empty() {
            self.cursor = ahead;
        }
        let number = SUBSCRIPT.flatten(&self.cursor.text[start..self.cursor.at]);
        self.put(&format!("({number})"));
    }

    /// A caret is an up, except where it raises what follows: after a real arrow, and in LaTeX.
    fn caret(&mut self) {
        let follows_arrow = self.plain.text.ends_with(ARROWS);
        let follows_digit = self.plain.text.ends_with(|last: char| last.is_ascii_digit());
        let rest = self.cursor.rest().trim_start();
        let raised = rest.strip_prefix('{').unwrap_or(rest).trim_start();
        let raises_star = raised.starts_with(['*', '∗'])
            || raised.starts_with(r"\ast")
            || raised.starts_with(r"\star");
        if follows_arrow && raises_star {
            self.raised_star();
        } else if follows_arrow {
            self.power_of_arrow();
        } else if !self.is_latex {
            self.keep();
        } else if raises_star && (follows_digit || !rest.starts_with('*')) {
            self.refuse(RAISED_STAR_OR_UP);
        } else if rest.starts_with(|next: char| next == '{' || next.is_ascii_digit()) {
            self.refuse(RAISED_NUMBER);
        } else {
            self.keep();
        }
    }

    /// A raised star is a star, so the caret is left out, and so are any braces around the star.
    fn raised_star(&mut self) {
        self.cursor.take_while(char::is_whitespace);
        self.start = self.cursor.at;
        if self.cursor.eat(&['{']) {
            self.open_unseen_group();
        }
    }

    /// Translates what a caret raises after an arrow: `2`, `{12}` or `{[3]}`.
    fn power_of_arrow(&mut self) {
        let is_single_arrow = self.plain.text.ends_with(['↑', '↓']);
        // LaTeX raises only one digit without braces.
        let digits = if self.is_latex { "" } else { self.cursor.digits() };
        let power = if digits.is_empty() { self.argument() } else { Some(digits) };
        match power {
            Some(power) if is_single_arrow && power.starts_with('[') => self.put(power),
            Some(power) if is_single_arrow && are_digits(power) => self.put(&format!("<{power}>")),
            _ => self.refuse(RAISED_AFTER_ARROW),
        }
    }

    /// An underscore marks the subscript of a tiny, and divides a long count into threes.
    fn underscore(&mut self) {
        let following_digits = self.cursor.rest().bytes().take_while(u8::is_ascii_digit).count();
        match self.since_last_unseen_brace().chars().next_back() {
            Some('0'..='9') if following_digits == 3 => {}
            Some(sign @ ('+' | '⧾' | '-' | '−' | '⧿')) => {
                self.take_back(sign.len_utf8());
                self.put(if matches!(sign, '+' | '⧾') { "⧾" } else { "⧿" });
                self.subscript_of_tiny();
            }
            _ => self.keep(),
        }
    }

    /// Translates the start of what follows the underscore of a tiny. A subscript without braces is one
    /// number or one symbol, and gets parentheses so that a star after it stays outside.
    fn subscript_of_tiny(&mut self) {
        match self.cursor.peek() {
            Some('{') => {
                self.cursor.take();
                self.groups.push(Group::Subscript);
                self.put("(");
            }
            Some(first) if first.is_ascii_digit() || SUBSCRIPT.has(first) => {
                self.number_in_subscript()
            }
            // A sign is not a whole subscript, so the parser takes the term that it starts.
            Some('−' | '±' | '⧾' | '⧿') => {}
            Some(first) if matches!(first, '\\' | '*') || !first.is_ascii() => {
                self.put("(");
                self.symbol();
                self.put(")");
            }
            _ => {}
        }
    }

    /// Settles what only the whole text could tell: what each `‖` is, and which braces are a game's.
    fn finish(mut self) -> Plain {
        if self.has_outer_bar {
            for &at in &self.confusions {
                self.plain.text.replace_range(at..at + "<>".len(), "||");
            }
        }
        // A brace that is never closed is written too, so that the parser refuses it.
        for group in self.groups {
            if let Group::Unseen(brace) = group {
                self.late_braces.push(brace);
            }
        }
        self.late_braces.sort_by_key(|brace| brace.origin.start);
        let mut whole = Plain { refusal: self.plain.refusal.take(), ..Plain::default() };
        let mut copied = 0;
        for brace in self.late_braces {
            whole.push_part(&self.plain, copied..brace.at);
            whole.push("{", brace.origin);
            copied = brace.at;
        }
        whole.push_part(&self.plain, copied..self.plain.text.len());
        whole
    }
}

fn are_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// The numerator of a mixed number when it is written as one fraction.
fn improper_numerator(whole: &str, numerator: &str, denominator: &str) -> Option<u128> {
    let whole: u128 = whole.parse().ok()?;
    whole.checked_mul(denominator.parse().ok()?)?.checked_add(numerator.parse().ok()?)
}
