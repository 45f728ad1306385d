//! Every way that a nearly full puzzle can be hard. The generator's bounds on empty cells rest on this.
//!
//! An *ending* is a proper puzzle in which no box has a hidden single and no house a last cell. Its candidates
//! depend only on its empty cells and their true digits, so there are few enough to list them all.

use ninefold::{Board, Explainer, Generator, Grid, Rater};
use proptest::prelude::RngExt;
use proptest::test_runner::{RngAlgorithm, TestRng};

/// Each row's empty cells, with the first column in the highest bit.
type Shape = [u16; 9];

fn houses(cell: usize) -> u32 {
    1 << (cell / 9) | 1 << (9 + cell % 9) | 1 << (18 + cell / 27 * 3 + cell % 9 / 3)
}

/// The sets of up to `most` cells of which no house has exactly one. Of those that differ only in the order of
/// rows, columns, bands and stacks, it gives the greatest in reading order, and some others.
fn shapes(shape: &mut Shape, row: usize, most: u32, found: &mut Vec<Vec<usize>>) {
    let part = |shift: usize, mask: u16| shape.map(|cells| cells >> shift & mask);
    let size = |rows: &[u16]| rows.iter().map(|cells| cells.count_ones()).sum::<u32>();
    let (columns, stacks) =
        ([0, 1, 2, 3, 4, 5, 6, 7, 8].map(|at| part(at, 1)), [0, 3, 6].map(|at| part(at, 7)));
    let lone_columns = columns.iter().filter(|column| size(*column) == 1).count() as u32;
    let has_lone_box = stacks.iter().any(|stack| stack[..row].chunks_exact(3).any(|rows| size(rows) == 1));
    let is_ordered = stacks.is_sorted() && columns.chunks(3).all(<[Shape]>::is_sorted);
    if !is_ordered || has_lone_box || lone_columns > if row == 9 { 0 } else { most } {
        return;
    }
    if row == 9 {
        return found.push((0..81).filter(|cell| shape[cell / 9] >> (8 - cell % 9) & 1 != 0).collect());
    }
    let greatest = if row == 0 { 0x1ff } else { shape[row - if row.is_multiple_of(3) { 3 } else { 1 }] };
    for cells in (0..=greatest).filter(|cells| cells.count_ones() != 1 && cells.count_ones() <= most) {
        shape[row] = cells;
        shapes(shape, row + 1, most - cells.count_ones(), found);
    }
    shape[row] = 0;
}

/// The sets of `cells` that can be one digit's true places, and leave it a second place in each of their boxes.
fn layers(cells: &[usize]) -> Vec<u32> {
    let mut apart = vec![(0, 0)];
    for (at, &cell) in cells.iter().enumerate() {
        let fitting = apart.iter().filter(|(_, needy)| needy & houses(cell) == 0);
        apart.extend(
            fitting.map(|(layer, needy)| (layer | 1 << at, needy | houses(cell))).collect::<Vec<_>>(),
        );
    }
    let is_open = |&(_, needy): &(u32, u32)| {
        let places = cells.iter().map(|&cell| houses(cell)).filter(|place| place & !needy == 0);
        let (_, twice) = places.fold((0, 0), |(once, twice), place| (once | place, twice | once & place));
        twice >> 18 == needy >> 18
    };
    apart.into_iter().skip(1).filter(is_open).map(|(layer, _)| layer).collect()
}

/// Shares the cells that are `left` among layers, a digit to each, and fills in the rest of the grid.
fn fillings(cells: &[usize], layers: &[u32], left: u32, digits: [u8; 81], found: &mut Vec<Board>) {
    if left == 0 {
        let Some(full) = Grid::from_digits(digits).unwrap().first_solution() else { return };
        let mut givens = full.to_digits();
        cells.iter().for_each(|&cell| givens[cell] = 0);
        return found.push(Grid::from_digits(givens).unwrap().into());
    }
    let digit = digits.iter().max().unwrap() + 1;
    for layer in
        layers.iter().filter(|&layer| layer & !left == 0 && layer.trailing_zeros() == left.trailing_zeros())
    {
        let mut digits = digits;
        (0..cells.len()).filter(|at| layer >> at & 1 != 0).for_each(|at| digits[cells[at]] = digit);
        fillings(cells, layers, left - layer, digits, found);
    }
}

/// Every ending with up to `most` empty cells, in at least one of its arrangements.
fn endings(most: u32) -> Vec<Board> {
    let (mut all_shapes, mut found) = (Vec::new(), Vec::new());
    shapes(&mut [0; 9], 0, most, &mut all_shapes);
    for cells in all_shapes.iter().filter(|cells| !cells.is_empty()) {
        fillings(cells, &layers(cells), (1 << cells.len()) - 1, [0; 81], &mut found);
    }
    found.retain(|board| board.count_solutions(2) == 1);
    found
}

/// The same puzzle with its lines in another order and other names for its digits, either of which can change a path.
fn rearranged(board: &Board, rng: &mut TestRng) -> Board {
    let mut order = || {
        let mut three =
            || [[0, 1, 2], [0, 2, 1], [1, 0, 2], [1, 2, 0], [2, 0, 1], [2, 1, 0]][rng.random_range(0..6)];
        three().map(|band: usize| three().map(|line| 3 * band + line)).concat()
    };
    let ([rows, columns, names], old) = ([order(), order(), order()], board.to_grid().unwrap().to_digits());
    let [down, across] = if rng.random() { [9, 1] } else { [1, 9] };
    let digit = |cell: usize| old[down * rows[cell / 9] + across * columns[cell % 9]].checked_sub(1);
    let renamed = |cell| digit(cell).map_or(0, |digit| names[usize::from(digit)] as u8 + 1);
    Grid::from_digits(std::array::from_fn(renamed)).unwrap().into()
}

/// Returns how few cells an ending can leave empty.
fn assert_none_is_refused(most: u32, arrangements: usize) -> usize {
    let (endings, rng) = (endings(most), &mut TestRng::deterministic_rng(RngAlgorithm::ChaCha));
    for ending in endings.iter().cycle().take(endings.len() * arrangements) {
        let (puzzle, givens) = (rearranged(ending, rng), ending.given_count());
        let rating = Rater::new().rate(&puzzle).unwrap().er();
        let (hardest, _) = Explainer::new().explain(&puzzle).counts().last().unwrap();
        let request = Generator::new(0).givens(givens..=givens).rating(rating..=rating).technique(hardest);
        assert_eq!(request.check(), Ok(()), "{puzzle}");
    }
    endings.iter().map(|ending| 81 - ending.given_count()).min().unwrap()
}

#[test]
fn the_smallest_endings_have_eleven_cells_and_can_be_asked_for() {
    assert_eq!(assert_none_is_refused(11, 200), 11);
}

#[test]
#[ignore = "takes nearly two minutes"]
fn no_ending_is_harder_than_the_generator_allows_for_its_size() {
    assert_none_is_refused(14, 4);
}
