//! Where grids lie among the empty rows of a sheet. The same goes for its columns, so both are *lines* here.

use std::ops::Range;

use crate::format::value::Value;
use crate::model::FEWEST_GIVENS;

/// The lines between the boxes, where a grid has them.
pub(in crate::format) const GUTTERS: [usize; 2] = [3, 7];
/// The lines of a grid with its gutters.
pub(in crate::format) const WITH_GUTTERS: usize = 11;
/// How many lines a cell may be merged over.
pub(in crate::format) const MERGED: [usize; 3] = [4, 3, 2];
/// The givens of a proper puzzle reach over this many lines: two empty ones in a band could be exchanged.
pub(in crate::format) const LEAST_REACH: usize = 7;

/// What is in a line.
#[derive(Clone, Copy)]
pub(super) struct Fill {
    pub(super) is_void: bool,
    pub(super) has_cells: bool,
    pub(super) digits: usize,
}

impl Fill {
    pub(super) fn of<'a>(values: impl Iterator<Item = &'a Value> + Clone) -> Self {
        Self {
            is_void: values.clone().all(|value| *value == Value::Empty),
            has_cells: values.clone().any(|value| *value != Value::Empty && !value.is_text()),
            digits: values.filter(|value| value.is_digit()).count(),
        }
    }
}

/// Where the grids start, and where each group of jottings does.
#[derive(Default)]
pub(super) struct Placement {
    pub(super) grids: Vec<usize>,
    pub(super) jottings: Vec<usize>,
}

/// Why lines are no grids.
pub(super) enum Misfit {
    /// These should have been nine.
    NotNine(Range<usize>),
    /// A grid might start here, or further up.
    Open(usize),
}

/// Which lines only space the cells out: those under merged cells, or between boxes.
///
/// Nine lines that hold every cell are taken as they are, unless the grid `is_spaced` the other way too.
pub(super) fn spacers(lines: &[Fill], is_spaced: bool) -> Vec<bool> {
    let filled = || (0..lines.len()).filter(|&index| lines[index].has_cells);
    let (Some(first), Some(last)) = (filled().next(), filled().next_back()) else {
        return vec![false; lines.len()];
    };
    let is_merged = |&step: &usize| {
        last - first >= 9 && (first..=last).all(|index| (index - first) % step == 0 || lines[index].is_void)
    };
    if let Some(step) = MERGED.into_iter().find(is_merged) {
        return (0..lines.len()).map(|index| index % step != first % step && lines[index].is_void).collect();
    }
    let (mut spacers, mut end) = (vec![false; lines.len()], 0);
    while let Some(first) = (end..lines.len()).find(|&index| lines[index].has_cells) {
        let fits = |&start: &usize| {
            let Some(grid) = lines.get(start..start + WITH_GUTTERS) else { return false };
            GUTTERS.iter().all(|&gutter| grid[gutter].is_void)
                && lines.get(start + WITH_GUTTERS).is_none_or(|next| !next.has_cells)
                && (is_spaced || grid[first + 9 - start..].iter().any(|line| line.has_cells))
        };
        end = match (first.saturating_sub(1).max(end)..=first).filter(fits).collect::<Vec<_>>()[..] {
            [start] => {
                GUTTERS.iter().for_each(|gutter| spacers[start + gutter] = true);
                start + WITH_GUTTERS
            }
            _ => first + 9,
        };
    }
    spacers
}

/// Where the grids are. Nine filled lines between void ones are a grid, and too few digits apart from
/// them are jottings.
pub(super) fn place(lines: &[Fill]) -> Result<Placement, Misfit> {
    let (mut sure, mut end) = (Vec::new(), 0);
    for block in lines.chunk_by(|a, b| a.is_void == b.is_void) {
        sure.extend(Some(end).filter(|_| block.len() == 9 && !block[0].is_void));
        end += block.len();
    }
    let (mut placement, mut from) = (Placement::default(), 0);
    for next in sure.iter().copied().map(Some).chain([None]) {
        let between = from..next.unwrap_or(lines.len());
        match between.clone().find(|&index| !lines[index].is_void) {
            None => {}
            Some(first) if !sure.is_empty() && digits(&lines[between.clone()]) < FEWEST_GIVENS => {
                placement.jottings.push(first)
            }
            Some(_) => placement.grids.extend(slide(lines, between.clone())?),
        }
        placement.grids.extend(next);
        from = between.end + 9;
    }
    Ok(placement)
}

fn digits(lines: &[Fill]) -> usize {
    lines.iter().map(|line| line.digits).sum()
}

fn reach(lines: &[Fill]) -> Range<usize> {
    let is_filled = |line: &Fill| !line.is_void;
    lines.iter().position(is_filled).unwrap_or(0)
        ..lines.iter().rposition(is_filled).map_or(0, |last| last + 1)
}

/// Where each grid in a `stretch` starts. A void line may be a grid's or a gap, so the grids are laid once as
/// low and once as high as they can go; only if that makes no difference is it known where they are.
fn slide(lines: &[Fill], stretch: Range<usize>) -> Result<Vec<usize>, Misfit> {
    fn lowest(void: &[bool]) -> Option<Vec<usize>> {
        let mut starts: Vec<usize> = Vec::new();
        for index in (0..void.len()).filter(|&index| !void[index]) {
            if starts.last().is_none_or(|start| index >= start + 9) {
                starts.push(index);
            }
        }
        let mut end = void.len();
        for start in starts.iter_mut().rev() {
            *start = end.checked_sub(9)?.min(*start);
            end = *start;
        }
        Some(starts)
    }
    let (offset, lines) = (stretch.start, &lines[stretch.clone()]);
    let filled = reach(lines);
    let not_nine =
        Misfit::NotNine(if lines.len() < 9 { stretch } else { offset + filled.start..offset + filled.end });
    let mut void: Vec<bool> = lines.iter().map(|line| line.is_void).collect();
    // What is left over from one grid must not be padded to another.
    let is_padded = |&start: &usize| {
        let grid = &lines[start..start + 9];
        reach(grid).len() < LEAST_REACH
            || grid.iter().any(|line| line.is_void) && digits(grid) < FEWEST_GIVENS
    };
    let Some(low) = lowest(&void).filter(|starts| starts.len() == 1 || !starts.iter().any(is_padded)) else {
        return Err(not_nine);
    };
    void.reverse();
    let high = lowest(&void).unwrap_or_default();
    match low.iter().zip(high.iter().rev()).find(|&(low, high)| *low != lines.len() - 9 - high) {
        None => Ok(low.into_iter().map(|start| offset + start).collect()),
        Some((&start, _)) => Err(Misfit::Open(offset + start)),
    }
}
