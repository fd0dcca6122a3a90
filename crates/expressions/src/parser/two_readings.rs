//! One text, one reading.
//!
//! The signs `|`, `^`, `*` and `+-` have two meanings each. Where a text has two common readings, and the
//! answer would not show which was taken, the text is refused, and the error offers a way to write each.
//! A name that Daybook prints is never refused while it stands alone or in brackets.
//!
//! The base of an ordinal sum is a case too. It may have variables, so the evaluator checks it.

use std::ops::Range;

use value_core::{Dyadic, NumberUpStar};

use super::games::RunOfBars;
use super::{Parsed, Parser, Shape, WrittenName};
use crate::builtin::Builtin;
use crate::lexer::{Kind, Token};
use crate::lookalike::{Lookalike, split_after_number};
use crate::tree::{Node, Operator, Term};

/// The most bytes of a form that a message repeats.
const LONGEST_QUOTED_FORM: usize = 40;

/// What a term takes over from the terms that it does arithmetic on.
#[derive(Default)]
pub(super) struct Arithmetic {
    pub is_quantity: bool,
    pub lookalike: Option<Lookalike>,
}

impl Parser<'_, '_> {
    /// Refuses any `runs` of bars in the `side` of a comparison. In `1 < |2` or `G |= 0` the bar is
    /// likely meant as part of the sign, and in `0|1 < 2` it could bind more loosely than the sign.
    pub(super) fn refuse_bars_in_a_side(
        &self,
        runs: &[RunOfBars],
        side: &Range<usize>,
    ) -> Parsed<()> {
        let Some(run) = runs.first() else { return Ok(()) };
        let form = if side.len() <= LONGEST_QUOTED_FORM { &self.text[side.clone()] } else { "1|0" };
        let complaint = format!(
            "has two readings beside a comparison: write a form in braces, as in {{{form}}}, \
             or <| and |> for less or greater or confused"
        );
        Err(self.fault(&run.span, complaint))
    }

    /// Refuses `||` outside braces, unless a single bar among the `runs` shows that they make a form.
    pub(super) fn refuse_two_bars_alone(&self, runs: &[RunOfBars]) -> Parsed<()> {
        if self.open_braces > 0 || runs.iter().any(|run| run.length == 1) {
            return Ok(());
        }
        let Some(run) = runs.iter().find(|run| run.length == 2) else { return Ok(()) };
        let complaint = "has two readings outside braces: write G <> H for confused, or {G|H} for the form; \
            between two conditions it is written `or`";
        Err(self.fault(&run.span, complaint))
    }

    /// Refuses `G+-H`, where the `sign` stands between the sum so far and its next `term`.
    pub(super) fn refuse_plus_minus_between_variables(
        &self,
        so_far: &Term,
        sign: &Range<usize>,
        term: &Term,
    ) -> Parsed<()> {
        // The real sign ± has only one reading.
        if !matches!(&self.text[sign.clone()], "+-" | "+−") {
            return Ok(());
        }
        let word_before = self.text[..sign.start].trim_end().rsplit(ends_word).next();
        let word_after = self.text[sign.end..].trim_start().split(ends_word).next();
        if !self.is_named_game(so_far, word_before) || !self.is_named_game(term, word_after) {
            return Ok(());
        }
        let complaint = "has two readings between variables: \
            write G - H for the difference, or G + +-H for the switch";
        Err(self.fault(sign, complaint))
    }

    /// Whether `term` is a game that depends on a variable, or its `word` beside a sign has been defined.
    /// A number that depends on a variable does not count, so `mean+-temperature` is a switch.
    fn is_named_game(&self, term: &Term, word: Option<&str>) -> bool {
        let is_defined = word.is_some_and(|word| self.bindings.contains_key(word));
        !is_of_quantities(term) && (is_defined || term.variables() != 0)
    }

    /// Refuses `A iff B iff C`, which says that all three agree, or else that an odd number are true.
    pub(super) fn refuse_second_iff(&self) -> Parsed<()> {
        if self.next.kind != Kind::Iff {
            return Ok(());
        }
        let complaint =
            "has two readings after another: write (A iff B) and (B iff C), or (A iff B) iff C";
        Err(self.fault(&self.next.span, complaint))
    }

