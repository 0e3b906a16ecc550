//! JSON that is parsed one level at a time, so that every part knows where it stands in the text.

use std::borrow::Cow;
use std::collections::BTreeMap;

use serde_json::value::RawValue;

use crate::fault::Fault;

/// A valid JSON value.
#[derive(Clone, Copy)]
pub(crate) struct Value<'a>(&'a str);

impl<'a> Value<'a> {
    pub(crate) fn parse(text: &'a str) -> serde_json::Result<Self> {
        serde_json::from_str(text).map(Self::of)
    }

    fn of(raw: &'a RawValue) -> Self {
        Self(raw.get())
    }

    /// The slice of the document that it is.
    pub(crate) fn text(self) -> &'a str {
        self.0
    }

    /// Where it starts in a value that holds it.
    pub(crate) fn offset_in(self, outer: Self) -> usize {
        self.0.as_ptr().addr() - outer.0.as_ptr().addr()
    }

    /// The members of an object, in the order of the text.
    pub(crate) fn members(self) -> Option<Vec<(String, Self)>> {
        let map: BTreeMap<String, &RawValue> =
            self.0.starts_with('{').then(|| serde_json::from_str(self.0))?.ok()?;
        let mut members: Vec<_> =
            map.into_iter().map(|(name, raw)| (name, Self::of(raw))).collect();
        members.sort_by_key(|(_, value)| value.0.as_ptr());
        Some(members)
    }

    pub(crate) fn elements(self) -> Option<Vec<Self>> {
        let raws: Vec<&RawValue> =
            self.0.starts_with('[').then(|| serde_json::from_str(self.0))?.ok()?;
        Some(raws.into_iter().map(Self::of).collect())
    }

    pub(crate) fn is_string(self) -> bool {
        self.0.starts_with('"')
    }

    /// The content of a string, or the spelling of a number, a truth value or `null`.
    pub(crate) fn scalar(self) -> Option<Cow<'a, str>> {
        match self.0.as_bytes()[0] {
            b'[' | b'{' => None,
            b'"' => serde_json::from_str::<String>(self.0).ok().map(Into::into),
            _ => Some(self.0.into()),
        }
    }
}

/// Why the text is not JSON, and how many lines after its first the fault lies.
pub(crate) fn describe(error: &serde_json::Error) -> (Fault, u64) {
    let message = error.to_string();
    let cause = message.rsplit_once(" at line ").map_or(&*message, |(cause, _)| cause);
    let cause = if error.is_eof() { "the record is cut short" } else { cause };
    (Fault::Json(cause.to_owned()), error.line().saturating_sub(1) as u64)
}
