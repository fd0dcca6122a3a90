//! Reading and evaluating expressions, tested through the public interface.

mod bindings;
mod conditions;
mod helpers;
mod misere;
mod names;
mod one_reading;
mod pasted;
mod values;
