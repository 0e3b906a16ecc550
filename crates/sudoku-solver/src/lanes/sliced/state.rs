//! What the lanes hold, whether they solve or count.

use super::bits::none;
use super::board::Board;
use super::choice::Chooser;
use super::guesses::Guesses;
use super::stage::Stage;
use super::wait::Wait;
use crate::vector::PuzzleLanes;

pub(super) struct Lanes<V> {
    pub(super) board: Board<V>,
    pub(super) guesses: Guesses<V>,
    pub(super) chooser: Chooser<V>,
    pub(super) stage: Stage<V>,
    pub(super) busy: V,
    loading: Wait,
}

impl<V: PuzzleLanes> Lanes<V> {
    #[inline(always)]
    pub(super) fn new() -> Self {
        Self {
            board: Board::new(),
            guesses: Guesses::new(),
            chooser: Chooser::new(),
            stage: Stage::new(),
            busy: none(),
            loading: Wait::default(),
        }
    }

    /// The idle lanes, once they have waited long enough to be worth loading.
    #[inline(always)]
    pub(super) fn due_for_loading(&mut self) -> Option<V> {
        self.loading.is_over(!self.busy).then_some(!self.busy)
    }

    /// Starts these lanes on the puzzles that they have on the stage.
    #[inline(always)]
    pub(super) fn start(&mut self, arriving: V) {
        self.stage.turn_to_cells();
        self.board.load(arriving, &self.stage);
        self.chooser.reset_bonuses(arriving);
        self.busy = self.busy | arriving;
    }
}
