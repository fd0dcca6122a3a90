//! The pickle of a `Value`. It lists the value's followers, since its name may be exponentially longer.

use daybook::{Follower, Value};
use pyo3::prelude::*;

use crate::error::raised;
use crate::long;
use crate::value::PyValue;

/// A follower as a pickle stores it: a name, or the places of its options earlier in the list.
#[derive(FromPyObject, IntoPyObject)]
pub enum StoredFollower {
    Named(String),
    Options(Vec<usize>, Vec<usize>),
}

/// The argument with which [`unpickle`] gives `value` back.
pub fn stored(value: &Value) -> PyResult<Vec<StoredFollower>> {
    let followers = value.followers().map_err(raised)?.into_iter().map(|follower| match follower {
        Follower::Named(name) => StoredFollower::Named(name),
        Follower::Options(left, right) => StoredFollower::Options(left, right),
    });
    Ok(followers.collect())
}

#[pyfunction]
pub fn unpickle(py: Python<'_>, followers: Vec<StoredFollower>) -> PyResult<PyValue> {
    let followers = followers.into_iter().map(|follower| match follower {
        StoredFollower::Named(name) => Follower::Named(name),
        StoredFollower::Options(left, right) => Follower::Options(left, right),
    });
    let followers: Vec<Follower> = followers.collect();
    long::calculate(py, move || Value::of_followers(&followers)).map(PyValue::from)
}
