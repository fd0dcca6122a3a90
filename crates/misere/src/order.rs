//! The partial order of games modulo a universe.
//!
//! G ≥ H exactly when two conditions hold (Larsson, Nowakowski and Santos; Siegel).
//!
//! - *Maintenance.* Each G^R has some H^R ≤ G^R or some G^RL ≥ H, and each H^L has some G^L ≥ H^L or
//!   some H^LR ≤ G.
//! - *The proviso.* If Left has no move in H, then G is strong for Left. If Right has none in G, then
//!   H is strong for Right.

use rustc_hash::FxHashMap;
use value_core::{Player, Relation, with_stack};

use crate::error::Result;
use crate::operation::Operation;
use crate::store::{ENTRY_BYTES, Handle, Store};
use crate::traits::Traits;
use crate::universe::Universe;

/// A game whose options are values, though it may be no canonical form itself.
pub(crate) struct Game<'a> {
    pub options: [&'a [Handle]; 2],
    pub traits: Traits,
    memory: Memory,
}

/// Where the comparisons of a [`Game`] are remembered.
enum Memory {
    /// In the store, which has the game under this handle.
    Store(Handle),
    /// With the game: whether it is at least as good for a player as a value.
    Own(FxHashMap<(Player, Handle), bool>),
}

impl<'a> Game<'a> {
    /// The game with these options, which must be sorted.
    pub fn of_form(store: &Store, options: [&'a [Handle]; 2]) -> Game<'a> {
        Game {
            options,
            traits: store.traits_of(options),
            memory: Memory::Own(FxHashMap::default()),
        }
    }

    /// The canonical form of `value`.
    fn of_value(store: &'a Store, value: Handle) -> Game<'a> {
        Game {
            options: store.both(value),
            traits: *store.traits(value),
            memory: Memory::Store(value),
        }
    }

    /// Whether the game is *strong* for `side`: won by that player, moving first, beside every game of
    /// the universe in which that player has no move.
    pub fn is_strong(&self, store: &Store, side: Player) -> bool {
        match store.universe() {
            Universe::All => self.options[side].is_empty(),
            Universe::DeadEnding => self.traits.wins[side] && self.traits.outwaits[side],
            Universe::Dicot | Universe::Impartial => self.traits.wins[side],
        }
    }
}

impl Store {
    /// How `a` stands to `b`.
    pub fn compare(&self, a: Handle, b: Handle) -> Result<Relation> {
        Operation::new(self).compare(a, b)
    }

    /// Whether `a` is at least as good for `side` as `b`.
    pub fn at_least(&self, side: Player, a: Handle, b: Handle) -> Result<bool> {
        Operation::new(self).at_least(side, a, b)
    }

    /// Whether `other` cannot match Left's move to `option`. Then `other` is not at least any game that
    /// has that move.
    pub fn escapes(&self, option: Handle, other: Handle) -> Result<bool> {
        let mut other = Game::of_value(self, other);
        Ok(!Operation::new(self).matches_move(Player::Left, &mut other, option)?)
    }

    /// Whether a game in which `side` has these options is [strong](Game::is_strong) for that player.
    pub(crate) fn are_strong(&self, side: Player, options: &[Handle]) -> bool {
        let mut both: [&[Handle]; 2] = [&[], &[]];
        both[side] = options;
        Game::of_form(self, both).is_strong(self, side)
    }
}

impl Operation<'_> {
    /// See [`Store::compare`].
    pub fn compare(&mut self, a: Handle, b: Handle) -> Result<Relation> {
        Ok(if a == b {
            Relation::Equal
        } else if self.at_least(Player::Left, a, b)? {
            Relation::Greater
        } else if self.at_least(Player::Right, a, b)? {
            Relation::Less
        } else {
            Relation::Confused
        })
    }

    /// Whether `a` is at least as good for `side` as `b`.
    pub(crate) fn at_least(&mut self, side: Player, a: Handle, b: Handle) -> Result<bool> {
        self.step(1)?;
        let store = self.store;
        if a == b {
            return Ok(true);
        }
        // Conjugation fixes impartial games and reverses the order, so two that are comparable are equal.
        if store.is_in(a, Universe::Impartial) && store.is_in(b, Universe::Impartial) {
            return Ok(false);
        }
        if !store.traits(a).has_outcome_at_least(side, store.traits(b)) {
            return Ok(false);
        }
        let key = if side == Player::Left { [a, b] } else { [b, a] };
        if let Some(known) = store.comparisons.get(&key) {
            return Ok(*known);
        }
        let holds = with_stack(|| self.meets_conditions(side, &mut Game::of_value(store, a), b))?;
        self.allocate(ENTRY_BYTES)?;
        store.comparisons.insert(key, holds);
        Ok(holds)
    }

    /// Whether `game` is at least as good for `side` as `other`.
    pub(crate) fn game_at_least(
        &mut self,
        side: Player,
        game: &mut Game<'_>,
        other: Handle,
    ) -> Result<bool> {
        let known = match &game.memory {
            Memory::Store(value) => return self.at_least(side, *value, other),
            Memory::Own(known) => known,
        };
        self.step(1)?;
        if !game.traits.has_outcome_at_least(side, self.store.traits(other)) {
            return Ok(false);
        }
        if let Some(&holds) = known.get(&(side, other)) {
            return Ok(holds);
        }
        let holds = with_stack(|| self.meets_conditions(side, game, other))?;
        if let Memory::Own(known) = &mut game.memory {
            known.insert((side, other), holds);
        }
        Ok(holds)
    }

    /// The two conditions at the head of this file, with `side` as Left, `game` as G and `other` as H.
    fn meets_conditions(
        &mut self,
        side: Player,
        game: &mut Game<'_>,
        other: Handle,
    ) -> Result<bool> {
        let store = self.store;
        let opponent = side.opponent();
        let mut other = Game::of_value(store, other);
        // The proviso.
        if other.options[side].is_empty() && !game.is_strong(store, side) {
            return Ok(false);
        }
        if game.options[opponent].is_empty() && !other.is_strong(store, opponent) {
            return Ok(false);
        }
        // Maintenance.
        for &option in game.options[opponent] {
            if !self.matches_move(opponent, &mut other, option)? {
                return Ok(false);
            }
        }
        for &option in other.options[side] {
            if !self.matches_move(side, game, option)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Whether `game` *matches* a move of `side` to `option`: the player has a move in `game` that is as
    /// good, or the opponent can answer `option` with a position no better for the player than `game`.
    fn matches_move(&mut self, side: Player, game: &mut Game<'_>, option: Handle) -> Result<bool> {
        if self.any(game.options[side], |operation, own| operation.at_least(side, own, option))? {
            return Ok(true);
        }
        let answers = self.store.options(option, side.opponent());
        self.any(answers, |operation, answer| operation.game_at_least(side, game, answer))
    }
}
