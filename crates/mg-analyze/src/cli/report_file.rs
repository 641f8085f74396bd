//! A file that is written whole or not at all, and never over an input.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

use anyhow::{Context, bail, ensure};
use signal_hook::{consts, flag, low_level};
use tempfile::NamedTempFile;

pub(super) struct ReportFile {
    /// As the user wrote it.
    name: PathBuf,
    /// With links resolved.
    directory: PathBuf,
    target: PathBuf,
}

impl ReportFile {
    /// Makes sure that `path` can be written, and leaves no trace of trying.
    pub(super) fn check(path: &Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        Self::resolve(path, inputs).with_context(|| cannot_write(path))
    }

    fn resolve(path: &Path, inputs: &[PathBuf]) -> anyhow::Result<Self> {
        let ends_as_directory = path.to_string_lossy().ends_with(std::path::is_separator);
        ensure!(!ends_as_directory && !path.is_dir(), "it is a directory");
        let absolute = match fs::canonicalize(path) {
            Ok(existing) => {
                refuse_input(&existing, inputs)?;
                ensure!(existing.is_file(), "it is not a regular file");
                // Renaming would replace a read-only file without asking.
                File::options().append(true).open(&existing)?;
                existing
            }
            Err(error) if error.kind() == io::ErrorKind::NotFound => std::path::absolute(path)?,
            Err(error) => return Err(error.into()),
        };
        let (Some(directory), Some(name)) = (absolute.parent(), absolute.file_name()) else {
            bail!("it names no file");
        };
        let directory = fs::canonicalize(directory)?;
        let file = Self { name: path.to_owned(), target: directory.join(name), directory };
        file.draft()?;
        Ok(file)
    }

    fn draft(&self) -> io::Result<NamedTempFile> {
        // The library's own files are private. A report gets the permissions of any new file.
        let create = |path: &Path| File::create_new(path);
        tempfile::Builder::new().prefix(".mg-analyze-").make_in(&self.directory, create)
    }

    /// Writes `text` beside the target, which stays as it is until the result is committed.
    fn stage(&self, text: &str) -> anyhow::Result<Staged<'_>> {
        let write = || -> io::Result<_> {
            let mut draft = self.draft()?;
            if let Ok(existing) = fs::metadata(&self.target) {
                draft.as_file().set_permissions(existing.permissions())?;
            }
            draft.as_file_mut().write_all(text.as_bytes())?;
            Ok(Staged { file: self, draft })
        };
        write().with_context(|| cannot_write(&self.name))
    }
}

/// A whole report under a temporary name. Dropping it removes it.
struct Staged<'a> {
    file: &'a ReportFile,
    draft: NamedTempFile,
}

impl Staged<'_> {
    fn commit(self) -> anyhow::Result<()> {
        let renamed = self.draft.persist(&self.file.target).map_err(|failure| failure.error);
        renamed.map(drop).with_context(|| cannot_write(&self.file.name))
    }
}

/// No file is replaced until all are written, so a full disk leaves the old set as it was.
pub(super) fn write_all(reports: &[(&ReportFile, String)]) -> anyhow::Result<()> {
    if reports.is_empty() {
        return Ok(());
    }
    without_interruption(|| {
        let staged = reports.iter().map(|(file, text)| file.stage(text));
        staged.collect::<anyhow::Result<Vec<_>>>()?.into_iter().try_for_each(Staged::commit)
    })
}

/// A signal that would end the program waits until `work` has removed or renamed its temporary files.
fn without_interruption(work: impl FnOnce() -> anyhow::Result<()>) -> anyhow::Result<()> {
    let (is_done, pending) = (Arc::new(AtomicBool::new(false)), Arc::new(AtomicUsize::new(0)));
    let signals = consts::TERM_SIGNALS.iter();
    #[cfg(unix)]
    let signals = signals.chain(&[consts::SIGHUP, consts::SIGXFSZ]);
    for &signal in signals {
        flag::register_conditional_default(signal, Arc::clone(&is_done))?;
        flag::register_usize(signal, Arc::clone(&pending), usize::try_from(signal)?)?;
    }
    let outcome = work();
    is_done.store(true, SeqCst);
    if let signal @ 1.. = pending.load(SeqCst) {
        low_level::emulate_default_handler(i32::try_from(signal)?)?;
    }
    outcome
}

fn refuse_input(existing: &Path, inputs: &[PathBuf]) -> anyhow::Result<()> {
    for input in inputs {
        // Where this link exists, it leads to the file that standard input was redirected from.
        let path = if input.as_os_str() == "-" { Path::new("/dev/stdin") } else { input };
        let Ok(resolved) = fs::canonicalize(path) else { continue };
        ensure!(existing != resolved, "it is an input");
        ensure!(!existing.starts_with(resolved), "it is a file of the input {}", input.display());
    }
    Ok(())
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}
