//! Euclid's game: of two heaps, take from the larger a multiple of the smaller.

use std::fmt;

use daybook::rules::{Convention, Error, Game, Position, Ruleset, Visit};
use daybook::{Outcome, Player, Spelling, Store};

#[derive(Clone, PartialEq, Eq, Hash)]
struct Pair {
    smaller: u32,
    larger: u32,
}

impl Pair {
    fn of(a: u32, b: u32) -> Pair {
        Pair { smaller: a.min(b), larger: a.max(b) }
    }

    fn parse(text: &str) -> Option<Pair> {
        let (a, b) = text.split_once(',')?;
        Some(Pair::of(a.parse().ok()?, b.parse().ok()?))
    }
}

impl fmt::Display for Pair {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", self.smaller, self.larger)
    }
}

impl Position for Pair {}

struct Euclid;

impl Ruleset for Euclid {
    type Position = Pair;

    fn read(&self, text: &str) -> Result<Pair, Error> {
        Pair::parse(text)
            .ok_or_else(|| Error::Invalid(format!("`{text}` is not two heaps, such as 7,25")))
    }

    fn options(&self, pair: &Pair, _: Player, visit: Visit<Pair>) -> Result<(), Error> {
        let Pair { smaller, larger } = *pair;
        // Once a heap is empty, there is no move.
        let most_times = larger.checked_div(smaller).unwrap_or(0);
        for times in 1..=most_times {
            visit(Pair::of(smaller, larger - times * smaller))?;
        }
        Ok(())
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let store = Store::new();
    let game = Game::impartial(&store, "euclid", Euclid, Convention::NORMAL)?;

    let sum = "7,25 + 3,4";
    println!("{sum} is {}", store.name(game.value(sum)?, Spelling::Ascii)?);
    println!("it is won by moving to {:?}", game.analyse(sum)?.winning_moves[Player::Left]);

    // Of unequal heaps, the player to move wins when their ratio is above the golden ratio.
    for larger in 101..300 {
        let outcome = game.outcome(&format!("100,{larger}"))?.verdict.outcome;
        assert_eq!(outcome == Some(Outcome::Next), larger > 161);
    }
    Ok(())
}
