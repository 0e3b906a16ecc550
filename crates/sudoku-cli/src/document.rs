//! Where a drawing goes: a PDF, SVG or PNG file that appears whole or not at all.

use std::io::Write;
use std::num::NonZeroUsize;

use anyhow::{Result, anyhow, bail, ensure};
use sudoku_batch::Verdict;
use sudoku_render::{Book, Error, Picture};
use sudoku_toolkit::in_order;

use crate::console::Console;
use crate::flags::DestinationArgs;
use crate::font::{Font, NO_PDF};
use crate::medium::Medium;
use crate::numbered::NumberedFiles;
use crate::output::Output;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Document<'a> {
    Book(&'a Book),
    Picture(&'a Picture),
}

/// Turns documents into the bytes of a file.
pub(crate) struct Renderer {
    pub(crate) medium: Medium,
    font: Option<Font>,
    #[cfg_attr(not(feature = "pdf"), expect(dead_code, reason = "such a build draws no PNG"))]
    dpi: u32,
}

impl Renderer {
    pub(crate) fn new(medium: Medium, font: Option<Font>, dpi: Option<u32>) -> Result<Self> {
        ensure!(cfg!(feature = "pdf") || medium == Medium::Svg, NO_PDF);
        ensure!(dpi.is_none() || medium == Medium::Png, "--dpi is only for a PNG");
        Ok(Self { medium, font, dpi: dpi.unwrap_or(Picture::DEFAULT_DPI) })
    }

    /// Fails as the real book would for its title, font or margins. It may have several pages.
    pub(crate) fn try_out(&self, book: &Book) -> Result<()> {
        let medium = if self.medium == Medium::Png { Medium::Pdf } else { self.medium };
        self.render_as(medium, Document::Book(book)).map(drop)
    }

    fn render(&self, document: Document<'_>) -> Result<Vec<u8>> {
        self.render_as(self.medium, document)
    }

    fn render_as(&self, medium: Medium, document: Document<'_>) -> Result<Vec<u8>> {
        let bytes = match (medium, document, &self.font) {
            (Medium::Svg, Document::Book(book), None) => book.svg().map(Vec::from),
            (Medium::Svg, Document::Picture(picture), None) => picture.svg().map(Vec::from),
            #[cfg(feature = "pdf")]
            (_, _, font) => in_font(document, medium, &font.clone().unwrap_or_default(), self.dpi),
            #[cfg(not(feature = "pdf"))]
            _ => bail!(NO_PDF),
        };
        bytes.map_err(|error| match (&error, document) {
            (Error::MissingGlyph { .. }, Document::Book(_)) => {
                anyhow!("{error}: name one that has it with --font")
            }
            #[cfg(feature = "pdf")]
            (Error::SeveralPages(_), _) => anyhow!(
                "{error}: put {{n}} in its name for a file to each puzzle, or try --no-solutions"
            ),
            _ => error.into(),
        })
    }
}

pub(crate) struct DocumentWriter {
    pub(crate) renderer: Renderer,
    target: Target,
    /// Of the file, if it is one.
    name: Option<String>,
}

enum Target {
    One(Box<Output>),
    Each(NumberedFiles),
}

impl DocumentWriter {
    pub(crate) fn open(
        destination: &DestinationArgs,
        renderer: Renderer,
        console: &Console,
    ) -> Result<Self> {
        let target = match destination.path().filter(|path| NumberedFiles::is_pattern(path)) {
            Some(pattern) => Target::Each(NumberedFiles::begin(pattern)?),
            None => {
                Target::One(Box::new(Self::open_output(destination, renderer.medium, console)?))
            }
        };
        Ok(Self { renderer, target, name: destination.path().map(|it| it.display().to_string()) })
    }

    /// For a caller that has the bytes.
    pub(crate) fn open_output(
        destination: &DestinationArgs,
        medium: Medium,
        console: &Console,
    ) -> Result<Output> {
        let output = destination.open(console)?;
        match medium {
            Medium::Pdf if output.is_terminal() => {
                bail!("a terminal cannot show a PDF: name a file with -o")
            }
            Medium::Png if output.is_terminal() => {
                bail!("a terminal cannot show a PNG: name a file with -o")
            }
            _ => Ok(output),
        }
    }

    /// Whether the name asks for a file to each puzzle.
    pub(crate) fn is_numbered(&self) -> bool {
        matches!(self.target, Target::Each(_))
    }

    /// Among numbered files, it is the first and only one.
    pub(crate) fn write(self, document: Document<'_>, verdict: Verdict) -> Result<Verdict> {
        let bytes = self.renderer.render(document)?;
        match self.target {
            Target::One(mut output) => {
                output.write_all(&bytes)?;
                output.finish(verdict)
            }
            Target::Each(mut files) => {
                files.add("1", &bytes)?;
                files.commit().map(|()| verdict)
            }
        }
    }

    /// Writes each picture to the numbered file with its label.
    pub(crate) fn write_each(
        self,
        pictures: &[(String, Picture)],
        threads: NonZeroUsize,
        console: &Console,
    ) -> Result<Verdict> {
        let Target::Each(mut files) = self.target else { bail!("the name of -o has no {{n}}") };
        ensure!(!pictures.is_empty(), Error::EmptyBook);
        let (renderer, mut done) = (&self.renderer, 0);
        in_order(
            threads,
            pictures.iter(),
            |(label, picture), _| (label, renderer.render(Document::Picture(picture))),
            |(label, bytes)| {
                done += 1;
                console.advance(done, pictures.len() as u64);
                files.add(label, &bytes?)
            },
        )?;
        files.commit().map(|()| Verdict::Fine)
    }

    /// Ends a run that has gone wrong, and leaves any older file as it is.
    pub(crate) fn abandon(self, verdict: Verdict, console: &Console) -> Verdict {
        match &self.name {
            Some(name) => console.say(format_args!("{name} was not written")),
            None => console.say("nothing was drawn"),
        }
        verdict
    }
}

/// Draws a document that carries its font, or its font's shapes.
#[cfg(feature = "pdf")]
fn in_font(
    document: Document<'_>,
    medium: Medium,
    font: &Font,
    dpi: u32,
) -> Result<Vec<u8>, Error> {
    match (medium, document) {
        (Medium::Pdf, Document::Book(book)) => book.pdf(font),
        (Medium::Pdf, Document::Picture(picture)) => picture.pdf(font),
        (Medium::Svg, Document::Book(book)) => book.svg_in(font).map(Vec::from),
        (Medium::Svg, Document::Picture(picture)) => picture.svg_in(font).map(Vec::from),
        (Medium::Png, Document::Book(book)) => book.png(font, dpi),
        (Medium::Png, Document::Picture(picture)) => picture.png(font, dpi),
    }
}
