//! The genus of an impartial value, built from the genera of its options.

use value_core::{Player, with_stack};

use crate::genus::Genus;
use crate::store::{Handle, Store};
use crate::universe::Universe;

impl Store {
    /// The genus of `value`, if its canonical form is impartial.
    pub fn genus(&self, value: Handle) -> Option<Genus> {
        self.is_in(value, Universe::Impartial).then(|| self.genus_of_impartial(value))
    }

    fn genus_of_impartial(&self, value: Handle) -> Genus {
        let options = self.options(value, Player::Left);
        let genera: Vec<Genus> =
            options.iter().map(|&option| self.genus_of_option(option)).collect();
        Genus::of_options(genera.iter())
    }

    /// Only the genera of options are remembered, since most values of a day are options of nothing.
    fn genus_of_option(&self, option: Handle) -> Genus {
        if let Some(known) = self.genera.get(&option) {
            return known.clone();
        }
        let genus = with_stack(|| self.genus_of_impartial(option));
        self.genera.insert(option, genus.clone());
        genus
    }
}
