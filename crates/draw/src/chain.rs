//! The arrows of a chain or net: solid where they make something true, and dashed where false.

use ninefold::{Claim, Link};
use serde::{Deserialize, Serialize};

use crate::layout::Lettering;
use crate::mark::REACH;
use crate::route::Clutter;
use crate::{Form, Ink, Picture, Point, Rect, ShapeRole};

/// A chain of up to this many links is taken in at a glance. Of a longer one, only the last few stand out.
const SHORT: usize = 8;
const LAST_FEW: usize = 4;
/// A longer chain has no numbers.
const MOST_NUMBERED: usize = 20;
const WIDTH: f32 = 0.03;
const HALO: f32 = 0.085;
const CAPSULE: f32 = 0.18;
const HEAD: f32 = 0.14;
const NUMBER_SIZE: f32 = 0.17;

/// What each link adds to the picture.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Chain(Vec<Drawn>);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Drawn {
    strong: bool,
    /// How many links are open when it is last seen.
    #[serde(default = "for_good")]
    until: usize,
    /// One from each premise.
    arrows: Vec<Arrow>,
    /// Round the groups that first appear here.
    capsules: Vec<Rect>,
    /// Of the nodes that first appear here.
    numbers: Vec<(usize, Point)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Arrow {
    pub(crate) shaft: Vec<Point>,
    pub(crate) tip: Point,
}

impl Chain {
    pub(crate) fn new(links: &[Link], clutter: &mut Clutter, lettering: Lettering) -> Self {
        let route = |(link, until): (&Link, usize)| Drawn {
            until,
            strong: link.is_strong(),
            arrows: (link.premises().iter())
                .filter_map(|premise| Arrow::between(premise, link.conclusion(), clutter, lettering))
                .collect(),
            ..Drawn::default()
        };
        let mut chain: Vec<_> = links.iter().zip(last_seen(links)).map(route).collect();
        let mut nodes = Vec::new();
        for (link, drawn) in links.iter().zip(&mut chain) {
            for claim in link.premises().iter().chain([link.conclusion()]) {
                if nodes.contains(&claim.candidates()) {
                    continue;
                }
                nodes.push(claim.candidates());
                if claim.candidates().len() > 1 {
                    let members =
                        centres(claim, lettering).map(|at| Rect::around(at, CAPSULE * lettering.scale));
                    drawn.capsules.extend(members.reduce(Rect::union));
                }
                if links.len() <= MOST_NUMBERED {
                    let place = number_place(claim, clutter, lettering);
                    drawn.numbers.extend(place.map(|place| (nodes.len(), place)));
                }
            }
        }
        Self(chain)
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    /// Draws the first `count` links, among candidates of that `scale`.
    pub(crate) fn draw(&self, picture: &mut Picture, count: usize, scale: f32) {
        let count = count.min(self.len());
        let shown: Vec<&Drawn> = self.0[..count].iter().filter(|link| count <= link.until).collect();
        let strong = if self.len() <= SHORT { SHORT } else { LAST_FEW };
        let (behind, in_front) = shown.split_at(shown.len().saturating_sub(strong));
        for link in behind {
            link.arrows
                .iter()
                .for_each(|arrow| arrow.draw(picture, ShapeRole::Bystander, WIDTH * 0.6, link.strong, scale));
        }
        for &capsule in shown.iter().flat_map(|link| &link.capsules) {
            picture.rect(ShapeRole::Link, capsule, CAPSULE * scale, Ink::Stroke(0.018));
        }
        for link in in_front {
            link.arrows.iter().for_each(|arrow| arrow.draw_in_front(picture, link.strong, scale));
        }
        for &(number, centre) in shown.iter().flat_map(|link| &link.numbers) {
            picture.circle(ShapeRole::Page, centre, NUMBER_SIZE * scale / 2.0, Ink::Fill);
            picture.text(ShapeRole::Link, number, centre, NUMBER_SIZE * scale, true);
        }
    }
}

impl Arrow {
    /// Joins the nearest members of the two claims; `None` if that is the same candidate.
    fn between(
        premise: &Claim,
        conclusion: &Claim,
        clutter: &mut Clutter,
        lettering: Lettering,
    ) -> Option<Self> {
        let scale = lettering.scale;
        let pairs = centres(premise, lettering)
            .flat_map(|from| centres(conclusion, lettering).map(move |to| (from, to)));
        let length = |&(from, to): &(Point, Point)| (to - from).length();
        let (from, to) = pairs.min_by(|a, b| length(a).total_cmp(&length(b)))?;
        let route = if from == to { None } else { clutter.route(from, to, (REACH + 0.015) * scale) }?;
        let tip = *route.last()?;
        let neck = route.iter().rposition(|&point| (tip - point).length() >= HEAD * scale * 0.8).unwrap_or(0);
        // A third of the points that were weighed is enough to look smooth.
        let shaft = route[..neck].iter().step_by(3).chain([&route[neck]]).copied().collect();
        Some(Self { shaft, tip })
    }

    pub(crate) fn draw_in_front(&self, picture: &mut Picture, strong: bool, scale: f32) {
        picture.line(ShapeRole::Page, &self.shaft, HALO * scale, false);
        self.draw(picture, ShapeRole::Link, WIDTH, strong, scale);
    }

    fn draw(&self, picture: &mut Picture, role: ShapeRole, width: f32, strong: bool, scale: f32) {
        let Some(&neck) = self.shaft.last() else { return };
        let heading = neck.towards(self.tip);
        let (back, wing) = (self.tip - heading * (HEAD * scale), heading.turned() * (HEAD * scale * 0.42));
        picture.line(role, &self.shaft, width * scale, !strong);
        picture.add(role, Form::Polygon { points: vec![self.tip, back + wing, back - wing], ink: Ink::Fill });
    }
}

/// More links than any chain has.
pub(crate) fn for_good() -> usize {
    usize::MAX
}

/// For each link, how many are open when it is last seen. An inner chain goes once the link that draws its
/// conclusion has had its turn.
pub(crate) fn last_seen(links: &[Link]) -> Vec<usize> {
    let (mut until, mut inner) = (vec![usize::MAX; links.len()], Vec::<usize>::new());
    for (index, link) in links.iter().enumerate() {
        while let Some(finished) = inner.pop_if(|earlier| links[*earlier].depth() > link.depth()) {
            until[finished] = index + 1;
        }
        inner.push(index);
    }
    until
}

fn centres(claim: &Claim, lettering: Lettering) -> impl Iterator<Item = Point> {
    claim.candidates().iter().map(move |&candidate| lettering.centre(candidate))
}

/// The clearest place that touches the node.
fn number_place(claim: &Claim, clutter: &mut Clutter, lettering: Lettering) -> Option<Point> {
    let around = [(1.0, -1.0), (-1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)].map(|(x, y)| Point::new(x, y) * 0.18);
    let beside = [(1.0, 0.0), (-1.0, 0.0), (0.0, -1.0), (0.0, 1.0)].map(|(x, y)| Point::new(x, y) * 0.25);
    let centre = centres(claim, lettering).next()?;
    let cost = |place: &Point| clutter.cost(&around.map(|corner| *place + corner * 0.3));
    let places = around.iter().chain(&beside).map(|&offset| centre + offset * lettering.scale);
    let place = places.min_by(|a, b| cost(a).total_cmp(&cost(b)))?;
    clutter.occupy(place, NUMBER_SIZE * lettering.scale / 2.0, 20.0);
    Some(place)
}
