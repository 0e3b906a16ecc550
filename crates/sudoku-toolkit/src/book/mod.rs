//! From a plan to a whole book.

mod blame;
mod fingerprint;
mod options;
mod plan;
mod section;
mod selection;
mod table;

use sudoku_formats::{Format, WriteOptions};
use sudoku_render::volume::{Interior, Volume};

use self::blame::Blame;
pub use self::options::BookOptions;
use self::plan::Plan;
use self::selection::{Chosen, Selection};
use crate::error::Error;
use crate::text::write;

/// A plan with comments, which needs no other file.
pub const EXAMPLE_PLAN: &str = include_str!("example.toml");

/// Makes the book that a plan describes, ready for a print shop. The same plan and files give the
/// same bytes.
///
/// ```
/// use sudoku_toolkit::{BookOptions, book};
///
/// let plan = r#"
///     title = "Rainy Days"
///     [[section]]
///     title = "Small"
///     count = 4
///     size = 6
/// "#;
/// let made = book(plan, &BookOptions::new())?;
/// assert!(made.pdf().starts_with(b"%PDF") && made.puzzle_count() == 4);
/// # Ok::<(), sudoku_toolkit::Error>(())
/// ```
///
/// [`EXAMPLE_PLAN`] shows the usual keys. A mistake is an [`Error::Plan`], with its line and key.
pub fn book(plan: &str, options: &BookOptions) -> Result<Published, Error> {
    let mut plan = Plan::read(plan, options)?;
    let mut selection = Selection::new(options, plan.sections.iter().map(|it| it.most()).sum());

    // One puzzle of each section shows most layouts that cannot work, before the rest are made.
    for (wanted, section) in plan.sections.iter().zip(&mut plan.volume.sections) {
        let sample = selection.sample(wanted)?.to_item(&plan.volume.language, plan.has_levels);
        section.example = wanted.is_generated().then(|| sample.clone());
        section.puzzles = vec![sample];
    }
    plan.volume.check().map_err(|error| plan.blame.locate(error))?;
    if plan.has_cover {
        plan.volume.cover_pdf(0).map_err(|error| plan.blame.locate(error))?;
    }

    selection.exclude(&plan.excluded);
    let mut puzzles = Vec::new();
    for (wanted, section) in plan.sections.iter().zip(&mut plan.volume.sections) {
        let chosen = selection.fill(wanted)?;
        let items = chosen.iter().map(|it| it.to_item(&plan.volume.language, plan.has_levels));
        section.puzzles = items.collect();
        puzzles.extend(chosen);
    }
    let interior = plan.volume.interior(|done, all| selection.report_pages(done, all));
    let mut interior = interior.map_err(|error| match error {
        Error::Render(error) => plan.blame.locate(error),
        error => error,
    })?;
    interior.warnings.extend(selection.into_warnings());
    Ok(Published { volume: plan.volume, blame: plan.blame, interior, puzzles })
}

/// The answer of [`book`].
#[derive(Clone, Debug)]
pub struct Published {
    volume: Volume,
    blame: Blame,
    interior: Interior,
    puzzles: Vec<Chosen>,
}

impl Published {
    /// The pages.
    pub fn pdf(&self) -> &[u8] {
        &self.interior.pdf
    }

    /// Draws the back, the spine and the front on one sheet with bleed, as a PDF.
    pub fn cover(&self) -> Result<Vec<u8>, Error> {
        self.volume.cover_pdf(self.interior.pages).map_err(|error| self.blame.locate(error))
    }

    /// The number of pages, which is even.
    pub fn pages(&self) -> usize {
        self.interior.pages
    }

    /// The width of the spine in millimetres.
    pub fn spine_mm(&self) -> f32 {
        self.volume.spine_mm(self.interior.pages)
    }

    /// How many puzzles it has.
    pub fn puzzle_count(&self) -> usize {
        self.puzzles.len()
    }

    /// Those puzzles in order, one to a line, for the `exclude` of a later volume.
    pub fn lines(&self) -> Result<String, Error> {
        let lines = WriteOptions::new(Format::Line);
        self.puzzles.iter().map(|chosen| write(chosen.as_ref(), &lines)).collect()
    }

    /// What a print shop may not accept, and which puzzles of a file were left out.
    pub fn warnings(&self) -> &[String] {
        &self.interior.warnings
    }
}
