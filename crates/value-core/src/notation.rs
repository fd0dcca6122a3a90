//! Names of values.

use std::fmt::Write;

use crate::error::{Error, Result};
use crate::form::Form;
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::store::{Store, Value};

/// The characters in which a value is written. ASCII and Unicode read back as the same value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Spelling {
    /// `{-1/2|v*}`.
    #[default]
    Ascii,
    /// `{−1/2|↓∗}`.
    Unicode,
    /// `\{-\frac{1}{2} \mid {\downarrow}{\ast}\}`, for math mode.
    Latex,
}

struct Symbols {
    /// Open, bar, close.
    braces: [&'static str; 3],
    /// Before, between, after.
    fraction: [&'static str; 3],
    minus: &'static str,
    plus_minus: &'static str,
    /// Single and double, up then down.
    arrows: [[&'static str; 2]; 2],
    star: &'static str,
}

impl Spelling {
    /// The opening brace, the bar and the closing brace.
    pub fn braces(self) -> [&'static str; 3] {
        self.symbols().braces
    }

    /// The minus sign.
    pub fn minus(self) -> &'static str {
        self.symbols().minus
    }

    /// The star.
    pub fn star(self) -> &'static str {
        self.symbols().star
    }

    /// The name of a number plus ups plus a nimber.
    pub(crate) fn compact(self, parts: NumberUpStar) -> String {
        let mut printer =
            Printer { symbols: self.symbols(), text: String::new(), most_bytes: usize::MAX };
        printer.compact(parts);
        printer.text
    }

    fn symbols(self) -> &'static Symbols {
        match self {
            Spelling::Ascii => &Symbols {
                braces: ["{", "|", "}"],
                fraction: ["", "/", ""],
                minus: "-",
                plus_minus: "+-",
                arrows: [["^", "^^"], ["v", "vv"]],
                star: "*",
            },
            Spelling::Unicode => &Symbols {
                braces: ["{", "|", "}"],
                fraction: ["", "/", ""],
                minus: "−",
                plus_minus: "±",
                arrows: [["↑", "⇑"], ["↓", "⇓"]],
                star: "∗",
            },
            Spelling::Latex => &Symbols {
                braces: [r"\{", r" \mid ", r"\}"],
                fraction: [r"\frac{", "}{", "}"],
                minus: "-",
                plus_minus: r"{\pm}",
                arrows: [[r"{\uparrow}", r"{\Uparrow}"], [r"{\downarrow}", r"{\Downarrow}"]],
                star: r"{\ast}",
            },
        }
    }
}

impl Store {
    /// The short name of `value`: `1/2`, `^*`, `+-1` or `{1|0}`.
    pub fn name(&self, value: Value, spelling: Spelling) -> Result<String> {
        Printer::print(self, spelling, |printer, operation| printer.value(operation, value))
    }

    /// The same, if it has at most `bytes`. That is told without writing a longer one out.
    pub fn name_within(&self, value: Value, spelling: Spelling, bytes: usize) -> Option<String> {
        let write = |printer: &mut Printer, operation: &mut Operation<'_>| {
            printer.most_bytes = bytes;
            printer.value(operation, value)
        };
        Printer::print(self, spelling, write).ok()
    }

    /// The canonical form of `value` with its outer braces: `{0|1}`, `{0,*|0}` or `{1|-1}`.
    pub fn braced_name(&self, value: Value, spelling: Spelling) -> Result<String> {
        Printer::print(self, spelling, |printer, operation| {
            let options = operation.options(value)?;
            printer.braces(operation, options)
        })
    }

    /// A form as it stands, with the short names of its options.
    pub fn form_name(&self, form: &Form, spelling: Spelling) -> Result<String> {
        Printer::print(self, spelling, |printer, operation| printer.braces(operation, form.both()))
    }
}

struct Printer {
    symbols: &'static Symbols,
    text: String,
    most_bytes: usize,
}

impl Printer {
    fn print(
        store: &Store,
        spelling: Spelling,
        write: impl FnOnce(&mut Printer, &mut Operation<'_>) -> Result<()>,
    ) -> Result<String> {
        let mut printer = Printer {
            symbols: spelling.symbols(),
            text: String::new(),
            most_bytes: limits::TEXT_BYTES,
        };
        write(&mut printer, &mut Operation::new(store))?;
        printer.check_length()?;
        Ok(printer.text)
    }

    /// A small store can hold a value whose name is exponentially long.
    fn check_length(&self) -> Result<()> {
        if self.text.len() > self.most_bytes { Err(Error::NameTooLong) } else { Ok(()) }
    }

    fn value(&mut self, operation: &mut Operation<'_>, value: Value) -> Result<()> {
        let store = operation.store;
        self.check_length()?;
        if let Some(parts) = store.as_number_up_star(value) {
            self.compact(parts);
            return Ok(());
        }
        let options = operation.options(value)?;
        let balanced = options[0].len() == options[1].len()
            && store.stop(value, Player::Left) == -store.stop(value, Player::Right);
        if !balanced || operation.negative(value)? != value {
            return self.braces(operation, options);
        }
        self.text.push_str(self.symbols.plus_minus);
        let bare = matches!(options[Player::Left], &[only]
            if store.as_number_up_star(only).is_none_or(NumberUpStar::is_number));
        self.text.push_str(if bare { "" } else { "(" });
        self.list(operation, options[Player::Left])?;
        self.text.push_str(if bare { "" } else { ")" });
        Ok(())
    }

    fn braces(&mut self, operation: &mut Operation<'_>, options: [&[Value]; 2]) -> Result<()> {
        let [open, bar, close] = self.symbols.braces;
        self.text.push_str(open);
        self.list(operation, options[Player::Left])?;
        self.text.push_str(bar);
        self.list(operation, options[Player::Right])?;
        self.text.push_str(close);
        Ok(())
    }

    fn list(&mut self, operation: &mut Operation<'_>, values: &[Value]) -> Result<()> {
        for (index, &value) in values.iter().enumerate() {
            self.text.push_str(if index == 0 { "" } else { "," });
            operation.descend(|operation| self.value(operation, value))?;
        }
        Ok(())
    }

    fn compact(&mut self, parts: NumberUpStar) {
        let (symbols, text) = (self.symbols, &mut self.text);
        let mut put = |before: &str, digits: Option<u128>| {
            text.push_str(before);
            if let Some(digits) = digits {
                write!(text, "{digits}").expect("a string accepts any text");
            }
        };
        let numerator = parts.number.numerator();
        if numerator != 0 || parts.is_number() {
            put(if numerator < 0 { symbols.minus } else { "" }, None);
            match parts.number.exponent() {
                0 => put("", Some(numerator.unsigned_abs())),
                exponent => {
                    put(symbols.fraction[0], Some(numerator.unsigned_abs()));
                    put(symbols.fraction[1], Some(1 << exponent));
                    put(symbols.fraction[2], None);
                }
            }
        }
        let arrows = symbols.arrows[usize::from(parts.ups < 0)];
        match parts.ups.unsigned_abs() {
            0 => {}
            2 => put(arrows[1], None),
            count => put(arrows[0], (count > 1).then_some(count.into())),
        }
        if parts.nimber > 0 {
            put(symbols.star, (parts.nimber > 1).then_some(parts.nimber.into()));
        }
    }
}
