//! Whether a constraint's marks would be read as that constraint, and hide no other.

use super::Pattern::{self, Beaded, Dashed, Dotted, Hatched};
use super::looks::{self, Ends, Look};
use super::mark::Point;
use super::placing::{are_neighbours, arrow_start, centre, middle, outside, unusual_number};
use crate::{Cell, Constraint, ConstraintKind as Kind, Rules, Variants};

/// A line up to this width still shows on top of a wider one.
const THIN: u8 = 8;

/// What only one constraint can have.
#[derive(Clone, Copy, PartialEq)]
enum Place {
    Cage(Cell),
    /// For a dot, a letter or a number.
    Spot(Point),
    /// Two lines without an outline would look like one if they ended in the same cell.
    End(Cell, Pattern),
    /// From one cell to the next. The sum of their middles tells all steps apart but two diagonals
    /// that cross.
    Step {
        sum: Point,
        is_rising: bool,
        is_thin: bool,
    },
}

/// The places that are taken so far, each with any kind whose lines may share it as they branch.
#[derive(Default)]
pub(super) struct Room(Vec<(Place, Option<Kind>)>);

impl Room {
    /// Takes the places that the constraint needs, or says that it cannot be drawn.
    pub(super) fn take(&mut self, constraint: &Constraint, rules: &Rules) -> bool {
        let Some(places) = places_of(constraint, rules) else { return false };
        let kind = constraint.kind();
        let may_branch = match looks::of(kind).0 {
            Look::Line(_, _, Ends::Plain, _) => kind == Kind::WHISPERS,
            look => matches!(look, Look::Line(..) | Look::Arrow),
        };
        let is_usual = unusual_number(constraint, rules.size()).is_none();
        let (sharer, before) = ((may_branch && is_usual).then_some(kind), self.0.len());
        for place in places {
            match self.0.iter().find(|taken| taken.0 == place) {
                None => self.0.push((place, sharer)),
                Some(taken) if sharer.is_some() && taken.1 == sharer => {}
                Some(_) => {
                    self.0.truncate(before);
                    return false;
                }
            }
        }
        true
    }
}

/// `None` if no drawing would say what the constraint does.
fn places_of(constraint: &Constraint, rules: &Rules) -> Option<Vec<Place>> {
    let (kind, cells, size) = (constraint.kind(), constraint.cells(), rules.size());
    let points = Vec::from_iter(cells.iter().copied().map(middle));
    let spot = |points: &[Point]| Place::Spot(centre(points));
    match looks::of(kind).0 {
        _ if [Kind::SUM, Kind::RELATION, Kind::AUTOMATON].contains(&kind) => None,
        Look::Outline => {
            let places = cells.iter().map(|&cell| Place::Cage(cell)).collect();
            is_joined(cells, touch_anywhere).then_some(places)
        }
        Look::Shade(_, "") => is_plain_area(constraint, rules).then(Vec::new),
        Look::Line(_, width, _, pattern) => {
            // A loop does not show where it starts.
            let needs_ends = [Kind::PALINDROME, Kind::ZIPPER, Kind::REGION_SUM].contains(&kind);
            let is_loop = cells.first() == cells.last();
            let mut places = steps(&points, width <= THIN).filter(|_| !(needs_ends && is_loop))?;
            places.extend(unusual_number(constraint, size).map(|_| spot(&points[..2])));
            if !is_loop && matches!(pattern, Dashed | Hatched | Dotted | Beaded) {
                places.extend([cells[0], cells[cells.len() - 1]].map(|it| Place::End(it, pattern)));
            }
            Some(places)
        }
        Look::Arrow => {
            let length = constraint.numbers().first().map_or(1, |&it| it as usize);
            let (bulb, line) = points.split_at(length);
            let is_readable = bulb.is_sorted_by(|a, b| a < b) && is_connected(&cells[..length]);
            let shaft = [&[middle(arrow_start(constraint))], line].concat();
            steps(&shaft, true).filter(|_| is_readable)
        }
        Look::Dot(_) | Look::Letter | Look::GreaterThan => {
            are_neighbours(points[0], points[1]).then(|| vec![spot(&points)])
        }
        Look::Digits => {
            let [row, column] = centre(&points);
            let is_square = points.iter().all(|at| ((at[0] - row) * (at[1] - column)).abs() == 1);
            is_square.then(|| vec![spot(&points)])
        }
        Look::Outside(_) => Some(vec![spot(&[outside(constraint, size).map(|it| 2 * it + 1)])]),
        _ => Some(Vec::new()),
    }
}

/// `None` if the line has no length, or jumps over cells, which would seem to be on it.
fn steps(points: &[Point], is_thin: bool) -> Option<Vec<Place>> {
    let step = |ends: &[Point]| {
        let [down, right] = [0, 1].map(|axis| ends[1][axis] - ends[0][axis]);
        let sum = [0, 1].map(|axis| ends[1][axis] + ends[0][axis]);
        let place = Place::Step { sum, is_rising: down * right < 0, is_thin };
        (down.abs().max(right.abs()) == 2).then_some(place)
    };
    points.windows(2).map(step).collect::<Option<Vec<_>>>().filter(|steps| !steps.is_empty())
}

/// Whether one grey, without letters, shows an extra region or a clone for what it is.
fn is_plain_area(area: &Constraint, rules: &Rules) -> bool {
    let (kind, cells) = (area.kind(), area.cells());
    let is_shaded = |it: &&Constraint| {
        *it != area && matches!(looks::of(it.kind()).0, Look::Shade(..) | Look::Extreme { .. })
    };
    let mut others = rules.constraints().iter().filter(is_shaded);
    if rules.variants().contains(Variants::WINDOKU) {
        return false;
    }
    if kind == Kind::EXTRA_REGION {
        return is_connected(cells)
            && others.all(|it| it.kind() == kind && are_apart(cells, it.cells()));
    }
    others.next().is_none() && is_shifted_copy(area)
}

/// Whether a clone is two separate areas of one shape, with equal digits in like places.
pub(super) fn is_shifted_copy(clone: &Constraint) -> bool {
    let (original, copy) = clone.cells().split_at(clone.cells().len() / 2);
    let shift = |at: usize| [0, 1].map(|axis| middle(copy[at])[axis] - middle(original[at])[axis]);
    (0..copy.len()).all(|at| shift(at) == shift(0))
        && is_connected(copy)
        && are_apart(original, copy)
}

fn touch(one: Cell, other: Cell) -> bool {
    one == other || are_neighbours(middle(one), middle(other))
}

fn touch_anywhere(one: Cell, other: Cell) -> bool {
    one.row().abs_diff(other.row()).max(one.column().abs_diff(other.column())) <= 1
}

fn are_apart(some: &[Cell], others: &[Cell]) -> bool {
    !some.iter().any(|&one| others.iter().any(|&other| touch(one, other)))
}

/// Whether the cells are one area, joined by their edges.
pub fn is_connected(cells: &[Cell]) -> bool {
    is_joined(cells, touch)
}

fn is_joined(cells: &[Cell], touch: fn(Cell, Cell) -> bool) -> bool {
    let mut unreached = cells.to_vec();
    let mut frontier = Vec::from_iter(unreached.pop());
    while let Some(cell) = frontier.pop() {
        frontier.extend(unreached.extract_if(.., |&mut other| touch(cell, other)));
    }
    unreached.is_empty()
}
