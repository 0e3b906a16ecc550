//! `-o`, and pipes.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use crate::support::puzzles::*;
use crate::support::{Folder, Run};

fn file_count(folder: &Folder) -> usize {
    fs::read_dir(folder.path("")).unwrap().count()
}

#[test]
fn the_extension_chooses_the_format_unless_a_flag_does() {
    let folder = Folder::new();
    assert_eq!(folder.sudoku(&format!("solve {HARD} -o a.csv")).success(), "");
    assert_eq!(folder.read("a.csv"), format!("puzzle,solution,status\n{HARD},{SOLVED},unique\n"));
    folder.sudoku(&format!("solve {HARD} -o a.csv --to line")).success();
    assert_eq!(folder.read("a.csv"), lines(&[SOLVED]));
    assert_eq!(folder.sudoku(&format!("solve {HARD} -o -")).success(), lines(&[SOLVED]));
}

#[test]
fn text_does_not_pose_as_a_picture_or_a_workbook() {
    let folder = Folder::new();
    for name in ["a.png", "a.XLSX", "a.txt.gz"] {
        let run = folder.sudoku(&format!("solve {HARD} -o {name}"));
        assert!(run.code == 2 && run.stderr.contains("there is no format for"), "{run}");
    }
    assert_eq!(file_count(&folder), 0);
    folder.sudoku(&format!("solve {HARD} -o a.solved")).success();
}

#[test]
fn plain_text_poses_as_no_format() {
    let folder = Folder::new();
    for words in [
        "latin count --size 4",
        "magic count --size 3",
        "perms rank 2 1",
        "grids bands",
        "grids count --box 2x2",
        "grids count --verbose",
        "grids estimate --box 2x2 --seed 1",
        "grids complete --top 1 --left 2",
        "completions bash",
    ] {
        for name in ["a.pdf", "a.XLSX", "a.png", "a.json", "a.csv", "a.sdm"] {
            let run = folder.sudoku(&format!("{words} -o {name}"));
            assert_eq!((run.code, file_count(&folder)), (2, 0), "{run}");
        }
    }
    let run = folder.sudoku("grids complete --top 1 --left 2 --to json");
    assert_eq!((run.code, run.stdout.as_str()), (2, ""));
    folder.sudoku("latin count --size 4 -o a.txt").success();
    assert_eq!(folder.read("a.txt"), "576\n");
}

#[test]
fn a_result_that_the_format_cannot_carry_is_a_message() {
    for (words, puzzle) in [
        ("count", EASY),
        ("rate", EASY),
        ("rate --level-only", EASY),
        ("canon", EASY),
        ("grids rank", SOLVED),
    ] {
        let line = Folder::new().sudoku(&format!("{words} {puzzle}")).success();
        let (grid, results) = line.trim_end().split_once('\t').unwrap();
        let run = Folder::new().sudoku(&format!("{words} {puzzle} --to sdm"));
        let message = run.stderr.strip_prefix("<argument 1>:1: ").unwrap();
        assert!(results.split('\t').all(|result| message.contains(result)), "{run}");
        assert_eq!(run.success(), lines(&[&grid.replace('.', "0")]));
    }
    for words in ["hint", "explain"] {
        assert_eq!(Folder::new().sudoku(&format!("{words} {EASY} -o a.sdk")).code, 2);
    }
}

#[test]
fn a_run_that_is_stopped_with_nothing_leaves_the_old_file() {
    let generate = "generate --clues 17 --seed 1";
    for (words, name) in [
        (generate, "old.txt"),
        (generate, "old.csv"),
        (generate, "old.opensudoku"),
        ("magic count --size 5", "old.txt"),
    ] {
        let folder = Folder::new().with(name, "precious");
        let run = folder.sudoku(&format!("{words} --time-limit 0.000001 -o {name}"));
        assert!(run.code == 3 && run.stderr.contains(&format!("{name} was not written")), "{run}");
        assert_eq!((folder.read(name).as_str(), file_count(&folder)), ("precious", 1));
    }
}

