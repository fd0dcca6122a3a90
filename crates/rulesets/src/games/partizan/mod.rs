//! Games in which Left and Right have different moves.

pub(crate) mod amazons;
pub(crate) mod clobber;
pub(crate) mod colouring;
pub(crate) mod cutcake;
pub(crate) mod digraph_placement;
pub(crate) mod domineering;
pub(crate) mod golden_nugget;
pub(crate) mod hackenbush;
pub(crate) mod konane;
pub(crate) mod nogo;
pub(crate) mod push;
mod safe_moves;
pub(crate) mod ski_jumps;
pub(crate) mod subtraction;
pub(crate) mod toads_and_frogs;
pub(crate) mod toppling_dominoes;
