//! The order in which an explanation tries the techniques.

use super::{
    Finder, GO_ON, Marking, aligned, avoidable, chain, clique, clue, colouring, common_peer, direct,
    empty_rectangle, exotic, finned_fish, fish, forcing, grave, intersection, leftovers, rectangle, single,
    subset, sue_de_coq, turbot, unique_loop, w_wing, wing,
};
use crate::model::Geometry;
use crate::step::Technique;

/// When a technique is tried.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum When {
    Always,
    /// Only with other rules than the classic ones.
    Variant,
    /// Only on a board with clues.
    Clues,
    /// Only if the givens are proved to have one solution.
    Unique,
    /// Only where nothing above it applies, even in a list of all steps, and only with one solution ahead.
    LastResort,
}

/// One way to find a technique's steps. A technique may have several rows.
pub(crate) struct TableRow<G: Geometry> {
    pub(crate) technique: Technique,
    pub(crate) when: When,
    pub(crate) find: Finder<G>,
}

const fn row<G: Geometry>(technique: Technique, when: When, find: Finder<G>) -> TableRow<G> {
    TableRow { technique, when, find }
}

/// Keeps a finder for variants out of a build without them.
const fn if_built<G: Geometry>(finder: Finder<G>) -> Finder<G> {
    if cfg!(feature = "variants") { finder } else { |_, _| GO_ON }
}

