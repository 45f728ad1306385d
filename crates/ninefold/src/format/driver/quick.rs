//! The lines that come by the million, read from their bytes without asking any recogniser.

use super::Driver;
use crate::format::{Item, Puzzle, cells};

/// A longer row is left to the slow path, so that looking for its end stays cheap.
const LONGEST_QUICK_ROW: usize = 4096;

impl Driver {
    /// The puzzle and the length of the line that `input` starts with, if that is one of the kinds that
    /// come by the million. `push` would give the same puzzle.
    #[inline]
    pub(in crate::format) fn quick_line(&mut self, input: &[u8], number: u64) -> Option<(Puzzle, usize)> {
        if !self.is_at_rest() {
            return None;
        }
        let ends_at = |length: usize| matches!(input.get(length), Some(b'\n' | b'\r'));
        let (puzzle, length) = match (&self.table, *input.get(81)?) {
            (None, b'\n' | b'\r') => (Puzzle::new(cells::plain(&input[..81])?, number), 81),
            _ if self.out.scope.keeps_columns() => return None,
            (table, between @ (b',' | b';' | b'\t' | b' '))
                if ends_at(163) && table.as_ref().is_none_or(|table| table.is_pairs(between)) =>
            {
                let (givens, solution) = (cells::plain(&input[..81])?, cells::full(&input[82..163])?);
                (Puzzle::new(givens, number).with_solution(&solution), 163)
            }
            (table, _) => {
                let table = table.as_ref()?;
                let length = memchr::memchr2(b'\n', b'\r', &input[..input.len().min(LONGEST_QUICK_ROW)])?;
                (table.quick_row(&input[..length], number)?, length)
            }
        };
        self.out.passed(&puzzle.givens());
        self.page.passed();
        Some((puzzle, length))
    }

    /// As [`quick_line`](Self::quick_line), in half the time, for up to `most` lines of 81 cells that end alike. Returns
    /// how many lines and bytes it has taken.
    pub(in crate::format) fn quick_run(
        &mut self,
        input: &[u8],
        number: u64,
        most: usize,
        batch: &mut Vec<Item>,
    ) -> (u64, usize) {
        let width = match input.get(81..) {
            Some([b'\n', ..]) => 82,
            Some([b'\r', b'\n', ..]) => 83,
            _ => return (0, 0),
        };
        if self.table.is_some() || !self.is_at_rest() {
            return (0, 0);
        }
        let lines = input.chunks_exact(width).map(|line| line.split_first_chunk().expect("81 cells"));
        let is_plain = |(cells, end): &(&[u8; 81], &[u8])| {
            end[0] == input[81] && end.last() == Some(&b'\n') && cells::is_plain(cells)
        };
        let run = lines.clone().take(most).take_while(is_plain).count();
        // With its length known, each puzzle is written where it belongs, and never copied.
        let puzzle = |((cells, _), number)| Ok(Puzzle::new(cells::plain_grid(cells), number));
        batch.extend(lines.zip(number..number + run as u64).map(puzzle));
        if let Some(Ok(last)) = batch.last().filter(|_| run > 0) {
            self.out.passed(&last.givens());
            self.page.passed();
        }
        (run as u64, run * width)
    }

    /// Whether nothing before the next line could change its meaning.
    #[inline]
    fn is_at_rest(&self) -> bool {
        self.page.is_at_rest() && self.xml.is_none() && !self.out.is_holding() && !self.is_wary
    }
}
