//! Tables of numbers and labels.

use sudoku_formats::{Format, Report, Table, TableReader, WriteOptions};

use crate::support::*;

/// Each table as `ROWSxCOLUMNS: cells`, or as `LINE: cause`.
fn tables(input: &str) -> Vec<String> {
    let item = |item: Result<Table, sudoku_formats::Error>| match item {
        Ok(table) => describe(&table),
        Err(error) => format!("{}: {error}", error.line().unwrap_or(0)),
    };
    TableReader::new(input.as_bytes()).map(item).collect()
}

fn describe(table: &Table) -> String {
    let cell = |&value: &i64| match table.labels() {
        [] => value.to_string(),
        labels => labels[value as usize - 1].clone(),
    };
    let cells: Vec<String> = table.values().iter().map(cell).collect();
    format!("{}x{}: {}", table.rows(), table.columns(), cells.join(" "))
}

#[test]
fn a_square_in_any_layout() {
    let files = [
        "4 9 2\n3 5 7\n8 1 6",
        "Lo Shu\n\n4\t9\t2\r\n3\t5\t7\r\n8\t1\t6\r\n",
        "a;b;c\n4;9;2\n3;5;7\n8;1;6\n",
        ",0,1,2\n0,4,9,2\n1,3,5,7\n2,8,1,6\n",
        "+---+---+---+\n| 4 | 9 | 2 |\n| 3 | 5 | 7 |\n| 8 | 1 | 6 |\n+---+---+---+\n",
        "4 9 2\n\n3 5 7\n\n8 1 6\n",
        "492\n357\n816\n",
        "4 9 2 3 5 7 8 1 6\n",
        "492357816",
        "[[4, 9, 2],\n [3, 5, 7],\n [8, 1, 6]]",
        "[[4, 9, 2],\n [3, 5, 7],\n [8, 1, 6],\n]",
        "{\"size\":3,\"cells\":[4,9,2,3,5,7,8,1,6]}",
        "４ ９ ２\n３ ５ ７\n８ １ ６\n",
    ];
    for file in files {
        assert_eq!(tables(file), ["3x3: 4 9 2 3 5 7 8 1 6"], "{file}");
    }
    assert_eq!(tables("-1 0\n1000000 7\n"), ["2x2: -1 0 1000000 7"]);
}

#[test]
fn lines_may_be_squares_or_rows() {
    assert_eq!(tables(&"4 9 2 3 5 7 8 1 6\n".repeat(9)), ["3x3: 4 9 2 3 5 7 8 1 6"; 9]);
    assert_eq!(tables(&"4 9 2 3 5 7 8 1 6\n".repeat(40)).len(), 40);
    assert_eq!(tables("1 2 3 4\n2 1 4 3\n"), ["2x4: 1 2 3 4 2 1 4 3"]);
    assert_eq!(
        tables("1 2 3 4\n2 1 4 3\n\n3 4 1 2\n4 3 2 1\n"),
        ["4x4: 1 2 3 4 2 1 4 3 3 4 1 2 4 3 2 1"]
    );
}

#[test]
fn full_grids_of_puzzle_files_are_tables() {
    let full = SOLUTION.parse().unwrap();
    for &format in Format::ALL.iter().filter(|&&format| format != Format::Dimacs) {
        let table = TableReader::new(write(format, &Report::new(&full)).as_bytes()).next();
        assert_eq!(table.unwrap().unwrap().to_grid().unwrap().to_string(), SOLUTION, "{format}");
    }
    assert_eq!(tables("123231312\trules=latin\n"), ["3x3: 1 2 3 2 3 1 3 1 2"]);
}

#[test]
fn faults_name_their_line() {
    assert_eq!(tables("1 2 3\n2 3 1\n3 1\n"), ["3: row 3 has 2 cells, but the others have 3"]);
    assert_eq!(tables("1,2,3\n2,,1\n3,1,2\n"), ["2: r2c2 is blank"]);
    assert_eq!(
        tables("1 2 3\n2 3 l\n3 1 2\n"),
        ["2: r2c3 holds \"l\", which is not a whole number"]
    );
    assert_eq!(tables("Dear reader\n"), ["1: this is not a table of numbers or labels"]);
}

#[test]
fn written_tables_read_back() {
    let williams =
        || Table::new(3, [1, 2, 3, 2, 3, 1, 3, 1, 2, 3, 2, 1, 1, 3, 2, 2, 1, 3]).unwrap();
    let square = || Table::new(4, [1, 2, 4, 3, 2, 3, 1, 4, 3, 4, 2, 1, 4, 1, 3, 2]).unwrap();
    let cases = [
        williams(),
        square(),
        williams().headed("participant", "period"),
        square().headed("participant", "period"),
        williams().labelled(["low dose", "=high, \"very\"", "placebo"]),
        square().labelled(["A", "B", "C", "D"]).headed("id", "day"),
        Table::new(4, [16, 3, 2, 13, 5, 10, 11, 8, 9, 6, 7, 12, 4, 15, 14, 1]).unwrap(),
    ];
    for table in cases {
        for format in [Format::Line, Format::Grid, Format::Json, Format::Csv] {
            let text = written(&WriteOptions::new(format), |writer| {
                (0..2).try_for_each(|_| writer.write_table(&table))
            });
            assert_eq!(tables(&text), [describe(&table), describe(&table)], "{text}");
        }
    }
}
