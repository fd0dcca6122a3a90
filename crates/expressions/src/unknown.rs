//! What to say of a word that means nothing in its scope.

use itertools::Itertools;

use crate::names::{is_function, is_same_name, letters};
use crate::scope::Scope;

/// The complaint about a word of normal play under misère play.
pub(crate) const OF_NORMAL_PLAY: &str = "belongs to normal play, and has no meaning for forms";

/// The names of well-known loopy games.
const LOOPY_GAMES: [&str; 12] =
    ["on", "off", "dud", "over", "under", "upon", "tis", "tisn", "ono", "oof", "hi", "lo"];

/// The most letters of a word that are compared with the known names.
const COMPARED_LETTERS: usize = 64;

/// The complaint about an unknown `word`.
pub(crate) fn complaint(word: &str, scope: &Scope<'_>) -> String {
    if scope.vocabulary.is_misere() && is_function(word) {
        return OF_NORMAL_PLAY.into();
    }
    if LOOPY_GAMES.iter().any(|name| is_same_name(name, word)) {
        return "is a loopy game, in which play need not end; only short games have values here"
            .into();
    }
    match near_miss(word, scope) {
        Some(name) => format!("is not a known name; did you mean `{name}`?"),
        None => format!("is not a known name: {}", what_is_known(word, scope)),
    }
}

/// The name in `scope` of which `word` is likely a misspelling.
fn near_miss(word: &str, scope: &Scope<'_>) -> Option<String> {
    let typed: String = letters(word).take(COMPARED_LETTERS).collect();
    let functions =
        scope.vocabulary.functions().map(|function| function.signature.name.to_string());
    let names = functions.chain(scope.variables.iter().map(|&name| name.to_owned()));
    let scored =
        names.map(|name| (strsim::jaro_winkler(&typed, &String::from_iter(letters(&name))), name));
    let (likeness, name) = scored.max_by(|(a, _), (b, _)| a.total_cmp(b))?;
    (likeness > 0.8 && (word.len() > 1 || name.len() == 1)).then_some(name)
}

/// The names that could stand in place of `word`. A single letter is taken for a variable.
fn what_is_known(word: &str, scope: &Scope<'_>) -> String {
    if word.len() == 1 {
        match scope.variables {
            [] => "there are no variables here".into(),
            [only] => format!("the one variable here is {only}"),
            several => format!("the variables are {}", several.join(", ")),
        }
    } else if scope.vocabulary.is_misere() {
        let names =
            scope.vocabulary.signatures().iter().map(|signature| &signature.name).join(", ");
        format!("the functions are {names}")
    } else {
        "a function is an operator, such as cool, or a field, such as temperature".into()
    }
}
