use std::io::{BufRead, BufReader};
use std::process::Stdio;

use insta::assert_snapshot;

use crate::support::{Folder, Run, sudoku, transcript};

fn perms<const N: usize>(runs: [&str; N]) -> String {
    transcript(runs.map(|words| sudoku(&format!("perms {words}"))))
}

#[test]
fn listings() {
    assert_snapshot!(perms([
        "list c a b",
        "list --order insertion a b c",
        "list --order heap a b c",
        "list --order plain -1 0 1",
        "list --distinct b a a",
        "list --distinct --length 2 b a a",
        "list --start 22 a b c d",
        "list --limit 2 a b",
        "list --order insertion --start 13 --limit 2 a b c d",
    ]));
}

#[test]
fn ranks_and_successors() {
    assert_snapshot!(perms([
        "unrank --index 999999 0 1 2 3 4 5 6 7 8 9",
        "unrank --order insertion --index 13 a b c d",
        "unrank --distinct --index 34 a a a b n n",
        "rank b a n a n a",
        "rank 2 10 9",
        "rank --order insertion c a d b",
        "rank z y x w v u t s r q p o n m l k j i h g f e d c b a 9 8 7 6 5 4 3 2 1 0",
        "next 2 4 3 1 0",
        "next -1 10 9 9",
        "next 10 9 -1",
    ]));
}

#[test]
fn refusals() {
    assert_snapshot!(perms([
        "unrank --index 24 a b c d",
        "unrank --index -1 a b",
        "list --order heap --start 1 a b",
        "list --order heap --distinct a b",
        "list --length 3 a b",
        "rank --order insertion a a",
    ]));
}

#[test]
fn items_stay_text() {
    assert_snapshot!(transcript(["line", "json", "csv"].map(|format| {
        let mut command = Folder::new().command(&format!("perms unrank --index 0 --to {format}"));
        Run::of(command.current_dir(".").args(["New York", "=1+1", "-3", "a,\"b\"", "", "é"]))
    })));
}

#[test]
fn an_endless_listing_ends_quietly_at_a_closed_pipe() {
    let folder = Folder::new();
    let mut command = folder.command("perms list a b c d e f g h i j k l m n o p q r s t");
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let first = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
    assert_eq!(first, "a b c d e f g h i j k l m n o p q r s t");
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), ended.stderr.len()), (Some(0), 0));
}
