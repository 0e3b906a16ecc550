use insta::assert_snapshot;

use crate::support::puzzles::{CLASHING, EASY, EMPTY, HARD, SOLVED, lines};
use crate::support::{Folder, piped, sudoku, transcript};

const JIGSAW: &str = "1.....2..3.....4\trules=jigsaw\tregions=1112122233343444\n";

#[test]
fn canon() {
    assert_snapshot!(transcript([
        piped(&lines(&[HARD, SOLVED, CLASHING, EMPTY]), "canon"),
        sudoku("canon 1.....2..3.....4 --to json"),
        piped(&format!("id,puzzle\n7,{EASY}\n"), "canon --to csv"),
        piped(JIGSAW, "canon"),
        piped(&".".repeat(256), "canon"),
    ]));
}

#[test]
fn shuffle() {
    assert_snapshot!(transcript([
        piped(&lines(&[HARD, EASY]), "shuffle -n 2 --seed 1"),
        piped(JIGSAW, "shuffle -n 3 --seed 1"),
        sudoku("shuffle --seed 1 --rules diagonal --symbols WORD W.....O..R.....D"),
    ]));
}

#[test]
fn a_stated_solution_is_shuffled_too() {
    let copies = piped(&format!("puzzle,solution\n{HARD},{SOLVED}\n"), "shuffle -n 5 --to csv");
    assert_eq!(copies.stdout.lines().filter(|row| row.len() == 81 + 1 + 81 + 2).count(), 5);
    assert_eq!(piped(&copies.success(), "check").success().matches("\tunique").count(), 5);
}

#[test]
fn dedupe() {
    let copy = sudoku(&format!("shuffle --seed 1 {HARD}")).success();
    let zeros = HARD.replace('.', "0");
    let folder = Folder::new()
        .with("a.txt", format!("{zeros} Inkala\n{copy}{EASY}\n{HARD}\n"))
        .with("a.csv", format!("id,puzzle\n1,{HARD}\n2,{copy}3,{EASY}\n"))
        .with("jigsaws.txt", JIGSAW.repeat(2));
    let runs = ["a.txt", "a.txt --exact", "a.txt --to line", "a.csv"];
    let runs = runs.into_iter().chain(["jigsaws.txt", "jigsaws.txt --exact"]);
    assert_snapshot!(transcript(runs.map(|words| folder.sudoku(&format!("dedupe {words}")))));
}

#[test]
fn threads_change_neither_copies_nor_which_one_is_kept() {
    let with_threads = |input: &str, words: &str| {
        let [one, many] = [1, 4].map(|n| piped(input, &format!("{words} --threads {n}")).success());
        assert!(one == many, "{words}");
        one
    };
    let originals = [HARD; 3000].into_iter().chain([EASY; 3000]);
    let copies = with_threads(&lines(&Vec::from_iter(originals)), "shuffle --seed 2");
    let firsts = Vec::from_iter(copies.lines().step_by(3000));
    assert_eq!(with_threads(&copies, "dedupe"), lines(&firsts));
}

const SMALL: &str = "1..43..2.1..43..";

#[test]
fn dedupe_refuses_inputs_that_cannot_share_a_file_as_they_are() {
    let files = [
        ("lines", format!("[1] {EASY}\n")),
        ("json", format!("{{\"id\":1,\"puzzle\":\"{HARD}\"}}\n")),
        ("ids", format!("id,puzzle\n1,{SMALL}\n")),
        ("names", format!("puzzle,name\n{SOLVED},full\n")),
        ("commas", format!("1,{CLASHING}\n")),
        ("semicolons", format!("1;{EMPTY}\n")),
    ];
    let folder = files.iter().fold(Folder::new(), |folder, (name, text)| folder.with(name, text));
    let names = files.map(|(name, _)| name);
    for first in names {
        for second in names.into_iter().filter(|&second| second != first) {
            let run = folder.sudoku(&format!("dedupe --exact {first} {second} -o all.txt"));
            assert!(run.code == 2 && run.stderr.contains("add --to line"), "{run}");
            assert!(!folder.path("all.txt").exists());
        }
    }
    let all = names.join(" ");
    folder.sudoku(&format!("dedupe --exact {all} -o all.json")).success();
    let [merged, apart] = ["all.json", &all].map(|it| folder.sudoku(&format!("convert {it}")));
    assert_eq!(merged.success(), apart.success());
}

