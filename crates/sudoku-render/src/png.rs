//! Writes a page as PNG, on white.

use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{Color, FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap};
use tiny_skia::{Stroke, StrokeDash, Transform};

use crate::Error;
use crate::book::paper::{INCH, MM};
use crate::canvas::{Colour, DPI_RANGE, Page, Pen, Point, Segment, Shape, Style};
use crate::font::Shaper;
use crate::trace::{Step, trace};

/// Each takes four bytes while it is drawn. An A4 page at 1200 to an inch has 139 million.
const MOST_PIXELS: f32 = 200e6;

pub(crate) fn write(page: &Page, dpi: u32, shaper: &Shaper<'_>) -> Result<Vec<u8>, Error> {
    shaper.check(page)?;
    let scale = dpi as f32 / INCH;
    let [width, height] = [page.width, page.height].map(|side| (side * scale).round());
    if !DPI_RANGE.contains(&dpi) || width * height > MOST_PIXELS {
        return Err(Error::BadResolution);
    }
    let mut pixmap = Pixmap::new(width as u32, height as u32).ok_or(Error::BadResolution)?;
    pixmap.fill(Color::WHITE);
    for shape in &page.shapes {
        draw(shape, Transform::from_scale(scale, scale), shaper, &mut pixmap);
    }
    encode(&pixmap, scale).map_err(|error| Error::Png(error.to_string()))
}

fn draw(shape: &Shape, scale: Transform, shaper: &Shaper<'_>, pixmap: &mut Pixmap) {
    match shape {
        Shape::Fill(colour, segments) => {
            if let Some(path) = path(segments) {
                pixmap.fill_path(&path, &paint(*colour), FillRule::Winding, scale, None);
            }
        }
        Shape::Stroke(pen, segments) => {
            if let Some(path) = path(segments) {
                pixmap.stroke_path(&path, &paint(pen.colour), &stroke(*pen), scale, None);
            }
        }
        Shape::Texts(style, texts) => {
            for (at, text) in texts {
                draw_text(text, *at, *style, scale, shaper, pixmap);
            }
        }
    }
}

fn draw_text(
    text: &str,
    at: Point,
    style: Style,
    scale: Transform,
    shaper: &Shaper<'_>,
    pixmap: &mut Pixmap,
) {
    let typeface = shaper.typeface(style.weight);
    let (line, unit) = (typeface.shape(text), style.size / typeface.face.units_per_em() as f32);
    let mut ems = -line.width * style.anchor.share();
    for glyph in &line.glyphs {
        let mut outline = Outline(PathBuilder::new());
        typeface.face.outline_glyph(GlyphId(glyph.glyph_id.to_u32() as u16), &mut outline);
        if let Some(path) = outline.0.finish() {
            // In a font, `y` grows upwards.
            let origin = at + Point::new(ems + glyph.x_offset, -glyph.y_offset) * style.size;
            let place = scale.pre_translate(origin.x, origin.y).pre_scale(unit, -unit);
            pixmap.fill_path(&path, &paint(style.colour), FillRule::Winding, place, None);
        }
        ems += glyph.x_advance;
    }
}

fn path(segments: &[Segment]) -> Option<Path> {
    let mut path = PathBuilder::new();
    trace(segments, |step| match step {
        Step::Move(to) => path.move_to(to.x, to.y),
        Step::Line(to) => path.line_to(to.x, to.y),
        Step::Quad(a, to) => path.quad_to(a.x, a.y, to.x, to.y),
        Step::Cubic(a, b, to) => path.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
        Step::Close => path.close(),
    });
    path.finish()
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}

fn stroke(pen: Pen) -> Stroke {
    let (line_cap, line_join) = match (pen.dash, pen.is_round) {
        (Some(_), _) => (LineCap::Butt, LineJoin::Miter),
        (None, true) => (LineCap::Round, LineJoin::Round),
        (None, false) => (LineCap::Square, LineJoin::Miter),
    };
    let dash = pen.dash.and_then(|dash| StrokeDash::new(vec![dash, dash], 0.0));
    Stroke { width: pen.width, line_cap, line_join, dash, ..Stroke::default() }
}

fn paint(colour: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    match colour {
        Colour::Grey(level) => paint.set_color_rgba8(level, level, level, u8::MAX),
        Colour::Rgb(red, green, blue) => paint.set_color_rgba8(red, green, blue, u8::MAX),
    }
    paint
}

/// An image without colour is stored as grey, so that it prints with black ink alone. The file
/// records its resolution, which gives it its true size in a layout program.
fn encode(pixmap: &Pixmap, pixels_to_a_point: f32) -> Result<Vec<u8>, png::EncodingError> {
    let (pixels, _) = pixmap.data().as_chunks::<4>();
    let is_grey = pixels.iter().all(|[red, green, blue, _]| red == green && green == blue);
    let (colour, samples) = if is_grey {
        (png::ColorType::Grayscale, Vec::from_iter(pixels.iter().map(|pixel| pixel[0])))
    } else {
        (png::ColorType::Rgb, pixels.iter().flat_map(|pixel| &pixel[..3]).copied().collect())
    };
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, pixmap.width(), pixmap.height());
    let to_a_metre = (pixels_to_a_point * MM * 1000.0).round() as u32;
    encoder.set_color(colour);
    encoder.set_filter(png::Filter::Up);
    encoder.set_pixel_dims(Some(png::PixelDimensions {
        xppu: to_a_metre,
        yppu: to_a_metre,
        unit: png::Unit::Meter,
    }));
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&samples)?;
    writer.finish()?;
    Ok(file)
}

#[cfg(test)]
mod tests {
    use std::io::Cursor;

    use crate::{Diagram, Error, Font, Picture};

    #[test]
    fn an_image_has_its_size_and_ink_where_the_givens_are() {
        let picture = Picture::new(Diagram::new(&"1......4........".parse().unwrap()));
        let file = picture.png(&Font::default(), 144).unwrap();
        let mut reader = png::Decoder::new(Cursor::new(file)).read_info().unwrap();
        let mut greys = vec![0; reader.output_buffer_size().unwrap()];
        reader.next_frame(&mut greys).unwrap();
        let info = reader.info();
        assert_eq!((info.size(), info.color_type), ((496, 496), png::ColorType::Grayscale));
        assert_eq!(info.pixel_dims.unwrap().xppu, 5669);

        // The grid starts at pixel 8, and has cells of 120.
        let inside = |line: usize| 8 + 120 * line + 10..8 + 120 * line + 110;
        let has_ink = |cell: &usize| {
            inside(cell / 4).any(|y| inside(cell % 4).any(|x| greys[496 * y + x] == 0))
        };
        assert_eq!(Vec::from_iter((0..16).filter(has_ink)), [0, 7]);
        assert_eq!(picture.png(&Font::default(), 0), Err(Error::BadResolution));
    }
}
