//! Positions in expressions: `position("subtraction:1,3,4","10")`, and a function for each ruleset.

use std::sync::LazyLock;

use expressions::{Functions, Signature};
use value_core::{Datum, FieldType, Handle, Player, Store};

use crate::convention::Convention;
use crate::game::Game;
use crate::games::catalogue::CATALOGUE;

static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let signature = |name: &str, parameters: &'static [FieldType], usage| Signature {
        name: name.replace('-', "_").into(),
        parameters,
        result: FieldType::Value,
        usage,
    };
    let usage = r#"takes a ruleset and a position, as in position("subtraction:1,3,4","10")"#;
    let mut all = vec![signature("position", &[FieldType::Text; 2], usage)];
    let usage = r#"takes a position in quotation marks, as in domineering("..|..")"#;
    all.extend(CATALOGUE.iter().map(|entry| signature(entry.name, &[FieldType::Text], usage)));
    all
});

/// The functions of an expression that give the value of a position.
#[derive(Clone, Copy, Debug)]
pub struct Calls<'s>(pub &'s Store);

impl Calls<'_> {
    /// What each takes and gives.
    pub fn all() -> &'static [Signature] {
        &SIGNATURES
    }
}

/// `reader`, with the same functions for the values of positions under misère play.
pub fn with_misere_calls(reader: expressions::MisereReader) -> expressions::MisereReader {
    reader.with_positions(&SIGNATURES, |forms, function, arguments| {
        let [ruleset, position] = named(function, arguments).ok_or(function.usage)?;
        Game::new(&Store::new(), ruleset, Convention { misere: true, pass: false })
            .and_then(|game| game.misere_value(position, forms))
            .map_err(|error| format!("has no result: {error}"))
    })
}

/// The ruleset and the position that a call names.
pub(crate) fn named<'a>(function: &'a Signature, arguments: &'a [Datum]) -> Option<[&'a str; 2]> {
    match arguments {
        [Datum::Text(ruleset), Datum::Text(position)] => Some([ruleset, position]),
        [Datum::Text(position)] => Some([&function.name, position]),
        _ => None,
    }
}

/// What a call has before a position of `game`.
pub(crate) fn opening(game: &Game) -> String {
    match game.entry().parameters {
        "" => format!("{}(\"", game.name().replace('-', "_")),
        _ => format!("position(\"{}\",\"", game.name()),
    }
}

impl Functions for Calls<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn options(&self, place: usize, arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        let [ruleset, position] = named(&SIGNATURES[place], arguments)?;
        let game = Game::new(self.0, ruleset, Convention::NORMAL).ok()?;
        let values = |side| {
            let (moves, _) = game.moves(position, side).ok().filter(|(_, are_all)| *are_all)?;
            moves.iter().map(|to| game.value(to).ok()).collect::<Option<_>>()
        };
        Some([values(Player::Left)?, values(Player::Right)?])
    }

    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String> {
        let function = &SIGNATURES[place];
        let [ruleset, position] = named(function, arguments).ok_or(function.usage)?;
        Game::new(self.0, ruleset, Convention::NORMAL)
            .and_then(|game| game.value(position))
            .map(|value| Some(Datum::Value(value)))
            .map_err(|error| format!("has no result: {error}"))
    }
}
