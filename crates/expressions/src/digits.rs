//! Raised and lowered digits.

/// The ten digits in one position on the line.
#[derive(Clone, Copy)]
pub(crate) struct Script {
    digits: [char; 10],
}

pub(crate) const SUPERSCRIPT: Script =
    Script { digits: ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'] };
pub(crate) const SUBSCRIPT: Script =
    Script { digits: ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'] };

impl Script {
    /// Whether `character` is a digit of this script.
    pub fn has(self, character: char) -> bool {
        self.digits.contains(&character)
    }

    /// `text`, with plain digits for the digits of this script.
    pub fn flatten(self, text: &str) -> String {
        text.chars().map(|character| self.plain_digit(character).unwrap_or(character)).collect()
    }

    fn plain_digit(self, character: char) -> Option<char> {
        let value = self.digits.iter().position(|&digit| digit == character)?;
        char::from_digit(value as u32, 10)
    }
}
