//! What is written in the cells: givens, answers, candidates and marks.

use sudoku_grid::{Cell, Digit};

use super::Diagram;
use super::lattice::Lattice;
use super::mark::{Candidate, Mark};
use crate::canvas::{Colour, Page, Pen, Point, Segment, Style, Weight};
use crate::text::Metrics;

const CANDIDATE: Colour = Colour::Grey(70);
const ON_A_MARK: Colour = Colour::Grey(255);
const BEHIND_A_REMOVAL: Colour = Colour::Rgb(255, 214, 214);

/// The most of a square's side that a symbol may take.
struct SymbolLimit {
    height: f32,
    width: f32,
}

const IN_A_PUZZLE: SymbolLimit = SymbolLimit { height: 0.47, width: 0.7 };
/// Nobody writes in a solution, and it is printed small.
const IN_A_SOLUTION: SymbolLimit = SymbolLimit { height: 0.5, width: 0.8 };
const UNDER_A_TOTAL: SymbolLimit = SymbolLimit { height: 0.42, width: 0.7 };
const IN_A_SLOT: SymbolLimit = SymbolLimit { height: 0.6, width: 0.86 };

pub(super) struct Digits<'a> {
    diagram: &'a Diagram,
    lattice: Lattice,
    metrics: &'a dyn Metrics,
    /// By the digits' indices.
    spellings: Vec<String>,
}

impl<'a> Digits<'a> {
    pub(super) fn new(diagram: &'a Diagram, lattice: Lattice, metrics: &'a dyn Metrics) -> Self {
        let spell = |digit| diagram.symbols.spell(digit, lattice.size).to_string();
        let spellings = lattice.size.digits().iter().map(spell).collect();
        Self { diagram, lattice, metrics, spellings }
    }

    /// Draws all but the marked candidates.
    pub(super) fn draw_plain(&self, page: &mut Page) {
        let Diagram { puzzle, solution, marks, .. } = self.diagram;
        if let Some(solution) = solution {
            let style = self.cell_style(&IN_A_SOLUTION, Weight::Bold);
            self.write_in_cells(style.bold(), puzzle.givens().filled(), page);
            self.write_in_cells(
                style,
                solution.filled().filter(|&(at, _)| self.is_blank(at)),
                page,
            );
            return;
        }
        let style = self.cell_style(&IN_A_PUZZLE, Weight::Regular);
        self.write_in_cells(style, puzzle.givens().filled(), page);
        if self.diagram.has_candidates() {
            let candidates = puzzle.candidates();
            let blanks = candidates.iter().filter(|&(at, _)| self.is_blank(at));
            let all = blanks.flat_map(|(at, digits)| digits.iter().map(move |digit| (at, digit)));
            let style = self.style(&IN_A_SLOT, self.lattice.slot, Weight::Regular);
            let unmarked = all.filter(|candidate| !marks.contains(candidate));
            self.write_in_slots(style.coloured(CANDIDATE), unmarked, page);
        }
    }

    pub(super) fn draw_marked(&self, page: &mut Page) {
        if self.diagram.marks.is_empty() || self.diagram.solution.is_some() {
            return;
        }
        let small = self.style(&IN_A_SLOT, self.lattice.slot, Weight::Bold).bold();
        for mark in [Mark::Evidence, Mark::Orange, Mark::Purple, Mark::Teal] {
            self.draw_discs(mark, mark.colour(), small.coloured(ON_A_MARK), page);
        }

        let red = Mark::Remove.colour();
        self.draw_discs(Mark::Remove, BEHIND_A_REMOVAL, small.coloured(red), page);
        let reach = Point::new(0.7, -0.7) * self.lattice.mark_radius();
        let centres = self.marked(Mark::Remove).map(|candidate| self.lattice.slot_of(candidate));
        let strikes = centres.flat_map(|centre| Segment::between(centre - reach, centre + reach));
        page.stroke(Pen::new(red, self.lattice.slot * 0.06), strikes);

        let green = Mark::Place.colour();
        if self.diagram.has_candidates() {
            self.draw_discs(Mark::Place, green, small.coloured(ON_A_MARK), page);
        } else {
            let large = self.cell_style(&IN_A_PUZZLE, Weight::Bold).bold();
            self.write_in_cells(large.coloured(green), self.marked(Mark::Place), page);
        }
    }

    fn draw_discs(&self, mark: Mark, colour: Colour, style: Style, page: &mut Page) {
        let radius = self.lattice.mark_radius();
        let disc = |candidate| Segment::Disc { centre: self.lattice.slot_of(candidate), radius };
        page.fill(colour, self.marked(mark).map(disc));
        self.write_in_slots(style, self.marked(mark), page);
    }

    fn marked(&self, wanted: Mark) -> impl Iterator<Item = Candidate> {
        let marks = self.diagram.marks.iter().filter(move |&&(_, mark)| mark == wanted);
        marks.map(|&(candidate, _)| candidate).filter(|&(cell, _)| self.is_blank(cell))
    }

    fn is_blank(&self, cell: Cell) -> bool {
        self.diagram.puzzle.givens().get(cell).is_none()
    }

    fn cell_style(&self, room: &SymbolLimit, weight: Weight) -> Style {
        self.style(
            if self.lattice.is_lowered() { &UNDER_A_TOTAL } else { room },
            self.lattice.cell,
            weight,
        )
    }

    /// One size for all the symbols: the largest at which the widest fits a square of this side.
    fn style(&self, room: &SymbolLimit, side: f32, weight: Weight) -> Style {
        let widths = self.spellings.iter().map(|symbol| self.metrics.width(symbol, weight));
        let by_width = room.width / widths.fold(0.0, f32::max);
        Style::new(side * by_width.min(room.height / self.metrics.digit_height()))
    }

    fn write_in_cells(&self, style: Style, all: impl Iterator<Item = Candidate>, page: &mut Page) {
        let centred = |(cell, digit)| self.centred(digit, self.lattice.middle_of(cell), style);
        page.write(style, all.map(centred));
    }

    fn write_in_slots(&self, style: Style, all: impl Iterator<Item = Candidate>, page: &mut Page) {
        let centred = |slot: Candidate| self.centred(slot.1, self.lattice.slot_of(slot), style);
        page.write(style, all.map(centred));
    }

    fn centred(&self, digit: Digit, centre: Point, style: Style) -> (Point, String) {
        let drop = style.size * self.metrics.digit_height() / 2.0;
        (centre + Point::new(0.0, drop), self.spellings[digit.index()].clone())
    }
}
