//! Writes a file whole or not at all. Every file that Tenure makes for a person goes through here.
//!
//! On Linux the new contents have no name until they are complete, so even a kill leaves nothing behind.

use atomic_write_file::AtomicWriteFile;
use std::fs::{self, File};
use std::io::{self, BufWriter, ErrorKind, Write};
use std::path::Path;

/// Unless it `may_replace`, a file that is there stays, and the error is `AlreadyExists`.
pub fn write_whole(
    path: &Path,
    may_replace: bool,
    write: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let mut file = BufWriter::new(begin(path, may_replace)?);
    write(&mut file)?;
    let file = file.into_inner().map_err(io::IntoInnerError::into_error)?;
    if may_replace {
        return file.commit();
    }
    // A rename replaces whatever has appeared meanwhile, so the name is claimed first, after all that takes time.
    file.sync_all()?;
    File::create_new(path)?;
    file.commit().inspect_err(|_| drop(fs::remove_file(path)))
}

/// Leaves no trace. A long job asks first, so that it does not end in the news that it cannot be saved.
pub fn check_writable(path: &Path) -> io::Result<()> {
    begin(path, true)?.discard()
}

fn begin(path: &Path, may_replace: bool) -> io::Result<AtomicWriteFile> {
    match path.metadata() {
        Ok(there) if !may_replace || !there.is_file() => Err(ErrorKind::AlreadyExists.into()),
        // A rename asks only the folder.
        Ok(there) if there.permissions().readonly() => Err(ErrorKind::PermissionDenied.into()),
        // Renaming onto a link would replace the link and leave its file as it was.
        _ => AtomicWriteFile::open(path.canonicalize().unwrap_or_else(|_| path.to_owned())),
    }
}
