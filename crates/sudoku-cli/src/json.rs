//! The JSON records that no library writes.

use serde_json::Value;

/// An object on one line, with its members in this order. Their names need no escaping.
pub(crate) fn object(members: impl IntoIterator<Item = (&'static str, Value)>) -> String {
    let members = members.into_iter().map(|(name, value)| format!("\"{name}\":{value}"));
    format!("{{{}}}", Vec::from_iter(members).join(","))
}
