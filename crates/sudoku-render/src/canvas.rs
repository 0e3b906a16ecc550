//! The few shapes that everything is drawn with. Lengths are in points, and `y` grows downwards.

use std::ops::{Add, Mul, Sub};

use crate::Error;

/// The pixels to an inch at which a page may be drawn.
pub(crate) const DPI_RANGE: std::ops::RangeInclusive<u32> = 30..=2400;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Point {
    pub(crate) x: f32,
    pub(crate) y: f32,
}

impl Point {
    pub(crate) const fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(crate) fn length(self) -> f32 {
        // Unlike `hypot`, this rounds alike on every platform.
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The step of length 1 from here towards another point.
    pub(crate) fn towards(self, other: Self) -> Self {
        (other - self) * (other - self).length().recip()
    }

    /// The same step after a quarter turn to the left.
    pub(crate) fn turned(self) -> Self {
        Self::new(self.y, -self.x)
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f32> for Point {
    type Output = Self;

    fn mul(self, factor: f32) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Area {
    pub(crate) left: f32,
    pub(crate) top: f32,
    pub(crate) width: f32,
    pub(crate) height: f32,
}

impl Area {
    pub(crate) fn square(corner: Point, side: f32) -> Self {
        Self { left: corner.x, top: corner.y, width: side, height: side }
    }

    pub(crate) fn right(self) -> f32 {
        self.left + self.width
    }

    pub(crate) fn bottom(self) -> f32 {
        self.top + self.height
    }
}

/// Greys stay greys in a PDF, so that a printer prints them with black ink alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Colour {
    Grey(u8),
    Rgb(u8, u8, u8),
}

impl Colour {
    pub(crate) const BLACK: Self = Self::Grey(0);
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum Segment {
    Move(Point),
    Line(Point),
    Curve { control: Point, end: Point },
    Box(Area),
    Disc { centre: Point, radius: f32 },
}

impl Segment {
    pub(crate) fn between(start: Point, end: Point) -> [Self; 2] {
        [Self::Move(start), Self::Line(end)]
    }
}

/// Solid lines end in square caps, so that two which meet make a clean corner.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Pen {
    pub(crate) colour: Colour,
    pub(crate) width: f32,
    /// The length of each dash and each gap.
    pub(crate) dash: Option<f32>,
    /// Whether a solid line has round ends and corners instead.
    pub(crate) is_round: bool,
}

impl Pen {
    pub(crate) fn new(colour: Colour, width: f32) -> Self {
        Self { colour, width, dash: None, is_round: false }
    }
}

/// The thinnest line of a grid, and the size to which its small type grows where there is room.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Finest {
    pub(crate) line: f32,
    pub(crate) text: f32,
}

impl Finest {
    /// Printing loses lines that are thinner than about a quarter of a point.
    pub(crate) const USUAL: Self = Self { line: 0.3, text: 0.0 };
    /// Under a heavier line than this, there would be little left of a cell.
    const HEAVIEST_LINE: f32 = 3.0;

    pub(crate) fn check(self) -> Result<(), Error> {
        let is_sound = (0.1..=Self::HEAVIEST_LINE).contains(&self.line);
        if is_sound { Ok(()) } else { Err(Error::BadLineWeight) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Weight {
    Regular,
    Bold,
}

/// The place on a text's baseline that its point stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Anchor {
    Start,
    Middle,
    End,
}

#[cfg(feature = "pdf")]
impl Anchor {
    /// The share of a text's width that lies to the left of it.
    pub(crate) fn share(self) -> f32 {
        match self {
            Self::Start => 0.0,
            Self::Middle => 0.5,
            Self::End => 1.0,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Style {
    pub(crate) size: f32,
    pub(crate) weight: Weight,
    pub(crate) colour: Colour,
    pub(crate) anchor: Anchor,
}

impl Style {
    /// Black, regular and centred.
    pub(crate) const fn new(size: f32) -> Self {
        Self { size, weight: Weight::Regular, colour: Colour::BLACK, anchor: Anchor::Middle }
    }

    pub(crate) const fn bold(self) -> Self {
        Self { weight: Weight::Bold, ..self }
    }

    pub(crate) const fn coloured(self, colour: Colour) -> Self {
        Self { colour, ..self }
    }

    pub(crate) const fn anchored(self, anchor: Anchor) -> Self {
        Self { anchor, ..self }
    }
}

#[derive(Clone, Debug)]
pub(crate) enum Shape {
    Fill(Colour, Vec<Segment>),
    Stroke(Pen, Vec<Segment>),
    Texts(Style, Vec<(Point, String)>),
}

/// Shapes, each painted over those before it. None is empty.
#[derive(Clone, Debug)]
pub(crate) struct Page {
    pub(crate) width: f32,
    pub(crate) height: f32,
    pub(crate) shapes: Vec<Shape>,
}

impl Page {
    pub(crate) fn new(width: f32, height: f32) -> Self {
        Self { width, height, shapes: Vec::new() }
    }

    pub(crate) fn fill(&mut self, colour: Colour, path: impl IntoIterator<Item = Segment>) {
        self.shapes.extend(non_empty(path).map(|path| Shape::Fill(colour, path)));
    }

    pub(crate) fn stroke(&mut self, pen: Pen, path: impl IntoIterator<Item = Segment>) {
        self.shapes.extend(non_empty(path).map(|path| Shape::Stroke(pen, path)));
    }

    pub(crate) fn write(&mut self, style: Style, texts: impl IntoIterator<Item = (Point, String)>) {
        let texts = texts.into_iter().filter(|(_, text)| !text.is_empty());
        self.shapes.extend(non_empty(texts).map(|texts| Shape::Texts(style, texts)));
    }

    /// All that is written on it.
    pub(crate) fn texts(&self) -> impl Iterator<Item = (Style, &String)> {
        let groups = self.shapes.iter().filter_map(|shape| match shape {
            Shape::Texts(style, texts) => Some(texts.iter().map(|(_, text)| (*style, text))),
            _ => None,
        });
        groups.flatten()
    }
}

fn non_empty<T>(items: impl IntoIterator<Item = T>) -> Option<Vec<T>> {
    Some(Vec::from_iter(items)).filter(|items| !items.is_empty())
}
