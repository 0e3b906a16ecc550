//! Turning text into the glyphs of one font file.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use krilla::text::{GlyphId, KrillaGlyph};
use rustybuzz::ttf_parser::Permissions;
use rustybuzz::{Direction, Face, GlyphBuffer, Script, ShapePlan, UnicodeBuffer, script};
use unicode_bidi::ParagraphBidiInfo;

use crate::Error;
use crate::text::{Estimate, Metrics};

pub(super) type FontFile = Arc<Cow<'static, [u8]>>;

/// The glyph that a font shows for a character that it lacks: an empty box.
const MISSING_GLYPH: u32 = 0;

/// One weight. It remembers what it has shaped, as a book repeats a few symbols very often.
pub(crate) struct Typeface<'a> {
    pub(super) file: &'a FontFile,
    pub(crate) face: Face<'a>,
    pub(crate) in_pdf: krilla::text::Font,
    pub(super) digit_height: f32,
    shaped: RefCell<HashMap<String, Rc<Line>>>,
    /// A plan takes far longer to make than a word to shape.
    plans: RefCell<HashMap<(Script, Direction), ShapePlan>>,
}

/// A line of text as glyphs, from left to right. Lengths are in ems.
#[derive(Default)]
pub(crate) struct Line {
    pub(crate) glyphs: Vec<KrillaGlyph>,
    pub(crate) width: f32,
    /// A character that the font lacks.
    pub(super) missing: Option<char>,
}

impl<'a> Typeface<'a> {
    pub(super) fn open(file: &'a FontFile) -> Result<Self, Error> {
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
        Ok(Self {
            file,
            face,
            in_pdf,
            digit_height,
            shaped: RefCell::default(),
            plans: RefCell::default(),
        })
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

    fn glyphs(&self, text: &str, direction: Direction) -> GlyphBuffer {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(direction);
        buffer.guess_segment_properties();
        let mut plans = self.plans.borrow_mut();
        let plan = plans.entry((buffer.script(), direction)).or_insert_with(|| {
            let known = Some(buffer.script()).filter(|&it| it != script::UNKNOWN);
            ShapePlan::new(&self.face, direction, known, None, &[])
        });
        rustybuzz::shape_with_plan(&self.face, plan, buffer)
    }

    fn shape_run(&self, text: &str, run: Range<usize>, is_backwards: bool, line: &mut Line) {
        let direction = if is_backwards { Direction::RightToLeft } else { Direction::LeftToRight };
        let shaped = self.glyphs(&text[run.clone()], direction);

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
