//! Reading one grid, from its mesh to its marks.

use crate::find::Showing;
use crate::mesh::Mesh;
use crate::picture::Picture;
use crate::settle::{FEWEST_GIVENS, Sight, settle};
use crate::tile::Cutter;
use crate::{Mark, Refusal, Solve, look, pen};

/// With fewer digits, it is not even clear which way is up.
const FEWEST_DIGITS: usize = 8;
/// With more cells to check, typing the puzzle is quicker.
const MOST_DOUBTS: usize = 27;
/// The chance that a cell which looks empty has a digit, if something may hide it.
const HIDDEN_DIGIT: f32 = 0.3;

pub(crate) struct Read {
    /// Upright.
    pub(crate) mesh: Mesh,
    pub(crate) marks: [Mark; 81],
}

impl Read {
    pub(crate) fn digits(&self) -> usize {
        self.marks.iter().filter(|mark| mark.digit != 0).count()
    }

    pub(crate) fn doubts(&self) -> usize {
        self.marks.iter().filter(|mark| !mark.others.is_empty()).count()
    }

    /// Whether it is really one box, whose notes stand in each cell as on a keypad.
    fn is_notes(&self) -> bool {
        let in_place =
            (0..81).filter(|cell| usize::from(self.marks[*cell].digit) == cell / 9 % 3 * 3 + cell % 3 + 1);
        2 * in_place.count() > self.digits()
    }

    /// Of two readings of one grid, the better has more digits and fewer doubts.
    pub(crate) fn worth(&self) -> isize {
        self.digits() as isize - 2 * self.doubts() as isize
    }
}

pub(crate) fn read_grid(
    picture: &Picture,
    mesh: Mesh,
    showing: Showing,
    solve: Solve,
) -> Result<Read, Refusal> {
    let cutter = look::upright(Cutter::new(picture, mesh));
    let opinions = look::opinions(&cutter)?;
    let chances: [_; 81] = std::array::from_fn(|cell| {
        let mut chances = opinions[cell].chances();
        if cutter.mesh.hidden[cell] {
            let unseen = HIDDEN_DIGIT * chances[0];
            chances[0] -= unseen;
            chances[1..].iter_mut().for_each(|chance| *chance += unseen / 9.0);
        }
        chances
    });
    let settled = |pens: [f32; 81]| {
        settle(&std::array::from_fn(|cell| Sight { chances: chances[cell], pen: pens[cell] }), solve)
    };
    let [likeliest, second] = pen::chances(&cutter, &opinions);
    let marks = settled(likeliest).or_else(|improper| settled(second).map_err(|_| improper));
    let read = Read { marks: marks.unwrap_or_else(|improper| *improper), mesh: cutter.mesh };
    let clear = read.marks.iter().filter(|mark| mark.digit != 0 && mark.others.is_empty()).count();
    match showing {
        Showing::Guess if read.is_notes() => Err(Refusal::NoGrid),
        Showing::Guess if clear < FEWEST_GIVENS || 3 * read.doubts() > clear => Err(Refusal::NoGrid),
        _ if read.doubts() > MOST_DOUBTS => Err(Refusal::Unclear),
        _ if clear < FEWEST_DIGITS => {
            Err(if read.doubts() < FEWEST_DIGITS { Refusal::Empty } else { Refusal::Unclear })
        }
        _ => Ok(read),
    }
}
