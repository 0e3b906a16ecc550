//! A file for each technique or family, with its finder and its wording, and the order in which the
//! finders are asked.

mod als;
mod als_chain;
mod avoidable_rectangle;
mod bug;
mod cages;
mod chains;
mod colouring;
mod death_blossom;
mod demands;
mod empty_rectangle;
mod exocet;
mod fireworks;
mod fish;
mod forcing;
mod forcing_trial;
mod intersections;
mod msls;
mod prelude;
mod rectangles;
mod remote_pair;
mod singles;
mod subsets;
mod sue_de_coq;
mod templates;
mod tridagon;
mod turbots;
mod w_wing;
mod wings;
mod wxyz_wing;

use self::chains::Nodes;
use super::Technique::{self, *};
use super::Techniques;
use super::search::{Flow, Search};

/// The most strong links in a chain that is easier to see than a colouring or a pair of sets.
const SHORT: usize = 4;
const ANY: usize = usize::MAX;

/// Techniques whose steps compete with each other, and their finder.
type Stage = (Techniques, fn(&Search<'_>) -> Flow);

const fn stage(techniques: &[Technique], find: fn(&Search<'_>) -> Flow) -> Stage {
    (Techniques::of(techniques), find)
}

const PLAIN_CHAINS: &[Technique] = &[XChain, XyChain, Aic, ContinuousLoop];
const GROUPED_CHAINS: &[Technique] = &[GroupedAic, GroupedContinuousLoop];

pub(super) const STAGES: &[Stage] = &[
    stage(&[FullHouse], singles::full_house),
    stage(&[HiddenSingle], singles::hidden),
    stage(&[ConstraintSingle], demands::single),
    stage(&[CageCombination], |search| demands::at_a_glance(search, CageCombination)),
    stage(&[ConstraintLimit], |search| demands::at_a_glance(search, ConstraintLimit)),
    stage(&[RuleOf45], |search| demands::derived(search, RuleOf45)),
    stage(&[NakedSingle], singles::naked),
    stage(&[Pointing], intersections::find),
    stage(&[Claiming], intersections::find),
    stage(&[CageArrangement], |search| demands::in_full(search, CageArrangement)),
    stage(&[ConstraintCombination], |search| demands::in_full(search, ConstraintCombination)),
    stage(&[RequiredDigit], cages::required_digit),
    stage(&[WideRuleOf45], |search| demands::derived(search, WideRuleOf45)),
    stage(&[LockedPair, NakedPair], |search| subsets::naked(search, 2)),
    stage(&[HiddenPair], |search| subsets::hidden(search, 2)),
    stage(&[LockedTriple, NakedTriple], |search| subsets::naked(search, 3)),
    stage(&[HiddenTriple], |search| subsets::hidden(search, 3)),
    stage(&[InniesOuties], |search| demands::derived(search, InniesOuties)),
    stage(&[CageSplitting], |search| demands::derived(search, CageSplitting)),
    stage(&[CageConflict], cages::conflict),
    stage(&[XWing], fish::find),
    stage(&[RemotePair], remote_pair::find),
    stage(&[Skyscraper], turbots::find),
    stage(&[TwoStringKite], turbots::find),
    stage(&[XyWing], wings::xy),
    stage(&[UniqueRectangle], rectangles::find),
    stage(&[Bug], bug::find),
    stage(&[WWing], w_wing::find),
    stage(&[TurbotFish], turbots::find),
    stage(&[EmptyRectangle], empty_rectangle::find),
    stage(&[XyzWing], wings::xyz),
    stage(&[Swordfish], fish::find),
    stage(&[NakedQuad], |search| subsets::naked(search, 4)),
    stage(&[HiddenRectangle], rectangles::find),
    stage(&[AvoidableRectangle], avoidable_rectangle::find),
    stage(&[FinnedXWing, SashimiXWing], fish::find),
    stage(&[HiddenQuad], |search| subsets::hidden(search, 4)),
    stage(&[Jellyfish], fish::find),
    stage(&[FinnedSwordfish, SashimiSwordfish], fish::find),
    stage(&[WxyzWing], wxyz_wing::find),
    stage(&[FinnedJellyfish, SashimiJellyfish], fish::find),
    stage(&[InnieOutieDifference], |search| demands::derived(search, InnieOutieDifference)),
    stage(&[ColourWrap, ColourTrap], colouring::simple),
    // Links of one kind are easier to follow, so these may be a little longer.
    stage(&[XChain, XyChain], |search| chains::find(search, Nodes::Plain, SHORT + 1)),
    stage(PLAIN_CHAINS, |search| chains::find(search, Nodes::Plain, SHORT)),
    stage(&[SueDeCoq], sue_de_coq::find),
    stage(&[Medusa], colouring::medusa),
    stage(GROUPED_CHAINS, |search| chains::find(search, Nodes::Groups, SHORT)),
    stage(PLAIN_CHAINS, |search| chains::find(search, Nodes::Plain, ANY)),
    stage(&[AlsXz], als::xz),
    stage(GROUPED_CHAINS, |search| chains::find(search, Nodes::Groups, ANY)),
    stage(&[Fireworks], fireworks::find),
    stage(&[FrankenSwordfish, FinnedFrankenXWing], fish::find),
    stage(&[AlsXyWing], als::xy_wing),
    stage(GROUPED_CHAINS, |search| chains::find(search, Nodes::Sets, ANY)),
    stage(&[DeathBlossom], death_blossom::find),
    stage(&[FinnedFrankenSwordfish], fish::find),
    stage(&[Tridagon], tridagon::find),
    stage(&[SkLoop], msls::sk_loop),
    stage(&[JuniorExocet], exocet::find),
    stage(&[Msls], msls::find),
    // From here to the last resort, the stages are those on request.
    stage(&[DualTwoStringKite], turbots::dual_kites),
    stage(&[DualEmptyRectangle], empty_rectangle::dual),
    stage(&[MultiColourWrap, MultiColourTrap], colouring::multiple),
    stage(&[DiscontinuousLoop], |search| chains::find(search, Nodes::Plain, ANY)),
    stage(&[GroupedDiscontinuousLoop], |search| chains::find(search, Nodes::Groups, ANY)),
    stage(&[GroupedDiscontinuousLoop], |search| chains::find(search, Nodes::Sets, ANY)),
    stage(&[AlsChain], als_chain::find),
    (Techniques::ON_REQUEST.and(fish::ALL), fish::find),
    stage(&[TemplatePlacement, TemplateRemoval], templates::find),
    stage(&[ForcingChain], forcing::chain),
    stage(&[ForcingTrial], forcing_trial::find),
    stage(&[ForcingNet], forcing::net),
    stage(&[NestedForcingNet], forcing::nested_net),
];