#[test]
fn dedupe_lets_lines_and_json_share_a_file() {
    let mixed = format!("{EASY}\n{{\"id\":1,\"puzzle\":\"{HARD}\"}}\n{SMALL}\n");
    assert_eq!(piped(&mixed, "dedupe").success(), mixed);
    assert_eq!(piped(&mixed, "convert").success(), lines(&[EASY, HARD, SMALL]));
}

#[test]
fn dedupe_keeps_a_bad_row_among_its_like() {
    let set = format!("id,puzzle\n1,{}\n2,{EASY}\n", &HARD[1..]);
    let run = piped(&set, "dedupe");
    assert_eq!((run.code, run.stdout), (2, set));
}

#[test]
fn dedupe_states_what_flags_said() {
    let cases = [
        ("--box 3x2", "1.2...".repeat(6)),
        ("--rules diagonal", EASY.to_owned()),
        ("--rules latin", "1.2..".repeat(5)),
        ("--symbols WORD", "W...".repeat(4)),
        ("--regions 1112122233343444", SMALL.to_owned()),
    ];
    for (flags, cells) in cases {
        let rows = cells.as_bytes().chunks(cells.len().isqrt()).map(String::from_utf8_lossy);
        for input in [
            format!("{cells} mine\n"),
            Vec::from_iter(rows).join("\n") + "\n",
            format!("id;puzzle\nmine;{cells}\n"),
            format!("id,puzzle,box,rules,regions,symbols\nmine,{cells},,,,\n"),
            format!("{{\"id\":\"mine\",\"puzzle\":\"{cells}\"}}\n"),
        ] {
            let kept = piped(&input, &format!("dedupe --exact {flags}")).success();
            let meant = piped(&input, &format!("convert {flags}")).success();
            assert_eq!(piped(&kept, "convert").success(), meant, "{kept}");
            assert_eq!(kept.contains("mine"), input.contains("mine"), "{kept}");
        }
    }
}

#[test]
fn dedupe_adds_rules_to_those_of_a_record() {
    for input in [
        format!("{EASY} rules=windoku\n"),
        format!("puzzle,rules\n{EASY},windoku\n"),
        format!("{{\"rules\":[\"windoku\"],\"puzzle\":\"{EASY}\"}}\n"),
    ] {
        assert_eq!(piped(&input, "dedupe --exact").success(), input);
        let kept = piped(&input, "dedupe --exact --rules diagonal").success();
        assert_eq!(piped(&kept, "convert").success(), format!("{EASY}\trules=diagonal,windoku\n"));
    }
}

#[test]
fn dedupe_keeps_the_members_of_json_records() {
    let record = |id, puzzle| format!("{{\"id\":{id},\"puzzle\":\"{puzzle}\"}}\n");
    let spread = record(3, HARD).replace(',', ",\r\n  ");
    let folder = Folder::new().with("set.jsonl", spread + &record(1, EASY) + &record(2, EASY));
    folder.sudoku("dedupe set.jsonl -o set.jsonl").success();
    assert_eq!(folder.read("set.jsonl"), record(3, HARD) + &record(1, EASY));
}

#[test]
fn dedupe_keeps_the_members_of_records_in_a_list() {
    let [one, two] = [1, 2].map(|id| format!("{{\"id\":{id},\"puzzle\":\"{SMALL}\"}}"));
    let document = format!("{{\"rules\":\"diagonal\",\"puzzles\":[{one}]}}");
    let folder = Folder::new().with("list.json", format!("[{one},\n{two}]\n"));
    folder.sudoku("dedupe list.json -o list.json").success();
    assert_eq!(folder.read("list.json"), format!("{one}\n"));
    let kept = piped(&document, "dedupe --exact").success();
    assert_eq!(kept, one.replace('}', ",\"rules\":[\"diagonal\"]}\n"));
}
