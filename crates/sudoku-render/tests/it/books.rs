use sudoku_render::{Book, Diagram, Error, Paper, PerPage};

use crate::support::{Frame, Page, filled, pages, sample};

const MM: f32 = 72.0 / 25.4;
const MIXED: [&str; 8] = ["2x2", "2x3", "3x3", "4x4", "3x3", "5x5", "3x4", "3x3"];

fn printed(book: Book, boxes: &[&str]) -> Vec<Page> {
    pages(&filled(book, boxes).svg().unwrap())
}

fn grids_per_page(book: Book, boxes: &[&str]) -> Vec<usize> {
    printed(book, boxes).iter().map(|page| page.frames.len()).collect()
}

#[test]
fn worksheet() {
    let book = filled(Book::new().title("Friday").paper(Paper::A5), &["2x2"; 2]);
    insta::assert_snapshot!(book.svg().unwrap());
}

#[test]
fn grids_keep_inside_the_margins_and_apart() {
    let apart =
        |one: &Frame, other: &Frame| one.right + 5.0 < other.left || one.bottom + 15.0 < other.top;
    for (paper, per_page) in Paper::all().flat_map(|paper| [1, 2, 4, 6].map(|n| (paper, n))) {
        let book = Book::new().title("Mixed").paper(paper).margin(10.0).gutter(20.0);
        let pages = printed(book.per_page(per_page.to_string().parse().unwrap()), &MIXED);
        assert_eq!(pages[0].frames.len(), per_page);
        assert_eq!(pages.iter().map(|page| page.frames.len()).sum::<usize>(), 2 * MIXED.len());
        for (page, (left, right)) in pages.iter().zip([(30.0, 10.0), (10.0, 30.0)].repeat(99)) {
            let across = left * MM - 0.1..page.width - right * MM + 0.1;
            let down = 10.0 * MM..page.height - 10.0 * MM + 0.1;
            assert!(page.texts.iter().all(|at| across.contains(&at.x) && down.contains(&at.y)));
            for (index, frame) in page.frames.iter().enumerate() {
                assert!(across.contains(&frame.left) && across.contains(&frame.right));
                assert!(down.contains(&frame.top) && down.contains(&frame.bottom));
                assert!(page.frames[..index].iter().all(|earlier| apart(earlier, frame)));
            }
        }
    }
}

#[test]
fn pages_have_a_title_captions_and_numbers() {
    let book = Book::new().title("Vol. 2").key_title("Ответы").first_number(101);
    let pages = printed(book.per_page(PerPage::Two), &["3x3"; 3]);
    assert_eq!(pages[0].words(), ["Vol. 2", "101", "Hard", "102", "Hard", "1"]);
    assert_eq!(pages[1].words(), ["Vol. 2", "103", "Hard", "2"]);
    assert_eq!(pages[2].words(), ["Vol. 2", "Ответы", "101", "102", "103", "3"]);
}

#[test]
fn the_key_shows_each_solution_with_its_givens_in_bold() {
    let (puzzle, solution) = sample("3x3");
    let key = printed(Book::new(), &["2x2", "3x3"]).remove(1);
    assert_eq!(key.grid(1, &solution, |_| true), solution);
    assert_eq!(&key.grid(1, &solution, |text| text.is_bold), puzzle.givens());
}

#[test]
fn each_page_holds_as_many_as_suit_its_grids() {
    assert_eq!(grids_per_page(Book::new(), &["3x3"; 21]), [4, 4, 4, 4, 4, 1, 20, 1]);
    assert_eq!(grids_per_page(Book::new(), &["2x3"; 7]), [4, 3, 7]);
    assert_eq!(grids_per_page(Book::new(), &["4x4"; 2]), [1, 1, 2]);
    assert_eq!(grids_per_page(Book::new(), &["3x3", "3x3", "4x4", "8x8"]), [2, 1, 1, 2, 1, 1]);
}

#[test]
fn a_lone_puzzle_without_a_solution_is_one_page_with_no_number_under_it() {
    let mut book = Book::new();
    book.add(Diagram::new(&sample("3x3").0), "Easy", None);
    let pages = pages(&book.svg().unwrap());
    assert_eq!(Vec::from_iter(pages.iter().map(Page::words)), [["Easy", "1"]]);
}

#[test]
fn a_long_title_wraps_above_the_grids() {
    let title = "The very long title of a very short book, ".repeat(3);
    let page = printed(Book::new().title(&title).paper(Paper::A5), &["3x3"]).remove(0);
    let lines = Vec::from_iter(page.texts.iter().filter(|text| text.y < page.frames[0].top));
    assert_eq!(lines.len(), 3);
    assert_eq!(page.words()[..3].join(" "), title.trim());
}

#[test]
fn impossible_books_are_refused() {
    let refusal = |book| filled(book, &["2x2"]).svg().unwrap_err();
    assert_eq!(Book::new().svg(), Err(Error::EmptyBook));
    assert_eq!(refusal(Book::new().margin(-1.0)), Error::BadMargin);
    assert_eq!(refusal(Book::new().gutter(f32::NAN)), Error::BadMargin);
    assert_eq!(refusal(Book::new().margin(90.0)), Error::NoRoom);
    assert_eq!(refusal(Book::new().gutter(f32::INFINITY)), Error::NoRoom);
    assert_eq!(refusal(Book::new().title("long ".repeat(999))), Error::LongTitle);
    assert_eq!("a3".parse::<Paper>(), Err(Error::UnknownPaper("a3".into())));
    assert_eq!("3".parse::<PerPage>(), Err(Error::UnknownPerPage("3".into())));
}
