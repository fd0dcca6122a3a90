//! Names of values. Only integers and nimbers have short ones.

use value_core::limits::TEXT_BYTES;
use value_core::{Player, Spelling, with_stack};

use crate::error::{Error, Result};
use crate::store::{Handle, Store};
use crate::universe::Universe;

impl Store {
    /// The name of `value`: `-2`, `*3` or `{0,*|1}`. In the impartial universe the options are
    /// written once, with no bar: `{*2,*3}`.
    pub fn name(&self, value: Handle, spelling: Spelling) -> Result<String> {
        let mut name = String::new();
        self.write(value, spelling, &mut name)?;
        Ok(name)
    }

    /// The integer that `value` is, if it is one.
    pub fn as_integer(&self, value: Handle) -> Option<i64> {
        let side = Player::BOTH[usize::from(self.is_dead_end(value, Player::Left))];
        let mut chain =
            std::iter::successors(Some(value), |&x| self.options(x, side).first().copied());
        (self.is_dead_end(value, side.opponent()) && chain.all(|x| self.options(x, side).len() < 2))
            .then(|| side.sign() * i64::from(self.birthday(value)))
    }

    /// The heap of Nim that `value` is, if it is one.
    pub fn as_nimber(&self, value: Handle) -> Option<u64> {
        // Its last option is the heap before it, whose options are the others.
        let options = |x| self.options(x, Player::Left);
        let mut chain = std::iter::successors(Some(value), |&x| options(x).last().copied());
        let is_step = |x| options(x).split_last().is_none_or(|(&last, rest)| options(last) == rest);
        (self.is_in(value, Universe::Impartial) && chain.all(is_step))
            .then(|| self.birthday(value).into())
    }

    fn write(&self, value: Handle, spelling: Spelling, name: &mut String) -> Result<()> {
        let [open, bar, close] = spelling.braces();
        if let Some(integer) = self.as_integer(value) {
            name.extend([
                if integer < 0 { spelling.minus() } else { "" },
                &integer.abs().to_string(),
            ]);
        } else if let Some(heap) = self.as_nimber(value) {
            name.push_str(spelling.star());
            name.extend((heap > 1).then(|| heap.to_string()));
        } else {
            let sides = if self.universe() == Universe::Impartial { 1 } else { 2 };
            for (options, before) in self.both(value).into_iter().zip([open, bar]).take(sides) {
                name.push_str(before);
                for (place, &option) in options.iter().enumerate() {
                    name.extend((place > 0).then_some(','));
                    with_stack(|| self.write(option, spelling, name))?;
                }
            }
            name.push_str(close);
        }
        if name.len() > TEXT_BYTES { Err(Error::NameTooLong) } else { Ok(()) }
    }
}
