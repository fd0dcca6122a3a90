//! A table for a paper: a `tabular` with the rules of the package `booktabs`.
//!
//! LaTeX never breaks a `tabular`, and what does not fit runs off the paper without an error. So a large
//! table is cut here into several, each with the header: its rows into pages, and its columns into
//! panels that each repeat the first column. A long cell is wrapped. None of this needs another package.

use std::io::{self, Write};

use itertools::Itertools;

use super::latex_cell::LatexCell;
use crate::table::Table;

/// The lines, the header among them, that fit on a page of `article` at any of its sizes of type.
const PAGE_LINES: usize = 36;

/// The widest table in points. From the left margin of `article` it still ends on the paper.
const PAGE_WIDTH: f64 = 450.0;

/// The space that LaTeX puts around a column, in points.
const COLUMN_PADDING: f64 = 12.0;

/// A wider column may be wrapped. Two columns of this width fit on a page.
const HALF_PAGE: f64 = PAGE_WIDTH / 2.0 - COLUMN_PADDING;

/// Collects rows, and writes them whenever they fill a page.
#[derive(Debug, Default)]
pub(super) struct Pages {
    header: Vec<LatexCell>,
    /// For each column, whether it has held words or names, and so is aligned to the left.
    has_words: Vec<bool>,
    /// The rows of the page that is being filled.
    rows: Vec<Vec<LatexCell>>,
    /// The rows that have arrived, on all pages.
    row_count: usize,
    has_written: bool,
}

impl Pages {
    /// Takes the rows of `batch`, and writes the pages that they complete.
    pub(super) fn add(&mut self, batch: &Table<'_>, out: &mut dyn Write) -> io::Result<()> {
        if self.header.is_empty() {
            let columns = batch.columns();
            self.header = columns.iter().map(|column| LatexCell::new(column.heading())).collect();
            self.has_words = vec![false; columns.len()];
        }
        for index in 0..batch.len() {
            self.add_row(batch.map_row(index, LatexCell::new), out)?;
        }
        Ok(())
    }

    fn add_row(&mut self, row: Vec<LatexCell>, out: &mut dyn Write) -> io::Result<()> {
        self.row_count += 1;
        if !fits_on_page(&[&self.header, &row]) {
            return Err(io::Error::other(format!(
                "row {} is too long for a page of LaTeX; CSV and JSON can hold it",
                self.row_count
            )));
        }
        let mut longer_page = self.page();
        longer_page.push(&row);
        if !fits_on_page(&longer_page) {
            self.write_page(out)?;
        }
        for (has_words, cell) in self.has_words.iter_mut().zip(&row) {
            *has_words |= cell.is_words();
        }
        self.rows.push(row);
        Ok(())
    }

    /// The header and the rows that wait.
    fn page(&self) -> Vec<&[LatexCell]> {
        let mut page = vec![self.header.as_slice()];
        page.extend(self.rows.iter().map(Vec::as_slice));
        page
    }

    /// Writes the rows that wait, as one `tabular` for each panel.
    pub(super) fn write_page(&mut self, out: &mut dyn Write) -> io::Result<()> {
        let widths = column_widths(&self.page());
        for panel in panels(&widths) {
            if self.has_written {
                // A page can end only between paragraphs.
                writeln!(out, "\n\\bigskip")?;
            }
            let alignments: String =
                panel.iter().map(|&place| if self.has_words[place] { 'l' } else { 'r' }).collect();
            writeln!(out, "\\begin{{tabular}}{{{alignments}}}\n\\toprule")?;
            write_row(&self.header, &panel, &widths, out)?;
            writeln!(out, "\\midrule")?;
            for row in &self.rows {
                write_row(row, &panel, &widths, out)?;
            }
            writeln!(out, "\\bottomrule\n\\end{{tabular}}")?;
            self.has_written = true;
        }
        self.rows.clear();
        Ok(())
    }
}

/// Writes the cells of `row` that stand at the places `panel`.
fn write_row(
    row: &[LatexCell],
    panel: &[usize],
    widths: &[f64],
    out: &mut dyn Write,
) -> io::Result<()> {
    let mut cells = panel.iter().map(|&place| {
        let cell = &row[place];
        if cell.width > widths[place] { cell.wrapped(widths[place]) } else { cell.on_one_line() }
    });
    let line = cells.join(" & ");
    // A rule of `booktabs` would take a parenthesis after it for the start of an argument.
    let guard = if line.starts_with('(') { "{}" } else { "" };
    writeln!(out, "{guard}{line} \\\\")
}

