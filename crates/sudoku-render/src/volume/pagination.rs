//! What goes on which page.

use std::ops::Range;

use super::description::Chapter;
use super::flow::{Flow, Row};
use super::matter::Matter;
use super::prose::Prose;
use super::rules::shared;
use super::shop::INNER_MARGINS;
use crate::book::entry::Entry;
use crate::book::frame::{Frames, MARGIN_MM};
use crate::book::notes::Notes;
use crate::book::paper::{INCH, MM};
use crate::book::tiling::{Tiler, Tiling, Unfit};
use crate::canvas::Area;
use crate::language::Text;
use crate::text::{LEADING, Paragraph, one_line};
use crate::{Error, PerPage};

/// A hand needs more room beside the binding than the shop's minimum.
const ROOM_TO_WRITE: f32 = 0.25 * INCH;
/// The strip for the page number, and that between a running head and the grids, in ems.
const FOOT: f32 = 2.0;
const BELOW_THE_HEAD: f32 = 1.4;
/// A running head may take this many lines.
const TALLEST_HEAD: f32 = 3.0;

pub(super) struct Pagination {
    pub(super) frames: Frames,
    pub(super) leaves: Vec<Leaf>,
    pub(super) parts: Vec<Part>,
    /// Each with the index of its page.
    pub(super) headings: Vec<(String, usize)>,
    /// The page numbers of each puzzle, and of each solution.
    pub(super) puzzle_pages: Vec<u64>,
    pub(super) answer_pages: Vec<u64>,
}

/// One page.
pub(super) enum Leaf {
    /// Without a page number. It may be blank.
    Display(Vec<Row>),
    Text(Vec<Row>),
    Grids {
        part: usize,
        tiling: Tiling,
        places: Range<usize>,
    },
}

/// What the pages of a section, or those of the key, have in common.
pub(super) struct Part {
    pub(super) title: String,
    pub(super) is_key: bool,
    pub(super) tiler: Tiler,
    pub(super) notes: Notes,
    /// Of the text of its running heads.
    pub(super) head_height: f32,
}

impl Pagination {
    /// A wider gutter can only add pages, so the first that suits their number is the one.
    pub(super) fn new(matter: &Matter<'_>) -> Result<Self, Error> {
        let volume = matter.volume;
        let (margin, mut fewest_pages) = (volume.margin_mm.unwrap_or(MARGIN_MM), 0);
        loop {
            let (most_pages, least) =
                INNER_MARGINS[INNER_MARGINS.partition_point(|row| row.0 < fewest_pages)];
            let gutter =
                volume.gutter_mm.unwrap_or(((least + ROOM_TO_WRITE) / MM - margin).max(0.0));
            let pagination = Self::within(Frames::new(volume.size, margin, gutter)?, matter)?;
            fewest_pages = pagination.leaves.len();
            if fewest_pages <= most_pages {
                // Half of a grid's border lies outside the frame.
                let needed = (least / MM + 0.5).ceil();
                let is_enough = margin + gutter >= needed;
                return if is_enough {
                    Ok(pagination)
                } else {
                    Err(Error::NarrowGutter(needed as u32))
                };
            }
        }
    }

    fn within(frames: Frames, matter: &Matter<'_>) -> Result<Self, Error> {
        let volume = matter.volume;
        let mut it = Self {
            frames,
            leaves: Vec::new(),
            parts: Vec::new(),
            headings: Vec::new(),
            puzzle_pages: Vec::new(),
            answer_pages: Vec::new(),
        };
        let prose = Prose { matter, column: column(frames.of(1), matter) };
        it.add(prose.title_page(), prose, Leaf::Display);
        if it.leaves.len() > 1 {
            return Err(volume.crowded_title());
        }
        it.add(prose.copyright(), prose, Leaf::Display);

        let (how_to_play, key) = (matter.say(Text::HowToPlay), matter.say(Text::Solutions));
        if volume.has_contents {
            let titles = (volume.front.iter().map(|chapter| &chapter.title))
                .chain(volume.has_rules.then_some(&how_to_play))
                .chain(volume.sections.iter().map(|section| &section.opening.title))
                .chain(volume.has_key.then_some(&key))
                .chain(volume.back.iter().map(|chapter| &chapter.title));
            it.turn_to_the_right();
            it.begin(&matter.say(Text::Contents));
            it.add(prose.contents((1..).zip(titles.map(String::as_str))), prose, Leaf::Text);
        }
        it.add_chapters(&volume.front, prose);
        if volume.has_rules {
            it.begin(&how_to_play);
            it.add(prose.how_to_play(), prose, Leaf::Text);
        }
        for index in 0..volume.sections.len() {
            it.add_section(index, prose)?;
        }
        if volume.has_key {
            it.add_key(key, prose)?;
        }
        it.add_chapters(&volume.back, prose);
        // A leaf has two sides.
        it.turn_to_the_right();
        Ok(it)
    }

    fn add_chapters(&mut self, chapters: &[Chapter], prose: Prose<'_>) {
        for chapter in chapters {
            self.begin(&chapter.title);
            self.add(prose.chapter(chapter), prose, Leaf::Text);
        }
    }

