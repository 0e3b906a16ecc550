//! `print`, and the drawings of `generate` and `hint`.

use std::collections::BTreeSet;
use std::fs;
use std::path::Path;

use crate::support::puzzles::{CLASHING, EASY, HARD, SOLVED, TWO_SOLUTIONS, UNSOLVABLE, lines};
use crate::support::{Folder, Run, piped, sudoku, transcript};

const SMALL: &str = "1..43..2.1..43..";

/// The texts of an SVG that are longer than a digit.
fn words(svg: &str) -> Vec<&str> {
    let texts = svg.lines().filter_map(|line| line.strip_suffix("</text>")?.split_once('>'));
    texts.map(|(_, text)| text).filter(|text| text.len() > 1).collect()
}

fn is_pdf(path: &Path) -> bool {
    let file = fs::read(path).unwrap();
    file.starts_with(b"%PDF-") && file.trim_ascii_end().ends_with(b"%%EOF")
}

#[test]
fn one_puzzle_is_a_bare_picture() {
    insta::assert_snapshot!(sudoku(&format!("print {SMALL} --title Q&A --to svg")));
}

#[test]
fn several_puzzles_get_levels_and_a_key() {
    let print = |flags| {
        let input = lines(&[EASY, HARD]);
        piped(&input, &format!("print --to svg --first-number 10 {flags}")).success()
    };
    assert_eq!(words(&print("")), ["10", "Easy", "11", "Extreme", "Solutions", "10", "11"]);
    assert_eq!(words(&print("--no-solutions --no-levels")), ["10", "11"]);
    assert_eq!(print("--threads 1"), print("--threads 3"));
}

