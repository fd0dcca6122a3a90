//! The tables of a census's folder. The comments on a row's fields are also the workbook's glossary.

pub(crate) mod by_ids;
pub(crate) mod classes;
mod names;
pub(crate) mod shadows;
pub(crate) mod values;

pub use self::names::IdColumns;
pub(crate) use self::names::Names;
