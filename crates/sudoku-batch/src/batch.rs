use std::io::Write;
use std::num::NonZeroUsize;
use std::sync::Mutex;

use sudoku_formats::{Error, ReadOptions, WriteOptions, Writer};

use crate::feed::{Dealer, Feed};
use crate::page::Page;
use crate::sheet::Sheet;
use crate::{Input, Job, Message, Verdict, in_order};

/// How to read, how to write and how many threads to use.
#[derive(Clone, Debug)]
#[must_use]
pub struct Batch {
    reading: ReadOptions,
    writing: WriteOptions,
    threads: NonZeroUsize,
}

/// What a run has to tell besides its output, in the order of the input.
#[derive(Clone, Copy, Debug)]
#[non_exhaustive]
pub enum Event<'a> {
    /// Something is wrong with a record or an input.
    Message(&'a Message),
    /// More records are answered and written.
    #[non_exhaustive]
    Progress {
        /// How many, since the run began.
        records: u64,
        /// Roughly how many bytes of the inputs they took up.
        bytes: u64,
    },
}

impl Batch {
    /// A batch that runs on the calling thread alone.
    pub fn new(reading: ReadOptions, writing: WriteOptions) -> Self {
        Self { reading, writing, threads: NonZeroUsize::MIN }
    }

    /// Deals the puzzles to up to this many threads, the calling one included. One large count at a
    /// time may also [split itself](crate::CountSolutions) among as many.
    ///
    /// The output is the same, but for which solution is shown where a puzzle has several.
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads, ..self }
    }

    /// Does the job for every puzzle of the inputs, and returns the worst verdict.
    ///
    /// Answers are written and flushed as they come, and none waits for input that is yet to arrive.
    /// A fault in an input is an [`Event`]; only a failure to write is an error.
    pub fn run<'a, J: Job>(
        &self,
        job: &J,
        inputs: impl IntoIterator<Item = Input<'a>, IntoIter: Send>,
        output: impl Write + Send,
        mut tell: impl FnMut(Event<'_>) + Send,
    ) -> Result<Verdict, Error> {
        let writing = self.writing.clone().columns(job.columns().iter().copied());
        let (chunks, jobs, pages) = (Pool::new(), Pool::new(), Pool::new());
        let blank_page = || pages.take().unwrap_or_else(|| Page::new(&writing));
        let dealer = Dealer::new(job.pace(), self.threads);
        let tasks = Feed::new(inputs.into_iter(), &self.reading, &chunks, dealer);
        let (mut writer, mut verdict) = (Writer::new(output, &writing), Verdict::Fine);

        in_order(
            self.threads,
            tasks,
            |task, turn| match task {
                Ok(mut task) => {
                    let mut job = jobs.take().unwrap_or_else(|| job.for_one_of(self.threads));
                    let page =
                        Sheet::new(&task, &writing, turn, &blank_page).fill(&mut job, &mut task);
                    jobs.put(job);
                    chunks.put(task.chunk);
                    page
                }
                Err(message) => blank_page().for_failed_input(message),
            },
            |mut page: Page| {
                verdict = verdict.max(page.deliver(&mut writer, &mut tell)?);
                pages.put(page);
                Ok::<(), Error>(())
            },
        )?;
        writer.finish()?;
        Ok(verdict)
    }
}

/// Things that are used again, as fresh buffers would cost more in page faults than solving does.
pub(crate) struct Pool<T>(Mutex<Vec<T>>);

impl<T> Pool<T> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    pub(crate) fn take(&self) -> Option<T> {
        self.0.lock().ok()?.pop()
    }

    pub(crate) fn put(&self, spare: T) {
        if let Ok(mut spares) = self.0.lock() {
            spares.push(spare);
        }
    }
}
