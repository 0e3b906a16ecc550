//! A book as SVG, PDF or PNG.

use super::{Book, pages};
use crate::Error;
use crate::svg::{self, Medium};
use crate::text::Estimate;
#[cfg(feature = "pdf")]
use crate::{Font, pdf};

impl Book {
    /// One SVG document with the pages under each other. The viewer sets its text in a font of its
    /// own. A lone puzzle has no number.
    pub fn svg(&self) -> Result<String, Error> {
        let pages = pages::lay_out(self, self.puzzles.len() > 1, &Estimate)?;
        Ok(svg::write(pages, Medium::Paper, &self.title, None))
    }

    /// The same, but it carries this font, whole.
    #[cfg(feature = "pdf")]
    pub fn svg_in(&self, font: &Font) -> Result<String, Error> {
        font.typeset(|shaper| {
            let pages = pages::lay_out(self, self.puzzles.len() > 1, shaper)?;
            svg::write_in(pages, Medium::Paper, &self.title, shaper)
        })
    }

    /// A PDF document, with the glyphs that it needs of this font embedded. It holds no date, so
    /// the same book gives the same bytes.
    #[cfg(feature = "pdf")]
    pub fn pdf(&self, font: &Font) -> Result<Vec<u8>, Error> {
        font.typeset(|shaper| pdf::write(pages::lay_out(self, true, shaper)?, &self.title, shaper))
    }

    /// A PNG image with this many pixels to an inch. The book must have just one page.
    #[cfg(feature = "png")]
    pub fn png(&self, font: &Font, dpi: u32) -> Result<Vec<u8>, Error> {
        font.typeset(|shaper| {
            let mut pages = pages::lay_out(self, self.puzzles.len() > 1, shaper)?;
            match (pages.len(), pages.next()) {
                (1, Some(page)) => crate::png::write(&page, dpi, shaper),
                (count, _) => Err(Error::SeveralPages(count)),
            }
        })
    }
}
