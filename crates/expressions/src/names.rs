//! The words of an expression. A function's name reads the same in any letter case and with any
//! underscores, so `G.AtomicWeight` is `atomic_weight(G)`.

use std::borrow::Cow;

use crate::builtin::BUILTINS;
use crate::functions::Signature;
use crate::tree::Operator;
use value_core::{Datum, Field, FieldType, Outcome, Relation};

/// What CGSuite calls some of our functions.
const ALIASES: [(&str, &str); 3] = [
    ("CanonicalForm", "value"),
    ("ReducedCanonicalForm", "reduced"),
    ("NortonMultiply", "norton_product"),
];

const LOOPY: [&str; 12] =
    ["on", "off", "dud", "over", "under", "upon", "tis", "tisn", "ono", "oof", "hi", "lo"];

fn letters(name: &str) -> impl Iterator<Item = char> {
    name.chars().filter(|&c| c != '_').map(|c| c.to_ascii_lowercase())
}

fn is_same(a: &str, b: &str) -> bool {
    letters(a).eq(letters(b))
}

/// Every function of normal play, unless `only_more`, and then `more`.
fn functions(
    more: &[Signature],
    only_more: bool,
) -> impl Iterator<Item = (Operator, Cow<'_, Signature>)> {
    let made = |name: &'static str, parameters, result, usage| {
        Cow::Owned(Signature { name: name.into(), parameters, result, usage })
    };
    let builtins = BUILTINS
        .iter()
        .enumerate()
        .map(|(at, builtin)| (Operator::Builtin(at), Cow::Borrowed(&builtin.signature)));
    let fields = Field::ALL.iter().map(move |&field| {
        (
            Operator::Field(field),
            made(
                field.name(),
                &[FieldType::Value],
                field.field_type(),
                "takes one game in parentheses",
            ),
        )
    });
    let extremes = [("max", Relation::Greater), ("min", Relation::Less)].map(|(name, relation)| {
        (
            Operator::Extreme(relation),
            made(name, &[FieldType::Value; 2], FieldType::Value, "takes two values or more"),
        )
    });
    let more = more
        .iter()
        .enumerate()
        .map(|(at, signature)| (Operator::Function(at), Cow::Borrowed(signature)));
    builtins.chain(fields).chain(extremes).take_while(move |_| !only_more).chain(more)
}

pub(crate) fn function<'f>(
    word: &str,
    more: &'f [Signature],
    only_more: bool,
) -> Option<(Operator, Cow<'f, Signature>)> {
    let word =
        ALIASES.iter().find(|(alias, _)| is_same(alias, word)).map_or(word, |(_, name)| name);
    functions(more, only_more).find(|(_, signature)| is_same(&signature.name, word))
}

/// Whether `word` names a function that every expression has.
pub fn is_function(word: &str) -> bool {
    function(word, &[], false).is_some()
}

pub(crate) fn constant(word: &str) -> Option<(Datum, FieldType)> {
    let outcome = Outcome::ALL.into_iter().find(|outcome| outcome.letter() == word);
    let truth =
        word.to_ascii_lowercase().parse().ok().map(|truth| (Datum::Truth(truth), FieldType::Truth));
    let infinite = is_same(word, "inf").then_some((Datum::Infinite, FieldType::Count));
    outcome.map(|outcome| (Datum::Outcome(outcome), FieldType::Outcome)).or(truth).or(infinite)
}

/// The ups and the nimber of a value that is written as a word.
pub(crate) fn spoken(word: &str) -> Option<(i64, u64)> {
    let words =
        [("up", 1, 0), ("down", -1, 0), ("star", 0, 1), ("upstar", 1, 1), ("downstar", -1, 1)];
    words.into_iter().find(|known| is_same(known.0, word)).map(|(_, ups, nimber)| (ups, nimber))
}

/// What to say of a word that means nothing here.
pub(crate) fn complaint(
    word: &str,
    variables: &[&str],
    more: &[Signature],
    only_more: bool,
) -> String {
    if only_more && is_function(word) {
        return "belongs to normal play, and has no meaning for forms".into();
    }
    if LOOPY.iter().any(|name| is_same(name, word)) {
        return "is a loopy game, in which play need not end; only short games have values here"
            .into();
    }
    let typed = String::from_iter(letters(word).take(64));
    let names = functions(more, only_more)
        .map(|(_, signature)| signature.name.to_string())
        .chain(variables.iter().map(|&name| name.to_owned()));
    let scored =
        names.map(|name| (strsim::jaro_winkler(&typed, &String::from_iter(letters(&name))), name));
    match (scored.max_by(|a, b| a.0.total_cmp(&b.0)).filter(|(likeness, _)| *likeness > 0.8), variables) {
        (Some((_, name)), _) if word.len() > 1 || name.len() == 1 => format!("is not a known name; did you mean `{name}`?"),
        (_, []) if word.len() == 1 => "is not a known name: there are no variables here".into(),
        (_, [only]) if word.len() == 1 => format!("is not a known name: the one variable here is {only}"),
        _ if word.len() == 1 => format!("is not a known name: the variables are {}", variables.join(", ")),
        _ if only_more => format!("is not a known name: the functions are {}", Vec::from_iter(more.iter().map(|known| &*known.name)).join(", ")),
        _ => "is not a known name: a function is an operator, such as cool, or a field, such as temperature".into(),
    }
}
