//! The ways in which a table is written.

pub(crate) mod csv;
pub(crate) mod id_rows;
mod json;
mod latex;
mod latex_cell;
pub(crate) mod printer;
mod text;
pub(crate) mod workbook;
