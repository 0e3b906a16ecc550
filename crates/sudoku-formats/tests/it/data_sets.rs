//! CSV with a puzzle in each row.

use sudoku_formats::{Error, Format, ReadOptions, Reader, Report, WriteOptions, Writer};
use sudoku_grid::Variants;

use crate::support::*;

fn file(header: &str, row: &str) -> String {
    let row = row.replace('P', &zeros(PUZZLE)).replace('S', SOLUTION);
    format!("{header}{row}\n{row}\n")
}

#[test]
fn any_separator_order_and_case() {
    let cases = [
        ("quizzes,solutions\n", "P,S"),
        ("", "P,S"),
        ("", "7;S;P"),
        ("ID;SOLUTION;Puzzle\n", "7;S;P"),
        ("source\tquestion\tanswer\n", "list_1905\tP\tS"),
        ("My set\n\nNr,Lösung,Rätsel\n", "7,S,P"),
        ("Monday,,\n,,\npuzzle,solution,\n", "P,S,"),
        ("sep=;\npuzzle;solution\n", "P; S"),
        ("\"\",\"puzzle\",\"solution\"\n", "\"1\",\"P\",\"S\""),
        ("puzzle\tsolution\n", "1\tP\tS"),
        ("puzzle,grid,full\n", "17,P,S"),
        ("quizzes,solutions\n", "'P,=\"S\""),
        ("note,solution,puzzle\n", "\"a, \"\"b\"\"\nc é\",S,P"),
        ("| puzzle | solution |\n|---|---|\n", "| P | S |"),
    ];
    for (header, row) in cases {
        assert_reads(&file(header, row), &[PUZZLE; 2]);
        assert_eq!(solutions(&file(header, row)), [SOLUTION; 2], "{header}{row}");
    }
}

#[test]
fn a_column_for_every_cell() {
    let names = |prefix| (0..81).map(|cell| format!(",{prefix}{cell}")).collect::<String>();
    let cells = |line: &str| zeros(line).chars().map(|cell| format!(",{cell}")).collect::<String>();
    let file = format!("id{}{}\n7{}{}\n", names("c"), names("s"), cells(PUZZLE), cells(SOLUTION));
    assert_reads(&file, &[PUZZLE]);
    assert_eq!(solutions(&file), [SOLUTION]);
}

#[test]
fn a_header_of_numbered_cells_is_no_damaged_puzzle() {
    // As pandas, R and people write it, alone or after a column of row names.
    for (before, name, first) in
        [("", "{}", 0), (",", "{}", 0), ("", "V{}", 1), ("\"\",", "\"V{}\"", 1), ("", "c{}", 1)]
    {
        let names = (first..first + 81).map(|cell: u8| name.replace("{}", &cell.to_string()));
        let names = Vec::from_iter(names).join(",");
        let row = Vec::from_iter(zeros(PUZZLE).chars().map(String::from)).join(",");
        let index = if before.is_empty() { "" } else { "1," };
        assert_reads(&format!("{before}{names}\n{index}{row}\n{index}{row}\n"), &[PUZZLE; 2]);
    }
}

#[test]
fn a_bad_row_costs_no_other() {
    let rows = format!(
        "note,puzzle\na,{PUZZLE}\n\"open,{PUZZLE}\nb,\nc,d,{PUZZLE}\nnote,puzzle\n\"e\",{HOLLOW}\n"
    );
    assert_eq!(
        read(rows),
        [
            PUZZLE,
            "3: a quoted field is never closed",
            "4: the \"puzzle\" column holds no puzzle",
            "5: the row has 3 fields, but the header has 2",
            HOLLOW
        ]
    );
}

#[test]
fn a_damaged_solution_is_a_wrong_one() {
    let file =
        format!("puzzle,solution\n{PUZZLE},8.64371E+80\n{PUZZLE},{}\n{PUZZLE},\n", &SOLUTION[1..]);
    assert_eq!(solutions(&file), [&*".".repeat(81), &".".repeat(81), ""]);
}

#[test]
fn a_spreadsheets_damage_is_named() {
    let padded = format!("{0}{1},{0}{1}", &SOLUTION[..15], "0".repeat(66));
    for row in ["4.30021E+78,8.64371E+80", "\"4,30021E+78\",\"8,6E+80\"", &padded] {
        let found = read(format!("quizzes,solutions\n{row}\n{row}\n"));
        assert!(found.len() == 1 && found[0].contains("a spreadsheet has rounded"), "{found:?}");
    }
}

fn checked(input: &str, options: &ReadOptions) -> String {
    written(&WriteOptions::new(Format::Csv).columns(["solution", "status"]), |writer| {
        Reader::new(input.as_bytes(), options).try_for_each(|item| match item {
            Ok(record) => writer.write(&Report::of(&record).field("status", "unique")),
            Err(Error::Unreadable(unreadable)) => writer.write_unreadable(&unreadable),
            Err(error) => Err(error),
        })
    })
}

#[test]
fn csv_to_csv_keeps_every_column() {
    let input = format!("Note;Puzzle;Solution\n\"=a;\nb\";{PUZZLE};x,y\nc;12\n");
    let expected = format!(
        "Note,Puzzle,Solution,solution_2,status\n\"=a;\nb\",{PUZZLE},\"x,y\",,unique\nc,12,,,unreadable\n"
    );
    assert_eq!(checked(&input, &ReadOptions::new()), expected);
}

#[test]
fn csv_to_csv_keeps_rules_that_the_caller_stated() {
    let output = checked(
        &format!("id,puzzle\n1,{PUZZLE}\n"),
        &ReadOptions::new().variants(Variants::DIAGONAL),
    );
    assert_eq!(output, format!("id,puzzle,rules,solution,status\n1,{PUZZLE},diagonal,,unique\n"));
    assert_eq!(read(output), [format!("{PUZZLE}\trules=diagonal")]);
}

#[test]
fn rows_with_other_columns_cannot_share_a_file() {
    let [one, other] = ["id,puzzle\n", "nr,puzzle\n"].map(|header| records(file(header, "1,P")));
    let mut writer = Writer::new(Vec::new(), &WriteOptions::new(Format::Csv));
    writer.write(&Report::of(&one[0])).unwrap();
    assert!(matches!(writer.write(&Report::of(&other[0])), Err(Error::MixedColumns)));
}
