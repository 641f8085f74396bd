//! Finds the parts of an archive that was split to fit an upload limit, by their names.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::paths::is_named_like_archive;

/// The `.zip` file of a split zip comes after `.z01`, `.z02` and so on.
const LAST: u32 = u32::MAX;

/// The name of the whole archive, and the place of this part in it.
///
/// `split` makes `a.tar.gz.aa`, `a.tgz.part-00` or `xaa`, 7-Zip makes `a.zip.001`, and `zip -s` makes `a.z01`.
fn place(path: &Path) -> Option<(PathBuf, u32)> {
    let name = path.file_name()?.to_str()?;
    if is_named_like_archive(name) {
        return name.ends_with(".zip").then(|| (path.to_owned(), LAST));
    }
    let stem = name.trim_end_matches(|c: char| c.is_ascii_digit());
    let (stem, number) = match name.as_bytes() {
        _ if stem.len() < name.len() => (stem, name[stem.len()..].parse().ok()?),
        [.., high @ b'a'..=b'y', low @ b'a'..=b'z'] => {
            (&name[..name.len() - 2], u32::from(high - b'a') * 26 + u32::from(low - b'a'))
        }
        _ => return None,
    };
    let is_separator = ['.', '-', '_'];
    let whole = match stem.strip_suffix(".z") {
        Some(zip) if name.ends_with(char::is_numeric) => format!("{zip}.zip"),
        _ if stem == "x" && number < 26 => "x.tar".to_owned(),
        // `a.tar.gz.1` is what a second download is called.
        _ if name.len() - stem.len() < 2 && !stem.contains("part") => return None,
        _ => {
            let stem = stem.trim_end_matches(is_separator);
            stem.strip_suffix("part").unwrap_or(stem).trim_end_matches(is_separator).to_owned()
        }
    };
    is_named_like_archive(&whole).then(|| (path.with_file_name(whole), number))
}

/// Whether a file is named like a part of an archive, and not like a whole one.
pub(crate) fn is_part(path: &Path) -> bool {
    place(path).is_some_and(|(_, number)| number != LAST)
}

/// Each item with the files that it stands for: its own, or for the first part of an archive that one and the parts
/// that follow it without a gap. The other parts are left out.
pub(crate) fn join<T>(files: impl IntoIterator<Item = (T, PathBuf)>) -> Vec<(T, Vec<PathBuf>)> {
    let files: Vec<(T, PathBuf)> = files.into_iter().collect();
    let mut archives: BTreeMap<PathBuf, BTreeMap<u32, usize>> = BTreeMap::new();
    let mut joined: Vec<Vec<PathBuf>> = Vec::new();
    for (index, (_, file)) in files.iter().enumerate() {
        joined.push(vec![file.clone()]);
        if let Some((whole, number)) = place(file).filter(|_| file.is_file()) {
            archives.entry(whole).or_default().insert(number, index);
        }
    }
    for mut parts in archives.into_values() {
        let Some((first_number, first)) = parts.pop_first() else { continue };
        // Beside the parts that `split` made of it, a zip is the original.
        let is_split_zip = files[first].1.extension().is_some_and(|end| end == "z01");
        for (number, index) in parts.into_iter().filter(|part| is_split_zip || part.0 != LAST) {
            let part = std::mem::take(&mut joined[index]);
            if number == LAST || (number - first_number) as usize == joined[first].len() {
                joined[first].extend(part);
            }
        }
    }
    let items = files.into_iter().map(|(item, _)| item);
    items.zip(joined).filter(|(_, files)| !files.is_empty()).collect()
}
