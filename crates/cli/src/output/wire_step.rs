//! A step as JSON. The keys are a promise: add, but never change.

use ninefold::{Claim, Link, Role, Step};
use serde::Serialize;

use super::wire;

#[derive(Serialize)]
pub struct WireStep {
    technique: &'static str,
    text: String,
    place: Vec<[u8; 3]>,
    remove: Vec<[u8; 3]>,
    focus: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    links: Vec<WireLink>,
    notation: String,
    houses: ByRole<String>,
    cells: ByRole<[u8; 2]>,
    candidates: ByRole<[u8; 3]>,
}

type ByRole<T> = std::collections::BTreeMap<&'static str, Vec<T>>;

#[derive(Serialize)]
struct WireLink {
    text: String,
    depth: usize,
    premises: Vec<WireClaim>,
    conclusion: WireClaim,
    strong: bool,
}

#[derive(Serialize)]
struct WireClaim {
    candidates: Vec<[u8; 3]>,
    holds: bool,
}

impl From<&Step> for WireStep {
    fn from(step: &Step) -> Self {
        let [place, remove] = [step.placements(), step.removals()]
            .map(|all| all.iter().copied().map(wire::candidate).collect());
        let pattern = step.pattern();
        Self {
            technique: step.technique().name(),
            text: step.text(),
            place,
            remove,
            focus: step.focus().to_string(),
            links: pattern.links().iter().map(WireLink::from).collect(),
            notation: step.notation(),
            houses: Role::group(pattern.houses(), |house| house.to_string()),
            cells: Role::group(pattern.cells(), wire::cell),
            candidates: Role::group(pattern.candidates(), wire::candidate),
        }
    }
}

impl From<&Link> for WireLink {
    fn from(link: &Link) -> Self {
        Self {
            text: link.text().into(),
            depth: link.depth(),
            premises: link.premises().iter().map(WireClaim::from).collect(),
            conclusion: link.conclusion().into(),
            strong: link.is_strong(),
        }
    }
}

impl From<&Claim> for WireClaim {
    fn from(claim: &Claim) -> Self {
        Self {
            candidates: claim.candidates().iter().copied().map(wire::candidate).collect(),
            holds: claim.holds(),
        }
    }
}
