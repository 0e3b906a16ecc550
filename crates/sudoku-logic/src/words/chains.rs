//! Chains, in words.
//!
//! A single line of links is written out link by link. Of a larger net only the digits that get
//! placed are stated, as a solver knows what a placed digit rules out.

use std::sync::Arc;

use super::description::Description;
use super::phrases::{Phrases, clauses, list};
use crate::Technique::{Skyscraper, TurbotFish, TwoStringKite};
use crate::board::Mark;
use crate::candidate::Link;
use crate::finding::{Argument, Claim, Effect, Finding, Group, Proof, Reason, Why};
use crate::pattern::Subset;

pub(super) fn chain(say: Phrases, finding: &Finding, proof: &Proof) -> Description {
    let start = proof.branches[0][0].mark;
    let mut description = Description {
        place: match proof.argument {
            Argument::Cases(Group::House { house, .. }) => say.house(house).to_string(),
            _ => say.cell(start.cell()).to_string(),
        },
        text: ChainWriter { say, explained: Vec::new() }.argument(finding, proof),
        ..Description::default()
    };
    if let Argument::Cases(Group::House { house, .. }) = proof.argument {
        description.houses.push(house);
        description.focus_houses.push(house);
    } else {
        description.focus_cells.push(start.cell());
    }
    for claim in proof.branches.iter().flatten() {
        description.marks.push(claim.mark);
        let Why::Link { group, after } = claim.why else { continue };
        let link = Link::new(say.candidate(after), say.candidate(claim.mark), claim.is_on);
        if !description.links.contains(&link) {
            description.links.push(link);
        }
        if let (Group::House { house, .. }, true) = (group, claim.is_on) {
            description.houses.push(house);
        }
    }
    description
}

struct ChainWriter<'a> {
    say: Phrases<'a>,
    /// The inner chains whose argument has been given.
    explained: Vec<&'a Proof>,
}

impl<'a> ChainWriter<'a> {
    fn argument(&mut self, finding: &Finding, proof: &'a Proof) -> String {
        let (say, first) = (self.say, &proof.branches[0]);
        let is_named = matches!(finding.technique, Skyscraper | TwoStringKite | TurbotFish);
        let (removed, verdict) = match &finding.effect {
            Effect::Remove(marks) => (&marks[..], String::new()),
            Effect::Place(mark) => (&[][..], format!(" So {}.", say.claim(*mark, true))),
        };
        match proof.argument {
            Argument::Line if is_named && first[0].is_on => two_strong_links(say, first),
            Argument::Line => format!("{}, which is a contradiction.{verdict}", line(say, first)),
            Argument::Cycle => format!(
                "{}, which closes the loop. So either all of that is true or all of it is false. \
                 Either way, {}.",
                line(say, first),
                cycle_conclusions(say, first, removed),
            ),
            Argument::Contradiction => self.contradiction(first, &proof.branches[1]) + &verdict,
            Argument::Double | Argument::Cases(_) => {
                let cases: Vec<String> = proof.branches.iter().map(|it| self.case(it)).collect();
                let end = &first[first.len() - 1];
                let conclusion = say.claim(end.mark, end.is_on);
                format!("{} {} In every case {conclusion}.", options(say, proof), cases.join(" "))
            }
        }
    }

    fn contradiction(&mut self, for_it: &'a [Claim], against: &'a [Claim]) -> String {
        let (say, start, end) = (self.say, &for_it[0], &against[against.len() - 1]);
        let is_new = |claim: &&Claim| !for_it.iter().any(|known| known.says_the_same(claim));
        let claims = for_it[1..].iter().chain(against.iter().filter(is_new));
        let consequences =
            self.statements(&claims.filter(|claim| needs_stating(claim)).collect::<Vec<_>>());
        let (cell, digit) = (say.cell(end.mark.cell()), say.digit(end.mark.digit()));
        let clash = match end.why {
            Why::Link { group: Group::House { house, .. }, after } => {
                let (house, other) = (say.house(house), say.cell(after.cell()));
                format!("That puts {digit} in {house} twice, in {other} and {cell}")
            }
            Why::Link { after, .. } => {
                format!("That makes {cell} both {} and {digit}", say.digit(after.digit()))
            }
            _ => format!("But {cell} cannot both be {digit} and not be {digit}"),
        };
        format!("suppose {}. Then {consequences}. {clash}.", say.claim(start.mark, start.is_on))
    }

    fn case(&mut self, claims: &'a [Claim]) -> String {
        let condition = self.say.claim(claims[0].mark, claims[0].is_on);
        let [_, middle @ .., end] = claims else { return format!("If {condition}, we are done.") };
        let consequences: Vec<&Claim> =
            middle.iter().filter(|claim| needs_stating(claim)).chain([end]).collect();
        format!("If {condition}, then {}.", self.statements(&consequences))
    }

