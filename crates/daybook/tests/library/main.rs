//! The library, as a program that depends on it alone would use it.

mod batches;
mod censuses;
mod counts;
mod forms;
mod laws;
mod pairs;
mod searches;
mod selections;
mod strategies;
mod support;
mod values;
