//! `kubectl cluster-info dump`, which puts the logs of many containers between markers in one text.

use memchr::{memchr, memchr_iter, memmem};

use crate::log::{Instance, Origin};

const START: &[u8] = b"==== START logs for container ";
const END: &[u8] = b"==== END logs for container ";

/// A stretch of a dump.
pub(crate) struct Part<'a> {
    /// The container whose log this is. Without one, these are lists of objects.
    pub(crate) origin: Option<Origin>,
    pub(crate) lines_before: u64,
    pub(crate) text: &'a [u8],
}

pub(crate) fn is_dump(text: &[u8]) -> bool {
    next_start(text).is_some()
}

fn next_start(text: &[u8]) -> Option<usize> {
    memmem::find_iter(text, START).find(|&at| at == 0 || text[at - 1] == b'\n')
}

/// Splits a pod's `logs.txt`, or a whole dump that went to standard output.
pub(crate) fn parts(mut rest: &[u8]) -> Vec<Part<'_>> {
    let (mut parts, mut lines_before) = (Vec::new(), 0);
    let mut take = |rest: &mut &'_ [u8], length: usize| {
        let before = lines_before;
        lines_before += memchr_iter(b'\n', &rest[..length]).count() as u64;
        *rest = &rest[length..];
        before
    };
    let line_length = |text: &[u8]| memchr(b'\n', text).map_or(text.len(), |end| end + 1);
    while !rest.is_empty() {
        let text = &rest[..next_start(rest).unwrap_or(rest.len())];
        parts.push(Part { origin: None, lines_before: take(&mut rest, text.len()), text });
        let marker = &rest[..line_length(rest)];
        take(&mut rest, marker.len());
        let until_next = &rest[..next_start(rest).unwrap_or(rest.len())];
        // The end marker shares its line with a log that lacks a final line end.
        let text = &until_next[..memmem::find(until_next, END).unwrap_or(until_next.len())];
        let lines_before = take(&mut rest, text.len());
        parts.extend(origin(marker).map(|origin| Part {
            origin: Some(origin),
            lines_before,
            text,
        }));
        take(&mut rest, line_length(&until_next[text.len()..]));
    }
    parts.retain(|part| !part.text.trim_ascii().is_empty());
    parts
}

fn origin(marker: &[u8]) -> Option<Origin> {
    let names = str::from_utf8(marker.strip_prefix(START)?).ok()?;
    let (container, pod) = names.split_once(" of pod ")?;
    let (namespace, pod) = pod.split_whitespace().next()?.split_once('/')?;
    let (namespace, pod, container) = (namespace.to_owned(), pod.to_owned(), container.to_owned());
    Some(Origin::Container { namespace, pod, container, instance: Instance::Current })
}