    fn add_section(&mut self, index: usize, prose: Prose<'_>) -> Result<(), Error> {
        let (matter, small) = (prose.matter, prose.matter.typography.small);
        let (section, places) = (&matter.volume.sections[index], matter.sections[index].clone());
        self.open(&section.opening, places.clone(), true, prose);

        let rules = &matter.rules[places.clone()];
        let shared = shared(rules);
        let is_elsewhere = |sentence: &str| matter.volume.has_rules || shared.contains(&sentence);
        let texts = Vec::from_iter(rules.iter().map(|it| it.note(is_elsewhere)));
        let notes =
            Notes::new(places.start, &texts, None, small.size, prose.column.width, matter.ink);
        let part = Part::new(
            &section.opening.title,
            false,
            puzzle_tiler(section.per_page, matter),
            notes,
            prose,
        )?;

        let (entries, body) = (&matter.puzzles[places], part.body(prose.column, matter));
        let pages =
            part.tiler.paginate(entries, &part.notes, body).map_err(|unfit| match unfit {
                Unfit::Rules(place) => Error::LongRules(matter.number_of(place)),
                Unfit::Type => {
                    let fits = |&choice: &PerPage| {
                        puzzle_tiler(Some(choice), matter)
                            .paginate(entries, &part.notes, body)
                            .is_ok()
                    };
                    let advice = match PerPage::all().filter(fits).last() {
                        Some(most) => format!("put at most {most} on a page"),
                        None => "use larger paper or smaller margins".to_owned(),
                    };
                    Error::SmallGrids {
                        section: index,
                        points: matter.ink.finest.text as u32,
                        advice,
                    }
                }
            })?;
        self.add_grids(part, entries, pages);
        Ok(())
    }

    fn add_key(&mut self, title: String, prose: Prose<'_>) -> Result<(), Error> {
        let (matter, answers) = (prose.matter, &prose.matter.answers);
        let tiler = Tiler::answers(matter.typography.key_size).on(matter.volume.size);
        let part = Part::new(&title, true, tiler, Notes::default(), prose)?;
        self.open(&Chapter { title, text: String::new() }, 0..answers.len(), false, prose);
        let pages = tiler.paginate(answers, &part.notes, part.body(prose.column, matter));
        self.add_grids(part, answers, pages.map_err(|_| Error::LargeKey)?);
        Ok(())
    }

    fn open(&mut self, opening: &Chapter, places: Range<usize>, has_rules: bool, prose: Prose<'_>) {
        self.turn_to_the_right();
        self.begin(&opening.title);
        self.add(prose.opening(opening, places, has_rules), prose, Leaf::Display);
    }

    fn add_grids(&mut self, part: Part, entries: &[Entry], pages: Vec<(Tiling, Range<usize>)>) {
        let numbers = if part.is_key { &mut self.answer_pages } else { &mut self.puzzle_pages };
        for (tiling, some) in pages {
            let first = entries[some.start].index;
            let places = first..first + some.len();
            self.leaves.push(Leaf::Grids { part: self.parts.len(), tiling, places });
            numbers.extend(some.map(|_| self.leaves.len() as u64));
        }
        self.parts.push(part);
    }

    fn add(&mut self, flow: Flow<'_>, prose: Prose<'_>, leaf: fn(Vec<Row>) -> Leaf) {
        self.leaves.extend(flow.into_pages(prose.column.height).into_iter().map(leaf));
    }

    /// Notes that the next page has this heading.
    fn begin(&mut self, title: &str) {
        self.headings.push((title.to_owned(), self.leaves.len()));
    }

    /// Adds a blank page if the next would be a left-hand one.
    fn turn_to_the_right(&mut self) {
        if !self.leaves.len().is_multiple_of(2) {
            self.leaves.push(Leaf::Display(Vec::new()));
        }
    }
}

impl Part {
    fn new(
        title: &str,
        is_key: bool,
        tiler: Tiler,
        notes: Notes,
        prose: Prose<'_>,
    ) -> Result<Self, Error> {
        let (matter, small) = (prose.matter, prose.matter.typography.small);
        let height = |text| {
            Paragraph::wrap(&one_line(text), small, prose.column.width, matter.ink.metrics).height()
        };
        let heads = [title, &matter.volume.title];
        let is_too_tall = |&head: &_| height(head) > TALLEST_HEAD * small.size * LEADING;
        if let Some(head) = heads.into_iter().find(is_too_tall) {
            return Err(Error::LongHeading(head.to_owned()));
        }
        let head_height = height(heads[0]).max(height(heads[1]));
        Ok(Self { title: title.to_owned(), is_key, tiler, notes, head_height })
    }

    /// What the running head leaves of a column.
    pub(super) fn body(&self, column: Area, matter: &Matter<'_>) -> Area {
        let head = self.head_height + BELOW_THE_HEAD * matter.typography.small.size;
        Area { top: column.top + head, height: column.height - head, ..column }
    }
}

/// What the page number leaves of a frame.
pub(super) fn column(frame: Area, matter: &Matter<'_>) -> Area {
    Area { height: frame.height - FOOT * matter.typography.small.size, ..frame }
}

fn puzzle_tiler(per_page: Option<PerPage>, matter: &Matter<'_>) -> Tiler {
    let mut tiler = Tiler::puzzles(per_page).on(matter.volume.size);
    tiler.caption_size = tiler.caption_size.max(matter.ink.finest.text);
    tiler.smallest_cell = tiler.smallest_cell.max(matter.typography.smallest_cell);
    tiler
}
