//! `book`

use std::fs;

use crate::support::puzzles::{EASY, HARD, TWO_SOLUTIONS, lines};
use crate::support::{Folder, transcript};

fn plan(top: &str, section: &str) -> String {
    format!("title = 'Book'\n{top}\n[[section]]\ntitle = 'Part'\n{section}\n")
}

#[test]
fn the_same_plan_gives_the_same_bytes() {
    let plan = plan("", "count = 9\nsize = 6\nrules = 'killer'\nrising = true");
    let folder = Folder::new()
        .with("unix.toml", &plan)
        .with("windows.toml", format!("\u{feff}{}", plan.replace('\n', "\r\n")));
    folder.sudoku("book unix.toml --threads 1 -o a.pdf --cover b.pdf").success();
    folder.sudoku("book windows.toml --threads 2 -o c.pdf --cover d.pdf").success();
    let [a, b, c, d] =
        ["a", "b", "c", "d"].map(|it| fs::read(folder.path(&format!("{it}.pdf"))).unwrap());
    assert!(a.starts_with(b"%PDF") && a == c && b == d && a != b);
}

#[test]
fn bookmarks_and_metadata_can_be_left_out() {
    for wanted in [true, false] {
        let plan = plan(&format!("bookmarks = {wanted}"), "count = 1\nsize = 4");
        let folder = Folder::new().with("plan.toml", plan);
        folder.sudoku("book plan.toml -o book.pdf").success();
        let pdf = String::from_utf8_lossy(&fs::read(folder.path("book.pdf")).unwrap()).into_owned();
        assert_eq!(["/Outlines", "/Metadata", "/Title"].map(|it| pdf.contains(it)), [wanted; 3]);
    }
}

#[test]
fn no_puzzle_of_two_volumes_is_another_in_disguise() {
    // There are so few 4x4 puzzles that repeats are sure to be drawn.
    let folder = Folder::new()
        .with("one.toml", plan("", "count = 8\nsize = 4"))
        .with("two.toml", plan("exclude = ['one.txt']", "count = 8\nsize = 4"));
    folder.sudoku("book one.toml -o one.pdf --puzzles one.txt").success();
    folder.sudoku("book two.toml -o two.pdf --puzzles two.txt").success();
    assert_eq!(folder.sudoku("dedupe one.txt two.txt").success().lines().count(), 16);

    let run = folder.sudoku("book two.toml -o two.pdf --puzzles one.txt");
    assert!(run.code == 2 && run.stderr.contains("this run would replace it"), "{run}");
}

#[test]
fn a_section_rises_and_takes_a_file_s_puzzles_once() {
    let folder = Folder::new().with("plan.toml", plan("", "file = 'own.txt'\nrising = true"));
    let made = folder.sudoku("generate -n 12 --seed 1").success();
    let disguised = folder.piped(&made, "shuffle --seed 1").success();
    let folder = folder.with("own.txt", made + &disguised);
    let run = folder.sudoku("book plan.toml -o book.pdf --puzzles list.txt");
    assert!(run.stderr.contains("as repeats or as excluded: 12"), "{run}");

    let rated = folder.sudoku("rate list.txt --to csv").success();
    let mut rows = rated.lines().map(|row| Vec::from_iter(row.split(',')));
    let column = rows.next().unwrap().iter().position(|&name| name == "er").unwrap();
    let ratings = Vec::from_iter(rows.map(|row| row[column].parse::<f32>().unwrap()));
    assert!(ratings.len() == 12 && ratings.is_sorted() && ratings[0] < ratings[11], "{rated}");
}

