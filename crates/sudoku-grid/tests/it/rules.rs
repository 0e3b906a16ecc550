use sudoku_grid::{BoxShape, Cell, HouseKind, Regions, Rules, Size, Variants};

fn size(side: usize) -> Size {
    Size::new(side).unwrap()
}

/// The grid, with each cell shown as the number of its house of this kind.
fn map_of(rules: &Rules, kind: HouseKind) -> Vec<String> {
    let symbol = |cell| match rules.houses_of(cell).find(|house| house.kind() == kind) {
        Some(house) => (house.number() + 1).to_string(),
        None => ".".to_owned(),
    };
    let lines = || 0..rules.size().get();
    lines().map(|row| lines().map(|column| symbol(Cell::new(row, column))).collect()).collect()
}

#[test]
fn default_boxes_are_the_squarest() {
    let shape = |side| BoxShape::default_for(size(side)).map(|shape| shape.to_string());
    let shapes = [1, 4, 6, 9, 12, 18, 64].map(|side| shape(side).unwrap());
    assert_eq!(shapes, ["1x1", "2x2", "2x3", "3x3", "3x4", "3x6", "8x8"]);
    assert_eq!([2, 7, 61].map(shape), [None, None, None]);
}

#[test]
fn rectangular_boxes_are_numbered_in_reading_order() {
    let boxes = |shape: &str| map_of(&Rules::boxed(shape.parse().unwrap()), HouseKind::Box);
    assert_eq!(boxes("2x3"), ["111222", "111222", "333444", "333444", "555666", "555666"]);
    assert_eq!(boxes("3x2"), ["112233", "112233", "112233", "445566", "445566", "445566"]);
}

#[test]
fn windows_and_diagonals_lie_where_players_expect() {
    let rules = Rules::builder(Size::NINE).variants(Variants::WINDOKU).build().unwrap();
    let (gap, upper, lower) = (".........", ".111.222.", ".333.444.");
    let wanted = [gap, upper, upper, upper, gap, lower, lower, lower, gap];
    assert_eq!(map_of(&rules, HouseKind::Window), wanted);

    let rules = Rules::builder(size(4)).variants(Variants::DIAGONAL).build().unwrap();
    assert_eq!(map_of(&rules, HouseKind::Diagonal), ["1..2", ".12.", ".21.", "2..1"]);
}

#[test]
fn every_house_is_whole_at_every_size() {
    for size in (1..=64).map(size) {
        let mut variants = Variants::DIAGONAL;
        variants.set(Variants::LATIN, BoxShape::default_for(size).is_none());
        variants.set(Variants::WINDOKU, size.get().isqrt().pow(2) == size.get());
        let rules = Rules::builder(size).variants(variants).build().unwrap();
        for (index, house) in rules.houses().iter().enumerate() {
            assert_eq!((house.index(), house.cells().len()), (index, size.get()), "{size} {house}");
            assert!(house.cells().iter().all(|&cell| house.contains(cell)));
            assert!(rules.houses_of(house.cells()[0]).any(|other| other == house));
        }
    }
}

#[test]
fn peers_are_listed_once() {
    assert_eq!(Rules::classic().peers(Cell::new(4, 4)).count(), 20);
    let diagonal = Rules::builder(Size::NINE).variants(Variants::DIAGONAL).build().unwrap();
    assert_eq!(diagonal.peers(Cell::new(4, 4)).count(), 32);
}

#[test]
fn regions_are_equal_whatever_their_labels() {
    let regions: Regions = "xxxb xbbb 0077 0077".parse().unwrap();
    assert_eq!(regions.to_string(), "1112122233443344");
    assert_eq!(regions, regions.to_string().parse().unwrap());
    let rules = Rules::builder(size(4)).regions(regions).build().unwrap();
    assert_eq!((rules.variants(), rules.box_shape()), (Variants::JIGSAW, None));
    assert_eq!(map_of(&rules, HouseKind::Region), ["1112", "1222", "3344", "3344"]);
}

#[test]
fn rules_that_do_not_fit_name_the_cause() {
    let of = |side| Rules::builder(size(side));
    let regions = || "1112122233443344".parse().unwrap();
    let refusals = [
        (of(7), "a 7x7 grid has no boxes, as its size is prime: it needs latin or jigsaw rules"),
        (of(9).boxes("2x3".parse().unwrap()), "2x3 boxes make a 6x6 grid, not 9x9"),
        (of(9).variants(Variants::JIGSAW), "jigsaw rules need regions"),
        (of(9).regions(regions()), "the regions cover a 4x4 grid, not 9x9"),
        (of(4).regions(regions()).variants(Variants::LATIN), "jigsaw and latin cannot be combined"),
        (of(6).variants(Variants::WINDOKU), "windoku needs square boxes"),
    ];
    for (builder, cause) in refusals {
        let message = builder.build().unwrap_err().to_string();
        assert!(message.starts_with(cause), "{message}");
    }
    let uneven = "1111122233443344".parse::<Regions>().unwrap_err();
    assert_eq!(uneven.to_string(), "the region that holds r1c1 has 5 cells, but needs 4");
}

#[test]
fn variants_read_and_display_as_a_list() {
    let variants: Variants = "Jigsaw, diagonal".parse().unwrap();
    assert_eq!(variants.to_string(), "diagonal,jigsaw");
    assert_eq!(Variants::empty().to_string().parse(), Ok(Variants::empty()));
    assert!("killer".parse::<Variants>().unwrap_err().to_string().contains("\"killer\""));
}
