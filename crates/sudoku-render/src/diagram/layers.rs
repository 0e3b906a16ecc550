//! Draws a diagram, from its backgrounds up to its marked digits.

use sudoku_grid::{Cell, House, HouseKind, Variants};

use super::constraints::{self, Painter};
use super::digits::Digits;
use super::lattice::Lattice;
use super::{Diagram, borders, links};
use crate::canvas::{Area, Colour, Finest, Page, Segment};
use crate::text::Metrics;

const WINDOW: Colour = Colour::Grey(226);
const GIVEN_IN_A_SOLUTION: Colour = Colour::Grey(220);
const GIVEN_AMONG_WINDOWS: Colour = Colour::Grey(192);
const TINTED_HOUSE: Colour = Colour::Rgb(226, 238, 252);
const TINTED_WINDOW: Colour = Colour::Rgb(200, 212, 228);
const COVER: Colour = Colour::Rgb(228, 244, 224);
const HIGHLIGHT: Colour = Colour::Rgb(255, 240, 179);

impl Diagram {
    pub(crate) fn draw(
        &self,
        square: Area,
        finest: Finest,
        metrics: &dyn Metrics,
        page: &mut Page,
    ) {
        let lattice = Lattice::new(self.grid_in(square), self.size(), self.field(), finest);
        let constraints = Painter { sheet: &self.sheet, lattice, metrics };
        let digits = Digits::new(self, lattice, metrics);
        self.draw_backgrounds(lattice, page);
        borders::draw_diagonals(self.puzzle.rules(), lattice, page);
        constraints.draw_below_borders(self.shows_candidates || self.solution.is_some(), page);
        borders::draw(self.puzzle.rules(), lattice, page);
        constraints.draw_above_borders(page);
        links::draw_groups(&self.groups, lattice, page);
        digits.draw_plain(page);
        links::draw(&self.links, lattice, page);
        digits.draw_marked(page);
    }

    fn draw_backgrounds(&self, lattice: Lattice, page: &mut Page) {
        let rules = self.puzzle.rules();
        let boxed = |&cell: &Cell| Segment::Box(lattice.area_of(cell));
        let windows = rules.houses().iter().filter(|house| house.kind() == HouseKind::Window);
        let shaded = windows.flat_map(House::cells).chain(constraints::shaded(&self.sheet));
        page.fill(WINDOW, shaded.clone().map(boxed));
        page.fill(COVER, self.covered.keys().map(boxed));
        page.fill(TINTED_HOUSE, self.tinted.keys().map(boxed));
        page.fill(TINTED_WINDOW, shaded.filter(|cell| self.tinted.contains(cell)).map(boxed));
        page.fill(HIGHLIGHT, self.highlighted.keys().map(boxed));

        // Among constraints, a grey would pass for one of their marks.
        if self.solution.is_none() || self.has_constraints() {
            return;
        }
        let givens = self.puzzle.givens().filled().map(|(cell, _)| cell);
        if rules.variants().contains(Variants::WINDOKU) {
            // Grey squares would hide the windows.
            let radius = lattice.cell * 0.44;
            let disc = |cell| Segment::Disc { centre: lattice.centre_of(cell), radius };
            page.fill(GIVEN_AMONG_WINDOWS, givens.map(disc));
        } else {
            page.fill(GIVEN_IN_A_SOLUTION, givens.map(|cell| boxed(&cell)));
        }
    }
}
