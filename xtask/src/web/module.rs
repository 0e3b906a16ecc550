//! The package's two modules. All the code together is over the budget for a download.

use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Module {
    /// Without the players' scale.
    Main,
    Full,
}

impl Module {
    /// They differ only in name, which keeps either build from replacing the other.
    pub(super) fn profile(self) -> &'static str {
        match self {
            Self::Main => "wasm",
            Self::Full => "wasm-full",
        }
    }

    pub(super) fn folder_in(self, package: &Utf8Path) -> Utf8PathBuf {
        match self {
            Self::Main => package.to_owned(),
            Self::Full => package.join("full"),
        }
    }
}
