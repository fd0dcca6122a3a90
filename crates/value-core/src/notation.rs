//! Names of values.
//!
//! Written out, a name can be exponentially longer than the list of the value's followers. So a long
//! one first defines each follower that it would repeat: `g1 := {2|0}; {g1|{g1|-3}}`.

use rustc_hash::FxHashMap;

use crate::dyadic::Dyadic;
use crate::error::{Error, Result};
use crate::form::Form;
use crate::limits;
use crate::number_up_star::NumberUpStar;
use crate::operation::Operation;
use crate::player::Player;
use crate::shapes::Tiny;
use crate::spelling::Spelling;
use crate::store::{Handle, Store};

/// A name of more characters than this has definitions.
const PLAIN_NAME: usize = 2_000;
/// A taller tree takes long to expand into powers of up, so it keeps its braces.
const EXPANDED_HEIGHT: u8 = 16;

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
        self.written(spelling, &|printer, operation| printer.value(operation, value))
    }

    /// Its name with no definitions, if that has at most `bytes`. That is told without writing a longer
    /// one out.
    pub fn name_within(&self, value: Handle, spelling: Spelling, bytes: usize) -> Option<String> {
        let mut printer = Printer::new(spelling, bytes);
        printer.value(&mut Operation::new(self), value).and_then(|()| printer.finish()).ok()
    }

    /// The canonical form of `value` with its outer braces: `{0|1}`, `{0,*|0}` or `{1|-1}`.
    pub fn braced_name(&self, value: Handle, spelling: Spelling) -> Result<String> {
        self.written(spelling, &|printer, operation| {
            let options = operation.options(value)?;
            printer.braces(operation, options)
        })
    }

    /// A form as it stands, with the short names of its options.
    pub fn form_name(&self, form: &Form, spelling: Spelling) -> Result<String> {
        self.written(spelling, &|printer, operation| printer.braces(operation, form.both()))
    }

    /// The name of a tiny or of a power of up, which even ASCII has within a sum.
    pub(crate) fn proper_name(&self, value: Handle, spelling: Spelling) -> Option<String> {
        if let Some((side, power)) = self.as_power_of_up(value) {
            let arrow = spelling.compact(NumberUpStar { ups: side.sign(), ..Default::default() });
            return Some(arrow + &spelling.exponent(power));
        }
        let (Tiny { side, beside, threat }, symbols) = (self.as_tiny(value)?, spelling.symbols());
        let beside = if beside == Dyadic::ZERO { String::new() } else { spelling.number(beside) };
        Some([&beside, symbols.tinies[side], &spelling.number(threat), symbols.after_tiny].concat())
    }

    fn written(&self, spelling: Spelling, write: Write<'_>) -> Result<String> {
        let operation = &mut Operation::new(self);
        let mut plain = Printer::new(spelling, PLAIN_NAME * size_of::<char>());
        match write(&mut plain, operation) {
            Ok(()) if plain.text.chars().count() <= PLAIN_NAME => return Ok(plain.text),
            Ok(()) | Err(Error::NameTooLong) => {}
            Err(error) => return Err(error),
        }
        let mut trial = Printer::new(spelling, limits::TEXT_BYTES);
        trial.census = Some(Followers::default());
        write(&mut trial, operation)?;
        let Followers { uses, finished } = trial.census.unwrap_or_default();

        let mut printer = Printer::new(spelling, limits::TEXT_BYTES);
        for follower in finished.into_iter().filter(|follower| uses[follower] > 1) {
            let label = match (printer.labels.len() + 1, spelling) {
                (number, Spelling::Latex) => format!("g_{{{number}}}"),
                (number, _) => format!("g{number}"),
            };
            printer.text.extend([&label, " := "]);
            printer.value(operation, follower)?;
            printer.text.push_str("; ");
            printer.labels.insert(follower, label);
        }
        write(&mut printer, operation)?;
        printer.finish()
    }
}

type Write<'w> = &'w dyn Fn(&mut Printer, &mut Operation<'_>) -> Result<()>;

/// The followers that a name spells out in braces.
#[derive(Default)]
struct Followers {
    /// How often each would be written, if each were opened once.
    uses: FxHashMap<Handle, usize>,
    /// Each after its options.
    finished: Vec<Handle>,
}

struct Printer {
    spelling: Spelling,
    text: String,
    most_bytes: usize,
    labels: FxHashMap<Handle, String>,
    /// Present in the trial that finds what to define.
    census: Option<Followers>,
}

impl Printer {
    fn new(spelling: Spelling, most_bytes: usize) -> Printer {
        Printer {
            spelling,
            text: String::new(),
            most_bytes,
            labels: FxHashMap::default(),
            census: None,
        }
    }

    fn check_length(&self) -> Result<()> {
        if self.text.len() > self.most_bytes { Err(Error::NameTooLong) } else { Ok(()) }
    }

    fn finish(self) -> Result<String> {
        self.check_length().map(|()| self.text)
    }

    fn value(&mut self, operation: &mut Operation<'_>, value: Handle) -> Result<()> {
        let (store, spelling) = (operation.store, self.spelling);
        self.check_length()?;
        if let Some(parts) = store.as_number_up_star(value) {
            spelling.write(parts, &mut self.text);
        } else if let Some(label) = self.labels.get(&value) {
            self.text.push_str(label);
        } else if spelling != Spelling::Ascii
            && let Some(name) = store.proper_name(value, spelling)
        {
            self.text.push_str(&name);
        } else if let Some(uses) =
            self.census.as_mut().and_then(|census| census.uses.get_mut(&value))
        {
            *uses += 1;
        } else {
            self.tree(operation, value)?;
            if let Some(census) = &mut self.census {
                census.uses.insert(value, 1);
                census.finished.push(value);
            }
        }
        Ok(())
    }

    fn tree(&mut self, operation: &mut Operation<'_>, value: Handle) -> Result<()> {
        let (store, options) = (operation.store, operation.options(value)?);
        let balanced = options[0].len() == options[1].len()
            && store.stop(value, Player::Left) == -store.stop(value, Player::Right);
        if !balanced || operation.negative(value)? != value {
            return self.braces(operation, options);
        }
        self.text.push_str(self.spelling.symbols().plus_minus);
        let is_one_token = |only| match store.as_number_up_star(only) {
            Some(parts) => parts.is_number(),
            None => self.spelling == Spelling::Ascii || store.as_tiny(only).is_none(),
        };
        let bare = matches!(options[Player::Left], &[only] if is_one_token(only));
        self.text.push_str(if bare { "" } else { "(" });
        self.list(operation, options[Player::Left])?;
        self.text.push_str(if bare { "" } else { ")" });
        Ok(())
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
            self.text.push_str(if index == 0 { "" } else { "," });
            operation.descend(|operation| self.value(operation, value))?;
        }
        Ok(())
    }
}

/// `name`, in parentheses if it has definitions, so that it can stand within a sum or a list.
pub fn enclosed(name: String) -> String {
    if name.contains(":=") { format!("({name})") } else { name }
}
