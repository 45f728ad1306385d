//! Letting the rules settle what the eye left in doubt. A clear digit stays, even if it spoils the puzzle.

use crate::network::shares;
use crate::rank::{best, sorted};
use crate::{Mark, Solve};

/// No puzzle has fewer.
pub(crate) const FEWEST_GIVENS: usize = 17;
/// A reading that is less likely than this, beside the likeliest, is never taken.
const LEAST_ODDS: f32 = 0.002;
/// How often the givens in a picture really have no solution or several, beside how often they have one.
const FAULTY_PUZZLE: f32 = 0.0005;
/// How often a player writes any one wrong digit, beside how often the right one.
const SLIP: f32 = 0.01;
/// Readings of the givens that are tried, the likeliest first.
const MOST_READINGS: usize = 256;
/// A cell is flagged unless it is this sure.
const SURE: f32 = 0.98;
/// A player's digit must look this sure even if it agrees with the solution. It may be the very slip that they are after.
const LEGIBLE: f32 = 0.9;
/// A cell must be this sure where the rules give no second opinion.
const SURE_ALONE: f32 = 0.997;

/// What a cell may hold.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Sight {
    /// Of no digit, and of 1 to 9.
    pub(crate) chances: [f32; 10],
    /// That the digit is the player's.
    pub(crate) pen: f32,
}

impl Sight {
    /// The chances of each given, where a player's digit is none.
    fn givens(&self) -> [f32; 10] {
        let mut chances = self.chances.map(|chance| chance * (1.0 - self.pen));
        chances[0] += self.pen;
        chances
    }
}

/// One way to read all the givens.
struct Reading {
    givens: [u8; 81],
    odds: f32,
    solution: Option<[u8; 81]>,
}

/// An error has the marks too, but their givens have no solution or several.
pub(crate) fn settle(sights: &[Sight; 81], solve: Solve) -> Result<[Mark; 81], Box<[Mark; 81]>> {
    let readings = readings(sights, solve);
    let chosen = best(&readings, |reading| reading.odds).expect("there is always the likeliest reading");
    let marks = std::array::from_fn(|cell| {
        let sight = &sights[cell];
        let mut chances = [0.0; 10];
        for reading in &readings {
            let own = under(reading, cell, sight);
            chances.iter_mut().zip(own).for_each(|(chance, own)| *chance += reading.odds * own);
        }
        let (chances, seen) = (shares(chances), likeliest(&sight.chances));
        let digit = likeliest(&under(chosen, cell, sight));
        let is_given = chosen.givens[cell] != 0;
        let is_confirmed = chosen.solution.is_some_and(|solution| digit == 0 || digit == solution[cell]);
        let is_sure = if is_confirmed {
            let is_legible = digit == 0 || is_given || sight.chances[usize::from(digit)] >= LEGIBLE;
            digit == seen && is_legible && chances[usize::from(digit)] >= SURE
        } else {
            digit == seen && sight.chances[usize::from(digit)] >= SURE_ALONE
        };
        let others = if is_sure { Vec::new() } else { others(digit, &sight.chances) };
        Mark { digit, is_given, others }
    });
    if chosen.solution.is_some() { Ok(marks) } else { Err(Box::new(marks)) }
}

/// The chances of each digit in a cell, if the givens are those of the `reading`.
fn under(reading: &Reading, cell: usize, sight: &Sight) -> [f32; 10] {
    let (given, most) =
        (usize::from(reading.givens[cell]), sight.chances[usize::from(likeliest(&sight.chances))]);
    shares(std::array::from_fn(|digit| {
        let chance = sight.chances[digit];
        match reading.solution {
            _ if given != 0 => f32::from(digit == given),
            _ if digit == 0 => chance.max(f32::MIN_POSITIVE),
            _ if chance < LEAST_ODDS * most => 0.0,
            Some(solution) if usize::from(solution[cell]) != digit => chance * sight.pen * SLIP,
            _ => chance * sight.pen,
        }
    }))
}

fn readings(sights: &[Sight; 81], solve: Solve) -> Vec<Reading> {
    let givens = sights.map(|sight| sight.givens());
    let first = givens.map(|chances| likeliest(&chances));
    let mut likeliest = vec![(first, 1.0)];
    for (cell, chances) in givens.iter().enumerate() {
        let changes = (0..10).filter(|digit| *digit != first[cell]);
        let changes =
            changes.map(|digit| (digit, chances[usize::from(digit)] / chances[usize::from(first[cell])]));
        let mut more = Vec::new();
        for (digit, odds) in changes.filter(|(_, odds)| *odds >= LEAST_ODDS) {
            more.extend(likeliest.iter().map(|&(mut givens, before)| {
                givens[cell] = digit;
                (givens, before * odds)
            }));
        }
        more.retain(|(_, odds)| *odds >= FAULTY_PUZZLE / 100.0);
        likeliest = sorted(likeliest.into_iter().chain(more), |(_, odds)| -odds);
        likeliest.truncate(MOST_READINGS);
    }
    let reading = |(givens, odds): ([u8; 81], f32)| {
        let solution = solve(&givens);
        Reading { givens, odds: if solution.is_some() { odds } else { odds * FAULTY_PUZZLE }, solution }
    };
    likeliest.into_iter().map(reading).collect()
}

