//! Canonical forms.
//!
//! A Left option is reversible when Right has an answer to it that is at most the game itself. Left
//! then moves straight to that answer's Left options. If the answer has none, the option says only
//! that the game is strong for Left. It goes if the other options say so too, and otherwise gives
//! way to the simplest option that does, its *substitute*. Last, dominated options go.
//!
//! Among all games no option reverses through an end. Impartial games have Conway's shorter rule.

use itertools::Itertools;
use rustc_hash::FxHashSet;
use smallvec::smallvec;
use value_core::Player;

use crate::error::{Error, Result};
use crate::limits;
use crate::operation::Operation;
use crate::order::Form;
use crate::store::{Handle, Handles, Store};
use crate::universe::Universe;

impl Store {
    /// The value of `{left | right}`, which must be a form of the universe.
    pub fn canonical(&self, left: &[Handle], right: &[Handle]) -> Result<Handle> {
        Operation::new(self).canonical([left.into(), right.into()])
    }

    /// The game in which Left has `n` moves and Right none, or its conjugate if `n` is negative.
    pub fn integer(&self, n: i64) -> Result<Handle> {
        Operation::new(self).integer(n)
    }

    /// The heap of Nim with so many counters.
    pub fn nimber(&self, heap: u64) -> Result<Handle> {
        Operation::new(self).nimber(heap)
    }

    /// The ends of `side` through which a substitute can reverse, up to so many `moves` long, each
    /// with its substitute. A canonical form takes the first that it can.
    pub fn substitutes(&self, side: Player, moves: u32) -> Result<Vec<[Handle; 2]>> {
        let (mut operation, mut end) = (Operation::new(self), Handle::ZERO);
        let count = match self.universe() {
            Universe::DeadEnding => moves.saturating_add(1),
            Universe::Dicot => 1,
            Universe::All | Universe::Impartial => 0,
        };
        let next = |_| {
            let pair = [end, operation.substitute(side, end)?];
            end = operation.longer_wait(side, end)?;
            Ok(pair)
        };
        (0..count).map(next).collect()
    }
}

