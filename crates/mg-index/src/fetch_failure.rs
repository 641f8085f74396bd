//! A failure to fetch a container's log, which lands in the file where the rest of the log would be.

use memchr::memrchr;

/// How the kubelet and `kubectl` start such a line. Unlike the container's own lines it has no time.
const OPENINGS: [&str; 8] = [
    "unable to retrieve container logs for ",
    "failed to try resolving symlinks in path \"/var/log/pods/",
    "failed to open log file \"/var/log/pods/",
    "failed to read log file \"/var/log/pods/",
    "failed to get parse function: unsupported log format",
    "failed to create fsnotify watcher",
    "rpc error: code = NotFound desc = could not find container",
    "Request log error: ",
];

/// A script in a container may print the API server's other refusals.
const REFUSALS: [&str; 3] =
    ["is waiting to start", "previous terminated container", "/containerLogs/"];

/// Splits off the last line of a piece of a log, if that is such a failure.
pub(crate) fn split_off(piece: &[u8]) -> (&[u8], Option<String>) {
    let lines = piece.trim_ascii_end();
    let (log, last) = lines.split_at(memrchr(b'\n', lines).map_or(0, |at| at + 1));
    let text = || String::from_utf8_lossy(last);
    let is_failure = OPENINGS.iter().any(|opening| last.starts_with(opening.as_bytes()))
        || last.starts_with(b"Error from server")
            && REFUSALS.iter().any(|words| text().contains(words));
    if is_failure { (log, Some(text().into_owned())) } else { (piece, None) }
}
