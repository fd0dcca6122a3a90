//! What the store holds for one value.

use std::hash::{Hash, Hasher};
use std::sync::OnceLock;
use std::sync::atomic::AtomicU32;

use smallvec::SmallVec;

use crate::dyadic::Dyadic;
use crate::handle::{Handle, Handles};
use crate::number_up_star::NumberUpStar;
use crate::sections::Sections;

/// One value. It is either *compact*, which is to say a [`NumberUpStar`], or a *tree*.
pub(crate) struct Node {
    pub(crate) sections: Sections,
    /// The parts of a compact value.
    pub(crate) compact: Option<Box<NumberUpStar>>,
    /// A tree has its options from the start. A compact value gets them when they are first needed.
    pub(crate) options: OnceLock<Options>,
    pub(crate) birthday: u64,
    /// The longest run of moves before a number is reached, saturating.
    pub(crate) height: u8,
    pub(crate) is_all_small: bool,
    /// The levels of braces in the value's name.
    pub(crate) nesting: u16,
    /// The index of the negative, or 0 while it is unknown. Only 0 itself has the negative 0.
    pub(crate) negative: AtomicU32,
    /// The number of its thermograph in the store, or 0 while that is unknown.
    pub(crate) thermograph: AtomicU32,
}

impl Node {
    /// The memory of a node and of its entry in a map, with the slack of both.
    pub(crate) const BYTES: usize = 2 * size_of::<Node>();

    /// The node of a compact value, whose parts must be in range.
    pub(crate) fn compact(parts: NumberUpStar) -> Node {
        let height = parts.height();
        Node {
            sections: parts.sections(),
            compact: Some(Box::new(parts)),
            options: OnceLock::new(),
            birthday: parts.number.birthday() + height,
            height: height.try_into().unwrap_or(u8::MAX),
            is_all_small: parts.number == Dyadic::ZERO,
            nesting: 0,
            negative: AtomicU32::new(0),
            thermograph: AtomicU32::new(0),
        }
    }
}

/// The options of a canonical form.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct Options {
    /// Left's options and then Right's, each simplest first.
    pub(crate) values: Handles,
    pub(crate) left_count: u32,
}

impl Options {
    pub(crate) fn new([left, right]: &[Handles; 2]) -> Options {
        let mut values = Handles::from_slice(left);
        values.extend_from_slice(right);
        Options { values, left_count: left.len() as u32 }
    }

    /// Left's options and Right's options.
    #[inline]
    pub(crate) fn both(&self) -> [&[Handle]; 2] {
        self.values.split_at(self.left_count as usize).into()
    }
}

impl Hash for Options {
    fn hash<H: Hasher>(&self, state: &mut H) {
        // The handles go in as one piece, which is quicker than one by one.
        let indices: SmallVec<[u32; 8]> = self.values.iter().map(|option| option.index).collect();
        state.write(bytemuck::cast_slice(&indices));
        state.write_u32(self.left_count);
    }
}
