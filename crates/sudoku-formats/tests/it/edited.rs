//! Files that a person has edited by hand mean what they say, or get a message.

use crate::support::*;

const GRID: &str = "43......2..1....";
const THERMO: &str = "thermo r2c1-r2c3";

#[track_caller]
fn assert_same(edited: &str, clean: &str) {
    let expected = read(clean);
    assert_eq!(records(clean).len(), expected.len());
    assert_reads(edited, &Vec::from_iter(expected.iter().map(String::as_str)));
}

#[track_caller]
fn assert_reports(text: &str, words: &str) {
    assert!(read(text).iter().any(|it| it.contains(words)), "{words:?}: {:?}", read(text));
    crate::laws::check_any_input(text.as_bytes());
}

#[test]
fn a_first_line_of_constraints_that_is_not_understood_is_no_title() {
    for first in ["white blob r4c1 r4c2", "termo r1c1-r1c3", "evn r1c1", "- thermo r1c1-r1c3"] {
        assert_refuses(&format!("{first}\n{THERMO}\n"), "");
    }
    assert_refuses(&format!("1. {THERMO}\n{GRID}\n"), "");
    assert_reports(&format!("evn r1c1\n{PUZZLE}\n"), "this names cells");
    let givens = listed(0..20, |at| format!("r{}c{}=1", at / 9 + 1, at % 9 + 1));
    assert_reports(&format!("{givens} # 5\n{PUZZLE}\n"), "this names cells");
}

#[test]
fn titles_and_logs_may_name_cells() {
    for text in [
        "Puzzle with a twist at r1c1",
        "Hidden Single: r1c2=3",
        "r1c1 is the key",
        "Start at r1c1",
        "Mind the pair r1c1 r1c2",
    ] {
        assert_reads(&format!("{text}\n{PUZZLE}\n"), &[PUZZLE]);
    }
}

#[test]
fn givens_may_come_first_and_share_lines() {
    assert_same(&format!("r1c1=3 r2c2=4\n{THERMO}\n"), &format!("{THERMO}\nr1c1=3\nr2c2=4\n"));
    assert_same(&format!("r1c1=3\n{THERMO}\n"), &format!("{THERMO}\nr1c1=3\n"));
    assert_same("size 4\nr1c1=4 r1c2=3\nr3c1=2\nr3c4=1\n", GRID);
    assert_same(
        "size 4\ndiagonal\nr1c1=4\nr1c2=3\nr3c1=2\nr3c4=1\n",
        &format!("{GRID}\trules=diagonal"),
    );
}

#[test]
fn no_comment_cuts_a_typed_puzzle() {
    for mark in ["#", "%", "//"] {
        let typed =
            |between: &str| format!("size 6\ndiagonal\n{between}{THERMO}\n{between}r5c5=3\n");
        assert_same(&typed(&format!("{mark} note\n")), &typed(""));
        let iss = |between: &str| format!(".Cage~7~R2C1~R2C2\n{between}.Thermo~R1C1~R1C2\n");
        assert_same(&iss(&format!("{mark} note\n")), &iss(""));
    }
    assert_same(&format!("anti-king # note\n{PUZZLE}\n"), &format!("anti-king\n{PUZZLE}\n"));
    assert_refuses(&format!("size 6\nBy the setter\n{THERMO}\n"), "is no constraint");
    assert_refuses(&format!("diagonal, anti-knight\n{THERMO}\n"), "is no constraint");
}

#[test]
fn a_rule_goes_to_its_own_puzzle() {
    assert_same(
        &format!("Puzzle 1\n{THERMO}\n\n# rules=diagonal\nPuzzle 2\n{THERMO}\n"),
        &format!("Puzzle 1\n{THERMO}\nPuzzle 2\ndiagonal\n{THERMO}\n"),
    );
    let yaml = format!("- puzzle: {PUZZLE}\n  variant: diagonal\n- puzzle: {HOLLOW}\n");
    assert_reports(&yaml, "above or below");
    assert_refuses(&format!("{THERMO}\npuzzle: {GRID}\n"), "");
}

