//! The `constraints` setting, and the kinds that `rules` names.
//!
//! We always write both. A reader that knows nothing of `constraints` then stops at a word in
//! `rules`, and this one notices a list that was lost on the way.

use std::mem;

use sudoku_grid::{Constraint, ConstraintKind};

use super::rules::{self, Rule};
use super::table::Settings;
use crate::fault::Fault;
use crate::limits::MOST_CONSTRAINTS;
use crate::syntax::json::Value;

impl Settings {
    pub(crate) fn add_rule(&mut self, rule: Rule) {
        match rule {
            Rule::Houses(variants) => self.variants |= variants,
            Rule::Kind(kind) if self.kinds.contains(&kind) => {}
            Rule::Kind(kind) => self.kinds.push(kind),
        }
    }

    /// Takes a list in JSON, or one with semicolons. It may also have words such as `diagonal`.
    pub(super) fn parse_constraints(&mut self, text: &str) -> Result<(), Fault> {
        let items = match Value::parse(text).ok().and_then(Value::elements) {
            Some(elements) => Vec::from_iter(elements.into_iter().map(Value::content)),
            None => text.split(';').map(|item| item.trim().into()).collect(),
        };
        let earlier = mem::take(&mut self.constraints);
        for item in &items {
            let has_parts = item.split_once(':').is_some_and(|(name, _)| !name.contains('"'));
            match item.parse() {
                Ok(constraint) => self.constraints.push(constraint),
                Err(error) if has_parts => return Err(Fault::Grid(error)),
                Err(_) => self.parse_rules(item)?,
            }
        }
        self.prepend_constraints(&earlier)
    }

    pub(super) fn parse_rules(&mut self, text: &str) -> Result<(), Fault> {
        // Our own words are the commonest, and the quickest to tell.
        let own = |variants| Ok(Some(vec![Rule::Houses(variants)]));
        let rules = text.parse().map_or_else(|_| rules::parse(text, true), own)?;
        rules.into_iter().flatten().for_each(|rule| self.add_rule(rule));
        Ok(())
    }

    /// Adds those that it lacks, before its own.
    pub(super) fn prepend_constraints(&mut self, earlier: &[Constraint]) -> Result<(), Fault> {
        self.check_constraint_count()?;
        // These settings refuse every puzzle already.
        if self.fault.is_some() {
            return Ok(());
        }
        let new = earlier.iter().filter(|constraint| !self.constraints.contains(constraint));
        let mut all = Vec::from_iter(new.cloned());
        all.append(&mut self.constraints);
        self.constraints = all;
        self.check_constraint_count()
    }

    pub(crate) fn check_constraint_count(&mut self) -> Result<(), Fault> {
        if self.constraints.len() > MOST_CONSTRAINTS {
            self.constraints.clear();
            return Err(Fault::TooManyConstraints);
        }
        Ok(())
    }

    /// All constraints. A named kind that needs no cells, such as `anti-knight`, need not be listed.
    pub(crate) fn take_constraints(&mut self) -> Result<Vec<Constraint>, Fault> {
        self.check_constraint_count()?;
        let mut all = mem::take(&mut self.constraints);
        for &kind in &self.kinds {
            if all.iter().all(|constraint| constraint.kind() != kind) {
                let is_killer = kind == ConstraintKind::CAGE;
                let unlisted = |_| if is_killer { Fault::Killer } else { Fault::Unlisted(kind) };
                all.push(Constraint::new(kind, Vec::new(), Vec::new()).map_err(unlisted)?);
            }
        }
        Ok(all)
    }

    /// Lists these constraints, and names their kinds.
    pub(crate) fn with_constraints(mut self, constraints: &[Constraint]) -> Self {
        constraints.iter().for_each(|constraint| self.add_rule(Rule::Kind(constraint.kind())));
        self.constraints.extend_from_slice(constraints);
        self
    }

    /// The words under `rules`.
    pub(crate) fn rule_names(&self) -> Vec<&'static str> {
        self.variants.names().chain(self.kinds.iter().map(|kind| kind.name())).collect()
    }

    pub(super) fn spelled_constraints(&self) -> Vec<String> {
        self.constraints.iter().map(Constraint::to_string).collect()
    }
}
