//! From what people paste out of papers, wikis and other programs to the notation that is read.
//!
//! LaTeX's commands and Unicode's look-alikes become their plain symbols. Anything else stays, for the
//! lexer to refuse. Each byte of the result knows where it came from, so errors point at what was typed.

use std::ops::Range;

use unicode_normalization::char::decompose_compatible;

use value_core::RAISED;

const LOWERED: [char; 10] = ['₀', '₁', '₂', '₃', '₄', '₅', '₆', '₇', '₈', '₉'];

/// LaTeX's commands, by what they stand for. Those that only set the type stand for nothing.
const COMMANDS: [(&str, &str); 20] = [
    ("{", "{ lbrace"),
    ("}", "} rbrace"),
    ("|", "mid vert"),
    ("‖", "| Vert parallel"),
    ("∗", "ast star"),
    ("↑", "uparrow"),
    ("↓", "downarrow"),
    ("⇑", "Uparrow"),
    ("⇓", "Downarrow"),
    ("±", "pm"),
    ("·", "cdot times"),
    ("∅", "emptyset varnothing"),
    ("≤", "le leq"),
    ("≥", "ge geq"),
    ("≠", "ne neq"),
    ("inf", "infty"),
    ("_", "_"),
    ("#", "#"),
    ("", "( ) [ ] , ; : ! quad qquad left right middle big Big bigl bigr Bigl Bigr displaystyle"),
    ("", "mathord mathbin mathrel mathrm mathbf mathit boldsymbol operatorname text"),
];

/// A text in the plain notation.
pub(crate) struct Plain {
    pub text: String,
    /// For each of its bytes, the symbol of the typed text that it came from.
    origins: Vec<Range<usize>>,
}

impl Plain {
    /// `None` if `typed` is plain already.
    pub fn of(typed: &str) -> Option<Plain> {
        let is_latex = typed.contains('\\') || typed.matches('$').nth(1).is_some();
        (is_latex || !typed.is_ascii() || typed.contains('_')).then(|| {
            let plain = Plain { text: String::new(), origins: Vec::new() };
            let (groups, bars) = (Vec::new(), Vec::new());
            let mut reader = Reader { typed, is_latex, start: 0, at: 0, plain, groups, bars };
            while reader.at < typed.len() {
                reader.symbol();
            }
            reader.finish()
        })
    }

    /// The part of `typed` that `span` came from.
    pub fn origin(&self, typed: &str, span: &Range<usize>) -> Range<usize> {
        let start = self.origins.get(span.start).map_or(typed.len(), |origin| origin.start);
        let end = self.origins[span.clone()].iter().map(|origin| origin.end).max();
        start..end.unwrap_or(start)
    }
}

/// Stands in the text for a brace or a `‖` until the rest shows what it is.
const UNDECIDED: char = '\0';

/// Braces that are open.
struct Group {
    /// Where the opening one is in the plain text.
    at: usize,
    kind: GroupKind,
}

#[derive(PartialEq)]
enum GroupKind {
    Game,
    /// LaTeX's own, which show nothing. People also type them for a game's, and a bar tells.
    Unseen,
    Subscript,
}

struct Reader<'t> {
    typed: &'t str,
    is_latex: bool,
    /// Where the present symbol starts, and where the unread text does.
    start: usize,
    at: usize,
    plain: Plain,
    groups: Vec<Group>,
    /// The places of the `‖` outside all braces.
    bars: Vec<usize>,
}

