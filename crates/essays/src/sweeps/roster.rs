//! Which rulesets a sweep takes, and how far.

use rulesets::{CATALOGUE, Convention, Game, Kind};
use value_core::Store;

use super::error::{GamesError, Result};

/// The population that stands in for the unnamed one of the essays. The caps give each board game
/// some tens or hundreds of thousands of positions. Digraph Placement is left out: it produces every
/// value, so it cannot tell which values other games miss.
pub(crate) const ESSAYS: [(&str, usize); 20] = [
    ("domineering", 11),
    ("toads-and-frogs", 11),
    ("clobber", 8),
    ("amazons", 5),
    ("konane", 11),
    ("hackenbush", 5),
    ("toppling-dominoes", 9),
    ("col", 6),
    ("snort", 6),
    ("push", 10),
    ("shove", 10),
    ("cutcake", 16),
    ("ski-jumps", 6),
    ("partizan-subtraction:1,3;2,3", 16),
    ("golden-nugget", 16),
    ("nim", 16),
    ("wythoff", 16),
    ("octal:0.77", 16),
    ("cram", 10),
    ("green-hackenbush", 8),
];

/// Rulesets, each with the largest size to sweep.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    rulesets: Vec<(String, usize)>,
}

/// How far one ruleset is to be swept.
enum Reach {
    /// To this size, which is refused if it is out of reach.
    Exactly(usize),
    /// To this size, or without one to the ruleset's usual size, but only as far as the ruleset can go.
    AtMost(Option<usize>),
}

impl Roster {
    /// The rulesets `names` up to `max_size`, or each up to its usual size. A size that is out of
    /// reach is refused at once.
    ///
    /// The name `all` stands for the catalogue and `essays` for the population of the essays. Their
    /// members go only as far as each can.
    pub fn new(names: &[impl AsRef<str>], max_size: Option<usize>) -> Result<Roster> {
        let store = Store::new();
        let mut roster = Roster { rulesets: Vec::new() };
        for name in names.iter().map(AsRef::as_ref) {
            match name {
                "all" => {
                    for entry in CATALOGUE.iter().filter(|entry| entry.kind != Kind::Scoring) {
                        roster.add(&store, &entry.example_name(), Reach::AtMost(max_size))?;
                    }
                }
                "essays" => {
                    for (ruleset, cap) in ESSAYS {
                        roster.add(&store, ruleset, Reach::AtMost(max_size.or(Some(cap))))?;
                    }
                }
                _ => roster.add(
                    &store,
                    name,
                    max_size.map_or(Reach::AtMost(None), Reach::Exactly),
                )?,
            }
        }
        Ok(roster)
    }

    /// Adds the ruleset `name`. If it is on the roster already, it goes to the larger of its two sizes.
    fn add(&mut self, store: &Store, name: &str, reach: Reach) -> Result<()> {
        let game = Game::new(store, name, Convention::NORMAL)?;
        let ruleset = game.name().to_owned();
        let size = match reach {
            Reach::Exactly(size) => size,
            Reach::AtMost(size) => size.unwrap_or(game.entry().usual_size).min(game.largest_size()),
        };
        if let Err(cause) = game.check_size(size) {
            return Err(GamesError::Size { ruleset, size, cause });
        }
        match self.rulesets.iter_mut().find(|(planned, _)| *planned == ruleset) {
            Some((_, planned_size)) => *planned_size = size.max(*planned_size),
            None => self.rulesets.push((ruleset, size)),
        }
        Ok(())
    }

    /// Each ruleset's name, with its parameters, and its largest size.
    pub fn rulesets(&self) -> &[(String, usize)] {
        &self.rulesets
    }
}
