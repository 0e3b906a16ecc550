//! Measuring text, and making it fit.

use crate::Error;
use crate::canvas::{Page, Point, Style, Weight};

/// The distance between baselines, in ems.
pub(crate) const LEADING: f32 = 1.35;
/// The share of its size that a heading keeps before it takes a second line instead.
const MOST_SHRINKAGE: f32 = 0.7;

/// A font that an SVG document carries.
pub(crate) struct Embedded {
    pub(crate) family: String,
    /// The `@font-face` rules.
    pub(crate) css: String,
}

/// What the layout must know of a font, in ems.
pub(crate) trait Metrics {
    fn width(&self, text: &str, weight: Weight) -> f32;

    /// How far a digit reaches above the baseline.
    fn digit_height(&self) -> f32;
}

/// Stands in for whichever font the viewer of an SVG picks. It errs on the wide side.
pub(crate) struct Estimate;

impl Metrics for Estimate {
    fn width(&self, text: &str, weight: Weight) -> f32 {
        let width = |character| match character {
            ' ' | 'i' | 'j' | 'l' | 'I' | '.' | ',' | ':' | ';' | '\'' | '·' => 0.33,
            'f' | 'r' | 't' | '(' | ')' | '-' => 0.41,
            'm' | 'M' | 'W' | '%' | '@' | '\u{2000}'.. => 1.0,
            'w' | 'A'..='Z' => 0.78,
            '\0'..='\x7f' => 0.64,
            _ if character.is_uppercase() => 0.9,
            _ => 0.7,
        };
        let regular: f32 = text.chars().map(width).sum();
        if weight == Weight::Bold { regular * 1.12 } else { regular }
    }

    fn digit_height(&self) -> f32 {
        0.73
    }
}

/// Refuses what neither paper nor XML can hold. Tabs and line ends count as spaces.
pub(crate) fn check_printable(text: &str) -> Result<(), Error> {
    let is_unprintable = |&character: &char| match character {
        '\t' | '\n' | '\r' => false,
        '\u{fffe}' | '\u{ffff}' => true,
        _ => character.is_control(),
    };
    match text.chars().find(is_unprintable) {
        Some(character) => Err(Error::Unprintable { character, text: text.to_owned() }),
        None => Ok(()),
    }
}

/// The words of a text, with one space between each two.
pub(crate) fn one_line(text: &str) -> String {
    text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")
}

/// The style, made smaller if the line needs that to fit.
pub(crate) fn shrink(line: &str, style: Style, width: f32, metrics: &dyn Metrics) -> Style {
    Style { size: style.size.min(width / metrics.width(line, style.weight)), ..style }
}

/// A text broken into lines.
#[derive(Clone, Debug)]
pub(crate) struct Paragraph {
    style: Style,
    lines: Vec<String>,
}

impl Paragraph {
    /// Breaks at line ends, between words, and inside a word that is too wide by itself.
    pub(crate) fn wrap(text: &str, style: Style, width: f32, metrics: &dyn Metrics) -> Self {
        let measure = |text: &str| metrics.width(text, style.weight) * style.size;
        let mut lines = Vec::new();
        for given in text.trim_ascii().lines() {
            let (mut line, mut used) = (String::new(), 0.0);
            for word in given.split_ascii_whitespace() {
                let pieces = if measure(word) <= width {
                    vec![word]
                } else {
                    word.split_inclusive(|_| true).collect()
                };
                for piece in pieces {
                    if used + measure(piece) > width && !line.is_empty() {
                        lines.push(one_line(&std::mem::take(&mut line)));
                        used = 0.0;
                    }
                    line += piece;
                    used += measure(piece);
                }
                line.push(' ');
                used += measure(" ");
            }
            lines.push(one_line(&line));
        }
        Self { style, lines }
    }

    /// The same, but it shrinks the text a little before it breaks a line.
    pub(crate) fn heading(text: &str, style: Style, width: f32, metrics: &dyn Metrics) -> Self {
        // A little to spare, as a line measured word by word loses its kerning.
        let sizes = text.lines().map(|line| shrink(line, style, width * 0.97, metrics).size);
        let size = sizes.fold(style.size, f32::min).max(style.size * MOST_SHRINKAGE);
        Self::wrap(text, Style { size, ..style }, width, metrics)
    }

    #[cfg(feature = "volume")]
    pub(crate) fn into_lines(self) -> Vec<String> {
        self.lines
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.lines.is_empty()
    }

    pub(crate) fn height(&self) -> f32 {
        self.lines.len() as f32 * self.style.size * LEADING
    }

    /// How much of its height lies under the last baseline.
    pub(crate) fn depth(&self) -> f32 {
        self.style.size * (LEADING - 1.0)
    }

    /// Draws it with its last baseline through this point.
    pub(crate) fn draw_up_from(&self, baseline: Point, page: &mut Page) {
        self.draw(baseline - Point::new(0.0, self.height() - self.depth()), page);
    }

    /// Draws it downwards from this point.
    pub(crate) fn draw(&self, top: Point, page: &mut Page) {
        let baseline = |row: usize| Point::new(0.0, 1.0 + row as f32 * LEADING) * self.style.size;
        let lines = self.lines.iter().cloned().enumerate();
        page.write(self.style, lines.map(|(row, line)| (top + baseline(row), line)));
    }
}