impl Operation<'_> {
    pub fn canonical(&mut self, mut options: [Handles; 2]) -> Result<Handle> {
        let (store, universe) = (self.store, self.store.universe());
        self.step(options[0].len() + options[1].len())?;
        options.iter_mut().for_each(|list| store.sort(list));
        let mut form = Form::new(store, [&options[0], &options[1]]);
        if !form.traits.is_in(universe) {
            return Err(Error::Outside(universe));
        }
        if universe == Universe::Impartial {
            return self.simplify_impartial(&form);
        }
        let mut kept =
            [self.reduce(Player::Left, &mut form)?, self.reduce(Player::Right, &mut form)?];
        for side in Player::BOTH {
            if form.is_strong(store, side) && !store.are_strong(side, &kept[side]) {
                kept[side].push(self.simplest_substitute(side, &mut form)?);
            }
        }
        // An end may lie outside the universe, and then its player keeps a move.
        if !store.traits_of([&kept[0], &kept[1]]).is_in(universe) {
            let side = Player::BOTH[usize::from(!kept[0].is_empty())];
            kept[side].push(self.simplest_substitute(side, &mut form)?);
        }
        self.intern(kept)
    }

    /// The options of `side` once the reversible ones are bypassed and the dominated ones deleted.
    fn reduce(&mut self, side: Player, form: &mut Form<'_>) -> Result<Handles> {
        let store = self.store;
        let (mut open, mut kept) = (Handles::from(form.options[side]), Handles::new());
        let mut seen: FxHashSet<Handle> = open.iter().copied().collect();
        'options: while let Some(option) = open.pop() {
            for &answer in store.options(option, side.opponent()) {
                if self.form_at_least(side, form, answer)? {
                    open.extend(
                        store.options(answer, side).iter().copied().filter(|&x| seen.insert(x)),
                    );
                    continue 'options;
                }
            }
            kept.push(option);
        }
        let mut best = Handles::new();
        for &x in &kept {
            if !self.any(&kept, |op, rival| Ok(rival != x && op.at_least(side, rival, x)?))? {
                best.push(x);
            }
        }
        Ok(best)
    }

    /// Some end of `side` must be at most as good for that player as `form`. The wait of as many
    /// moves is at most as good as that end, so the search stops.
    fn simplest_substitute(&mut self, side: Player, form: &mut Form<'_>) -> Result<Handle> {
        let mut end = Handle::ZERO;
        while !self.form_at_least(side, form, end)? {
            end = self.longer_wait(side, end)?;
        }
        self.substitute(side, end)
    }

    /// The simplest game of the universe in which the opponent of `side` can move to `end`.
    fn substitute(&mut self, side: Player, end: Handle) -> Result<Handle> {
        match self.store.universe() {
            Universe::Dicot => self.nimber(1),
            _ => self.end(side, smallvec![end]),
        }
    }

    /// A *wait* is an end in which the opponent of `side` can use up one move or all.
    fn longer_wait(&mut self, side: Player, wait: Handle) -> Result<Handle> {
        self.end(side, smallvec![Handle::ZERO, wait])
    }

    fn end(&mut self, side: Player, opponents_options: Handles) -> Result<Handle> {
        let mut options: [Handles; 2] = Default::default();
        options[side.opponent()] = opponents_options;
        self.intern(options)
    }

    /// G simplifies to H if it has all the options of H, and H is an option of each further one. If
    /// H is 0, the first player must also win G.
    fn simplify_impartial(&mut self, form: &Form<'_>) -> Result<Handle> {
        let (store, own) = (self.store, form.options[0]);
        let options = |x| store.options(x, Player::Left);
        let has = |list: &[Handle], x| list.binary_search_by(|&y| store.simplicity(y, x)).is_ok();
        // Further options are born later than the others, so the last is one of them.
        for &simpler in own.last().map_or(&[][..], |&last| options(last)) {
            self.step(own.len())?;
            if let Some(further) = own.strip_prefix(options(simpler))
                && further.iter().all(|&x| has(options(x), simpler))
                && (simpler != Handle::ZERO || form.traits.wins[0])
            {
                return Ok(simpler);
            }
        }
        self.intern([own.into(), own.into()])
    }

    pub fn integer(&mut self, n: i64) -> Result<Handle> {
        let (side, universe) = (Player::BOTH[usize::from(n > 0)], self.store.universe());
        if n != 0 && !matches!(universe, Universe::All | Universe::DeadEnding) {
            return Err(Error::Outside(universe));
        }
        if n.unsigned_abs() > limits::BIRTHDAY.into() {
            return Err(Error::TooDeep);
        }
        self.step(n.unsigned_abs() as usize)?;
        (0..n.abs()).try_fold(Handle::ZERO, |less, _| self.end(side, smallvec![less]))
    }

    /// A heap is canonical in every universe, since it is among impartial games.
    pub fn nimber(&mut self, heap: u64) -> Result<Handle> {
        if heap > limits::BIRTHDAY.into() {
            return Err(Error::TooDeep);
        }
        self.step((heap * heap) as usize)?;
        let mut heaps = Handles::from_elem(Handle::ZERO, 1);
        for _ in 0..heap {
            heaps.push(self.intern([heaps.clone(), heaps.clone()])?);
        }
        Ok(heaps[heap as usize])
    }

    /// `change` of each option of `value`.
    pub fn map_options(
        &mut self,
        value: Handle,
        mut change: impl FnMut(&mut Self, Handle) -> Result<Handle>,
    ) -> Result<[Handles; 2]> {
        let [left, right] = self.store.both(value);
        let mut map = |list: &[Handle]| list.iter().map(|&x| change(self, x)).try_collect();
        let new_left: Handles = map(left)?;
        Ok([new_left.clone(), if left == right { new_left } else { map(right)? }])
    }
}
