//! The rules by which regions get their counts, each from the rules before it.

use rustc_hash::FxHashMap;

use super::atlas::{Atlas, Cut, Set};
use super::detours::{Detours, Target};
use crate::error::Result;
use crate::layered::{Counts, Measure};

/// How one region gets its counts. A rule names other rules by their places in the list of all.
#[derive(Debug)]
pub(super) enum Rule {
    Known(Counts),
    /// By the layering with this number.
    Layered(usize),
    /// From a neighbour, with the pieces that the region has gained and without those it has lost.
    Derived {
        neighbour: usize,
        gained: Vec<CutRules>,
        lost: Vec<CutRules>,
    },
}

/// The rules that a [`Cut`] needs.
#[derive(Debug)]
pub(super) struct CutRules {
    piece: usize,
    /// The rule for what is beside the cut, if covers are counted.
    beside: Option<usize>,
}

impl Rule {
    /// The counts that this rule gives, or `None` while its layering is still being counted.
    ///
    /// `earlier` has the counts of all the rules before it, and `layered` those of the layerings.
    pub fn apply(&self, earlier: &[Counts], layered: &[Option<Counts>]) -> Result<Option<Counts>> {
        match self {
            Rule::Known(counts) => Ok(Some(*counts)),
            Rule::Layered(number) => Ok(layered[*number]),
            Rule::Derived { neighbour, gained, lost } => {
                let with_gained = with_pieces(earlier[*neighbour], gained, earlier)?;
                let lost = with_pieces(Counts { down_sets: 0, covers: Some(0) }, lost, earlier)?;
                with_gained.without(lost).map(Some)
            }
        }
    }
}

/// `counts` plus the down-sets of the piece that each of `cuts` separates from its region.
fn with_pieces(mut counts: Counts, cuts: &[CutRules], earlier: &[Counts]) -> Result<Counts> {
    for cut in cuts {
        let beside = cut.beside.map(|rule| earlier[rule].down_sets);
        counts = Counts::of_parts(counts, earlier[cut.piece], beside)?;
    }
    Ok(counts)
}

/// Turns detours into a list of rules, in which each comes after all that it needs.
pub(super) struct RuleList<'a> {
    atlas: &'a Atlas,
    detours: &'a Detours<'a>,
    /// The place in `rules` of the rule that serves each target.
    places: FxHashMap<Target, usize>,
    pub rules: Vec<Rule>,
    /// What is counted by layers, in the order in which the rules need it.
    pub layered: Vec<Target>,
}

impl<'a> RuleList<'a> {
    pub fn new(atlas: &'a Atlas, detours: &'a Detours<'a>) -> Self {
        Self {
            atlas,
            detours,
            places: FxHashMap::default(),
            rules: Vec::new(),
            layered: Vec::new(),
        }
    }

    /// Adds a rule for `target`, and gives its place.
    pub fn push(&mut self, target: Target, rule: Rule) -> usize {
        let place = self.rules.len();
        self.rules.push(rule);
        // A rule that counts covers counts the down-sets too.
        self.places.insert(Target { set: target.set.clone(), measure: Measure::DownSets }, place);
        self.places.insert(target, place);
        place
    }

    /// The place of a rule that gives `needed` of `set`. It is added, with all that it needs, if
    /// there is none yet.
    pub fn rule_for(&mut self, set: &Set, needed: Measure) -> usize {
        let needed = Target { set: self.atlas.least_image(set), measure: needed };
        if let Some(&place) = self.places.get(&needed) {
            return place;
        }
        let treatment = &self.detours.regions[&needed.set];
        let measure = treatment.measure;
        let target = Target { measure, ..needed };
        let rule = match &treatment.detour {
            None => {
                self.layered.push(target.clone());
                Rule::Layered(self.layered.len() - 1)
            }
            Some(detour) => Rule::Derived {
                neighbour: self.rule_for(&detour.neighbour, measure),
                gained: self.rules_for_cuts(&detour.gained, measure),
                lost: self.rules_for_cuts(&detour.lost, measure),
            },
        };
        self.push(target, rule)
    }

    fn rules_for_cuts(&mut self, cuts: &[Cut], measure: Measure) -> Vec<CutRules> {
        let mut rules = Vec::new();
        for cut in cuts {
            let beside = match measure {
                Measure::Covers => Some(self.rule_for(&cut.beside, Measure::DownSets)),
                Measure::DownSets => None,
            };
            rules.push(CutRules { piece: self.rule_for(&cut.piece, measure), beside });
        }
        rules
    }
}
