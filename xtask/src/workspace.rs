//! What Cargo knows, and what it does for us.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use cargo_metadata::{Metadata, MetadataCommand};

pub(crate) fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask lies in the workspace")
}

/// The workspace's own packages.
pub(crate) fn metadata() -> Result<Metadata> {
    Ok(MetadataCommand::new().current_dir(root()).no_deps().exec()?)
}

/// The Cargo that runs this program, at the root, with these words.
pub(crate) fn cargo(words: &str) -> Command {
    tool("CARGO", "cargo", words)
}

/// The compiler that Cargo uses, likewise.
pub(crate) fn rustc(words: &str) -> Command {
    tool("RUSTC", "rustc", words)
}

fn tool(variable: &str, usual: &str, words: &str) -> Command {
    let mut tool = Command::new(std::env::var_os(variable).unwrap_or_else(|| usual.into()));
    tool.current_dir(root()).args(words.split_whitespace());
    tool
}

/// Runs a command that must succeed.
pub(crate) fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    ensure!(status.success(), "{command:?} ended with {status}");
    Ok(())
}

/// What a command that must succeed prints.
pub(crate) fn read(command: &mut Command) -> Result<String> {
    let ended = command.stderr(Stdio::inherit()).output();
    let ended = ended.with_context(|| format!("cannot run {command:?}"))?;
    ensure!(ended.status.success(), "{command:?} ended with {}", ended.status);
    Ok(String::from_utf8(ended.stdout)?)
}

/// Builds `sudoku` for release, and says where it is.
pub(crate) fn release_binary() -> Result<PathBuf> {
    run(&mut cargo("build --release --package sudoku-cli"))?;
    let folder = metadata()?.target_directory.join("release");
    Ok(folder.join("sudoku").with_extension(std::env::consts::EXE_EXTENSION).into())
}

/// Every file in a folder and in those below it, sorted.
pub(crate) fn files_under(folder: &Utf8Path) -> Result<Vec<Utf8PathBuf>> {
    let mut files = Vec::new();
    for entry in folder.read_dir_utf8()? {
        let path = entry?.into_path();
        files.extend(if path.is_dir() { files_under(&path)? } else { vec![path] });
    }
    files.sort();
    Ok(files)
}

/// Copies a file or a whole folder, and makes the folders above the copy.
pub(crate) fn copy(from: &Path, to: &Path) -> Result<()> {
    if from.is_dir() {
        return from.read_dir()?.try_for_each(|entry| {
            let name = entry?.file_name();
            copy(&from.join(&name), &to.join(name))
        });
    }
    let copied = fs::create_dir_all(to.parent().unwrap_or(to)).and_then(|()| fs::copy(from, to));
    copied.map(drop).with_context(|| format!("cannot copy {} to {}", from.display(), to.display()))
}
