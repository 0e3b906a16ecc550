//! The arrows of a chain.

use super::lattice::Lattice;
use super::mark::{Candidate, Link};
use super::sorted::Sorted;
use crate::canvas::{Colour, Page, Pen, Point, Segment};

const ARROW: Colour = Colour::Rgb(196, 84, 0);
const GROUP: Colour = Colour::Rgb(160, 192, 236);

pub(super) fn draw_groups(groups: &[Vec<Candidate>], lattice: Lattice, page: &mut Page) {
    let band =
        |ends: &[Candidate]| Segment::between(lattice.slot_of(ends[0]), lattice.slot_of(ends[1]));
    let bands = groups.iter().flat_map(|group| group.windows(2)).flat_map(band);
    page.stroke(Pen::new(GROUP, lattice.slot * 0.4), bands);
}

pub(super) fn draw(
    links: &Sorted<(Candidate, Candidate, Link)>,
    lattice: Lattice,
    page: &mut Page,
) {
    let arrows = |wanted| {
        let links = links.keys().filter(move |&&(_, _, link)| link == wanted);
        links.map(|&(from, to, _)| Arrow::new(lattice.slot_of(from), lattice.slot_of(to), lattice))
    };
    let pen = Pen::new(ARROW, lattice.slot * 0.09);
    page.stroke(pen, arrows(Link::Strong).flat_map(Arrow::shaft));
    let dashed = Pen { dash: Some(lattice.slot * 0.22), ..pen };
    page.stroke(dashed, arrows(Link::Weak).flat_map(Arrow::shaft));
    page.fill(ARROW, arrows(Link::Strong).chain(arrows(Link::Weak)).flat_map(Arrow::head));
}

/// It bows to its left. A straight one would strike through every like candidate in its row, and
/// would have no length between two neighbours in a cell.
#[derive(Clone, Copy)]
struct Arrow {
    tail: Point,
    control: Point,
    /// Where the shaft meets the head.
    neck: Point,
    tip: Point,
}

impl Arrow {
    fn new(from: Point, to: Point, lattice: Lattice) -> Self {
        let (distance, slot) = ((to - from).length(), lattice.slot);
        let bow = if distance < slot * 1.5 { slot * 1.5 } else { slot * 0.6 + distance * 0.07 };
        let control = (from + to) * 0.5 + from.towards(to).turned() * bow;
        let tail = from + from.towards(control) * lattice.mark_radius();
        let tip = to + to.towards(control) * lattice.mark_radius();
        Self { tail, control, neck: tip + to.towards(control) * (slot * 0.42), tip }
    }

    fn shaft(self) -> [Segment; 2] {
        [Segment::Move(self.tail), Segment::Curve { control: self.control, end: self.neck }]
    }

    fn head(self) -> [Segment; 3] {
        let barb = (self.tip - self.neck).turned() * 0.45;
        [Segment::Move(self.tip), Segment::Line(self.neck + barb), Segment::Line(self.neck - barb)]
    }
}
