//! What the page's script calls. It writes a text into the [`room`], asks, and reads the answer there.
//!
//! An answer begins with `=`; or with `!` if it says why there is none; or it is `?`, for more work
//! than a keystroke may take.
#![allow(unsafe_code, reason = "the script finds these functions by their names")]

use std::sync::{Mutex, PoisonError};

use expressions::{Parse, ParseError};
use value_core::{Store, budget};

use crate::error::Error;
use crate::typeset;

/// The work that one keystroke may take, which is about 10 ms.
const STEPS_OF_A_KEYSTROKE: u64 = 50_000;

/// The bytes that the script and the calculator share: first the question, then the answer.
static TEXT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Makes the shared text so many `bytes` long, and gives its address.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    let mut text = TEXT.lock().unwrap_or_else(PoisonError::into_inner);
    text.resize(bytes, 0);
    text.as_mut_ptr()
}

/// Replaces the shared text by its [`name_answer`], and gives the length of that answer.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn name() -> usize {
    replace_text(name_answer)
}

/// Replaces the shared text by its [`view_answer`], and gives the length of that answer.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn view() -> usize {
    replace_text(view_answer)
}

fn replace_text(answer: fn(&str) -> String) -> usize {
    let mut text = TEXT.lock().unwrap_or_else(PoisonError::into_inner);
    *text = answer(&String::from_utf8_lossy(&text)).into_bytes();
    text.len()
}

/// Why a text gets no answer.
#[derive(Debug, thiserror::Error)]
enum Refusal {
    #[error(transparent)]
    Reading(#[from] ParseError),
    #[error(transparent)]
    Showing(#[from] Error),
}

impl Refusal {
    fn is_too_much_work(&self) -> bool {
        let cause = match self {
            Refusal::Reading(error) => error.cause(),
            Refusal::Showing(Error::Value(error)) => Some(*error),
            Refusal::Showing(_) => None,
        };
        cause == Some(value_core::Error::TooMuchWork)
    }
}

/// The answer that has the typeset name of the value of `text`, if a keystroke may take the work.
pub fn name_answer(text: &str) -> String {
    match budget::limited(STEPS_OF_A_KEYSTROKE, || typeset_name(text)) {
        Ok(name) => format!("={name}"),
        Err(refusal) if refusal.is_too_much_work() => "?".to_owned(),
        Err(refusal) => format!("!{refusal}"),
    }
}

/// The answer that has the [view](crate::view()) of the value of `text`.
pub fn view_answer(text: &str) -> String {
    match whole_view(text) {
        Ok(view) => format!("={view}"),
        Err(refusal) => format!("!{refusal}"),
    }
}

fn typeset_name(text: &str) -> Result<String, Refusal> {
    let store = Store::new();
    let value = store.parse(text)?;
    Ok(typeset::value(&store, value).map_err(Error::Value)?)
}

fn whole_view(text: &str) -> Result<String, Refusal> {
    let store = Store::new();
    let value = store.parse(text)?;
    Ok(crate::view::view(&store, value)?.into())
}
