//! Fonts, and what a document asks of them.

mod damage;
mod typeface;

use std::borrow::Cow;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};

pub(crate) use self::typeface::Line;
use self::typeface::{FontFile, Typeface};
use crate::Error;
use crate::canvas::{Page, Weight};
use crate::text::{Embedded, Metrics, check_printable};

/// A typeface in a regular and a bold weight. The default is DejaVu Sans, which covers Latin, Greek,
/// Cyrillic, Hebrew and Arabic, among others.
#[derive(Clone)]
#[must_use]
pub struct Font {
    regular: FontFile,
    bold: FontFile,
}

impl Font {
    /// The licence of the default font, which must go with every program that holds the font.
    /// Documents that are set in it need not carry it.
    pub const DEFAULT_LICENSE: &str = include_str!("../../LICENSE-FONT");

    /// The font in a TrueType or OpenType file, or the first of a collection, for both weights.
    ///
    /// A file that fails its own checksums is refused here. Other damage may show only as an error
    /// when a document is drawn.
    pub fn new(file: Vec<u8>) -> Result<Self, Error> {
        let file = Arc::new(Cow::Owned(file));
        damage::check_sums(&file)?;
        damage::catch_panics(|| Typeface::open(&file).map(drop))?;
        Ok(Self { regular: file.clone(), bold: file })
    }

    /// Takes the bold weight from another font.
    pub fn bold(self, bold: Self) -> Self {
        Self { bold: bold.bold, ..self }
    }

    /// Unstable, for the toolkit: refuses a text that cannot be set in this font.
    #[doc(hidden)]
    pub fn check(&self, text: &str) -> Result<(), Error> {
        check_printable(text)?;
        let mut words = text.split_ascii_whitespace();
        self.typeset(|shaper| words.try_for_each(|word| shaper.check_line(word, Weight::Regular)))
    }

    /// Makes one document in this font.
    pub(crate) fn typeset<T>(
        &self,
        make: impl FnOnce(&Shaper<'_>) -> Result<T, Error>,
    ) -> Result<T, Error> {
        damage::catch_panics(|| {
            make(&Shaper {
                regular: Typeface::open(&self.regular)?,
                bold: Typeface::open(&self.bold)?,
            })
        })
    }
}

impl Default for Font {
    fn default() -> Self {
        let file = |bytes| Arc::new(Cow::Borrowed(bytes));
        Self { regular: file(dejavu::sans::regular()), bold: file(dejavu::sans::bold()) }
    }
}

impl fmt::Debug for Font {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Font").finish_non_exhaustive()
    }
}

/// A font opened for one document, with the text that it has shaped.
pub(crate) struct Shaper<'a> {
    regular: Typeface<'a>,
    bold: Typeface<'a>,
}

impl<'a> Shaper<'a> {
    pub(crate) fn typeface(&self, weight: Weight) -> &Typeface<'a> {
        match weight {
            Weight::Regular => &self.regular,
            Weight::Bold => &self.bold,
        }
    }

    /// Finds any character on the page that would come out as an empty box.
    pub(crate) fn check(&self, page: &Page) -> Result<(), Error> {
        page.texts().try_for_each(|(style, text)| self.check_line(text, style.weight))
    }

    fn check_line(&self, text: &str, weight: Weight) -> Result<(), Error> {
        match self.typeface(weight).shape(text).missing {
            Some(character) => Err(Error::MissingGlyph { character, text: text.to_owned() }),
            None => Ok(()),
        }
    }

    /// The font as an SVG document carries it.
    pub(crate) fn embedded(&self) -> Embedded {
        // Two pictures in one web page must not give one name to different fonts.
        let mut hasher = DefaultHasher::new();
        (self.regular.file, self.bold.file).hash(&mut hasher);
        let family = format!("sudoku-{:x}", hasher.finish());
        let rule = |weights: &str, typeface: &Typeface<'_>| {
            let source =
                format!("data:font/ttf;base64,{}", BASE64_STANDARD.encode(&**typeface.file));
            format!("@font-face{{font-family:{family};font-weight:{weights};src:url({source})}}")
        };
        let css = if self.regular.file == self.bold.file {
            rule("400 700", &self.regular)
        } else {
            rule("400", &self.regular) + &rule("700", &self.bold)
        };
        Embedded { family, css }
    }
}

impl Metrics for Shaper<'_> {
    fn width(&self, text: &str, weight: Weight) -> f32 {
        self.typeface(weight).shape(text).width
    }

    fn digit_height(&self) -> f32 {
        self.regular.digit_height
    }
}
