//! Fonts, and turning text into their glyphs.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::fmt;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Permissions;
use rustybuzz::{Direction, Face, UnicodeBuffer};
use unicode_bidi::ParagraphBidiInfo;

use crate::Error;
use crate::canvas::{Page, Shape, Weight};
use crate::svg::Embedded;
use crate::text::{Estimate, Metrics};

/// The glyph that a font shows for a character that it lacks: an empty box.
const MISSING_GLYPH: u32 = 0;

type FontFile = Arc<Cow<'static, [u8]>>;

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
    pub const DEFAULT_LICENSE: &str = include_str!("../LICENSE-FONT");

    /// The font in a TrueType or OpenType file, or the first of a collection, for both weights.
    pub fn new(file: Vec<u8>) -> Result<Self, Error> {
        let file = Arc::new(Cow::Owned(file));
        Typeface::open(&file)?;
        Ok(Self { regular: file.clone(), bold: file })
    }

    /// Takes the bold weight from another font.
    pub fn with_bold(self, bold: Self) -> Self {
        Self { bold: bold.bold, ..self }
    }

    pub(crate) fn shaper(&self) -> Result<Shaper<'_>, Error> {
        Ok(Shaper { regular: Typeface::open(&self.regular)?, bold: Typeface::open(&self.bold)? })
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

/// A font at work on one document.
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
        for shape in &page.shapes {
            let Shape::Texts(style, texts) = shape else { continue };
            for (_, text) in texts {
                if let Some(character) = self.typeface(style.weight).shape(text).missing {
                    return Err(Error::MissingGlyph { character, text: text.clone() });
                }
            }
        }
        Ok(())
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

/// One weight. It remembers what it has shaped, as a book repeats a few symbols very often.
pub(crate) struct Typeface<'a> {
    file: &'a FontFile,
    face: Face<'a>,
    pub(crate) in_pdf: krilla::text::Font,
    digit_height: f32,
    shaped: RefCell<HashMap<String, Rc<Line>>>,
}

/// A line of text as glyphs, from left to right. Lengths are in ems.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) glyphs: Vec<KrillaGlyph>,
    pub(crate) width: f32,
    /// A character that the font lacks.
    missing: Option<char>,
}

impl<'a> Typeface<'a> {
    fn open(file: &'a FontFile) -> Result<Self, Error> {
        let face = Face::from_slice(file, 0).ok_or(Error::NotAFont)?;
        let tables = face.tables();
        if tables.glyf.is_none() && tables.cff.is_none() && tables.cff2.is_none() {
            return Err(Error::NotAFont);
        }
        if face.permissions() == Some(Permissions::Restricted) {
            return Err(Error::RestrictedFont);
        }
        let shared: Arc<dyn AsRef<[u8]> + Send + Sync> = file.clone();
        let in_pdf = krilla::text::Font::new(shared.into(), 0).ok_or(Error::NotAFont)?;
        // Even among old-style figures, an 8 stands on the baseline and has the full height.
        let eight = face.glyph_index('8').and_then(|glyph| face.glyph_bounding_box(glyph));
        let height = eight.map(|bounds| f32::from(bounds.y_max) + f32::from(bounds.y_min));
        let digit_height = (height.map(|units| units / face.units_per_em() as f32))
            .filter(|&height| height > 0.0)
            .unwrap_or(Estimate.digit_height());
        Ok(Self { file, face, in_pdf, digit_height, shaped: RefCell::default() })
    }

    pub(crate) fn shape(&self, text: &str) -> Rc<Line> {
        if let Some(line) = self.shaped.borrow().get(text) {
            return line.clone();
        }
        let mut line = Line::default();
        if !text.is_empty() {
            // A number in a Hebrew or Arabic title still runs from left to right.
            let (levels, runs) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
            for run in runs {
                let is_backwards = levels[run.start].is_rtl();
                self.shape_run(text, run, is_backwards, &mut line);
            }
        }
        let line = Rc::new(line);
        self.shaped.borrow_mut().insert(text.to_owned(), line.clone());
        line
    }

    fn shape_run(&self, text: &str, run: Range<usize>, is_backwards: bool, line: &mut Line) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(&text[run.clone()]);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        let shaped = rustybuzz::shape(&self.face, &[], buffer);

        // Each glyph records the characters that it stands for, so the text can be copied out.
        let start_of = |cluster: u32| run.start + cluster as usize;
        let mut starts =
            Vec::from_iter(shaped.glyph_infos().iter().map(|glyph| start_of(glyph.cluster)));
        starts.sort_unstable();
        let ems = |units: i32| units as f32 / self.face.units_per_em() as f32;
        for (glyph, place) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = start_of(glyph.cluster);
            let end = starts.get(starts.partition_point(|&other| other <= start));
            let text_range = start..end.copied().unwrap_or(run.end);
            if glyph.glyph_id == MISSING_GLYPH && line.missing.is_none() {
                let mut characters = text[text_range.clone()].chars();
                let lacking = characters.clone().find(|&c| self.face.glyph_index(c).is_none());
                line.missing = lacking.or(characters.next());
            }
            line.width += ems(place.x_advance);
            line.glyphs.push(KrillaGlyph {
                glyph_id: GlyphId::new(glyph.glyph_id),
                text_range,
                x_advance: ems(place.x_advance),
                y_advance: ems(place.y_advance),
                x_offset: ems(place.x_offset),
                y_offset: ems(place.y_offset),
                location: None,
            });
        }
    }
}
