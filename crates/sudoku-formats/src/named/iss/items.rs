//! The constraints that an item stands for.

use sudoku_grid::{Cell, ConstraintKind as Kind, Size};

use crate::fault::{Fault, excerpt};
use crate::geometry::{are_neighbours, straight_line};

type Parts = (Kind, Vec<i32>, Vec<Cell>);

/// What follows the name of an item.
#[derive(Clone, Copy)]
enum Arguments {
    /// Any numbers, and then any cells.
    Plain,
    /// Cells, of which any two neighbours are bound with this number.
    Neighbours(Option<i32>),
    /// A row or a column, and a clue at each of its ends.
    Ends,
    /// They are the item's own affair.
    Special,
}

const ITEMS: &[(&str, Kind, Arguments)] = {
    use Arguments::{Ends, Neighbours, Plain, Special};
    &[
        ("AllDifferent", Kind::EXTRA_REGION, Plain),
        ("AntiConsecutive", Kind::NON_CONSECUTIVE, Plain),
        ("AntiKing", Kind::ANTI_KING, Plain),
        ("AntiKnight", Kind::ANTI_KNIGHT, Plain),
        ("Arrow", Kind::ARROW, Plain),
        ("Between", Kind::BETWEEN, Plain),
        ("BlackDot", Kind::RATIO, Neighbours(None)),
        ("Cage", Kind::CAGE, Plain),
        ("Diagonal", Kind::RISING_DIAGONAL, Special),
        ("DisjointSets", Kind::DISJOINT_GROUPS, Plain),
        ("DoubleArrow", Kind::DOUBLE_ARROW, Plain),
        ("Entropic", Kind::ENTROPIC, Plain),
        ("GreaterThan", Kind::GREATER_THAN, Neighbours(None)),
        ("Indexing", Kind::ROW_INDEXER, Special),
        ("LittleKiller", Kind::LITTLE_KILLER, Special),
        ("Lockout", Kind::LOCKOUT, Plain),
        ("Modular", Kind::MODULAR, Plain),
        ("NumberedRoom", Kind::AUTOMATON, Ends),
        ("Palindrome", Kind::PALINDROME, Plain),
        ("PillArrow", Kind::ARROW, Plain),
        ("Quad", Kind::QUADRUPLE, Special),
        ("RegionSumLine", Kind::REGION_SUM, Plain),
        ("Renban", Kind::RENBAN, Plain),
        ("Sandwich", Kind::SANDWICH, Special),
        ("Skyscraper", Kind::SKYSCRAPER, Ends),
        ("StrictXV", Kind::NEGATIVE_XV, Plain),
        ("Sum", Kind::SUM, Special),
        ("Thermo", Kind::THERMO, Plain),
        ("V", Kind::XV, Neighbours(Some(5))),
        ("Whisper", Kind::WHISPERS, Plain),
        ("WhiteDot", Kind::DIFFERENCE, Neighbours(None)),
        ("X", Kind::XV, Neighbours(Some(10))),
        ("XSum", Kind::X_SUM, Ends),
        ("Zipper", Kind::ZIPPER, Plain),
    ]
};

/// A fault for a rule that we lack, and `None` for arguments that cannot be read.
pub(super) fn read(item: &[&str], size: Size) -> Result<Option<Vec<Parts>>, Fault> {
    let (name, arguments) = (item[0], &item[1..]);
    let unknown = || Fault::UnknownRule(excerpt(name));
    let &(_, kind, form) = ITEMS.iter().find(|known| known.0 == name).ok_or_else(unknown)?;
    Ok(match form {
        Arguments::Plain => plain(kind, arguments, size).map(|parts| vec![parts]),
        Arguments::Neighbours(number) => neighbours(kind, number, arguments, size),
        Arguments::Ends => ends(kind, arguments, size),
        Arguments::Special => special(kind, item, size).map(|parts| vec![parts]),
    })
}

/// `R1C1`, with one character for each number: `Ra` is row 10.
pub(super) fn cell(name: &str, size: Size) -> Option<Cell> {
    let &[b'R', row, b'C', column] = name.as_bytes() else { return None };
    let line = |mark: u8| (char::from(mark).to_digit(17)? as usize).checked_sub(1);
    Some(Cell::new(line(row)?, line(column)?)).filter(|&cell| size.contains(cell))
}

fn cells(names: &[&str], size: Size) -> Option<Vec<Cell>> {
    names.iter().map(|name| cell(name, size)).collect()
}

fn numbers(texts: &[&str]) -> Option<Vec<i32>> {
    texts.iter().map(|text| text.parse().ok()).collect()
}

