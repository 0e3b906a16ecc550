use std::mem;
use std::sync::Arc;

use sudoku_grid::{BoxShape, Grid, Puzzle, Size};

use super::chunk::{Chunk, classic_puzzle};
use super::clean::{CleanLine, HAS_EVERY_FAST_PATH};
use super::options::ReadOptions;
use super::stencil::{Form, Stencil};
use crate::error::Error;
use crate::fault::Fault;
use crate::format::Format;
use crate::input::Window;
use crate::limits::{BYTES_BEFORE_A_PUZZLE, FAULTS_BEFORE_A_PUZZLE, MEBIBYTE};
use crate::named;
use crate::puzzle::draft::Parsed;
use crate::puzzle::interpret::Interpreter;
use crate::record::{Original, Record};
use crate::settings::Settings;
use crate::syntax::csv::Heading;
use crate::unreadable::Unreadable;

const WHAT_IS_READ: &str = "What is read is a line of 81 cells or rows of cells, with . or 0 for a \
    blank, CSV, JSON, and the files of common Sudoku apps";

/// What came of one step of a parser.
pub(super) enum Step {
    Advanced,
    /// Once the input has ended, this means that it is done.
    NeedsInput,
    /// Its syntax has ended.
    MetText,
}

/// Where a record stands, and how it was written.
pub(super) struct Origin<'a> {
    pub(super) line: u64,
    pub(super) text: &'a [u8],
    pub(super) original: Original,
}

impl<'a> Origin<'a> {
    pub(super) fn fragment(line: u64, text: &'a [u8]) -> Self {
        Self { line, text, original: Original::Fragment }
    }
}

/// Where parsers put what they find.
///
/// Until the first puzzle turns up it holds faults back, so that a file which is something else
/// altogether gets one message.
pub(super) struct Collector {
    pub(super) chunk: Chunk,
    pub(super) format: Option<Format>,
    /// The name of a column or member that is not to be looked into.
    pub(super) opaque: Option<Box<str>>,
    interpreter: Interpreter,
    /// The settings of the comment in force.
    pub(super) stated: Settings,
    /// Those together with the caller's.
    pub(super) settings: Settings,
    /// That comment, while no record has come since. A further one then adds to it.
    unused: Option<Unreadable>,
    /// Whether the caller's options leave a plain line of 81 cells as it is.
    allows_clean: bool,
    allows_stencils: bool,
    /// That of the last record.
    stencil: Option<Box<Stencil>>,
    /// How many records have come since one matched a stencil.
    misses: u64,
    /// Whether the input has proved to be a file of puzzles.
    pub(super) has_found: bool,
    held: Vec<Unreadable>,
    has_reported: bool,
    /// The first text that was passed over.
    pub(super) first_text: Option<Unreadable>,
    last_puzzle: Option<Puzzle>,
}

impl Collector {
    pub(super) fn new(options: &ReadOptions) -> Self {
        let Settings { boxes, variants, constraints, regions, symbols, .. } = &options.settings;
        let allows_clean = !options.is_without_fast_path
            && boxes.is_none_or(|shape| shape == BoxShape::CLASSIC)
            && variants.is_empty()
            && constraints.is_empty()
            && regions.is_none()
            && symbols.as_ref().is_none_or(|symbols| symbols.is_standard(Size::NINE));
        Self {
            chunk: Chunk::default(),
            format: options.format,
            opaque: options.opaque.clone(),
            interpreter: Interpreter::new(options.settings.clone()),
            stated: Settings::default(),
            settings: options.settings.clone(),
            unused: None,
            allows_clean,
            allows_stencils: !options.is_without_fast_path && options.opaque.is_none(),
            stencil: None,
            misses: 0,
            has_found: false,
            held: Vec::new(),
            has_reported: false,
            first_text: None,
            last_puzzle: None,
        }
    }

    /// Takes the settings of a comment. They hold whichever parser goes on.
    pub(super) fn state(&mut self, settings: Settings, line: u64, text: &[u8]) {
        self.set_stated(if self.unused.is_some() { settings.or(&self.stated) } else { settings });
        let cause = self.stated.fault.as_deref().unwrap_or(&Fault::LateRule);
        self.unused = Some(Unreadable::new(line, cause, text));
    }

    pub(super) fn set_stated(&mut self, stated: Settings) {
        self.settings = stated.clone().or(self.interpreter.settings());
        self.stated = stated;
    }

    pub(super) fn last_size(&self) -> Option<Size> {
        self.last_puzzle.as_ref().map(Puzzle::size)
    }

    /// Whether the last puzzle had no constraints.
    pub(super) fn is_last_plain(&self) -> bool {
        self.last_puzzle.as_ref().is_some_and(|it| it.rules().constraints().is_empty())
    }

    /// Whether the grid solves the last puzzle, which was not a full grid itself.
    pub(super) fn solves_last(&self, grid: &Grid) -> bool {
        self.last_puzzle.as_ref().is_some_and(|it| !it.givens().is_full() && it.is_solved_by(grid))
    }

    pub(super) fn add(&mut self, draft: Parsed, origin: Origin<'_>) {
        let item = self.interpret(draft, origin);
        self.push(item);
    }

    pub(super) fn interpret(
        &mut self,
        mut draft: Parsed,
        origin: Origin<'_>,
    ) -> Result<Record, Unreadable> {
        let Origin { line, text, original } = origin;
        // Only this crate writes placeholders, so one is as good a sign as a puzzle.
        if matches!(draft, Err(Fault::Placeholder { .. })) {
            self.release();
        }
        self.unused = None;
        let members = draft.as_mut().map(|it| mem::take(&mut it.members)).unwrap_or_default();
        match draft.and_then(|draft| self.interpreter.interpret(draft.under(&self.stated))) {
            Ok(record) => Ok(Record { line, original, members: members.into(), ..record }),
            Err(fault) => {
                let mut unreadable = Unreadable::with(line, &fault, text);
                (unreadable.csv_row, unreadable.members) = (original.csv_row().cloned(), members);
                Err(unreadable)
            }
        }
    }

