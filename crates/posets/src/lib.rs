//! Finite partial orders, with no games in them.
//!
//! An [`Order`] holds every comparison among some [`Id`]s, as two [`BitMatrix`]es.
//! Its [`Structure`] has the covers, ranks and width, its [`PairBounds`] the joins and meets, and
//! [`Antichains`] lists its antichains. Hot loops work on rows as raw [`bits`], with the widest
//! [`Instructions`] that the processor has.
//!
//! ```
//! use posets::{Antichains, Order, Structure};
//!
//! // The subsets of four things.
//! let order = Order::from_fn(16, |a, b| a.index() & !b.index() == 0);
//! assert_eq!(Structure::of(&order).widest_antichain().len(), 6);
//! assert_eq!(Antichains::list(&order, usize::MAX, 1000).map(|all| all.len()), Ok(168));
//! ```

mod antichains;
pub mod bits;
mod direction;
mod id;
mod instructions;
mod matrix;
mod order;
mod pairs;
mod slices;
mod structure;
mod width;

pub use crate::{
    antichains::{Antichain, Antichains, sort_key},
    direction::Direction,
    id::Id,
    instructions::{Instructions, Width},
    matrix::BitMatrix,
    order::Order,
    pairs::{IncomparablePair, PairBounds},
    structure::Structure,
    width::fewest_chains,
};
