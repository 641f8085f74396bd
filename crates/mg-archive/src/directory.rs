//! Walks a directory. The workers open the files.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::mpsc::channel;

use walkdir::WalkDir;

use crate::queue::Job;
use crate::reader::Reader;
use crate::{Cause, parts, paths};

pub(crate) fn read(reader: &mut Reader, root: &Path) -> Result<(), Cause> {
    let root = fs::canonicalize(root).map_err(|error| Cause::of_system(&error))?;
    let (ledger, select) = (&reader.run.ledger, reader.run.select);
    let prefix = select.prefix(&root);
    let name_of = |path: &Path| {
        [&prefix, "/", &path.strip_prefix(&root).unwrap_or(path).to_string_lossy()].concat()
    };
    let (found_archive, found_archives) = channel();
    let mut archives = Vec::new();

    let mut entries = WalkDir::new(&root).min_depth(1).into_iter();
    while ledger.budget.exceeded().is_none()
        && let Some(entry) = entries.next()
    {
        match entry {
            Err(error) => {
                let path = error
                    .path()
                    .and_then(|path| paths::join("", &name_of(path)))
                    .unwrap_or_default();
                let reason =
                    error.io_error().map_or_else(|| error.to_string(), ToString::to_string);
                reader.lose(&path, Cause::Unreadable(reason));
            }
            Ok(entry) if entry.file_type().is_dir() => {
                match paths::join("", &name_of(entry.path())) {
                    Some(path) if select.directory(&path) => {}
                    Some(path) => {
                        reader.met += 1;
                        ledger.skip_directory(&path);
                        entries.skip_current_dir();
                    }
                    None => entries.skip_current_dir(),
                }
            }
            Ok(entry) => {
                let name = name_of(entry.path());
                let file = match entry.file_type() {
                    kind if kind.is_file() => entry.into_path(),
                    _ => match resolve(entry.path(), &root) {
                        Ok(Some(file)) => file,
                        Ok(None) => continue,
                        Err(what) => {
                            reader.pass_over("", &name, what);
                            continue;
                        }
                    },
                };
                match reader.admit("", &name) {
                    Some(path) if paths::is_named_like_archive(&path) || parts::is_part(&file) => {
                        archives.push((path, file))
                    }
                    Some(path) => reader.submit(Job::File(
                        reader.origin(path, 0),
                        file,
                        found_archive.clone(),
                    )),
                    None => {}
                }
            }
        }
    }

    // The channel ends when the last job has dropped its sender.
    drop(found_archive);
    reader.help();
    archives.extend(found_archives);
    archives.sort();
    for (path, files) in parts::join(archives) {
        reader.file(path, &files);
    }
    Ok(())
}

/// The file that an unusual entry stands for, or what it is instead. A directory is read under its own name only.
fn resolve(entry: &Path, root: &Path) -> Result<Option<PathBuf>, &'static str> {
    let target = fs::canonicalize(entry).map_err(|_| "a link that loops or leads nowhere")?;
    if !target.starts_with(root) {
        Err("a link that leaves the input")
    } else if target.is_file() {
        Ok(Some(target))
    } else if !target.is_dir() {
        Err("a device, pipe or socket")
    } else if entry.starts_with(&target) {
        Err("a link that loops")
    } else {
        Ok(None)
    }
}
