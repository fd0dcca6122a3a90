//! Stores a field of a ledger as its text.

use std::fmt;
use std::str::FromStr;

use serde::Deserialize;

pub fn serialize<S: serde::Serializer>(
    field: &impl fmt::Display,
    to: S,
) -> Result<S::Ok, S::Error> {
    to.collect_str(field)
}

pub fn deserialize<'de, T, D>(from: D) -> Result<T, D::Error>
where
    T: FromStr<Err: fmt::Display>,
    D: serde::Deserializer<'de>,
{
    String::deserialize(from)?.parse().map_err(serde::de::Error::custom)
}
