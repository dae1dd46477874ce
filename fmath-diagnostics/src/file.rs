//! Writing a file without losing the one that is there.

use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::{Path, PathBuf};

/// Writes a file whole or not at all: an existing one is replaced only after `fill` succeeds.
///
/// It keeps its permissions and, where allowed, its owner. A symbolic link is followed, a pipe or
/// a device is written to, and a file that may not be written is refused.
pub fn replace_file<E: From<io::Error>>(
    path: &Path,
    fill: impl FnOnce(&mut dyn Write) -> Result<(), E>,
) -> Result<(), E> {
    let fill_and_flush = |file: &File| {
        let mut writer = BufWriter::with_capacity(1 << 16, file);
        fill(&mut writer)?;
        Ok(writer.flush()?)
    };
    let existing = match File::options().write(true).open(path) {
        Ok(file) if !file.metadata()?.is_file() => return fill_and_flush(&file),
        Ok(file) => Some(file.metadata()?),
        Err(error) if error.kind() == ErrorKind::NotFound => None,
        Err(error) => return Err(error.into()),
    };
    let target = follow_links(std::path::absolute(path)?);
    let folder = target.parent().unwrap_or(&target);
    let mut options = File::options();
    options.write(true).create_new(true);
    #[cfg(unix)]
    if existing.is_some() {
        // Private until it has the old file's permissions.
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o600);
    }
    let draft = tempfile::Builder::new().make_in(folder, |at| options.open(at))?;
    if let Some(old) = existing {
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            // Only root may give a file away, but any member may set the group.
            let _ = fchown(draft.as_file(), Some(old.uid()), None);
            let _ = fchown(draft.as_file(), None, Some(old.gid()));
        }
        draft.as_file().set_permissions(old.permissions())?;
    }
    fill_and_flush(draft.as_file())?;
    draft.as_file().sync_all()?;
    draft.persist(target).map_err(io::Error::from)?;
    Ok(())
}

/// Unlike `canonicalize`, this finds a target that does not exist yet. Opening has ruled out a loop.
fn follow_links(mut path: PathBuf) -> PathBuf {
    while let Ok(target) = fs::read_link(&path) {
        path.pop();
        path.push(target);
    }
    path
}
