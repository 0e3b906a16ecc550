//! Chains, in words.
//!
//! A single line of links is told link by link. Of a larger net only the digits that get placed
//! are told, as a solver knows what a placed digit rules out.

use std::sync::Arc;

use super::Account;
use super::phrases::{Phrases, list};
use crate::Technique::{Skyscraper, TurbotFish, TwoStringKite};
use crate::chains::proof::{Argument, Claim, Group, Proof, Why};
use crate::finding::{Effect, Finding, Reason};
use crate::step::Link;

pub(super) fn chain(say: Phrases, finding: &Finding, proof: &Proof) -> Account {
    let start = proof.branches[0][0].mark;
    let mut account = Account {
        place: match proof.argument {
            Argument::Cases(Group::House { house, .. }) => say.house(house).to_string(),
            _ => say.cell(start.cell()).to_string(),
        },
        text: Teller { say, told: Vec::new() }.argument(finding, proof),
        ..Account::default()
    };
    if let Argument::Cases(Group::House { house, .. }) = proof.argument {
        account.houses.push(house);
    }
    for claim in proof.branches.iter().flatten() {
        account.marks.push(claim.mark);
        let Why::Link { group, after } = claim.why else { continue };
        let link = Link::new(say.candidate(after), say.candidate(claim.mark), claim.is_on);
        if !account.links.contains(&link) {
            account.links.push(link);
        }
        if let (Group::House { house, .. }, true) = (group, claim.is_on) {
            account.houses.push(house);
        }
    }
    account
}

struct Teller<'a> {
    say: Phrases<'a>,
    /// The inner steps whose argument has been given.
    told: Vec<Arc<Finding>>,
}

impl Teller<'_> {
    fn argument(&mut self, finding: &Finding, proof: &Proof) -> String {
        let (say, first) = (self.say, &proof.branches[0]);
        let (start, end) = (&first[0], &first[first.len() - 1]);
        let is_named = matches!(finding.technique, Skyscraper | TwoStringKite | TurbotFish);
        match proof.argument {
            Argument::Line if is_named && start.is_on => two_strong_links(say, first),
            Argument::Line => format!(
                "{}. That contradicts the supposition, so {}.",
                self.line(first),
                say.claim(end.mark, end.is_on),
            ),
            Argument::Cycle => format!(
                "{} again. Either all of that holds or none of it does. In both cases each digit \
                 that the loop passes from cell to cell lands in one of those cells.",
                self.line(first),
            ),
            Argument::Contradiction => self.contradiction(first, &proof.branches[1]),
            Argument::Double | Argument::Cases(_) => {
                let cases: Vec<String> = proof.branches.iter().map(|it| self.case(it)).collect();
                let conclusion = say.claim(end.mark, end.is_on);
                format!("{} {} In every case {conclusion}.", options(say, proof), cases.join(" "))
            }
        }
    }

    fn line(&mut self, claims: &[Claim]) -> String {
        let mut text = format!("suppose {}", self.say.claim(claims[0].mark, claims[0].is_on));
        for (index, claim) in claims.iter().enumerate().skip(1) {
            text += if claim.is_on && index > 1 { ", so " } else { ". Then " };
            text += &self.statement(claim);
        }
        text
    }

    fn contradiction(&mut self, for_it: &[Claim], against: &[Claim]) -> String {
        let (say, start) = (self.say, &for_it[0]);
        let (yes, no) = (&for_it[for_it.len() - 1], &against[against.len() - 1]);
        let is_new = |claim: &&Claim| !for_it.iter().any(|known| known.says_the_same(claim));
        let mut text = format!("suppose {}.", say.claim(start.mark, start.is_on));
        let news = self.statements(for_it[1..].iter().chain(against.iter().filter(is_new)));
        if !news.is_empty() {
            text += &format!(" Then {}.", list(news, "and"));
        }
        let (cell, digit) = (say.cell(yes.mark.cell()), say.digit(yes.mark.digit()));
        text += &match no.why {
            Why::Link { group: Group::House { house, .. }, after } => {
                let (house, other) = (say.house(house), say.cell(after.cell()));
                format!(" That puts {digit} in {house} twice, in {other} and {cell}.")
            }
            Why::Link { after, .. } => {
                format!(" That makes {cell} both {} and {digit}.", say.digit(after.digit()))
            }
            _ => format!(" But {cell} cannot both be {digit} and not be {digit}."),
        };
        text + &format!(" So {}.", say.claim(start.mark, !start.is_on))
    }

    fn case(&mut self, claims: &[Claim]) -> String {
        let condition = self.say.claim(claims[0].mark, claims[0].is_on);
        let mut news = self.statements(claims[1..].iter());
        match claims.last() {
            Some(end) if !is_news(end) && claims.len() > 1 => news.push(self.statement(end)),
            _ if news.is_empty() => return format!("If {condition}, there is nothing to show."),
            _ => {}
        }
        format!("If {condition}, then {}.", list(news, "and"))
    }

    fn statements<'c>(&mut self, claims: impl Iterator<Item = &'c Claim>) -> Vec<String> {
        claims.filter(|claim| is_news(claim)).map(|claim| self.statement(claim)).collect()
    }

    /// A claim and, where it is not plain, its reason.
    fn statement(&mut self, claim: &Claim) -> String {
        let text = self.say.claim(claim.mark, claim.is_on);
        match &claim.why {
            Why::Step(step) => format!("{text} {}", self.inner_step(step)),
            Why::Link { group: Group::Cell(_), .. } if claim.is_on => {
                format!("{text} (its last candidate)")
            }
            Why::Link { group: Group::House { house, .. }, .. } if claim.is_on => {
                format!("{text} (the last place in {})", self.say.house(*house))
            }
            _ => text,
        }
    }

    fn inner_step(&mut self, step: &Arc<Finding>) -> String {
        let say = self.say;
        let title = step.technique.title();
        let place = match &step.reason {
            Reason::Intersection(found) => {
                format!("from {} into {}", say.house(found.base), say.house(found.cover))
            }
            Reason::NakedSubset(subset) | Reason::HiddenSubset(subset) => {
                let cells = say.places(subset.house, subset.places);
                format!("of {} in {cells}", say.digits(subset.digits, "and"))
            }
            Reason::Fish(fish) => format!("in {}", say.lines(fish.bases.houses())),
            Reason::Chain(proof) if !self.told.iter().any(|told| Arc::ptr_eq(told, step)) => {
                self.told.push(step.clone());
                return format!("[{title}: {}]", self.argument(step, proof));
            }
            _ => match step.effect {
                Effect::Place(mark) => format!("above, by which {}", say.claim(mark, true)),
                Effect::Remove(_) => "above".into(),
            },
        };
        format!("({title} {place})")
    }
}

/// Whether a solver needs to be told, rather than seeing it from the digits placed so far.
fn is_news(claim: &Claim) -> bool {
    claim.is_on || matches!(claim.why, Why::Step(_))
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

/// A skyscraper and its kin, as players see them: from the two pairs of places.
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