    /// Refuses `⧾2∗`, where nothing shows whether the star belongs to the subscript. The next token is
    /// the first after the `sign`.
    pub(super) fn refuse_tiny_of_several_parts(&self, sign: &Token) -> Parsed<()> {
        let Kind::Literal(literal) = self.next.kind else { return Ok(()) };
        if !literal.starts_with_number || literal.parts.is_number() {
            return Ok(());
        }
        let sign = self.text_of(sign);
        let token = self.text_of(&self.next);
        let (number, rest) = split_after_number(token);
        let complaint = format!(
            "has two readings after `{sign}`: write {sign}({token}), or {sign}{number} + {rest}"
        );
        Err(self.fault(&self.next.span, complaint))
    }

    /// Refuses a [`Lookalike`] among the `terms` of `operator` where it has two readings.
    pub(super) fn check_arithmetic(
        &self,
        operator: Operator,
        terms: &[Term],
    ) -> Parsed<Arithmetic> {
        let is_beside_sign = matches!(operator, Operator::Sum | Operator::Compare(_));
        let is_other_arithmetic = matches!(
            operator,
            Operator::Negative
                | Operator::Extreme(_)
                | Operator::Builtin(Builtin::Times | Builtin::Divide)
        );
        if !is_beside_sign && !is_other_arithmetic {
            return Ok(Arithmetic::default());
        }
        let is_quantity = terms.iter().any(|term| term.is_quantity)
            && terms.iter().all(|term| term.is_quantity || matches!(term.node, Node::Constant(_)));
        let mut lookalikes = terms.iter().filter_map(|term| term.lookalike);
        for lookalike in lookalikes.clone() {
            if is_quantity || is_beside_sign && lookalike.misleads_among_games() {
                return Err(self.fault(&lookalike.span(), lookalike.both_readings(self.text)));
            }
        }
        if matches!(operator, Operator::Compare(_)) {
            return Ok(Arithmetic::default());
        }
        Ok(Arithmetic { is_quantity, lookalike: lookalikes.next() })
    }

    /// In the textbooks the `6·` of `6·↑∗` takes the up alone, while here it would take the whole name.
    /// Refuses the multiple that has just been read, with this `count` and `sign`, if the two may differ.
    pub(super) fn check_multiple(&self, count: &Term, sign: &Token) -> Parsed<()> {
        let Some(WrittenName { span, shape }) = self.name_after(sign) else { return Ok(()) };
        let count = count
            .datum()
            .and_then(|datum| datum.number(self.scope.store))
            .and_then(Dyadic::to_integer);
        let name = &self.text[span.clone()];
        let (first, rest) = match *shape {
            Shape::WithTiny { second } if count != Some(1) => name.split_at(second - span.start),
            Shape::Literal(parts) if multiples_differ(count, parts) => {
                split_after_first_part(name, parts)
            }
            _ => return Ok(()),
        };
        let count = count.map_or("n".to_owned(), |count| count.to_string());
        let complaint = format!(
            "has two readings after `·`: write {count}·{first} + {rest}, as the textbooks mean it, \
             or {count}·({name})"
        );
        Err(self.fault(span, complaint))
    }

    /// The name that has just been read, if nothing but minus signs stands between `sign` and it.
    fn name_after(&self, sign: &Token) -> Option<&WrittenName> {
        let name = self.last_name.as_ref()?;
        let between = self.text.get(sign.span.end..name.span.start)?;
        let is_alone =
            name.span.end == self.end && between.trim().trim_matches(['-', '−']).is_empty();
        is_alone.then_some(name)
    }
}

fn ends_word(character: char) -> bool {
    !character.is_ascii_alphanumeric() && character != '_'
}

/// Whether `term` is a number by its fields, or a switch of such numbers.
fn is_of_quantities(term: &Term) -> bool {
    match &term.node {
        Node::Apply(Operator::Switch, options) => options.iter().all(|option| option.is_quantity),
        _ => term.is_quantity,
    }
}

/// A literal with these `parts`, cut after its number. If it has none, it is cut after its arrows.
fn split_after_first_part(token: &str, parts: NumberUpStar) -> (&str, &str) {
    if parts.number == Dyadic::ZERO {
        token.split_at(token.find(['*', '∗']).unwrap_or(token.len()))
    } else {
        split_after_number(token)
    }
}

/// Whether so many copies of a literal may differ from so many copies of its first part, plus the rest.
/// The `count` is `None` if it is not known yet.
fn multiples_differ(
    count: Option<i64>,
    NumberUpStar { number, ups, nimber }: NumberUpStar,
) -> bool {
    let has_number = number != Dyadic::ZERO;
    let ups_differ = has_number && ups != 0 && count != Some(1);
    // An odd number of copies of a nimber is that nimber.
    let nimbers_differ =
        (has_number || ups != 0) && nimber != 0 && count.is_none_or(|count| count % 2 == 0);
    ups_differ || nimbers_differ
}
