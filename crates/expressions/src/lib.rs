//! Expressions with variables and conditions, read once and evaluated for many values.
//!
//! A [`Scope`] says which variables and further [`Functions`] there are, and reads an [`Expression`].
//! Reading checks every type, and works out whatever has no variable in it.
//!
//! ```
//! use expressions::Parse;
//! use expressions::Scope;
//! use value_core::{Datum, Store};
//!
//! let store = Store::new();
//! let doubles_to_star = Scope::new(&store).with_variables(&["G"]).condition("G + G == *")?;
//! let holds = |text| doubles_to_star.holds(&[Some(Datum::Value(store.parse(text)?))]);
//! assert_eq!((holds("{1*|-1}")?, holds("^")?), (true, false));
//! # Ok::<(), expressions::ParseError>(())
//! ```

mod addends;
mod apply;
mod builtin;
mod error;
mod functions;
mod lexer;
mod misere;
mod names;
mod parse;
mod parser;
mod pasted;
mod scope;
mod tree;

pub use crate::{
    addends::{Addend, Call},
    error::ParseError,
    functions::{Functions, Signature},
    misere::{MisereReader, MoreFields},
    names::is_function,
    parse::Parse,
    scope::{Expression, Scope, split_items},
    tree::{Comparison, Node, Operator, Quantifier, Term},
};
