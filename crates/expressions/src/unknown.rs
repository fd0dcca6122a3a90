//! What to say of a word that means nothing in its scope.

use itertools::Itertools;
use value_core::THERMAL_CLASSES;

use crate::names::{is_function, is_same_name, letters};
use crate::scope::Scope;

/// The complaint about a word of normal play under misère play.
pub(crate) const OF_NORMAL_PLAY: &str = "belongs to normal play, and has no meaning for forms";

/// The complaint about a name within its own definition.
pub(crate) const DEFINED_BY_ITSELF: &str =
    "is used in its own definition, which makes a loopy game, and Daybook has only short games";

/// The names of well-known loopy games, and the word for a move from a game to itself.
const LOOPY_WORDS: &[&str] = &[
    "pass", "on", "off", "dud", "over", "under", "upon", "downon", "tis", "tisn", "ono", "oof",
    "hi", "lo", "ace", "deuce", "trey", "joker",
];

/// The outcomes in words.
const OUTCOME_WORDS: &[&str] = &["left", "right", "previous", "next"];

/// The complaint about an unknown `word`.
pub(crate) fn complaint(word: &str, scope: &Scope<'_>) -> String {
    if scope.vocabulary.is_misere() && is_function(word) {
        return OF_NORMAL_PLAY.into();
    }
    if LOOPY_WORDS.iter().any(|name| is_same_name(name, word)) {
        return "is a loopy game, in which play need not end, and Daybook has only short games"
            .into();
    }
    match near_miss(word, scope) {
        Some(name) => format!("is not a known name; did you mean `{name}`?"),
        None => format!("is not a known name: {}", what_is_known(word, scope)),
    }
}

/// The name in `scope` of which `word` is likely a misspelling.
fn near_miss(word: &str, scope: &Scope<'_>) -> Option<String> {
    let typed: String = letters(word).collect();
    // A slip is a letter that is added, dropped or changed, or two letters that are swapped. A short word
    // is only one or two slips away from many others.
    let most_slips = match typed.len() {
        0..=2 => 0,
        3..=7 => 1,
        _ => 2,
    };
    let functions =
        scope.vocabulary.functions().map(|function| function.signature.name.to_string());
    let names = functions.chain(scope.variables.iter().map(|&name| name.to_owned()));
    let mut nearest = None;
    let mut fewest_slips = most_slips + 1;
    for name in names {
        let known: String = letters(&name).collect();
        // This spares a very long word the comparison.
        if known.len().abs_diff(typed.len()) > most_slips {
            continue;
        }
        let slips = strsim::osa_distance(&typed, &known);
        if slips < fewest_slips {
            nearest = Some(name);
            fewest_slips = slips;
        }
    }
    nearest
}

/// The names that could stand in place of `word`. A single letter is taken for a variable.
fn what_is_known(word: &str, scope: &Scope<'_>) -> String {
    if word.len() == 1 {
        match scope.variables {
            [] => "there are no variables here".into(),
            [only] => format!("the one variable here is {only}"),
            several => format!("the variables are {}", several.join(", ")),
        }
    } else if OUTCOME_WORDS.iter().any(|name| is_same_name(name, word)) {
        "an outcome is written L, R, P or N".into()
    } else if let Some(class) =
        THERMAL_CLASSES.iter().find(|&&class| class == word.trim_start_matches("is_"))
        && !scope.vocabulary.is_misere()
    {
        format!("write thermal_class == {class}")
    } else if scope.vocabulary.is_misere() {
        let names =
            scope.vocabulary.signatures().iter().map(|signature| &signature.name).join(", ");
        format!("the functions are {names}")
    } else {
        "a function is an operator, such as cool, or a field, such as temperature".into()
    }
}
