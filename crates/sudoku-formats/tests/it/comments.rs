//! Settings in comments.

use sudoku_formats::{Format, ReadOptions, Report, WriteOptions};

use crate::support::*;

/// Files in which `@` stands for a puzzle, as a start and a record that can be repeated.
const FILES: [(&str, &str); 7] = [
    ("", "@\n"),
    ("", "@,3.2\n"),
    ("id,puzzle\n", "1,@\n"),
    ("puzzle,rules\n", "@,\n"),
    ("My set\n\nid;puzzle\n", "1;@\n"),
    ("", "{\"puzzle\":\"@\"}\n"),
    ("", "[\"@\"]\n"),
];

#[test]
fn a_comment_holds_in_every_format() {
    let tall = pattern("3x2").to_string();
    let cases = [(PUZZLE, "rules=diagonal"), (SMALL, "rules=diagonal"), (&tall, "box=3x2")];
    for ((puzzle, setting), (start, record)) in cases.iter().flat_map(|it| FILES.map(|f| (it, f))) {
        let (record, stated) = (record.replace('@', puzzle), format!("{puzzle}\t{setting}"));
        assert_reads(&format!("# {setting}\n{start}{record}{record}"), &[&stated, &stated]);
        assert_reads(&format!("{start}# {setting}\n{record}{record}"), &[&stated, &stated]);
        assert_reads(
            &format!("{start}{record}# {setting}\n{record}{record}"),
            &[puzzle, &stated, &stated],
        );
    }
}

#[test]
fn a_comment_holds_in_a_format_that_was_asked_for() {
    for format in [Format::Json, Format::OpenSudoku, Format::Csv, Format::Line] {
        let file = write(format, &Report::new(&PUZZLE.parse().unwrap()));
        for options in [ReadOptions::new(), ReadOptions::new().format(format)] {
            let found = read_with(format!("# rules=diagonal\n{file}"), &options);
            assert_eq!(found, [format!("{PUZZLE}\trules=diagonal")], "{file}");
        }
    }
}

#[test]
fn comments_add_up_until_a_record_comes_between_them() {
    let file = format!(
        "id,puzzle\n1,{PUZZLE}\n# rules=diagonal,\n# rules=windoku\n2,{PUZZLE}\n\
         # rules=diagonal\n3,{PUZZLE}\n"
    );
    let under = |rules| format!("{PUZZLE}\trules={rules}");
    assert_reads(&file, &[PUZZLE, &under("diagonal,windoku"), &under("diagonal")]);
}

#[test]
fn only_a_comment_directly_above_a_block_ends_with_it() {
    let (block, diagonal) = (joined(PUZZLE, ".", ""), format!("{PUZZLE}\trules=diagonal"));
    assert_reads(&format!("# rules=diagonal\n{block}\n{block}"), &[&diagonal, PUZZLE]);
    assert_reads(&format!("# rules=diagonal\nMonday\n{block}\n{block}"), &[&diagonal, &diagonal]);
}

#[test]
fn records_that_are_written_as_they_were_keep_the_settings() {
    for (start, record) in FILES {
        let records = records(format!("# rules=diagonal\n{start}{record}").replace('@', PUZZLE));
        let options = WriteOptions::new(Format::Line);
        let original = written(&options, |writer| writer.write_original(&records[0]));
        for file in [original, write(Format::Csv, &Report::of(&records[0]))] {
            assert_eq!(read(&file), [format!("{PUZZLE}\trules=diagonal")], "{file}");
        }
    }
}

#[test]
fn json_that_is_written_as_it_was_keeps_its_members_and_gains_the_settings() {
    for note in ["easy", "try rules=diagonal here"] {
        let members = format!(r#""note":"{note}","puzzle":"{PUZZLE}""#);
        let records = records(format!("# rules=diagonal\n{{{members}}}\n"));
        let options = WriteOptions::new(Format::Line);
        let original = written(&options, |writer| writer.write_original(&records[0]));
        assert_eq!(original, format!("{{{members},\"rules\":[\"diagonal\"]}}\n"));
    }
}
