//! What the page's script calls. It writes a text into the [`room`], asks, and reads the answer there.
//!
//! An answer begins with `=`; or with `!` if it says why there is none; or it is `?`, for more work
//! than a keystroke may take.
#![allow(unsafe_code, reason = "the script finds these functions by their names")]

use std::sync::{Mutex, PoisonError};

use expressions::Parse;
use value_core::{Error, Handle, Store, budget};

use crate::error::Result;
use crate::typeset;

/// These take about 10 ms.
const STEPS_OF_A_KEYSTROKE: u64 = 50_000;

static TEXT: Mutex<Vec<u8>> = Mutex::new(Vec::new());

/// Where the first `bytes` of the text are.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn room(bytes: usize) -> *mut u8 {
    let mut text = TEXT.lock().unwrap_or_else(PoisonError::into_inner);
    text.resize(bytes, 0);
    text.as_mut_ptr()
}

/// Answers with the typeset name of the value, and gives the length of the answer.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn name() -> usize {
    reply(|text| {
        let named = || evaluate(text, |store, value| Ok(typeset::value(store, value)?));
        let (answer, _) = budget::within(STEPS_OF_A_KEYSTROKE, named);
        if answer.contains(&Error::TooMuchWork.to_string()) { "?".to_owned() } else { answer }
    })
}

/// The same with the [view](crate::view) of the value.
#[cfg_attr(target_arch = "wasm32", unsafe(no_mangle))]
pub extern "C" fn view() -> usize {
    reply(|text| evaluate(text, |store, value| Ok(crate::view(store, value)?.into())))
}

fn reply(answer: impl FnOnce(&str) -> String) -> usize {
    let mut text = TEXT.lock().unwrap_or_else(PoisonError::into_inner);
    *text = answer(&String::from_utf8_lossy(&text)).into_bytes();
    text.len()
}

fn evaluate(text: &str, show: fn(&Store, Handle) -> Result<String>) -> String {
    let store = Store::new();
    match store.parse(text).map(|value| show(&store, value)) {
        Ok(Ok(shown)) => format!("={shown}"),
        Ok(Err(error)) => format!("!{error}"),
        Err(error) => format!("!{error}"),
    }
}
