//! A day that the report has pictures of, and links to its values.

use census::{Day, NormalCensus};
use expressions::Parse;
use maud::{Markup, html};
use posets::{Id, Order, Structure};
use rustc_hash::FxHashMap;
use value_core::{Dyadic, Handle, Spelling, Store};
use value_view::typeset;

use crate::error::Result;

/// A complete day with all its pairs compared.
pub(crate) struct Pictured<'c> {
    pub store: &'c Store,
    pub day: &'c Day,
    pub order: &'c Order,
    pub structure: &'c Structure,
    /// The values, in the order of their ids.
    pub values: Vec<PicturedValue>,
    ids: FxHashMap<Handle, Id>,
}

/// One value, with what the pictures need of it.
pub(crate) struct PicturedValue {
    pub id: Id,
    pub value: Handle,
    /// The name, typeset.
    pub name: String,
    pub mean: Dyadic,
    pub temperature: Dyadic,
}

impl PicturedValue {
    /// The address of its view.
    pub fn address(&self) -> String {
        format!("#value-{}", self.id)
    }

    /// Its name, as a link to its view.
    pub fn link(&self) -> Markup {
        html! { a.name href=(self.address()) { (self.name) } }
    }
}

impl Pictured<'_> {
    /// The last day of `census`, which must be complete and have all its pairs compared.
    pub fn new(census: &NormalCensus) -> Result<Pictured<'_>> {
        let day = census.day().expect("the day is listed");
        let structure = census.structure().expect("the day is ordered");
        let store = census.store();
        let mut values = Vec::new();
        for (id, (value, _)) in day.ids().zip(census.named_values()) {
            values.push(PicturedValue {
                id,
                value,
                name: typeset::value(store, value)?,
                mean: store.mean(value)?,
                temperature: store.temperature(value)?,
            });
        }
        let ids = values.iter().map(|entry| (entry.value, entry.id)).collect();
        Ok(Pictured { store, day, order: day.order()?, structure, values, ids })
    }

    /// The entry of `value`, if the day has that value.
    pub fn find(&self, value: Handle) -> Option<&PicturedValue> {
        self.ids.get(&value).map(|id| &self.values[id.index()])
    }

    /// The name of any value of the store, as a link to its view.
    pub fn link(&self, value: Handle) -> Result<Markup> {
        match self.find(value) {
            Some(entry) => Ok(entry.link()),
            None => link(self.store, value, &typeset::value(self.store, value)?),
        }
    }

    /// `text` with the values that stand in backquotes as links.
    pub fn prose(&self, text: &str) -> Markup {
        html! {
            // Every second piece stood between backquotes.
            @for (place, piece) in text.split('`').enumerate() {
                @if place % 2 == 0 { (piece) } @else { (self.link_or_text(piece)) }
            }
        }
    }

    /// A link to the value that is written as `text`, or the text itself if it is no value.
    fn link_or_text(&self, text: &str) -> Markup {
        let link = self.store.parse(text).ok().and_then(|value| self.link(value).ok());
        link.unwrap_or_else(|| html! { (text) })
    }
}

/// `words` as a link to the view of `value`. The script gives it its address.
pub(crate) fn link(store: &Store, value: Handle, words: &str) -> Result<Markup> {
    Ok(html! { a.name data-typed=(store.name(value, Spelling::Ascii)?) { (words) } })
}
