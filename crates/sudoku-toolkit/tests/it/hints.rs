use sudoku_toolkit::*;

use crate::support::{LOOSE, PROPER, of_level, puzzle};

#[test]
fn a_player_without_notes_finishes_by_hints_for_the_next_digit() -> Result<(), Error> {
    let (options, mut longest) = (HintOptions::new().next_digit(true), 0);
    for made in of_level(Level::Hard, 5) {
        let mut position = made.puzzle().clone();
        while !position.givens().is_full() {
            let hinted = hint(&position, &options)?;
            let (last, earlier) = hinted.steps().split_last().unwrap();
            assert!(earlier.iter().all(|step| step.placements().is_empty()));
            position.set_given(last.placements()[0].cell(), Some(last.placements()[0].digit()));
            longest = longest.max(hinted.steps().len());
        }
        assert_eq!(position.givens(), made.solution());
        assert_eq!(hint(&position, &options)?.status(), Status::Solved);
    }
    assert!(longest > 1);
    Ok(())
}

#[test]
fn cells_without_notes_can_mean_not_yet_noted() -> Result<(), Error> {
    let (original, noted) = (puzzle(PROPER), Cell::new(0, 1));
    let all = original.candidates();
    let only_one = |cell| if cell == noted { all.get(cell) } else { DigitSet::EMPTY };
    let position = original.clone().restricted_to(Candidates::from_fn(all.size(), only_one))?;

    assert_eq!(hint(&position, &HintOptions::new())?.status(), Status::Unsolvable);
    let partial = HintOptions::new().partial_notes(true);
    assert_eq!(hint(&position, &partial)?.status(), Status::Unique);
    assert_eq!(hint(&position, &partial.original(original))?.status(), Status::Unique);
    Ok(())
}

#[test]
fn every_mistake_is_given_as_far_as_the_depth_allows() -> Result<(), Error> {
    let told = |depth| {
        let options = HintOptions::new().original(puzzle(PROPER)).depth(depth);
        let hinted = hint(&puzzle(".3.............2"), &options).unwrap();
        Vec::from_iter(hinted.mistakes().iter().map(|it| (it.row(), it.cell(), it.digit())))
    };
    let (first, last) = (Some(Cell::new(0, 1)), Some(Cell::new(3, 3)));
    assert_eq!(told(Depth::Where), [(0, None, None), (3, None, None)]);
    assert_eq!(told(Depth::Technique), [(0, first, None), (3, last, None)]);
    assert_eq!(told(Depth::Step), [(0, first, Digit::new(3)), (3, last, Digit::new(2))]);

    let refused = hint(&puzzle(PROPER), &HintOptions::new().original(puzzle(LOOSE)));
    assert!(matches!(refused, Err(Error::OriginalNotUnique { .. })));
    Ok(())
}

#[test]
fn the_focus_is_what_the_vaguest_hint_names() -> Result<(), Error> {
    let vaguest = HintOptions::new().depth(Depth::Where);
    for made in [Level::Hard, Level::Expert, Level::Extreme].map(|it| of_level(it, 4)).concat() {
        let explained = explain(&made, &ExplainOptions::new())?;
        for (index, whole) in explained.steps().iter().enumerate() {
            let hinted = hint(&explained.position(index), &vaguest)?;
            let (step, text) = (&hinted.steps()[0], hinted.steps()[0].text());
            assert_eq!(step.focus_cells(), whole.focus_cells());
            assert_eq!(
                (step.technique(), step.placements(), step.cells()),
                (None, &[][..], &[][..])
            );

            let houses = step.focus_houses().map(|house| (house.number() + 1).to_string());
            let mut names: Vec<String> =
                step.focus_cells().iter().map(Cell::to_string).chain(houses).collect();
            let words = text.split([' ', ',', '.']);
            let mut named: Vec<&str> =
                words.filter(|word| word.contains(char::is_numeric)).collect();
            named.sort_unstable();
            names.sort_unstable();
            assert_eq!(names, named, "{text}");
        }
    }
    Ok(())
}

#[test]
fn too_few_techniques_get_stuck() -> Result<(), Error> {
    let (made, easy) = (&of_level(Level::Hard, 1)[0], ScaleChoice::default().techniques("easy")?);
    let explained = explain(made, &ExplainOptions::new().scale(easy))?;
    assert_eq!((explained.status(), explained.grade()), (Status::Stuck, None));
    let hinted = hint(&explained.position(usize::MAX), &HintOptions::new().scale(easy))?;
    assert_eq!(hinted.status(), Status::Stuck);
    assert_eq!(rate(made, &RateOptions::new().scale(easy))?.status(), Status::Stuck);
    Ok(())
}
