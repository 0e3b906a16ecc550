//! `--scale players`, and `steps`.

use insta::assert_snapshot;
use sudoku_toolkit::players::Technique;

use crate::support::puzzles::{EASY, SOLVED, TWO_SOLUTIONS, lines};
use crate::support::{Folder, piped, sudoku, transcript};

const SMALL: &str = "1...3..2.1.3..2.";
/// It has wings and chains, and no single.
const CHAINED: &str =
    "...512483324978615158463279..582.9318..73.5.2.3..5.7.8....8539.6832971545.934.82.";

#[test]
fn rate_hint_and_explain() {
    assert_snapshot!(transcript([
        piped(&lines(&[EASY, CHAINED, SOLVED, TWO_SOLUTIONS]), "rate --scale players"),
        piped(SMALL, "rate --scale players --to json"),
        piped(CHAINED, "rate --scale players --to csv"),
        piped(CHAINED, "rate --scale players --level-only"),
        piped(CHAINED, "rate --scale players --techniques hard"),
        piped(CHAINED, "hint --scale players --depth technique"),
        piped(CHAINED, "hint --scale players --techniques xy-wing,aic --to grid"),
        piped(CHAINED, "hint --scale players --techniques aic --to json"),
        piped(CHAINED, "explain --scale players --next-digit"),
        piped(SMALL, "explain --scale players"),
    ]));
}

#[test]
fn techniques_are_those_of_the_scale_that_the_puzzle_gets() {
    let killer = sudoku("generate --rules killer --size 6 --seed 1").success();
    for flag in ["--without cage-combination", "--without hidden-single", "--techniques easy"] {
        let named = piped(&killer, &format!("rate --scale players {flag}")).stdout;
        assert_eq!(piped(&killer, &format!("rate {flag}")).stdout, named, "{flag}");
    }
    let classic = sudoku("rate --without cage-combination 1..43..2.1..43..");
    assert!(classic.code == 2 && classic.stderr.contains("the players' scale"), "{classic}");
}

#[test]
fn steps() {
    assert_snapshot!(transcript([
        piped(SMALL, "steps --limit 2"),
        piped(SMALL, "steps --limit 1 --to json"),
        piped(SMALL, "steps --techniques tridagon --to json"),
        piped(SMALL, "steps --scale explainer --techniques easy"),
        piped(CHAINED, "steps --removes r5c2=4 --limit 2"),
        piped(CHAINED, "steps --removes r1c4=5"),
        piped(CHAINED, "steps --removes r99"),
        piped(CHAINED, "steps --removes r5c2=4 --scale explainer"),
        piped(&lines(&[SOLVED, TWO_SOLUTIONS]), "steps"),
        piped("14..3..2.1.3..2.", &format!("steps --original {SMALL}")),
    ]));
}

#[test]
fn the_limit_of_steps_reads_as_other_limits_do() {
    assert_eq!(piped(SMALL, "steps --limit none").success(), piped(SMALL, "steps").success());
    assert_eq!(piped(SMALL, "steps --limit 0").code, 2);
}

#[test]
fn generate() {
    assert_snapshot!(transcript([
        sudoku("generate --seed 1 --scale players --needs w-wing --practice"),
        sudoku("generate --seed 1 --scale players --size 4 --rules diagonal --level hard"),
        sudoku("generate --seed 1 --scale players --rating 2..3"),
        sudoku("generate --seed 1 --scale players --needs als-chain"),
        sudoku("generate --seed 1 --needs x-wing --practice"),
    ]));
}

#[test]
fn a_book_is_labelled_on_the_scale_that_it_was_made_on() {
    // Intersections are medium here, and hard on the Explainer's scale.
    let folder = Folder::new();
    folder.sudoku("generate --seed 1 --scale players -n 2 --needs claiming -o one.svg").success();
    assert!(folder.read("one.svg").to_lowercase().contains("medium"));
}

#[test]
fn the_catalogue_has_an_example_of_every_technique() {
    let page = include_str!("../../../../docs/players-techniques.md");
    for technique in Technique::all() {
        assert!(page.contains(&format!("--techniques {technique} ")), "{technique}");
        assert!(page.contains(&format!("\n{}: ", technique.title())), "{technique}");
    }
}

#[test]
fn a_bare_position_is_read_in_the_terms_of_its_original() {
    for kind in ["--size 4 --symbols WORD --clues 12", "--size 5 --rules jigsaw"] {
        let original = sudoku(&format!("generate --seed 1 {kind}")).success();
        let bare = original.split('\t').next().unwrap();
        let folder = Folder::new().with("set.txt", &original).with("bare.txt", bare);
        for command in ["hint", "steps"] {
            let answer = |file| folder.sudoku(&format!("{command} --original set.txt {file}"));
            assert_eq!(answer("bare.txt").success(), answer("set.txt").success());
        }
    }
}

#[test]
fn a_new_rating_keeps_no_name_of_another_scale() {
    let rated = piped(SMALL, "rate --scale players --to json").success();
    assert_eq!(piped(&rated, "rate --scale players --to json").success(), rated);
    assert!(piped(&rated, "convert --to json").success().contains("scale_name"));
    assert!(!piped(&rated, "rate --to json").success().contains("scale_name"));
}
