//! Canonical forms.
//!
//! An option is dominated when its player has another at least as good. It is reversible when the
//! opponent can answer it with a position no better for its player than the game itself; the player
//! then moves straight to that answer's options. The form with neither kind is unique.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::error::Result;
use crate::handle::{Handle, Handles, as_slices};
use crate::operation::Operation;
use crate::player::Player;
use crate::sections::Sections;
use crate::store::Store;

impl Store {
    /// The value of the game `{left | right}`.
    pub fn canonical(&self, left: &[Handle], right: &[Handle]) -> Result<Handle> {
        Operation::new(self).canonical([left, right])
    }
}

/// A form whose value has no handle yet, and what is known of its place in the order.
struct Game<'a> {
    options: [&'a [Handle]; 2],
    sections: Sections,
    /// Whether the game is at least as good for a player as a value, for values above `REDONE_HEIGHT`.
    known: FxHashMap<(Player, Handle), bool>,
}

/// A comparison with a tree of at most this height is quicker to redo than to remember.
const REDONE_HEIGHT: u8 = 5;

impl Operation<'_> {
    /// The value of the game with these options, Left's and Right's; see [`Store::canonical`].
    pub fn canonical(&mut self, options: [&[Handle]; 2]) -> Result<Handle> {
        let sections = self.store.sections_of_form(options);
        if let Some(number) = sections.simplest_number()? {
            return self.number(number);
        }
        if let Some(heap) = self.mex(options) {
            return self.nimber(heap);
        }
        let mut best = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            for &option in options[side] {
                self.merge(side, &mut best[side], &[option])?;
            }
        }
        self.bypass_all(best, sections)
    }

    /// The value of a form that has no dominated option.
    pub(crate) fn canonical_of_antichains(&mut self, options: [Handles; 2]) -> Result<Handle> {
        let sections = self.store.sections_of_form(as_slices(&options));
        match sections.simplest_number()? {
            Some(number) => self.number(number),
            None => self.bypass_all(options, sections),
        }
    }

    /// The least heap that is not an option, if both players have the same heaps and nothing else.
    fn mex(&self, [left, right]: [&[Handle]; 2]) -> Option<u64> {
        if left != right {
            return None;
        }
        let heaps: FxHashSet<u64> =
            left.iter().map(|&option| self.store.as_nimber(option)).collect::<Option<_>>()?;
        (0..).find(|heap| !heaps.contains(heap))
    }

    /// Replaces the antichain `best` by the undominated members of its union with the antichain `other`.
    pub(crate) fn merge(
        &mut self,
        side: Player,
        best: &mut Handles,
        other: &[Handle],
    ) -> Result<()> {
        // The members of `other` are an antichain too, so each meets only the old members of `best`.
        let mut rivals = best.len();
        'options: for &option in other {
            self.step(1 + rivals)?;
            let mut index = 0;
            while index < rivals {
                if self.at_least(side, best[index], option)? {
                    continue 'options;
                }
                if self.at_least(side, option, best[index])? {
                    best.remove(index);
                    rivals -= 1;
                } else {
                    index += 1;
                }
            }
            best.push(option);
        }
        Ok(())
    }

    /// The value of a form that is no number and has no dominated option.
    fn bypass_all(&mut self, options: [Handles; 2], sections: Sections) -> Result<Handle> {
        // A bypass leaves the value alone, so every option is tested against the form as it came.
        let known = FxHashMap::default();
        let mut game = Game { options: as_slices(&options), sections, known };
        let mut reduced = [Handles::new(), Handles::new()];
        for side in Player::BOTH {
            let mut replacements = Handles::new();
            for &option in &options[side] {
                if !self.bypass(&mut game, side, option, &mut replacements)? {
                    reduced[side].push(option);
                }
            }
            // A replacement may be reversible in its turn, and may dominate or be dominated.
            let mut next = 0;
            while let Some(&option) = replacements.get(next) {
                next += 1;
                if !self.bypass(&mut game, side, option, &mut replacements)? {
                    self.merge(side, &mut reduced[side], &[option])?;
                }
            }
        }
        self.intern(reduced)
    }

    /// Whether `option` is reversible. If so, what replaces it joins `replacements`.
    fn bypass(
        &mut self,
        game: &mut Game<'_>,
        side: Player,
        option: Handle,
        replacements: &mut Handles,
    ) -> Result<bool> {
        for &answer in self.options(option)?[side.opponent()] {
            if self.game_at_least(game, side, answer)? {
                for replacement in self.options(answer)?[side] {
                    self.step(1 + replacements.len() / 8)?;
                    if !replacements.contains(replacement) {
                        replacements.push(*replacement);
                    }
                }
                return Ok(true);
            }
        }
        Ok(false)
    }

    /// Whether `game` is at least as good for `side` as `other`.
    fn game_at_least(&mut self, game: &mut Game<'_>, side: Player, other: Handle) -> Result<bool> {
        self.step(1)?;
        let node = self.store.node(other);
        if let Some(answer) = game.sections.at_least(side, &node.sections) {
            return Ok(answer);
        }
        let is_remembered = node.height > REDONE_HEIGHT;
        if is_remembered && let Some(&answer) = game.known.get(&(side, other)) {
            return Ok(answer);
        }
        let threats = game.options[side.opponent()];
        self.step(threats.len())?;
        let answer = self.descend(|operation| {
            for &threat in threats {
                if operation.at_least(side, other, threat)? {
                    return Ok(false);
                }
            }
            for &option in operation.options_of(node)?[side] {
                if operation.game_at_least(game, side.opponent(), option)? {
                    return Ok(false);
                }
            }
            Ok(true)
        })?;
        if is_remembered {
            game.known.insert((side, other), answer);
        }
        Ok(answer)
    }
}
