use std::ops::RangeInclusive;

use sudoku_grid::marks::English;

use crate::canvas::{Anchor, Area, Colour, DPI_RANGE, Finest, Page, Point, Style};
use crate::svg::{self, Medium};
use crate::text::{Estimate, Metrics, Paragraph, check_printable};
use crate::{Diagram, Error, Language};
#[cfg(feature = "pdf")]
use crate::{Font, pdf};

const CELL: f32 = 40.0;
const CELL_WITH_CANDIDATES: f32 = 56.0;
/// A grid's side stays within these, whatever its size.
const SIDES: (f32, f32) = (240.0, 1600.0);
/// Holds the outer half of the frame.
const RIM: f32 = 4.0;
const GAP: f32 = 8.0;
const TITLE: Style = Style::new(19.0).bold();
const CAPTION: Style = Style::new(13.0).anchored(Anchor::Start);
const RULES: Style = Style::new(11.0).anchored(Anchor::Start).coloured(Colour::Grey(70));
const COORDINATE: Style = Style::new(11.0).coloured(Colour::Grey(100));
/// The width of the strips that hold the coordinates.
const COORDINATES: f32 = 24.0;

/// One diagram with no paper around it, for a web page or a document. An alphabet of the puzzle's own
/// and the rules of any constraints stand under it.
#[derive(Clone, Debug)]
#[must_use]
pub struct Picture {
    diagram: Diagram,
    title: String,
    caption: String,
    has_coordinates: bool,
    /// If they are not to be in English.
    rules: Option<String>,
    has_rules: bool,
    finest: Finest,
}

impl Picture {
    /// The pixels to an inch that print shops ask of an image.
    pub const DEFAULT_DPI: u32 = 300;

    /// Unstable, for this project's command: those that a PNG may have.
    #[doc(hidden)]
    pub const DPI_RANGE: RangeInclusive<u32> = DPI_RANGE;

    /// The diagram alone.
    pub fn new(diagram: Diagram) -> Self {
        Self {
            diagram,
            title: String::new(),
            caption: String::new(),
            has_coordinates: false,
            rules: None,
            has_rules: true,
            finest: Finest::USUAL,
        }
    }

    /// Sets a heading above the grid.
    pub fn title(self, title: impl Into<String>) -> Self {
        Self { title: title.into(), ..self }
    }

    /// Sets a paragraph under the grid.
    pub fn caption(self, caption: impl Into<String>) -> Self {
        Self { caption: caption.into(), ..self }
    }

    /// Whether the rows and columns are named, for a caption that speaks of `r1c2`.
    pub fn coordinates(self, shown: bool) -> Self {
        Self { has_coordinates: shown, ..self }
    }

    /// Whether the rules of any constraints stand under the grid, as they do at first.
    pub fn rules(self, shown: bool) -> Self {
        Self { has_rules: shown, ..self }
    }

    /// States the rules of any constraints in this language.
    pub fn language(self, language: &Language) -> Self {
        // A faulty diagram has no rules to state, and is refused when it is drawn.
        let rules = self.diagram.check().ok().map(|()| self.diagram.rules_text(language));
        Self { rules, ..self }
    }

    /// Makes no line of the grid thinner than this, from 0.1 to 3 points.
    pub fn line_weight(self, points: f32) -> Self {
        Self { finest: Finest { line: points, ..self.finest }, ..self }
    }

    /// An SVG document, whose text the viewer sets in a font of its own.
    pub fn svg(&self) -> Result<String, Error> {
        Ok(svg::write([self.lay_out(&Estimate)?].into_iter(), Medium::Screen, &self.title, None))
    }

    /// An SVG document that carries this font, whole.
    #[cfg(feature = "pdf")]
    pub fn svg_in(&self, font: &Font) -> Result<String, Error> {
        font.typeset(|shaper| {
            svg::write_in([self.lay_out(shaper)?].into_iter(), Medium::Screen, &self.title, shaper)
        })
    }

    /// A PDF document of one page, cut to the picture.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, font: &Font) -> Result<Vec<u8>, Error> {
        font.typeset(|shaper| pdf::write([self.lay_out(shaper)?].into_iter(), &self.title, shaper))
    }

    /// A PNG image with this many pixels to an inch. A cell is 0.56 inches wide, unless the grid is
    /// very small or large, or shows candidates.
    #[cfg(feature = "png")]
    pub fn png(&self, font: &Font, dpi: u32) -> Result<Vec<u8>, Error> {
        font.typeset(|shaper| crate::png::write(&self.lay_out(shaper)?, dpi, shaper))
    }

    fn lay_out(&self, metrics: &dyn Metrics) -> Result<Page, Error> {
        self.diagram.check()?;
        self.finest.check()?;
        check_printable(&self.title)?;
        check_printable(&self.caption)?;

        let cell = if self.diagram.has_candidates() { CELL_WITH_CANDIDATES } else { CELL };
        let side = (cell * self.diagram.span()).clamp(SIDES.0, SIDES.1);
        let title = Paragraph::heading(&self.title, TITLE, side, metrics);
        let caption = Paragraph::wrap(&self.caption, CAPTION, side, metrics);
        let rules = self.rules.clone().unwrap_or_else(|| self.diagram.rules_text(&English));
        let rules = Some(rules).filter(|rules| self.has_rules && !rules.is_empty());
        let rules =
            Vec::from_iter(self.diagram.own_alphabet().into_iter().chain(rules)).join(" · ");
        let rules = Paragraph::wrap(&rules, RULES, side, metrics);
        let room_for = |text: &Paragraph| if text.is_empty() { 0.0 } else { text.height() + GAP };
        let inset = if self.has_coordinates { COORDINATES } else { RIM };
        let square = Area::square(Point::new(inset, inset + room_for(&title)), side);

        let end_of_caption = square.bottom() + room_for(&caption);
        let mut page = Page::new(side + 2.0 * inset, end_of_caption + room_for(&rules) + RIM);
        title.draw(Point::new(page.width / 2.0, RIM), &mut page);
        if self.has_coordinates {
            self.draw_coordinates(square, &mut page);
        }
        self.diagram.draw(square, self.finest, metrics, &mut page);
        caption.draw(Point::new(square.left, square.bottom() + GAP), &mut page);
        rules.draw(Point::new(square.left, end_of_caption + GAP), &mut page);
        Ok(page)
    }

    fn draw_coordinates(&self, square: Area, page: &mut Page) {
        let (count, grid) = (self.diagram.size().get(), self.diagram.grid_in(square));
        let names = (1..=count).flat_map(|number| {
            let along = (number as f32 - 0.5) * grid.width / count as f32;
            let above = Point::new(grid.left + along, square.top - GAP);
            let beside = Point::new(COORDINATES * 0.45, grid.top + along + COORDINATE.size * 0.36);
            [(above, format!("c{number}")), (beside, format!("r{number}"))]
        });
        page.write(COORDINATE, names);
    }
}