#[test]
fn a_mistake_names_its_line_and_key_and_leaves_no_file() {
    let plans = [
        plan("titel = 'x'", "count = 1"),
        plan("author = Me", "count = 1"),
        plan("author = '数独'", "count = 1"),
        plan("author = “Me”", "count = 1"),
        plan("", r#"file = "C:\Users\own.txt""#),
        plan("", r#"file = "books\own.txt""#),
        plan("", "count = 1\nsymbols = '一二三四'"),
        plan("", "count = 1\nneeds = 'w-wing'"),
        plan("paper = '6 by 9'", "count = 1"),
        plan("line-weight = 0.5", "count = 1"),
        plan("large-print = true\nkey-size = 12", "count = 1"),
        plan("key-size = 40", "count = 1"),
        plan("margin = 60", "count = 1"),
        plan("exclude = 'gone.txt'", "count = 1"),
        plan("[text]\npage = 'p.'", "count = 1"),
        plan("[cover]\ncolour = 'red'", "count = 1"),
        plan("", ""),
        plan("", "count = 0"),
        plan("", "count = 1\nlevel = 'gentle'"),
        plan("", "count = 1\nclues = [30, 20]"),
        plan("", "count = 1\nclues = 16"),
        plan("", "count = 1\nrules = 'killer'\nper-page = 6"),
        plan("", "count = 99\nsize = 4"),
        plan("", "file = 'good.txt'\ncount = 3"),
        plan("", "file = 'good.txt'\nsize = 9"),
        plan("", "file = 'loose.txt'"),
        "title = 'Book'".to_owned(),
    ];
    insta::assert_snapshot!(transcript(plans.map(|plan| {
        let folder = Folder::new()
            .with("plan.toml", plan)
            .with("good.txt", lines(&[EASY, HARD]))
            .with("loose.txt", lines(&[EASY, TWO_SOLUTIONS]));
        let run = folder.sudoku("book plan.toml -o book.pdf --cover cover.pdf");
        assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3, "{run}");
        run
    })));
}

/// The message, from after the name of the plan.
fn refusal(plan: &str) -> String {
    let folder = Folder::new().with("plan.toml", plan);
    let run = folder.sudoku("book plan.toml -o book.pdf --cover cover.pdf");
    assert_eq!(run.code, 2, "{run}");
    run.stderr.trim_start_matches("error: plan.toml").to_owned()
}

#[test]
fn a_text_that_does_not_fit_is_blamed_itself() {
    let (word, lines, words) = ("x".repeat(200), "a\\n".repeat(60), "many words ".repeat(40));
    let small = "count = 1\nsize = 4";
    let cases = [
        (plan(&format!("subtitle = '{word}'"), small), "line 2: `subtitle`"),
        (plan(&format!("subtitle = \"{lines}\""), small), "line 2: `subtitle`"),
        (plan(&format!("author = \"{lines}\""), small), "line 2: `author`"),
        (plan(&format!("[[back]]\ntitle = '{word}'"), small), "line 3: `title`"),
        (plan("", small).replace("Part", &words), "line 4: `title`"),
        (plan(&format!("[text]\nsolutions = '{words}'"), small), "line 3: `solutions`"),
        (plan(&format!("[text]\npage = '{words} {{n}}'"), small), "line 3: `page`"),
    ];
    for (plan, place) in cases {
        let refusal = refusal(&plan);
        assert!(refusal.starts_with(&format!(": {place}: ")), "{place}{refusal}");
    }
}

#[test]
fn a_plan_past_a_limit_is_refused_before_any_layout() {
    let text = |key: &str, length| plan(&format!("{key} = '{}'", "x".repeat(length)), "count = 1");
    let cases = [
        (text("copyright", 1 << 20), "line 2: the plan is longer than the limit of 250 kB"),
        (text("subtitle", 501), "line 2: `subtitle`: it may have at most 500 characters"),
        (text("[text]\nname", 3001), "line 3: `name`: it may have at most 3000 characters"),
        (
            plan(&"[[back]]\ntitle = 'A'\n".repeat(501), "count = 1"),
            "line 1002: `back`: a book has at most 500 of these",
        ),
    ];
    for (plan, cause) in cases {
        assert_eq!(refusal(&plan), format!(": {cause}\n"));
    }
}

#[test]
fn puzzles_in_place_of_a_plan_are_sent_to_print() {
    assert!(refusal(&lines(&[EASY, HARD])).starts_with(" holds puzzles, not a plan"));
}

#[test]
fn the_example_replaces_no_edited_plan() {
    let folder = Folder::new();
    folder.sudoku("book --example -o plan.toml").success();
    folder.sudoku("book --example -o plan.toml").success();
    let folder = folder.with("plan.toml", "title = 'Mine'");
    for command in ["book --example -o plan.toml", "book --texts en -o plan.toml"] {
        assert_eq!(folder.sudoku(command).code, 2);
        assert_eq!(folder.read("plan.toml"), "title = 'Mine'");
    }
}

#[test]
fn the_list_of_puzzles_takes_no_name_of_another_format() {
    let folder = Folder::new().with("plan.toml", plan("", "count = 1"));
    let run = folder.sudoku("book plan.toml -o book.pdf --puzzles list.json");
    assert!(run.stderr.starts_with("error: --puzzles: this command writes plain text"), "{run}");
}
