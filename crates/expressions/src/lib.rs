//! From text to game values: the one parser, and evaluation under normal and misère play.
//!
//! [`Parse`] is the shortest way from a text to a value. For anything more, a [`Scope`] says which
//! variables and further [`Functions`] there are, and reads an [`Expression`], which can then be
//! evaluated for many values. Reading checks every type, and works out whatever has no variable in it.
//! What is left is a tree of [`Term`]s, which a caller may inspect. A [`MisereReader`] evaluates the
//! same grammar under misère play. Every failure is a [`ParseError`], which names its column.
//!
//! ```
//! use expressions::{Parse, Scope};
//! use value_core::{Datum, Store};
//!
//! let store = Store::new();
//! let doubles_to_star = Scope::new(&store).with_variables(&["G"]).condition("G + G == *")?;
//! assert!(doubles_to_star.holds(&[Some(Datum::Value(store.parse("{1*|-1}")?))])?);
//! assert!(!doubles_to_star.holds(&[Some(Datum::Value(store.parse("^")?))])?);
//! # Ok::<(), expressions::ParseError>(())
//! ```

mod addends;
mod apply;
mod builtin;
mod comparison;
mod cursor;
mod digits;
mod error;
mod evaluator;
mod expression;
mod functions;
mod infinity;
mod items;
mod lexer;
mod literal;
mod lookalike;
mod misere;
mod names;
mod parse;
mod parser;
mod pasted;
mod reading;
mod scope;
mod source;
mod tree;
mod unknown;

pub use crate::{
    addends::{Addend, Call},
    builtin::Builtin,
    comparison::Comparison,
    error::ParseError,
    expression::Expression,
    functions::{Functions, Signature},
    items::split_items,
    misere::{MisereReader, MoreFields, Positions},
    names::is_function,
    parse::Parse,
    scope::Scope,
    tree::{Node, Operator, Quantifier, Term},
};
