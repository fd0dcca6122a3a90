//! What follows at once from the options of a form.
//!
//! An *end* of a player is a game in which that player has no move. It is *dead* if the player has no
//! move later either. A *wait* is an end in which the opponent can use up one move or all of them.

use value_core::Player;

use crate::universe::Universe;

/// The facts about a form that the order and the canonical form need. A pair has Left's fact first.
#[derive(Clone, Copy)]
pub(crate) struct Traits {
    pub birthday: u32,
    /// Whether each player wins moving first.
    pub wins: [bool; 2],
    /// Whether each player wins moving first beside every long wait.
    pub outwaits: [bool; 2],
    /// Whether each player wins beside every long wait when the opponent moves first.
    pub outwaits_second: [bool; 2],
    /// Whether the form is a dead end of each player.
    pub is_dead_end: [bool; 2],
    /// The smallest universe that holds the form.
    pub universe: Universe,
}

impl Traits {
    /// The traits of a form. `options` gives the traits of each player's options, and `is_symmetric`
    /// says whether both players have the same options.
    pub fn of_form<'a, I>(options: impl Fn(Player) -> I, is_symmetric: bool) -> Traits
    where
        I: ExactSizeIterator<Item = &'a Traits>,
    {
        let all_options = || options(Player::Left).chain(options(Player::Right));
        let is_end = Player::BOTH.map(|side| options(side).len() == 0);

        // Under misère play a player who has no move wins.
        let wins = Player::BOTH
            .map(|side| is_end[side] || options(side).any(|option| !option.wins[side.opponent()]));
        let outwaits = Player::BOTH
            .map(|side| is_end[side] || options(side).any(|option| option.outwaits_second[side]));
        // The opponent can give up the wait, make one move in it, or move in this form.
        let outwaits_second = Player::BOTH.map(|side| {
            wins[side]
                && outwaits[side]
                && options(side.opponent()).all(|option| option.outwaits[side])
        });
        let is_dead_end = Player::BOTH
            .map(|side| is_end[side] && all_options().all(|option| option.is_dead_end[side]));

        // The form lies in a universe if it obeys the universe's rule and all its options lie there.
        let mut universe = if is_symmetric {
            Universe::Impartial
        } else if is_end[Player::Left] == is_end[Player::Right] {
            Universe::Dicot
        } else if is_end == is_dead_end {
            Universe::DeadEnding
        } else {
            Universe::All
        };
        let mut birthday = 0;
        for option in all_options() {
            birthday = birthday.max(option.birthday + 1);
            if !option.is_in(universe) {
                universe = option.universe;
            }
        }
        Traits { birthday, wins, outwaits, outwaits_second, is_dead_end, universe }
    }

    /// Whether the form lies in `universe`.
    pub fn is_in(&self, universe: Universe) -> bool {
        // Each universe lies in those that are declared before it.
        self.universe as u8 >= universe as u8
    }

    /// Whether the outcome is at least as good for `side` as the outcome of `other`. A game that is at
    /// least as good as another must pass this test, which is the sum with 0.
    pub fn has_outcome_at_least(&self, side: Player, other: &Traits) -> bool {
        let opponent = side.opponent();
        self.wins[side] >= other.wins[side] && self.wins[opponent] <= other.wins[opponent]
    }
}
