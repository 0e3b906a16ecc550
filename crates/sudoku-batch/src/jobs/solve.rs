use std::ops::Range;

use sudoku_formats::{Chunk, Format, Report};
use sudoku_solver::{Goal, Solver, Status};
use sudoku_toolkit::{Error, Method, Pace, PuzzleRef, Question, SolveOptions, Solved};

use super::clean_lines::{clean_cells, push_line};
use super::status::{SOLUTION, STATUS};
use crate::job::{CleanPath, Job};
use crate::reply::Reply;
use crate::verdict::Verdict;

const PARTIAL: &str = "partial";

/// Writes each puzzle's solution, or else the puzzle. The status follows unless all is well.
#[derive(Clone, Debug)]
#[must_use]
pub struct Solve {
    options: SolveOptions,
    /// Of the clean lines of the present chunk.
    statuses: Vec<Status>,
    /// Whether they are written as rows of CSV.
    is_csv: bool,
}

impl Solve {
    /// Solves each puzzle and proves its solution unique.
    pub fn new(solver: Solver) -> Self {
        Self { options: SolveOptions::new().search(solver), statuses: Vec::new(), is_csv: false }
    }

    /// Searches this far.
    pub fn goal(self, goal: Goal) -> Self {
        Self { options: self.options.first(goal == Goal::First), ..self }
    }
}

impl Job for Solve {
    type Finding = Result<Solved, Error>;

    fn columns(&self) -> &[&'static str] {
        &[SOLUTION, STATUS]
    }

    fn pace(&self) -> Pace {
        self.options.pace()
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        self.options.answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        write_solved(answer, reply);
    }

    fn clean_path(&mut self, format: Format) -> Option<&mut dyn CleanPath> {
        self.is_csv = format == Format::Csv;
        if self.is_csv || format == Format::Line { Some(self) } else { None }
    }
}

impl CleanPath for Solve {
    fn examine_lines(&mut self, chunk: &mut Chunk) {
        self.options.solve_lines(chunk.clean_lines_mut(), Chunk::STRIDE, &mut self.statuses);
    }

    #[inline]
    fn finished_lines(&self, indices: Range<usize>) -> usize {
        let is_fine = |status: &&Status| Verdict::of_status(**status) == Verdict::Fine;
        if self.is_csv { 0 } else { self.statuses[indices].iter().take_while(is_fine).count() }
    }

    #[inline]
    fn report_line(&self, chunk: &Chunk, index: usize, out: &mut Vec<u8>) -> Option<Verdict> {
        let status = Some(self.statuses[index]).filter(|&status| status != Status::Invalid)?;
        let cells = clean_cells(chunk, index);
        if self.is_csv {
            let solution = if status.has_solution() { cells } else { b"" };
            for part in
                [&chunk.givens(index)[..], b",", solution, b",", status.name().as_bytes(), b"\n"]
            {
                out.extend_from_slice(part);
            }
        } else {
            push_line(out, cells, status.name());
        }
        Some(Verdict::of_status(status))
    }
}

/// As [`Solve`], by the method of [`singles`](sudoku_solver::singles). Where that is stuck, it
/// writes how far it got.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct SolveSingles;

impl SolveSingles {
    /// The job. It never searches, so it needs no limits.
    pub fn new() -> Self {
        Self
    }
}

impl Job for SolveSingles {
    type Finding = Result<Solved, Error>;

    fn columns(&self) -> &[&'static str] {
        &[SOLUTION, STATUS, PARTIAL]
    }

    fn pace(&self) -> Pace {
        Pace::Quick
    }

    fn examine(&mut self, puzzles: &[PuzzleRef<'_>]) -> Vec<Self::Finding> {
        SolveOptions::new().method(Method::Singles).answer_all(puzzles)
    }

    fn report(&mut self, answer: Self::Finding, reply: &mut Reply<'_, '_>) {
        write_solved(answer, reply);
    }
}

fn write_solved(answer: Result<Solved, Error>, reply: &mut Reply<'_, '_>) {
    let Some(solved) = reply.or_refuse(answer) else { return };
    let (status, verdict) = (solved.status(), Verdict::of_status(solved.status()));
    // A line has no place for details, and to gather them takes as long as to solve a 6x6.
    if let (Some(solution), Verdict::Fine, Format::Line) =
        (solved.solution(), verdict, reply.format())
    {
        return reply.write(&Report::of(reply.record()).showing(solution));
    }
    let report = match solved.outcome() {
        Some(outcome) => reply.diagnose(outcome),
        None => Report::of(reply.record()),
    };
    let report = match verdict {
        Verdict::Fine => report.detail(STATUS, status.name()),
        _ => report.field(STATUS, status.name()),
    };
    match (solved.solution(), solved.partial()) {
        (Some(solution), _) => reply.write(&report.showing(solution).detail(SOLUTION, solution)),
        (_, Some(partial)) => reply.write(&report.showing(partial).detail(PARTIAL, partial)),
        _ => reply.write(&report),
    }
    reply.add_status(status);
}
