use std::sync::Arc;

use sudoku_grid::{BoxShape, Grid, Puzzle, Size};

use super::chunk::classic_puzzle;
use super::clean::CleanLine;
use super::draft::{Draft, Interpreter};
use super::{Chunk, Columns, ReadOptions, Window};
use crate::fault::Fault;
use crate::limits::{BYTES_BEFORE_A_PUZZLE, FAULTS_BEFORE_A_PUZZLE, MEBIBYTE};
use crate::record::Original;
use crate::settings::Settings;
use crate::{Error, Format, Record, Unreadable};

/// Where parsers put what they find.
///
/// Until the first puzzle turns up it holds faults back, so that a file which is something else
/// altogether gets one message.
pub(super) struct Collector {
    pub(super) chunk: Chunk,
    pub(super) format: Option<Format>,
    interpreter: Interpreter,
    /// The settings of the comment in force.
    stated: Settings,
    /// Whether no record has come since that comment, so that a further one adds to it.
    is_stating: bool,
    /// Those settings together with the caller's.
    settings: Settings,
    /// Whether the caller's options leave a plain line of 81 cells as it is.
    allows_clean: bool,
    has_found: bool,
    held: Vec<Unreadable>,
    has_reported: bool,
    /// Whether text has been passed over.
    has_text: bool,
    last_puzzle: Option<Puzzle>,
}

/// Where a record stands, and how it was written.
pub(super) struct Origin<'a> {
    pub(super) line: u64,
    pub(super) text: &'a [u8],
    pub(super) original: Original,
}

impl Origin<'_> {
    pub(super) fn refuse(self, fault: Fault) -> Unreadable {
        let mut unreadable = Unreadable::new(self.line, fault, self.text);
        if let Original::Csv(row) = self.original {
            unreadable.csv_row = Some(row);
        }
        unreadable
    }
}

