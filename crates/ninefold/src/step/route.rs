//! The main line of a chain or net: the digits that it supposes or forces on the way to each of its ends.

use super::notation::stop;
use super::{Claim, Link};
use crate::model::Candidate;

/// A longer line keeps its two ends.
const MOST_STOPS: usize = 9;

/// The longest line of links that ends in one link.
struct Ancestry {
    /// The link before the last.
    source: Option<usize>,
    length: usize,
}

/// `r8c4=8 -> r1c5=8 -> r5c6=8`, with `;` between the lines to several ends. `None` if there is nothing to follow.
pub(super) fn of(links: &[Link]) -> Option<String> {
    let mut behind: Vec<Ancestry> = Vec::new();
    let mut is_end = vec![true; links.len()];
    for (index, link) in links.iter().enumerate() {
        let source =
            |premise: &Claim| links[..index].iter().rposition(|earlier| says(earlier.conclusion(), premise));
        let sources: Vec<_> = link.premises().iter().filter_map(source).collect();
        sources.iter().for_each(|&source| is_end[source] = false);
        let longest = sources.into_iter().max_by_key(|&source| behind[source].length);
        let length = longest.map_or(0, |source| behind[source].length) + 1;
        behind.push(Ancestry { source: longest, length });
    }
    let ends = (0..links.len()).filter(|&index| is_end[index] && links[index].depth() == 0);
    let mut lines: Vec<String> = Vec::new();
    for end in ends {
        let mut path: Vec<_> = std::iter::successors(Some(end), |&index| behind[index].source).collect();
        path.reverse();
        let outer: Vec<_> =
            path.into_iter().map(|index| &links[index]).filter(|link| link.depth() == 0).collect();
        let start = outer[0].premises().iter().filter(|_| outer[0].premises().len() == 1);
        let claims: Vec<_> = start.chain(outer.iter().map(|link| link.conclusion())).collect();
        let is_stop =
            |&(index, claim): &(usize, &&Claim)| claim.holds() || index == 0 || index + 1 == claims.len();
        let mut stops: Vec<_> =
            claims.iter().enumerate().filter(is_stop).map(|(_, claim)| stop(claim)).collect();
        if stops.len() > MOST_STOPS {
            stops.splice(MOST_STOPS / 2..stops.len() - MOST_STOPS / 2, ["...".to_owned()]);
        }
        lines.extend((stops.len() > 1).then(|| stops.join(" -> ")));
    }
    (!lines.is_empty()).then(|| lines.join("; "))
}

/// Whether `conclusion` is `premise`, or rules out its candidate among others.
fn says(conclusion: &Claim, premise: &Claim) -> bool {
    let is_among =
        |only: &Candidate| !conclusion.holds() && !premise.holds() && conclusion.candidates().contains(only);
    conclusion == premise || matches!(premise.candidates(), [only] if is_among(only))
}
