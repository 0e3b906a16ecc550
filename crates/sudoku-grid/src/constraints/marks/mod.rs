//! Unstable, for this project's drawings: the few marks that every constraint is drawn with.

mod legible;
mod looks;
mod mark;
mod phrases;
mod placing;
mod sheet;
mod words;

pub use self::legible::is_connected;
pub use self::mark::{BLACK, Colour, Mark, Pattern, Point, Shape, WHITE};
pub use self::phrases::{English, Phrase, Wording, fill};
pub use self::placing::{arrow_start, of, outside, unusual_number};
pub use self::sheet::Sheet;
pub use self::words::{caption, of_drawn, of_houses};
