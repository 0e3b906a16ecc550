//! Cells go where their names, or their rows and columns, say.

use crate::support::*;

const NAMES: [fn(usize) -> String; 7] = [
    |at| format!("cell_{}", at + 1),
    |at| at.to_string(),
    |at| format!("grid[{at}]"),
    |at| format!("r{}c{}", at / 9 + 1, at % 9 + 1),
    |at| format!("C{}R{}", at % 9, at / 9),
    |at| format!("cell_{}_{}", at / 9, at % 9),
    |at| format!("x{}{}", at / 9 + 1, at % 9 + 1),
];

fn by_column() -> impl Iterator<Item = usize> {
    (0..81).map(|at| at % 9 * 9 + at / 9)
}

fn givens() -> impl Iterator<Item = usize> {
    by_column().filter(|&at| value(PUZZLE, at) > 0)
}

fn columns(order: &[usize], name: fn(usize) -> String) -> String {
    let order = || order.iter().copied();
    format!("{},id\n{},7\n", listed(order(), name), listed(order(), |at| value(PUZZLE, at)))
}

/// A cell in a pattern with `R`, `C` and `V` after `$`, whose rows and columns count from `first`.
fn spelled(pattern: &str, at: usize, first: usize) -> String {
    let facts = [("$R", at / 9 + first), ("$C", at % 9 + first), ("$V", value(PUZZLE, at).into())];
    facts.iter().fold(pattern.to_owned(), |text, (mark, it)| text.replace(mark, &it.to_string()))
}

fn lines(pattern: &str, first: usize) -> String {
    givens().map(|at| spelled(pattern, at, first) + "\n").collect()
}

#[test]
fn numbered_columns_or_members_in_any_order() {
    for name in NAMES {
        let mut as_text = Vec::from_iter(0..81);
        as_text.sort_by_key(|&at| name(at));
        for order in [as_text, (0..81).rev().collect(), by_column().collect()] {
            assert_eq!(read(columns(&order, name)), [PUZZLE], "{}", columns(&order, name));
            let members = listed(order, |at| format!("\"{}\":{}", name(at), value(PUZZLE, at)));
            assert_eq!(read(format!("{{{members}}}")), [PUZZLE], "{members}");
        }
    }
}

#[test]
fn no_other_column_fills_in_for_a_missing_one() {
    for (name, missing) in NAMES.into_iter().flat_map(|name| [0, 40, 80].map(|at| (name, at))) {
        let order = Vec::from_iter((0..81).filter(|&at| at != missing));
        assert_refuses(&columns(&order, name), "80");
    }
}

#[test]
fn numbered_columns_under_numpys_header() {
    let order = Vec::from_iter((0..81).rev());
    assert_reads(&format!("# {}", columns(&order, NAMES[0])), &[PUZZLE]);
}

#[track_caller]
fn assert_objects_are_placed(pattern: &str) {
    for first in [0, 1] {
        let cell = |at| spelled(pattern, at, first);
        assert_reads(&format!("{{\"cells\":[{}]}}", listed(by_column(), cell)), &[PUZZLE]);
        assert_reads(&format!("[{}]", listed(givens(), cell)), &[PUZZLE]);
    }
}

