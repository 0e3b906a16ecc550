use std::fmt;
use std::str::FromStr;

use crate::Error;

bitflags::bitflags! {
    /// The ways in which rules differ from rows, columns and boxes. The empty set is classic
    /// Sudoku. Reads from and displays as a list, such as `diagonal,jigsaw`, or as `classic`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
    pub struct Variants: u32 {
        /// Both long diagonals are houses.
        const DIAGONAL = 1;
        /// So are box-sized windows, set one cell apart from the edge and from each other.
        const WINDOKU = 1 << 1;
        /// Irregular regions take the place of the boxes.
        const JIGSAW = 1 << 2;
        /// There are no boxes.
        const LATIN = 1 << 3;
    }
}

const CLASSIC: &str = "classic";
const NAMES: [(Variants, &str); 4] = [
    (Variants::DIAGONAL, "diagonal"),
    (Variants::WINDOKU, "windoku"),
    (Variants::JIGSAW, "jigsaw"),
    (Variants::LATIN, "latin"),
];

impl Variants {
    /// The name of each variant in the set, in a fixed order.
    pub fn names(self) -> impl Iterator<Item = &'static str> {
        NAMES.into_iter().filter(move |&(variant, _)| self.contains(variant)).map(|(_, name)| name)
    }
}

impl FromStr for Variants {
    type Err = Error;

    fn from_str(list: &str) -> Result<Self, Error> {
        list.split(',')
            .map(str::trim)
            .filter(|word| !word.is_empty() && !word.eq_ignore_ascii_case(CLASSIC))
            .map(|word| {
                let known = NAMES.iter().find(|(_, name)| name.eq_ignore_ascii_case(word));
                known.map(|&(variant, _)| variant).ok_or_else(|| Error::UnknownVariant(word.into()))
            })
            .collect()
    }
}

impl fmt::Display for Variants {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.is_empty() {
            return f.write_str(CLASSIC);
        }
        f.write_str(&self.names().collect::<Vec<_>>().join(","))
    }
}
