//! The list of techniques. `finders` says which finder looks for each, and when.

use std::fmt;

use crate::Level;

macro_rules! techniques {
    ($($level:ident { $($variant:ident $name:literal $title:literal $score:literal $idea:literal)* })*) => {
        /// A way to make progress. Reads and displays as its kebab-case [name](Self::name).
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Technique {
            $($(#[doc = $idea] $variant,)*)*
        }

        pub(crate) const ALL: &[Technique] = &[$($(Technique::$variant,)*)*];

        const FACTS: &[Facts] = &[$($(
            Facts { name: $name, title: $title, idea: $idea, level: Level::$level, score: $score },
        )*)*];
    };
}

struct Facts {
    name: &'static str,
    title: &'static str,
    idea: &'static str,
    level: Level,
    score: u32,
}

techniques! {
    Easy {
        FullHouse "full-house" "Full house" 1 "A house with one empty cell."
        HiddenSingle "hidden-single" "Hidden single" 2 "A digit with one place left in a house."
        ConstraintSingle "constraint-single" "Constraint single" 3
            "A cell to which its cage, line or dot leaves one digit."
        CageCombination "cage-combination" "Cage combination" 3
            "A cage whose total can be made only with some digits."
        ConstraintLimit "constraint-limit" "Constraint limit" 3
            "A line, a dot or a mark that rules digits out of its own cells."
        RuleOf45 "rule-of-45" "Rule of 45" 4
            "A house that its cages match but for one empty cell."
    }
    Medium {
        NakedSingle "naked-single" "Naked single" 5 "A cell with one candidate left."
        Pointing "pointing" "Pointing" 10 "A box whose places for a digit lie in one line."
        Claiming "claiming" "Claiming" 12 "A line whose places for a digit lie in one box."
        CageArrangement "cage-arrangement" "Cage arrangement" 13
            "A candidate that no arrangement of its cage's combinations uses."
        ConstraintCombination "constraint-combination" "Constraint combination" 14
            "A candidate that no way to fill its arrow, line or clue uses."
        RequiredDigit "required-digit" "Required digit" 15
            "A digit that is in every combination of a cage or a line."
        WideRuleOf45 "wide-rule-of-45" "Wide rule of 45" 16
            "Several houses that their cages match but for one empty cell."
    }
    Hard {
        LockedPair "locked-pair" "Locked pair" 18
            "A naked pair that clears both its box and its line."
        NakedPair "naked-pair" "Naked pair" 20 "Two cells of a house with two digits between them."
        HiddenPair "hidden-pair" "Hidden pair" 25 "Two digits with the same two places in a house."
        LockedTriple "locked-triple" "Locked triple" 28
            "A naked triple that clears both its box and its line."
        NakedTriple "naked-triple" "Naked triple" 30
            "Three cells of a house with three digits between them."
        HiddenTriple "hidden-triple" "Hidden triple" 38
            "Three digits with three places between them in a house."
        InniesOuties "innies-outies" "Innies and outies" 40
            "Houses that their cages match but for two or three cells, all inside or all outside."
        CageSplitting "cage-splitting" "Cage splitting" 42
            "A cage of which the rule of 45 gives the total of a part."
        CageConflict "cage-conflict" "Cage conflict" 44
            "A combination that would take what a cell, a cage or a house needs."
    }
    Expert {
        XWing "x-wing" "X-Wing" 45 "Two lines whose places for a digit lie in two crossing lines."
        RemotePair "remote-pair" "Remote pair" 48
            "A path of four or more cells with the same two candidates."
        Skyscraper "skyscraper" "Skyscraper" 50
            "Two parallel lines with two places each for a digit, level at one end."
        TwoStringKite "two-string-kite" "Two-string kite" 52
            "A row and a column with two places each for a digit, which meet in a box."
        XyWing "xy-wing" "XY-Wing" 54 "A cell XY that sees a cell XZ and a cell YZ."
        UniqueRectangle "unique-rectangle" "Unique rectangle" 56
            "Four cells in two boxes that are nearly down to the same two digits."
        Bug "bug" "Bivalue universal grave" 58
            "A grid with two candidates in every empty cell but one."
        WWing "w-wing" "W-Wing" 60
            "Two cells XY that between them see both places for X in a house."
        TurbotFish "turbot-fish" "Turbot fish" 62
            "Two houses with two places each for a digit, where a place of one sees a place of the other."
        EmptyRectangle "empty-rectangle" "Empty rectangle" 64
            "A box whose places for a digit form a cross, and a line with two places that has one in line with an arm."
        XyzWing "xyz-wing" "XYZ-Wing" 66 "A cell XYZ that sees a cell XZ and a cell YZ."
        Swordfish "swordfish" "Swordfish" 68
            "Three lines whose places for a digit lie in three crossing lines."
        NakedQuad "naked-quad" "Naked quad" 70
            "Four cells of a house with four digits between them."
        HiddenRectangle "hidden-rectangle" "Hidden rectangle" 72
            "A unique rectangle where one digit has no other place in the row and column of a corner."
        AvoidableRectangle "avoidable-rectangle" "Avoidable rectangle" 74
            "A unique rectangle with corners that you have filled in yourself."
        DualTwoStringKite "dual-two-string-kite" "Dual two-string kite" 75
            "Two kites that meet in the same two cells."
        DualEmptyRectangle "dual-empty-rectangle" "Dual empty rectangle" 76
            "Two empty rectangles on one digit in one box."
        FinnedXWing "finned-x-wing" "Finned X-Wing" 77
            "An X-Wing but for a few places close together."
        SashimiXWing "sashimi-x-wing" "Sashimi X-Wing" 78 "A finned X-Wing that lacks a corner."
        HiddenQuad "hidden-quad" "Hidden quad" 80
            "Four digits with four places between them in a house."
        Jellyfish "jellyfish" "Jellyfish" 82
            "Four lines whose places for a digit lie in four crossing lines."
        FinnedSwordfish "finned-swordfish" "Finned swordfish" 86
            "A swordfish but for a few places close together."
        SashimiSwordfish "sashimi-swordfish" "Sashimi swordfish" 88
            "A finned swordfish in which a line has one place besides its fins."
        WxyzWing "wxyz-wing" "WXYZ-Wing" 90
            "Four cells with four digits between them, of which only one could be there twice."
        FinnedJellyfish "finned-jellyfish" "Finned jellyfish" 94
            "A jellyfish but for a few places close together."
        SashimiJellyfish "sashimi-jellyfish" "Sashimi jellyfish" 96
            "A finned jellyfish in which a line has one place besides its fins."
        InnieOutieDifference "innie-outie-difference" "Innies less outies" 98
            "Houses that their cages match but for up to five cells, on either side."
    }
    Extreme {
        ColourWrap "colour-wrap" "Colour wrap" 105
            "A digit's pairs of places, coloured alternately, where a colour sees itself."
        ColourTrap "colour-trap" "Colour trap" 106
            "A digit's pairs of places, coloured alternately, and a cell that sees both colours."
        XChain "x-chain" "X-chain" 110 "A chain of houses with two places each for one digit."
        XyChain "xy-chain" "XY-chain" 112
            "A chain of cells with two candidates each, which starts and ends on one digit."
        Aic "aic" "Alternating inference chain" 120
            "A chain of cells with two candidates and houses with two places."
        ContinuousLoop "continuous-loop" "Continuous loop" 122
            "An alternating inference chain whose ends cannot both be true."
        DiscontinuousLoop "discontinuous-loop" "Discontinuous loop" 124
            "An alternating inference chain that starts and ends at one candidate, or beside it."
        MultiColourWrap "multi-colour-wrap" "Multi-colour wrap" 140
            "Two colourings of a digit, where a colour of one sees both colours of the other."
        MultiColourTrap "multi-colour-trap" "Multi-colour trap" 142
            "Two colourings of a digit, where a colour of one sees a colour of the other."
        SueDeCoq "sue-de-coq" "Sue de Coq" 145
            "Cells where a box and a line meet, with digits that the rest of the box and of the line share out."
        Medusa "3d-medusa" "3D Medusa" 150
            "A colouring of all digits, through cells with two candidates and houses with two places."
        GroupedAic "grouped-aic" "Grouped alternating inference chain" 152
            "A chain in which a digit's places in several cells count as one."
        GroupedContinuousLoop "grouped-continuous-loop" "Grouped continuous loop" 154
            "A continuous loop in which a digit's places in several cells count as one."
        GroupedDiscontinuousLoop "grouped-discontinuous-loop" "Grouped discontinuous loop" 156
            "A discontinuous loop in which a digit's places in several cells count as one."
        AlsXz "als-xz" "ALS-XZ" 170 "Two almost locked sets that cannot both hold some digit."
        Fireworks "fireworks" "Fireworks" 175
            "A row and a column in which three digits have just one place outside the box where they cross."
        FrankenSwordfish "franken-swordfish" "Franken swordfish" 180
            "A swordfish with boxes among its rows or its columns."
        FinnedFrankenXWing "finned-franken-x-wing" "Finned franken X-Wing" 182
            "A finned X-Wing with boxes among its rows or its columns."
        AlsXyWing "als-xy-wing" "ALS-XY-Wing" 190 "An XY-Wing of almost locked sets."
        DeathBlossom "death-blossom" "Death blossom" 200
            "A cell each of whose candidates would lock a set."
        AlsChain "als-chain" "ALS chain" 205 "An XY-chain of four or more almost locked sets."
        FinnedFrankenSwordfish "finned-franken-swordfish" "Finned franken swordfish" 210
            "A finned swordfish with boxes among its rows or its columns."
        FrankenJellyfish "franken-jellyfish" "Franken jellyfish" 215
            "A jellyfish with boxes among its rows or its columns."
        FinnedFrankenJellyfish "finned-franken-jellyfish" "Finned franken jellyfish" 220
            "A finned jellyfish with boxes among its rows or its columns."
        SiameseFinnedXWing "siamese-finned-x-wing" "Siamese finned X-Wing" 222
            "Two finned X-Wings on the same base."
        SiameseSashimiXWing "siamese-sashimi-x-wing" "Siamese sashimi X-Wing" 223
            "Two sashimi X-Wings on the same base."
        SiameseFinnedSwordfish "siamese-finned-swordfish" "Siamese finned swordfish" 224
            "Two finned swordfish on the same base."
        SiameseSashimiSwordfish "siamese-sashimi-swordfish" "Siamese sashimi swordfish" 225
            "Two sashimi swordfish on the same base."
        SiameseFinnedJellyfish "siamese-finned-jellyfish" "Siamese finned jellyfish" 226
            "Two finned jellyfish on the same base."
        SiameseSashimiJellyfish "siamese-sashimi-jellyfish" "Siamese sashimi jellyfish" 227
            "Two sashimi jellyfish on the same base."
        SiameseFinnedFrankenSwordfish "siamese-finned-franken-swordfish" "Siamese finned franken swordfish" 228
            "Two finned franken swordfish on the same base."
        SiameseFinnedFrankenJellyfish "siamese-finned-franken-jellyfish" "Siamese finned franken jellyfish" 229
            "Two finned franken jellyfish on the same base."
        MutantSwordfish "mutant-swordfish" "Mutant swordfish" 230
            "A swordfish of any mixture of houses."
        MutantJellyfish "mutant-jellyfish" "Mutant jellyfish" 232
            "A jellyfish of any mixture of houses."
        FinnedMutantSwordfish "finned-mutant-swordfish" "Finned mutant swordfish" 234
            "A finned swordfish of any mixture of houses."
        FinnedMutantJellyfish "finned-mutant-jellyfish" "Finned mutant jellyfish" 236
            "A finned jellyfish of any mixture of houses."
        SiameseFinnedMutantJellyfish "siamese-finned-mutant-jellyfish" "Siamese finned mutant jellyfish" 238
            "Two finned mutant jellyfish on the same base."
        FinnedMutantSquirmbag "finned-mutant-squirmbag" "Finned mutant squirmbag" 240
            "A finned fish of any five houses."
        FinnedMutantWhale "finned-mutant-whale" "Finned mutant whale" 245
            "A finned fish of any six houses."
        Tridagon "tridagon" "Tridagon" 250
            "Four boxes with a diagonal of three cells each, which three digits cannot fill."
        SkLoop "sk-loop" "SK-loop" 255
            "A ring of pairs of cells beside four filled corners, with as many digits to place as cells."
        JuniorExocet "junior-exocet" "Junior exocet" 260
            "Two cells of a box whose digits must come again in two other cells of their band."
        Msls "msls" "Multi-sector locked set" 270
            "Cells in a few rows and columns whose houses can give them only just enough digits."
        TemplatePlacement "template-placement" "Template placement" 280
            "A cell that every way to place all of a digit uses."
        TemplateRemoval "template-removal" "Template removal" 285
            "A candidate that no way to place all of its digit uses."
        ForcingChain "forcing-chain" "Forcing chain" 300
            "A cell or a house each of whose cases leads to the same conclusion."
        ForcingTrial "forcing-trial" "Forcing trial" 350
            "A candidate from which singles and the constraints lead to a contradiction."
        ForcingNet "forcing-net" "Forcing net" 400
            "A candidate from which singles lead to a contradiction."
        NestedForcingNet "nested-forcing-net" "Nested forcing net" 600
            "A candidate that leads to a contradiction in each of several cases."
    }
}

/// The members of the sets of these names, which say what they have in common.
pub(super) mod families {
    use super::Technique::{self, *};

    pub(crate) const UNIQUENESS: &[Technique] =
        &[UniqueRectangle, HiddenRectangle, AvoidableRectangle, Bug];
    pub(crate) const FORCING: &[Technique] =
        &[ForcingChain, ForcingTrial, ForcingNet, NestedForcingNet];
    pub(crate) const CONSTRAINTS: &[Technique] = &[
        ConstraintSingle,
        CageCombination,
        ConstraintLimit,
        RuleOf45,
        CageArrangement,
        ConstraintCombination,
        RequiredDigit,
        WideRuleOf45,
        InniesOuties,
        CageSplitting,
        CageConflict,
        InnieOutieDifference,
        ForcingTrial,
    ];
    pub(crate) const PLACING: &[Technique] =
        &[FullHouse, HiddenSingle, NakedSingle, TemplatePlacement];
    pub(crate) const ON_REQUEST: &[Technique] = &[
        DualTwoStringKite,
        DualEmptyRectangle,
        MultiColourWrap,
        MultiColourTrap,
        DiscontinuousLoop,
        GroupedDiscontinuousLoop,
        AlsChain,
        FrankenJellyfish,
        FinnedFrankenJellyfish,
        SiameseFinnedXWing,
        SiameseSashimiXWing,
        SiameseFinnedSwordfish,
        SiameseSashimiSwordfish,
        SiameseFinnedJellyfish,
        SiameseSashimiJellyfish,
        SiameseFinnedFrankenSwordfish,
        SiameseFinnedFrankenJellyfish,
        MutantSwordfish,
        MutantJellyfish,
        FinnedMutantSwordfish,
        FinnedMutantJellyfish,
        SiameseFinnedMutantJellyfish,
        FinnedMutantSquirmbag,
        FinnedMutantWhale,
        TemplatePlacement,
        TemplateRemoval,
    ];
}

impl Technique {
    /// Every technique, from the easiest.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        ALL.iter().copied()
    }

    /// The name for programs, such as `w-wing`. Those that branch have `forcing` in it.
    pub const fn name(self) -> &'static str {
        FACTS[self as usize].name
    }

    /// The name for people, such as `W-Wing`.
    pub const fn title(self) -> &'static str {
        FACTS[self as usize].title
    }

    /// What to look for, in a sentence.
    pub(crate) const fn idea(self) -> &'static str {
        FACTS[self as usize].idea
    }

    /// The easiest level whose puzzles may need it.
    pub const fn level(self) -> Level {
        FACTS[self as usize].level
    }

    /// What a step adds to a puzzle's score. A chain adds five more for each link.
    pub const fn score(self) -> u32 {
        FACTS[self as usize].score
    }
}

impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}
