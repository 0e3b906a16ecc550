//! Blocks of rows.

use sudoku_formats::{Format, ReadOptions};

use crate::support::*;

fn boxed(row: &[String], between: &str, bar: &str) -> String {
    row.chunks(3).map(|cells| cells.join(between)).collect::<Vec<_>>().join(bar)
}

/// Rows between bars, with a rule above, two between the bands and one below.
fn framed(line: &str, blank: &str, [top, middle, bottom]: [&str; 3]) -> String {
    let rule =
        |number| if number == 3 || number == 6 { format!("{middle}\n") } else { String::new() };
    let body =
        rows(line, blank, |number, row| format!("{}| {} |", rule(number), boxed(row, " ", " | ")));
    format!("{top}\n{body}{bottom}\n")
}

/// Asserts that two puzzles in this layout read back, with this text between them.
#[track_caller]
fn assert_layout(between: &str, lay_out: impl Fn(&str) -> String) {
    assert_reads(&[lay_out(PUZZLE), lay_out(HOLLOW)].join(between), &[PUZZLE, HOLLOW]);
}

#[test]
fn bare_rows_with_any_spacing() {
    for (blank, between) in [
        (".", ""),
        ("0", ""),
        ("0", " "),
        ("_", " "),
        ("-", ""),
        ("*", "  "),
        ("", "\t"),
        ("", ","),
        ("", ";"),
        ("0", ", "),
        ("-1", "\t"),
    ] {
        assert_layout("\n", |line| joined(line, blank, between));
        assert_layout("Grid 02\n", |line| joined(line, blank, between));
    }
    assert_layout("", |line| joined(line, "0", ""));
    assert_layout("\n", |line| rows(line, ".", |_, row| row.join(" ") + "\n"));
    assert_layout("\n", |line| joined(line, ".", "").replace("...", "…"));
}

#[test]
fn frames() {
    let plain = ["+-------+-------+-------+"; 3];
    let forum =
        [".-------.-------.-------.", ":-------+-------+-------:", "'-------'-------'-------'"];
    let drawn =
        ["╔═══════╤═══════╤═══════╗", "╟───────┼───────┼───────╢", "╚═══════╧═══════╧═══════╝"];
    for rules in [plain, forum, drawn, ["-------------------------"; 3]] {
        assert_layout("", |line| framed(line, ".", rules));
        assert_layout("\n", |line| framed(line, " ", rules));
    }
    let rule = "+---".repeat(9) + "+";
    assert_layout("\n", |line| {
        format!("{rule}\n") + &rows(line, " ", |_, row| format!("| {} |\n{rule}", row.join(" | ")))
    });
    assert_layout("\n", |line| {
        rows(line, ".", |number, row| {
            boxed(row, "", "|") + if number % 3 == 2 { "\n---------" } else { "" }
        })
    });
}

#[test]
fn tables_from_documents() {
    let markdown = format!("{}|\n{}|\n", "|   ".repeat(9), "|:-:".repeat(9));
    assert_reads(
        &(markdown + &rows(PUZZLE, " ", |_, row| format!("| {} |", row.join(" | ")))),
        &[PUZZLE],
    );
    assert_layout("\n", |line| rows(line, " ", |_, row| row.join(" & ") + r" \\ \hline"));
    assert_layout("\n", |line| rows(line, ".", |_, row| format!("> {}", row.join(" "))));
    assert_layout("\n", |line| rows(line, " ", |_, row| format!("[{}]", row.join("]["))));
    assert_layout("\n", |line| {
        rows(line, ".", |number, row| {
            row.join(" ") + if number == 1 { "   Rating 7.2" } else { "" }
        })
    });
}

#[test]
fn tables_from_program_source() {
    let list = |line: &str, blank, [open, between, close]: [&str; 3]| {
        rows(line, blank, |_, row| format!("{open}{}{close}", row.join(between)))
    };
    assert_layout("\n", |line| {
        format!("board = [\n{}]\n", list(line, "None", ["    [", ", ", "],"]))
    });
    assert_layout("\n", |line| format!("board = [\n{}]\n", list(line, "", ["['", "', '", "'],"])));
    assert_layout("\n", |line| {
        format!("int grid[9][9] = {{\n{}}};\n", list(line, "0", ["\t{", ", ", "}, // a row"]))
    });
    assert_layout("\n", |line| {
        format!("g = np.array([{}], dtype=int)\n", list(line, "0", ["[", ",", "],"]).trim_end())
    });
    assert_layout("\n", |line| format!("[{}]\n", list(line, "0", [" [", ". ", ".]"]).trim()));
    assert_layout("\n", |line| {
        format!("String[] rows = {{\n{}}};\n", list(line, ".", ["  \"", "", "\","]))
    });
    assert_layout("\n", |line| format!("grid:\n{}", list(line, "0", ["  - [", ", ", "]"])));
    assert_layout("\n", |line| list(line, "0", ["[", ",", "]"]));
    assert_reads(&list(PUZZLE, " ", ["\"", "", "\","]), &[PUZZLE]);
}