impl<'t> Reader<'t> {
    fn rest(&self) -> &'t str {
        &self.typed[self.at..]
    }

    fn take_while(&mut self, wanted: impl Fn(char) -> bool) -> &'t str {
        let rest = self.rest();
        let taken = &rest[..rest.find(|c| !wanted(c)).unwrap_or(rest.len())];
        self.at += taken.len();
        taken
    }

    fn eat(&mut self, prefix: &str) -> bool {
        let is_next = self.rest().starts_with(prefix);
        self.at += if is_next { prefix.len() } else { 0 };
        is_next
    }

    fn put(&mut self, text: &str) {
        self.plain.text.push_str(text);
        self.plain.origins.resize(self.plain.text.len(), self.start..self.at);
    }

    fn keep(&mut self) {
        self.put(&self.typed[self.start..self.at]);
    }

    fn take_back(&mut self, bytes: usize) {
        let length = self.plain.text.len() - bytes;
        self.start = self.plain.origins.get(length).map_or(self.start, |origin| origin.start);
        self.plain.text.truncate(length);
        self.plain.origins.truncate(length);
    }

    fn written(&self) -> &str {
        self.plain.text.trim_end_matches(UNDECIDED)
    }

    fn symbol(&mut self) {
        let symbol = self.rest().chars().next().expect("some text is left");
        (self.start, self.at) = (self.at, self.at + symbol.len_utf8());
        match symbol {
            '"' | '\'' => {
                self.take_while(|c| c != symbol);
                self.eat(&symbol.to_string());
                self.keep();
            }
            '\\' => self.command(),
            '$' | '~' if self.is_latex => self.space(),
            _ if self.is_latex && symbol.is_whitespace() => self.space(),
            '^' if self.is_latex => self.superscript(),
            '{' if self.is_latex => self.open(GroupKind::Unseen),
            '_' => self.underscore(),
            UNDECIDED => self.put("\u{fffd}"),
            _ if RAISED.contains(&symbol) => self.raised(),
            _ if LOWERED.contains(&symbol)
                && self.written().ends_with(['⧾', '⧿', '*', '∗', '⁄']) =>
            {
                self.at = self.start;
                let digits = digits_of(self.take_while(|c| LOWERED.contains(&c)), LOWERED);
                self.put(&digits);
            }
            _ => self.character(symbol),
        }
    }

    fn character(&mut self, symbol: char) {
        let mut parts = String::new();
        decompose_compatible(symbol, |part| parts.push(part));
        if let Some((numerator, denominator)) = parts.split_once('⁄').filter(|_| symbol != '⁄')
        {
            return self.fraction(numerator, denominator);
        }
        // The library flattens what is raised or lowered, and that would change a number.
        let is_script = ('⁰'..='ₜ').contains(&symbol);
        if is_script || parts.chars().count() > 1 {
            parts = symbol.into();
        }
        match parts.as_str() {
            "∣" => self.punctuation("|"),
            "∥" => self.punctuation("‖"),
            "⫴" | "⦀" => self.punctuation("|||"),
            "⋆" | "★" | "✱" => self.put("∗"),
            "∞" => self.put("inf"),
            "\u{200b}" | "\u{2060}" => {}
            other => self.punctuation(other),
        }
    }

    fn punctuation(&mut self, mark: &str) {
        if let ("|" | "|||" | "‖" | ",", Some(group)) = (mark, self.groups.last_mut())
            && group.kind == GroupKind::Unseen
        {
            group.kind = GroupKind::Game;
            self.plain.text.replace_range(group.at..=group.at, "{");
        }
        match mark {
            "{" => self.open(GroupKind::Game),
            "}" => match self.groups.pop().map(|group| group.kind) {
                Some(GroupKind::Unseen) => {}
                Some(GroupKind::Subscript) => self.put(")"),
                _ => self.put("}"),
            },
            "‖" if self.groups.is_empty() => {
                self.bars.push(self.plain.text.len());
                self.put("<>");
            }
            "‖" => self.put("||"),
            _ => self.put(mark),
        }
    }

    fn open(&mut self, kind: GroupKind) {
        let at = self.plain.text.len();
        self.put(match kind {
            GroupKind::Game => "{",
            GroupKind::Unseen => "\0",
            GroupKind::Subscript => "(",
        });
        self.groups.push(Group { at, kind });
    }

    /// LaTeX ignores spaces, so `1 \ast` is one token. Words stay apart, and so do the signs of `1 + -1`.
    fn space(&mut self) {
        self.take_while(char::is_whitespace);
        let follows = |wanted: fn(char) -> bool| self.written().ends_with(wanted);
        let is_word = follows(|c| c.is_ascii_alphabetic());
        let joins = follows(|c| c.is_ascii_digit())
            && self.rest().starts_with(|c: char| c.is_ascii_alphanumeric());
        if is_word || joins || follows(|c| "+<>".contains(c)) {
            self.put(" ");
        }
    }

    fn command(&mut self) {
        let mut name = self.take_while(|c| c.is_ascii_alphabetic());
        if name.is_empty() {
            name = &self.rest()[..self.rest().chars().next().map_or(0, char::len_utf8)];
            self.at += name.len();
        }
        let is_named = |names: &str| names.split(' ').any(|known| known == name);
        if is_named("frac tfrac dfrac")
            && let Some((numerator, denominator)) = self.argument().zip(self.argument())
        {
            return self.fraction(numerator, denominator);
        }
        match COMMANDS.iter().find(|(_, names)| is_named(names)) {
            Some((symbol, _)) => self.punctuation(symbol),
            None if name == " " => self.space(),
            None => self.keep(),
        }
    }

    /// One digit, or what is in braces if it has none of its own.
    fn argument(&mut self) -> Option<&'t str> {
        self.take_while(char::is_whitespace);
        if self.eat("{") {
            let inside = self.take_while(|c| !"{}\\".contains(c));
            return self.eat("}").then_some(inside.trim());
        }
        let digit = self.rest().get(..1).filter(|digit| digit.as_bytes()[0].is_ascii_digit())?;
        self.at += 1;
        Some(digit)
    }

    /// Digits just before a fraction make a mixed number with it.
    fn fraction(&mut self, numerator: &str, denominator: &str) {
        let written = self.written();
        let before = written.trim_end_matches(|c: char| c.is_ascii_digit());
        let whole = written[before.len()..].to_owned();
        let is_number = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
        if !is_number(numerator.trim_start_matches('-')) || !is_number(denominator) {
            return self.keep();
        }
        if whole.is_empty() {
            return self.put(&format!("{numerator}/{denominator}"));
        }
        let [whole_part, part, below] =
            [&whole, numerator, denominator].map(|text| text.parse::<u128>().ok());
        let above = || whole_part?.checked_mul(below?)?.checked_add(part?);
        match above().filter(|_| !before.ends_with(['/', '.', '*', '∗', '^', '↑', 'v', '↓']))
        {
            Some(above) if self.written().len() == self.plain.text.len() => {
                self.take_back(whole.len());
                self.put(&format!("{above}/{denominator}"));
            }
            _ => self.keep(),
        }
    }

    /// The numerator of `⁵⁄₂`, or else a power.
    fn raised(&mut self) {
        self.at = self.start;
        let numerator = digits_of(self.take_while(|c| RAISED.contains(&c)), RAISED);
        if !(self.eat("⁄") || self.eat("/")) {
            return self.keep();
        }
        let denominator = self.take_while(|c| LOWERED.contains(&c) || c.is_ascii_digit());
        self.fraction(&numerator, &digits_of(denominator, LOWERED));
    }

    /// In LaTeX a caret before a digit or a brace raises it, and only an arrow has powers.
    fn superscript(&mut self) {
        let is_of_arrow = self.written().ends_with(['↑', '↓']);
        if !self.rest().starts_with(|c: char| c == '{' || c.is_ascii_digit()) {
            return self.keep();
        }
        match self.argument().filter(|_| is_of_arrow) {
            Some(power) if power.starts_with('[') => self.put(power),
            Some(power) => self.put(&format!("<{power}>")),
            None => self.put("\\"),
        }
    }

    /// It marks the subscript of a tiny, and divides a long count into threes.
    fn underscore(&mut self) {
        let is_three = self.rest().bytes().take(4).take_while(u8::is_ascii_digit).count() == 3;
        match self.plain.text.chars().next_back() {
            Some('0'..='9') if is_three => {}
            Some(sign @ ('+' | '⧾' | '-' | '−' | '⧿')) => {
                self.take_back(sign.len_utf8());
                self.put(if "+⧾".contains(sign) { "⧾" } else { "⧿" });
                if self.eat("{") {
                    self.open(GroupKind::Subscript);
                }
            }
            _ => self.keep(),
        }
    }

    /// Outside braces `‖` compares, unless a single bar shows that the text is a form.
    fn finish(self) -> Plain {
        let Plain { mut text, origins } = self.plain;
        let mut depth = 0_i64;
        let is_outer_bar = |c: char| {
            depth += i64::from("{(".contains(c)) - i64::from("})".contains(c));
            c == '|' && depth == 0
        };
        if text.contains(is_outer_bar) {
            self.bars.iter().for_each(|&at| text.replace_range(at..at + 2, "||"));
        }
        // A brace that is never closed shows, and so is refused.
        self.groups.iter().for_each(|group| text.replace_range(group.at..=group.at, "{"));
        let shown = text.bytes().zip(origins).filter(|&(byte, _)| char::from(byte) != UNDECIDED);
        Plain {
            origins: shown.map(|(_, origin)| origin).collect(),
            text: text.replace(UNDECIDED, ""),
        }
    }
}

/// `text`, with plain digits for those of `script`.
fn digits_of(text: &str, script: [char; 10]) -> String {
    let plain = |c| ('0'..='9').zip(script).find(|pair| pair.1 == c).map_or(c, |pair| pair.0);
    text.chars().map(plain).collect()
}
