//! `sudoku grids bands` and `sudoku grids complete`

use std::io::Write;

use anyhow::{Result, ensure};
use sudoku_batch::Verdict;
use sudoku_formats::{Drawing, Format, Report, Table, Writer};
use sudoku_grid::{DigitSet, Limits, Puzzle, Size};
use sudoku_latin::bands::{Frame, LeftStack, Pattern, TopBand};

use crate::console::Console;
use crate::flags::{DestinationArgs, OutputArgs};

const BANDS_EXAMPLES: &str = "\
Box 1 is 123/456/789. Each line has a pattern's number, the digits in rows 1 and 2 of box 2, and
the digits in columns 1 and 2 of box 4 when the pattern is used for the left stack.

Examples:
  sudoku grids bands -o patterns.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = BANDS_EXAMPLES)]
pub(super) struct Bands {
    #[command(flatten)]
    destination: DestinationArgs,
}

impl Bands {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let mut output = self.destination.open_plain(console)?;
        for (number, pattern) in Pattern::all().iter().enumerate() {
            let ([rows, _], [columns, _]) = (pattern.rows(), pattern.columns());
            let sets = [rows[0], rows[1], columns[0], columns[1]].map(in_places);
            writeln!(output, "{number:02} {}", sets.join(" "))?;
        }
        output.finish(Verdict::Fine)
    }
}

/// Spells a set with each digit in its own place, as in `...45.7..`.
fn in_places(set: DigitSet) -> String {
    let spell = |digit| if set.contains(digit) { format!("{digit}") } else { ".".to_owned() };
    Size::NINE.digits().iter().map(spell).collect()
}

const COMPLETE_EXAMPLES: &str = "\
A number is the pattern (see `sudoku grids bands`) times 46656, plus six digits in base 6. Those
give the order within each row of boxes 2 and 3, or each column of boxes 4 and 7.

Examples:
  sudoku grids complete --top 0 --left 0
  sudoku grids complete --top 1234567 --left 42 --list -o grids.txt";

#[derive(Debug, clap::Args)]
#[command(after_help = COMPLETE_EXAMPLES)]
pub(super) struct Complete {
    /// The number of the top band, below 2612736
    #[arg(long, value_name = "I", allow_negative_numbers = true)]
    top: usize,

    /// The number of the left stack, below 2612736
    #[arg(long, value_name = "J", allow_negative_numbers = true)]
    left: usize,

    /// Write the grids, in ascending order, and not their number
    #[arg(long)]
    list: bool,

    #[command(flatten)]
    output: OutputArgs,
}

impl Complete {
    pub(super) fn run(self, console: &Console) -> Result<Verdict> {
        let frame = Frame::new(&TopBand::new(self.top)?, &LeftStack::new(self.left)?);
        let (mut output, options) = self.output.open(console)?;
        let format = self.output.format(&output)?;
        ensure!(
            self.list || matches!(format, Format::Line | Format::Grid),
            "a count cannot be written as {format}: use line or grid, or ask for the grids with --list"
        );
        if format == Format::Grid {
            let drawing = Drawing::new(frame.puzzle()).styled(output.is_styled());
            // A file of grids should hold nothing else.
            if !self.list || output.is_terminal() {
                writeln!(output, "{drawing}")?;
            }
        }
        if !self.list {
            writeln!(output, "{}", frame.count(&Limits::none())?)?;
            return output.finish(Verdict::Fine);
        }
        let mut writer = Writer::new(output, &options);
        for grid in frame.completions(&Limits::none())? {
            match format {
                Format::Json => writer.write_table(&Table::from(&grid))?,
                Format::Grid => writer.write(&Report::new(frame.puzzle()).showing(&grid))?,
                _ => writer
                    .write(&Report::new(&Puzzle::new(frame.puzzle().rules().clone(), grid)?))?,
            }
        }
        writer.finish()?.finish(Verdict::Fine)
    }
}
