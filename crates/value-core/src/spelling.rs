//! The characters of a name.

use crate::dyadic::Dyadic;
use crate::number_up_star::NumberUpStar;

const SUPERSCRIPTS: [char; 10] = ['⁰', '¹', '²', '³', '⁴', '⁵', '⁶', '⁷', '⁸', '⁹'];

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

/// The signs of one spelling.
pub(crate) struct Symbols {
    open_brace: &'static str,
    bar: &'static str,
    close_brace: &'static str,
    before_numerator: &'static str,
    before_denominator: &'static str,
    after_denominator: &'static str,
    minus: &'static str,
    pub plus_minus: &'static str,
    up: Arrow,
    down: Arrow,
    star: &'static str,
    /// What stands before the number of Left's tiny, and before the number of Right's miny.
    pub tinies: [&'static str; 2],
    /// What stands after the number of a tiny or a miny.
    pub after_tiny: &'static str,
    /// What stands between a count and the value that it copies.
    pub times: &'static str,
}

struct Arrow {
    single: &'static str,
    double: &'static str,
}

const ASCII: Symbols = Symbols {
    open_brace: "{",
    bar: "|",
    close_brace: "}",
    before_numerator: "",
    before_denominator: "/",
    after_denominator: "",
    minus: "-",
    plus_minus: "+-",
    up: Arrow { single: "^", double: "^^" },
    down: Arrow { single: "v", double: "vv" },
    star: "*",
    tinies: ["tiny(", "miny("],
    after_tiny: ")",
    times: "·",
};

const UNICODE: Symbols = Symbols {
    minus: "−",
    plus_minus: "±",
    up: Arrow { single: "↑", double: "⇑" },
    down: Arrow { single: "↓", double: "⇓" },
    star: "∗",
    tinies: ["⧾", "⧿"],
    after_tiny: "",
    ..ASCII
};

const LATEX: Symbols = Symbols {
    open_brace: r"\{",
    bar: r" \mid ",
    close_brace: r"\}",
    before_numerator: r"\frac{",
    before_denominator: "}{",
    after_denominator: "}",
    minus: "-",
    plus_minus: r"{\pm}",
    up: Arrow { single: r"{\uparrow}", double: r"{\Uparrow}" },
    down: Arrow { single: r"{\downarrow}", double: r"{\Downarrow}" },
    star: r"{\ast}",
    tinies: [r"{\mathbf+}_{", r"{\mathbf-}_{"],
    after_tiny: "}",
    times: r" \cdot ",
};

impl Spelling {
    /// The opening brace, the bar and the closing brace.
    pub fn braces(self) -> [&'static str; 3] {
        let symbols = self.symbols();
        [symbols.open_brace, symbols.bar, symbols.close_brace]
    }

    /// The minus sign.
    pub fn minus(self) -> &'static str {
        self.symbols().minus
    }

    /// The star.
    pub fn star(self) -> &'static str {
        self.symbols().star
    }

    /// The name of a number.
    pub fn number(self, number: Dyadic) -> String {
        self.compact(number.into())
    }

    /// The name of a number plus ups plus a nimber.
    pub fn compact(self, parts: NumberUpStar) -> String {
        let mut text = String::new();
        self.write(parts, &mut text);
        text
    }

    /// The exponent of a power of up. The exponent 1 is not written.
    pub(crate) fn exponent(self, exponent: u64) -> String {
        if exponent == 1 {
            return String::new();
        }
        match self {
            Spelling::Ascii => format!("<{exponent}>"),
            Spelling::Latex => format!("^{{{exponent}}}"),
            Spelling::Unicode => {
                let digits = exponent.to_string();
                digits.bytes().map(|digit| SUPERSCRIPTS[usize::from(digit - b'0')]).collect()
            }
        }
    }

    /// Adds to `sum` the `sign`, 1 or −1, of its next term. A first term has no plus and no spaces.
    pub(crate) fn write_sign(self, sign: i64, sum: &mut String) {
        let symbol = if sign < 0 { self.minus() } else { "+" };
        if !sum.is_empty() {
            sum.extend([" ", symbol, " "]);
        } else if sign < 0 {
            sum.push_str(symbol);
        }
    }

    /// Adds the name of a number plus ups plus a nimber to `text`.
    pub(crate) fn write(self, parts: NumberUpStar, text: &mut String) {
        let symbols = self.symbols();
        if parts.number != Dyadic::ZERO || parts.is_number() {
            self.write_number(parts.number, text);
        }
        let arrow = if parts.ups < 0 { &symbols.down } else { &symbols.up };
        match parts.ups.unsigned_abs() {
            0 => {}
            1 => text.push_str(arrow.single),
            2 => text.push_str(arrow.double),
            count => {
                text.push_str(arrow.single);
                write_digits(count, text);
            }
        }
        if parts.nimber > 0 {
            text.push_str(symbols.star);
        }
        if parts.nimber > 1 {
            write_digits(parts.nimber, text);
        }
    }

    fn write_number(self, number: Dyadic, text: &mut String) {
        let symbols = self.symbols();
        if number < Dyadic::ZERO {
            text.push_str(symbols.minus);
        }
        let numerator = number.numerator().unsigned_abs();
        if number.exponent() == 0 {
            write_digits(numerator, text);
        } else {
            text.push_str(symbols.before_numerator);
            write_digits(numerator, text);
            text.push_str(symbols.before_denominator);
            write_digits(1_u64 << number.exponent(), text);
            text.push_str(symbols.after_denominator);
        }
    }

    pub(crate) fn symbols(self) -> &'static Symbols {
        match self {
            Spelling::Ascii => &ASCII,
            Spelling::Unicode => &UNICODE,
            Spelling::Latex => &LATEX,
        }
    }
}

fn write_digits(number: impl itoa::Integer, text: &mut String) {
    text.push_str(itoa::Buffer::new().format(number));
}
