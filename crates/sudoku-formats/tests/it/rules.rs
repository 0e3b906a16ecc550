//! A rule that the input states is honoured, or refused by name. Plain data passes.

use crate::support::*;

/// A fact about the puzzle as a JSON member and, if it is no list, as a column of CSV and of TSV.
fn stated(name: &str, json: &str) -> Vec<String> {
    let mut files = vec![format!("{{\"puzzle\":\"{PUZZLE}\",\"{name}\":{json}}}\n")];
    if !json.starts_with(['[', '{']) {
        files.push(format!("puzzle,{name}\n{PUZZLE},{json}\n"));
        files.push(format!("{name}\tpuzzle\n{json}\t{PUZZLE}\n"));
    }
    files
}

#[track_caller]
fn assert_all_refused(cases: &[(&str, &str, &str)]) {
    for (name, json, words) in cases {
        stated(name, json).iter().for_each(|file| assert_refuses(file, words));
    }
}

fn diagonal(line: &str) -> String {
    format!("{line}\trules=diagonal")
}

#[test]
fn a_member_or_column_with_a_rule_that_we_lack_is_refused() {
    assert_all_refused(&[
        ("antiqueen", "true", "antiqueen"),
        ("anti_king", "2", "king"),
        ("consecutive", "\"yes\"", "consecutive"),
        ("is_killer", "true", "killer"),
        ("cages", "[{\"sum\":3,\"cells\":[0,1]}]", "cages"),
        ("thermo", "[[0,1]]", "thermo"),
        ("arrows", "[[0,1]]", "arrows"),
        ("even", "[4,5]", "even"),
        ("diagonal+", "true", "diagonal"),
        ("variant", "\"diagonal,fog\"", "fog"),
        ("rules", "[\"diagonal\",\"mystery\"]", "mystery"),
        ("constraints", "[{\"type\":\"thermo\"}]", "thermo"),
        ("type", "\"Killer9x9\"", "killer"),
        ("options", "{\"antiqueen\":true}", "antiqueen"),
    ]);
}

#[test]
fn a_list_of_marked_cells_or_lines_is_refused() {
    assert_all_refused(&[
        ("odd_cells", "[1]", "odd"),
        ("even_cells", "[1]", "even"),
        ("lines", "[{\"type\":\"thermo\",\"cells\":[0,1]}]", "rule"),
    ]);
}

#[test]
fn a_rule_that_we_have_is_honoured_under_any_name() {
    let cases = [
        ("diagonal", "true"),
        ("is_diagonal", "1"),
        ("variant", "\"Sudoku X\""),
        ("type", "\"x-sudoku\""),
        ("Rules", "\"Diagonal\""),
        ("constraints", "[\"diagonal\"]"),
    ];
    for file in cases.iter().flat_map(|(name, json)| stated(name, json)) {
        assert_reads(&file, &[&diagonal(PUZZLE)]);
    }
}

#[test]
fn plain_data_and_rules_that_are_off_pass() {
    let cases = [
        ("diagonal", "false"),
        ("antiqueen", "0"),
        ("cages", "[]"),
        ("thermo", "null"),
        ("author", "\"Arrow\""),
        ("difficulty", "\"killer\""),
        ("symmetry", "\"diagonal\""),
        ("region", "\"Europe\""),
        ("type", "\"train\""),
        ("variant", "\"Standard Sudoku\""),
        ("rules", "\"Normal sudoku rules apply.\""),
        ("candidates", "212"),
        ("constraints", "324"),
    ];
    for file in cases.iter().flat_map(|(name, json)| stated(name, json)) {
        assert_reads(&file, &[PUZZLE]);
    }
}

#[test]
fn a_comment_governs_every_puzzle_below_it() {
    let bodies = [
        format!("{PUZZLE}\n{HOLLOW}\n"),
        format!("\n{}\n{}", joined(PUZZLE, ".", ""), joined(HOLLOW, ".", "")),
        format!("id,puzzle\n1,{PUZZLE}\n2,{HOLLOW}\n"),
        format!("{{\"grid\":\"{PUZZLE}\"}}\n{{\"grid\":\"{HOLLOW}\"}}\n"),
    ];
    let unknown = ["# rules=fog", "// Rules: fog", "% source=me rules=diagonal,fog", "# fog=true"];
    for body in bodies {
        for comment in unknown {
            assert_refuses(&format!("{comment}\n{body}"), "fog");
        }
        let file = format!("# rules=diagonal source=me\n{body}");
        assert_reads(&file, &[&diagonal(PUZZLE), &diagonal(HOLLOW)]);
    }
}

