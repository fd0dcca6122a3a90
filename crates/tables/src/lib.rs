//! Rows in and out.
//!
//! A [`Table`] is declared once, as a struct of [`row!`]. Its field names are the header, its doc
//! comments explain the columns, and CSV, JSON, text and the workbook all draw on the same
//! [`Cell`]s. An [`Output`] puts tables in a folder, all together or not at all. [`save`] writes a
//! single file, and [`save_picture`] a picture. Whatever a user brings is read as an [`Input`].
//!
//! ```
//! use tables::Table;
//!
//! tables::row! {
//!     /// One day.
//!     pub struct Count {
//!         /// The day.
//!         day: u32,
//!         /// What the user typed.
//!         note: String,
//!     }
//! }
//!
//! let table = Table::new("counts", vec![Count { day: 3, note: "=1+1".into() }]);
//! let mut csv = Vec::new();
//! table.write_csv(&mut csv)?;
//! assert_eq!(csv, b"day,note\n3,'=1+1\n");
//! # Ok::<(), std::io::Error>(())
//! ```

mod cell;
mod column;
mod formats;
mod name;
mod prose;
mod reading;
mod row;
mod sheet;
mod table;
mod writing;

pub use crate::{
    cell::{Cell, ToCell},
    column::Column,
    formats::printer::{Format, Printer},
    formats::workbook::chart::{Chart, Scale, Series},
    formats::workbook::contents::{LatticeElement, Sheet, Workbook},
    formats::workbook::room::WORKBOOK_CELLS,
    name::{Name, Named},
    prose::{counted, display_width, grouped},
    reading::columns::OptionalColumns,
    reading::error::{ColumnError, ReadError},
    reading::expressions::{
        ExpressionRow, ExpressionRows, Expressions, read_expression_rows, read_expressions,
        read_pairs,
    },
    reading::input::Input,
    reading::line::{Content, Line},
    reading::positions::{ListedPosition, Positions, read_positions},
    reading::text::{TextError, decode},
    row::Row,
    table::{Table, Visitor},
    writing::error::FolderError,
    writing::file::save,
    writing::manifest::FileEntry,
    writing::output::{Output, README, Written},
    writing::overwrite::Overwrite,
    writing::picture::{PictureError, check_picture, save_picture},
};
