//! Telling the player's digits from the setter's. The givens of one puzzle share a font, a size and an ink.
//!
//! The network says how much each digit looks handwritten. The plainest print then shows what the givens are like, and
//! every digit is compared with that. So an app's coloured entries are told apart too, though they are in its font.

use crate::look::chance;
use crate::network::Opinion;
use crate::rank::{best, median, sorted};
use crate::settle::FEWEST_GIVENS;
use crate::tile::Cutter;

/// A digit's lightness, redness and blueness in shades, and its height as a share of the cell's.
type Traits = [f32; 4];
/// A cell with a digit, and the colours of its paper and its ink.
type Colours = (usize, [[f32; 3]; 2]);

/// How much each trait differs among givens at the least: on a screen, and under uneven light and focus.
const LEAST_SPREAD: Traits = [9.0, 4.0, 4.0, 0.025];
const LEAST_SPREAD_IN_PHOTO: Traits = [22.0, 10.0, 10.0, 0.035];
/// The most that each can say for the player, in log odds. A thin digit is pale, and an old-style one is low.
const MOST_WEIGHT: Traits = [7.0, 16.0, 16.0, 3.0];
/// What a trait says for the setter when it is just like the givens'.
const LIKENESS: Traits = [1.2, 0.5, 0.5, 1.0];
/// The network is never trusted further than this, in log odds.
const MOST_TRUST: f32 = 8.0;
/// In a photo without handwriting, fewer digits of an odd colour than this are in odd light.
const FEWEST_BY_INK: f32 = 5.0;
/// A cell whose paper is this many shades from the others' is highlighted, and its digit may be in any colour.
const HIGHLIGHT: f32 = 70.0;

/// For each cell, the chance that its digit is the player's. The second opinion is by shape alone, and less sure. It is
/// for when the first leaves no proper puzzle.
pub(crate) fn chances(cutter: &Cutter, opinions: &[Opinion; 81]) -> [[f32; 81]; 2] {
    let digits: Vec<_> = (0..81).filter(|cell| opinions[*cell].chances()[0] < 0.5).collect();
    // A puzzle may be copied out by hand, or printed in a font like handwriting.
    let has_print = digits.iter().filter(|cell| opinions[**cell].pen < 0.0).count() >= FEWEST_GIVENS;
    let shapes = opinions
        .map(|opinion| if has_print { opinion.pen.clamp(-MOST_TRUST, MOST_TRUST) } else { -MOST_TRUST });
    let by_shape = shapes.map(|shape| chance(if shape > 0.0 { 0.4 * shape } else { shape }));
    if digits.len() <= FEWEST_GIVENS {
        return [by_shape; 2];
    }

    let colours: Vec<_> = digits.iter().map(|cell| (*cell, cutter.colours(*cell))).collect();
    let is_screenshot = cutter.mesh.is_straight && is_evenly_lit(&colours);
    let traits = traits(&colours, opinions, is_screenshot || cutter.is_dark);
    let print = plainest(&digits, &traits, &shapes, cutter.is_dark);
    let usual: Traits = std::array::from_fn(|which| median(print.iter().map(|given| given[which])));
    let least = if is_screenshot { LEAST_SPREAD } else { LEAST_SPREAD_IN_PHOTO };
    let spread: Traits = std::array::from_fn(|which| {
        (2.2 * median(print.iter().map(|given| (given[which] - usual[which]).abs()))).max(least[which])
    });
    let is_typed = is_screenshot && digits.iter().all(|cell| shapes[*cell] < 2.0);
    let odds: [f32; 81] = std::array::from_fn(|cell| {
        let unlike = |traits: Traits| {
            let weight = |which: usize| ((traits[which] - usual[which]) / spread[which]).powi(2) / 2.0;
            (0..4).map(|which| weight(which).min(MOST_WEIGHT[which]) - LIKENESS[which]).sum::<f32>()
        };
        traits[cell].map_or(0.0, unlike) + if is_typed { -2.0 } else { shapes[cell] }
    });
    // One odd digit on a clean board is more likely a smudge than the player's only one.
    let own = digits.iter().map(|cell| chance(odds[*cell])).sum::<f32>();
    if own < FEWEST_BY_INK && !is_screenshot && digits.iter().all(|cell| shapes[*cell] < 0.0) {
        return [by_shape; 2];
    }
    let prior = 2.5 * (own / FEWEST_BY_INK).clamp(0.02, 1.0).ln();
    [odds.map(|odds| chance(odds + prior)), by_shape]
}

/// Whether a third of the cells have just the same colour. On paper the light never allows that.
fn is_evenly_lit(colours: &[Colours]) -> bool {
    let papers = || colours.iter().map(|(_, [paper, _])| paper);
    papers().any(|paper| {
        let is_same = |other: &&[f32; 3]| (0..3).all(|channel| (paper[channel] - other[channel]).abs() < 1.5);
        3 * papers().filter(is_same).count() >= colours.len()
    })
}

/// A screen's digits `glow` in their own colour, and ink only takes light away.
fn traits(colours: &[Colours], opinions: &[Opinion; 81], glow: bool) -> [Option<Traits>; 81] {
    let page = [0, 1, 2].map(|channel| median(colours.iter().map(|(_, [paper, _])| paper[channel])));
    let mut traits = [None; 81];
    for &(cell, [paper, ink]) in colours {
        let [red, green, blue] = if glow {
            if (0..3).any(|channel| (paper[channel] - page[channel]).abs() > HIGHLIGHT) {
                continue;
            }
            ink
        } else {
            // As it would be on white paper in even light.
            [0, 1, 2].map(|channel| 220.0 * ink[channel] / paper[channel].max(1.0))
        };
        traits[cell] = Some([(red + green + blue) / 3.0, red - green, blue - green, opinions[cell].height]);
    }
    traits
}

/// Of the groups of like digits that could make a puzzle, the one that is most like print: typeset, strong and grey.
fn plainest(
    digits: &[usize],
    traits: &[Option<Traits>; 81],
    shapes: &[f32; 81],
    is_dark: bool,
) -> Vec<Traits> {
    let known: Vec<_> =
        digits.iter().filter_map(|cell| Some((traits[*cell]?, chance(shapes[*cell])))).collect();
    let groups = known.iter().map(|(centre, _)| {
        let distance = |(other, pen): &(Traits, f32)| {
            (0..3).map(|which| (other[which] - centre[which]).abs() / LEAST_SPREAD[which]).sum::<f32>()
                + 30.0 * pen
        };
        let mut group = sorted(known.iter().copied(), distance);
        group.truncate(FEWEST_GIVENS);
        let cost = |member: &(Traits, f32)| {
            let [lightness, red, blue, _] = member.0;
            distance(member) + (if is_dark { -lightness } else { lightness } + red.abs() + blue.abs()) / 8.0
        };
        (group.iter().map(cost).sum::<f32>(), group)
    });
    best(groups, |(cost, _)| -cost)
        .into_iter()
        .flat_map(|(_, group)| group)
        .map(|(traits, _)| traits)
        .collect()
}
