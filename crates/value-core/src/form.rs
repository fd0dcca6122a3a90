//! Games as they are written, before they are simplified.

use crate::handle::Handle;
use crate::player::Player;
use crate::store::Store;

/// A game given by its options, which may be dominated or reversible.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Form {
    options: [Vec<Handle>; 2],
}

impl Form {
    /// The form `{left | right}`, with each option once and the simplest first.
    pub fn new(store: &Store, left: &[Handle], right: &[Handle]) -> Form {
        let mut options = [left.to_vec(), right.to_vec()];
        for list in &mut options {
            store.sort(list);
            list.dedup();
        }
        Form { options }
    }

    /// The options of `side`.
    pub fn options(&self, side: Player) -> &[Handle] {
        &self.options[side]
    }

    /// The number of options on both sides together.
    pub fn width(&self) -> usize {
        self.options[Player::Left].len() + self.options[Player::Right].len()
    }

    /// Left's options and Right's options.
    pub(crate) fn both(&self) -> [&[Handle]; 2] {
        Player::BOTH.map(|side| self.options(side))
    }

    /// Each option with its player, Left's first.
    pub(crate) fn moves(&self) -> impl Iterator<Item = (Player, Handle)> {
        let sides = Player::BOTH.into_iter();
        sides.flat_map(|side| self.options(side).iter().map(move |&option| (side, option)))
    }
}
