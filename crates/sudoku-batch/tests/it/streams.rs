use std::io::{self, BufRead, BufReader, Read, Write};
use std::sync::{Arc, Mutex};
use std::thread;

use sudoku_batch::{Check, Convert, CountSolutions, Each, Event, Input, ListSolutions, Pace};
use sudoku_batch::{Solve, Verdict};
use sudoku_formats::Format;
use sudoku_grid::Limits;
use sudoku_solver::Solver;

use crate::support::{PUZZLE, SOLUTION, batch, input, run};

#[test]
fn a_line_is_answered_before_the_next_arrives() {
    let (questions, mut ask) = io::pipe().unwrap();
    let (answers, output) = io::pipe().unwrap();
    let running = thread::spawn(|| {
        let inputs = [Input::new("pipe", questions)];
        batch(Format::Line, 2).run(&Solve::new(Solver::new()), inputs, output, |_| ())
    });
    let mut answers = BufReader::new(answers).lines();
    for _ in 0..5 {
        writeln!(ask, "{PUZZLE}").unwrap();
        assert_eq!(answers.next().unwrap().unwrap(), SOLUTION);
    }
    drop(ask);
    assert_eq!(running.join().unwrap().unwrap(), Verdict::Fine);
}

#[test]
fn an_endless_listing_streams_until_the_output_is_full() {
    let (empty, mut room) = (format!("{:.<81}\n", "").repeat(4), vec![0; 1 << 20]);
    let job = ListSolutions::new(Solver::new());
    assert!(batch(Format::Line, 2).run(&job, input(&empty), &mut room[..], |_| ()).is_err());
    assert!(room.iter().all(|byte| matches!(byte, b'1'..=b'9' | b'\n')));
}

#[test]
fn an_input_that_fails_costs_no_other() {
    struct Broken;
    impl Read for Broken {
        fn read(&mut self, _: &mut [u8]) -> io::Result<usize> {
            Err(io::Error::other("bad sector"))
        }
    }
    let line = format!("{PUZZLE}\n");
    let inputs = vec![
        Input::failed("absent", io::Error::other("not there")),
        Input::new("empty", io::empty()),
        Input::new("filtered", io::empty()).may_be_empty(),
        Input::new("torn", line.as_bytes().chain(Broken)),
        Input::new("good", line.as_bytes()),
    ];
    let answers = run(&batch(Format::Line, 2), &Convert::new(), inputs);
    assert_eq!(answers.output, line.repeat(2));
    assert_eq!(
        answers.messages,
        ["absent: not there", "empty: it holds no puzzle", "torn: bad sector"]
    );
    assert_eq!(answers.verdict, Verdict::Incomplete);
}

#[test]
fn progress_rises_to_the_whole_input() {
    let (text, mut steps) = (format!("{PUZZLE}\n").repeat(1000), Vec::new());
    let inputs = input(&text).into_iter().chain(input(&text));
    let note = |event: Event<'_>| {
        if let Event::Progress { records, bytes, .. } = event {
            steps.push((records, bytes));
        }
    };
    batch(Format::Line, 3).run(&Convert::new(), inputs, io::sink(), note).unwrap();
    assert!(steps.is_sorted(), "{steps:?}");
    assert_eq!(steps.last(), Some(&(2000, 2 * text.len() as u64)));
}

#[test]
fn a_stopped_search_is_no_answer() {
    let solver = Solver::new().limits(Limits::none().work(1));
    let empty = ".".repeat(256);
    let answers = run(&batch(Format::Line, 1), &Check::new(solver), input(&empty));
    assert_eq!(
        (answers.output, answers.verdict),
        (format!("{empty}\tstopped\n"), Verdict::Limited)
    );
}

#[test]
fn large_counts_are_the_same_on_any_number_of_threads() {
    let sparse = format!("{:.<81}", &SOLUTION[..40]);
    let text = format!("{sparse}\n{PUZZLE}\n{}\n{sparse}\n", ".".repeat(81));
    let job = CountSolutions::new(Solver::new()).limit(300_000.try_into().ok());
    for format in [Format::Line, Format::Json] {
        let [one, three] = [1, 3].map(|threads| run(&batch(format, threads), &job, input(&text)));
        assert_eq!((one.output.lines().count(), one.verdict), (4, Verdict::Limited));
        assert_eq!(one.output, three.output);
    }
}

#[test]
fn answers_can_take_turns() {
    let seen = Arc::new(Mutex::new(Vec::new()));
    let job = Each::new(&[], Pace::Slow, |reply| {
        reply.wait_for_earlier();
        seen.lock().unwrap().push(reply.index());
    });
    run(&batch(Format::Line, 4), &job, input(&format!("{PUZZLE}\n").repeat(500)));
    assert_eq!(*seen.lock().unwrap(), (0..500).collect::<Vec<_>>());
}
