//! Antichains that are too many to list: counted, bounded and drawn.
//!
//! Antichains correspond to down-sets, and a [`Region`](region::Region), a convex part of a
//! distributive lattice, may have 10^20 of them. A [`DownSetCounter`] counts them, and a
//! [`Derivation`] counts those of many regions on many threads. A [`Bounder`] bounds their number, a
//! [`Route`] estimates it, and the [`chain`] draws them. For an order that is no region there are a
//! [`CubeCounter`], [`bound_antichains`] and a [`Descent`].
//!
//! ```
//! use down_sets::{DownSetCounter, region::Region};
//!
//! // The subsets of four things.
//! let cube = Region::new((0..16).collect());
//! assert_eq!(DownSetCounter::default().count_region(&cube)?, 168);
//! # Ok::<(), down_sets::Error>(())
//! ```

mod advance;
mod bounds;
pub mod chain;
mod cube;
mod derivation;
mod descent;
mod error;
mod harris;
mod layered;
mod nested;
mod partition;
mod plain;
mod plane;
mod prefetch;
pub mod region;
mod route;
mod walk;

pub use crate::{
    advance::Advance,
    bounds::Bounds,
    cube::{CubeCounter, CubeRecounter},
    derivation::{Atlas, Derivation, Wanted},
    descent::Descent,
    error::Error,
    harris::Bounder,
    layered::{
        Counts, DownSetCounter, Layering, LayeringCost, Measure, PRIME, Planner, array_bytes,
    },
    nested::{Span, count_nested, draw_from_each},
    partition::bound_antichains,
    plain::count_antichains_plainly,
    plane::count_antichains_of_plane,
    route::Route,
    walk::{Pin, Walk},
};
