//! Draws the first table of `docs/performance.md`, so that its figures are written only there.

use std::fmt::Write;
use std::fs;

use anyhow::{Context, Result, ensure};

use crate::workspace;

const PAGE: &str = "docs/performance.md";
const CHART: &str = "docs/speed.svg";

/// The headings of our own columns start with this. Those of peers do not.
const OURS: &str = "Ours";
const OUR_COLOURS: [&str; 3] = ["#1b4f9c", "#5b9bd5", "#a9cbe9"];
const PEER_COLOURS: [&str; 4] = ["#4d4d4d", "#808080", "#a88a5f", "#c9b18c"];

// In pixels.
const WIDTH: usize = 760;
const LEFT: usize = 100;
const TOP: usize = 76;
const LONGEST_BAR: f64 = 600.0;
const BAR: usize = 11;
const GAP: usize = 14;
/// The mean width of a letter of the legend, with some to spare.
const LETTER: usize = 7;

/// Draw docs/speed.svg from the table in docs/performance.md
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  cargo xtask chart")]
pub(crate) struct Args {}

impl Args {
    pub(crate) fn run(self) -> Result<()> {
        Ok(fs::write(workspace::root().join(CHART), chart()?)?)
    }
}

fn chart() -> Result<String> {
    let page = fs::read_to_string(workspace::root().join(PAGE))?;
    Table::first_in(&page).with_context(|| format!("cannot read the table of {PAGE}"))?.draw()
}

struct Table<'a> {
    solvers: Vec<&'a str>,
    /// For each set, every solver's speed as a multiple of the fastest peer's.
    sets: Vec<(&'a str, Vec<f64>)>,
}

impl<'a> Table<'a> {
    /// Its columns are the set, a time for each solver, and our lead.
    fn first_in(page: &'a str) -> Result<Self> {
        let is_row = |line: &&str| line.starts_with('|');
        let mut rows =
            page.lines().skip_while(|line| !is_row(line)).take_while(is_row).map(|row| match &row
                .trim_matches('|')
                .split('|')
                .map(str::trim)
                .collect::<Vec<_>>()[..]
            {
                [name, times @ .., _lead] => Ok((*name, times.to_vec())),
                _ => anyhow::bail!("{row} has too few cells"),
            });
        let (_, solvers) = rows.next().context("there is none")??;
        let mut sets = Vec::new();
        for row in rows.skip(1) {
            let (set, cells) = row?;
            ensure!(cells.len() == solvers.len(), "{set} lacks a time for each solver");
            let times = cells.iter().map(|cell| cell.replace(',', "").parse::<f64>());
            let times = times.collect::<Result<Vec<_>, _>>().with_context(|| set.to_owned())?;
            let peers = solvers.iter().zip(&times).filter(|(name, _)| !name.starts_with(OURS));
            let best = peers.map(|(_, &time)| time).reduce(f64::min).context("it has no peer")?;
            sets.push((set, times.iter().map(|time| best / time).collect()));
        }
        Ok(Self { solvers, sets })
    }

    fn colours(&self) -> Vec<&'static str> {
        let (mut ours, mut peers) = (OUR_COLOURS.iter().cycle(), PEER_COLOURS.iter().cycle());
        let next = |name: &&str| if name.starts_with(OURS) { ours.next() } else { peers.next() };
        self.solvers.iter().filter_map(next).copied().collect()
    }

    fn draw(&self) -> Result<String> {
        let (colours, pitch) = (self.colours(), BAR * self.solvers.len() + GAP);
        let height = TOP + pitch * self.sets.len();
        let speeds = self.sets.iter().flat_map(|(_, speeds)| speeds);
        let unit = LONGEST_BAR / speeds.copied().fold(1.0, f64::max);

        let mut svg = Svg::new(height)?;
        svg.text(LEFT as f64, 24, 15, "Puzzles a second, as a multiple of the fastest peer's")?;
        let mut x = LEFT;
        for (solver, colour) in self.solvers.iter().zip(&colours) {
            let name = solver.replace('`', "");
            svg.bar(x, 42, BAR as f64, colour)?;
            svg.text((x + BAR + 4) as f64, 42 + BAR - 2, 12, &name)?;
            x += BAR + LETTER * name.chars().count() + GAP;
        }
        for (index, (set, speeds)) in self.sets.iter().enumerate() {
            let top = TOP + pitch * index;
            svg.text(12.0, top + (pitch - GAP) / 2 + 4, 13, set)?;
            for (row, (speed, colour)) in speeds.iter().zip(&colours).enumerate() {
                let (y, length) = (top + BAR * row, unit * speed);
                svg.bar(LEFT, y, length, colour)?;
                svg.text(LEFT as f64 + length + 4.0, y + BAR - 2, 10, &format!("{speed:.1}"))?;
            }
        }
        Ok(svg.0 + "</svg>\n")
    }
}

struct Svg(String);

impl Svg {
    /// With a white ground, so that it can be read on a dark page.
    fn new(height: usize) -> Result<Self> {
        let size = format!(r#"width="{WIDTH}" height="{height}""#);
        let mut svg = String::new();
        writeln!(
            svg,
            r#"<svg xmlns="http://www.w3.org/2000/svg" {size} font-family="sans-serif">"#
        )?;
        writeln!(svg, r#"<rect {size} fill="white"/>"#)?;
        Ok(Self(svg))
    }

    fn bar(&mut self, x: usize, y: usize, length: f64, colour: &str) -> std::fmt::Result {
        let size = format!(r#"width="{length:.1}" height="{}""#, BAR - 1);
        writeln!(self.0, r#"<rect x="{x}" y="{y}" {size} fill="{colour}"/>"#)
    }

    fn text(&mut self, x: f64, y: usize, size: usize, text: &str) -> std::fmt::Result {
        let text = text.replace('&', "&amp;").replace('<', "&lt;");
        writeln!(self.0, r#"<text x="{x:.1}" y="{y}" font-size="{size}">{text}</text>"#)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn speeds_are_multiples_of_the_fastest_peer() {
        let page =
            "Text\n\n| Set | Ours | a | b | Lead |\n|---|\n| easy | 250 | 2,000 | 1,000 | 4x |\n";
        assert_eq!(Table::first_in(page).unwrap().sets, [("easy", vec![4.0, 0.5, 1.0])]);
        assert!(Table::first_in(&page.replace("250", "?")).is_err());
    }

    #[test]
    fn the_chart_is_that_of_the_table() {
        let drawn = fs::read_to_string(workspace::root().join(CHART)).unwrap();
        assert!(drawn == chart().unwrap(), "{CHART} is stale: run `cargo xtask chart`");
    }
}
