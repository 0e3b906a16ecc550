//! Where a row ends, and what its fields are.

use std::borrow::Cow;

use crate::limits::RECORD_BYTES;
use crate::read::Window;

pub(crate) enum Extent {
    /// A row of `text` bytes, which takes `total` with its line end.
    Row {
        text: usize,
        total: usize,
    },
    /// The first line opens a quote that nothing closes properly. Believing it would swallow rows.
    OpenQuote,
    Unfinished,
}

/// Finds the end of the row at the start of the window, whose quoted fields may span lines.
pub(crate) fn extent(window: &Window, delimiter: u8) -> Extent {
    let rest = window.rest();
    let out_of_input = || {
        if window.has_ended() || rest.len() > RECORD_BYTES {
            Extent::OpenQuote
        } else {
            Extent::Unfinished
        }
    };
    let Some((mut text, mut total)) = window.line_at(0) else { return out_of_input() };
    let mut at = 0;
    while let Some(offset) = memchr::memchr(b'"', &rest[at..text]) {
        let quote = at + offset;
        at = quote + 1;
        if quote > 0 && rest[quote - 1] != delimiter {
            continue;
        }
        let Some(close) = closing_quote(rest, at).filter(|&close| close < RECORD_BYTES) else {
            return out_of_input();
        };
        at = close + 1;
        if close > text {
            let Some(end) = window.line_at(close) else { return out_of_input() };
            (text, total) = end;
            if text > RECORD_BYTES || at < text && rest[at] != delimiter {
                return Extent::OpenQuote;
            }
        }
    }
    Extent::Row { text, total }
}

/// The first quote from here on that is not doubled.
fn closing_quote(text: &[u8], mut at: usize) -> Option<usize> {
    loop {
        at += memchr::memchr(b'"', &text[at..])?;
        if text.get(at + 1) != Some(&b'"') {
            return Some(at);
        }
        at += 2;
    }
}

/// The fields of one row, without their quotes.
///
/// Rows come one at a time here, and the `csv` crate takes longer to set up a reader than we take
/// to read a record. The tests hold this to what that crate gives.
pub(crate) fn split_fields(row: &[u8], delimiter: u8) -> Vec<Cow<'_, [u8]>> {
    let (mut fields, mut start) = (Vec::new(), 0);
    while start <= row.len() {
        let (quoted, bare) = match row.get(start) {
            Some(b'"') => {
                let close = closing_quote(row, start + 1).unwrap_or(row.len());
                (&row[start + 1..close], row.len().min(close + 1))
            }
            _ => (&[][..], start),
        };
        let end = memchr::memchr(delimiter, &row[bare..]).map_or(row.len(), |at| bare + at);
        fields.push(match (quoted, &row[bare..end]) {
            ([], bare) => bare.into(),
            (quoted, []) if !quoted.contains(&b'"') => quoted.into(),
            (quoted, bare) => {
                let pieces = Vec::from_iter(quoted.split(|&byte| byte == b'"').step_by(2));
                [&pieces.join(&b'"'), bare].concat().into()
            }
        });
        start = end + 1;
    }
    fields
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::split_fields;
    use crate::write::csv::row;

    proptest! {
        #![proptest_config(ProptestConfig {
            cases: 2000,
            rng_seed: proptest::test_runner::RngSeed::Fixed(4180),
            failure_persistence: None,
            ..ProptestConfig::default()
        })]

        #[test]
        fn rows_are_split_as_the_csv_crate_splits_them(row in "[a, \"]{1,12}") {
            let reader = csv::ReaderBuilder::new().has_headers(false).from_reader(row.as_bytes());
            let record = reader.into_byte_records().next().unwrap().unwrap();
            prop_assert_eq!(split_fields(row.as_bytes(), b','), Vec::from_iter(&record));
        }

        #[test]
        fn rows_are_written_as_the_csv_crate_writes_them(
            fields in prop::collection::vec("[a, \"\r\n#]{0,3}", 1..4),
        ) {
            let (mut ours, mut theirs) = (Vec::new(), csv::Writer::from_writer(Vec::new()));
            row(&mut ours, &fields);
            theirs.write_record(&fields).unwrap();
            prop_assert_eq!(ours, theirs.into_inner().unwrap());
        }
    }
}