#[test]
fn the_output_may_be_an_input() {
    let folder = Folder::new().with("set.txt", lines(&[HARD; 20]));
    folder.sudoku("solve set.txt -o set.txt").success();
    assert_eq!((folder.read("set.txt"), file_count(&folder)), (lines(&[SOLVED; 20]), 1));
}

#[test]
fn a_faulty_run_never_replaces_an_input() {
    let typo = lines(&[HARD, &HARD[..80]]);
    let folder = Folder::new().with("typo.txt", &typo);
    let redirected = fs::File::open(folder.path("typo.txt")).unwrap();
    for run in [
        folder.sudoku("solve typo.txt -o ./typo.txt"),
        Run::of(folder.command("solve -o typo.txt").stdin(redirected)),
    ] {
        assert!(run.code == 2 && run.stderr.contains("left as it is"), "{run}");
        assert_eq!((folder.read("typo.txt"), file_count(&folder)), (typo.clone(), 1));
    }
    assert_eq!(folder.sudoku("solve typo.txt -o other.txt").code, 2);
    assert!(folder.read("other.txt").starts_with(&format!("{SOLVED}\n# unreadable")));
}

#[test]
fn a_missing_input_costs_the_file_but_not_the_other_answers() {
    let folder = Folder::new().with("kept.txt", "precious");
    assert_eq!(folder.sudoku(&format!("solve absent.txt {HARD} -o kept.txt")).code, 2);
    assert_eq!((folder.read("kept.txt").as_str(), file_count(&folder)), ("precious", 1));

    let run = folder.sudoku(&format!("solve absent.txt {HARD}"));
    assert!(run.stderr.starts_with("absent.txt: "), "{run}");
    assert_eq!((run.code, run.stdout), (2, lines(&[SOLVED])));
}

#[test]
fn a_file_that_cannot_be_written_is_named() {
    let run = Folder::new().sudoku(&format!("solve {HARD} -o absent/out.txt"));
    assert!(
        run.code == 2 && run.stderr.starts_with("error: cannot write to absent/out.txt"),
        "{run}"
    );
}

#[test]
fn a_closed_pipe_ends_an_endless_run_quietly() {
    let folder = Folder::new();
    let mut command = folder.command(&format!("solve --all {EMPTY} {EMPTY}"));
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    let ended = child.wait_with_output().unwrap();
    assert_eq!((first.len(), ended.status.code(), ended.stderr), (81, Some(0), Vec::new()));
}

#[cfg(unix)]
mod unix {
    use std::io::Write;
    use std::os::unix::fs::{PermissionsExt, symlink};
    use std::process::Command;

    use super::*;

    #[test]
    fn links_and_permissions_survive() {
        let folder = Folder::new().with("private.txt", "old");
        fs::set_permissions(folder.path("private.txt"), fs::Permissions::from_mode(0o600)).unwrap();
        symlink("private.txt", folder.path("link.txt")).unwrap();
        folder.sudoku(&format!("solve {HARD} -o link.txt")).success();
        assert_eq!(folder.read("private.txt"), lines(&[SOLVED]));
        assert_eq!(
            folder.path("private.txt").metadata().unwrap().permissions().mode() & 0o777,
            0o600
        );
    }

    #[test]
    fn an_interrupted_run_leaves_nothing() {
        let folder = Folder::new();
        let mut command = folder.command("solve -o out.txt");
        let mut child = command.stdin(Stdio::piped()).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        // This is more than a pipe holds, so the run is under way once it is written.
        stdin.write_all(lines(&[EASY; 2000]).as_bytes()).unwrap();
        assert_eq!(file_count(&folder), 1);
        Command::new("sh").args(["-c", &format!("kill {}", child.id())]).status().unwrap();
        assert_eq!((child.wait().unwrap().code(), file_count(&folder)), (None, 0));
    }
}
