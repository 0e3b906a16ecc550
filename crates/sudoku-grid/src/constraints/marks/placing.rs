//! Where a constraint's marks go.

use super::looks::{self, Ends, Look};
use super::mark::{BLACK, Mark, Pattern, Point, Shape, WHITE};
use crate::{Cell, Constraint, ConstraintKind, Rules, Size};

/// The marks of one of the rules' constraints, from the lowest to the highest. A rule for the whole
/// grid, such as anti-knight, has none.
pub fn of(constraint: &Constraint, rules: &Rules) -> Vec<Mark> {
    let (cells, numbers, size) = (constraint.cells(), constraint.numbers(), rules.size());
    let points = Vec::from_iter(cells.iter().copied().map(middle));
    let number = numbers.first().map(i32::to_string);
    let path = |points: &[Point], width, colour, has_head, gaps| Mark::Path {
        points: points.into(),
        width,
        colour,
        has_head,
        pattern: Pattern::Solid,
        gaps,
    };
    let ring = |at, shape, size, edge| Mark::Dot { at, shape, size, fill: WHITE, edge };
    let disc = |at, shape, size, fill| Mark::Dot { at, shape, size, fill, edge: fill };
    let side = 2 * size.get() as i32;
    let mut marks = Vec::new();
    match looks::of(constraint.kind()).0 {
        Look::Nothing => {}
        Look::Diagonal { is_rising } => {
            let rows = if is_rising { [side, 0] } else { [0, side] };
            let (points, colour) = (vec![[rows[0], 0], [rows[1], side]], looks::BLUE);
            marks.push(Mark::Path {
                points,
                width: 3,
                colour,
                has_head: false,
                pattern: Pattern::Pale,
                gaps: [5; 2],
            });
        }
        Look::Outline => {
            marks.push(Mark::Outline { cells: cells.into(), total: numbers.first().copied() })
        }
        Look::Shade(colour, _) => marks.push(Mark::Shade { cells: cells.into(), colour }),
        Look::Cell(shape) => {
            let (fill, edge) = (looks::GREY, looks::DARK_GREY);
            marks.extend(points.iter().map(|&at| Mark::Dot { at, shape, size: 70, fill, edge }))
        }
        Look::Line(colour, width, ends, pattern) => {
            let both = [points[0], points[points.len() - 1]];
            let gaps = match ends {
                Ends::OpenBulb => [48, 0],
                Ends::Both(Shape::Circle) => [42; 2],
                _ => [0; 2],
            };
            let has_head = false;
            marks.push(Mark::Path {
                points: points.clone(),
                width,
                colour,
                has_head,
                pattern,
                gaps,
            });
            match ends {
                Ends::Plain => {}
                Ends::Bulb => marks.push(disc(both[0], Shape::Circle, 80, colour)),
                Ends::OpenBulb => marks.push(ring(both[0], Shape::Circle, 80, colour)),
                Ends::Both(shape) => marks.extend(both.map(|at| ring(at, shape, 80, colour))),
            }
            let text = unusual_number(constraint, size);
            marks.extend(text.map(|it| label(centre(&points[..points.len().min(2)]), it, 30)));
        }
        Look::Arrow => {
            let length = numbers.first().map_or(1, |&length| length as usize);
            let shaft = [&[middle(arrow_start(constraint))], &points[length..]].concat();
            marks.push(path(&shaft, 6, looks::DARK_GREY, true, [42, 0]));
            match &points[..length] {
                &[at] => marks.push(ring(at, Shape::Circle, 80, looks::DARK_GREY)),
                pill => marks.extend(
                    [(80, looks::DARK_GREY), (70, WHITE)]
                        .map(|it| path(pill, it.0, it.1, false, [0; 2])),
                ),
            }
        }
        Look::Dot(fill) => {
            let (at, colour) = (centre(&points), fill ^ WHITE);
            marks.push(Mark::Dot { at, shape: Shape::Circle, size: 30, fill, edge: BLACK });
            marks.extend(unusual_number(constraint, size).map(|text| Mark::Label {
                at,
                text,
                size: 22,
                colour,
            }));
        }
        Look::Letter => {
            marks.push(label(centre(&points), if numbers == [5] { "V" } else { "X" }, 35))
        }
        Look::GreaterThan => {
            marks.push(Mark::Sign { greater: points[0], smaller: points[1], side: centre(&points) })
        }
        Look::Extreme { is_greater } => {
            marks.push(Mark::Shade { cells: cells.into(), colour: looks::GREY });
            let alike = rules.constraints().iter().filter(|it| it.kind() == constraint.kind());
            for cell in size.cells() {
                let next = middle(cell);
                let beside = points.iter().filter(|&&at| are_neighbours(at, next));
                for &at in beside.filter(|_| !alike.clone().any(|it| it.cells().contains(&cell))) {
                    let [greater, smaller] = if is_greater { [at, next] } else { [next, at] };
                    marks.push(Mark::Sign { greater, smaller, side: at });
                }
            }
        }
        Look::Digits => {
            let text = Vec::from_iter(numbers.iter().map(i32::to_string)).join(" ");
            marks.extend([
                ring(centre(&points), Shape::Circle, 70, BLACK),
                label(centre(&points), text, 20),
            ]);
        }
        Look::Outside(frame) => {
            let at = outside(constraint, size).map(|line| 2 * line + 1);
            if constraint.kind() == ConstraintKind::LITTLE_KILLER {
                marks.push(path(&[at, centre(&[at, points[0]])], 3, BLACK, true, [32, 9]));
            }
            marks.extend(frame.map(|shape| ring(at, shape, 75, BLACK)));
            marks.extend(number.map(|text| label(at, text, 45)));
        }
    }
    marks
}

