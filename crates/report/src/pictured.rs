//! A day that the report has pictures of, and links to its values.

use census::{Day, NormalCensus};
use expressions::Parse;
use maud::{Markup, html};
use posets::{Id, Order, Structure};
use rustc_hash::FxHashMap;
use tables::Name;
use value_core::{Dyadic, Handle, Spelling, Store};

use crate::error::Result;
use value_view::typeset;

/// A complete day with all its pairs compared.
pub(crate) struct Pictured<'c> {
    pub store: &'c Store,
    pub day: &'c Day,
    pub order: &'c Order,
    pub structure: &'c Structure,
    /// In the order of their ids.
    pub values: Vec<Shown>,
    ids: FxHashMap<Handle, Id>,
}

/// One value, with what the pictures need of it.
pub(crate) struct Shown {
    pub id: Id,
    pub value: Handle,
    /// Typeset.
    pub name: String,
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

impl Shown {
    /// The address of its view.
    pub fn address(&self) -> String {
        format!("#value-{}", self.id)
    }

    pub fn link(&self) -> Markup {
        html! { a.name href=(self.address()) { (self.name) } }
    }
}

impl Pictured<'_> {
    /// The last day of `census`, which must be such a day.
    pub fn new(census: &NormalCensus) -> Result<Pictured<'_>> {
        let (day, structure) = census.day().zip(census.structure()).expect("the day is ordered");
        let store = census.store();
        let shown = |(id, (value, _)): (Id, (Handle, &Name))| {
            let (mean, temperature) = (store.mean(value)?, store.temperature(value)?);
            Ok(Shown { id, value, name: typeset::value(store, value)?, mean, temperature })
        };
        let values: Vec<_> =
            day.ids().zip(census.named_values()).map(shown).collect::<Result<_>>()?;
        let ids = values.iter().map(|shown| (shown.value, shown.id)).collect();
        Ok(Pictured { store, day, order: day.order()?, structure, values, ids })
    }

    pub fn find(&self, value: Handle) -> Option<&Shown> {
        self.ids.get(&value).map(|id| &self.values[id.index()])
    }

    /// The name of any value of the store, as a link to its view.
    pub fn link(&self, value: Handle) -> Result<Markup> {
        match self.find(value) {
            Some(shown) => Ok(shown.link()),
            None => link(self.store, value, &typeset::value(self.store, value)?),
        }
    }

    /// `text` with the values that stand in backquotes as links.
    pub fn prose(&self, text: &str) -> Markup {
        let link = |name: &str| self.link(self.store.parse(name).ok()?).ok();
        html! {
            @for (place, piece) in text.split('`').enumerate() {
                @if let Some(link) = (place % 2 == 1).then(|| link(piece)).flatten() { (link) }
                @else { (piece) }
            }
        }
    }
}

/// `words` as a link to the view of `value`. The script gives it its address.
pub(crate) fn link(store: &Store, value: Handle, words: &str) -> Result<Markup> {
    Ok(html! { a.name data-typed=(store.name(value, Spelling::Ascii)?) { (words) } })
}
