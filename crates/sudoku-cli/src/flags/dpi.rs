//! The resolution of a PNG.

use sudoku_render::Picture;

#[derive(Debug, Default, PartialEq, clap::Args)]
pub(crate) struct DpiArgs {
    /// The pixels to an inch of a PNG [default: 300]
    #[arg(long, value_name = "N", value_parser = dpi)]
    pub(crate) dpi: Option<u32>,
}

fn dpi(text: &str) -> Result<u32, String> {
    let (least, most) = Picture::DPI_RANGE.into_inner();
    let dpi = text.parse().ok().filter(|dpi| Picture::DPI_RANGE.contains(dpi));
    dpi.ok_or_else(|| format!("give a whole number from {least} to {most}"))
}
