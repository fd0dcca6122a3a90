//! An HTML page that needs no other file, built section by section.

pub(crate) mod cells;

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use base64::write::EncoderStringWriter;
use flate2::Compression;
use flate2::write::GzEncoder;
use maud::{DOCTYPE, Markup, PreEscaped, html};
use posets::Id;
use serde_json::{Map, Value as Json, json};
use tables::{Cell, Table};
use value_view::term;
use value_view::typeset::heading;

/// `value-view` as WebAssembly, packed. `make calculator` builds it, so nothing else needs that toolchain.
const CALCULATOR: &[u8] = include_bytes!("calculator.wasm.gz");

/// The parts of the page's script. Each part may use those before it.
const SCRIPT: [&str; 9] = [
    include_str!("script/start.js"),
    include_str!("script/calculator.js"),
    include_str!("script/address.js"),
    include_str!("script/lookup.js"),
    include_str!("script/table.js"),
    include_str!("script/bounds.js"),
    include_str!("script/charts.js"),
    include_str!("script/days.js"),
    include_str!("script/view.js"),
];

/// `bytes` compressed by gzip and written in Base64, as the script unpacks them.
pub(crate) fn packed(bytes: &[u8]) -> String {
    let mut packer = GzEncoder::new(EncoderStringWriter::new(&STANDARD), Compression::default());
    packer.write_all(bytes).expect("memory takes any bytes");
    packer.finish().expect("memory takes any bytes").into_inner()
}

/// The bytes of the CSV file of `table`.
pub(crate) fn csv_file(table: &Table<'_>) -> Vec<u8> {
    let mut bytes = Vec::new();
    table.write_csv_file(&mut bytes).expect("memory takes any bytes");
    bytes
}

struct Section {
    anchor: &'static str,
    title: String,
    parts: Vec<Markup>,
}

/// Where the figures go.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Figures {
    OnPageOnly,
    AlsoAsFiles,
}

/// A page in the making. Every method escapes the text that it is given.
pub struct Page {
    sections: Vec<Section>,
    /// The name and the content of each file beside the page.
    files: Vec<(String, String)>,
    /// Where the figures go that are added from now on.
    pub figures: Figures,
    /// What the script knows.
    data: Map<String, Json>,
    /// Sets of values that links lead to.
    sets: Vec<Json>,
}

impl Page {
    pub fn new(figures: Figures) -> Page {
        Page {
            sections: Vec::new(),
            files: Vec::new(),
            figures,
            data: Map::new(),
            sets: Vec::new(),
        }
    }

    /// Starts a section, which links reach as `#anchor`.
    pub fn section(&mut self, anchor: &'static str, title: &str) {
        self.sections.push(Section { anchor, title: title.to_owned(), parts: Vec::new() });
    }

    /// Adds `part` to the last section.
    pub fn add(&mut self, part: Markup) {
        self.sections.last_mut().expect("a section has been started").parts.push(part);
    }

    pub fn heading(&mut self, title: &str) {
        self.add(html! { h3 { (title) } });
    }

    pub fn paragraph(&mut self, text: &str) {
        self.add(html! { p { (text) } });
    }

    /// Hands `content` to the script as `data.key`.
    pub fn data(&mut self, key: &str, content: Json) {
        self.data.insert(key.to_owned(), content);
    }

    /// The address of the table of the values `ids`, which `label` describes.
    pub fn set(&mut self, label: &str, ids: impl IntoIterator<Item = Id>) -> String {
        let ids: Vec<_> = ids.into_iter().map(Id::index).collect();
        self.sets.push(json!({ "label": label, "ids": ids }));
        format!("#values?set={}", self.sets.len() - 1)
    }

    /// Writes `table` beside the page.
    pub fn file(&mut self, table: &Table<'_>) {
        let bytes = csv_file(table);
        self.files.push((format!("{}.csv", table.name()), String::from_utf8_lossy(&bytes).into()));
    }

    /// Shows a picture. Its file is `name.svg`, with its links leading to the page.
    pub fn figure(&mut self, name: &str, svg: Markup, caption: &str) {
        self.add(html! { figure { (svg) figcaption { (caption) } } });
        if self.figures == Figures::AlsoAsFiles {
            let alone = svg.into_string().replace("<a href=\"#", "<a href=\"report.html#");
            self.files.push((format!("{name}.svg"), alone));
        }
    }

    /// Shows `table`. A column that has a number in it is headed as numbers are aligned.
    pub fn table(&mut self, table: &Table<'_>) {
        let rows: Vec<Vec<Cell<'_>>> =
            (0..table.len()).map(|index| table.map_row(index, |cell| cell.into_owned())).collect();
        self.add(html! {
            div.scroll { table {
                thead { tr {
                    @for (place, column) in table.columns().iter().enumerate() {
                        @let is_numeric = rows.iter().any(|row| cells::is_numeric(&row[place]));
                        th class=(if is_numeric { "number" } else { "text" }) { (heading(column.name())) }
                    }
                } }
                tbody {
                    @for row in &rows {
                        tr { @for cell in row {
                            td class=(if cells::is_numeric(cell) { "number" } else { "text" }) { (cells::content(cell)) }
                        } }
                        "\n"
                    }
                }
            } }
        });
    }

    /// The name and the content of `report.html`, and then of each file beside it.
    pub fn finish(mut self, title: &str) -> Vec<(String, String)> {
        self.data.insert("sets".to_owned(), self.sets.into());
        self.data.insert("calculator".to_owned(), STANDARD.encode(CALCULATOR).into());
        // With every `<` escaped, no text in the data can close the element that holds it.
        let data = Json::from(self.data).to_string().replace('<', "\\u003c");
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                (head(title, ""))
                body {
                    header {
                        h1 { (title) }
                        p {
                            "A position of a two-player game has a value "
                            code { "{Left's options | Right's options}" } ". The value is "
                            em { "born by day n" } " if its braces can be nested at most n deep. Click any \
                            value to open it; the " a href="#key" { "key" } " explains the notation \
                            and the terms. A figure is exact unless it says otherwise. Those of the listed \
                            days were computed for this page. Any other may be " (term("recorded", "recorded"))
                            ": computed by an earlier, long run of Daybook and built into it."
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
                    dialog #view aria-label="One value" {
                        button #close type="button" { "Close" }
                        article {}
                    }
                    script #data type="application/json" { (PreEscaped(data)) }
                    script type="module" { (PreEscaped(SCRIPT.join("\n"))) }
                }
            }
        };
        [("report.html".to_owned(), page.into())].into_iter().chain(self.files).collect()
    }
}

/// The head of any of our pages. `own_style` follows the style that they all share.
pub(crate) fn head(title: &str, own_style: &str) -> Markup {
    html! {
        head {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            link rel="icon" href="data:,";
            title { (title) }
            style { (PreEscaped(include_str!("style.css"))) (PreEscaped(own_style)) }
        }
    }
}