fn plain(kind: Kind, arguments: &[&str], size: Size) -> Option<Parts> {
    let count = arguments.iter().take_while(|text| !text.starts_with('R')).count();
    let (mut numbers, mut cells) =
        (numbers(&arguments[..count])?, cells(&arguments[count..], size)?);
    match numbers[..] {
        [0] if kind == Kind::CAGE => numbers.clear(),
        [2] if kind == Kind::MODULAR => return Some((Kind::PARITY_LINE, Vec::new(), cells)),
        [] if kind == Kind::WHISPERS => numbers.push(5),
        // A pill is read in row order.
        [length] if kind == Kind::ARROW => {
            sudoku_grid::sort::ascending(cells.get_mut(..length.try_into().ok()?)?)
        }
        _ => {}
    }
    Some((kind, numbers, cells))
}

fn neighbours(kind: Kind, number: Option<i32>, names: &[&str], size: Size) -> Option<Vec<Parts>> {
    let (cells, mut all) = (cells(names, size)?, Vec::new());
    (cells.len() <= size.cell_count()).then_some(())?;
    for (at, &first) in cells.iter().enumerate() {
        for &later in cells[at..].iter().filter(|&&later| are_neighbours(first, later)) {
            all.push((kind, Vec::from_iter(number), vec![first, later]));
        }
    }
    (!all.is_empty()).then_some(all)
}

/// The cells of `R1` or `C1`.
fn whole_line(name: &str, size: Size) -> Option<Vec<Cell>> {
    let (axis, number) = name.split_at_checked(1)?;
    let at = isize::from(number.parse().or_else(|_| u8::from_str_radix(number, 17)).ok()?) - 1;
    let cells = match axis {
        "R" => straight_line(size, [at, 0], [0, 1]),
        "C" => straight_line(size, [0, at], [1, 0]),
        _ => Vec::new(),
    };
    (!cells.is_empty()).then_some(cells)
}

fn ends(kind: Kind, arguments: &[&str], size: Size) -> Option<Vec<Parts>> {
    let (name, clues) =
        arguments.split_first().filter(|(_, clues)| matches!(clues.len(), 1 | 2))?;
    let (mut line, mut all) = (whole_line(name, size)?, Vec::new());
    for clue in clues {
        if !clue.is_empty() {
            let clue = clue.parse().ok()?;
            let numbers =
                if kind == Kind::AUTOMATON { numbered_room(clue, size) } else { vec![clue] };
            all.push((kind, numbers, line.clone()));
        }
        line.reverse();
    }
    Some(all)
}

/// The moves for "the first digit says which cell holds the clue". After the start, a state is how
/// many cells ahead that one lies, or N once it is past.
fn numbered_room(clue: i32, size: Size) -> Vec<i32> {
    let past = size.get() as i32;
    let mut moves = vec![1, clue, past, past, 0, 0];
    for digit in 1..=past {
        moves.extend([past, digit, past]);
        (2..past).for_each(|ahead| moves.extend([ahead, digit, ahead - 1]));
        match digit {
            1 if clue == 1 => moves.extend([0, digit, past]),
            1 => {}
            _ => moves.extend([0, digit, digit - 1]),
        }
    }
    moves
}

fn special(kind: Kind, item: &[&str], size: Size) -> Option<Parts> {
    let (numbers, cells) = match *item {
        ["Diagonal", "1"] => Default::default(),
        ["Diagonal", "-1"] => return plain(Kind::FALLING_DIAGONAL, &[], size),
        ["Indexing", "R", ref names @ ..] => return plain(kind, names, size),
        ["Indexing", "C", ref names @ ..] => return plain(Kind::COLUMN_INDEXER, names, size),
        ["Sandwich", total, line] => (numbers(&[total])?, whole_line(line, size)?),
        ["Sum", total, ref names @ ..] => {
            let total_and_weights = total.replacen("_=_", "_", 1);
            (total_and_weights.len() < total.len() || !total.contains('_')).then_some(())?;
            (numbers(&Vec::from_iter(total_and_weights.split('_')))?, cells(names, size)?)
        }
        ["Quad", corner, ref digits @ ..] => {
            let corner = cell(corner, size)?;
            let square =
                (0..4).map(|at| Cell::new(corner.row() + at / 2, corner.column() + at % 2));
            (numbers(digits)?, square.collect())
        }
        ["LittleKiller", total, first] => {
            let (first, last) = (cell(first, size)?, size.get() as isize - 1);
            let start = [first.row(), first.column()].map(|line| line as isize);
            // The side on which it starts says where it goes.
            let step = match start {
                [row, 0] if row < last => [1, 1],
                [0, _] => [1, -1],
                [_, column] if column == last => [-1, -1],
                _ => [-1, 1],
            };
            (numbers(&[total])?, straight_line(size, start, step))
        }
        _ => return None,
    };
    Some((kind, numbers, cells))
}
