//! The options that say which games are meant, and who wins them.

use daybook::{Calculator, PlayKind, Range, Universe};

#[derive(clap::Args, Clone, Copy)]
pub struct Rules {
    /// Which games to admit: all, all-small (or dicot) or impartial; under normal play also numbers,
    /// reduced or transitive; under misère play also dead-ending
    #[arg(long, value_name = "U", default_value = "all")]
    pub universe: Universe,

    /// Misère play: whoever cannot move wins, and games are compared within the universe
    #[arg(long)]
    pub misere: bool,
}

impl Rules {
    fn play(self) -> PlayKind {
        if self.misere { PlayKind::Misere } else { PlayKind::Normal }
    }

    /// All the values of `day`.
    pub fn range(self, day: Option<u32>) -> Range {
        Range { day, universe: self.universe, play: self.play(), ..Range::default() }
    }

    pub fn calculator(self) -> daybook::Result<Calculator> {
        Calculator::new(self.play(), self.universe)
    }
}
