//! A figure as a question that anyone can ask.
//!
//! A [`Recipe`] is data. Both the question that a review runs and the command that a reader types are
//! made from it, so the two cannot differ.

use census::{MaxOptions, OptionSets, Universe};
use itertools::Itertools;
use query::{Checking, Pairs, Population, Selection};
use tables::{Cell, Column, Table, ToCell};
use work::UNWATCHED;

use crate::days::{Days, Fallible};

/// Which values, forms or pairs a question is about.
#[derive(Clone, Debug)]
pub(crate) struct Subject {
    day: u32,
    universe: Universe,
    forms: Option<OptionSets>,
    max_options: Option<MaxOptions>,
    /// An expression whose distinct values take the place of the day's.
    image: Option<&'static str>,
    pairs: Option<Pairs>,
    /// The conditions, which are joined by `and`.
    conditions: Vec<String>,
}

/// What is asked about a [`Subject`], and where the answer stands in what the command prints.
#[derive(Clone, Debug)]
enum Ask {
    /// The sum of an item, in the cell `total`.
    Total(String),
    /// How many distinct values an item takes, which is the number of rows.
    Distinct(String),
    /// Whether a law holds, in the cell `verdict`.
    Law(String),
    /// The rows themselves, with these further items.
    Rows(Vec<&'static str>),
}

/// A question of `select` or `check`.
#[derive(Clone, Debug)]
pub(crate) struct Recipe {
    subject: Subject,
    ask: Ask,
}

/// One of our figures, with the command that prints it.
#[derive(Clone, Debug, Default)]
pub(crate) struct Answer {
    pub(crate) figure: Cell<'static>,
    /// It is empty if no command prints the figure.
    pub(crate) command: String,
}

/// The rows that a recipe lists, and the command that prints them.
#[derive(Debug)]
pub(crate) struct Listed {
    table: Table<'static>,
    pub(crate) command: String,
}

/// A column of an essay's table, and the item that fills it.
#[derive(Debug)]
pub(crate) struct Shown {
    heading: &'static str,
    item: &'static str,
    meaning: &'static str,
    content: Content,
}

/// What the cells of a [`Shown`] column are.
#[derive(Clone, Copy, Debug)]
enum Content {
    /// Whatever the item gives.
    Item,
    /// Whole numbers. A question gives a sum of counts as a game value.
    Count,
}

/// The values born by `day`.
pub(crate) fn on_day(day: u32) -> Subject {
    Subject {
        day,
        universe: Universe::All,
        forms: None,
        max_options: None,
        image: None,
        pairs: None,
        conditions: Vec::new(),
    }
}

/// The command that prints the summary of each day up to `day`.
pub(crate) fn census_command(day: u32) -> String {
    format!("daybook census --day {day} --format csv")
}

impl Subject {
    /// Only the games of `universe`.
    pub(crate) fn in_universe(&self, universe: Universe) -> Subject {
        Subject { universe, ..self.clone() }
    }

    /// The forms of the day, in place of its values.
    pub(crate) fn forms(&self, option_sets: OptionSets) -> Subject {
        Subject { forms: Some(option_sets), ..self.clone() }
    }

    /// The forms in which Left has up to `most` options and Right has none. They stand for the option sets.
    pub(crate) fn option_sets(&self, option_sets: OptionSets, most: u32) -> Subject {
        Subject {
            max_options: Some(MaxOptions { left: most, right: 0 }),
            ..self.forms(option_sets)
        }
    }

    /// The distinct values of `expression`, in place of the day's.
    pub(crate) fn image(&self, expression: &'static str) -> Subject {
        Subject { image: Some(expression), ..self.clone() }
    }

    /// The pairs G, H of this kind.
    pub(crate) fn pairs(&self, pairs: Pairs) -> Subject {
        Subject { pairs: Some(pairs), ..self.clone() }
    }

    /// Only what meets `condition` too. Beside another condition, it has no bare `or`, `implies` or `iff`.
    pub(crate) fn when(&self, condition: &str) -> Subject {
        let mut narrowed = self.clone();
        narrowed.conditions.push(condition.to_owned());
        narrowed
    }

    /// Asks how many they are.
    pub(crate) fn count(&self) -> Recipe {
        self.total("1")
    }

    /// Asks for the sum of `item`.
    pub(crate) fn total(&self, item: &str) -> Recipe {
        self.asked(Ask::Total(item.to_owned()))
    }

    /// Asks how many distinct values `item` takes.
    pub(crate) fn distinct(&self, item: &str) -> Recipe {
        self.asked(Ask::Distinct(item.to_owned()))
    }

