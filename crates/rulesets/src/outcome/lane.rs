//! One line of the search for a winner, which can stop after any step and go on later.
//!
//! The search is depth first. The mover wins a position as soon as one move leaves a position that its
//! mover loses, and loses it once every move has been refuted. The line of play is a list of frames
//! rather than a recursion, so that a round can end anywhere.

use std::cmp::Reverse;
use std::ops::Range;

use rustc_hash::FxHashMap;
use value_core::{Player, Store};

use super::component::{Answer, FirstMove, SignedComponent};
use super::stack::{GIVEN, Meter};
use super::sums::{Mark, SumPosition, Sums, Target};
use super::transpositions::{Finding, Key, TranspositionTable};
use crate::error::{Error, Result};
use crate::limits;
use crate::settings::SearchSettings;

/// The lanes look at each other's work only in this many positions from the start of their lines.
const SHARED_DEPTH: usize = 128;

#[derive(Clone, Copy)]
struct Move {
    target: Target,
    /// How much it improves the mover's prospects.
    gain: i32,
    /// Whether it has been put off once already, because the other lane was working on it.
    has_waited: bool,
}

/// A position of the present line, and how far its moves have been tried.
struct Frame {
    position: SumPosition,
    key: Key,
    /// The places in [`Lane::moves`] of the moves not yet refuted. The first is the *present move*.
    moves: Range<usize>,
    refuted: usize,
    /// What the lane held once this position's moves were listed.
    mark: Mark,
    /// The steps that the lane had taken when it came to this position.
    opened_at: u64,
}

impl Frame {
    fn drop_refuted_move(&mut self) {
        self.moves.start += 1;
        self.refuted += 1;
    }
}

/// What is known of the position that a move leaves.
enum Reply {
    /// Whether the player who must reply wins it.
    Known { replier_wins: bool },
    /// It must be searched.
    Unknown { position: SumPosition, key: Key },
}

/// What is known of the present move of the last position on the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum PresentMove {
    Untried,
    Wins,
    Refuted,
}

impl PresentMove {
    fn settled(replier_wins: bool) -> PresentMove {
        if replier_wins { PresentMove::Refuted } else { PresentMove::Wins }
    }
}

/// A depth-first search for whether one player wins by starting.
pub(super) struct Lane<'a> {
    sums: Sums<'a>,
    starter: Player,
    /// The present line of play, from the start.
    line: Vec<Frame>,
    /// The moves of one position of the line after another.
    moves: Vec<Move>,
    /// The results of this round, which the table does not have yet.
    findings: FxHashMap<Key, Finding>,
    /// The positions that the other lane is working on.
    taken: Vec<Key>,
    /// The steps of the rounds that have been handed over.
    earlier_steps: u64,
    /// The steps of the latest round.
    round_steps: u64,
    /// The steps of all its moves in positions of several large parts.
    pub(super) steps_in_sums: u64,
}

