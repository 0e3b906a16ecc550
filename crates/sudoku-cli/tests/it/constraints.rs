//! Every command honours constraints, or refuses them by name.

use std::collections::BTreeSet;

use crate::support::{Folder, commands_in, piped, sudoku, transcript};

const CAGE: &str = "cage:3:r3c1,r3c2";
/// With the cage they have one solution, none, and a given that breaks it. Without it, the first
/// has four solutions and the second has one.
const PUZZLES: [&str; 3] = ["12343412........", "12343412..212143", "123434124......."];

fn caged(cells: &str) -> String {
    format!("{cells}\tconstraints={CAGE}\n")
}

/// The commands at or under this one that have an `INPUT`, as their own help tells.
fn commands_with_input(command: &str, found: &mut BTreeSet<String>) {
    let help = sudoku(&format!("{command} --help")).success();
    if commands_in(&help).next().is_none() && help.contains("INPUT") {
        found.insert(command.trim().to_owned());
    }
    for name in commands_in(&help) {
        commands_with_input(&format!("{command} {name}"), found);
    }
}

/// These are run on [`PUZZLES`], and their answers are recorded.
const HONOURING: [&str; 21] = [
    "solve",
    "solve --first",
    "solve --all",
    "check",
    "check --minimal",
    "count",
    "convert",
    "dedupe --exact",
    "shuffle --seed 1",
    "rate",
    "rate --level-only",
    "hint",
    "hint --depth where",
    "explain --next-digit",
    "steps --limit 1",
    "candidates",
    "repair",
    "minimize --seed 1",
    "redundant",
    "select --level easy",
    "evolve - --seed 1 --clues ..8",
];
const REFUSING: [&str; 8] = [
    "solve --method singles",
    "rate --scale explainer",
    "hint --scale explainer",
    "explain --scale explainer",
    "canon",
    "dedupe",
    "generate --from-grid -",
    "generate --from-grid - -o book.svg",
];
const DRAWING: [&str; 2] = ["print -o drawn.svg", "hint -o drawn.svg"];
/// These take a full grid. To the last two it is a table, which has no place for constraints.
const OF_FULL_GRIDS: [&str; 3] = ["grids rank", "latin check", "magic check"];
const GRADING: &str = "grade --answer reply";

#[test]
fn no_command_is_forgotten() {
    let mut commands = BTreeSet::new();
    commands_with_input("", &mut commands);
    assert!(commands.contains("solve") && commands.contains("grids rank"), "{commands:?}");
    let tested = || HONOURING.iter().chain(&REFUSING).chain(&OF_FULL_GRIDS).chain(&DRAWING);
    commands.retain(|command| !GRADING.starts_with(command));
    commands.retain(|command| !tested().any(|words| words.starts_with(command)));
    assert_eq!(commands, BTreeSet::new(), "add these to a list in this file");
}

#[test]
fn cages_are_honoured() {
    let input = PUZZLES.map(caged).concat();
    insta::assert_snapshot!(transcript(HONOURING.map(|words| piped(&input, words))));
}

#[test]
fn cages_are_drawn() {
    for words in DRAWING {
        let folder = Folder::new();
        folder.piped(&caged(PUZZLES[0]), words).success();
        assert!(folder.read("drawn.svg").contains("cage"), "{words}");
    }
}

#[test]
fn killers_are_generated_rated_and_printed() {
    let made = sudoku("generate --rules killer,diagonal --size 6 --level hard --seed 1").success();
    assert!(made.starts_with(&".".repeat(36)) && made.contains("cage:"), "{made}");
    assert!(piped(&made, "rate --level-only").success().contains("\thard\t"));

    let folder = Folder::new();
    folder
        .sudoku("generate --rules killer --size 6 --level hard -n 2 --seed 1 -o one.svg")
        .success();
    assert!(folder.read("one.svg").contains("Hard"));
    insta::assert_snapshot!(transcript([
        sudoku("generate --rules killer --scale explainer --seed 1"),
        sudoku("generate --rules kiler"),
        piped(&made, "solve --rules killer"),
    ]));
}

#[test]
fn cages_are_refused_by_name() {
    for words in REFUSING {
        for cells in PUZZLES {
            let folder = Folder::new();
            let run = folder.piped(&caged(cells), words);
            assert!(run.code == 2 && run.stderr.contains("cage constraints"), "{run}");
            assert!(run.stdout.lines().all(|line| line.starts_with('#')), "{run}");
            assert_eq!(folder.path("").read_dir().unwrap().count(), 0, "{run}");
        }
    }
}

#[test]
fn a_grid_that_breaks_its_cage_has_no_number_and_is_no_table() {
    let grid = caged(crate::support::puzzles::SOLVED);
    insta::assert_snapshot!(transcript(OF_FULL_GRIDS.map(|words| piped(&grid, words))));
}

