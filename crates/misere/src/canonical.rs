//! Canonical forms.
//!
//! A Left option is reversible when Right has an answer to it that is at most the game itself. Left
//! then moves straight to that answer's Left options. If the answer has none, the option says only
//! that the game is strong for Left. It goes if the other options say so too, and otherwise gives
//! way to the simplest option that does, its *substitute*. Last, dominated options go.
//!
//! Among all games no option reverses through an end. Impartial games have Conway's shorter rule.

use rustc_hash::FxHashSet;
use smallvec::smallvec;
use value_core::Player;

use crate::error::{Error, Result};
use crate::operation::Operation;
use crate::order::Game;
use crate::store::{Handle, Handles, Store};
use crate::universe::Universe;

impl Store {
    /// The value of `{left | right}`, which must be a form of the universe.
    pub fn canonical(&self, left: &[Handle], right: &[Handle]) -> Result<Handle> {
        Operation::new(self).canonical([left, right])
    }

    /// The substitutes of `side` that are born by day 2. A canonical form takes the first that it can.
    pub(crate) fn substitutes_by_day_two(&self, side: Player) -> Result<Vec<Handle>> {
        let mut operation = Operation::new(self);
        let ends = match self.universe() {
            Universe::DeadEnding => vec![Handle::ZERO, operation.longer_wait(side, Handle::ZERO)?],
            Universe::Dicot => vec![Handle::ZERO],
            Universe::All | Universe::Impartial => Vec::new(),
        };
        ends.into_iter().map(|end| operation.substitute(side, end)).collect()
    }
}

impl Operation<'_> {
    /// The value of the game with these options, Left's and Right's; see [`Store::canonical`].
    pub fn canonical(&mut self, options: [&[Handle]; 2]) -> Result<Handle> {
        self.simplify(options.map(Handles::from_slice))
    }

    /// The same as [`Operation::canonical`], for a caller that has lists to give away.
    pub(crate) fn simplify(&mut self, [mut left, mut right]: [Handles; 2]) -> Result<Handle> {
        let store = self.store;
        let universe = store.universe();
        self.step(left.len() + right.len())?;
        store.sort(&mut left);
        store.sort(&mut right);
        let mut game = Game::of_form(store, [&left, &right]);
        if !game.traits.is_in(universe) {
            return Err(Error::Outside(universe));
        }
        if universe == Universe::Impartial {
            return self.simplify_impartial(&game);
        }

        let mut kept = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            let irreversible = self.bypass_reversible(side, &mut game)?;
            kept[side] = self.undominated(side, &irreversible)?;
        }
        // The options that reversed through an end may be all that made the game strong.
        for side in Player::BOTH {
            if game.is_strong(store, side) && !store.are_strong(side, &kept[side]) {
                kept[side].push(self.simplest_substitute(side, &mut game)?);
            }
        }
        // An end may lie outside the universe, and then its player keeps a move.
        if !store.traits_of([&kept[Player::Left], &kept[Player::Right]]).is_in(universe) {
            let side = if kept[Player::Left].is_empty() { Player::Left } else { Player::Right };
            kept[side].push(self.simplest_substitute(side, &mut game)?);
        }
        self.intern(kept)
    }

    /// The options of `side` once every reversible option is bypassed.
    fn bypass_reversible(&mut self, side: Player, game: &mut Game<'_>) -> Result<Handles> {
        let store = self.store;
        let mut untested = Handles::from(game.options[side]);
        let mut seen: FxHashSet<Handle> = untested.iter().copied().collect();
        let mut irreversible = Handles::new();
        while let Some(option) = untested.pop() {
            let Some(answer) = self.reversing_answer(side, game, option)? else {
                irreversible.push(option);
                continue;
            };
            for &replacement in store.options(answer, side) {
                if seen.insert(replacement) {
                    untested.push(replacement);
                }
            }
        }
        Ok(irreversible)
    }

    /// An answer of the opponent to `option` that is no better for `side` than `game`, if there is one.
    fn reversing_answer(
        &mut self,
        side: Player,
        game: &mut Game<'_>,
        option: Handle,
    ) -> Result<Option<Handle>> {
        for &answer in self.store.options(option, side.opponent()) {
            if self.game_at_least(side, game, answer)? {
                return Ok(Some(answer));
            }
        }
        Ok(None)
    }

    /// Those of the `options` of `side` that no other option dominates.
    fn undominated(&mut self, side: Player, options: &[Handle]) -> Result<Handles> {
        let mut best = Handles::new();
        for &option in options {
            let is_dominated = self.any(options, |operation, rival| {
                Ok(rival != option && operation.at_least(side, rival, option)?)
            })?;
            if !is_dominated {
                best.push(option);
            }
        }
        Ok(best)
    }

    /// The substitute for the shortest wait that is no better for `side` than `game`.
    fn simplest_substitute(&mut self, side: Player, game: &mut Game<'_>) -> Result<Handle> {
        // Some end of `side` is no better than the game, since an option reversed through it. The
        // wait of as many moves is no better than that end, so the search stops.
        let mut wait = Handle::ZERO;
        while !self.game_at_least(side, game, wait)? {
            wait = self.longer_wait(side, wait)?;
        }
        self.substitute(side, wait)
    }

    /// The simplest game of the universe in which the opponent of `side` can move to `end`.
    fn substitute(&mut self, side: Player, end: Handle) -> Result<Handle> {
        match self.store.universe() {
            Universe::Dicot => self.nimber(1),
            _ => self.end(side, smallvec![end]),
        }
    }

    /// The wait in which the opponent of `side` has one more move than in `wait`.
    fn longer_wait(&mut self, side: Player, wait: Handle) -> Result<Handle> {
        self.end(side, smallvec![Handle::ZERO, wait])
    }

    /// G simplifies to H if G has all the options of H, and H is an option of each further option. If
    /// H is 0, the first player must also win G.
    fn simplify_impartial(&mut self, game: &Game<'_>) -> Result<Handle> {
        let store = self.store;
        let options = game.options[Player::Left];
        let Some(&youngest) = options.last() else { return Ok(Handle::ZERO) };
        // Further options are born later than the others, so the youngest is one of them and has H.
        for &simpler in store.options(youngest, Player::Left) {
            self.step(options.len())?;
            if let Some(further) = options.strip_prefix(store.options(simpler, Player::Left))
                && further.iter().all(|&option| has_option(store, option, simpler))
                && (simpler != Handle::ZERO || game.traits.wins[Player::Left])
            {
                return Ok(simpler);
            }
        }
        self.intern([options.into(), options.into()])
    }
}

/// Whether the impartial `value` has this `option`.
fn has_option(store: &Store, value: Handle, option: Handle) -> bool {
    let options = store.options(value, Player::Left);
    options.binary_search_by(|&other| store.simplicity(other, option)).is_ok()
}
