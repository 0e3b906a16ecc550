//! Runs the examples of every `--help`, of the README, and of the pages under docs/.

use std::fs;
use std::path::Path;

use crate::support::puzzles::{EASY, HARD, SOLVED, TWO_SOLUTIONS, lines};
use crate::support::{Folder, commands_in, replay, sudoku};

/// The files that the help speaks of.
fn a_users_files() -> Folder {
    let singles = ["puzzle.txt", "position.txt", "pasted.txt", "old.txt", "new.txt"];
    let folder = singles.iter().fold(Folder::new(), |folder, name| folder.with(name, EASY));
    folder
        .with("puzzles.txt", lines(&[EASY, EASY]))
        .with("solutions.txt", SOLVED)
        .with("set.csv", format!("puzzle,solution\n{HARD},{SOLVED}\n"))
        .with("answers.jsonl", format!(r#"{{"puzzle":"{HARD}","prediction":"{SOLVED}"}}"#))
        .with("draft.sdk", TWO_SOLUTIONS)
        .with("large.txt", format!("{:.<256}", "123456789ABCDEFG"))
        .with("jigsaws.txt", "1...............\trules=jigsaw\tregions=1112132233423444")
        .with("plan.csv", "a,b\nb,a\n")
        .with("Garamond.otf", dejavu::serif::regular())
}

/// The indented lines under a heading of the help.
fn section<'a>(help: &'a str, heading: &'a str) -> impl Iterator<Item = &'a str> {
    let lines = help.lines().skip_while(move |&line| line != heading).skip(1);
    lines.map_while(|line| line.strip_prefix("  "))
}

#[test]
fn every_help_has_examples_that_run() {
    let mut commands = vec![String::new()];
    while let Some(command) = commands.pop() {
        let help = sudoku(&format!("{command} --help")).success();
        let is_own = |example: &str| format!("{example} ").contains(&format!("sudoku{command} "));
        assert!(section(&help, "Examples:").any(is_own), "sudoku{command}:\n{help}");

        let folder = a_users_files();
        for example in section(&help, "Examples:") {
            let is_long = ["grids count", "grids estimate", "latin count", "magic count"]
                .iter()
                .any(|count| example.contains(count));
            let haste = if is_long { " --time-limit 0.1" } else { "" };
            let run = folder.shell(&format!("{example}{haste}"));
            // A negative answer or a limit is still an answer.
            assert!([0, 1, 3].contains(&run.code), "{run}");
        }
        commands.extend(commands_in(&help).map(|name| format!("{command} {name}")));
    }
}

#[test]
fn every_help_starts_with_its_line_in_the_list_of_commands() {
    let mut commands = vec![(String::new(), String::new())];
    while let Some((command, list)) = commands.pop() {
        let help = sudoku(&format!("{command} --help")).success();
        let summary = help.lines().next().unwrap();
        assert!(command.is_empty() || list.contains(summary), "sudoku{command}: {summary}");
        commands.extend(commands_in(&help).map(|name| (format!("{command} {name}"), help.clone())));
    }
}

fn root() -> &'static Path {
    Path::new(concat!(env!("CARGO_MANIFEST_DIR"), "/../.."))
}

/// The fenced blocks of a page that are in this language.
fn blocks(page: &str, language: &str) -> Vec<String> {
    let page = fs::read_to_string(root().join(page)).unwrap();
    let fenced = page.split("```").skip(1).step_by(2);
    let blocks = fenced.filter_map(|block| block.strip_prefix(language)?.strip_prefix('\n'));
    let blocks: Vec<String> = blocks.map(String::from).collect();
    assert!(!blocks.is_empty(), "there is no block of {language}");
    blocks
}

#[test]
fn the_readme_runs() {
    let folder = Folder::new();
    for line in blocks("README.md", "sh").concat().lines().filter(|line| !line.is_empty()) {
        if let Some(path) = line.strip_prefix("cargo install --locked --path ") {
            assert!(
                same_file::is_same_file(root().join(path), env!("CARGO_MANIFEST_DIR")).unwrap()
            );
        } else if line != "cargo test --workspace" {
            folder.shell(&line.replace("cargo run --release --", "sudoku")).success();
        }
    }
    assert!(fs::read(folder.path("book.pdf")).unwrap().starts_with(b"%PDF"));
}

#[test]
fn the_page_on_data_sets_runs() {
    let folder = Folder::new();
    for line in blocks("docs/datasets.md", "sh").concat().lines() {
        folder.shell(line).success();
    }
    assert_eq!(folder.sudoku("check augmented.csv.gz").success().lines().count(), 8 * 200);
    let whole = folder.sudoku("generate -n 20 --seed 7 --with-rating --to csv").success();
    assert_eq!(folder.read("joined.csv"), whole);
}

#[test]
fn the_pages_for_publishers_and_apps_run() {
    let folder = Folder::new();
    for page in ["docs/publishing.md", "docs/apps.md"] {
        for line in blocks(page, "sh").concat().lines().filter(|line| !line.trim().is_empty()) {
            folder.shell(line).success();
        }
    }
    for file in ["cover.pdf", "week-7-solution.png", "test.pdf", "step.png", "medium.jsonl"] {
        assert!(folder.path(file).exists(), "{file}");
    }
}

#[test]
fn every_link_between_pages_leads_somewhere() {
    let pages = fs::read_dir(root().join("docs")).unwrap().map(|it| it.unwrap().path());
    let pages = pages.filter(|it| it.extension().is_some_and(|it| it == "md"));
    for page in pages.chain([root().join("README.md")]) {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).filter_map(|rest| Some(rest.split_once(')')?.0));
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, anchor) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_there = fs::read_to_string(target)
                .is_ok_and(|text| anchor.is_empty() || anchors(&text).any(|it| it == anchor));
            assert!(is_there, "{link} in {}", page.display());
        }
    }
}

fn anchors(page: &str) -> impl Iterator<Item = String> {
    let is_kept = |c: char| c.is_alphanumeric() || c == ' ' || c == '-';
    let headings = page.lines().filter(|line| line.starts_with('#'));
    headings.map(move |it| it.replace(|c| !is_kept(c), "").trim().to_lowercase().replace(' ', "-"))
}

#[test]
fn pages_show_what_the_commands_print() {
    let pages = [
        "commands",
        "datasets",
        "permutations",
        "players",
        "players-techniques",
        "rating",
        "symmetry",
    ];
    let pages = pages.map(|name| blocks(&format!("docs/{name}.md"), "console"));
    // The steps of the walk through setting a puzzle use each other's files.
    let walk = blocks("docs/playing.md", "console").concat();
    for block in pages.concat().into_iter().chain([walk]) {
        replay(&block, &Folder::new());
    }
}

#[test]
fn every_example_of_a_format_is_the_same_puzzle() {
    for block in ["text", "csv", "json"].map(|it| blocks("docs/formats.md", it)).concat() {
        let line = Folder::new().with("example", &block).shell("sudoku convert example").success();
        assert_eq!(line.split(['\t', '\n']).next(), Some("43......2..1...."), "{block}");
        assert_eq!(line.lines().count(), 1, "{block}");
    }
}

#[test]
fn every_example_of_constraints_has_a_solution() {
    for block in ["text", "json"].map(|it| blocks("docs/constraints.md", it)).concat() {
        let folder = Folder::new().with("example", &block);
        let line = folder.shell("sudoku solve --first example").success();
        assert!(line.lines().count() == 1 && line.contains("constraints="), "{block}");
    }
}
