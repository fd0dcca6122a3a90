//! Names that an expression gives: by a definition, or to the members of a list.

use smallvec::smallvec;
use value_core::FieldType;

use super::{Bracket, Parsed, Parser};
use crate::lexer::{Kind, Token};
use crate::tree::{Node, Operator, PLACES, Quantifier, Term};
use crate::unknown::OF_NORMAL_PLAY;

/// The most quantifiers within each other.
const MOST_QUANTIFIERS: usize = 8;
/// What a copy of one term costs, so that definitions cannot double a tree without end.
const STEPS_OF_A_COPY: usize = 256;

const QUANTIFIER_USAGE: &str =
    "takes a name, a list and a condition, as in all(X in left_options(G), X < G)";

/// A name that has been given a meaning for a part of the text.
struct Binding<'t> {
    name: &'t str,
    /// What the name means outside that part.
    outer_meaning: Option<Term>,
}

impl<'t> Parser<'_, 't> {
    /// All that stands within `bracket`: any definitions, and what they serve.
    pub(super) fn block(&mut self, bracket: Bracket<'_>) -> Parsed<Term> {
        let mut definitions = Vec::new();
        while self.next_is_definition() {
            definitions.push(self.definition()?);
        }
        let term = self.equivalence(bracket)?;
        while let Some(definition) = definitions.pop() {
            self.unbind(definition);
        }
        Ok(term)
    }

    fn next_is_definition(&self) -> bool {
        self.next.kind == Kind::Word
            && self.text[self.next.span.end..].trim_start().starts_with(":=")
    }

    /// Reads `name := meaning;`, and binds the name.
    fn definition(&mut self) -> Parsed<Binding<'t>> {
        let token = self.advance()?;
        let sign = self.advance()?;
        let name = self.new_name(&token)?;
        let bracket = Bracket { opening: &sign, closing: Kind::Semicolon };
        self.being_defined.push(name);
        let mut meaning = self.for_value(|parser| parser.equivalence(bracket))?;
        self.being_defined.pop();
        meaning.stand_alone();
        // A name stands for a value, as a variable does, and not for the form that was typed.
        meaning.typed_form = None;
        self.close(bracket)?;
        Ok(self.bind(name, meaning))
    }

    fn bind(&mut self, name: &'t str, meaning: Term) -> Binding<'t> {
        Binding { name, outer_meaning: self.bindings.insert(name, meaning) }
    }

    fn unbind(&mut self, Binding { name, outer_meaning }: Binding<'t>) {
        match outer_meaning {
            Some(meaning) => self.bindings.insert(name, meaning),
            None => self.bindings.remove(name),
        };
    }

    /// The word `token`, if the expression may give it a meaning.
    fn new_name(&self, token: &Token) -> Parsed<&'t str> {
        let word = self.text_of(token);
        // Bare fields are fields of the first variable, so that variable cannot be hidden.
        let is_first_variable = self.scope.variables.first() == Some(&word);
        // No function or constant ends in a digit, so the many labels of a long name need no search.
        let is_numbered = word.ends_with(|last: char| last.is_ascii_digit());
        if is_first_variable || !is_numbered && self.scope.vocabulary.has(word) {
            return Err(self.fault(&token.span, "has a meaning already: choose another name"));
        }
        Ok(word)
    }

    /// What the word `token` has been bound to, if anything.
    pub(super) fn bound(&mut self, token: &Token) -> Parsed<Option<Term>> {
        let Some(mut term) = self.bindings.get(self.text_of(token)).cloned() else {
            return Ok(None);
        };
        if matches!(term.node, Node::Apply(..)) {
            let steps = STEPS_OF_A_COPY * term.parts().len();
            self.compute(&token.span, |operation| operation.step(steps))?;
        } else {
            term.span = token.span.clone();
        }
        Ok(Some(term))
    }

    /// The rest of `all(X in list, condition)`, after its first `word`.
    pub(super) fn quantified(&mut self, word: &Token, quantifier: Quantifier) -> Parsed<Term> {
        if self.scope.vocabulary.is_misere() {
            return Err(self.fault(&word.span, OF_NORMAL_PLAY));
        }
        let opening = self.advance()?;
        let variable = self.advance()?;
        let preposition = self.advance()?;
        if opening.kind != Kind::OpenParenthesis
            || variable.kind != Kind::Word
            || self.text_of(&preposition) != "in"
        {
            return Err(self.fault(&word.span, QUANTIFIER_USAGE));
        }
        let name = self.new_name(&variable)?;
        let place = self.place_for_bound_variable(word)?;

        let list = self.for_value(|parser| parser.nested(word, Self::member))?;
        self.expect(&list, FieldType::Values)?;
        let separator = self.advance()?;
        if separator.kind != Kind::Comma {
            return Err(self.fault(&word.span, QUANTIFIER_USAGE));
        }

        let bracket = Bracket { opening: &opening, closing: Kind::CloseParenthesis };
        let binding = self.bind(name, Term::of_variable(place, &variable.span));
        self.open_quantifiers += 1;
        let condition =
            self.for_value(|parser| parser.nested(word, |parser| parser.block(bracket)))?;
        self.open_quantifiers -= 1;
        self.unbind(binding);
        self.close(bracket)?;
        self.expect(&condition, FieldType::Truth)?;

        let result =
            if quantifier == Quantifier::Count { FieldType::Count } else { FieldType::Truth };
        let term = self.postpone(
            Operator::Over(quantifier, place),
            result,
            &word.span,
            smallvec![list, condition],
        )?;
        self.work_out_if_closed(term)
    }

    /// Bound variables take the places from the last down, and the scope's own from the first up.
    fn place_for_bound_variable(&self, word: &Token) -> Parsed<usize> {
        let place = PLACES - 1 - self.open_quantifiers;
        if self.open_quantifiers == MOST_QUANTIFIERS || place < self.scope.variables.len() {
            let complaint = format!(
                "passes the limit of {MOST_QUANTIFIERS} quantifiers within each other, or of {PLACES} variables"
            );
            return Err(self.fault(&word.span, complaint));
        }
        Ok(place)
    }
}