impl<'a> Lane<'a> {
    pub(super) fn new(store: &'a Store, components: &'a [SignedComponent<'a>]) -> Lane<'a> {
        Lane {
            sums: Sums::new(store, components),
            starter: Player::Left,
            line: Vec::new(),
            moves: Vec::new(),
            findings: FxHashMap::default(),
            taken: Vec::new(),
            earlier_steps: 0,
            round_steps: 0,
            steps_in_sums: 0,
        }
    }

    /// Turns to the question whether `starter` wins.
    pub(super) fn ask(&mut self, starter: Player) {
        self.starter = starter;
        self.line.clear();
    }

    /// Searches for about `steps`, and gives the answer if that is enough. To pass the limit of `meter`
    /// is an error, after which the lane is of no more use.
    pub(super) fn run(
        &mut self,
        table: &TranspositionTable,
        steps: u64,
        mut meter: Meter,
    ) -> Result<Option<Answer>> {
        let answer = self.search(table, steps, &mut meter);
        self.round_steps = meter.steps;
        answer
    }

    /// Moves the findings of the latest round to the table, and gives the steps of that round.
    pub(super) fn hand_over(&mut self, table: &mut TranspositionTable) -> u64 {
        for (key, finding) in self.findings.drain() {
            table.insert(key, finding);
        }
        self.earlier_steps += self.round_steps;
        self.round_steps
    }

    /// Notes the positions that `leader` is working on, so as to try other moves first.
    pub(super) fn give_way_to(&mut self, leader: &Lane) {
        self.taken.clear();
        self.taken.extend(leader.line.iter().take(SHARED_DEPTH).map(|frame| frame.key));
    }

    /// The answer from the values of the components, if `steps` are enough to find them.
    pub(super) fn try_values(&mut self, steps: u64, settings: SearchSettings) -> Option<Answer> {
        self.sums.try_values(self.starter, steps, settings)
    }

    /// A guess at the steps of a proof, whichever player it shows to win.
    pub(super) fn expected_steps(&self) -> f64 {
        let if_starter_loses = self.expected_steps_against(0);
        let if_starter_wins = self.expected_steps_against(1);
        if_starter_loses.min(if_starter_wins)
    }

    /// A guess at the steps of a proof that the player who moves at depth `first_turn` loses. Every move
    /// of the loser must be met, in whatever order the moves are made, and each may take as long as
    /// the position on the present line has.
    fn expected_steps_against(&self, first_turn: usize) -> f64 {
        let losers_turns = self.line.iter().skip(first_turn).step_by(2);
        let mut positions = 1.0;
        let mut most_steps = 0.0_f64;
        for (moves_made, frame) in (1..).zip(losers_turns) {
            let steps_here = self.earlier_steps - frame.opened_at;
            most_steps = most_steps.max(positions * steps_here as f64);
            positions *= (frame.moves.len() + frame.refuted) as f64 / f64::from(moves_made);
        }
        most_steps
    }

    fn search(
        &mut self,
        table: &TranspositionTable,
        steps: u64,
        meter: &mut Meter,
    ) -> Result<Option<Answer>> {
        if self.line.is_empty() {
            self.moves.clear();
            let start = self.sums.start(self.starter, meter)?;
            // The start is never looked up, so any key will do.
            self.open(start, Key::default(), meter)?;
        }
        self.leave_what_others_cover(table);

        let mut present_move = PresentMove::Untried;
        loop {
            let frame = self.line.last_mut().expect("the start is never closed");
            if present_move == PresentMove::Refuted {
                frame.drop_refuted_move();
            }
            // A win is not kept in the frame, so the round goes on until the win has been passed back.
            let mover_wins = present_move == PresentMove::Wins;
            if !mover_wins && meter.steps >= steps {
                return Ok(None);
            }

            if !mover_wins && !frame.moves.is_empty() {
                present_move = self.try_present_move(table, meter)?;
            } else if self.line.len() > 1 {
                self.close(mover_wins, meter);
                present_move = PresentMove::settled(mover_wins);
            } else if mover_wins {
                return Ok(Some(Answer::StarterWins(self.present_first_move())));
            } else {
                return Ok(Some(Answer::StarterLoses));
            }
        }
    }

    /// Goes back to the earliest position whose present move the other lane has settled or is working
    /// on. That position then tries its present move again, in the light of the table.
    fn leave_what_others_cover(&mut self, table: &TranspositionTable) {
        let depths = 1..self.line.len().min(SHARED_DEPTH + 1);
        for depth in depths {
            let key = self.line[depth].key;
            if table.get(key).is_some() || self.should_wait(&self.line[depth - 1], key) {
                self.line.truncate(depth);
                return;
            }
        }
    }

    /// Whether the present move of `frame`, which leads to the position `key`, should be put off.
    fn should_wait(&self, frame: &Frame, key: Key) -> bool {
        // Where the likeliest move has failed, most likely all must be tried, so two lanes can share them.
        let seems_lost = frame.refuted > 0;
        seems_lost
            && frame.moves.len() > 1
            && self.taken.contains(&key)
            && !self.moves[frame.moves.start].has_waited
    }

    /// The present move of the start.
    fn present_first_move(&self) -> FirstMove {
        match self.moves[self.line[0].moves.start].target {
            // At the start each component is one part, and its options lie just above it on its stack.
            Target::Part { index, option } => {
                FirstMove { component: index as usize, option: (option - GIVEN - 1) as usize }
            }
            Target::Value(_) => unreachable!("at the start no component is replaced by its value"),
        }
    }

    /// Makes the present move of the last position. Unless its result is known, the move is put off or
    /// the line goes one position deeper. Either way the present move is then another, untried move.
    fn try_present_move(
        &mut self,
        table: &TranspositionTable,
        meter: &mut Meter,
    ) -> Result<PresentMove> {
        let steps_before = meter.steps;
        let depth = self.line.len() - 1;
        let moves = self.line[depth].moves.clone();

        let present_move = match self.look_up(moves.start, table, meter)? {
            Reply::Known { replier_wins } => PresentMove::settled(replier_wins),
            Reply::Unknown { key, .. } if self.should_wait(&self.line[depth], key) => {
                self.moves[moves.start].has_waited = true;
                self.moves[moves].rotate_left(1);
                PresentMove::Untried
            }
            Reply::Unknown { position, key } => {
                self.open(position, key, meter)?;
                if self.sums.is_impartial {
                    self.prefer_known_win(table, meter)?;
                }
                PresentMove::Untried
            }
        };
        if self.line[depth].position.parts.len() > 1 {
            self.steps_in_sums += meter.steps - steps_before;
        }
        Ok(present_move)
    }

    /// Makes the move at `place`, which is a move of the last position, and looks up what it leaves.
    fn look_up(
        &mut self,
        place: usize,
        table: &TranspositionTable,
        meter: &mut Meter,
    ) -> Result<Reply> {
        let frame = self.line.last().expect("the start is never closed");
        // Drop what is left of the moves that were tried before.
        self.moves.truncate(frame.moves.end);
        self.sums.drop_to(&frame.mark);

        let position = self.sums.make_move(&frame.position, self.moves[place].target, meter)?;
        if let Some(replier_wins) = self.sums.evidently_mover_wins(&position) {
            return Ok(Reply::Known { replier_wins });
        }
        let key = self.sums.key(&position)?;
        match self.findings.get(&key).copied().or_else(|| table.get(key)) {
            Some(finding) => Ok(Reply::Known { replier_wins: finding.mover_wins() }),
            None => Ok(Reply::Unknown { position, key }),
        }
    }

    /// Looks up every move of the last position, and puts first a move that is known to win. That pays
    /// only in an impartial game, where lines of play meet whoever made which move.
    fn prefer_known_win(&mut self, table: &TranspositionTable, meter: &mut Meter) -> Result<()> {
        let moves = self.line.last().expect("a position was just opened").moves.clone();
        for place in moves.clone() {
            if let Reply::Known { replier_wins: false } = self.look_up(place, table, meter)? {
                self.moves.swap(moves.start, place);
                break;
            }
        }
        Ok(())
    }

    /// Adds a position to the line, with its likeliest moves first.
    fn open(&mut self, position: SumPosition, key: Key, meter: &mut Meter) -> Result<()> {
        if self.line.len() > limits::MOVES_IN_A_LINE as usize {
            return Err(Error::line_too_long());
        }
        let opened_at = self.earlier_steps + meter.steps;
        let first_move = self.moves.len();
        self.sums.list_moves(&position, meter, |target, gain| {
            self.moves.push(Move { target, gain, has_waited: false });
        })?;
        self.moves[first_move..].sort_by_key(|listed| Reverse(listed.gain));

        let moves = first_move..self.moves.len();
        let mark = self.sums.mark();
        self.line.push(Frame { position, key, moves, refuted: 0, mark, opened_at });
        Ok(())
    }

    /// Takes the last position off the line, and notes who wins it.
    fn close(&mut self, mover_wins: bool, meter: &Meter) {
        let frame = self.line.pop().expect("the line is not empty");
        let steps = self.earlier_steps + meter.steps - frame.opened_at;
        self.findings.insert(frame.key, Finding::new(mover_wins, steps));
    }
}