/// The number of a line or a dot, unless it is the one that goes without saying.
pub fn unusual_number(constraint: &Constraint, size: Size) -> Option<String> {
    let usual = looks::usual_number(constraint.kind(), size)?;
    constraint.numbers().first().filter(|&&number| number != usual).map(i32::to_string)
}

/// The row and the column, from -1 to N, in which a clue outside the grid stands.
pub fn outside(clue: &Constraint, size: Size) -> [i32; 2] {
    let place = |cell: Cell| [cell.row() as i32, cell.column() as i32];
    let [row, column] = place(clue.cells()[0]);
    match clue.cells().get(1).map(|&second| place(second)) {
        Some(second) => [2 * row - second[0], 2 * column - second[1]],
        None if size.get() == 1 && clue.kind() != ConstraintKind::LITTLE_KILLER => [0, -1],
        // A diagonal of one cell cuts a corner.
        None if row == column => [row + 1, column - 1],
        None => [row - 1, column - 1],
    }
}

/// The cell of an arrow's bulb that is nearest to its line.
pub fn arrow_start(arrow: &Constraint) -> Cell {
    let (bulb, line) = arrow.cells().split_at(arrow.numbers().first().map_or(1, |&it| it as usize));
    let distance =
        |cell: &Cell| cell.row().abs_diff(line[0].row()) + cell.column().abs_diff(line[0].column());
    bulb.iter().copied().min_by_key(distance).unwrap_or(line[0])
}

pub(super) fn middle(cell: Cell) -> Point {
    [cell.row(), cell.column()].map(|line| 2 * line as i32 + 1)
}

pub(super) fn centre(points: &[Point]) -> Point {
    [0, 1].map(|axis| points.iter().map(|point| point[axis]).sum::<i32>() / points.len() as i32)
}

fn label(at: Point, text: impl Into<String>, size: u8) -> Mark {
    Mark::Label { at, text: text.into(), size, colour: BLACK }
}

/// Whether two places are the middles of cells that share an edge.
pub(super) fn are_neighbours(one: Point, other: Point) -> bool {
    (one[0] - other[0]).abs() + (one[1] - other[1]).abs() == 2
}
