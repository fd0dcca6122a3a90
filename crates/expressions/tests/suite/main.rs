//! Reading and evaluating expressions, tested through the public interface.

mod bindings;
mod expressions;
mod misere;
mod pasted;

use census::{Day, Universe};
use value_core::{Handle, Store};

fn born_by(store: &Store, day: u32) -> Vec<Handle> {
    Day::complete(day, Universe::All).unwrap().values(store).unwrap()
}
