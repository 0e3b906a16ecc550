//! The `line`, `grid` and `candidates` formats.

use std::io::Write;

use sudoku_grid::Symbols;

use super::options::WriteOptions;
use super::report::{Remark, Report};
use super::stated::Stated;
use crate::cages::CageMap;
use crate::draw::Drawing;
use crate::error::Error;
use crate::format::Format;
use crate::settings::Settings;
use crate::unreadable::one_line;

pub(super) fn line(
    out: &mut Vec<u8>,
    report: &Report<'_>,
    symbols: &Symbols,
    stated: &mut Stated,
) -> Result<(), Error> {
    symbols.push_line(report.shown, out);
    for remark in &report.remarks {
        let text = match remark {
            Remark::Field(_, value) => value.spell(symbols),
            Remark::Label(text) => text.as_ref().into(),
            Remark::Detail(..) | Remark::Note(_) => continue,
        };
        out.push(b'\t');
        out.extend_from_slice(one_line(&text).as_bytes());
    }
    stated.push_text(out, b'\t', (report.puzzle, report.shows_restrictions()), symbols);
    Ok(out.write_all(b"\n")?)
}

/// Settings stand above the drawing, where a reader meets them in time. Remarks are comments below.
pub(super) fn grid(
    out: &mut Vec<u8>,
    report: &Report<'_>,
    symbols: &Symbols,
    options: &WriteOptions,
) -> Result<(), Error> {
    let settings = Settings {
        candidates: None,
        constraints: Vec::new(),
        ..Settings::of(report.puzzle, symbols)
    };
    out.extend_from_slice(settings.comment().as_bytes());
    let undrawn = CageMap::of(report.puzzle.rules()).others;
    for constraint in undrawn.iter().filter(|constraint| !constraint.cells().is_empty()) {
        writeln!(out, "# constraints={constraint}")?;
    }

    let candidates = match options.format {
        Format::Candidates => Some(report.shown_puzzle().candidates()),
        _ => report.puzzle.restrictions().filter(|_| report.shows_restrictions()).cloned(),
    };
    let mut drawing = Drawing::new(report.puzzle)
        .showing(report.shown)
        .symbols(symbols)
        .highlight(report.highlights.iter().copied())
        .styled(options.styled);
    if let Some(candidates) = &candidates {
        drawing = drawing.candidates(candidates);
    }
    let mut drawing = drawing.to_string();
    // The rules stand beside the first row too, so that no copy of the drawing passes for a classic
    // puzzle.
    if let Some((end, _)) = drawing.match_indices('\n').nth(1).filter(|_| !undrawn.is_empty()) {
        drawing.insert_str(end, &format!("  rules={}", settings.rule_names().join(",")));
    }
    out.extend_from_slice(drawing.as_bytes());

    for remark in &report.remarks {
        let text = match remark {
            Remark::Field(name, value) => format!("{name}: {}", value.spell(symbols)),
            Remark::Label(text) | Remark::Note(text) => text.to_string(),
            Remark::Detail(..) => continue,
        };
        text.lines().try_for_each(|line| writeln!(out, "# {}", one_line(line)))?;
    }
    Ok(writeln!(out)?)
}
