//! JSON and JSON Lines.

use crate::support::*;

fn flat(line: &str, blank: &str) -> String {
    format!("[{}]", joined(line, blank, ",").trim_end().replace('\n', ","))
}

#[test]
fn any_shape_of_grid_in_any_wrapper() {
    let shapes: [fn(&str) -> String; 7] = [
        nested,
        |line| flat(line, "null"),
        |line| flat(line, "-1"),
        |line| format!("{line:?}"),
        |line| format!("{:?}", joined(line, ".", "").lines().collect::<Vec<_>>()),
        |line| {
            format!(
                "[{}]",
                rows(line, "", |_, row| format!("{row:?},")).trim_end_matches([',', '\n'])
            )
        },
        |line| {
            format!(
                "[{}]",
                Vec::from_iter(zeros(line).chars().map(|cell| format!("{{\"val\":{cell}}}")))
                    .join(",")
            )
        },
    ];
    let wrappers = [
        "[@, $]",
        "{\"puzzle\": @}\n{\"id\": 2, \"Board\": $}\n",
        "{\n \"puzzles\": [\n  {\"id\": 1, \"grid\": @},\n  {\"x\": $}\n ]\n}\n",
        "{\"easy\": [@], \"hard\": [$]}",
        "{\"puzzle1\": @, \"puzzle2\": $}",
        "// exported\n[{\"input\": @}, {\"input\": $},]",
    ];
    for (shape, wrapper) in shapes.iter().flat_map(|shape| wrappers.map(|wrapper| (shape, wrapper)))
    {
        let file = wrapper.replace('@', &shape(PUZZLE)).replace('$', &shape(HOLLOW));
        assert_eq!(read(&file), [PUZZLE, HOLLOW], "{file}");
    }
    assert_reads(&nested(PUZZLE).replace(',', ",\n"), &[PUZZLE]);
}

#[test]
fn solutions_are_not_puzzles() {
    let files = [
        format!("{{\"solution\": {}, \"value\": {}}}", nested(SOLUTION), nested(PUZZLE)),
        format!("{{\"input\": {PUZZLE:?}, \"solutions\": [{SOLUTION:?}]}}"),
        format!("{{\"data\": [[{PUZZLE:?}, {SOLUTION:?}]]}}"),
    ];
    for file in files {
        assert_reads(&file, &[PUZZLE]);
        assert_eq!(solutions(&file), [SOLUTION]);
    }
}

#[test]
fn a_wrappers_rules_hold_for_its_puzzles() {
    let file = format!("{{\"puzzles\": [{PUZZLE:?}], \"variant\": \"diagonal\"}}");
    assert_eq!(read(file), [format!("{PUZZLE}\trules=diagonal")]);
    assert!(read(format!("{{\"grid\": {PUZZLE:?}, \"cages\": [[1]]}}"))[0].contains("killer"));
}

#[test]
fn a_bad_record_costs_no_other() {
    let good = format!("{{\"puzzle\":{PUZZLE:?}}}");
    let ragged = nested(HOLLOW).replacen("0,", "", 1);
    let lines = [&good, "{\"puzzle\":[1,2,", &good, "{\"puzzle\":\"..3", "{\"id\":1}", &good];
    assert_eq!(
        read(lines.join("\n")),
        [
            PUZZLE,
            "2: invalid JSON: the record is cut short",
            PUZZLE,
            "4: invalid JSON: the record is cut short",
            "5: the record holds no puzzle",
            PUZZLE
        ]
    );
    assert_eq!(
        read(format!("[\n{good},\n{{\"grid\":{ragged}}},\nnull,\n{good}]")),
        [
            PUZZLE,
            "3: row 1 has 8 cells, but the others have 9",
            "4: the record holds no puzzle",
            PUZZLE
        ]
    );
}

#[test]
fn a_document_larger_than_any_record_streams() {
    let record = format!("{{\"note\":{:?},\"grid\":{PUZZLE:?}}}", "n".repeat(10_000));
    let list = vec![record; 300].join(",");
    let file = format!("{{\"rules\":\"diagonal\",\"puzzles\":[{list}]}}");
    assert_eq!(read(file), vec![format!("{PUZZLE}\trules=diagonal"); 300]);

    let late = read(format!("{{\"puzzles\":[{list}],\"rules\":\"diagonal\"}}"));
    assert_eq!(late[300], "1: \"rules\" must come before the puzzles in a document this large");
    assert_eq!(read(format!("[{list}"))[300], "1: the file ends in the middle of the document");
}

#[test]
fn a_cell_that_is_none_is_named() {
    let cases = [
        ("\"n/a\"", "n/a"),
        ("\"not known to the author\"", "not known to the author"),
        ("false", "false"),
        ("12345", "12345"),
        ("[1,5]", "[1,5]"),
    ];
    for ((value, text), name) in cases.into_iter().flat_map(|it| [(it, "grid"), (it, "data")]) {
        for grid in [nested(PUZZLE), flat(PUZZLE, "0")] {
            let file = format!("{{\"{name}\":{}}}", grid.replacen('0', value, 1));
            let cause = format!("1: r1c3 holds {text:?}, which is not a symbol of this 9x9 grid");
            assert_eq!(read(&file), [cause], "{file}");
        }
    }
    let large = format!("{{\"puzzle\":[16,\"n/a\"{}]}}", ",0".repeat(254));
    assert_eq!(read(large), ["1: r1c2 holds \"n/a\", which is not a symbol of this 16x16 grid"]);
}

#[test]
fn bad_syntax_is_shown() {
    let fault = |rest: &str| read(format!("{{\"puzzle\":{PUZZLE:?},{rest}}}")).concat();
    assert_eq!(fault("\"rating\":NaN"), "1: invalid JSON: expected value, at `NaN}`");
    assert_eq!(fault("\"é\":1, "), "1: invalid JSON: there is a comma before `}`");
    assert_eq!(fault(&format!("\"puzzle\":{HOLLOW:?}")), "1: the record has \"puzzle\" twice");
}

#[test]
fn escapes_and_floats_change_nothing() {
    let file = r#"{"a\"]": "\\", "b\u006Fx": [2.0, 2.0], "symbols": "\u00e9\ud83d\ude00\/\"",
        "puzzle": [1.0,0,0,4, 0,4,0,0, 0,0,4,0, 4,0,0,1]}"#;
    assert_eq!(read(file), ["é..\".\"....\".\"..é\tsymbols=é😀/\""]);
}

#[test]
fn a_stated_size_must_be_that_of_the_grid() {
    for grid in [format!("{PUZZLE:?}"), nested(PUZZLE)] {
        let sized = |size: &str| read(format!("{{\"size\":{size},\"puzzle\":{grid}}}"));
        for size in ["4", "4.0", "\"4\""] {
            assert_eq!(sized(size), ["1: the size is stated as 4, but the cells make 9 rows of 9"]);
        }
        for size in ["9", "81", "null", "\"large\""] {
            assert_eq!(sized(size), [PUZZLE], "{size}");
        }
    }
    // The size of a collection may be its length.
    assert_reads(&format!("{{\"size\":1,\"puzzles\":[{PUZZLE:?}]}}"), &[PUZZLE]);
}
