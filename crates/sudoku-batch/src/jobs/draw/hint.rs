//! Draws a hint.

use std::sync::{Arc, OnceLock};

use sudoku_grid::{Cell, Digit, House, Puzzle, Symbols};
use sudoku_logic::{Candidate, Depth, Mistake, Step};
use sudoku_render::{Diagram, Link, Mark, Picture};

use super::refuse_to_draw;
use crate::jobs::logic::is_single;
use crate::{Advice, Hint, Job, Pace, Reply, Verdict};

/// Draws the [`Hint`] for a batch's one position, with its words as the caption.
///
/// It writes nothing to the batch's output, and refuses a second position. Clones share the picture.
#[derive(Clone, Debug)]
#[must_use]
pub struct DrawHint {
    hint: Hint,
    picture: Arc<OnceLock<Picture>>,
}

impl DrawHint {
    /// Short of the hint's full depth, the grid is left unmarked.
    pub fn new(hint: Hint) -> Self {
        Self { hint, picture: Arc::default() }
    }

    /// The picture, if a position was read and there was something to say about it.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.get()
    }

    fn show(&self, plain: &Puzzle, marked: Diagram, caption: String, symbols: &Symbols) {
        let diagram = if self.hint.depth == Depth::Step { marked } else { Diagram::new(plain) };
        let picture = Picture::new(diagram.symbols(symbols)).caption(caption).coordinates(true);
        self.picture.get_or_init(|| picture);
    }
}

impl Job for DrawHint {
    type Finding = ();

    fn columns(&self) -> &[&'static str] {
        &[]
    }

    fn pace(&self) -> Pace {
        Pace::Slow
    }

    fn examine(&mut self, puzzles: &[&Puzzle]) -> Vec<()> {
        vec![(); puzzles.len()]
    }

    fn report(&mut self, (): (), reply: &mut Reply<'_, '_>) {
        match reply.index() {
            0 => {}
            1 => return reply.refuse("a picture shows one position, and this is a second"),
            _ => return,
        }
        let (given, symbols) = (reply.record().puzzle(), reply.record().symbols());
        let depth = self.hint.depth;
        let unmarked = |words: &str| (Diagram::new(given), words.to_owned());
        let (diagram, caption) = match self.hint.advise(given) {
            Advice::Step(position, step) => {
                let (diagram, caption) =
                    (draw_step(&position, &step), step.describe(depth, symbols));
                return self.show(&position, diagram, caption, symbols);
            }
            Advice::Solved => unmarked("The puzzle is solved."),
            Advice::Mistakes(mistakes) => {
                reply.judge(Verdict::Negative);
                (draw_mistake(given, &mistakes[0]), mistakes[0].describe(depth, symbols))
            }
            Advice::Stuck => {
                reply.judge(Verdict::Negative);
                unmarked("None of the allowed techniques applies.")
            }
            Advice::Faulty(outcome) => {
                let subject =
                    if self.hint.original.is_some() { "the original" } else { "the puzzle" };
                return refuse_to_draw(subject, &outcome, reply);
            }
            Advice::Unrelated(reason) => return reply.refuse(reason),
        };
        self.show(given, diagram, caption, symbols);
    }
}

fn draw_step(position: &Puzzle, step: &Step) -> Diagram {
    // A single is found from the filled cells, and pencil marks would only clutter it.
    let mut diagram = Diagram::new(position)
        .candidates(!is_single(step) || position.restrictions().is_some())
        .tint(step.houses().flat_map(House::cells).copied())
        .highlight(step.cells().iter().copied());
    for (candidates, mark) in [
        (step.candidates(), Mark::Evidence),
        (step.removals(), Mark::Remove),
        (step.placements(), Mark::Place),
    ] {
        diagram = candidates.iter().fold(diagram, |diagram, &it| diagram.mark(pair(it), mark));
    }
    step.links().iter().fold(diagram, |diagram, link| {
        let kind = if link.is_strong() { Link::Strong } else { Link::Weak };
        diagram.link(pair(link.from()), pair(link.to()), kind)
    })
}

/// A wrong entry lights up its cell. A candidate that was wrongly removed is put back.
fn draw_mistake(position: &Puzzle, mistake: &Mistake) -> Diagram {
    let wrong = mistake.candidate();
    Diagram::new(position).highlight([wrong.cell()]).mark(pair(wrong), Mark::Place)
}

fn pair(candidate: Candidate) -> (Cell, Digit) {
    (candidate.cell(), candidate.digit())
}
