//! A file for each puzzle, as `-o puzzle-{n}.png` asks. They appear together or not at all.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use tempfile::{Builder, TempDir};

use crate::escape::escape_path;

const NUMBER: &str = "{n}";

/// The files are kept in a folder beside their places until they are [committed](Self::commit).
pub(crate) struct NumberedFiles {
    pattern: PathBuf,
    drafts: TempDir,
    names: Vec<String>,
}

impl NumberedFiles {
    pub(crate) fn is_pattern(path: &Path) -> bool {
        path.to_string_lossy().contains(NUMBER)
    }

    pub(crate) fn begin(pattern: &Path) -> Result<Self> {
        let folder = pattern.parent().unwrap_or(Path::new(""));
        ensure!(
            !Self::is_pattern(folder),
            "{NUMBER} belongs in the name of the file, not of a folder"
        );
        #[cfg(unix)]
        let cleanup = crate::signals::Cleanup::prepare()?;
        let drafts = Builder::new().prefix(".sudoku-").suffix(".part").tempdir_in(folder);
        // The error itself names the folder of drafts, which means nothing to the user.
        let drafts = drafts.map_err(|error| match error.kind() {
            ErrorKind::NotFound => anyhow!("there is no folder {}", escape_path(folder)),
            kind => anyhow!(kind),
        });
        let drafts = drafts.with_context(|| cannot_write(pattern))?;
        #[cfg(unix)]
        cleanup.remove_on_signal(drafts.path().to_owned())?;
        Ok(Self { pattern: pattern.to_owned(), drafts, names: Vec::new() })
    }

    /// `label` takes the place of the `{n}`.
    pub(crate) fn add(&mut self, label: &str, content: &[u8]) -> Result<()> {
        let name =
            self.pattern.file_name().unwrap_or_default().to_string_lossy().replace(NUMBER, label);
        let target = self.pattern.with_file_name(&name);
        let is_kept =
            target.metadata().is_ok_and(|old| !old.is_file() || old.permissions().readonly());
        ensure!(!is_kept, "{}: it is read-only, or no file", cannot_write(&target));
        fs::write(self.drafts.path().join(&name), content)
            .with_context(|| cannot_write(&target))?;
        self.names.push(name);
        Ok(())
    }

    pub(crate) fn commit(self) -> Result<()> {
        self.names.iter().try_for_each(|name| {
            let target = self.pattern.with_file_name(name);
            fs::rename(self.drafts.path().join(name), &target)
                .with_context(|| cannot_write(&target))
        })
    }
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write to {}", escape_path(path))
}
