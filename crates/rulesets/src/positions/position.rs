//! What every kind of position can do.

use std::fmt::Display;
use std::hash::Hash;

use super::diagram::Diagram;
use crate::error::Result;

/// Receives positions one at a time. An error stops the listing, so a list may be of any length.
pub type Visit<'a, P> = &'a mut dyn FnMut(P) -> Result<()>;

/// Positions, made as they are asked for.
pub type Listing<'a, P> = Box<dyn Iterator<Item = P> + 'a>;

/// A position of a game. It must print as it can be typed.
pub trait Position: Clone + Eq + Hash + Display + Send + Sync + 'static {
    /// A picture for a terminal, without a final newline.
    fn draw(&self) -> String {
        self.to_string()
    }

    /// A picture for a page.
    fn diagram(&self) -> Diagram {
        Diagram::Text(self.draw())
    }

    /// The numbers of a position that is a list of numbers.
    fn heaps(&self) -> &[u64] {
        &[]
    }

    /// The memory held beyond the position's own fields. It counts towards the
    /// [`limits`](crate::limits).
    fn spilled_bytes(&self) -> usize {
        0
    }

    /// Whether a player can really move here. The search of misère play adds a state that follows the
    /// end of the game, and a move to that state is never listed.
    #[doc(hidden)]
    fn is_real(&self) -> bool {
        true
    }
}
