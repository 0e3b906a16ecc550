//! Constraints as text: `cage:7:r1c1,r1c2`.

use std::fmt::{self, Write};
use std::str::FromStr;

use super::constraint::{Constraint, ConstraintKind};
use crate::Error;

impl FromStr for ConstraintKind {
    type Err = Error;

    fn from_str(name: &str) -> Result<Self, Error> {
        Self::all()
            .find(|kind| kind.name().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| Error::UnknownConstraint(name.to_owned()))
    }
}

impl FromStr for Constraint {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let (name, rest) = text.split_once(':').unwrap_or((text, ""));
        let kind = name.parse()?;
        let (mut numbers, mut cells) = (Vec::new(), Vec::new());
        for word in rest.split([':', ',', ' ']).filter(|word| !word.is_empty()) {
            match word.parse() {
                Ok(number) if cells.is_empty() => numbers.push(number),
                _ => cells.push(word.parse()?),
            }
        }
        Self::new(kind, numbers, cells)
    }
}

impl fmt::Display for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = String::with_capacity(64);
        text.push_str(self.kind().name());
        for (index, number) in self.numbers().iter().enumerate() {
            write!(text, "{}{number}", separator(index))?;
        }
        for (index, cell) in self.cells().iter().enumerate() {
            // A killer's line names every cell, and to format numbers would take most of its time.
            match [cell.row(), cell.column()].map(|line| char::from_digit(line as u32 + 1, 10)) {
                [Some(row), Some(column)] => text.extend([separator(index), 'r', row, 'c', column]),
                _ => write!(text, "{}{cell}", separator(index))?,
            }
        }
        f.write_str(&text)
    }
}

impl fmt::Debug for Constraint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

fn separator(index: usize) -> char {
    if index == 0 { ':' } else { ',' }
}
