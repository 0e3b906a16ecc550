use insta::assert_snapshot;

use crate::support::{Folder, piped, sudoku, transcript};

fn magic<const N: usize>(runs: [&str; N]) -> String {
    transcript(runs.map(|words| sudoku(&format!("magic {words}"))))
}

#[test]
fn making_and_counting() {
    assert_snapshot!(magic([
        "search --to grid",
        "search --order insertion --to json",
        "search --all",
        "build --size 6 --to grid",
        "build --size 4 --to csv",
        "list --size 3",
        "list --size 3 --limit 1",
        "list --size 4 --limit 2",
        "count --size 4",
    ]));
}

#[test]
fn refusals() {
    assert_snapshot!(magic([
        "build --size 0",
        "build --size 2",
        "build --size 1000000",
        "list --size 2",
        "list --size 6",
        "count --size 2",
        "count --size 6",
        "count --size 5 --time-limit 0.000001",
    ]));
}

#[test]
fn checking() {
    let squares = "16 3 2 13\n5 10 11 8\n9 6 7 12\n4 15 14 1\n\n9 5 1\n2 7 6\n4 3 8\n\n\
                   8 1 6\n3 5 7\n4 9 12\n";
    let faulty = "8 1 6\n3 5\n4 9 2\n\n1 2\n3 4\n5 6\n\nA B\nB A\n\n8 1 6\n3 5 7\n4 9 2\n";
    let folder = Folder::new().with("squares.txt", squares).with("faulty.txt", faulty);
    let folder = folder.with("empty.txt", "");
    assert_snapshot!(transcript(
        ["squares.txt", "squares.txt --to json", "faulty.txt", "empty.txt"]
            .map(|words| folder.sudoku(&format!("magic check {words}")))
    ));
}

#[test]
fn what_is_written_reads_back_as_magic() {
    let makers = ["list --size 4", "search --all", "build --size 1", "build --size 9"];
    for (making, count) in makers.into_iter().zip([880, 8, 1, 1]) {
        for format in ["line", "grid", "json", "csv"] {
            let squares = sudoku(&format!("magic {making} --to {format}")).success();
            let verdicts = piped(&squares, "magic check").success();
            assert_eq!(verdicts.lines().count(), count, "{making} as {format}");
        }
    }
}
