//! Runs a job over the records of one task.

use std::ops::Range;

use sudoku_formats::{Chunk, Entry, Format, Record};
use sudoku_toolkit::PuzzleRef;

use crate::job::Job;
use crate::reply::Reply;
use crate::task_writer::TaskWriter;

pub(crate) fn answer_task<J: Job>(job: &mut J, chunk: &mut Chunk, writer: &mut TaskWriter<'_>) {
    let format =
        writer.writing.clean_format().filter(|&it| it == Format::Line || !chunk.has_columns());
    let clean_path = format.and_then(|format| job.clean_path(format));
    let has_clean_path = clean_path.is_some();
    if let Some(path) = clean_path {
        path.examine_lines(chunk);
        if chunk.clean_len() == chunk.len() && path.finished_lines(0..chunk.len()) == chunk.len() {
            writer.index += chunk.len() as u64;
            return chunk.move_clean_lines(writer.output.buffer.bytes_mut());
        }
    }

    // Without that path, the clean lines become records like any other.
    let converted = if has_clean_path { 0 } else { chunk.clean_len() };
    let converted: Vec<Record> = (0..converted).map(|index| chunk.record(index)).collect();
    let records_of = |entry| match entry {
        Entry::Clean(range) => converted.get(range).unwrap_or_default(),
        Entry::Record(record) => std::slice::from_ref(record),
        Entry::Unreadable(_) => &[],
    };
    let puzzles: Vec<_> = chunk.entries().flat_map(records_of).map(PuzzleRef::from).collect();
    let mut findings = job.examine(&puzzles).into_iter();

    for entry in chunk.entries() {
        match entry {
            Entry::Clean(range) if has_clean_path => answer_lines(job, chunk, range, writer),
            Entry::Unreadable(unreadable) => {
                separate_answers(job, writer.writing.format_for(Err(unreadable)), writer);
                writer.write_placeholder(unreadable);
                writer.index += 1;
            }
            _ => answer_records(job, records_of(entry), &mut findings, writer),
        }
    }
}

fn answer_records<J: Job>(
    job: &mut J,
    records: &[Record],
    findings: &mut impl Iterator<Item = J::Finding>,
    writer: &mut TaskWriter<'_>,
) {
    for (record, finding) in records.iter().zip(findings) {
        if writer.is_closed {
            return;
        }
        separate_answers(job, writer.writing.format_for(Ok(record)), writer);
        if let Some(fault) = record.solution_fault()
            && !job.verifies_solutions()
        {
            writer.warn(record.line(), fault);
        }
        if let Some(warning) = record.warning() {
            writer.warn(record.line(), warning);
        }
        job.report(finding, &mut Reply::new(writer, record));
        writer.index += 1;
        writer.send_if_full();
    }
}

fn answer_lines(
    job: &mut impl Job,
    chunk: &Chunk,
    mut indices: Range<usize>,
    writer: &mut TaskWriter<'_>,
) {
    while let Some(path) = job.clean_path(writer.writing.format()) {
        let finished = path.finished_lines(indices.clone());
        let lines = &chunk.clean_lines()[indices.start * Chunk::STRIDE..];
        writer.output.buffer.bytes_mut().extend_from_slice(&lines[..finished * Chunk::STRIDE]);
        writer.index += finished as u64;

        let Some(index) = indices.nth(finished) else { return };
        let out = writer.output.buffer.bytes_for_clean_line();
        if let Some(verdict) = out.and_then(|out| path.report_line(chunk, index, out)) {
            writer.add_verdict(verdict);
            writer.index += 1;
        } else {
            let record = chunk.record(index);
            let mut findings = job.examine(&[(&record).into()]).into_iter();
            answer_records(job, &[record], &mut findings, writer);
        }
    }
}

fn separate_answers(job: &impl Job, format: Format, writer: &mut TaskWriter<'_>) {
    if job.answers_in_paragraphs() && format == Format::Line && writer.index > 0 {
        writer.output.buffer.bytes_mut().push(b'\n');
    }
}
