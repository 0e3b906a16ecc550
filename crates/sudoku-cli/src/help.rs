//! The list of commands in `sudoku --help`, under headings. clap has only one for them all.

use std::fmt::Write;

use clap::Command;

/// A heading, and the first command under it.
pub(crate) type Group = (&'static str, &'static str);

pub(crate) fn in_groups(sudoku: Command, groups: &[Group]) -> Command {
    let (heading, literal) = (sudoku.get_styles().get_header(), sudoku.get_styles().get_literal());
    let width = sudoku.get_subcommands().map(|it| it.get_name().len()).max().unwrap_or_default();
    let mut list = format!("{heading}Commands:{heading:#}\n");
    let mut row = |name: &str, about: &dyn std::fmt::Display| {
        if let Some((title, _)) = groups.iter().find(|&&(_, first)| first == name) {
            writeln!(list, " {heading}{title}{heading:#}").ok();
        }
        writeln!(list, "  {literal}{name:width$}{literal:#}  {about}").ok();
    };
    for command in sudoku.get_subcommands() {
        row(command.get_name(), &command.get_about().unwrap_or_default());
    }
    row("help", &"Print this message, or the flags and examples of a command");
    let template = format!(
        "{{about}}\n\n{{usage-heading}} {{usage}}\n\n{list}\n\
         {heading}Options:{heading:#}\n{{options}}{{after-help}}"
    );
    sudoku.help_template(template)
}
