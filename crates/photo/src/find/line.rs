//! Looking for one cell's length of a grid line, near where it is expected.

use super::Shade;
use crate::picture::Level;
use crate::point::Point;
use crate::rank::best;

/// Looks across the line to the width of a cell.
pub(super) const STEPS: f32 = 48.0;
/// How many steps a line may be from where it was expected.
const ASTRAY: usize = 12;
/// How many steps to each side it takes to get off the thickest line.
const CLEAR: usize = 8;
const WIDTH: usize = 2 * (ASTRAY + CLEAR) + 1;
/// A line shows in every part of its length, and a digit or a word does not.
const PARTS: usize = 4;
const LOOKS_IN_PART: usize = 3;
/// The share of the length at each end that a line across it may cover.
const END: f32 = 0.12;

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Line {
    /// How far its start is from the expected place, in cells.
    pub(super) offset: f32,
    /// How many shades of grey it stands out by, where it is faintest.
    pub(super) strength: f32,
    /// Its strength times its width, roughly.
    pub(super) weight: f32,
}

/// The likeliest line that runs from about `start` for the length of `along`. `across` is the cell's other side.
/// The edge between two tints counts too if it `takes_edges`.
pub(super) fn line(
    level: &Level,
    shade: Shade,
    takes_edges: bool,
    start: Point,
    [along, across]: [Point; 2],
) -> Line {
    let mut profiles = [[0.0; WIDTH]; PARTS];
    let (step, sign) = (across * STEPS.recip(), f32::from(shade as i8) / LOOKS_IN_PART as f32);
    for look in 0..PARTS * LOOKS_IN_PART {
        let share = END + (1.0 - 2.0 * END) * (look as f32 + 0.5) / (PARTS * LOOKS_IN_PART) as f32;
        let first = start + along * share - step * (ASTRAY + CLEAR) as f32;
        level.add_greys(&mut profiles[look / LOOKS_IN_PART], first, step);
    }
    profiles.as_flattened_mut().iter_mut().for_each(|sum| *sum *= sign);
    let ridges = profiles.map(|profile| ridges(&profile, takes_edges));
    let offset = |place: usize| (place as f32 - ASTRAY as f32) / STEPS;
    // The line may lean a little, so each part has some play.
    let near = |place: usize, play: usize| place.saturating_sub(play)..=(place + play).min(2 * ASTRAY);
    let mut strengths = [f32::MAX; 2 * ASTRAY + 1];
    for ridges in &ridges {
        for (place, strength) in strengths.iter_mut().enumerate() {
            let [before, after] = [place.saturating_sub(1), (place + 1).min(2 * ASTRAY)];
            *strength = strength.min(ridges[before].max(ridges[place]).max(ridges[after]));
        }
    }
    let strength = |place: usize| strengths[place].max(0.0);
    let score = |place: &usize| strength(*place) / (1.0 + (offset(*place) * 7.0).powi(2));
    let place = best(0..=2 * ASTRAY, score).unwrap_or(ASTRAY);

    let at_start = |place: usize| (2.0 * ridges[0][place] + ridges[1][place]).max(0.0).powi(2);
    let (moment, mass) = near(place, 4).fold((0.0, f32::EPSILON), |(moment, mass), place| {
        (moment + offset(place) * at_start(place), mass + at_start(place))
    });
    let centre = ((moment / mass * STEPS).round() + (ASTRAY + CLEAR) as f32) as usize;
    let weight = |profile: &[f32; WIDTH]| {
        let beside = (profile[centre - 7] + profile[centre + 7]) / 2.0;
        profile[centre - 5..=centre + 5].iter().map(|value| value - beside).sum::<f32>()
    };
    let strength = near(place, 2).map(strength).fold(0.0, f32::max);
    Line { offset: moment / mass, strength, weight: profiles.iter().map(weight).fold(f32::MAX, f32::min) }
}

/// How far each place stands out from both its sides, as a thin line or as a thick one.
fn ridges(profile: &[f32; WIDTH], takes_edges: bool) -> [f32; 2 * ASTRAY + 1] {
    let means: [f32; WIDTH - 2] = std::array::from_fn(|place| {
        (profile[place] + profile[place + 1] + profile[place + 2]) * 3.0_f32.recip()
    });
    let mean = |place: usize| means[place - 1];
    std::array::from_fn(|place| {
        let place = place + CLEAR;
        let thin = profile[place] - mean(place - 3).max(mean(place + 3));
        let thick = mean(place) - mean(place + 1 - CLEAR).max(mean(place + CLEAR - 1));
        let edge = if takes_edges { 0.3 * (mean(place - 1) - mean(place + 1)).abs() } else { f32::MIN };
        thin.max(thick).max(edge)
    })
}
