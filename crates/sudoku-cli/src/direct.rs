//! Devices, named pipes and open descriptors, which can be written to but not replaced.

use std::fs::File;
use std::io;
use std::path::Path;

use crate::staged::link_chain;

/// `None` for a path that can be replaced.
pub(crate) fn open_directly(path: &Path) -> Option<io::Result<File>> {
    let descriptor = link_chain(path).find_map(|link| descriptor_number(&link));
    // Opened afresh, a file would get a position of its own, and we and the shell would write over
    // each other.
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        match descriptor {
            Some(1) => return Some(io::stdout().as_fd().try_clone_to_owned().map(File::from)),
            Some(2) => return Some(io::stderr().as_fd().try_clone_to_owned().map(File::from)),
            _ => {}
        }
    }
    let is_special = descriptor.is_some() || path.metadata().is_ok_and(|found| !found.is_file());
    is_special.then(|| File::options().append(true).open(path))
}

/// The `N` of `/dev/fd/N`, under any name of that folder, such as `/proc/self/fd`.
fn descriptor_number(path: &Path) -> Option<u32> {
    let number = path.file_name()?.to_str()?.parse().ok()?;
    (path.parent()?.canonicalize().ok()? == Path::new("/dev/fd").canonicalize().ok()?)
        .then_some(number)
}