#[test]
fn one_puzzle_gets_a_page_or_a_key_when_asked() {
    let print = |flags| sudoku(&format!("print --to svg {flags}")).success();
    assert_eq!(words(&print(format!("{EASY} --solutions --key-title Key"))), ["Easy", "Key"]);
    let page = print("W..DR..O.W..DR.. --symbols WORD --paper letter".to_owned());
    assert!(page.contains(r#"width="612pt" height="792pt""#));
    assert_eq!(words(&page), ["WORD · Easy"]);
}

#[test]
fn a_faulty_puzzle_never_reaches_print() {
    let folder = Folder::new()
        .with("faulty.txt", lines(&[EASY, TWO_SOLUTIONS, UNSOLVABLE, CLASHING]))
        .with("short.txt", lines(&[EASY, &EASY[1..]]))
        .with("book.pdf", "the last edition");
    let runs = ["faulty.txt", "short.txt", "-"];
    insta::assert_snapshot!(transcript(
        runs.map(|input| folder.sudoku(&format!("print {input} -o book.pdf")))
    ));
    assert_eq!(folder.read("book.pdf"), "the last edition");
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 3);
}

#[test]
fn bad_flags_are_explained_and_leave_no_file() {
    let folder = Folder::new().with("a.txt", EASY);
    insta::assert_snapshot!(transcript(
        [
            "print a.txt",
            "print a.txt -o a.jpg",
            "print a.txt a.txt -o a.png",
            "print a.txt -o a.svg --dpi 96",
            "print a.txt -o a-{n}.png --per-page 2",
            "print a.txt -o a.pdf --paper 210x297",
            "print a.txt -o a.pdf --language tlh",
            "print a.txt -o a.pdf --line-weight 9",
            "print a.txt -o a.pdf --solutions --key-size 60",
            "print a.txt -o a.pdf --title 数独",
            "print a.txt -o a.pdf --font a.txt",
            "print a.txt -o a.pdf --margin 90",
            "print a.txt -o a.pdf --gutter -1",
            "print a.txt -o a.pdf --per-page 3",
            "solve a.txt -o a.pdf",
            "generate --seed 1 --title Friday",
        ]
        .map(|words| folder.sudoku(words))
    ));
    assert_eq!(fs::read_dir(folder.path("")).unwrap().count(), 1);
}

#[test]
fn the_extension_chooses_pdf() {
    let folder = Folder::new();
    folder.sudoku(&format!("print {SMALL} -o print.PDF")).success();
    folder.sudoku("generate --size 4 -o generate.pdf").success();
    folder.sudoku(&format!("hint {SMALL} -o hint.pdf")).success();
    for name in ["print.PDF", "generate.pdf", "hint.pdf"] {
        assert!(is_pdf(&folder.path(name)), "{name}");
    }
}

#[test]
fn generate_makes_the_book_that_print_would() {
    let folder = Folder::new().with("grids.txt", lines(&[SOLVED, SOLVED]));
    for recipe in ["-n 3 --size 6 --rules jigsaw --symbols PLANET", "--from-grid grids.txt"] {
        let puzzles = folder.sudoku(&format!("generate --seed 1 {recipe}")).success();
        folder.sudoku(&format!("generate --seed 1 {recipe} --title Ours -o book.svg")).success();
        let printed = piped(&puzzles, "print --title Ours --to svg").success();
        assert_eq!(folder.read("book.svg"), printed);
    }
}

#[test]
fn a_hint_is_drawn_with_its_words() {
    let caption = |flags: &str| {
        let folder = Folder::new();
        let sentence = folder.sudoku(&format!("hint {flags}")).stdout;
        let run = folder.sudoku(&format!("hint {flags} -o step.svg"));
        let svg = folder.read("step.svg");
        assert!(words(&svg).join(" ").ends_with(sentence.trim()), "{sentence}\n{svg}");
        (run.code, svg.contains("stroke-dasharray"))
    };
    assert_eq!(caption(EASY), (0, false));
    assert_eq!(caption(&format!("{EASY} --techniques forcing-chain")), (0, true));
    assert_eq!(caption(&format!("{EASY} --techniques forcing-chain --depth where")), (0, false));
    assert_eq!(caption(&format!("13.43..2.1..43.. --original {SMALL}")), (1, false));
}

#[test]
fn a_hint_is_drawn_for_one_sound_position() {
    let folder = Folder::new();
    let inputs = [lines(&[EASY; 3]), lines(&[TWO_SOLUTIONS]), String::new()];
    insta::assert_snapshot!(transcript(inputs.map(|it| folder.piped(&it, "hint -o step.svg"))));
    assert!(!folder.path("step.svg").exists());
}

#[test]
fn a_killer_is_proved_with_its_cages_and_printed_with_its_rules() {
    let killer = |cells| format!("{cells}\tconstraints=cage:3:r3c1,r3c2\n");
    let (folder, proper) = (Folder::new(), killer("12343412........"));
    let book = folder.piped(&proper.repeat(2), "print --no-levels --to svg").success();
    assert_eq!(book.matches("stroke-dasharray").count(), 4, "two puzzles and their answers");
    assert_eq!(book.matches("Digits in a cage").count(), 1);
    folder.piped(&proper, "print --no-levels -o killer.pdf").success();

    let run = folder.piped(&killer("12343412..212143"), "print --no-levels --to svg");
    assert!(run.stdout.is_empty() && run.stderr.contains("has no solution"), "{run}");
}

#[test]
fn a_worksheet_takes_a_language_a_size_and_a_first_page() {
    let flags = "--language de --worksheet --first-page 42 --paper 170x240mm --line-weight 0.8";
    let svg =
        piped(&lines(&[EASY, HARD]), &format!("print --to svg {flags} --key-size 16")).success();
    assert_eq!(words(&svg), ["Name", "Datum", "Leicht", "Extrem", "42", "Lösungen", "43"]);
    assert!(svg.contains(r#"width="481.89pt""#));
    let least = |svg: &str, name: &str| {
        let values = svg.split(name).skip(1).map(|rest| rest.split('"').nth(1).unwrap());
        values.map(|value| value.parse().unwrap()).fold(f32::MAX, f32::min)
    };
    let key = &svg[svg.find("Lösungen").unwrap()..svg.rfind("<g fill").unwrap()];
    assert_eq!((least(&svg, "stroke-width="), least(key, "font-size=")), (0.8, 16.0));
}

#[test]
fn the_rules_are_translated_or_left_out() {
    let killer = "12343412........\tconstraints=cage:3:r3c1,r3c2\n";
    let folder = Folder::new().with("own.toml", "rule-cage = 'Klatka.'");
    for page in ["", "--paper a4"] {
        let print = |flag| folder.piped(killer, &format!("print --to svg {page} {flag}")).success();
        assert!(print("--language nl").contains("kooi"));
        assert!(print("--language own.toml").contains("Klatka."));
        assert!(!print("--no-rules").contains("Each row"));
    }
}

#[test]
fn each_puzzle_and_solution_can_have_a_file() {
    let folder = Folder::new().with("good.txt", lines(&[EASY, HARD]));
    let names = || {
        let entries = fs::read_dir(folder.path("")).unwrap().flatten();
        BTreeSet::from_iter(entries.map(|it| it.file_name().into_string().unwrap()))
    };
    assert_eq!(folder.piped(&lines(&[EASY, CLASHING]), "print -o p{n}.svg").code, 1);
    assert_eq!(names().len(), 1);

    folder.sudoku("print good.txt --solutions --first-number 9 -o p{n}.svg").success();
    let all = ["good.txt", "p10-solution.svg", "p10.svg", "p9-solution.svg", "p9.svg"];
    assert_eq!(Vec::from_iter(names()), all);
    assert_eq!(folder.read("p10.svg"), sudoku(&format!("print {HARD} --to svg")).success());
    assert_eq!(folder.read("p9-solution.svg").matches("<text").count(), 81);
}

#[test]
fn the_font_comes_with_its_licence() {
    assert!(sudoku("print --font-license").success().contains("Bitstream Vera Fonts Copyright"));
}

#[test]
fn the_picture_in_the_readme_is_current() {
    let docs = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs");
    let mut command =
        Folder::new().command("print sampler.txt --no-solutions --no-levels --to svg --title");
    let picture = Run::of(command.arg("A Sudoku sampler").current_dir(&docs)).success();
    let path = docs.join("sampler.svg");
    if std::env::var_os("INSTA_UPDATE").is_some_and(|mode| mode == "always") {
        fs::write(&path, &picture).unwrap();
    }
    let is_current = fs::read_to_string(path).unwrap().lines().eq(picture.lines());
    assert!(is_current, "docs/sampler.svg is stale: run `cargo xtask snapshots --accept`");
}

#[test]
fn a_book_of_too_many_puzzles_is_refused_before_any_is_made() {
    // None of these has one solution, so a message about any would show that it had been solved.
    let folder = Folder::new().with("many.txt", format!("{:.<256}\n", "1").repeat(31_641));
    for (words, limit) in [
        ("generate -n 100000000 -o book.svg", "100000 puzzles of 9x9"),
        ("generate -n 2000 --size 64 -o book.svg", "1977 puzzles of 64x64"),
        ("generate --from-grid many.txt -o book.svg", "31640 puzzles of 16x16"),
        ("print many.txt -o book.svg", "31640 puzzles of 16x16"),
    ] {
        let run = folder.sudoku(words);
        let refusal =
            format!("error: a book holds at most {limit}: make several, with --first-number\n");
        assert_eq!((run.code, run.stderr), (2, refusal));
        assert!(!folder.path("book.svg").exists());
    }
}

#[test]
#[cfg(feature = "pdf")]
fn a_hint_takes_a_resolution() {
    let folder = Folder::new().with("position.txt", "1..43..2.1..43..");
    let width = |flag: &str| {
        folder.sudoku(&format!("hint position.txt -o step.png {flag}")).success();
        let png = std::fs::read(folder.path("step.png")).unwrap();
        u32::from_be_bytes(png[16..20].try_into().unwrap())
    };
    assert_eq!((width("") + 5) / 10, width("--dpi 30"));
    assert_eq!(folder.sudoku("hint position.txt --dpi 30").code, 2);
}

#[test]
fn a_missing_folder_for_numbered_files_is_named() {
    let refusal = sudoku("print 1..43..2.1..43.. -o out/{n}.svg").stderr;
    assert_eq!(refusal, "error: cannot write to out/{n}.svg: there is no folder out\n");
}

#[test]
fn a_bare_picture_lists_an_alphabet_of_its_own() {
    let puzzle = sudoku("generate --size 6 --symbols PLANET --seed 2").success();
    assert!(piped(&puzzle, "print --to svg").success().contains(">PLANET<"));
}

#[test]
fn shards_write_the_files_of_the_whole_run() {
    let (whole, parts) = (Folder::new(), Folder::new());
    let run = "generate --size 4 -n 4 --seed 1 -o {n}.svg";
    whole.sudoku(run).success();
    for part in 1..=2 {
        parts.sudoku(&format!("{run} --shard {part}/2")).success();
    }
    for name in ["1.svg", "2.svg", "3.svg", "4.svg"] {
        assert_eq!(parts.read(name), whole.read(name));
    }
}

#[test]
fn levels_are_on_the_scale_that_is_named() {
    let puzzles = sudoku("generate -n 4 --scale players --level hard --seed 1").success();
    let hard = |flags| {
        let svg = piped(&puzzles, &format!("print --to svg --no-solutions {flags}")).success();
        svg.matches(">Hard<").count()
    };
    assert_eq!(hard("--scale players"), 4);
    assert!(hard("--scale explainer") < 4);
}
