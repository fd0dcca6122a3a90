//! Positions in expressions: `position("subtraction:1,3,4","10")`, and a function for each ruleset.

use std::sync::LazyLock;

use expressions::{Functions, Signature};
use value_core::{Datum, FieldType, Handle, Player, Store};

use crate::convention::Convention;
use crate::error::Error;
use crate::game::Game;
use crate::games::catalogue::CATALOGUE;

static SIGNATURES: LazyLock<Vec<Signature>> = LazyLock::new(|| {
    let mut signatures = vec![Signature {
        name: "position".into(),
        parameters: &[FieldType::Text, FieldType::Text],
        result: FieldType::Value,
        usage: r#"takes a ruleset and a position, as in position("subtraction:1,3,4","10")"#,
    }];
    for entry in CATALOGUE {
        signatures.push(Signature {
            name: function_name(entry.name).into(),
            parameters: &[FieldType::Text],
            result: FieldType::Value,
            usage: r#"takes a position in quotation marks, as in domineering("..|..")"#,
        });
    }
    signatures
});

/// The name of a ruleset in an expression, where a hyphen would be a minus sign.
fn function_name(ruleset: &str) -> String {
    ruleset.replace('-', "_")
}

/// The functions of an expression that give the value of a position.
#[derive(Clone, Copy, Debug)]
pub struct Calls<'s>(pub &'s Store);

impl Calls<'_> {
    /// What each of the functions takes and gives.
    pub fn all() -> &'static [Signature] {
        &SIGNATURES
    }
}

impl Functions for Calls<'_> {
    fn signatures(&self) -> &[Signature] {
        &SIGNATURES
    }

    fn options(&self, place: usize, arguments: &[Datum]) -> Option<[Vec<Handle>; 2]> {
        let Calls(store) = self;
        let named = NamedPosition::in_call(&SIGNATURES[place], arguments)?;
        let game = Game::new(store, named.ruleset, Convention::NORMAL).ok()?;
        let left = option_values(&game, named.position, Player::Left)?;
        let right = option_values(&game, named.position, Player::Right)?;
        Some([left, right])
    }

    fn call(&self, place: usize, arguments: &[Datum]) -> Result<Option<Datum>, String> {
        let Calls(store) = self;
        let function = &SIGNATURES[place];
        let named = NamedPosition::in_call(function, arguments).ok_or(function.usage)?;
        let game = Game::new(store, named.ruleset, Convention::NORMAL).map_err(complaint)?;
        let value = game.value(named.position).map_err(complaint)?;
        Ok(Some(Datum::Value(value)))
    }
}

/// The values of all the options of `side`, unless the options are too many or too large.
fn option_values(game: &Game, position: &str, side: Player) -> Option<Vec<Handle>> {
    let moves = game.moves(position, side).ok()?;
    if !moves.is_complete {
        return None;
    }
    moves.positions.iter().map(|option| game.value(option).ok()).collect()
}

/// Gives `reader` the same functions as [`Calls`], for the values of positions under misère play.
pub fn with_misere_calls(reader: expressions::MisereReader) -> expressions::MisereReader {
    reader.with_positions(&SIGNATURES, |forms, function, arguments| {
        let named = NamedPosition::in_call(function, arguments).ok_or(function.usage)?;
        let store = Store::new();
        let game = Game::new(&store, named.ruleset, Convention::MISERE).map_err(complaint)?;
        game.misere_value(named.position, forms).map_err(complaint)
    })
}

/// The end of the sentence that says why a call has failed.
pub(crate) fn complaint(error: Error) -> String {
    format!("has no result: {error}")
}

/// The ruleset and the position that a call names.
pub(crate) struct NamedPosition<'a> {
    pub(crate) ruleset: &'a str,
    pub(crate) position: &'a str,
}

impl<'a> NamedPosition<'a> {
    /// Reads the arguments of a call, if they are one text or two.
    pub(crate) fn in_call(function: &'a Signature, arguments: &'a [Datum]) -> Option<Self> {
        match arguments {
            [Datum::Text(ruleset), Datum::Text(position)] => {
                Some(NamedPosition { ruleset, position })
            }
            [Datum::Text(position)] => Some(NamedPosition { ruleset: &function.name, position }),
            _ => None,
        }
    }
}

/// What a call has before a position of `game`, up to the opening quotation mark: `nim("`.
pub(crate) fn opening(game: &Game) -> String {
    if game.entry().parameters.is_empty() {
        format!("{}(\"", function_name(game.name()))
    } else {
        format!("position(\"{}\",\"", game.name())
    }
}
