//! The limits past which a position is refused.

/// The most steps that solving one position, or one table, may take at an effort of 1. A step is one
/// move tried; a move in a large position, or between large values, counts as several.
pub const STEPS: u64 = 100_000_000;

/// The most steps that the search for who wins may take at an effort of 1.
pub const OUTCOME_STEPS: u64 = 1_000_000_000;

/// The most steps that the search for a value under misère play may take at an effort of 1.
pub const MISERE_STEPS: u64 = 5_000_000;

/// The memory of the table in which a search keeps who wins, in bytes. It forgets what does not fit.
pub const TABLE_BYTES: u64 = 256 << 20;

/// The most memory that the untried moves along one line of that search may hold, in bytes.
pub const OPEN_MOVES_BYTES: u64 = 64 << 20;

/// The most memory that one game's solved positions may hold, in bytes.
pub const MEMORY_BYTES: u64 = 2 << 30;

/// The longest line of play that the solver follows.
pub const MOVES_IN_A_LINE: u32 = 250_000;

/// The most squares of a board, and the most edges of a Hackenbush picture.
pub const SQUARES: usize = 4_096;

/// The most vertices of a graph or a poset.
pub const VERTICES: usize = 64;

/// The most heaps of a position, and the most amounts in a ruleset's parameters.
pub const HEAPS: usize = 1_024;

/// The largest heap.
pub const HEAP: u64 = (1 << 62) - 1;

/// The heaps of an octal game that splits heaps are worked out this far, whatever that takes.
pub const OCTAL_HEAP: u64 = 200_000;

/// The most moves that are tried, at an effort of 1, to work out heaps beyond [`OCTAL_HEAP`].
pub const SEQUENCE_MOVES: u64 = 10_000_000_000;

/// The largest heap of a game that splits heaps, unless a period is proved below it.
pub const SPLIT_HEAP: u64 = 25_000_000;

/// The largest heap of a subtraction game, unless a period is proved below it.
pub const SUBTRACTION_HEAP: u64 = 10_000_000;

/// The largest heap for which Wythoff's game has a Grundy value as well as an outcome.
pub const WYTHOFF_HEAP: u64 = 2_047;

/// The most parts of a sum.
pub const PARTS: usize = 256;

/// The most characters that the parts of a sum may print as, in all.
pub const SUM_BYTES: usize = 1 << 16;

/// The most moves that are tried in one part of a sum, in listing those that win.
pub const MOVES_IN_A_PART: u64 = 1 << 18;

/// The most winning moves that are listed for one player.
pub const LISTED_MOVES: usize = 1_000;

/// The most rows of a table: what one sheet holds below its header.
pub const TABLE_ROWS: usize = (1 << 20) - 1;
