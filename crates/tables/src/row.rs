//! The rows of a table, declared as a struct.

use crate::cell::Cell;
use crate::column::Column;

/// One row of a table. Implement it with [`row!`](crate::row).
pub trait Row {
    /// The columns, left to right.
    fn columns() -> Vec<Column>;

    /// Hands over one cell for each column.
    fn visit(&self, visit: impl FnMut(Cell<'_>));

    /// One cell for each column.
    fn cells(&self) -> Vec<Cell<'static>> {
        let mut cells = Vec::new();
        self.visit(|cell| cells.push(cell.into_owned()));
        cells
    }
}

/// Declares a struct with public fields, each a documented column, and makes it a
/// [`Row`](crate::Row). Every field's type implements [`ToCell`](crate::ToCell).
#[macro_export]
macro_rules! row {
    (
        $(#[$attribute:meta])*
        $visibility:vis struct $name:ident $(<$parameter:ident>)? {
            $($(#[doc = $meaning:literal])+ $field:ident: $type:ty,)+
        }
    ) => {
        $(#[$attribute])*
        #[derive(Clone, Debug)]
        $visibility struct $name $(<$parameter>)? {
            $($(#[doc = $meaning])+ pub $field: $type,)+
        }

        impl $(<$parameter: $crate::ToCell>)? $crate::Row for $name $(<$parameter>)? {
            fn columns() -> Vec<$crate::Column> {
                vec![$($crate::Column::new(stringify!($field), concat!($($meaning),+)).of::<$type>()),+]
            }

            #[inline]
            fn visit(&self, mut visit: impl FnMut($crate::Cell<'_>)) {
                $(visit($crate::ToCell::to_cell(&self.$field));)+
            }
        }
    };
}
