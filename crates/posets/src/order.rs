//! A finite partial order as a bit matrix.

use crate::bits;
use crate::direction::Direction;
use crate::id::Id;
use crate::matrix::BitMatrix;

/// Every comparison among some elements, which are numbered from 0.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Order {
    len: usize,
    /// Row `x` of a direction's matrix holds `x` and the elements that lie that way from it.
    beyond: [BitMatrix; 2],
}

impl Order {
    /// The order on `len` ids that `leq` describes. `leq` must be a partial order.
    pub fn from_fn(len: usize, leq: impl Fn(Id, Id) -> bool) -> Order {
        let mut up = BitMatrix::new(len, len);
        let mut down = BitMatrix::new(len, len);
        for (a, b) in itertools::iproduct!(Id::range(len), Id::range(len)) {
            if leq(a, b) {
                up.set(a, b);
                down.set(b, a);
            }
        }
        Order { len, beyond: [up, down] }
    }

    /// The order on `len` ids whose up-sets and down-sets are the rows of these two matrices.
    pub fn from_matrices(len: usize, [up, down]: [BitMatrix; 2]) -> Order {
        Order { len, beyond: [up, down] }
    }

    /// The order of inclusion among distinct sets of bits.
    pub fn of_inclusion(sets: &[u128]) -> Order {
        let len = sets.len();
        let places = Id::range(u128::BITS as usize);
        let has = |id: Id, bit: Id| sets[id.index()] >> bit.index() & 1 == 1;

        // Row `bit` holds the sets that have this bit.
        let mut having = BitMatrix::new(places.len(), len);
        for id in Id::range(len) {
            for bit in places.clone().filter(|&bit| has(id, bit)) {
                having.set(bit, id);
            }
        }

        // A superset has every bit that the set has, and a subset has no bit that the set lacks.
        let all = bits::full(len);
        let mut up = BitMatrix::new(len, len);
        let mut down = BitMatrix::new(len, len);
        for id in Id::range(len) {
            let supersets = up.row_mut(id);
            let subsets = down.row_mut(id);
            supersets.copy_from_slice(&all);
            subsets.copy_from_slice(&all);
            for bit in places.clone() {
                if has(id, bit) {
                    bits::intersect(supersets, having.row(bit));
                } else {
                    bits::subtract(subsets, having.row(bit));
                }
            }
        }
        Order { len, beyond: [up, down] }
    }

    /// The order among `members`. The new id of an element is its place in `members`.
    #[must_use]
    pub fn restricted(&self, members: &[Id]) -> Order {
        Order::from_fn(members.len(), |a, b| self.leq(members[a.index()], members[b.index()]))
    }

    /// Every id, in increasing order.
    pub fn ids(&self) -> impl ExactSizeIterator<Item = Id> + DoubleEndedIterator + Clone + use<> {
        Id::range(self.len)
    }

    /// Whether `a ≤ b`.
    #[inline]
    pub fn leq(&self, a: Id, b: Id) -> bool {
        self.beyond[Direction::Up].get(a, b)
    }

    /// The comparisons among `ids`, packed like the pixels of an image with two bits to a pixel.
    ///
    /// Each `a` of `ids` has a row of whole bytes, which are filled from their highest bit. The row
    /// has two bits for each `b`: whether `a ≤ b`, and whether `b ≤ a`.
    pub fn packed_relations(&self, ids: &[Id]) -> Vec<u8> {
        let width = ids.len().div_ceil(4);
        let mut rows = vec![0; width * ids.len()];
        for (row, &a) in ids.iter().enumerate() {
            for (column, &b) in ids.iter().enumerate() {
                let pair = u8::from(self.leq(a, b)) << 1 | u8::from(self.leq(b, a));
                rows[row * width + column / 4] |= pair << (6 - 2 * (column % 4));
            }
        }
        rows
    }

    /// Whether `a ≤ b` or `b ≤ a`.
    #[inline]
    pub fn comparable(&self, a: Id, b: Id) -> bool {
        self.leq(a, b) || self.leq(b, a)
    }

    /// The least element that is at least `a` and `b`, if there is one.
    pub fn join(&self, a: Id, b: Id) -> Option<Id> {
        self.bound(Direction::Up, a, b)
    }

    /// The greatest element that is at most `a` and `b`, if there is one.
    pub fn meet(&self, a: Id, b: Id) -> Option<Id> {
        self.bound(Direction::Down, a, b)
    }

    /// The join upwards and the meet downwards, straight from the definition.
    pub fn bound(&self, direction: Direction, a: Id, b: Id) -> Option<Id> {
        let mut bounds = self.beyond(direction, a).to_vec();
        bits::intersect(&mut bounds, self.beyond(direction, b));
        // The nearest bound is the one that has all the bounds beyond it.
        bits::members(&bounds).find(|&candidate| self.beyond(direction, candidate) == bounds)
    }

    /// The number of elements.
    #[allow(clippy::len_without_is_empty, reason = "no question here is about the empty order")]
    pub fn len(&self) -> usize {
        self.len
    }

    /// `id` and the elements that lie in `direction` from it, as a set of [`bits`].
    #[inline]
    pub fn beyond(&self, direction: Direction, id: Id) -> &[u64] {
        self.beyond[direction].row(id)
    }

    /// The elements `≥ id`.
    #[inline]
    pub fn up_set(&self, id: Id) -> &[u64] {
        self.beyond(Direction::Up, id)
    }

    /// The elements `≤ id`.
    #[inline]
    pub fn down_set(&self, id: Id) -> &[u64] {
        self.beyond(Direction::Down, id)
    }

    /// Row `x` holds the later ids that are confused with `x`.
    pub(crate) fn later_confused(&self) -> BitMatrix {
        let mut later = bits::full(self.len);
        let mut matrix = BitMatrix::new(self.len, self.len);
        for id in self.ids() {
            bits::remove(&mut later, id);
            let row = matrix.row_mut(id);
            row.copy_from_slice(&later);
            bits::subtract(row, self.up_set(id));
            bits::subtract(row, self.down_set(id));
        }
        matrix
    }
}
