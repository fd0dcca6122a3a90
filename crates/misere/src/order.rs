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
use crate::store::{Handle, Store, Traits};
use crate::universe::Universe;

/// A game whose options are values, though it may be no canonical form itself.
pub(crate) struct Form<'a> {
    pub options: [&'a [Handle]; 2],
    pub traits: Traits,
    /// Absent if it is not in the store, which then does not remember its comparisons.
    value: Option<Handle>,
    comparisons: FxHashMap<(Player, Handle), bool>,
}

impl<'a> Form<'a> {
    /// The options must be sorted.
    pub fn new(store: &Store, options: [&'a [Handle]; 2]) -> Form<'a> {
        let traits = store.traits_of(options);
        Form { options, traits, value: None, comparisons: FxHashMap::default() }
    }

    fn of(store: &'a Store, value: Handle) -> Form<'a> {
        let (options, traits) = (store.both(value), *store.traits(value));
        Form { options, traits, value: Some(value), comparisons: FxHashMap::default() }
    }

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

    /// Whether `other` cannot match Left's move to `option`, so that it is not at least any game that
    /// has that move.
    pub fn escapes(&self, option: Handle, other: Handle) -> Result<bool> {
        let (mut operation, side) = (Operation::new(self), Player::Left);
        let answers = self.options(option, Player::Right);
        Ok(!operation.any(self.options(other, side), |op, x| op.at_least(side, x, option))?
            && !operation.any(answers, |op, x| op.at_least(side, other, x))?)
    }

    /// Whether a game in which `side` has these options is *strong* for that player: won, moving
    /// first, beside every game of the universe in which that player has no move.
    pub fn are_strong(&self, side: Player, options: &[Handle]) -> bool {
        let mut both = [&[][..]; 2];
        both[side] = options;
        Form::new(self, both).is_strong(self, side)
    }
}

impl Operation<'_> {
    pub fn compare(&mut self, a: Handle, b: Handle) -> Result<Relation> {
        Ok(match () {
            () if a == b => Relation::Equal,
            () if self.at_least(Player::Left, a, b)? => Relation::Greater,
            () if self.at_least(Player::Right, a, b)? => Relation::Less,
            () => Relation::Confused,
        })
    }

    pub fn at_least(&mut self, side: Player, a: Handle, b: Handle) -> Result<bool> {
        /// An entry of a table that is half full.
        const ENTRY_BYTES: usize = 26;
        self.step(1)?;
        let store = self.store;
        // Conjugation fixes impartial games, so two that are comparable are equal.
        if a == b || [a, b].iter().all(|&x| store.is_in(x, Universe::Impartial)) {
            return Ok(a == b);
        }
        let key = if side == Player::Left { [a, b] } else { [b, a] };
        if !may_be_at_least(Player::Left, key.map(|x| store.traits(x))) {
            return Ok(false);
        }
        if let Some(known) = store.comparisons.get(&key) {
            return Ok(*known);
        }
        let holds = with_stack(|| self.maintains(side, &mut Form::of(store, a), b))?;
        self.keep(ENTRY_BYTES)?;
        store.comparisons.insert(key, holds);
        Ok(holds)
    }

    /// Whether `form` is at least as good for `side` as `other`.
    pub(crate) fn form_at_least(
        &mut self,
        side: Player,
        form: &mut Form<'_>,
        other: Handle,
    ) -> Result<bool> {
        if let Some(value) = form.value {
            return self.at_least(side, value, other);
        }
        self.step(1)?;
        if !may_be_at_least(side, [&form.traits, self.store.traits(other)]) {
            return Ok(false);
        }
        if let Some(&known) = form.comparisons.get(&(side, other)) {
            return Ok(known);
        }
        let holds = with_stack(|| self.maintains(side, form, other))?;
        form.comparisons.insert((side, other), holds);
        Ok(holds)
    }

    /// The test itself.
    fn maintains(&mut self, side: Player, game: &mut Form<'_>, other: Handle) -> Result<bool> {
        let (store, opponent, own) = (self.store, side.opponent(), game.options);
        let rival = Form::of(store, other);
        if rival.options[side].is_empty() && !game.is_strong(store, side)
            || own[opponent].is_empty() && !rival.is_strong(store, opponent)
        {
            return Ok(false);
        }
        for &threat in own[opponent] {
            if !self.any(rival.options[opponent], |op, x| op.at_least(side, threat, x))?
                && !self.any(store.options(threat, side), |op, x| op.at_least(side, x, other))?
            {
                return Ok(false);
            }
        }
        for &chance in rival.options[side] {
            let answers = store.options(chance, opponent);
            if !self.any(own[side], |op, x| op.at_least(side, x, chance))?
                && !self.any(answers, |op, x| op.form_at_least(side, game, x))?
            {
                return Ok(false);
            }
        }
        Ok(true)
    }
}

/// Whether the outcome of the first is at least as good for `side`, as it is in the sum with 0.
fn may_be_at_least(side: Player, [a, b]: [&Traits; 2]) -> bool {
    a.wins[side] >= b.wins[side] && a.wins[side.opponent()] <= b.wins[side.opponent()]
}
