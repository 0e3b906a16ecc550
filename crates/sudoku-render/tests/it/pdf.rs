use sudoku_render::{Book, Diagram, Error, Font, Paper, Picture};

use crate::support::{filled, sample};

fn count(pdf: &[u8], word: &str) -> usize {
    pdf.windows(word.len()).filter(|&window| window == word.as_bytes()).count()
}

fn titled(title: &str) -> Book {
    filled(Book::new().title(title).paper(Paper::SixByNine), &["3x3"; 3])
}

fn serif() -> Vec<u8> {
    dejavu::serif::regular().to_vec()
}

/// Where a table starts. Its record holds a tag, a checksum and that offset.
fn find_table(file: &[u8], tag: &[u8; 4]) -> usize {
    let record = file.windows(4).position(|it| it == tag).unwrap();
    u32::from_be_bytes(file[record + 8..][..4].try_into().unwrap()) as usize
}

#[test]
fn a_book_embeds_its_fonts_and_is_reproducible() {
    let book = titled("Łamigłówki Судоку Σουντόκου סודוקו 12");
    let pdf = book.pdf(&Font::default()).unwrap();
    assert!(pdf.starts_with(b"%PDF-"));
    assert_eq!(count(&pdf, "/MediaBox[0 0 432 648]"), 3);
    assert_eq!((count(&pdf, "/Type/FontDescriptor"), count(&pdf, "/FontFile2")), (2, 2));
    assert!(pdf.len() < 40_000, "only the glyphs in use are embedded");
    assert!(pdf == book.pdf(&Font::default()).unwrap());
}

#[test]
fn another_font_takes_the_place_of_the_default() {
    let font = Font::new(serif()).unwrap();
    let pdf = titled("Serif").pdf(&font).unwrap();
    assert!(count(&pdf, "DejaVuSerif") > 0 && count(&pdf, "DejaVuSans") == 0);
    assert_eq!(titled("Serif").svg_in(&font).unwrap().matches("@font-face").count(), 1);

    let font = font.bold(Font::new(dejavu::serif::bold().to_vec()).unwrap());
    assert!(count(&titled("Serif").pdf(&font).unwrap(), "DejaVuSerif-Bold") > 0);
    assert_eq!(titled("Serif").svg_in(&font).unwrap().matches("@font-face").count(), 2);
}

#[test]
fn a_missing_character_is_named() {
    let font = Font::default();
    let message = r#"the font has no `数` (U+6570), which "My 数独" needs"#;
    assert_eq!(titled("My 数独").pdf(&font).unwrap_err().to_string(), message);
    assert_eq!(titled("My 数独").svg_in(&font).unwrap_err().to_string(), message);

    let diagram = Diagram::new(&sample("2x2").0).symbols(&"一二三四".parse().unwrap());
    let refusal = Picture::new(diagram).pdf(&font);
    assert!(matches!(refusal, Err(Error::MissingGlyph { character: '一', .. })));
}

#[test]
fn what_is_no_font_is_refused() {
    for file in [Vec::new(), b"not a font".to_vec(), serif()[..2000].to_vec()] {
        assert_eq!(Font::new(file).unwrap_err(), Error::NotAFont);
    }
}

#[test]
fn a_font_that_forbids_embedding_is_refused() {
    // `fsType` is 8 bytes into the table.
    let mut file = serif();
    let table = find_table(&file, b"OS/2");
    file[table + 8..][..2].copy_from_slice(&[0, 2]);
    assert_eq!(Font::new(file).unwrap_err(), Error::RestrictedFont);
}

#[test]
fn a_font_with_a_damaged_outline_is_refused() {
    for tag in [b"glyf", b"cmap", b"GPOS"] {
        let mut file = serif();
        let table = find_table(&file, tag);
        file[table + 1000] ^= 1;
        assert_eq!(Font::new(file).unwrap_err(), Error::DamagedFont);
    }
}

/// Only a build that checks its arithmetic meets this overflow, inside the library that cuts the
/// font down.
#[test]
#[cfg(debug_assertions)]
fn a_panic_in_a_font_library_is_an_error() {
    // After a head of 6 bytes, each record of 12 ends in the length and offset of its name.
    let mut file = serif();
    let table = find_table(&file, b"name");
    let count = usize::from(file[table + 3]);
    for record in file[table + 6..].chunks_mut(12).take(count) {
        record[8..].fill(0xFF);
    }
    assert_eq!(titled("Serif").pdf(&Font::new(file).unwrap()), Err(Error::DamagedFont));
}
