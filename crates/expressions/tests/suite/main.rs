//! Reading and evaluating expressions, tested through the public interface.

mod bindings;
mod conditions;
mod helpers;
mod misere;
mod pasted;
mod values;
