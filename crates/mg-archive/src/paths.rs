//! Member paths: one spelling, whatever made the archive.

use std::borrow::Cow;

/// The path of `name` inside `parent`, or `None` for what macOS adds to archives.
///
/// A path is only ever a label, but `..` is resolved so that a member cannot pose as one outside its archive.
pub(crate) fn join(parent: &str, name: &str) -> Option<String> {
    let mut path = String::with_capacity(parent.len() + 1 + name.len());
    path.push_str(parent);
    let name = if name.contains('\\') { name.replace('\\', "/").into() } else { Cow::from(name) };
    for part in segments(&name) {
        match part {
            "" | "." => {}
            ".." => path.truncate(path.rfind('/').unwrap_or(0).max(parent.len())),
            _ if part == "__MACOSX" || part.starts_with("._") => return None,
            _ => {
                if !path.is_empty() {
                    path.push('/');
                }
                path.push_str(part);
            }
        }
    }
    Some(path)
}

pub(crate) fn is_named_like_archive(path: &str) -> bool {
    const ARCHIVES: [&str; 9] = ["tar", "tgz", "txz", "tbz", "tbz2", "tzst", "zip", "rar", "7z"];
    const COMPRESSIONS: [&str; 5] = ["gz", "xz", "zst", "zstd", "bz2"];
    let is_in = |list: &[&str], extension: &str| {
        list.iter().any(|known| known.eq_ignore_ascii_case(extension))
    };
    let name = path.rsplit('/').next().unwrap_or(path);
    let Some((_, extensions)) = name.split_once('.') else { return false };
    extensions
        .rsplit('.')
        .find(|extension| !is_in(&COMPRESSIONS, extension))
        .is_some_and(|extension| is_in(&ARCHIVES, extension))
}

/// The names in a member's path. Each path is taken apart several times, and `split` is slow for it.
pub fn segments(path: &str) -> Vec<&str> {
    let (mut segments, mut start) = (Vec::with_capacity(12), 0);
    for end in memchr::memchr_iter(b'/', path.as_bytes()).chain([path.len()]) {
        segments.push(&path[start..end]);
        start = end + 1;
    }
    segments
}
