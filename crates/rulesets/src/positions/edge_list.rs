//! Reading graphs.
//!
//! A graph is a list of walks joined by commas. A walk is one vertex, or several joined by `-`, `>`
//! or `<`. A colour may follow any of its vertices after a colon.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use value_core::Player;

use super::text::{fault_at, unbracketed};
use crate::error::{Error, Result, at_most, column, invalid, quoted};

/// The signs that may join two vertices.
const SIGNS: [char; 3] = ['-', '>', '<'];

/// The most mentions of vertices that are read, repeats included.
const MOST_MENTIONS: usize = 1 << 16;

/// What may follow a colon: the colour of a vertex, or of an edge in Hackenbush.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Colour {
    Plain,
    Left,
    Right,
    /// It belongs to both players.
    Green,
    /// It is uncoloured, and only Left may colour it.
    OnlyLeft,
    /// It is uncoloured, and only Right may colour it.
    OnlyRight,
    /// It holds the token of Geography.
    Start,
}

impl Colour {
    /// Left's colour, then Right's.
    pub(crate) const OWNED: [Colour; 2] = [Colour::Left, Colour::Right];

    /// The mark of a vertex that is reserved for Left, then the mark for Right.
    pub(crate) const RESERVED: [Colour; 2] = [Colour::OnlyLeft, Colour::OnlyRight];

    /// The player whose colour it is.
    pub(crate) fn owner(self) -> Option<Player> {
        Player::BOTH.into_iter().find(|&side| Colour::OWNED[side] == self)
    }

    /// The ways to type the colour. It is printed in the first way.
    pub(crate) fn names(self) -> &'static [&'static str] {
        match self {
            Colour::Plain => &[],
            Colour::Left => &["x", "b", "blue", "l", "left"],
            Colour::Right => &["o", "r", "red", "right"],
            Colour::Green => &["g", "green"],
            Colour::OnlyLeft => &["onlyx"],
            Colour::OnlyRight => &["onlyo"],
            Colour::Start => &["start", "s"],
        }
    }
}

/// One mention of a vertex.
pub(crate) struct Mention<'t> {
    pub(crate) vertex: usize,
    pub(crate) colour: Colour,
    /// How its walk has come to it, unless it is the first vertex of the walk.
    pub(crate) step: Option<Step>,
    /// The mention as it was typed.
    spelling: &'t str,
}

/// The edge by which a walk comes to a vertex.
#[derive(Clone, Copy)]
pub(crate) struct Step {
    /// The vertex before it in the walk.
    pub(crate) previous: usize,
    /// The sign between the two vertices: `-`, `>` or `<`.
    pub(crate) sign: char,
}

/// A graph as it was typed.
pub(crate) struct EdgeList<'t> {
    text: &'t str,
    /// The signs that the game allows.
    signs: &'static str,
    /// The vertices, in the order of their first mentions. A vertex is known by its place here.
    pub(crate) names: Vec<String>,
    vertices: FxHashMap<&'t str, usize>,
    pub(crate) mentions: Vec<Mention<'t>>,
}

