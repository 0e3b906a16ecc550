//! `sudoku grids` and `sudoku latin`.

use insta::assert_snapshot;

use crate::support::{Folder, piped, puzzles, sudoku, transcript};

fn each(commands: &[&str]) -> String {
    transcript(commands.iter().map(|words| sudoku(words)))
}

#[test]
fn counts() {
    assert_snapshot!(each(&[
        "grids count",
        "grids count --box 2x3",
        "grids count --box 2x3 --distinct --threads 1",
        "latin count --size 7",
        "latin count --size 7 --reduced",
        "latin count --size 6 --rows 3 --reduced",
        "grids estimate --box 2x3 --samples 100 --seed 1",
    ]));
}

#[test]
fn counts_without_an_answer() {
    assert_snapshot!(each(&[
        "grids count --box 4x4",
        "grids count --box 5x5",
        "grids count --box 2x5 --distinct",
        "grids count --box 2x3 --verbose",
        "grids estimate --box 5x5 --seed 1",
        "latin count --size 13",
        "latin count --size 65",
        "latin count --size 4 --rows 5",
        "latin count --size 10 --time-limit 0.01",
    ]));
}

#[test]
fn the_classes_of_band() {
    assert_snapshot!(sudoku("grids count --verbose"));
}

#[test]
fn band_by_band() {
    assert_snapshot!(each(&[
        "grids bands",
        "grids complete --top 1234567 --left 42",
        "grids complete --top 1234567 --left 42 --to grid",
        "grids complete --top 2612736 --left 0",
    ]));
    let count = sudoku("grids complete --top 7 --left 8").success();
    let list = sudoku("grids complete --top 7 --left 8 --list").success();
    assert_eq!(list.lines().count().to_string(), count.trim());
}

#[test]
fn grid_numbers() {
    let grids = puzzles::lines(&[puzzles::SOLVED, puzzles::HARD, &"1".repeat(81)]);
    assert_snapshot!(transcript([
        sudoku("grids unrank 0 1,000,000"),
        sudoku("grids unrank 5 --to json"),
        sudoku("grids unrank 5 --to csv"),
        sudoku("grids unrank 0 6670903752021072936960"),
        sudoku("grids unrank 1,2"),
        piped("\u{feff}0\r\n\r\n# a note\r\n 1 \r\n6.67E+21\r\n", "grids unrank"),
        piped(&grids, "grids rank"),
        sudoku("grids sample -n 2 --seed 1"),
    ]));
}

#[test]
fn sampled_grids_rank_alike_in_json_and_on_any_threads() {
    let sample = |more: &str| sudoku(&format!("grids sample -n 600 --seed 1 {more}")).success();
    let ranked = piped(&sample("--threads 1"), "grids rank").success();
    assert_eq!(piped(&sample("--threads 3 --to json"), "grids rank").success(), ranked);
}

#[test]
fn squares() {
    assert_snapshot!(each(&[
        "latin list --size 4 --reduced",
        "latin list --size 3 --limit 2 --to json",
        "latin sample --size 5 -n 2 --seed 1 --to grid",
        "latin cyclic --size 5 --seed 1 --to grid",
        "latin orthogonal --size 4 --to grid",
        "latin orthogonal --size 6",
        "latin orthogonal --size 10 --graeco --to grid",
        "latin orthogonal --graeco --labels a,b,c --greek-labels dry,damp,wet --to csv",
        "latin orthogonal --graeco --labels a,b,c/d",
        "latin orthogonal --graeco --size 3 --greek-labels x,y",
    ]));
}

#[test]
fn designs() {
    assert_snapshot!(each(&[
        "latin williams --size 4 --to grid",
        "latin williams --size 3 --to json",
        "latin williams --labels placebo,low,high --seed 1 --to csv",
        "latin williams --labels a,b,a",
        "latin williams --labels a,,b",
        "latin williams --labels a,b --size 3",
        "latin williams --size 4 --participants 6 --to csv",
        "latin williams --size 4 --participants 0",
    ]));
}

