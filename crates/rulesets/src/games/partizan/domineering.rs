//! Domineering, and its impartial twin Cram.
//!
//! A quarter turn swaps the players of Domineering, so it gives the negative of a board. In Cram it
//! is a symmetry.

use value_core::Player;

use super::safe_moves::Room;
use crate::error::Result;
use crate::games::entry::{Entry, Kind};
use crate::positions::grid::{EMPTY, HOLE, ROOK};
use crate::positions::grid_classes::Islands;
use crate::positions::position::{Listing, Visit};
use crate::positions::region::{ACROSS, DOWN, Region};
use crate::ruleset::{PROSPECTS_OF_A_MOVE, Ruleset};

pub(crate) const ENTRY: Entry = Entry {
    name: "domineering",
    parameters: "",
    kind: Kind::Partizan,
    example: "...|...",
    rule: "Left places vertical dominoes, Right horizontal ones",
    population: "any regions with n empty squares in all",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.partizan(Dominoes { is_impartial: false }),
};

pub(crate) const CRAM: Entry = Entry {
    name: "cram",
    parameters: "",
    kind: Kind::Impartial,
    example: "....|....|....",
    rule: "place a domino either way",
    population: "any regions with n empty squares in all",
    usual_size: 10,
    largest_size: 14,
    build: |setup, _| setup.impartial(Dominoes { is_impartial: true }),
};

struct Dominoes {
    is_impartial: bool,
}

impl Ruleset for Dominoes {
    type Position = Region;

    fn read(&self, text: &str) -> Result<Region> {
        Region::read(text)
    }

    fn options(&self, region: &Region, side: Player, visit: Visit<Region>) -> Result<()> {
        region.placements([DOWN, ACROSS][side], visit)?;
        if self.is_impartial {
            region.placements([ACROSS, DOWN][side], visit)?;
        }
        Ok(())
    }

    fn positions(&self, size: usize) -> Listing<'_, Region> {
        let may_turn = self.is_impartial;
        let islands = Islands { symbols: &[EMPTY], blank: HOLE, directions: ROOK, may_turn };
        Box::new(islands.boards(size).map(Region::from))
    }

    fn parts(&self, region: Region, visit: Visit<Region>) -> Result<()> {
        region.parts(visit)
    }

    fn representative(&self, region: Region) -> Region {
        region.least_image(self.is_impartial)
    }

    fn is_small(&self, region: &Region) -> bool {
        region.empty_squares() <= 12 || region.is_strip()
    }

    fn prospects(&self, region: &Region, side: Player) -> i32 {
        if self.is_impartial {
            let Some((empty, across, stride)) = region.as_bits() else { return 0 };
            // To leave few dominoes makes the search short.
            let dominoes = across.count_ones() + (empty & empty.unbounded_shr(stride)).count_ones();
            return if region.can_be_mirrored() { 0 } else { -(dominoes as i32) };
        }
        Room::of(region).map_or(0, |room| room.twice_likely_lead(side) * PROSPECTS_OF_A_MOVE / 2)
    }

    fn sure_leads(&self, region: &Region) -> Option<[i32; 2]> {
        if self.is_impartial {
            // The second player answers each domino with its image.
            return region.can_be_mirrored().then_some([0, 0]);
        }
        let room = Room::of(region)?;
        Some(Player::BOTH.map(|side| room.sure_lead(side)))
    }

    fn negative(&self, region: &Region) -> Option<Region> {
        Some(if self.is_impartial { region.clone() } else { region.transposed() })
    }

    /// Inner dominoes that keep apart leave one part, whichever are placed. Eight such parts may be images.
    fn least_steps(&self, region: &Region) -> f64 {
        let apart = |[rows, columns]: [usize; 2]| {
            (rows.saturating_sub(1) / 2) * (columns.saturating_sub(1) / 3)
        };
        region.as_large_rectangle().map_or(0.0, |size| (apart(size) as f64 - 3.0).exp2().floor())
    }
}