#[test]
fn rules_may_be_listed_below_their_name() {
    let lists = [
        "rules:\n  - diagonal\n  - windoku",
        "Rules:\n* Normal sudoku rules apply in this one.\n* Diagonal\n* Windoku",
        "variants:\ndiagonal\nwindoku",
        "rules = [\n  \"diagonal\",\n  \"windoku\",\n]",
        "# Rules:\n# - diagonal\n# - windoku",
        "Rules:\n\n- diagonal\n\n- windoku\n",
        "Rules:\n1. Diagonal.\n2) Windoku.",
        "Rules:\n+\tdiagonal # both of them\n– windoku",
        "Rules:\ndiagonal, windoku",
        "rules = [\n  \"diagonal\", \"windoku\"]",
        "## Rules\n\n- **Diagonal**\n- **Windoku**",
        "**Rules:**\n- diagonal\n- windoku",
    ];
    for list in lists {
        assert_same(&format!("{list}\n{PUZZLE}\n"), &format!("{PUZZLE}\trules=diagonal,windoku"));
    }
    for harmless in [
        "Rules:\nFill in the grid.\nEasy",
        "rules:\n- classic",
        "Rules:\n\n- Enjoy",
        "Rules:\n- Have fun!",
        "# Rules\n- Enjoy",
    ] {
        assert_same(&format!("{harmless}\n{PUZZLE}\n"), PUZZLE);
    }
    assert_reports(&format!("rules:\n- diagonal (one)\n{PUZZLE}\n"), "one");
    assert_reports(&format!("rules:\n- diagonal (1 to 9 on both)\n{PUZZLE}\n"), "not supported");
    assert_reports(&format!("rules:\n- antiqueen\n{PUZZLE}\n"), "antiqueen");
    assert_reports(&format!("puzzle: {PUZZLE}\nrules:\n  - diagonal\n"), "no puzzle follows");
    let yaml = format!("- puzzle: {PUZZLE}\n  rules:\n    - diagonal\n- puzzle: {HOLLOW}\n");
    assert_reports(&yaml, "above or below");
}

#[test]
fn a_list_of_rules_may_have_spaces() {
    for stated in ["variant=diagonal, windoku", "rules = diagonal, windoku, level=3"] {
        assert_same(
            &format!("# {stated}\n{PUZZLE}\n"),
            &format!("{PUZZLE}\trules=diagonal,windoku"),
        );
    }
}

#[test]
fn what_is_commented_out_is_no_puzzle_and_states_no_rule() {
    let record =
        format!(r#"{{"rules":["diagonal"],"puzzle":[{}]}}"#, listed(0..81, |at| value(HOLLOW, at)));
    for above in [format!("# {record}"), "# # rules=diagonal".into(), format!("//5 {HOLLOW}")] {
        assert_reads(&format!("{above}\n{PUZZLE}\n"), &[PUZZLE]);
    }
    for mark in ["#", "//", "// "] {
        assert_reads(&format!("{mark}{PUZZLE}\teasy to solve\n{HOLLOW}\n"), &[HOLLOW]);
        assert_reads(&format!("puzzle,level\n{HOLLOW},easy\n{mark}{PUZZLE},easy\n"), &[HOLLOW]);
    }
}

#[test]
fn no_column_of_rules_is_lost() {
    let (header, row) = ("id,puzzle,rules", format!("1,{PUZZLE},diagonal"));
    for title in ["2024-01-15", "2024", "1000"] {
        assert_same(&format!("{title}\n{header}\n{row}\n"), &format!("{header}\n{row}\n"));
    }
    assert_refuses(&format!("{header}\n2024-01-15\n{row}\n"), "\"rules\"");
    assert_reports(&format!("{HOLLOW}\n{header}\n{row}\n"), "not read as its row");
    for file in [
        format!("puzzle,notes\n{HOLLOW},x\n{PUZZLE},rules=diagonal\n"),
        format!("{HOLLOW},easy\n{PUZZLE},easy,rules=diagonal\n"),
    ] {
        assert_same(&file, &format!("{HOLLOW}\n{PUZZLE}\trules=diagonal\n"));
    }
}

#[test]
fn a_row_without_its_id_does_not_give_its_solution() {
    let file = format!("id,puzzle,solution\n1,{PUZZLE},{SOLUTION}\n{PUZZLE},{SOLUTION}\n");
    assert_reports(&file, "2 fields, but the header has 3");
}

#[test]
fn puzzles_may_follow_an_xml_document() {
    let xml = format!("<opensudoku><game data=\"{}\"/></opensudoku>\n", PUZZLE.replace('.', "0"));
    assert_reads(&format!("{xml}{HOLLOW}\n{xml}"), &[PUZZLE, HOLLOW, PUZZLE]);
}

#[test]
fn each_of_the_files_that_were_joined_may_have_a_byte_order_mark() {
    let cells = listed(0..81, |at| value(PUZZLE, at));
    let xml = format!("<opensudoku><game data=\"{}\"/></opensudoku>", PUZZLE.replace('.', "0"));
    for file in [format!("{{\"size\":9,\"puzzle\":[{cells}]}}"), xml, "2x2:4_3f2b1d".into()] {
        assert_same(&format!("{file}\n\u{FEFF}{file}\n"), &format!("{file}\n{file}\n"));
    }
    for length in 0..16 {
        let damaged = format!("{}\n\u{FEFF}  {PUZZLE}12345\n", "x".repeat(length));
        crate::laws::check_any_input(damaged.as_bytes());
    }
}
