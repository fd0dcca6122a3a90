//! Names of values. Only integers and nimbers have short names.

use value_core::limits::TEXT_BYTES;
use value_core::{NumberUpStar, Player, Spelling, with_stack};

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

    /// The integer that `value` is, if it is an integer.
    pub fn as_integer(&self, value: Handle) -> Option<i64> {
        // In an integer only one player ever moves, and has only one move at a time.
        let mover =
            Player::BOTH.into_iter().find(|side| self.is_dead_end(value, side.opponent()))?;
        let mut rest = value;
        loop {
            match *self.options(rest, mover) {
                [] => return Some(mover.sign() * i64::from(self.birthday(value))),
                [option] => rest = option,
                _ => return None,
            }
        }
    }

    /// The size of the heap of Nim that `value` is, if it is a heap.
    pub fn as_nimber(&self, value: Handle) -> Option<u64> {
        if !self.is_in(value, Universe::Impartial) {
            return None;
        }
        // The last option of a heap is the heap before it, whose options are all the others.
        let mut options = self.options(value, Player::Left);
        while let Some((&last, others)) = options.split_last() {
            if self.options(last, Player::Left) != others {
                return None;
            }
            options = others;
        }
        Some(self.birthday(value).into())
    }

    /// Adds the name of `value` to `text`.
    fn write(&self, value: Handle, spelling: Spelling, text: &mut String) -> Result<()> {
        if let Some(integer) = self.as_integer(value) {
            if integer < 0 {
                text.push_str(spelling.minus());
            }
            text.push_str(&integer.abs().to_string());
        } else if let Some(heap) = self.as_nimber(value) {
            text.push_str(&spelling.compact(NumberUpStar::star(heap)));
        } else {
            let [open, bar, close] = spelling.braces();
            text.push_str(open);
            self.write_list(self.options(value, Player::Left), spelling, text)?;
            if self.universe() != Universe::Impartial {
                text.push_str(bar);
                self.write_list(self.options(value, Player::Right), spelling, text)?;
            }
            text.push_str(close);
        }
        if text.len() > TEXT_BYTES { Err(Error::NameTooLong) } else { Ok(()) }
    }

    fn write_list(&self, values: &[Handle], spelling: Spelling, text: &mut String) -> Result<()> {
        for (index, &value) in values.iter().enumerate() {
            if index > 0 {
                text.push(',');
            }
            with_stack(|| self.write(value, spelling, text))?;
        }
        Ok(())
    }
}
