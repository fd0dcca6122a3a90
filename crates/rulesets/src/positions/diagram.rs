//! What a position looks like, for whoever draws it.

use value_core::Player;

/// A position as a picture.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Diagram {
    /// Rows of squares.
    Board(Vec<Vec<Square>>),
    /// The size of each heap.
    Heaps(Vec<u64>),
    /// Vertices, and edges between them.
    Graph {
        /// The vertices.
        vertices: Vec<Vertex>,
        /// The edges.
        edges: Vec<Link>,
    },
    /// Edges that stand on the ground, as in Hackenbush.
    Grounded {
        /// Each vertex's distance from the ground, which is vertex 0.
        heights: Vec<u16>,
        /// The edges. Either player may cut an edge that is nobody's.
        edges: Vec<Link>,
    },
    /// Lines for a font of fixed width.
    Text(String),
}

/// One square of a board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Square {
    /// A square that is out of play.
    Hole,
    /// A free square.
    Empty,
    /// A square with a piece, which is typed as this letter and belongs to this player or to both.
    Piece(char, Option<Player>),
}

/// One vertex of a graph.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Vertex {
    /// The text to show on it. The start of Geography is named as it is typed, `a:start`.
    pub name: String,
    /// Whose it is, or may become.
    pub state: VertexState,
}

/// What a vertex is to the players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VertexState {
    /// It is the same to both players.
    Free,
    /// It has this player's colour.
    Owned(Player),
    /// It is uncoloured, and only this player may colour it, as in Col and Snort.
    Reserved(Player),
}

/// One edge of a diagram.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Link {
    /// The places of its two vertices.
    pub ends: [usize; 2],
    /// Whether it points from the first vertex to the second.
    pub is_directed: bool,
    /// The player who owns it, if any.
    pub owner: Option<Player>,
}