#[test]
fn labels_and_margins_are_not_cells() {
    let labelled = |labels: &'static str, between: &'static str| {
        move |number: usize, row: &[String]| {
            format!("{}{between}{}", &labels[number..=number], row.join(between))
        }
    };
    assert_layout("\n", |line| {
        "  1 2 3 4 5 6 7 8 9\n".to_owned() + &rows(line, ".", labelled("ABCDEFGHJ", " "))
    });
    assert_layout("\n", |line| {
        "  A B C D E F G H I\n".to_owned() + &rows(line, ".", labelled("123456789", " "))
    });
    assert_layout("\n", |line| {
        ",0,1,2,3,4,5,6,7,8\n".to_owned() + &rows(line, "0", labelled("012345678", ","))
    });
    assert_layout("\n", |line| "1 2 3 4 5 6 7 8 9\n".to_owned() + &joined(line, ".", " "));
    assert_layout("\n", |line| {
        rows(line, ".", |number, row| format!("Row {}: {}", number + 1, row.join(" ")))
    });
    let sheet = rows(PUZZLE, "", |_, row| format!(",{},", row.join(",")));
    assert_reads(&format!(",Monday,,,,,,,,,\n{sheet},,,,,,,,,,\n{sheet}"), &[PUZZLE, PUZZLE]);
    assert_layout("20240116\n", |line| "2024-01-15\n".to_owned() + &joined(line, "0", ""));
}

#[test]
fn a_first_row_that_counts_up_may_be_cells() {
    let puzzle = format!("123456789{}", ".".repeat(72));
    assert_reads(&joined(&puzzle, ".", "").repeat(2), &[&puzzle, &puzzle]);
    assert_reads(&(joined(&puzzle, ".", " ") + "\n").repeat(2), &[&puzzle, &puzzle]);
}

#[test]
fn a_solution_under_its_caption_is_passed_over() {
    let file =
        format!("Puzzle\n{}Solution\n{}", joined(PUZZLE, ".", ""), joined(SOLUTION, ".", ""));
    assert_reads(&file, &[PUZZLE]);
}

#[test]
fn a_frame_shows_the_box_shape() {
    let grid = pattern("3x2").to_string();
    let file =
        rows(&grid, ".", |_, row| row.chunks(2).map(<[_]>::concat).collect::<Vec<_>>().join("|"));
    assert_reads(&file, &[&format!("{grid}\tbox=3x2")]);
}

#[test]
fn a_bad_block_costs_no_other() {
    let (next, lines) = (joined(HOLLOW, ".", ""), joined(PUZZLE, ".", ""));
    for row in [0, 3, 8] {
        let ragged =
            rows(PUZZLE, ".", |number, cells| cells[usize::from(number == row)..].concat());
        let cause = format!("{0}: row {0} has 8 cells, but the others have 9", row + 1);
        assert_eq!(read(ragged + &next), [&cause, HOLLOW]);
    }
    for rows in [6, 8] {
        let cause =
            format!("1: found {rows} rows of 9 cells, but a grid has as many rows as columns");
        assert_eq!(read(format!("{}\n{next}", &lines[..10 * rows])), [&cause, HOLLOW]);
    }
    let spare = "10: this row of 9 cells belongs to no grid: the one above may have a row too many";
    assert_eq!(read(format!("{lines}{}\n{next}", &lines[..10])), [PUZZLE, spare, HOLLOW]);
}

#[test]
fn sixteen_lines_of_sixteen() {
    assert_reads(&format!("{SMALL}\n").repeat(16), &[SMALL; 16]);
    let sparse = "1.....2..3.....4";
    assert_reads(&format!("{sparse}\n").repeat(17), &[sparse; 17]);
    let large = format!("{sparse}{}", &pattern("4x4").to_string()[16..]);
    assert_reads(&joined(&large, ".", ""), &[&large]);

    let either = format!("{sparse}\n").repeat(16);
    assert!(read(&either)[0].ends_with("say which with --from grid or --from line"));
    assert_eq!(read_with(&either, &ReadOptions::new().format(Format::Line)), [sparse; 16]);
    assert_eq!(read_with(&either, &ReadOptions::new().format(Format::Grid)), [sparse.repeat(16)]);
}

#[test]
fn empty_rows_at_both_ends_are_ambiguous() {
    let found = read(joined(HOLLOW, "", ",") + ",,,,,,,,\n");
    assert!(found[0].contains("write its blanks as 0"), "{found:?}");
}

#[test]
fn floats_are_cells() {
    for (decimals, between) in [(".000000000000000000e+00", " "), ("E+00", ","), (".00", "\t")] {
        let floats = |_, row: &[String]| row.join(&format!("{decimals}{between}")) + decimals;
        assert_layout("\n", |line| rows(line, "0", floats));
    }
}

#[test]
fn a_title_in_a_wide_sheet_is_no_row() {
    let grid = pattern("4x4").to_string();
    let file = format!("Daily report{0}\n{0}\n{1}", ",".repeat(15), joined(&grid, ".", ","));
    assert_reads(&file, &[&grid]);
}

#[test]
fn a_spreadsheets_error_is_no_comment() {
    let file = joined(PUZZLE, "0", ",").replacen('2', "#N/A", 1);
    assert_eq!(read(file), ["1: r1c1 holds \"#N/A\", which is not a symbol of this 9x9 grid"]);
}