    /// As [`push`](Self::push), for a record that may make a stencil in this form.
    pub(super) fn push_as(&mut self, item: Result<Record, Unreadable>, form: Form) {
        // Where no two records are alike, ever fewer are tried.
        self.misses += 1;
        let is_worth_it =
            HAS_EVERY_FAST_PATH && self.misses.is_power_of_two() && self.takes_stencils();
        let stencil = item
            .as_ref()
            .ok()
            .filter(|_| is_worth_it)
            .and_then(|it| Stencil::of(it, form, &self.settings));
        self.push(item);
        self.stencil = stencil;
    }

    /// Where tiny grids are expected, a row may be one.
    fn takes_stencils(&self) -> bool {
        self.allows_stencils && self.stated.is_empty() && self.settings.least_side() > 3
    }

    /// Takes the records at the start of the window that match the stencil, if it is in one of
    /// these forms and there are any. Returns that form.
    pub(super) fn take_alike(&mut self, window: &mut Window, forms: &[Form]) -> Option<Form> {
        let before = (HAS_EVERY_FAST_PATH && self.takes_stencils()).then_some(self.chunk.len())?;
        let stencil = self.stencil.as_mut().filter(|it| forms.contains(&it.form))?;
        while !self.chunk.is_full()
            && let Some((record, bytes)) = stencil.read(window.rest(), window.line())
        {
            self.chunk.push(Ok(record));
            window.consume_lines(bytes, stencil.lines());
        }
        let last = self.chunk.last_record().filter(|_| self.chunk.len() > before)?;
        (self.last_puzzle, self.unused, self.misses) = (Some(last.puzzle.clone()), None, 0);
        Some(stencil.form)
    }

    pub(super) fn push(&mut self, item: Result<Record, Unreadable>) {
        self.stencil = None;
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

    /// Takes the clean lines at the start of the window, and says whether there were any.
    #[inline]
    pub(super) fn take_clean_lines(
        &mut self,
        window: &mut Window,
        heading: Option<&Arc<Heading>>,
        recognize: impl Fn(&[u8]) -> Option<CleanLine>,
    ) -> bool {
        if !self.allows_clean || !self.stated.is_empty() || recognize(window.rest()).is_none() {
            return false;
        }
        self.release();
        let (bytes, lines) =
            self.chunk.take_clean_lines(window.rest(), window.line(), heading, recognize);
        window.consume_lines(bytes, lines);
        self.last_puzzle = Some(classic_puzzle(&self.chunk.givens(self.chunk.clean_len() - 1)));
        self.unused = None;
        true
    }

    pub(super) fn pass_over_text(&mut self, line: u64, text: &[u8]) {
        if self.first_text.is_none() && !self.has_found {
            let is_link = named::is_link(crate::input::decode(text).trim());
            let cause = if is_link { Fault::ServerKey } else { Fault::NotAPuzzle };
            self.first_text = Some(Unreadable::new(line, cause, text));
        }
    }

    /// Deals with an overlong line: one bad record among puzzles, but otherwise the end.
    pub(super) fn refuse_long_line(&mut self, window: &mut Window) -> Result<Step, Error> {
        if !self.has_found {
            return Err(Error::TooLong { line: window.line() });
        }
        self.add(Err(Fault::TooLong), Origin::fragment(window.line(), &window.rest()[..256]));
        window.skip_line();
        Ok(Step::Advanced)
    }

    /// Gives up on an input that shows no sign of puzzles.
    pub(super) fn check_search_limits(&self, window: &Window) -> Result<(), Error> {
        if !self.has_found && self.held.len() > FAULTS_BEFORE_A_PUZZLE {
            Err(self.no_puzzles())
        } else if !self.has_found && window.bytes_consumed() > BYTES_BEFORE_A_PUZZLE {
            let mebibytes = BYTES_BEFORE_A_PUZZLE / MEBIBYTE as u64;
            let reason = format!("the search ends after {mebibytes} MiB of other text");
            Err(Error::NoPuzzles { line: None, reason })
        } else {
            Ok(())
        }
    }

    /// The input has run dry for now. Someone who has typed one bad line is waiting to hear of it.
    pub(super) fn pause(&mut self, window: &Window) {
        if self.held.len() == 1 && self.first_text.is_none() && window.rest().is_empty() {
            self.report_held();
        }
    }

    pub(super) fn finish(&mut self) -> Result<(), Error> {
        let Settings { fault, constraints, .. } = &self.stated;
        let states_a_rule =
            fault.is_some() || !constraints.is_empty() || !self.stated.rule_names().is_empty();
        // In a file without a puzzle, an earlier bad record is the one to name.
        let is_alone = self.held.is_empty() && !self.has_reported;
        if let Some(comment) =
            self.unused.take().filter(|_| states_a_rule && (self.has_found || is_alone))
        {
            self.push(Err(comment));
        }
        match self.held.len() + usize::from(self.first_text.is_some() && !self.has_reported) {
            0 => Ok(()),
            1 if !self.held.is_empty() => {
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
        let first = self.held.first().or(self.first_text.as_ref());
        let others = self.held.len().saturating_sub(1);
        let more = if others > 0 { format!(" (and {others} more)") } else { String::new() };
        let shown = |it: &Unreadable| format!("{it}{more}, at `{:.60}`. ", it.text());
        let reason = first.map(shown).unwrap_or_default() + WHAT_IS_READ;
        Error::NoPuzzles { line: first.map(Unreadable::line), reason }
    }
}
