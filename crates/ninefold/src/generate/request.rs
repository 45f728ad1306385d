//! What is asked for, and why some requests cannot be met.

use std::ops::RangeInclusive;

use super::rank::rank;
use super::{Genre, Symmetry, room};
use crate::model::{
    Cell, Cells, Classic, ClassicCells, Clue, ClueKind, FEWEST_GIVENS, Geometry, House, Rules,
};
use crate::random::Random;
use crate::rate::Difficulty;
use crate::step::Technique;

/// The rating of the hardest puzzles known, in tenths.
pub(super) const HIGHEST_RATING: u8 = 119;
/// A rating of 1.0 means that each step completes a house, and only 21 houses can be completed one by one.
const FEWEST_GIVENS_AT_LOWEST_RATING: usize = 60;

/// A request as it was made.
#[derive(Clone, Debug, Default)]
pub(super) struct Request {
    pub(super) difficulty: Option<Difficulty>,
    pub(super) rating: Option<RangeInclusive<f64>>,
    pub(super) technique: Option<Technique>,
    pub(super) givens: Option<RangeInclusive<usize>>,
    pub(super) symmetry: Symmetry,
    /// In reading order, each once.
    pub(super) pattern: Option<Vec<Cell>>,
    pub(super) rules: Rules,
    pub(super) is_jigsaw: bool,
    /// In order, each once.
    pub(super) genres: Vec<Genre>,
}