/// What an explanation tries, in the order in which people find them easiest.
#[rustfmt::skip]
pub(crate) const fn table<G: Marking>() -> &'static [TableRow<G>] {
    use chain::search::{self, ANY, LONG, SHORT};
    use clue::{Among::*, blocked, fit, fit::Care::*, killer_subset, locked, on, overlap, thermo, trial, whisper};
    use {Technique::*, When::*, forcing::ChainKind};
    const { &[
        row(LastCell, Always, single::last_cells),
        row(HiddenSingle, Always, single::hidden),
        row(NakedSingle, Always, single::naked),
        row(CageLastCell, Clues, |position, sink| on(position, |clued| fit::find(clued, CageLastCell, Glance, sink))),
        row(RuleOf45, Clues, |position, sink| on(position, |clued| fit::find(clued, RuleOf45, Glance, sink))),
        row(Combinations, Clues, |position, sink| on(position, |clued| fit::find(clued, Combinations, Glance, sink))),
        row(ThermoRange, Clues, |position, sink| on(position, |clued| thermo::find(clued, sink))),
        row(HighsAndLows, Clues, |position, sink| on(position, |clued| whisper::find(clued, sink))),
        row(Dot, Clues, |position, sink| on(position, |clued| fit::find(clued, Dot, Glance, sink))),
        row(XAndV, Clues, |position, sink| on(position, |clued| fit::find(clued, XAndV, Glance, sink))),
        row(ArrowBounds, Clues, |position, sink| on(position, |clued| fit::find(clued, ArrowBounds, Glance, sink))),
        row(RenbanRun, Clues, |position, sink| on(position, |clued| fit::find(clued, RenbanRun, Glance, sink))),
        row(ClueRule, Clues, |position, sink| on(position, |clued| fit::find(clued, ClueRule, Glance, sink))),
        row(Pointing, Always, intersection::pointing),
        row(Claiming, Always, intersection::claiming),
        row(DirectPointing, Always, direct::pointing),
        row(CommonPeer, Variant, if_built(common_peer::find)),
        row(LawOfLeftovers, Variant, if_built(leftovers::find)),
        row(RuleOf45, Clues, |position, sink| on(position, |clued| fit::find(clued, RuleOf45, Thought, sink))),
        row(NakedPair, Always, |position, sink| clique::naked(position, 2, sink)),
        row(LockedDigit, Clues, |position, sink| on(position, |clued| locked::find(clued, Stated, sink))),
        row(HiddenPair, Always, |position, sink| subset::hidden(position, 2, sink)),
        row(DirectHiddenPair, Always, |position, sink| direct::hidden(position, position.cells(), 2, sink)),
        row(Combinations, Clues, |position, sink| on(position, |clued| fit::find(clued, Combinations, Full, sink))),
        row(ArrowBounds, Clues, |position, sink| on(position, |clued| fit::find(clued, ArrowBounds, Full, sink))),
        row(RenbanRun, Clues, |position, sink| on(position, |clued| fit::find(clued, RenbanRun, Full, sink))),
        row(Sandwich, Clues, |position, sink| on(position, |clued| fit::find(clued, Sandwich, Thought, sink))),
        row(ClueRule, Clues, |position, sink| on(position, |clued| fit::find(clued, ClueRule, Full, sink))),
        row(NakedTriple, Always, |position, sink| clique::naked(position, 3, sink)),
        row(HiddenTriple, Always, |position, sink| subset::hidden(position, 3, sink)),
        row(DirectHiddenTriple, Always, |position, sink| direct::hidden(position, position.cells(), 3, sink)),
        row(HouseOverlap, Clues, |position, sink| on(position, |clued| overlap::find(clued, Stated, sink))),
        row(RuleOf45, Clues, |position, sink| on(position, |clued| fit::find(clued, RuleOf45, Full, sink))),
        row(Sandwich, Clues, |position, sink| on(position, |clued| fit::find(clued, Sandwich, Full, sink))),
        row(LinkedClues, Clues, |position, sink| on(position, |clued| fit::find(clued, LinkedClues, Full, sink))),
        row(SplitCage, Clues, |position, sink| on(position, |clued| fit::find(clued, SplitCage, Full, sink))),
        row(HiddenCage, Clues, |position, sink| on(position, |clued| fit::find(clued, HiddenCage, Full, sink))),
        row(BlockedCombination, Clues, |position, sink| on(position, |clued| blocked::find(clued, Stated, sink))),
        row(KillerPair, Clues, |position, sink| on(position, |clued| killer_subset::find(clued, 2, Stated, sink))),
        row(InniesAndOuties, Clues, |position, sink| on(position, |clued| fit::find(clued, InniesAndOuties, Full, sink))),
        row(XWing, Always, |position, sink| fish::find(position, 2, sink)),
        row(NakedQuad, Always, |position, sink| clique::naked(position, 4, sink)),
        row(RemotePair, Always, chain::remote_pair::find),
        row(Skyscraper, Always, |position, sink| turbot::find(position, Skyscraper, sink)),
        row(TwoStringKite, Always, |position, sink| turbot::find(position, TwoStringKite, sink)),
        row(XyWing, Always, wing::xy),
        row(UniqueRectangle1, Unique, |position, sink| rectangle::find(position, UniqueRectangle1, sink)),
        row(Swordfish, Always, |position, sink| fish::find(position, 3, sink)),
        row(XyzWing, Always, wing::xyz),
        row(WWing, Always, w_wing::find),
        row(TurbotFish, Always, |position, sink| turbot::find(position, TurbotFish, sink)),
        row(EmptyRectangle, Always, empty_rectangle::find),
        row(LockedDigit, Clues, |position, sink| on(position, |clued| locked::find(clued, HiddenCages, sink))),
        row(HouseOverlap, Clues, |position, sink| on(position, |clued| overlap::find(clued, HiddenCages, sink))),
        row(BlockedCombination, Clues, |position, sink| on(position, |clued| blocked::find(clued, HiddenCages, sink))),
        row(KillerPair, Clues, |position, sink| on(position, |clued| killer_subset::find(clued, 2, HiddenCages, sink))),
        row(KillerTriple, Clues, |position, sink| on(position, |clued| killer_subset::find(clued, 3, HiddenCages, sink))),
        row(InnieOutieDifference, Clues, |position, sink| on(position, |clued| fit::find(clued, InnieOutieDifference, Full, sink))),
        row(BugPlusOne, Unique, |position, sink| grave::find(position, BugPlusOne, sink)),
        row(UniqueRectangle2, Unique, |position, sink| rectangle::find(position, UniqueRectangle2, sink)),
        row(UniqueRectangle4, Unique, |position, sink| rectangle::find(position, UniqueRectangle4, sink)),
        row(FinnedXWing, Always, |position, sink| finned_fish::finned(position, 2, sink)),
        row(SashimiXWing, Always, |position, sink| finned_fish::sashimi(position, 2, sink)),
        row(SimpleColouring, Always, colouring::find),
        row(HiddenQuad, Always, |position, sink| subset::hidden(position, 4, sink)),
        row(UniqueRectangle3, Unique, |position, sink| rectangle::find(position, UniqueRectangle3, sink)),
        row(UniqueRectangle5, Unique, |position, sink| rectangle::find(position, UniqueRectangle5, sink)),
        row(UniqueRectangle6, Unique, |position, sink| rectangle::find(position, UniqueRectangle6, sink)),
        row(HiddenRectangle, Unique, |position, sink| rectangle::find(position, HiddenRectangle, sink)),
        row(AvoidableRectangle, Unique, avoidable::find),
        row(XChain, Always, |position, sink| search::find(position, XChain, SHORT, sink)),
        row(XyChain, Always, |position, sink| search::find(position, XyChain, SHORT, sink)),
        row(Jellyfish, Always, |position, sink| fish::find(position, 4, sink)),
        row(FinnedSwordfish, Always, |position, sink| finned_fish::finned(position, 3, sink)),
        row(SashimiSwordfish, Always, |position, sink| finned_fish::sashimi(position, 3, sink)),
        row(FinnedJellyfish, Always, |position, sink| finned_fish::finned(position, 4, sink)),
        row(SashimiJellyfish, Always, |position, sink| finned_fish::sashimi(position, 4, sink)),
        row(UniqueLoop, Unique, unique_loop::find),
        row(Bug2, Unique, |position, sink| grave::find(position, Bug2, sink)),
        row(Bug4, Unique, |position, sink| grave::find(position, Bug4, sink)),
        row(Bug3, Unique, |position, sink| grave::find(position, Bug3, sink)),
        row(ContinuousLoop, Always, |position, sink| search::find(position, ContinuousLoop, SHORT, sink)),
        row(Aic, Always, |position, sink| search::find(position, Aic, SHORT, sink)),
        row(ForcingChain, Clues, |position, sink| on(position, |clued| trial::chains(clued, sink))),
        row(SueDeCoq, Always, sue_de_coq::find),
        row(GroupedLoop, Always, |position, sink| search::find(position, GroupedLoop, SHORT, sink)),
        row(GroupedAic, Always, |position, sink| search::find(position, GroupedAic, SHORT, sink)),
        row(XChain, Always, |position, sink| search::find(position, XChain, LONG, sink)),
        row(XyChain, Always, |position, sink| search::find(position, XyChain, LONG, sink)),
        row(AlsXz, Always, chain::als::xz),
        row(AlignedPairExclusion, Always, |position, sink| aligned::find(position, 2, sink)),
        row(ContinuousLoop, Always, |position, sink| search::find(position, ContinuousLoop, LONG, sink)),
        row(Aic, Always, |position, sink| search::find(position, Aic, LONG, sink)),
        row(GroupedLoop, Always, |position, sink| search::find(position, GroupedLoop, LONG, sink)),
        row(GroupedAic, Always, |position, sink| search::find(position, GroupedAic, LONG, sink)),
        row(AlsXyWing, Always, chain::als::xy_wing),
        row(AlsChain, Always, |position, sink| search::find(position, AlsChain, ANY, sink)),
        row(AlignedTripletExclusion, Always, |position, sink| aligned::find(position, 3, sink)),
        row(SkLoop, LastResort, |position, sink| exotic::find(position, exotic::sk_loop::find, sink)),
        row(Exocet, LastResort, |position, sink| exotic::find(position, exotic::exocet::find, sink)),
        row(Msls, LastResort, |position, sink| exotic::find(position, exotic::msls::find, sink)),
        row(Tridagon, LastResort, |position, sink| exotic::find(position, exotic::tridagon::find, sink)),
        row(Cycle, LastResort, |position, sink| ChainKind::CYCLES.find(position, sink)),
        row(ForcingChain, LastResort, |position, sink| ChainKind::CHAINS.find(position, sink)),
        row(Nishio, LastResort, |position, sink| ChainKind::NISHIO.find(position, sink)),
        row(MultipleForcingChain, LastResort, |position, sink| ChainKind::MULTIPLE.find(position, sink)),
        row(DynamicForcingChain, LastResort, |position, sink| ChainKind::DYNAMIC.find(position, sink)),
        row(DynamicForcingChain, LastResort, |position, sink| on(position, |clued| trial::nets(clued, sink))),
        row(DynamicForcingChainPlus, LastResort, |position, sink| ChainKind::LEVEL_1.find(position, sink)),
        row(NestedForcingChain, LastResort, forcing::nested),
        row(NestedForcingChain, LastResort, |position, sink| on(position, |clued| trial::nested(clued, sink))),
    ] }
}
