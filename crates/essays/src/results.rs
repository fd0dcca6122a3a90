//! What the essays' computations start from, and where they put what they find.

use census::{Day, Universe};
use posets::Id;
use tables::{Cell, Name, Row, Table, ToCell};
use value_core::{Form, Handle, Player, Spelling, Store};

use crate::extent::Extent;
use crate::recorded::SLOW_ESSAYS;

/// The result of a step of an essay's computation, which may fail for a reason of any crate.
pub(super) type Fallible<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

/// Days 0 to 3, and their values in one store.
pub(super) struct Days {
    pub(super) store: Store,
    last: Day,
    values: Vec<Handle>,
    spelling: Spelling,
}

impl Days {
    pub(super) fn new(spelling: Spelling) -> Fallible<Days> {
        let store = Store::new();
        let last = Day::complete(3, Universe::All)?;
        Ok(Days { values: last.values(&store)?, store, last, spelling })
    }

    /// One of the days 0 to 3.
    pub(super) fn day(&self, number: u32) -> &Day {
        let mut earlier = std::iter::successors(Some(&self.last), |day| day.base());
        earlier.find(|day| day.number() == number).expect("the essays go up to day 3")
    }

    /// The values born by a day, in the order of their ids.
    pub(super) fn values(&self, number: u32) -> &[Handle] {
        &self.values[..self.day(number).len()]
    }

    /// The values that have these `ids`, which are the same on every day.
    pub(super) fn values_of(&self, ids: &[Id]) -> Vec<Handle> {
        ids.iter().map(|id| self.values[id.index()]).collect()
    }

    pub(super) fn name(&self, value: Handle) -> Fallible<Name> {
        Ok(Name::new(&self.store, value, self.spelling)?)
    }

    pub(super) fn form_name(&self, form: &Form) -> Fallible<String> {
        Ok(self.store.form_name(form, self.spelling)?)
    }

    pub(super) fn value_of(&self, form: &Form) -> Fallible<Handle> {
        Ok(self.store.canonical(form.options(Player::Left), form.options(Player::Right))?)
    }

    pub(super) fn canonical_form(&self, value: Handle) -> Fallible<Form> {
        let store = &self.store;
        Ok(Form::new(
            store,
            store.options(value, Player::Left)?,
            store.options(value, Player::Right)?,
        ))
    }
}

/// How a computed figure's population stands to the essay's.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Population {
    /// The essay's own population.
    Same,
    /// Our population, because the essay does not name its own.
    Ours,
    /// A wider population, beside the figure for the essay's own.
    Wider,
    /// The essay's own population, on which we hold its law to be false.
    Disputed,
    /// None: the claim is not checked.
    #[default]
    Missing,
}

/// One of our figures, before it is compared with the published one.
#[derive(Default)]
pub(super) struct Computed {
    pub(super) essay: u32,
    /// The claim's key in the table of published figures.
    pub(super) key: &'static str,
    pub(super) computed: Cell<'static>,
    pub(super) population: Population,
    /// The name of the population, if it has one, and then the remarks.
    pub(super) note: String,
    /// The real games that the figure is about, in words for a sentence.
    pub(super) games: Option<String>,
    /// The remarks of the note, which the sentence repeats.
    pub(super) remarks: Vec<String>,
}

impl Computed {
    /// Adds a remark, after the name of the population if there is one. Values go in backquotes.
    pub(super) fn note(&mut self, remark: impl AsRef<str>) {
        self.remarks.push(remark.as_ref().to_owned());
        if !self.note.is_empty() {
            self.note += "; ";
        }
        self.note += remark.as_ref();
    }
}

/// The figures and the tables that the essays have computed so far.
pub(super) struct Results {
    extent: Extent,
    /// The essay that is being computed.
    essay: u32,
    pub(super) found: Vec<Computed>,
    pub(super) tables: Vec<Table<'static>>,
}

impl Results {
    pub(super) fn new(extent: Extent) -> Results {
        Results { extent, essay: 0, found: Vec::new(), tables: Vec::new() }
    }

    /// What is added from now on belongs to this essay.
    pub(super) fn of_essay(&mut self, essay: u32) -> &mut Results {
        self.essay = essay;
        self
    }

    /// Whether figures beyond the published ones are wanted.
    pub(super) fn is_full(&self) -> bool {
        match self.extent {
            Extent::Published => false,
            Extent::Recorded => SLOW_ESSAYS.iter().all(|slow| slow.number != self.essay),
            Extent::Full => true,
        }
    }

    /// Adds a figure on the essay's own population.
    pub(super) fn same(&mut self, key: &'static str, computed: impl ToCell) -> &mut Computed {
        self.add(key, computed, Population::Same, "")
    }

    /// Adds a figure on `population`, where the essay's own is not known.
    pub(super) fn ours(
        &mut self,
        key: &'static str,
        computed: impl ToCell,
        population: &str,
    ) -> &mut Computed {
        self.add(key, computed, Population::Ours, population)
    }

    /// Adds a figure on a `population` that goes beyond the essay's.
    pub(super) fn wider(
        &mut self,
        key: &'static str,
        computed: impl ToCell,
        population: &str,
    ) -> &mut Computed {
        self.add(key, computed, Population::Wider, population)
    }

    /// Adds whether a law that we dispute holds on the essay's own population.
    pub(super) fn disputed(&mut self, key: &'static str, holds: bool) -> &mut Computed {
        self.add(key, holds, Population::Disputed, "")
    }

    fn add(
        &mut self,
        key: &'static str,
        computed: impl ToCell,
        population: Population,
        note: &str,
    ) -> &mut Computed {
        let computed = computed.to_cell().into_owned();
        self.found.push(Computed {
            essay: self.essay,
            key,
            computed,
            population,
            note: note.to_owned(),
            games: None,
            remarks: Vec::new(),
        });
        self.found.last_mut().expect("one was just added")
    }

    /// Adds the table `essay_NN_name`.
    pub(super) fn table<R: Row + Send + Sync + 'static>(&mut self, name: &str, rows: Vec<R>) {
        self.tables.push(Table::new(&format!("essay_{:02}_{name}", self.essay), rows));
    }
}

/// How many of `rows` pass `test`.
pub(super) fn count<R>(rows: &[R], test: impl Fn(&R) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}