/// A request that nothing rules out.
pub(super) struct Goal {
    /// In tenths.
    pub(super) rating: Option<RangeInclusive<u8>>,
    pub(super) technique: Option<Technique>,
    /// `None` asks for minimal puzzles.
    pub(super) givens: Option<RangeInclusive<usize>>,
    pub(super) symmetry: Symmetry,
    pub(super) pattern: Option<Vec<Cell>>,
    /// Without the clues that the genres set, and without the `bans`.
    pub(super) rules: Rules,
    pub(super) is_jigsaw: bool,
    pub(super) genres: Vec<Genre>,
    /// The rules that all dots are shown, which hold only once they are set.
    pub(super) bans: Vec<Clue>,
}

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub(super) enum Impossible {
    #[error("no puzzle with fewer than {FEWEST_GIVENS} givens has one solution")]
    TooFewGivens,
    #[error("a puzzle has at most {0} givens")]
    TooManyGivens(usize),
    #[error("the range of {0} is empty; put the smaller number first")]
    Backwards(&'static str),
    #[error("with the symmetry rotate90, the number of givens is a multiple of 4, or one more")]
    QuarterTurn,
    #[error("the pattern has {0} givens, and no puzzle with fewer than {FEWEST_GIVENS} has one solution")]
    SmallPattern(usize),
    #[error("the pattern has {0} givens, which is not among the numbers asked for")]
    PatternSize(usize),
    #[error("the pattern leaves {0} and {1} empty, and exchanging them would make a second solution")]
    EmptyLines(House, House),
    #[error("the pattern lacks the symmetry {0}: it has {1} but not {2}")]
    Asymmetric(Symmetry, Cell, Cell),
    #[error("no known puzzle has such a rating: the scale runs from 1.0 to 11.9")]
    OffScale,
    #[error("no step has such a rating; the nearest are {} and {}", decimal(*.0), decimal(*.1))]
    Gap(u8, u8),
    #[error("{0} puzzles rate {least} to {most}, which is outside the rating asked for", least = decimal(*.1), most = decimal(*.2))]
    OutsideDifficulty(Difficulty, u8, u8),
    #[error("a puzzle that rates 1.0 has at least {FEWEST_GIVENS_AT_LOWEST_RATING} givens")]
    LowestRating,
    #[error("a puzzle as hard as that needs more empty cells: it has at most {0} givens")]
    NearlyFull(usize),
    #[error("a puzzle whose explanation uses {} rates {} or more", .0.name(), decimal(*.1))]
    TooEasyFor(Technique, u8),
    #[error("no explanation of a proper puzzle uses {}", .0.name())]
    Unused(Technique),
    #[error("{} does not occur with these rules", .0.name())]
    NoRoomFor(Technique),
    #[error("the pattern has {0}, which is off the board")]
    OffBoard(Cell),
    /// Worded elsewhere, so that a build for classic puzzles alone need not hold the words.
    #[error("{0}")]
    ForTheRules(String),
}

fn decimal(tenths: u8) -> String {
    format!("{}.{}", tenths / 10, tenths % 10)
}

impl Request {
    pub(super) fn is_classic(&self) -> bool {
        !cfg!(feature = "variants") || self.rules.is_classic() && !self.is_jigsaw && self.genres.is_empty()
    }

    /// Whether the puzzles will have a clue of a kind that `is_wanted` accepts.
    fn has_clue(&self, is_wanted: impl Fn(ClueKind) -> bool) -> bool {
        let set = self.genres.iter().flat_map(|genre| genre.kinds().iter().copied());
        !self.is_classic() && self.rules.clues().iter().map(Clue::kind).chain(set).any(is_wanted)
    }

    /// Whether the board has the houses or clues that `technique` works with.
    fn has_room_for(&self, technique: Technique) -> bool {
        use Technique::*;
        let blocks = || self.rules.blocks().iter();
        let has = |kinds: &[ClueKind]| self.has_clue(|kind| kinds.contains(&kind));
        match technique {
            CageLastCell | Combinations | RuleOf45 | SplitCage | HiddenCage | InniesAndOuties
            | BlockedCombination | KillerPair | KillerTriple | InnieOutieDifference => has(&[ClueKind::Cage]),
            Dot => has(&[ClueKind::Difference, ClueKind::Ratio]),
            XAndV => has(&[ClueKind::Xv]),
            ThermoRange => has(&[ClueKind::Thermo, ClueKind::SlowThermo]),
            ArrowBounds => has(&[ClueKind::Arrow]),
            HighsAndLows => has(&[ClueKind::Whisper]),
            RenbanRun => has(&[ClueKind::Renban]),
            Sandwich => has(&[ClueKind::Sandwich]),
            ClueRule | LockedDigit | HouseOverlap | LinkedClues => {
                self.has_clue(|kind| !matches!(kind, ClueKind::AntiKnight | ClueKind::AntiKing))
            }
            CommonPeer => {
                self.is_jigsaw
                    || self.has_clue(|_| true)
                    || !self.is_classic() && blocks().any(|block| !matches!(block, House::Box(_)))
            }
            LawOfLeftovers => {
                self.is_jigsaw
                    || !self.is_classic() && blocks().any(|block| matches!(block, House::Region(_)))
            }
            SkLoop | Exocet | Msls | Tridagon => !self.is_jigsaw && self.rules.extends_classic(),
            Pointing | Claiming => self.is_jigsaw || self.is_classic() || blocks().next().is_some(),
            _ => true,
        }
    }

    pub(super) fn check_technique(&self) -> Result<(), Impossible> {
        let misfit = self.technique.filter(|&technique| !self.has_room_for(technique));
        misfit.map_or(Ok(()), |technique| Err(Impossible::NoRoomFor(technique)))
    }

    pub(super) fn classic_goal(&self) -> Result<Goal, Impossible> {
        let goal = self.unchecked_goal()?;
        let mut givens = self.given_counts(FEWEST_GIVENS, 81, Impossible::TooFewGivens)?;
        if let Some(pattern) = &self.pattern {
            if pattern.len() < FEWEST_GIVENS {
                return Err(Impossible::SmallPattern(pattern.len()));
            }
            self.check_pattern(pattern)?;
            check_lines(pattern.iter().copied().collect())?;
            givens = Some(pattern.len()..=pattern.len());
        }
        let highest = goal.highest_rating();
        if highest < 12 {
            let (fewest, most) = givens.map_or((0, 80), RangeInclusive::into_inner);
            if most < FEWEST_GIVENS_AT_LOWEST_RATING {
                return Err(Impossible::LowestRating);
            }
            givens = Some(fewest.max(FEWEST_GIVENS_AT_LOWEST_RATING)..=most);
        }
        let needed = goal.needed_rating()?;
        if let Some((fewest, most)) = givens.clone().map(RangeInclusive::into_inner) {
            let ratings = on_scale().filter(|tenths| (needed..=highest).contains(tenths));
            let for_rating = ratings.map(room::for_rating).min().filter(|_| needed > 0);
            let fullest = 81 - for_rating.max(self.technique.map(room::for_technique)).unwrap_or(0);
            let counts = fewest..=most.min(fullest);
            if counts.is_empty() {
                return Err(Impossible::NearlyFull(fullest));
            }
            if self.symmetry == Symmetry::Rotate90 && counts.clone().all(|count| count % 4 > 1) {
                let is_narrowed = most > fullest;
                return Err(if is_narrowed {
                    Impossible::NearlyFull(fullest / 4 * 4 + 1)
                } else {
                    Impossible::QuarterTurn
                });
            }
            givens = Some(counts);
        }
        Ok(Goal { givens, ..goal })
    }

    /// The goal, before the number of givens and the technique are looked at.
    pub(super) fn unchecked_goal(&self) -> Result<Goal, Impossible> {
        let Self { technique, givens, symmetry, pattern, rules, is_jigsaw, genres, .. } = self.clone();
        let (rating, bans) = (self.ratings()?, Vec::new());
        Ok(Goal { rating, technique, givens, symmetry, pattern, rules, is_jigsaw, genres, bans })
    }

    /// The numbers asked for, as far as they lie between `least` and the board's `cells`.
    pub(super) fn given_counts(
        &self,
        least: usize,
        cells: usize,
        too_few: Impossible,
    ) -> Result<Option<RangeInclusive<usize>>, Impossible> {
        let Some((fewest, most)) = self.givens.clone().map(RangeInclusive::into_inner) else {
            return Ok(None);
        };
        let counts = fewest.max(least)..=most.min(cells);
        match () {
            () if fewest > most => Err(Impossible::Backwards("givens")),
            () if most < least => Err(too_few),
            () if fewest > cells => Err(Impossible::TooManyGivens(cells)),
            () => Ok(Some(counts)),
        }
    }

    fn ratings(&self) -> Result<Option<RangeInclusive<u8>>, Impossible> {
        let span = |ratings: &[u8]| ratings.first().zip(ratings.last()).map(|(&low, &high)| low..=high);
        let mut ratings: Vec<_> = on_scale().collect();
        if let Some(range) = &self.rating {
            if range.start() > range.end() {
                return Err(Impossible::Backwards("ratings"));
            }
            let value = |tenths: u8| f64::from(tenths) / 10.0;
            ratings.retain(|&tenths| range.contains(&value(tenths)));
            if ratings.is_empty() {
                let below = on_scale().rfind(|&tenths| value(tenths) < *range.start());
                let above = on_scale().find(|&tenths| value(tenths) > *range.end());
                return Err(below.zip(above).map_or(Impossible::OffScale, |(a, b)| Impossible::Gap(a, b)));
            }
        }
        let Some(difficulty) = self.difficulty else {
            return Ok(span(&ratings).filter(|_| self.rating.is_some()));
        };
        let labelled: Vec<_> = on_scale().filter(|tenths| difficulty.tenths().contains(tenths)).collect();
        ratings.retain(|tenths| labelled.contains(tenths));
        let outside = Impossible::OutsideDifficulty(difficulty, labelled[0], labelled[labelled.len() - 1]);
        span(&ratings).map(Some).ok_or(outside)
    }

    /// What any board asks of a pattern.
    pub(super) fn check_pattern(&self, pattern: &[Cell]) -> Result<(), Impossible> {
        let is_on_board = |cell: Cell| match self.is_classic() {
            true => Cell::new(cell.row(), cell.column()).is_some(),
            false => self.rules.cell(cell.row(), cell.column()).is_some(),
        };
        if let Some(&cell) = pattern.iter().find(|&&cell| !is_on_board(cell)) {
            return Err(Impossible::OffBoard(cell));
        }
        if self.givens.as_ref().is_some_and(|givens| !givens.contains(&pattern.len())) {
            return Err(Impossible::PatternSize(pattern.len()));
        }
        let image = |cell| self.symmetry.image(cell, if self.is_classic() { 9 } else { self.rules.side() });
        let lone = pattern.iter().find(|&&cell| !pattern.contains(&image(cell)));
        lone.map_or(Ok(()), |&cell| Err(Impossible::Asymmetric(self.symmetry, cell, image(cell))))
    }
}

impl Goal {
    pub(super) fn has_clues(&self) -> bool {
        Rules::HAS_VARIANTS && !(self.rules.clues().is_empty() && self.genres.is_empty())
    }

    pub(super) fn is_killer(&self) -> bool {
        self.genres.contains(&Genre::Killer)
    }

    /// The fewest givens to leave of one grid.
    pub(super) fn floor(&self, random: &mut Random) -> usize {
        let (fewest, most) = self.givens.clone().map_or((0, 0), RangeInclusive::into_inner);
        fewest + random.below(most - fewest + 1)
    }

    /// The rank of the hardest technique that a puzzle for practice may need. None with a usual number of givens is
    /// solved by last cells alone, and none with clues without the plain steps of those.
    pub(super) fn highest_rank(&self) -> Option<usize> {
        let plainest = if self.has_clues() { Technique::ClueRule } else { Technique::HiddenSingle };
        rank(self.technique?).max(rank(plainest))
    }

    /// Whether each puzzle must be rated or explained.
    pub(super) fn is_judged(&self) -> bool {
        self.rating.is_some() || self.technique.is_some()
    }

    pub(super) fn highest_rating(&self) -> u8 {
        self.rating.as_ref().map_or(u8::MAX, |range| *range.end())
    }

    /// The least that a puzzle with the rating and the technique can rate, or 0 if neither is asked for.
    pub(super) fn needed_rating(&self) -> Result<u8, Impossible> {
        let needed = self.technique.map_or(Ok(0), least_rating)?;
        match self.technique {
            Some(technique) if needed > self.highest_rating() => {
                Err(Impossible::TooEasyFor(technique, needed))
            }
            _ => Ok(self.rating.as_ref().map_or(0, |range| *range.start()).max(needed)),
        }
    }
}

fn check_lines(pattern: ClassicCells) -> Result<(), Impossible> {
    // The rows come band by band, and then the columns stack by stack.
    let lines: Vec<_> = Classic.each_house().take(18).collect();
    for three in lines.chunks(3) {
        let mut empty = three.iter().filter(|&&line| (Classic.cells_of(line) & pattern).is_empty());
        if let (Some(&first), Some(&second)) = (empty.next(), empty.next()) {
            return Err(Impossible::EmptyLines(first, second));
        }
    }
    Ok(())
}

/// The ratings that a puzzle can have, in tenths.
fn on_scale() -> impl DoubleEndedIterator<Item = u8> {
    (10..=HIGHEST_RATING).filter(|&tenths| is_step_rating(tenths))
}

/// Whether the scale gives any step this rating, in tenths.
fn is_step_rating(tenths: u8) -> bool {
    matches!(tenths, 10 | 12 | 15 | 17 | 20 | 23 | 25 | 44..=62 | 65..)
        || tenths > 25 && tenths < 44 && tenths.is_multiple_of(2)
}

/// The [`rank`] of a technique that an explanation can use.
pub(super) fn explained_rank(technique: Technique) -> Result<usize, Impossible> {
    use Technique::{DirectHiddenPair, DirectHiddenTriple, DirectPointing};
    // An explanation finds the plain form of a direct technique first.
    let is_direct = matches!(technique, DirectPointing | DirectHiddenPair | DirectHiddenTriple);
    rank(technique).filter(|_| !is_direct).ok_or(Impossible::Unused(technique))
}

/// An explanation reaches for a technique only where all easier ones fail, and there the scale's forms of
/// those fail too.
fn least_rating(technique: Technique) -> Result<u8, Impossible> {
    use Technique::*;
    let rank_asked = explained_rank(technique)?;
    let once_past = [
        (LastCell, 12),
        (HiddenSingle, 17),
        (Claiming, 20),
        (HiddenPair, 25),
        (HiddenTriple, 32),
        (XWing, 38),
        (XyzWing, 45),
        (ForcingChain, 65),
    ];
    let passed = once_past.iter().filter(|(easier, _)| rank(*easier).is_some_and(|rank| rank < rank_asked));
    Ok(passed.map(|&(_, tenths)| tenths).max().unwrap_or(0))
}
