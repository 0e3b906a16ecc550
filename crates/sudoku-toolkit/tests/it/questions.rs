use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use sudoku_toolkit::*;

use crate::support::{CLASHING, LOOSE, PROPER, of_level, puzzle};

/// A clock on which every look is an hour later.
fn racing_clock() -> SearchOptions {
    let hours = AtomicU64::new(0);
    SearchOptions::new().clock(move || Duration::from_secs(3600 * hours.fetch_add(1, Relaxed)))
}

#[test]
fn only_a_unique_puzzle_is_reasoned_about() -> Result<(), Error> {
    for (line, status) in [(LOOSE, Status::Multiple), (CLASHING, Status::Invalid)] {
        let puzzle = puzzle(line);
        let rated = rate(&puzzle, &RateOptions::new())?;
        assert_eq!((rated.status(), rated.grade(), rated.level()), (status, None, None));
        let hinted = hint(&puzzle, &HintOptions::new())?;
        assert_eq!((hinted.status(), hinted.steps().len()), (status, 0));
        let explained = explain(&puzzle, &ExplainOptions::new())?;
        assert_eq!((explained.status(), explained.steps().len()), (status, 0));
    }
    Ok(())
}

#[test]
fn a_message_uses_the_symbols_of_its_record() -> Result<(), Error> {
    let record = read_one("OO..............", &ReadOptions::new().symbols("WORD".parse()?))?;
    let solved = solve(&record, &SolveOptions::new())?;
    assert_eq!(solved.message(), Some("r1c1 and r1c2 both hold O in row 1"));
    Ok(())
}

#[test]
fn options_that_contradict_each_other_are_refused() {
    let singles = SolveOptions::new().method(Method::Singles).first(true);
    assert!(matches!(solve(&puzzle(PROPER), &singles), Err(Error::Conflict { .. })));
    let level = RateOptions::new().level_only(true).scale(Techniques::from(Technique::XWing));
    assert!(matches!(rate(&puzzle(PROPER), &level), Err(Error::Conflict { .. })));
    let grid = puzzle("1234341221434321");
    let larger = GenerateOptions::new().from_grid(&grid).size(Size::NINE);
    assert!(matches!(generate(Seed::new(1), &larger), Err(Error::Conflict { .. })));
}

#[test]
fn reasoning_and_generating_have_a_time_limit_by_default() -> Result<(), Error> {
    let extreme = &of_level(Level::Extreme, 1)[0];
    let status_with = |search| rate(extreme, &RateOptions::new().search(search)).unwrap().status();
    assert_eq!(status_with(racing_clock()), Status::Stopped);
    assert_eq!(status_with(racing_clock().stop_when(|| false)), Status::Stopped);
    assert_eq!(status_with(racing_clock().time_limit(Duration::MAX)), Status::Unique);
    assert_eq!(status_with(racing_clock().limits(Limits::none())), Status::Unique);

    let rare = GenerateOptions::new().clues(17..=17).search(racing_clock());
    assert!(matches!(generate(Seed::new(1), &rare), Err(Error::NotFound)));

    let counted = count(&puzzle(&".".repeat(81)), &CountOptions::new().search(racing_clock()))?;
    assert_eq!(counted.count(), Count::AtLeast(1_000_000));
    Ok(())
}

#[test]
fn the_size_follows_from_the_other_options() -> Result<(), Error> {
    let size_of = |options| generate(Seed::new(1), &options).map(|it| it.puzzle().size().get());
    assert_eq!(size_of(GenerateOptions::new())?, 9);
    assert_eq!(size_of(GenerateOptions::new().boxes("3x2".parse()?))?, 6);
    assert_eq!(size_of(GenerateOptions::new().symbols("WORD".parse()?))?, 4);
    assert!(size_of(GenerateOptions::new().symbols("WORD".parse()?).size(Size::NINE)).is_err());
    Ok(())
}

#[test]
fn a_puzzle_is_dug_from_a_given_solution() -> Result<(), Error> {
    let first = generate(Seed::new(1), &GenerateOptions::new())?;
    let second = generate(Seed::new(2), &GenerateOptions::new().from_grid(&first))?;
    assert_eq!(second.solution(), first.solution());
    assert_ne!(second.puzzle(), first.puzzle());
    assert!(generate(Seed::new(2), &GenerateOptions::new().from_grid(first.puzzle())).is_err());
    Ok(())
}

#[test]
fn a_shuffled_copy_is_equivalent_and_keeps_its_solution() -> Result<(), Error> {
    let made = generate(Seed::new(1), &GenerateOptions::new())?;
    let copy = shuffle(&made, Seed::new(2), &ShuffleOptions::new())?;
    assert_ne!(copy.puzzle(), made.puzzle());
    assert!(copy.puzzle().is_solved_by(copy.solution().unwrap()));
    assert_eq!(
        canon(&copy, &CanonOptions::new())?.grid(),
        canon(&made, &CanonOptions::new())?.grid()
    );
    Ok(())
}

#[test]
fn what_is_written_reads_back() -> Result<(), Error> {
    let options = GenerateOptions::new().variants(Variants::JIGSAW).symbols("WORD".parse()?);
    let made = generate(Seed::new(1), &options)?;
    let record = read_one(write(&made, &WriteOptions::new(Format::Json))?, &ReadOptions::new())?;
    assert_eq!((record.puzzle(), record.solution()), (made.puzzle(), Some(made.solution())));
    assert_eq!(record.symbols().to_string(), "WORD");

    assert!(matches!(read("", &ReadOptions::new()), Err(Error::NoPuzzle)));
    let two = format!("{PROPER}\n{LOOSE}\n");
    assert!(matches!(read_one(two, &ReadOptions::new()), Err(Error::SeveralPuzzles)));
    Ok(())
}

#[test]
fn a_needed_technique_is_on_the_scale_whenever_that_is_chosen() {
    let needing = GenerateOptions::new().needs("w-wing");
    let refusal = generate(Seed::new(1), &needing).unwrap_err();
    assert!(refusal.to_string().starts_with("a technique of the players' scale"), "{refusal}");

    let made = generate(Seed::new(1), &needing.scale(Scale::Players)).unwrap();
    let grade = rate(&made, &RateOptions::new().scale(Scale::Players)).unwrap().players_grade();
    assert!(grade.unwrap().techniques().contains(players::Technique::WWing));
}