    /// Asks whether `law` holds.
    pub(crate) fn law(&self, law: &str) -> Recipe {
        self.asked(Ask::Law(law.to_owned()))
    }

    fn asked(&self, ask: Ask) -> Recipe {
        Recipe { subject: self.clone(), ask }
    }

    /// Lists them, each with the items `shown`.
    pub(crate) fn list(&self, days: &Days, shown: &[&'static str]) -> Fallible<Listed> {
        let recipe = self.asked(Ask::Rows(shown.to_vec()));
        Ok(Listed { table: recipe.table(days)?, command: recipe.command() })
    }

    /// A row for each of them, with just these `columns`.
    pub(crate) fn table(&self, days: &Days, columns: &[Shown]) -> Fallible<Rows> {
        self.sorted_table(days, columns, &[])
    }

    /// The same, sorted by the items `keys`.
    pub(crate) fn sorted_table(
        &self,
        days: &Days,
        columns: &[Shown],
        keys: &[&str],
    ) -> Fallible<Rows> {
        let layout = Selection {
            show: columns.iter().map(|column| column.item).collect(),
            sort: keys.iter().map(|&key| key.into()).collect(),
            ..Selection::default()
        };
        Rows::of(&self.select(days, layout)?, columns)
    }

    /// A row for each group of them. The item of the last of the `columns` is `values`, the size of the
    /// group, and the others are grouped by.
    pub(crate) fn groups(&self, days: &Days, columns: &[Shown]) -> Fallible<Rows> {
        let by = columns.iter().map(|column| column.item).filter(|&item| item != "values");
        Rows::of(
            &self.select(days, Selection { by: by.collect(), ..Selection::default() })?,
            columns,
        )
    }

    fn condition(&self) -> Option<String> {
        (!self.conditions.is_empty()).then(|| self.conditions.join(" and "))
    }

    fn population<'s>(&self, days: &'s Days) -> Fallible<Population<'s>> {
        let store = &days.store;
        let Subject { day, universe, max_options, .. } = *self;
        let population = match self.forms {
            Some(sets) => Population::forms(store, day, universe, max_options, sets, UNWATCHED)?,
            None => Population::listed(store, day, universe, max_options, UNWATCHED)?,
        };
        Ok(match self.image {
            Some(text) => Population::of_values(store, population.image(text, UNWATCHED)?),
            None => population,
        })
    }

    /// The table that `layout` makes of them.
    fn select(&self, days: &Days, layout: Selection<'_>) -> Fallible<Table<'static>> {
        let condition = self.condition();
        let selection = Selection { condition: condition.as_deref(), pairs: self.pairs, ..layout };
        Ok(self.population(days)?.select(&selection, days.spelling, None, UNWATCHED)?.table)
    }

    fn obeys(&self, days: &Days, law: &str) -> Fallible<bool> {
        let condition = self.condition();
        let checking =
            Checking { condition: condition.as_deref(), pairs: self.pairs, ..Checking::of(law) };
        let found = self.population(days)?.check(&checking, UNWATCHED)?;
        Ok(found.cases > 0 && found.failures == 0)
    }

    /// The same subject as options of a command.
    fn options(&self) -> Vec<String> {
        let universe = Some(self.universe).filter(|&universe| universe != Universe::All);
        let options = [
            Some(option("day", self.day)),
            universe.map(|universe| option("universe", universe)),
            self.forms.map(|option_sets| option("forms", option_sets)),
            self.max_options.map(|max_options| option("max-options", max_options)),
            self.image.map(|expression| option("from", expression)),
            self.pairs.map(|pairs| option("pairs", pairs)),
            self.condition().map(|condition| option("where", condition)),
        ];
        options.into_iter().flatten().collect()
    }
}

fn option(name: &str, argument: impl ToString) -> String {
    format!("--{name} {}", quoted(&argument.to_string()))
}

/// `text` as one word of a shell. No question has an apostrophe in it.
fn quoted(text: &str) -> String {
    let is_plain = text.chars().all(|sign| sign.is_ascii_alphanumeric() || "_,".contains(sign));
    if is_plain { text.to_owned() } else { format!("'{text}'") }
}

impl Recipe {
    /// The command line that asks this question.
    pub(crate) fn command(&self) -> String {
        let subject = self.subject.options().join(" ");
        match &self.ask {
            Ask::Total(item) => format!("daybook select {subject} {}", option("total", item)),
            Ask::Distinct(item) => format!("daybook select {subject} {}", option("by", item)),
            Ask::Law(law) => format!("daybook check {} {subject}", quoted(law)),
            Ask::Rows(shown) if shown.is_empty() => format!("daybook select {subject}"),
            Ask::Rows(shown) => {
                format!("daybook select {subject} {}", option("show", shown.join(", ")))
            }
        }
    }

