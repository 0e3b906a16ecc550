//! Unstable, for the toolkit: a whole book for a print shop, and its cover.
//!
//! [`Volume`] says what is in it. `matter` measures that once, `pagination` deals it to pages until
//! the gutter suits their number, and `pages` draws each.

mod cover;
mod description;
mod flow;
mod matter;
mod pages;
mod pagination;
mod prose;
mod rules;
mod shop;
#[cfg(test)]
mod tests;
mod typography;

pub use self::description::{Chapter, Cover, Item, Section, Volume};
use self::matter::Matter;
use self::pagination::Pagination;
pub use self::shop::{LEAST_LINE, LEAST_MARGIN_MM, Stock};
use crate::Error;
use crate::book::paper::MM;
use crate::pdf::Writer;

/// The pages of a volume as a file.
#[derive(Clone, Debug)]
pub struct Interior {
    pub pdf: Vec<u8>,
    pub pages: usize,
    /// What a print shop may not accept.
    pub warnings: Vec<String>,
}

impl Volume {
    /// The size that no type is under.
    pub fn least_type(&self) -> f32 {
        typography::Typography::of(self).finest.text
    }

    /// The fault of a page that cannot hold the title, the subtitle and the author.
    fn crowded_title(&self) -> Error {
        let texts = [&self.title, &self.subtitle, &self.author].into_iter();
        Error::LongHeading(texts.max_by_key(|text| text.len()).cloned().unwrap_or_default())
    }

    /// Finds whatever would keep the interior from being made, without writing it.
    pub fn check(&self) -> Result<(), Error> {
        self.font.typeset(|shaper| {
            let matter = Matter::new(self, shaper)?;
            let pagination = Pagination::new(&matter)?;
            pages::draw_all(&matter, &pagination).try_for_each(|page| shaper.check(&page?))
        })
    }

    /// Calls `on_page` with the numbers of pages that are done and in all. That may end the work.
    pub fn interior<E: From<Error>>(
        &self,
        mut on_page: impl FnMut(usize, usize) -> Result<(), E>,
    ) -> Result<Interior, E> {
        self.font.typeset(|shaper| {
            let matter = Matter::new(self, shaper)?;
            let pagination = Pagination::new(&matter)?;
            let metadata = self.has_bookmarks.then_some([&*self.title, &*self.author]);
            let (mut writer, pages) = (Writer::new(shaper, metadata), pagination.leaves.len());
            if self.has_bookmarks {
                writer.bookmark(pagination.headings.iter().map(|(title, at)| (&**title, *at)));
            }
            for (index, page) in pages::draw_all(&matter, &pagination).enumerate() {
                writer.add(&page?, None)?;
                if let Err(stop) = on_page(index + 1, pages) {
                    return Ok(Err(stop));
                }
            }
            let warnings = shop::warnings(self.size, pages);
            Ok(Ok(Interior { pdf: writer.finish()?, pages, warnings }))
        })?
    }

    /// The width of the spine around this many pages, in millimetres.
    pub fn spine_mm(&self, pages: usize) -> f32 {
        self.cover.spine_mm.unwrap_or(self.stock.page_thickness() * pages as f32 / MM)
    }

    /// The back, the spine and the front on one sheet, with bleed.
    pub fn cover_pdf(&self, pages: usize) -> Result<Vec<u8>, Error> {
        self.font.typeset(|shaper| {
            let (sheet, spine) = cover::draw(self, self.spine_mm(pages) * MM, pages, shaper)?;
            let mut writer = Writer::new(shaper, None);
            writer.add(&sheet, Some(&spine))?;
            writer.finish()
        })
    }
}
