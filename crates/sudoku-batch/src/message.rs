use std::fmt;
use std::sync::Arc;

/// What is wrong with a record or an input. Displays as `NAME:LINE: cause`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Message {
    input: Arc<str>,
    line: Option<u64>,
    cause: String,
}

impl Message {
    pub(crate) fn new(input: &Arc<str>, line: Option<u64>, cause: impl fmt::Display) -> Self {
        Self { input: Arc::clone(input), line, cause: cause.to_string() }
    }

    /// The name of the [`Input`](crate::Input).
    pub fn input(&self) -> &str {
        &self.input
    }

    /// The line, from 1, unless the message is about the whole input.
    pub fn line(&self) -> Option<u64> {
        self.line
    }

    /// The cause, in words.
    pub fn cause(&self) -> &str {
        &self.cause
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}: {}", self.input, self.cause),
            None => write!(f, "{}: {}", self.input, self.cause),
        }
    }
}