    /// The claims in one list, in which each inner step stands once with all its removals.
    fn statements(&mut self, claims: &[&'a Claim]) -> String {
        let mut statements = Vec::new();
        for (index, claim) in claims.iter().enumerate() {
            let Why::Step(step) = &claim.why else {
                statements.push(statement(self.say, claim));
                continue;
            };
            let is_its =
                |claim: &&&Claim| matches!(&claim.why, Why::Step(it) if Arc::ptr_eq(it, step));
            if !claims[..index].iter().any(|claim| is_its(&claim)) {
                let mut marks: Vec<Mark> = claims.iter().filter(is_its).map(|it| it.mark).collect();
                sudoku_grid::sort::ascending(&mut marks);
                statements.push(self.inner_step(step, &marks));
            }
        }
        let has_steps = claims.iter().any(|claim| matches!(claim.why, Why::Step(_)));
        if has_steps { clauses(statements, ";") } else { list(statements, "and") }
    }

    fn inner_step(&mut self, step: &'a Finding, removed: &[Mark]) -> String {
        let (say, removed) = (self.say, self.say.marks(removed));
        let pair = |sort, subset: &Subset| {
            let (digits, cells) =
                (say.digits(subset.digits, "and"), say.places(subset.house, subset.places));
            format!("the {sort} pair of {digits} in {cells} removes {removed}")
        };
        match &step.reason {
            Reason::Intersection(found) => {
                let (base, cover) = (say.house(found.base), say.house(found.cover));
                format!(
                    "the {} of {base} lies in {cover}, which removes {removed}",
                    say.digit(found.digit)
                )
            }
            Reason::NakedSubset(subset) => pair("naked", subset),
            Reason::HiddenSubset(subset) => pair("hidden", subset),
            Reason::Fish(fish) => {
                format!("an X-Wing in {} removes {removed}", say.lines(fish.bases.houses()))
            }
            Reason::Chain(proof)
                if !self.explained.iter().any(|explained| explained.is_like(proof)) =>
            {
                self.explained.push(proof);
                let (title, argument) = (step.technique.title(), self.argument(step, proof));
                format!("a chain removes {removed} [{title}: {}]", argument.trim_end_matches('.'))
            }
            _ => format!("a chain given above removes {removed}"),
        }
    }
}

/// Whether a solver needs to be told, rather than seeing it from the digits placed so far.
fn needs_stating(claim: &Claim) -> bool {
    claim.is_on || matches!(claim.why, Why::Step(_))
}

/// A claim and, where it is not plain, its reason.
fn statement(say: Phrases, claim: &Claim) -> String {
    let text = say.claim(claim.mark, claim.is_on);
    match claim.group().filter(|_| claim.is_on) {
        Some(Group::Cell(_)) => format!("{text} (its last candidate)"),
        Some(Group::House { house, .. }) => {
            format!("{text} (the last place in {})", say.house(house))
        }
        None => text,
    }
}

fn line(say: Phrases, claims: &[Claim]) -> String {
    let mut text = format!("suppose {}", statement(say, &claims[0]));
    for (index, claim) in claims.iter().enumerate().skip(1) {
        text += if claim.is_on && index > 1 { ", so " } else { ". Then " };
        text += &statement(say, claim);
    }
    text
}

/// For what a cycle removes, the pairs of its cells of which one takes the digit.
fn cycle_conclusions(say: Phrases, cycle: &[Claim], removed: &[Mark]) -> String {
    let mut phrases = Vec::new();
    for elimination in removed {
        let rules_it_out = |mark: Mark| {
            mark.digit() == elimination.digit()
                && say.board.layout().sees(mark.cell(), elimination.cell())
        };
        let claim_against =
            |is_on| cycle.iter().find(|it| it.is_on == is_on && rules_it_out(it.mark));
        let mut cells: Vec<_> =
            [true, false].into_iter().filter_map(claim_against).map(|it| it.mark.cell()).collect();
        cells.dedup();
        let phrase = format!("{} is {}", say.cells(cells, "or"), say.digit(elimination.digit()));
        if !phrases.contains(&phrase) {
            phrases.push(phrase);
        }
    }
    clauses(phrases, ",")
}

/// The cases that a proof goes through.
fn options(say: Phrases, proof: &Proof) -> String {
    let starts = proof.branches.iter().map(|branch| branch[0].mark);
    let first = proof.branches[0][0].mark;
    match proof.argument {
        Argument::Cases(Group::House { house, digit }) => {
            let cells = say.cells(starts.map(|mark| mark.cell()), "or");
            format!("the {} of {} is in {cells}.", say.digit(digit), say.house(house))
        }
        Argument::Cases(Group::Cell(cell)) => {
            let digits = list(starts.map(|mark| say.digit(mark.digit())), "or");
            format!("{} is {digits}.", say.cell(cell))
        }
        _ => format!("either {} or it is not.", say.claim(first, true)),
    }
}

/// A skyscraper, two-string kite or turbot fish, as players see them: from the two pairs of places.
fn two_strong_links(say: Phrases, claims: &[Claim]) -> String {
    let [tip, foot, other_foot, other_tip] =
        [1, 2, 3, 4].map(|at| say.cell(claims[at].mark.cell()));
    let [house, bridge, other_house] = [2, 3, 4].map(|at| match claims[at].group() {
        Some(Group::House { house, .. }) => say.house(house).to_string(),
        _ => "a house".into(),
    });
    let digit = say.digit(claims[0].mark.digit());
    format!(
        "the {digit} of {house} is in {tip} or {foot}, and that of {other_house} is in \
         {other_tip} or {other_foot}. As {foot} and {other_foot} share {bridge}, at most one of \
         them is {digit}. So {tip} or {other_tip} is {digit}, and a cell that sees both cannot be."
    )
}
