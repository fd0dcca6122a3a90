//! The store, tested through its public interface.

mod bindings;
mod expressions;
mod games;
mod laws;
mod limits;
mod notation;
mod operators;
mod pasted;
mod plumbing;
mod temperature;
mod textbook;