    /// Asks the question.
    pub(crate) fn run(&self, days: &Days) -> Fallible<Answer> {
        let figure = match &self.ask {
            Ask::Total(_) => whole_number(&cell(&self.table(days)?, 0, "total")?)?,
            Ask::Distinct(_) | Ask::Rows(_) => Cell::Natural(self.table(days)?.len() as u64),
            Ask::Law(law) => Cell::Bool(self.subject.obeys(days, law)?),
        };
        Ok(Answer { figure, command: self.command() })
    }

    /// The table that `select` prints. For a law it has the cases.
    fn table(&self, days: &Days) -> Fallible<Table<'static>> {
        let mut layout = Selection::default();
        match &self.ask {
            Ask::Total(item) => layout.total = Some(item),
            Ask::Distinct(item) => layout.by = vec![item],
            Ask::Rows(shown) => layout.show.clone_from(shown),
            Ask::Law(_) => {}
        }
        self.subject.select(days, layout)
    }
}

impl Answer {
    /// A `figure` that `command` prints or shows.
    pub(crate) fn new(figure: impl ToCell, command: &str) -> Answer {
        Answer { figure: figure.to_cell().into_owned(), command: command.to_owned() }
    }

    /// The figure, which must be a count.
    pub(crate) fn count(&self) -> Fallible<u64> {
        Ok(self.figure.to_string().parse()?)
    }
}

/// A figure that no command prints.
impl<T: ToCell> From<T> for Answer {
    fn from(figure: T) -> Answer {
        Answer::new(figure, "")
    }
}

impl Listed {
    /// The number of rows.
    pub(crate) fn len(&self) -> usize {
        self.table.len()
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.table.is_empty()
    }

    /// The cell of `item` in the row with this `index`.
    pub(crate) fn cell(&self, index: usize, item: &str) -> Fallible<Cell<'static>> {
        cell(&self.table, index, item)
    }

    /// The answer to a law whose exceptions these rows are.
    pub(crate) fn as_exceptions(&self) -> Answer {
        Answer::new(self.is_empty(), &self.command)
    }
}

impl Shown {
    /// The column `heading`, which shows `item`.
    pub(crate) fn item(heading: &'static str, item: &'static str, meaning: &'static str) -> Shown {
        Shown { heading, item, meaning, content: Content::Item }
    }

    /// The same for an item that is a whole number.
    pub(crate) fn count(heading: &'static str, item: &'static str, meaning: &'static str) -> Shown {
        Shown { heading, item, meaning, content: Content::Count }
    }
}

/// An essay's table, before it has its name.
#[derive(Debug)]
pub(crate) struct Rows {
    pub(crate) columns: Vec<Column>,
    pub(crate) cells: Vec<Vec<Cell<'static>>>,
}

impl Rows {
    /// The `columns` of a table that `select` has made, under their own headings.
    fn of(table: &Table<'_>, columns: &[Shown]) -> Fallible<Rows> {
        let places: Vec<usize> =
            columns.iter().map(|column| place_of(table, column.item)).try_collect()?;
        let mut cells = Vec::new();
        for index in 0..table.len() {
            let selected = table.map_row(index, |cell| cell.into_owned());
            let row = columns.iter().zip(&places).map(|(column, &place)| match column.content {
                Content::Item => Ok(selected[place].clone()),
                Content::Count => whole_number(&selected[place]),
            });
            cells.push(row.try_collect()?);
        }
        let columns = columns.iter().map(|column| Column::new(column.heading, column.meaning));
        Ok(Rows { columns: columns.collect(), cells })
    }
}

fn place_of(table: &Table<'_>, item: &str) -> Fallible<usize> {
    let place = table.columns().iter().position(|column| column.name() == item);
    Ok(place.ok_or_else(|| format!("the answer has no column `{item}`"))?)
}

fn cell(table: &Table<'_>, index: usize, item: &str) -> Fallible<Cell<'static>> {
    if index >= table.len() {
        return Err(format!("the answer has no row {}", index + 1).into());
    }
    Ok(table.map_row(index, |cell| cell.into_owned()).swap_remove(place_of(table, item)?))
}

fn whole_number(cell: &Cell<'_>) -> Fallible<Cell<'static>> {
    Ok(Cell::Natural(cell.to_string().parse()?))
}
