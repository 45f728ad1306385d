//! Pixels that give no puzzle.

use ninefold::{Photo, ReadErrorKind, read_pixels};
use ninefold_sketch::{DrawnGrid, PUZZLE, Sketch};

use crate::{only_error, seen};

#[track_caller]
fn is_refused(grid: DrawnGrid, kind: ReadErrorKind, cause: &str) {
    for sketch in [Sketch::photo(grid.clone()), Sketch::screenshot(grid).dark()] {
        let error = only_error(seen(&sketch));
        assert!(
            error.kind() == kind && error.cause().contains(cause),
            "{cause}? {error}: {}",
            sketch.settings()
        );
    }
}

#[test]
fn another_size_is_named() {
    for size in [4, 6, 12, 16] {
        let cell = |place: usize| {
            if (place % 7).is_multiple_of(3) { b"123456789ABCDEFG"[place * 5 % size] } else { b'.' }
        };
        let line = String::from_utf8((0..size * size).map(cell).collect()).unwrap();
        is_refused(DrawnGrid::new(&line), ReadErrorKind::Shape, &format!("the grid is {size}x{size}"));
    }
}

#[test]
fn cages_are_named_with_or_without_givens() {
    is_refused(DrawnGrid::new(PUZZLE).cages(), ReadErrorKind::Variant, "cages");
    is_refused(DrawnGrid::new(&".".repeat(81)).cages(), ReadErrorKind::Variant, "cages");
}

#[test]
fn a_jigsaw_is_named() {
    is_refused(DrawnGrid::new(PUZZLE).jigsaw(), ReadErrorKind::Variant, "irregular regions");
}

#[test]
fn an_empty_grid_is_no_puzzle() {
    is_refused(DrawnGrid::new(&".".repeat(81)), ReadErrorKind::NoPuzzle, "too few digits");
}

#[test]
fn a_grid_that_runs_off_the_picture_is_not_read_in_part() {
    let whole = Sketch::screenshot(PUZZLE).draw();
    for tenths in [6, 7, 8] {
        let part = whole.top(whole.height * tenths / 10);
        let error = only_error(read_pixels(&part.pixels, part.width, part.height).collect());
        assert!(error.cause().contains("runs off the picture"), "{tenths} tenths: {error}");
    }
}

#[test]
fn bytes_that_do_not_fit_the_size_are_refused() {
    for (length, width, height) in [(0, 0, 0), (10, 0, 5), (0, 100, 100), (299, 10, 10), (500, 10, 10)] {
        let error = only_error(read_pixels(&vec![0; length], width, height).collect());
        assert_eq!(error.kind(), ReadErrorKind::Shape, "{error}");
    }
}

#[test]
fn the_size_alone_is_held_against_the_limits() {
    assert_eq!(16_000 * 16_000, Photo::MOST_PIXELS);
    let kind = |width, height| only_error(read_pixels(&[], width, height).collect()).kind();
    assert_eq!(kind(16_000, 16_000), ReadErrorKind::Shape);
    for (width, height) in [(16_000, 16_001), (1, 65_536), (usize::MAX, usize::MAX)] {
        assert_eq!(kind(width, height), ReadErrorKind::TooLarge);
    }
}

#[test]
fn noise_and_patterns_of_any_shape_give_no_puzzle() {
    let mut rng = fastrand::Rng::with_seed(1);
    let shapes = [
        (1, 1),
        (2, 3),
        (1, 65_535),
        (65_535, 1),
        (63, 64),
        (64, 64),
        (65, 129),
        (3000, 64),
        (64, 3000),
        (301, 283),
    ];
    for (width, height) in shapes {
        for pattern in 0..5 {
            let (channels, period) = (rng.usize(1..=4), rng.usize(2..30));
            let mut shade = |x: usize, y: usize| match pattern {
                0 => 0,
                1 => rng.u8(..),
                2 => 255 * u8::from(x.is_multiple_of(period)),
                3 => 255 * ((x / period + y / period) % 2) as u8,
                _ => 255 * u8::from(!x.is_multiple_of(period) && !y.is_multiple_of(period)),
            };
            let places = (0..width * height * channels).map(|place| place / channels);
            let bytes: Vec<u8> = places.map(|place| shade(place % width, place / width)).collect();
            let items = Vec::from_iter(read_pixels(&bytes, width, height));
            assert!(matches!(items[..], [Err(_)]), "pattern {pattern} at {width} by {height}: {items:?}");
        }
    }
}

#[test]
fn too_many_grids_are_refused_and_none_is_dropped() {
    let page = (1..49).fold(Sketch::screenshot(PUZZLE), |page, _| page.and(PUZZLE));
    let error = only_error(seen(&page.columns(7).cell(16.0)));
    assert_eq!(error.cause(), "the picture has too many grids: the limit is 48");
}
