//! An HTML page that needs no other file, built section by section.

use maud::{DOCTYPE, Markup, PreEscaped, html};
use tables::{Cell, Table, grouped};

struct Section {
    anchor: &'static str,
    title: String,
    parts: Vec<Markup>,
}

/// Text stays text in every method.
#[derive(Default)]
pub struct Page {
    sections: Vec<Section>,
    /// The figures, by file name.
    files: Vec<(String, String)>,
}

impl Page {
    pub fn section(&mut self, anchor: &'static str, title: &str) {
        self.sections.push(Section { anchor, title: title.to_owned(), parts: Vec::new() });
    }

    /// Adds to the last section.
    pub fn add(&mut self, part: Markup) {
        self.sections.last_mut().expect("a section has been started").parts.push(part);
    }

    pub fn heading(&mut self, title: &str) {
        self.add(html! { h3 { (title) } });
    }

    pub fn paragraph(&mut self, text: &str) {
        self.add(html! { p { (text) } });
    }

    /// A figure under its label.
    pub fn fact(&mut self, label: &str, figure: &str) {
        self.add(html! { dl { dt { (label) } dd { (breakable(figure)) } } });
    }

    /// Shows a picture, and keeps it to be written as `name.svg`.
    pub fn figure(&mut self, name: &str, svg: Markup, caption: &str) {
        self.add(html! { figure { (svg) figcaption { (caption) } } });
        self.files.push((format!("{name}.svg"), svg.into()));
    }

    pub fn table(&mut self, table: &Table<'_>) {
        let rows: Vec<_> = (0..table.len()).map(|index| table.map_row(index, shown)).collect();
        let is_numeric = |place: usize| rows.iter().any(|row| row[place].0 == "number");
        self.add(html! {
            div.scroll { table {
                thead { tr {
                    @for (place, column) in table.columns().iter().enumerate() {
                        th class=(if is_numeric(place) { "number" } else { "text" })
                            title=(column.meaning()) { (column.name().replace('_', " ")) }
                    }
                } }
                tbody {
                    @for row in &rows {
                        tr { @for (class, content) in row { td class=(class) { (content) } } } "\n"
                    }
                }
            } }
        });
    }

    /// `report.html`, then the figures.
    pub fn finish(self, title: &str) -> Vec<(String, String)> {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    link rel="icon" href="data:,";
                    title { (title) }
                    style { (PreEscaped(include_str!("page.css"))) }
                }
                body {
                    header {
                        h1 { (title) }
                        p {
                            "A position of a two-player game has a value "
                            code { "{Left's options | Right's options}" } ". The value is "
                            em { "born by day n" } " if it can be written n levels deep. Every \
                            figure here is exact and was computed for this page, unless it is \
                            labelled otherwise."
                        }
                        nav {
                            @for section in &self.sections {
                                a href={ "#" (section.anchor) } { (section.title) }
                            }
                        }
                    }
                    main {
                        @for Section { anchor, title, parts } in &self.sections {
                            section id=(anchor) { h2 { (title) } @for part in parts { (part) "\n" } }
                        }
                    }
                    footer { "Made by Daybook " (env!("CARGO_PKG_VERSION")) "." }
                    script { (PreEscaped(include_str!("page.js"))) }
                }
            }
        };
        [("report.html".to_owned(), page.into())].into_iter().chain(self.files).collect()
    }
}

/// A long count may break after any comma.
fn breakable(text: &str) -> Markup {
    html! { @for piece in text.split_inclusive(',') { (piece) @if piece.ends_with(',') { wbr; } } }
}

/// A cell's style class and its content.
pub fn shown(cell: Cell<'_>) -> (&'static str, Markup) {
    match cell {
        Cell::Natural(count) => ("number", html! { (grouped(count)) }),
        Cell::Count(count) => ("number", breakable(&grouped(count))),
        Cell::Integer(_) | Cell::Dyadic(_) | Cell::Real(..) => ("number", html! { (cell) }),
        Cell::Bool(flag) => ("number", html! { @if flag { "yes" } @else { "no" } }),
        Cell::Name(_) => ("name", html! { (cell) }),
        _ => ("text", html! { (cell) }),
    }
}