/// What else a doubtful cell may hold, the likeliest first. There is always something.
fn others(digit: u8, chances: &[f32; 10]) -> Vec<u8> {
    let mut others = sorted((0..10).filter(|other| *other != digit), |other| -chances[usize::from(*other)]);
    let likely = others.iter().filter(|other| chances[usize::from(**other)] >= LEAST_ODDS).count();
    others.truncate(likely.clamp(1, 3));
    others
}

fn likeliest(chances: &[f32; 10]) -> u8 {
    best(0..10, |digit| chances[usize::from(*digit)]).unwrap_or(0)
}

#[cfg(test)]
mod tests {
    use super::*;

    const PUZZLE: &[u8] =
        b".1.....325...724.64.9.....1..7..9..........24...5.61.7....15......947...9..3.....";
    const SOLUTION: &[u8] =
        b"716894532538172496429653871187429653365781924294536187843215769652947318971368245";

    fn digits(cells: &[u8]) -> [u8; 81] {
        std::array::from_fn(|cell| cells[cell].saturating_sub(b'0'))
    }

    /// Knows one puzzle, which more of its solution's digits leave proper.
    fn solve(givens: &[u8; 81]) -> Option<[u8; 81]> {
        let (puzzle, solution) = (digits(PUZZLE), digits(SOLUTION));
        (0..81).all(|cell| [puzzle[cell], solution[cell]].contains(&givens[cell])).then_some(solution)
    }

    /// The mark of one cell of the puzzle that looks like two digits, and whether the puzzle is then proper.
    fn mark(cell: usize, [likely, other]: [usize; 2], doubt: f32, pen: f32) -> (Mark, bool) {
        let mut sights = digits(PUZZLE).map(|digit| Sight {
            chances: std::array::from_fn(|other| f32::from(other == usize::from(digit))),
            pen: 0.0,
        });
        sights[cell] = Sight { chances: [0.0; 10], pen };
        (sights[cell].chances[likely], sights[cell].chances[other]) = (1.0 - doubt, doubt);
        settle(&sights, solve)
            .map_or_else(|marks| (marks[cell].clone(), false), |marks| (marks[cell].clone(), true))
    }

    fn given(digit: u8, others: &[u8]) -> Mark {
        Mark { digit, is_given: true, others: others.to_vec() }
    }

    fn entry(digit: u8, others: &[u8]) -> Mark {
        Mark { is_given: false, ..given(digit, others) }
    }

    #[test]
    fn a_doubtful_given_is_settled_and_flagged() {
        assert_eq!(mark(7, [8, 3], 0.1, 0.0), (given(3, &[8]), true));
        assert_eq!(mark(7, [0, 3], 0.1, 0.0), (given(3, &[0]), true));
    }

    #[test]
    fn a_doubt_that_the_rules_remove_is_not_flagged() {
        assert_eq!(mark(7, [3, 8], 0.3, 0.0), (given(3, &[]), true));
        assert_eq!(mark(0, [7, 1], 0.05, 1.0), (entry(7, &[]), true));
    }

    #[test]
    fn a_doubt_that_the_rules_leave_is_flagged() {
        assert_eq!(mark(0, [7, 0], 0.3, 0.0), (given(7, &[0]), true));
        assert_eq!(mark(0, [7, 1], 0.3, 1.0), (entry(7, &[1]), true));
        assert_eq!(mark(0, [1, 2], 0.3, 1.0), (entry(1, &[2]), true));
    }

    #[test]
    fn a_clear_misprint_or_slip_stays() {
        assert_eq!(mark(7, [8, 3], 0.0005, 0.0), (given(8, &[]), false));
        assert_eq!(mark(0, [1, 7], 0.0005, 1.0), (entry(1, &[]), true));
    }

    #[test]
    fn the_rules_tell_a_neat_slip_from_a_given() {
        assert_eq!(mark(0, [1, 7], 0.0, 0.2), (entry(1, &[]), true));
        assert_eq!(mark(7, [3, 8], 0.0, 0.8), (given(3, &[]), true));
    }
}
