//! The store, tested through its public interface.

mod games;
mod laws;
mod limits;
mod notation;
mod operators;
mod stores;
mod temperature;
mod textbook;
