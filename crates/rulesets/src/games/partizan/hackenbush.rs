//! Hackenbush in blue, red and green, and the impartial game in green alone.

use value_core::Player;

use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::edge_list::Colour;
use crate::positions::picture::Picture;
use crate::positions::position::{Listing, Visit};
use crate::ruleset::Ruleset;

pub(crate) const ENTRY: Entry = Entry {
    name: "hackenbush",
    parameters: "",
    kind: Kind::Partizan,
    example: "brg",
    rule: "cut a blue (Left), red (Right) or green edge; what loses the ground falls",
    population: "pictures of n edges, with loops and parallel edges",
    usual_size: 4,
    largest_size: 6,
    build: |setup, _| {
        setup.partizan(Hackenbush { colours: &[Colour::Left, Colour::Right, Colour::Green] })
    },
};

pub(crate) const GREEN: Entry = Entry {
    name: "green-hackenbush",
    parameters: "",
    kind: Kind::Impartial,
    example: "0-a,a-b,a-c,c-d",
    rule: "cut any edge; what loses the ground falls",
    population: "pictures of n edges, with loops and parallel edges",
    usual_size: 7,
    largest_size: 10,
    build: |setup, _| setup.impartial(Hackenbush { colours: &[Colour::Green] }),
};

struct Hackenbush {
    /// The colours that edges may have.
    colours: &'static [Colour],
}

impl Ruleset for Hackenbush {
    type Position = Picture;

    fn read(&self, text: &str) -> Result<Picture> {
        Picture::read(text, self.colours)
    }

    fn options(&self, picture: &Picture, side: Player, visit: Visit<Picture>) -> Result<()> {
        for (index, edge) in picture.edges.iter().enumerate() {
            if edge.colour != Colour::OWNED[side.opponent()] {
                visit(picture.cut(index))?;
            }
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Picture> {
        Box::new(Picture::all(size, self.colours).into_iter())
    }

    fn parts(&self, picture: Picture, visit: Visit<Picture>) -> Result<()> {
        picture.parts(visit)
    }

    fn representative(&self, picture: Picture) -> Picture {
        picture.renumbered()
    }

    fn is_small(&self, picture: &Picture) -> bool {
        picture.edges.len() <= 10
    }

    fn prospects(&self, picture: &Picture, side: Player) -> i32 {
        let owners = picture.edges.iter().filter_map(|edge| edge.colour.owner());
        owners.map(|owner| if owner == side { 1 } else { -1 }).sum()
    }
}