#[test]
fn a_table_is_refused_however_its_constraints_are_stated() {
    let grid = "1234341221434321";
    let mut inputs =
        Vec::from_iter(["line", "grid", "json", "csv", "fpuzzles"].map(|format| {
            (piped(&caged(grid), &format!("convert --to {format}")).success(), "cage")
        }));
    let typed = [
        ("# rules=anti-knight\n8 1 6\n3 5 7\n4 9 2\n", "anti-knight"),
        ("# constraints=thermo:r1c1,r1c2\npuzzle,id\n1234341221434321,1\n", "thermo"),
        ("8 1 6 3 5 7 4 9 2\tconstraints=cage:9:r1c1,r1c2\n", "cage"),
        ("1 2 2 1 1 2 2 1\tcolumns=2\trules=anti-king\n", "anti-king"),
        ("p1,p2,p3,constraints\n1,2,3,anti-king\n2,3,1,\n3,1,2,\n", "anti-king"),
        (r#"{"cells":[1,2,2,1],"constraints":["thermo:r1c1,r1c2"]}"#, "thermo"),
        (r#"{"grid":[[1,2],[2,1]],"about":{"cages":[[3,0,1]]}}"#, "cage"),
        (r#"{"cells":[1,2,2,1],"constraints":["snake:r1c1"]}"#, "snake"),
    ];
    inputs.extend(typed.map(|(input, kind)| (input.to_owned(), kind)));
    for (input, kind) in inputs {
        for words in ["latin check", "latin check --orthogonal", "magic check"] {
            let run = piped(&input, words);
            assert!(run.code == 2 && run.stderr.contains(kind), "{input}\n{run}");
            assert!(
                run.stdout.lines().all(|line| line.starts_with("# unreadable")),
                "{input}\n{run}"
            );
        }
    }
}

#[test]
fn an_answer_that_breaks_a_cage_is_wrong() {
    let row = |reply| format!("{},\"{CAGE}\",{reply}\n", PUZZLES[0]);
    let rows = ["1234341221434321", "1234341243212143"].map(row).concat();
    let run = piped(&format!("puzzle,constraints,reply\n{rows}"), GRADING);
    assert!(
        run.stderr.starts_with(&format!("<stdin>:3: the answer breaks {CAGE}\n1 of 2")),
        "{run}"
    );
}

#[test]
fn what_breaks_a_cage_is_named() {
    let broken = caged(PUZZLES[2]);
    let as_json = piped(&broken, "solve --to json");
    let wrong =
        format!("puzzle,solution,constraints\n{},1234341243212143,\"{CAGE}\"\n", PUZZLES[0]);
    insta::assert_snapshot!(transcript([
        piped(&as_json.stdout, "count --to json"),
        as_json,
        piped(&broken, "solve --all --to csv"),
        piped(&broken, "check --to grid"),
        piped(&wrong, "check --to line"),
    ]));
}

#[test]
fn flags_for_the_houses_keep_the_cage() {
    let empty = caged("................");
    // A sixth of all grids have 1 and 2 in two given cells of a row.
    for (flags, grids) in
        [("--box 2x2", 288), ("--rules latin", 576), ("--regions 1111222233334444", 576)]
    {
        let counted = piped(&empty, &format!("count {flags}")).success();
        assert!(counted.contains(&format!("\t{}", grids / 6)), "{counted}");
    }
}

#[test]
fn a_flag_states_a_rule_without_cells() {
    // One of the 288 grids in twelve has no repeat a knight's move away.
    let counted = piped("................", "count --rules anti-knight").success();
    assert!(counted.contains("\t24\t"), "{counted}");
}

#[test]
fn killers_are_repeats_only_if_their_cages_are() {
    let lines = [
        "cage:3:r1c1,r1c2;cage:7:r2c1,r2c2",
        "cage:7:r1c1,r1c2;cage:3:r2c1,r2c2",
        "cage:7:r2c2,r2c1;cage:3:r1c1,r1c2",
    ]
    .map(|cages| format!("................\tconstraints={cages}\n"));
    assert_eq!(piped(&lines.concat(), "dedupe --exact").success(), lines[..2].concat());
}

#[test]
fn what_may_be_a_rule_that_was_not_applied_gets_a_warning() {
    let rows = ["[{},{},{},{}]"; 4].join(",");
    let fpuzzle = |member| format!(r#"{{"size":4,"grid":[{rows}],{member}}}"#);
    let (drawn, worded) = (
        fpuzzle(r#""line":[{"lines":[["R1C1","R1C2"]]}]"#),
        fpuzzle(r#""ruleset":"Corners are odd.""#),
    );
    assert!(piped(&drawn, "convert").stderr.contains("the puzzle has drawings"));
    for words in ["solve", "solve --all", "check", "count"] {
        assert!(piped(&worded, words).stderr.contains("rules in words"), "{words}");
    }
    assert_eq!(piped(&worded, "convert").stderr, "");
}

#[test]
fn the_copies_of_a_killer_read_back_and_are_its_eight_turns() {
    let killer =
        format!("{}\tconstraints=cage:7:r1c1,r1c2;cage:9:r2c1,r3c1,r3c2\n", ".".repeat(81));
    let copies = piped(&killer, "shuffle -n 100 --seed 1").success();
    assert_eq!(piped(&copies, "dedupe --exact").success().lines().count(), 8);
}
