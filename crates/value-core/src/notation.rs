//! Names of values.
//!
//! Written out, a name can be exponentially longer than the list of the value's followers. So a long
//! name first defines each follower that it would repeat: `g1 := {2|0}; {g1|{g1|-3}}`.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::form::Form;
use crate::handle::Handle;
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::shapes::{PowerOfUp, Tiny};
use crate::spelling::Spelling;
use crate::store::Store;

/// A name of more characters than this has definitions.
const PLAIN_NAME: usize = 2_000;
/// Room for so many bytes spares most names any growing.
const USUAL_NAME: usize = 128;
/// A taller tree takes long to expand into powers of up, so it keeps its braces.
const EXPANDED_HEIGHT: u8 = 16;

/// What a name is written for.
#[derive(Clone, Copy)]
enum Subject<'a> {
    /// A value, which gets its short name.
    Value(Handle),
    /// Left's and Right's options, which are written in braces.
    Options([&'a [Handle]; 2]),
}

impl Store {
    /// The short name of `value`: `1/2`, `^*`, `+-1` or `{1|0}`. Unicode and LaTeX have names for tinies
    /// and uptimals too.
    pub fn name(&self, value: Handle, spelling: Spelling) -> Result<String> {
        let node = self.node(value);
        if spelling != Spelling::Ascii
            && node.compact.is_none()
            && node.height <= EXPANDED_HEIGHT
            && self.as_power_of_up(value).is_none()
            && let Ok(Some(uptimal)) = self.uptimal(value)
        {
            return Ok(uptimal.name(spelling));
        }
        self.written(Subject::Value(value), spelling)
    }

    /// The name of `value` with no definitions, if it has at most so many `bytes`. A longer name is not
    /// written out to the end.
    pub fn name_within(&self, value: Handle, spelling: Spelling, bytes: usize) -> Option<String> {
        let mut printer = Printer::new(spelling, bytes);
        printer.value(&mut Operation::new(self), value).ok()?;
        printer.finish().ok()
    }

    /// The canonical form of `value` with its outer braces: `{0|1}`, `{0,*|0}` or `{1|-1}`.
    pub fn braced_name(&self, value: Handle, spelling: Spelling) -> Result<String> {
        let options = Operation::new(self).options(value)?;
        self.written(Subject::Options(options), spelling)
    }

    /// A form as it stands, with the short names of its options.
    pub fn form_name(&self, form: &Form, spelling: Spelling) -> Result<String> {
        self.written(Subject::Options(form.both()), spelling)
    }

    /// The name of a tiny or of a power of up. Even ASCII uses such a name within a sum.
    pub(crate) fn proper_name(&self, value: Handle, spelling: Spelling) -> Option<String> {
        if let Some(PowerOfUp { side, exponent }) = self.as_power_of_up(value) {
            let arrow = spelling.compact(NumberUpStar::of_ups(side.sign()));
            return Some(arrow + &spelling.exponent(exponent));
        }
        let Tiny { side, beside, threat } = self.as_tiny(value)?;
        let symbols = spelling.symbols();
        let beside = if beside == Dyadic::ZERO { String::new() } else { spelling.number(beside) };
        Some([&beside, symbols.tinies[side], &spelling.number(threat), symbols.after_tiny].concat())
    }

    /// The plain name of `subject` if that is short enough, and otherwise a name with definitions.
    fn written(&self, subject: Subject<'_>, spelling: Spelling) -> Result<String> {
        let operation = &mut Operation::new(self);
        let mut plain = Printer::new(spelling, PLAIN_NAME * size_of::<char>());
        plain.text.reserve(USUAL_NAME);
        match plain.subject(operation, subject) {
            Ok(()) if plain.text.chars().count() <= PLAIN_NAME => Ok(plain.text),
            Ok(()) | Err(Error::NameTooLong) => with_definitions(operation, subject, spelling),
            Err(error) => Err(error),
        }
    }
}

/// A name of `subject` that first defines each follower which it would repeat.
fn with_definitions(
    operation: &mut Operation<'_>,
    subject: Subject<'_>,
    spelling: Spelling,
) -> Result<String> {
    let mut trial = Printer::new(spelling, limits::TEXT_BYTES);
    trial.followers = Some(Followers::default());
    trial.subject(operation, subject)?;
    let Followers { uses, finished } = trial.followers.unwrap_or_default();

    let mut printer = Printer::new(spelling, limits::TEXT_BYTES);
    for follower in finished {
        if uses[&follower] > 1 {
            printer.define(operation, follower)?;
        }
    }
    printer.subject(operation, subject)?;
    printer.finish()
}

/// The followers that a name spells out in braces.
#[derive(Default)]
struct Followers {
    /// How often each follower would be written, if each were opened only once.
    uses: FxHashMap<Handle, usize>,
    /// The followers, each after its own options.
    finished: Vec<Handle>,
}

/// A name in the making.
struct Printer {
    spelling: Spelling,
    text: String,
    most_bytes: usize,
    /// The followers that have been defined, with their labels.
    labels: FxHashMap<Handle, String>,
    /// Present only in the trial run that finds which followers to define.
    followers: Option<Followers>,
}

impl Printer {
    fn new(spelling: Spelling, most_bytes: usize) -> Printer {
        Printer {
            spelling,
            text: String::new(),
            most_bytes,
            labels: FxHashMap::default(),
            followers: None,
        }
    }

    fn check_length(&self) -> Result<()> {
        if self.text.len() > self.most_bytes { Err(Error::NameTooLong) } else { Ok(()) }
    }

    fn finish(self) -> Result<String> {
        self.check_length()?;
        Ok(self.text)
    }

    fn subject(&mut self, operation: &mut Operation<'_>, subject: Subject<'_>) -> Result<()> {
        match subject {
            Subject::Value(value) => self.value(operation, value),
            Subject::Options(options) => self.braces(operation, options),
        }
    }

    /// Writes a definition such as `g1 := {2|0}; `, and uses its label for `follower` from then on.
    fn define(&mut self, operation: &mut Operation<'_>, follower: Handle) -> Result<()> {
        let number = self.labels.len() + 1;
        let label = match self.spelling {
            Spelling::Latex => format!("g_{{{number}}}"),
            Spelling::Ascii | Spelling::Unicode => format!("g{number}"),
        };
        self.text.extend([&label, " := "]);
        self.value(operation, follower)?;
        self.text.push_str("; ");
        self.labels.insert(follower, label);
        Ok(())
    }

    /// Writes the short name of `value`, or its label.
    fn value(&mut self, operation: &mut Operation<'_>, value: Handle) -> Result<()> {
        let store = operation.store;
        self.check_length()?;
        if let Some(parts) = store.as_number_up_star(value) {
            self.spelling.write(parts, &mut self.text);
        } else if let Some(label) = self.labels.get(&value) {
            self.text.push_str(label);
        } else if self.spelling != Spelling::Ascii
            && let Some(name) = store.proper_name(value, self.spelling)
        {
            self.text.push_str(&name);
        } else if let Some(followers) = &mut self.followers
            && let Some(uses) = followers.uses.get_mut(&value)
        {
            *uses += 1;
        } else {
            self.tree(operation, value)?;
            if let Some(followers) = &mut self.followers {
                followers.uses.insert(value, 1);
                followers.finished.push(value);
            }
        }
        Ok(())
    }

    /// Writes a tree as a switch if it is its own negative, and otherwise in braces.
    fn tree(&mut self, operation: &mut Operation<'_>, value: Handle) -> Result<()> {
        let store = operation.store;
        let options = operation.options(value)?;
        // These two tests are cheap, and spare most values the making of their negatives.
        let is_balanced = options[Player::Left].len() == options[Player::Right].len()
            && store.stop(value, Player::Left) == -store.stop(value, Player::Right);
        if is_balanced && operation.negative(value)? == value {
            self.switch(operation, options[Player::Left])
        } else {
            self.braces(operation, options)
        }
    }

    /// Writes `+-1` or `+-(0,*)`, given Left's options.
    fn switch(&mut self, operation: &mut Operation<'_>, options: &[Handle]) -> Result<()> {
        self.text.push_str(self.spelling.symbols().plus_minus);
        if let &[only] = options
            && !self.needs_parentheses(operation.store, only)
        {
            return self.list(operation, options);
        }
        self.text.push('(');
        self.list(operation, options)?;
        self.text.push(')');
        Ok(())
    }

    /// Whether a reader could take the ± before the name of `value` to reach only its first part.
    fn needs_parentheses(&self, store: &Store, value: Handle) -> bool {
        match store.as_number_up_star(value) {
            Some(parts) => !parts.is_number(),
            None => self.spelling != Spelling::Ascii && store.as_tiny(value).is_some(),
        }
    }

    fn braces(&mut self, operation: &mut Operation<'_>, options: [&[Handle]; 2]) -> Result<()> {
        let [open, bar, close] = self.spelling.braces();
        self.text.push_str(open);
        self.list(operation, options[Player::Left])?;
        self.text.push_str(bar);
        self.list(operation, options[Player::Right])?;
        self.text.push_str(close);
        Ok(())
    }

    fn list(&mut self, operation: &mut Operation<'_>, values: &[Handle]) -> Result<()> {
        for (index, &value) in values.iter().enumerate() {
            if index > 0 {
                self.text.push(',');
            }
            operation.descend(|operation| self.value(operation, value))?;
        }
        Ok(())
    }
}
