//! Marks as the drawings of f-puzzles.

use sudoku_grid::marks::{BLACK, Colour, Mark, Point, Shape};

use super::spelling::{name, names, place};
use crate::syntax::json::list;

/// The key and the members of each drawing.
pub(super) fn of(mark: Mark) -> Vec<(&'static str, String)> {
    let drawing = match mark {
        Mark::Outline { cells, .. } => ("cage", format!(r#""cells":{}"#, names(&cells))),
        Mark::Shade { cells, colour } => {
            // It lies above any line, so it is half transparent.
            let colour = hex(colour) + "80";
            let middles = cells.into_iter().map(|cell| place(cell).map(|line| 2 * line + 1));
            return middles.map(|at| ("rectangle", dot(at, 100, &colour, &colour))).collect();
        }
        Mark::Path { points, width, colour, .. } => {
            let line = list(points.into_iter().map(|at| name(at.map(|it| it / 2))));
            let (colour, width) = (hex(colour), in_half_cells(width));
            ("line", format!(r#""lines":[{line}],"outlineC":"{colour}","width":{width}"#))
        }
        Mark::Dot { at, shape, size, fill, edge } => {
            let dot = |size| dot(at, size, &hex(fill), &hex(edge));
            match shape {
                Shape::Circle => ("circle", dot(size)),
                Shape::Square => ("rectangle", dot(size)),
                Shape::Diamond => ("rectangle", dot(size / 10 * 7) + r#","angle":45"#),
            }
        }
        Mark::Label { at, text, size, colour } => {
            let (cells, colour, size) = (around(at), hex(colour), in_half_cells(size));
            (
                "text",
                format!(r#""cells":{cells},"value":"{text}","fontC":"{colour}","size":{size}"#),
            )
        }
        Mark::Sign { greater, smaller, .. } => {
            let text = match [0, 1].map(|axis| (smaller[axis] - greater[axis]).signum()) {
                [_, 1] => ">",
                [_, -1] => "<",
                [1, _] => "∨",
                _ => "∧",
            };
            let at = [0, 1].map(|axis| (greater[axis] + smaller[axis]) / 2);
            return of(Mark::Label { at, text: text.into(), size: 35, colour: BLACK });
        }
    };
    vec![drawing]
}

fn dot(at: Point, size: u8, fill: &str, edge: &str) -> String {
    let (cells, size) = (around(at), in_cells(size));
    format!(
        r#""cells":{cells},"baseC":"{fill}","outlineC":"{edge}","width":{size},"height":{size}"#
    )
}

fn hex(colour: Colour) -> String {
    format!("#{colour:06X}")
}

fn in_cells(hundredths: u8) -> String {
    format!("{}.{:02}", hundredths / 100, hundredths % 100)
}

fn in_half_cells(hundredths: u8) -> String {
    in_cells(2 * hundredths)
}

/// The one or two cells whose centre a point is, as that is where a drawing stands.
fn around(point: Point) -> String {
    let mut cells =
        Vec::from([-1, 0].map(|shift| name(point.map(|it| (it + shift).div_euclid(2)))));
    cells.dedup();
    list(cells)
}
