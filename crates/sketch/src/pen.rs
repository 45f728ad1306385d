//! Handwriting.

use fastrand::Rng;

use crate::canvas::{Canvas, Ink, Place};
use crate::within;

/// The strokes of 1 to 9, parted by commas. Each place is two digits: across and down, from 0 to 9.
const DIGITS: [&str; 9] = [
    "50 54 49",
    "12 30 70 83 46 09 09 48 99",
    "11 40 81 73 34 34 85 98 49 08",
    "40 23 06 06 56 96,72 76 69",
    "20 14 14 53 95 88 49 08,20 50 90",
    "70 31 05 19 69 97 74 35 17",
    "00 50 90 90 64 39",
    "81 50 10 13 55 97 79 29 07 44 82 81",
    "81 50 01 04 55 81 81 85 69",
];

/// Writes a digit about `centre`, never twice the same.
pub(crate) fn write(canvas: &mut Canvas, digit: char, centre: Place, height: f32, ink: Ink, rng: &mut Rng) {
    let strokes = DIGITS[digit.to_digit(10).expect("the pen writes 1 to 9") as usize - 1];
    let height = height * (1.0 + within(rng, 0.1));
    let (width, slant) = (height * (0.62 + within(rng, 0.08)), 0.1 + within(rng, 0.12));
    let (x, y) = (centre.0 + within(rng, 0.1 * height), centre.1 + within(rng, 0.08 * height));
    // By the place, so that the two halves of a corner stay together.
    let wobbles: [Place; 100] = std::array::from_fn(|_| (within(rng, 0.05), within(rng, 0.035)));
    let place = |code: &str| {
        let code: usize = code.parse().expect("two digits");
        let across = (code / 10) as f32 / 9.0 - 0.5 + wobbles[code].0;
        let down = (code % 10) as f32 / 9.0 - 0.5 + wobbles[code].1;
        (x + width * across - slant * height * down, y + height * down)
    };
    for stroke in strokes.split(',') {
        canvas.curve(&stroke.split(' ').map(place).collect::<Vec<_>>(), 0.025 + 0.03 * height, ink);
    }
}
