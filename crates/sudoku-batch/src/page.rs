use std::io::Write;
use std::mem;

use sudoku_formats::{Buffer, Error, WriteOptions, Writer};

use crate::{Event, Message, Verdict};

/// Answers on their way to the output.
pub(crate) struct Page {
    pub(crate) buffer: Buffer,
    pub(crate) messages: Vec<Message>,
    pub(crate) verdict: Verdict,
    /// Set on the last page of a task.
    pub(crate) progress: Option<Event<'static>>,
}

impl Page {
    pub(crate) fn new(writing: &WriteOptions) -> Self {
        let buffer = Buffer::new(writing);
        Self { buffer, messages: Vec::new(), verdict: Verdict::Fine, progress: None }
    }

    pub(crate) fn for_failed_input(mut self, message: Message) -> Self {
        self.messages.push(message);
        Self { verdict: Verdict::Incomplete, ..self }
    }

    /// Passes on all that the page holds, and leaves it blank.
    pub(crate) fn deliver(
        &mut self,
        writer: &mut Writer<impl Write>,
        tell: &mut impl FnMut(Event<'_>),
    ) -> Result<Verdict, Error> {
        writer.append(&mut self.buffer)?;
        writer.flush()?;
        self.messages.drain(..).for_each(|message| tell(Event::Message(&message)));
        self.progress.take().into_iter().for_each(tell);
        Ok(mem::take(&mut self.verdict))
    }
}
