use sudoku_grid::{Candidates, Cell, Digit, Puzzle, Rules, Size, Symbols, Variants};
use sudoku_render::{Diagram, Error, Link, Mark, Picture};

use crate::support::{pages, sample};

fn svg(diagram: Diagram) -> String {
    Picture::new(diagram).svg().unwrap()
}

fn small(variants: Variants, regions: Option<&str>) -> Diagram {
    let mut rules = Rules::builder(Size::new(4).unwrap()).variants(variants);
    if let Some(regions) = regions {
        rules = rules.regions(regions.parse().unwrap());
    }
    Diagram::new(&Puzzle::new(rules.build().unwrap(), "1.....2..3.....4".parse().unwrap()).unwrap())
}

fn candidate(row: usize, column: usize, value: u8) -> (Cell, Digit) {
    (Cell::new(row, column), Digit::new(value).unwrap())
}

#[test]
fn boxes() {
    insta::assert_snapshot!(svg(Diagram::new(&sample("2x3").0)));
}

#[test]
fn jigsaw() {
    insta::assert_snapshot!(svg(small(Variants::JIGSAW, Some("1112 1322 3324 3444"))));
}

#[test]
fn diagonals_and_windows() {
    insta::assert_snapshot!(svg(small(Variants::DIAGONAL | Variants::WINDOKU, None)));
}

#[test]
fn step() {
    let diagram = small(Variants::empty(), None)
        .candidates(true)
        .tint((0..4).map(|column| Cell::new(0, column)))
        .highlight([Cell::new(0, 1)])
        .mark(candidate(0, 2, 4), Mark::Remove)
        .mark(candidate(3, 2, 3), Mark::Place)
        .link(candidate(0, 1, 2), candidate(0, 1, 4), Link::Strong)
        .link(candidate(0, 1, 4), candidate(0, 2, 4), Link::Weak);
    let picture = Picture::new(diagram).title("A step").caption("Why.").coordinates(true);
    insta::assert_snapshot!(picture.svg().unwrap());
}

#[test]
fn every_given_stands_in_its_cell_at_every_size() {
    for boxes in ["1x1", "2x2", "2x3", "3x2", "3x3", "3x4", "4x4", "5x5", "6x6", "8x8"] {
        let (puzzle, _) = sample(boxes);
        let page = pages(&svg(Diagram::new(&puzzle))).remove(0);
        assert_eq!(&page.grid(0, puzzle.givens(), |_| true), puzzle.givens(), "{boxes}");
        assert!(page.words().is_empty());
    }
}

#[test]
fn two_digit_values_fit_their_cells() {
    let page = pages(&svg(Diagram::new(&sample("4x4").0).symbols(&Symbols::decimal()))).remove(0);
    let cell = (page.frames[0].right - page.frames[0].left) / 16.0;
    let text = page.texts.iter().find(|text| text.content == "16").unwrap();
    // A digit of DejaVu Sans or Verdana is 0.636 em wide.
    assert!(2.0 * 0.636 * text.size < 0.75 * cell);
}

#[test]
fn restricted_candidates_show_unasked() {
    let size = Size::new(4).unwrap();
    let odd = Candidates::from_fn(size, |_| [0, 2].map(Digit::from_index).into_iter().collect());
    let diagram = Diagram::new(&Puzzle::empty(Rules::latin(size)).restricted_to(odd).unwrap());
    let drawn = |diagram| -> String {
        pages(&svg(diagram)).remove(0).texts.into_iter().map(|text| text.content).collect()
    };
    assert_eq!(drawn(diagram.clone()), "13".repeat(16));
    assert_eq!(drawn(diagram.candidates(false)), "");
}

#[test]
fn the_islands_of_a_jigsaw_piece_are_named() {
    let page = pages(&svg(small(Variants::JIGSAW, Some("1221 1221 3344 3344")))).remove(0);
    let names = page.texts.iter().filter(|text| text.is_bold).map(|text| text.content.as_str());
    assert_eq!(names.collect::<String>(), "1111");
}

#[test]
fn text_stays_text() {
    let title = "<b>&amp;\"']]> 数独";
    let symbols = "<&>\"".parse().unwrap();
    let picture = Picture::new(small(Variants::empty(), None).symbols(&symbols)).title(title);
    let texts = pages(&picture.svg().unwrap()).remove(0).texts;
    assert_eq!(
        Vec::from_iter(texts.iter().map(|text| &text.content)),
        [title, "<", "&", ">", "\"", "<&>\""]
    );
}

#[test]
fn a_long_caption_wraps_and_loses_nothing() {
    let caption = "word ".repeat(40) + &"x".repeat(100) + "\nend";
    let picture = Picture::new(small(Variants::empty(), None)).caption(&caption);
    let page = pages(&picture.svg().unwrap()).remove(0);
    assert!(page.words().iter().all(|line| line.len() <= 32));
    assert!(page.texts.iter().all(|text| text.y < page.height));
    assert_eq!(page.words().concat().replace(' ', ""), caption.replace([' ', '\n'], ""));
    assert_eq!(page.words().last(), Some(&"end"));
}

#[test]
fn what_does_not_fit_the_grid_is_refused() {
    let diagram = || small(Variants::empty(), None);
    let refusal = |diagram| Picture::new(diagram).svg().unwrap_err().to_string();
    assert_eq!(refusal(diagram().tint([Cell::new(4, 0)])), "r5c1 lies outside a 4x4 grid");
    assert_eq!(
        refusal(diagram().symbols(&"AB".parse().unwrap())),
        "the alphabet has 2 symbols, but a 4x4 grid needs 4"
    );
    assert_eq!(refusal(diagram().mark(candidate(0, 1, 5), Mark::Place)), "a 4x4 grid has no 5");
    assert_eq!(refusal(diagram().solution(&sample("3x3").1)), Error::WrongSolution.to_string());
    assert_eq!(
        Picture::new(diagram()).title("a\u{7}").svg().unwrap_err().to_string(),
        r#""a\u{7}" holds the control character U+0007, which cannot be printed"#
    );
}
