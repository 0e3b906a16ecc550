//! Font files. They come with the `pdf` feature, and a build without it refuses them.

pub(crate) use backend::{Font, license, read};

/// Why a build without the feature refuses a font, a PDF or a PNG.
pub(crate) const NO_PDF: &str =
    "this sudoku was built without its `pdf` feature: it draws only SVG, and takes no font";

#[cfg(feature = "pdf")]
mod backend {
    use std::path::Path;

    use anyhow::{Context, Result};
    pub(crate) use sudoku_render::Font;

    use crate::small_file;

    pub(crate) fn read(regular: &Path, bold: Option<&Path>) -> Result<Font> {
        let regular = read_file(regular)?;
        Ok(bold.map(read_file).transpose()?.into_iter().fold(regular, Font::bold))
    }

    /// The licence of the built-in font.
    pub(crate) fn license() -> Result<&'static str> {
        Ok(Font::DEFAULT_LICENSE)
    }

    fn read_file(path: &Path) -> Result<Font> {
        let read = || -> Result<Font> { Ok(Font::new(small_file::read(path)?)?) };
        read().with_context(|| path.display().to_string())
    }
}

#[cfg(not(feature = "pdf"))]
mod backend {
    use std::path::Path;

    use anyhow::{Result, bail};

    use crate::font::NO_PDF;

    pub(crate) enum Font {}

    pub(crate) fn read(_regular: &Path, _bold: Option<&Path>) -> Result<Font> {
        bail!(NO_PDF)
    }

    pub(crate) fn license() -> Result<&'static str> {
        bail!(NO_PDF)
    }
}