impl<'t> EdgeList<'t> {
    /// Reads a list that may use the `signs` and the `colours`.
    pub(crate) fn read(
        text: &'t str,
        signs: &'static str,
        colours: &[Colour],
    ) -> Result<EdgeList<'t>> {
        let mut list = EdgeList {
            text,
            signs,
            names: Vec::new(),
            vertices: FxHashMap::default(),
            mentions: Vec::new(),
        };
        let walks = unbracketed(text)?;
        if !walks.is_empty() {
            for walk in walks.split(',') {
                list.read_walk(walk, colours)?;
            }
        }
        Ok(list)
    }

    /// Refuses a list of bare names, with no edge and no colour, that may be meant as something else.
    ///
    /// `K1,5`, `C5` and `petersen` are the names of graphs, `3,4` is a size, and `ab,bc` and `(a,b)` are
    /// edges. None of them would be seen to have been read as lone vertices. Single letters are
    /// safe, and so is any list in square brackets, which is how a graph is printed.
    pub(crate) fn refuse_if_ambiguous(&self) -> Result<()> {
        let text = self.text.trim();
        let is_bare = self
            .mentions
            .iter()
            .all(|mention| mention.step.is_none() && mention.colour == Colour::Plain);
        let are_letters = text.split(',').all(|name| is_one_letter(name.trim()));
        if !is_bare || are_letters || self.names.is_empty() || text.starts_with('[') {
            return Ok(());
        }
        Err(invalid!(
            "{} could be a graph with edges, or only lone vertices: type each edge, as in {}, or \
             write {} for the lone vertices",
            quoted(text),
            self.example_of_edges(),
            quoted(&format!("[{}]", self.names.join(",")))
        ))
    }

    /// A star of three edges, with a sign that the game allows.
    fn example_of_edges(&self) -> String {
        let sign = if self.signs.contains('-') { '-' } else { '>' };
        format!("a{sign}b,a{sign}c,a{sign}d")
    }

    /// An error that points at one mention.
    pub(crate) fn fault_at(&self, mention: &Mention<'_>, complaint: &str) -> Error {
        fault_at(self.text, mention.spelling, complaint)
    }

    fn read_walk(&mut self, walk: &'t str, colours: &[Colour]) -> Result<()> {
        let mut typed_signs = walk.matches(SIGNS);
        let mut step = None;
        for spelling in walk.split(SIGNS) {
            let vertex = self.read_mention(spelling.trim(), step, colours)?;
            let Some(sign) = typed_signs.next() else { break };
            if !self.signs.contains(sign) {
                let complaint =
                    format!("is no edge of this game; use {}", self.signs.chars().join(" or "));
                return Err(fault_at(self.text, sign, &complaint));
            }
            step = sign.chars().next().map(|sign| Step { previous: vertex, sign });
        }
        Ok(())
    }

    /// Adds a mention such as `a` or `a:x`, and gives its vertex.
    fn read_mention(
        &mut self,
        spelling: &'t str,
        step: Option<Step>,
        colours: &[Colour],
    ) -> Result<usize> {
        let (name, colour_name) = match spelling.split_once(':') {
            Some((name, colour_name)) => (name.trim(), Some(colour_name.trim())),
            None => (spelling, None),
        };
        let vertex = self.vertex_named(name)?;
        let colour = match colour_name {
            Some(word) => self.colour_named(word, colours)?,
            None => Colour::Plain,
        };
        self.mentions.push(Mention { vertex, colour, step, spelling });
        at_most(self.mentions.len(), MOST_MENTIONS, "mentions of vertices")?;
        Ok(vertex)
    }

    /// The vertex with this name. A new name adds a vertex.
    fn vertex_named(&mut self, name: &'t str) -> Result<usize> {
        if name.is_empty() {
            return Err(invalid!("a vertex is missing at column {}", column(self.text, name)));
        }
        if !name.chars().all(|letter| letter.is_alphanumeric() || letter == '_') {
            let complaint = "is no vertex: a name has letters, digits and _ only";
            return Err(fault_at(self.text, name, complaint));
        }
        let vertex = self.vertices.entry(name).or_insert_with(|| {
            self.names.push(name.to_owned());
            self.names.len() - 1
        });
        Ok(*vertex)
    }

    fn colour_named(&self, word: &str, colours: &[Colour]) -> Result<Colour> {
        let wanted = word.to_lowercase();
        if let Some(&colour) = colours.iter().find(|colour| colour.names().contains(&&*wanted)) {
            return Ok(colour);
        }
        let advice = if colours.is_empty() {
            "it has none".to_owned()
        } else {
            format!("use {}", colours.iter().flat_map(|colour| colour.names()).join(", "))
        };
        Err(fault_at(self.text, word, &format!("is no colour of this game; {advice}")))
    }
}

fn is_one_letter(name: &str) -> bool {
    name.chars().exactly_one().is_ok_and(char::is_alphabetic)
}