impl Collector {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let Settings { boxes, variants, regions, symbols, .. } = &options.settings;
        let allows_clean = !options.is_without_fast_path
            && boxes.is_none_or(|shape| shape == BoxShape::CLASSIC)
            && variants.is_empty()
            && regions.is_none()
            && symbols.as_ref().is_none_or(|symbols| symbols.is_standard(Size::NINE));
        Self {
            chunk: Chunk::default(),
            format: options.format,
            interpreter: Interpreter::new(options.settings.clone()),
            stated: Settings::default(),
            is_stating: false,
            settings: options.settings.clone(),
            allows_clean,
            has_found: false,
            held: Vec::new(),
            has_reported: false,
            has_text: false,
            last_puzzle: None,
        }
    }

    /// What the caller states about every puzzle.
    pub(super) fn asked(&self) -> &Settings {
        self.interpreter.settings()
    }

    /// What a comment states about the puzzles from here on.
    pub(super) fn stated(&self) -> &Settings {
        &self.stated
    }

    /// What the caller and a comment state together.
    pub(super) fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Takes a comment that is nothing but settings. They hold whichever parser goes on.
    pub(super) fn state(&mut self, settings: Result<Settings, Fault>, line: u64, text: &[u8]) {
        let earlier = if self.is_stating { &self.stated } else { &Settings::default() };
        match settings.and_then(|settings| settings.or(earlier)) {
            Ok(stated) => {
                // A conflict with the caller is reported for each record.
                self.settings = stated.clone().or(self.asked()).unwrap_or_else(|_| stated.clone());
                (self.stated, self.is_stating) = (stated, true);
            }
            Err(fault) => self.push(Err(Unreadable::new(line, fault, text))),
        }
    }

    pub(super) fn forget_stated(&mut self) {
        (self.stated, self.settings) = (Settings::default(), self.asked().clone());
    }

    /// Whether the input has proved to be a file of puzzles.
    pub(super) fn has_found(&self) -> bool {
        self.has_found
    }

    pub(super) fn last_size(&self) -> Option<Size> {
        self.last_puzzle.as_ref().map(Puzzle::size)
    }

    /// Whether the grid solves the last puzzle, which was not a full grid itself.
    pub(super) fn solves_last(&self, grid: &Grid) -> bool {
        self.last_puzzle
            .as_ref()
            .is_some_and(|last| !last.givens().is_full() && last.is_solved_by(grid))
    }

    pub(super) fn interpret(
        &mut self,
        draft: Result<Draft, Fault>,
        origin: Origin<'_>,
    ) -> Result<Record, Unreadable> {
        self.is_stating = false;
        match draft.and_then(|draft| self.interpreter.interpret(draft.under(&self.stated)?)) {
            Ok(record) => Ok(Record { line: origin.line, original: origin.original, ..record }),
            Err(fault) => Err(origin.refuse(fault)),
        }
    }

    pub(super) fn add(&mut self, draft: Result<Draft, Fault>, origin: Origin<'_>) {
        let item = self.interpret(draft, origin);
        self.push(item);
    }

    pub(super) fn push(&mut self, item: Result<Record, Unreadable>) {
        match item {
            Ok(record) => {
                self.last_puzzle = Some(record.puzzle.clone());
                self.release();
                self.chunk.push(Ok(record));
            }
            Err(unreadable) if self.has_found => self.chunk.push(Err(unreadable)),
            Err(unreadable) => self.held.push(unreadable),
        }
    }

    /// Only this crate writes placeholders, so one is as good a sign as a puzzle.
    pub(super) fn push_placeholder(&mut self, unreadable: Unreadable) {
        self.release();
        self.chunk.push(Err(unreadable));
    }

    /// Takes the clean lines at the start of the window, and says whether there were any.
    #[inline]
    pub(super) fn take_clean_lines(
        &mut self,
        window: &mut Window,
        columns: Option<&Arc<Columns>>,
        recognize: impl Fn(&[u8]) -> Option<CleanLine>,
    ) -> bool {
        if !self.allows_clean || !self.stated.is_empty() || recognize(window.rest()).is_none() {
            return false;
        }
        self.release();
        let (bytes, lines) =
            self.chunk.take_clean_lines(window.rest(), window.line(), columns, recognize);
        window.consume_lines(bytes, lines);
        self.last_puzzle = Some(classic_puzzle(&self.chunk.givens(self.chunk.clean_len() - 1)));
        true
    }

    pub(super) fn pass_over_text(&mut self) {
        self.has_text = true;
    }

    /// Deals with an overlong line: one bad record among puzzles, but otherwise the end.
    pub(super) fn refuse_long_line(&mut self, window: &mut Window) -> Result<(), Error> {
        if !self.has_found {
            return Err(Error::TooLong { line: window.line() });
        }
        self.push(Err(Unreadable::new(window.line(), Fault::TooLong, &window.rest()[..256])));
        window.skip_line();
        Ok(())
    }

    /// Gives up on an input that shows no sign of puzzles.
    pub(super) fn check_patience(&self, window: &Window) -> Result<(), Error> {
        if self.has_found {
            Ok(())
        } else if self.held.len() > FAULTS_BEFORE_A_PUZZLE {
            Err(self.no_puzzles())
        } else if window.bytes_consumed() > BYTES_BEFORE_A_PUZZLE {
            let mebibytes = BYTES_BEFORE_A_PUZZLE / MEBIBYTE as u64;
            let reason = format!("the search ends after {mebibytes} MiB of other text");
            Err(Error::NoPuzzles { line: None, reason })
        } else {
            Ok(())
        }
    }

    /// The input has run dry for now. Someone who has typed one bad line is waiting to hear of it.
    pub(super) fn pause(&mut self, window: &Window) {
        if self.held.len() == 1 && window.rest().is_empty() {
            self.report_held();
        }
    }

    pub(super) fn finish(&mut self) -> Result<(), Error> {
        match self.held.len() {
            0 if self.has_found || self.has_reported || !self.has_text => Ok(()),
            1 => {
                self.report_held();
                Ok(())
            }
            _ => Err(self.no_puzzles()),
        }
    }

    fn release(&mut self) {
        self.has_found = true;
        self.report_held();
    }

    fn report_held(&mut self) {
        self.has_reported = true;
        self.held.drain(..).for_each(|unreadable| self.chunk.push(Err(unreadable)));
    }

    fn no_puzzles(&self) -> Error {
        let reason = match &self.held[..] {
            [] => {
                "a puzzle is a line of 81 cells, or rows of cells, with . or 0 for a blank".into()
            }
            [first, others @ ..] => format!("{first} (and {} more)", others.len()),
        };
        Error::NoPuzzles { line: self.held.first().map(Unreadable::line), reason }
    }
}
