//! A plain cover that wraps around the pages.
//!
//! ```text
//!   ┌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌┐ bleed
//!   ╎ ┌──────────┬───┬──────────┐ ╎
//!   ╎ │ text     │ T │  Title   │ ╎
//!   ╎ │          │ i │  ┌────┐  │ ╎
//!   ╎ │          │ t │  └────┘  │ ╎
//!   ╎ │  barcode │ … │  author  │ ╎
//!   ╎ └──────────┴───┴──────────┘ ╎
//!   └╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌╌┘
//! ```

use super::description::Volume;
use super::flow::Flow;
use super::shop::{BARCODE_STRIP, BLEED, FEWEST_PAGES_FOR_SPINE_TEXT, FOLD_PLAY, LEAST_TYPE};
use super::typography::Typography;
use crate::Error;
use crate::canvas::{Anchor, Area, Colour, Finest, Page, Point, Segment, Style};
use crate::text::{Metrics, one_line, shrink};

const NAVY: [u8; 3] = [0x1f, 0x3a, 0x5f];
const WHITE: Colour = Colour::Grey(255);
/// Of a panel, as a share of its width.
const MARGIN: f32 = 0.11;
const LARGEST_SPINE_TEXT: f32 = 20.0;

/// The sheet, and the text of the spine on a page that is yet to be given its quarter turn.
pub(super) fn draw(
    volume: &Volume,
    spine: f32,
    pages: usize,
    metrics: &dyn Metrics,
) -> Result<(Page, Page), Error> {
    let (width, height) = (volume.size.width, volume.size.height);
    let mut sheet = Page::new(2.0 * (BLEED + width) + spine, 2.0 * BLEED + height);
    let [red, green, blue] = volume.cover.colour.unwrap_or(NAVY);
    let all = Area { left: 0.0, top: 0.0, width: sheet.width, height: sheet.height };
    sheet.fill(Colour::Rgb(red, green, blue), [Segment::Box(all)]);

    let is_light = 0.3 * f32::from(red) + 0.59 * f32::from(green) + 0.11 * f32::from(blue) > 140.0;
    let colour = if is_light { Colour::BLACK } else { WHITE };
    let painter = Painter { volume, typography: Typography::of(volume), colour, metrics };
    let margin = width.min(height) * MARGIN;
    let panel = |left: f32| Area {
        left: left + margin,
        top: BLEED + margin,
        width: width - 2.0 * margin,
        height: height - 2.0 * margin,
    };
    painter.draw_back(panel(BLEED), &mut sheet)?;
    painter.draw_front(panel(BLEED + width + spine), &mut sheet)?;
    let mut turned = Page::new(sheet.height, sheet.width);
    if pages >= FEWEST_PAGES_FOR_SPINE_TEXT {
        painter.draw_spine(spine, height - 2.0 * margin, &mut turned);
    }
    Ok((sheet, turned))
}

struct Painter<'a> {
    volume: &'a Volume,
    typography: Typography,
    /// Of the text.
    colour: Colour,
    metrics: &'a dyn Metrics,
}

impl Painter<'_> {
    fn draw_back(&self, panel: Area, sheet: &mut Page) -> Result<(), Error> {
        let size = (panel.width / 28.0).max(self.typography.body.size);
        let mut flow = Flow::new(panel.width, self.metrics);
        flow.heading(&self.volume.title, self.style(size * 1.6).bold().anchored(Anchor::Start));
        flow.space(size * 1.2);
        flow.text(&self.volume.cover.text, self.style(size).anchored(Anchor::Start));
        if flow.height() > panel.height - BARCODE_STRIP {
            return Err(Error::LongCoverText);
        }
        self.place(flow, panel, sheet);
        Ok(())
    }

    /// The first puzzle fills what the title and the author leave.
    fn draw_front(&self, panel: Area, sheet: &mut Page) -> Result<(), Error> {
        let (volume, unit) = (self.volume, panel.width.min(panel.height) / 20.0);
        let [mut above, mut below] = [(); 2].map(|()| Flow::new(panel.width, self.metrics));
        let length = volume.title.chars().count().max(24) as f32;
        above.heading(&volume.title, self.style(unit * 2.3 * (24.0 / length).sqrt()).bold());
        above.space(unit * 0.5);
        above.heading(&volume.subtitle, self.style(unit));
        below.heading(&volume.author, self.style(unit * 1.1).bold());
        let (top, bottom) = (panel.top + above.height(), panel.bottom() - below.height());
        if bottom < top {
            return Err(volume.crowded_title());
        }
        self.place(above, panel, sheet);
        self.place(below, Area { top: bottom, ..panel }, sheet);

        let (side, middle) =
            ((bottom - top - 4.0 * unit).min(panel.width * 0.85), (top + bottom) / 2.0);
        let square = |side: f32| {
            Area::square(
                Point::new(panel.left + (panel.width - side) / 2.0, middle - side / 2.0),
                side,
            )
        };
        let first = volume.sections.iter().flat_map(|section| &section.puzzles).next();
        if let Some(item) =
            first.filter(|it| it.diagram.side_for_type(LEAST_TYPE, self.metrics) <= side)
        {
            sheet.fill(WHITE, [Segment::Box(square(side + unit))]);
            let finest = Finest { text: LEAST_TYPE, ..self.typography.finest };
            item.diagram.draw(square(side), finest, self.metrics, sheet);
        }
        Ok(())
    }

    /// A spine that is too narrow for the least type stays bare.
    fn draw_spine(&self, width: f32, length: f32, turned: &mut Page) {
        let Volume { title, author, .. } = self.volume;
        let style = self.style(((width - 2.0 * FOLD_PLAY) / 1.2).min(LARGEST_SPINE_TEXT)).bold();
        let both = (!author.is_empty()).then(|| format!("{title} · {author}"));
        let mut texts = both
            .iter()
            .chain([title])
            .map(|text| one_line(text))
            .map(|text| (shrink(&text, style, length, self.metrics), text));
        if let Some((style, text)) = texts.find(|(style, _)| style.size >= LEAST_TYPE) {
            let at = Point::new(turned.width / 2.0, turned.height / 2.0 + style.size * 0.35);
            turned.write(style, [(at, text)]);
        }
    }

    fn style(&self, size: f32) -> Style {
        Style::new(size).coloured(self.colour)
    }

    fn place(&self, flow: Flow<'_>, column: Area, sheet: &mut Page) {
        for row in flow.into_pages(f32::INFINITY).iter().flatten() {
            row.draw(column, &[], &self.typography, self.metrics, sheet);
        }
    }
}