#[test]
fn a_field_on_the_line_or_a_member_around_the_puzzles_is_a_rule_too() {
    let cases = [
        (format!("{PUZZLE}\tcages=some"), "cages"),
        (format!("{PUZZLE} rules=diagonal,fog"), "fog"),
        (format!("{PUZZLE} # variant: killer"), "killer"),
        (format!("{{\"antiqueen\":true,\"puzzles\":[\"{PUZZLE}\",\"{HOLLOW}\"]}}"), "antiqueen"),
        (format!("{{\"puzzles\":[{{\"grid\":\"{PUZZLE}\"}}],\"variant\":\"killer\"}}"), "killer"),
        (
            format!(
                "{},variant\n{},killer",
                listed(0..81, |at| format!("c{at}")),
                listed(0..81, |at| value(PUZZLE, at))
            ),
            "killer",
        ),
    ];
    for (file, words) in cases {
        assert_refuses(&file, words);
    }
}

#[test]
fn each_row_of_a_settings_column_speaks_for_itself() {
    for name in ["variant", "rules", "type"] {
        let file = format!(
            "puzzle,{name}\n{PUZZLE},standard\n{HOLLOW},diagonal\n{PUZZLE},killer\n{HOLLOW},\n"
        );
        let killer =
            "4: this is a killer puzzle, but its cages are not listed in a form that can be read";
        assert_eq!(read(&file), [PUZZLE, &diagonal(HOLLOW), killer, HOLLOW]);
    }
}

#[test]
fn a_header_may_start_like_a_comment() {
    for header in ["#,puzzle,rules", "#id,puzzle,rules", "# id,puzzle,rules", "%,puzzle,rules"] {
        assert_reads(&format!("{header}\n1,{PUZZLE},diagonal\n"), &[&diagonal(PUZZLE)]);
    }
    assert_reads(&format!("id,puzzle\n#1,{PUZZLE}\n%2,{HOLLOW}\n"), &[PUZZLE, HOLLOW]);
}

#[test]
fn candidates_as_text_and_struck_candidates_bind() {
    // r1c3 is blank, and may not hold 4 or 7.
    let groups = listed(0..81, |at| if at == 2 { "1235689" } else { "123456789" });
    let expected = records(format!("{PUZZLE} candidates={groups}")).remove(0).into_puzzle();
    assert!(expected.restrictions().is_some());
    let files = [
        format!("{{\"puzzle\":\"{PUZZLE}\",\"candidates\":\"{groups}\"}}"),
        format!(":0000:x:{PUZZLE}:413 713::"),
        format!(":0201:47:+{PUZZLE}:413 713:114 514:816:"),
    ];
    for file in files {
        assert_eq!(records(&file)[0].puzzle(), &expected, "{file}");
    }
    assert_refuses(&format!(":0000:x:{PUZZLE}:413 71::"), "struck");
}

#[test]
fn a_jigsaws_map_under_another_name_is_not_dropped() {
    let map = listed(0..9, |row| format!("[{}]", listed(0..9, |_| row)));
    for name in ["region_map", "areas", "boxes"] {
        let found = read(format!("{{\"puzzle\":\"{PUZZLE}\",\"{name}\":[{map}]}}"));
        assert!(found.len() == 1 && found[0].contains("jigsaw"), "{name}: {found:?}");
    }
}

#[test]
fn a_rule_in_a_column_that_spaces_divide() {
    assert_refuses(&format!("puzzle variant\n{PUZZLE} killer\n"), "variant");
}

#[test]
fn our_own_line_reads_the_same_with_each_field_in_quotes() {
    for settings in ["rules=jigsaw\tregions=1112132233243444", "rules=odd\tconstraints=odd:r1c3"] {
        let line = format!("43......2..1....\t{settings}");
        let quoted = format!("\"{}\"", line.replace('\t', "\"\t\""));
        assert_eq!(records(&quoted)[0].puzzle(), records(&line)[0].puzzle());
        assert_eq!(records(&quoted)[0].solution(), None);
    }
}
