//! The characters of a name.

use std::fmt::Write;

use crate::dyadic::Dyadic;
use crate::number_up_star::NumberUpStar;

/// The superscript digits.
pub const RAISED: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

/// The characters in which a value is written. Each spelling reads back as the same value.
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

pub(crate) struct Symbols {
    /// Open, bar, close.
    braces: [&'static str; 3],
    /// Before, between, after.
    fraction: [&'static str; 3],
    minus: &'static str,
    pub plus_minus: &'static str,
    /// Single and double, up then down.
    arrows: [[&'static str; 2]; 2],
    star: &'static str,
    /// What stands before the number of a tiny, and of a miny.
    pub tinies: [&'static str; 2],
    /// What closes that number.
    pub after_tiny: &'static str,
    /// Between a count and what it copies.
    pub times: &'static str,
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

    /// The name of a number.
    pub fn number(self, number: Dyadic) -> String {
        self.compact(number.into())
    }

    /// The exponent of a power of up.
    pub(crate) fn exponent(self, power: u64) -> String {
        let raised = |digit: u8| RAISED[usize::from(digit - b'0')];
        match self {
            _ if power == 1 => String::new(),
            Spelling::Ascii => format!("<{power}>"),
            Spelling::Unicode => power.to_string().bytes().map(raised).collect(),
            Spelling::Latex => format!("^{{{power}}}"),
        }
    }

    /// The star.
    pub fn star(self) -> &'static str {
        self.symbols().star
    }

    /// The name of a number plus ups plus a nimber.
    pub fn compact(self, parts: NumberUpStar) -> String {
        let mut text = String::new();
        self.write(parts, &mut text);
        text
    }

    /// Adds the name of a number plus ups plus a nimber to `text`.
    pub(crate) fn write(self, parts: NumberUpStar, text: &mut String) {
        let symbols = self.symbols();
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

    pub(crate) fn symbols(self) -> &'static Symbols {
        match self {
            Spelling::Ascii => &Symbols {
                braces: ["{", "|", "}"],
                fraction: ["", "/", ""],
                minus: "-",
                plus_minus: "+-",
                arrows: [["^", "^^"], ["v", "vv"]],
                star: "*",
                tinies: ["tiny(", "miny("],
                after_tiny: ")",
                times: "·",
            },
            Spelling::Unicode => &Symbols {
                braces: ["{", "|", "}"],
                fraction: ["", "/", ""],
                minus: "−",
                plus_minus: "±",
                arrows: [["↑", "⇑"], ["↓", "⇓"]],
                star: "∗",
                tinies: ["⧾", "⧿"],
                after_tiny: "",
                times: "·",
            },
            Spelling::Latex => &Symbols {
                braces: [r"\{", r" \mid ", r"\}"],
                fraction: [r"\frac{", "}{", "}"],
                minus: "-",
                plus_minus: r"{\pm}",
                arrows: [[r"{\uparrow}", r"{\Uparrow}"], [r"{\downarrow}", r"{\Downarrow}"]],
                star: r"{\ast}",
                tinies: [r"{\mathbf+}_{", r"{\mathbf-}_{"],
                after_tiny: "}",
                times: r" \cdot ",
            },
        }
    }
}