#[test]
fn checks() {
    let folder = Folder::new()
        .with("three.txt", "1 2 3\n2 3 1\n3 1 2\n\n1 2 3\n2 3 1\n3 2 1\n\n1 2 3\n2 3\n3 1 2\n")
        .with("plan.csv", "participant,period 1,period 2\n1,tea,coffee\n2,coffee,tee\n");
    assert_snapshot!(transcript([
        folder.sudoku("latin check three.txt"),
        folder.sudoku("latin check plan.csv"),
        folder.sudoku("latin check plan.csv --to json"),
        folder.piped(puzzles::SOLVED, "latin check"),
    ]));
}

#[test]
fn every_design_reads_back_as_balanced() {
    let many = ["--size 4 --participants 24 --seed 1", "--labels a,b,c --participants 18"];
    for conditions in
        ["--size 2", "--size 4", "--size 9", "--labels placebo,low,high"].iter().chain(&many)
    {
        for format in ["line", "grid", "json", "csv"] {
            let design = sudoku(&format!("latin williams {conditions} --to {format}")).success();
            let finding = piped(&design, "latin check").success();
            assert!(
                finding.lines().count() == 1 && finding.contains(", balanced"),
                "{design}{finding}"
            );
        }
    }
}

#[test]
fn every_pair_reads_back_as_orthogonal() {
    let named = "--graeco --labels oats,rye,wheat --greek-labels 0.5,1,2";
    let graeco = [3, 4, 9, 10, 26].map(|order| format!("--size {order} --graeco"));
    for words in graeco.iter().map(String::as_str).chain(["--size 3", "--size 14", named]) {
        for format in ["line", "grid", "json", "csv"] {
            let pair = sudoku(&format!("latin orthogonal {words} --to {format}")).success();
            let run = piped(&pair, "latin check --orthogonal");
            assert!(run.stdout.starts_with("2 mutually orthogonal"), "{pair}{run}");
        }
    }
}

#[test]
fn orthogonality() {
    let inputs = [
        "1 2 3\n2 3 1\n3 1 2\n\na b c\nb c a\nc a b\n",
        "Aα Bβ Cγ\nBγ Cα Aβ\nCβ Aγ Bβ\n",
        "1 2 3\n2 3 1\n3 1 2\n",
        "1 2 3\n2 3 1\n3 1 2\n\n1 2\n2 1\n",
        "",
    ];
    let runs = inputs.map(|input| piped(input, "latin check --orthogonal"));
    let family = sudoku("latin orthogonal --size 4").success();
    let as_json = [&family, inputs[0]].map(|it| piped(it, "latin check --orthogonal --to json"));
    assert_snapshot!(transcript(runs.into_iter().chain(as_json)));
}

#[test]
fn long_form() {
    let trial = "subject,period,condition,score\nP1,2,b,7\nP1,1,a,3\nP2,1,b,4\nP2,2,a,9\n\
                 P3,1,a,5\nP3,2,b,8\nP4,2,a,2\n";
    let plot = |at: usize| {
        let (row, column) = (at / 3, at % 3);
        let [latin, greek] = [row + column, 2 * row + column].map(|sum| sum % 3);
        format!("{},{},{latin},{greek}\n", ["Mon", "Tue", "Wed"][row], column + 1)
    };
    let field =
        String::from("row,column,treatment 1,treatment 2\n") + &String::from_iter((0..9).map(plot));
    assert_snapshot!(transcript([
        piped(&format!("{trial}P4,1,b,6\n"), "latin check --to json"),
        piped(trial, "latin check"),
        piped(&format!("{trial}P4,2,b,6\n"), "latin check"),
        piped(&field, "latin check"),
        piped(&field, "latin check --orthogonal"),
    ]));
}

#[test]
fn the_largest_balanced_design_reads_back() {
    let largest = "latin williams --size 64 --participants 9984 --to json";
    let verdict = piped(&sudoku(largest).stdout, "latin check").stdout;
    assert!(verdict.starts_with("Latin design, 9984x64"), "{verdict}");
    assert_eq!(sudoku("latin williams --size 64 --participants 10001").code, 2);
}
