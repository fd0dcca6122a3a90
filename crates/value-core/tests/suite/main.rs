//! The store, tested through its public interface.

mod expressions;
mod games;
mod laws;
mod limits;
mod notation;
mod operators;
mod temperature;
mod textbook;
