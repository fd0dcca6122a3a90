//! A table for a paper: a `tabular` with the rules of the package `booktabs`.

use std::io::{self, Write};

use itertools::Itertools;
use unicode_normalization::char::decompose_compatible;

use crate::cell::Cell;
use crate::prose::in_threes;
use crate::table::Table;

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

/// A character beyond ASCII and Western letters is given by its parts, or else by its code point.
fn escaped(text: &str) -> String {
    let character = |c: char| match COMMANDS.iter().find(|(characters, _)| characters.contains(c)) {
        Some((_, command)) => (*command).to_owned(),
        None if c.is_control() => " ".to_owned(),
        None if c.is_ascii() => c.to_string(),
        None if ('À'..='ÿ').contains(&c) && !"ÐÞðþ÷".contains(c) => c.to_string(),
        None => by_parts(c),
    };
    text.chars().map(character).collect()
}

fn by_parts(symbol: char) -> String {
    let mut parts = String::new();
    decompose_compatible(symbol, |part| parts.push(part));
    match (parts.split_once('⁄'), symbol) {
        (Some((above, below)), _) => format!(r"$\frac{{{above}}}{{{below}}}$"),
        _ if !parts.is_ascii() => format!("{{[}}U+{:04X}]", u32::from(symbol)),
        (_, '¹' | '²' | '³' | '⁰'..='ⁿ') => {
            format!(r"\textsuperscript{{{}}}", escaped(&parts))
        }
        (_, '₀'..='ₜ') => format!(r"\textsubscript{{{}}}", escaped(&parts)),
        _ => escaped(&parts),
    }
}

/// Names must be in the spelling of LaTeX.
fn typeset(cell: Cell<'_>) -> String {
    match cell {
        Cell::Name(name) if !name.short().is_empty() => format!("${name}$"),
        Cell::Infinite => r"$\infty$".to_owned(),
        Cell::Natural(_) | Cell::Count(_) if cell.to_string().len() > 4 => {
            in_threes(&cell.to_string(), r"\,")
        }
        Cell::Dyadic(_) => format!("${}$", cell.spelled(value_core::Spelling::Latex)),
        Cell::Integer(_) | Cell::Real(..) => match cell.to_string().split_once('e') {
            Some((digits, power)) => format!(r"${digits} \cdot 10^{{{power}}}$"),
            None => format!("${cell}$"),
        },
        _ => escaped(&cell.to_string()),
    }
}

/// A column is set to the right unless the first batch has words or names in it.
pub(super) fn begin(table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    let mut alignments = vec!['r'; table.columns().len()];
    for index in 0..table.len() {
        let are_words = table
            .map_row(index, |cell| matches!(cell, Cell::Text(_) | Cell::Name(_) | Cell::Bool(_)));
        alignments
            .iter_mut()
            .zip(are_words)
            .filter(|pair| pair.1)
            .for_each(|(alignment, _)| *alignment = 'l');
    }
    let headings = table
        .columns()
        .iter()
        .map(|column| {
            column.cell().map_or_else(|| escaped(column.name()), |cell| typeset(cell.clone()))
        })
        .join(" & ");
    writeln!(
        out,
        "\\begin{{tabular}}{{{}}}\n\\toprule\n{}{headings} \\\\\n\\midrule",
        String::from_iter(alignments),
        guard(&headings)
    )
}

/// A rule takes a parenthesis after it for its own.
fn guard(row: &str) -> &'static str {
    if row.starts_with('(') { "{}" } else { "" }
}

pub(super) fn write_rows(table: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
    (0..table.len()).try_for_each(|index| {
        let row = table.map_row(index, typeset).join(" & ");
        writeln!(out, "{}{row} \\\\", guard(&row))
    })
}

pub(super) fn end(out: &mut dyn Write) -> io::Result<()> {
    writeln!(out, "\\bottomrule\n\\end{{tabular}}")
}