/// The width of each column of `page`, in points. The wide columns share what the narrow ones leave of
/// the page, but each may have at least half a page.
fn column_widths(page: &[&[LatexCell]]) -> Vec<f64> {
    let mut widths = vec![0.0; page[0].len()];
    for row in page {
        for (width, cell) in widths.iter_mut().zip(*row) {
            *width = cell.width.max(*width);
        }
    }
    let (narrow, wide): (Vec<f64>, Vec<f64>) =
        widths.iter().partition(|&&width| width <= HALF_PAGE);
    let taken = narrow.iter().sum::<f64>() + COLUMN_PADDING * widths.len() as f64;
    let share = (PAGE_WIDTH - taken) / wide.len().max(1) as f64;
    let widest = share.floor().max(HALF_PAGE);
    widths.into_iter().map(|width| width.min(widest)).collect()
}

/// Whether the rows of `page` are short enough for one page, once their long cells are wrapped.
fn fits_on_page(page: &[&[LatexCell]]) -> bool {
    let widths = column_widths(page);
    let lines: usize = page.iter().map(|row| count_lines(row, &widths)).sum();
    lines <= PAGE_LINES
}

/// The lines that `row` takes in columns of these `widths`.
fn count_lines(row: &[LatexCell], widths: &[f64]) -> usize {
    let wrapped = row.iter().zip(widths).filter(|&(cell, &width)| cell.width > width);
    wrapped.map(|(cell, width)| (cell.width / width).ceil() as usize).max().unwrap_or(1)
}

/// Divides the places of the columns into panels that fit across a page. Each panel starts with the
/// first column, which tells the rows apart.
fn panels(widths: &[f64]) -> Vec<Vec<usize>> {
    if widths.is_empty() {
        return Vec::new();
    }
    let mut panels = Vec::new();
    let mut panel = vec![0];
    for (place, width) in widths.iter().enumerate().skip(1) {
        let taken: f64 = panel.iter().map(|&member| widths[member] + COLUMN_PADDING).sum();
        if taken + width + COLUMN_PADDING > PAGE_WIDTH {
            panels.push(panel);
            panel = vec![0];
        }
        panel.push(place);
    }
    panels.push(panel);
    panels
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Cell, Column, Format, Printer};

    /// A table of `len` rows and `width` columns whose cells count up from 0, row by row.
    fn numbers(len: usize, width: usize) -> Table<'static> {
        let columns = (0..width).map(|place| Column::new(format!("column {place}"), "")).collect();
        Table::from_cells("", columns, len, move |index, visit| {
            (0..width).for_each(|place| visit(Cell::Natural((index * width + place) as u64)));
        })
    }

    fn latex(table: &Table<'_>) -> io::Result<String> {
        let mut bytes = Vec::new();
        let mut printer = Printer::new(Format::Latex, &mut bytes);
        printer.print(table)?;
        printer.finish()?;
        Ok(String::from_utf8(bytes).unwrap())
    }

    #[test]
    fn a_small_table_is_one_tabular() {
        assert_eq!(
            latex(&numbers(1, 2)).unwrap(),
            "\\begin{tabular}{rr}\n\\toprule\ncolumn 0 & column 1 \\\\\n\\midrule\n0 & 1 \\\\\n\
             \\bottomrule\n\\end{tabular}\n"
        );
    }

    #[test]
    fn a_large_table_is_cut_into_pages_and_panels_that_hold_every_cell() {
        let text = latex(&numbers(80, 12)).unwrap();
        assert_eq!(text.matches("\\toprule\ncolumn 0 & ").count(), 3 * 2);
        let rows = text.lines().filter(|line| line.starts_with(|c: char| c.is_ascii_digit()));
        let cells = rows.flat_map(|row| row.trim_end_matches(" \\\\").split(" & "));
        assert!(cells.map(|cell| cell.parse::<usize>().unwrap()).sorted().dedup().eq(0..80 * 12));
    }

    #[test]
    fn a_long_cell_is_wrapped_and_one_that_no_page_holds_is_refused() {
        let columns = vec![Column::new("text", "")];
        let mut rows = vec![vec![Cell::Text("word ".repeat(100).into())]];
        let table = Table::of_rows("", columns.clone(), rows.clone());
        assert!(latex(&table).unwrap().contains(r"\parbox[t]{438pt}"));

        rows.push(vec![Cell::Text("word ".repeat(1_000).into())]);
        let refusal = latex(&Table::of_rows("", columns, rows)).unwrap_err();
        assert!(refusal.to_string().starts_with("row 2 is too long"));
    }
}
