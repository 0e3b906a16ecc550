//! Writes pages as SVG.
//!
//! Everything is styled by attributes, and nothing has an id, so the result can be pasted into a
//! web page without the two affecting each other.

use std::fmt::{self, Display, Write};

use crate::canvas::{Anchor, Area, Colour, Page, Point, Segment, Shape, Style, Weight};
use crate::text::{Embedded, one_line};
#[cfg(feature = "pdf")]
use crate::{Error, font::Shaper};

const FONTS: &str = "'DejaVu Sans', Verdana, sans-serif";
/// The grey strip between two pages.
const PAGE_GAP: f32 = 12.0;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Medium {
    /// A point of the layout is a pixel.
    Screen,
    /// It prints at its true size.
    Paper,
}

/// The pages, which are all of one size, under each other.
pub(crate) fn write(
    pages: impl ExactSizeIterator<Item = Page>,
    medium: Medium,
    title: &str,
    font: Option<&Embedded>,
) -> String {
    let mut svg = String::new();
    write_document(&mut svg, pages, medium, title, font).expect("a string takes any text");
    svg
}

/// The same with a font, which must have every character.
#[cfg(feature = "pdf")]
pub(crate) fn write_in(
    pages: impl ExactSizeIterator<Item = Page>,
    medium: Medium,
    title: &str,
    shaper: &Shaper<'_>,
) -> Result<String, Error> {
    let mut coverage = Ok(());
    let pages = pages.inspect(|page| coverage = coverage.clone().and_then(|()| shaper.check(page)));
    let svg = write(pages, medium, title, Some(&shaper.embedded()));
    coverage.map(|()| svg)
}

fn write_document(
    svg: &mut String,
    pages: impl ExactSizeIterator<Item = Page>,
    medium: Medium,
    title: &str,
    font: Option<&Embedded>,
) -> fmt::Result {
    let count = pages.len();
    let mut pages = pages.peekable();
    let (width, height) = pages.peek().map_or((0.0, 0.0), |page| (page.width, page.height));
    let pitch = height + PAGE_GAP;
    let (across, down) = (number(width), number(pitch * count as f32 - PAGE_GAP));
    let unit = match medium {
        Medium::Screen => "",
        Medium::Paper => "pt",
    };
    let family = font.map_or(FONTS.to_owned(), |font| format!("{}, {FONTS}", font.family));

    write!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {across} {down}""#)?;
    writeln!(svg, r#" width="{across}{unit}" height="{down}{unit}" font-family="{family}">"#)?;
    let title = one_line(title);
    writeln!(svg, "<title>{}</title>", escaped(if title.is_empty() { "Sudoku" } else { &title }))?;
    if let Some(font) = font {
        writeln!(svg, "<style>{}</style>", font.css)?;
    }
    if count > 1 {
        writeln!(svg, r##"<rect width="{across}" height="{down}" fill="#999"/>"##)?;
    }
    for (index, page) in pages.enumerate() {
        writeln!(svg, r#"<g transform="translate(0 {})">"#, number(pitch * index as f32))?;
        writeln!(svg, r##"<rect width="{across}" height="{}" fill="#fff"/>"##, number(height))?;
        page.shapes.iter().try_for_each(|shape| write_shape(svg, shape))?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")
}

fn write_shape(svg: &mut String, shape: &Shape) -> fmt::Result {
    match shape {
        Shape::Fill(colour, segments) => {
            writeln!(svg, r#"<path fill="{}" d="{}"/>"#, hex(*colour), path(segments))
        }
        Shape::Stroke(pen, segments) => {
            let (colour, width) = (hex(pen.colour), number(pen.width));
            write!(svg, r#"<path fill="none" stroke="{colour}" stroke-width="{width}""#)?;
            match pen.dash {
                Some(dash) => write!(svg, r#" stroke-dasharray="{}""#, number(dash))?,
                None if pen.is_round => {
                    write!(svg, r#" stroke-linecap="round" stroke-linejoin="round""#)?
                }
                None => write!(svg, r#" stroke-linecap="square""#)?,
            }
            writeln!(svg, r#" d="{}"/>"#, path(segments))
        }
        Shape::Texts(style, texts) => write_texts(svg, *style, texts),
    }
}

fn write_texts(svg: &mut String, style: Style, texts: &[(Point, String)]) -> fmt::Result {
    let weight = match style.weight {
        Weight::Regular => "normal",
        Weight::Bold => "bold",
    };
    let anchor = match style.anchor {
        Anchor::Start => "start",
        Anchor::Middle => "middle",
        Anchor::End => "end",
    };
    write!(svg, r#"<g fill="{}" font-size="{}""#, hex(style.colour), number(style.size))?;
    writeln!(svg, r#" font-weight="{weight}" text-anchor="{anchor}">"#)?;
    for (at, text) in texts {
        writeln!(
            svg,
            r#"<text x="{}" y="{}">{}</text>"#,
            number(at.x),
            number(at.y),
            escaped(text)
        )?;
    }
    writeln!(svg, "</g>")
}

fn path(segments: &[Segment]) -> impl Display {
    fmt::from_fn(move |f| {
        segments.iter().try_for_each(|segment| match *segment {
            Segment::Move(to) => write!(f, "M{}", point(to)),
            Segment::Line(to) => write!(f, "L{}", point(to)),
            Segment::Curve { control, end } => write!(f, "Q{} {}", point(control), point(end)),
            Segment::Box(area @ Area { left, top, .. }) => {
                let [left, top, right, bottom] =
                    [left, top, area.right(), area.bottom()].map(number);
                write!(f, "M{left} {top}H{right}V{bottom}H{left}Z")
            }
            Segment::Disc { centre, radius } => {
                let [left, right] = [-radius, radius].map(|x| point(centre + Point::new(x, 0.0)));
                let half = format!("A{0} {0} 0 0 0 ", number(radius));
                write!(f, "M{left}{half}{right}{half}{left}Z")
            }
        })
    })
}

fn point(at: Point) -> impl Display {
    fmt::from_fn(move |f| write!(f, "{} {}", number(at.x), number(at.y)))
}

/// To a hundredth of a point, without trailing zeros.
fn number(value: f32) -> impl Display + Copy {
    Hundredths((f64::from(value) * 100.0).round() as i64)
}

/// Whole numbers are printed with far less code than fractions are.
#[derive(Clone, Copy)]
struct Hundredths(i64);

impl Display for Hundredths {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.0 < 0 { "-" } else { "" }, self.0.unsigned_abs());
        match (size / 100, size % 100) {
            (whole, 0) => write!(f, "{sign}{whole}"),
            (whole, rest) if rest % 10 == 0 => write!(f, "{sign}{whole}.{}", rest / 10),
            (whole, rest) => write!(f, "{sign}{whole}.{rest:02}"),
        }
    }
}

fn hex(colour: Colour) -> String {
    match colour {
        Colour::Grey(level) => hex(Colour::Rgb(level, level, level)),
        Colour::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
    }
}

fn escaped(text: &str) -> impl Display {
    fmt::from_fn(move |f| {
        text.chars().try_for_each(|character| match character {
            '&' => f.write_str("&amp;"),
            '<' => f.write_str("&lt;"),
            '>' => f.write_str("&gt;"),
            _ => f.write_char(character),
        })
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn hundredths_are_printed_as_fractions_would_be() {
        for hundredths in -1100..1100 {
            assert_eq!(Hundredths(hundredths).to_string(), (hundredths as f64 / 100.0).to_string());
        }
    }
}