#[test]
fn objects_with_a_row_and_a_column() {
    assert_objects_are_placed(r#"{"col":$C,"row":$R,"value":$V}"#);
    assert_objects_are_placed(r#"{"x":$C,"y":$R,"digit":$V}"#);
    assert_objects_are_placed(r#"{"rowIndex":"$R","colIndex":"$C","value":"$V"}"#);
    assert_objects_are_placed(r#"{"position":{"row":$R,"col":$C},"value":$V}"#);
}

#[test]
fn rows_and_columns_named_as_ids() {
    assert_objects_are_placed(r#"{"col_id":$C,"row_id":$R,"value":$V}"#);
    assert_reads(&format!("col_id,row_id,value\n{}", lines("$C,$R,$V", 1)), &[PUZZLE]);
}

#[test]
fn objects_with_an_index() {
    for name in ["index", "id", "pos", "cell"] {
        let cell = |at| format!("{{\"{name}\":{at},\"value\":{}}}", value(PUZZLE, at));
        assert_reads(&format!("[{}]", listed(by_column(), cell)), &[PUZZLE]);
    }
}

#[test]
fn lists_of_row_column_and_value() {
    for pattern in ["$R $C $V", "$R,$C,$V", "$R\t$C\t$V", "($R, $C, $V),", "r$Rc$C=$V"] {
        assert_reads(&lines(pattern, 1), &[PUZZLE]);
    }
    assert_reads(&format!("value,col,row\n{}", lines("$V,$C,$R", 0)), &[PUZZLE]);
    assert_reads(&[lines("$R $C $V", 1), lines("$R $C $V", 0)].join("\n"), &[PUZZLE, PUZZLE]);
    assert_reads(&format!("[{}]", listed(givens(), |at| spelled("[$R,$C,$V]", at, 1))), &[PUZZLE]);
    assert_refuses(&(lines("$R $C $V", 1) + "1 1 9\n"), "row 1, column 1 is given twice");
}

#[test]
fn a_comment_in_a_list_of_cells_adds_no_cell_and_loses_none() {
    let blank = (0..81).find(|&at| value(PUZZLE, at) == 0).unwrap();
    for (header, pattern) in [
        ("", "$R $C $V"),
        ("", "r$Rc$C=$V"),
        ("", "row=$R col=$C value=$V"),
        ("row,col,value\n", "$R,$C,$V"),
        ("# row,col,value\n", "$R,$C,$V"),
        ("# row col value\n", "$R $C $V"),
    ] {
        let struck_out = format!("# {}", spelled(&pattern.replace("$V", "1"), blank, 1));
        for comment in ["# checked twice", "// row 2:", &struck_out] {
            for place in [0, 2, 9, givens().count()] {
                let mut list = Vec::from_iter(givens().map(|at| spelled(pattern, at, 1)));
                list.insert(place, comment.into());
                assert_reads(&format!("{header}{}\n", list.join("\n")), &[PUZZLE]);
            }
        }
    }
}

#[test]
fn a_comment_may_end_a_list_of_cells() {
    let list = lines("$R $C $V", 1);
    assert_reads(&format!("{list}# another\n{list}"), &[PUZZLE, PUZZLE]);
    assert_reads(&format!("{list}# another\n{HOLLOW}\n"), &[PUZZLE, HOLLOW]);
    assert_reads(&format!("{list}# another\n{{\"puzzle\":\n\"{HOLLOW}\"}}\n"), &[PUZZLE, HOLLOW]);
}

#[test]
fn a_placeholder_that_shows_a_cell_is_no_list() {
    for text in [r#"{"position": [1, 4], "value": 6}"#, "x,row,col,value", "row=1 col=4 value=6"] {
        assert_refuses(&format!("# unreadable: it is torn\t{text}\n"), "it is torn");
    }
}

#[test]
fn twenty_seven_triples_on_a_line_are_not_81_cells() {
    let kept = Vec::from_iter(givens().skip(givens().count() - 27));
    let shown = |at| if kept.contains(&at) { &PUZZLE[at..=at] } else { "." };
    let file = format!("[{}]", listed(kept.clone(), |at| spelled("($R, $C, $V)", at, 1)));
    assert_reads(&file, &[&String::from_iter((0..81).map(shown))]);
}

#[test]
fn a_row_that_lost_a_field_is_no_blank() {
    assert_refuses(&format!("row,col,value\n{}1,3\n", lines("$R,$C,$V", 1)), "");
}

#[test]
fn a_move_beside_a_puzzle_is_no_list_of_cells() {
    assert_reads(
        &format!("puzzle,row,col,value\n{PUZZLE},1,1,1\n{HOLLOW},1,3,4\n"),
        &[PUZZLE, HOLLOW],
    );
}

#[test]
fn objects_in_objects_go_by_their_names() {
    let cell = |at: usize| format!("\"col{}\":{}", at % 9 + 1, value(PUZZLE, at));
    let row = |row| format!("\"row{}\":{{{}}}", row + 1, listed(9 * row..9 * row + 9, cell));
    assert_reads(&format!("{{{}}}", listed(0..9, row)), &[PUZZLE]);
}

#[test]
fn a_list_as_json_lines_or_on_one_line() {
    assert_reads(&lines(r#"{"row":$R,"col":$C,"value":$V}"#, 1), &[PUZZLE]);
    assert_reads(&lines("R$RC$C=$V", 1).replace('\n', " "), &[PUZZLE]);
}
