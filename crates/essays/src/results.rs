//! Where the essays' computations put what they find.

use tables::{Cell, Row, Table};

use crate::extent::Extent;
use crate::recipe::{Answer, Rows};
use crate::recorded::SLOW_ESSAYS;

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
    /// The command that prints it, if one does.
    pub(super) command: String,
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
    pub(super) fn same(&mut self, key: &'static str, computed: impl Into<Answer>) -> &mut Computed {
        self.add(key, computed, Population::Same, "")
    }

    /// Adds a figure on `population`, where the essay's own is not known.
    pub(super) fn ours(
        &mut self,
        key: &'static str,
        computed: impl Into<Answer>,
        population: &str,
    ) -> &mut Computed {
        self.add(key, computed, Population::Ours, population)
    }

    /// Adds a figure on a `population` that goes beyond the essay's.
    pub(super) fn wider(
        &mut self,
        key: &'static str,
        computed: impl Into<Answer>,
        population: &str,
    ) -> &mut Computed {
        self.add(key, computed, Population::Wider, population)
    }

    /// Adds whether a law that we dispute holds on the essay's own population.
    pub(super) fn disputed(&mut self, key: &'static str, holds: Answer) -> &mut Computed {
        self.add(key, holds, Population::Disputed, "")
    }

    fn add(
        &mut self,
        key: &'static str,
        computed: impl Into<Answer>,
        population: Population,
        note: &str,
    ) -> &mut Computed {
        let Answer { figure: computed, command } = computed.into();
        self.found.push(Computed {
            essay: self.essay,
            key,
            computed,
            command,
            population,
            note: note.to_owned(),
            games: None,
            remarks: Vec::new(),
        });
        self.found.last_mut().expect("one was just added")
    }

    /// Adds the table `essay_NN_name`.
    pub(super) fn table<R: Row + Send + Sync + 'static>(&mut self, name: &str, rows: Vec<R>) {
        self.tables.push(Table::new(&self.table_name(name), rows));
    }

    /// The same for the `rows` that a question has selected.
    pub(super) fn selected_table(&mut self, name: &str, rows: Rows) {
        self.tables.push(Table::of_rows(&self.table_name(name), rows.columns, rows.cells));
    }

    fn table_name(&self, name: &str) -> String {
        format!("essay_{:02}_{name}", self.essay)
    }

    /// Adds all that `other` has found.
    pub(super) fn append(&mut self, other: Results) {
        self.found.extend(other.found);
        self.tables.extend(other.tables);
    }
}

/// How many of `rows` pass `test`.
pub(super) fn count<R>(rows: &[R], test: impl Fn(&R) -> bool) -> usize {
    rows.iter().filter(|row| test(row)).count()
}
