//! Peels what mail, CI, `oc logs --prefix`, stern and `grep` put before each line.

use mg_logs::{Envelope, Framing};

use super::entry::EntryStyle;
use super::line::Line;
use super::scalar;
use crate::attribution::Attribution;
use crate::layout::{MemberKind, classify};
use crate::log::Origin;

/// A quoted mail of a CI log of `grep` over a pod's log has this many.
const MOST_LAYERS: usize = 4;

#[derive(Clone, Debug, PartialEq)]
enum Kind {
    Quote,
    Stamp,
    Writer(Attribution),
    Match(Option<Attribution>),
}

/// What makes the start of a line a prefix, and not a part of the line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Proof {
    /// Nothing else looks like it.
    Itself,
    /// A log's entry follows it, or the lines around it start alike.
    EntryOrNeighbours,
    /// A log's entry follows it, or the line above had the very same.
    Entry,
}

struct Prefix {
    kind: Kind,
    length: usize,
    proof: Proof,
}

type Form = fn(&str) -> Option<Prefix>;

const FORMS: [Form; 7] = [mail_quote, stamp, pod_label, gather_label, grep, hash_quote, stern];

/// Peels every line, from the outside in.
pub(super) fn peel(lines: &mut [Line]) {
    for _ in 0..MOST_LAYERS {
        scalar::mark(lines);
        let form_of = |line: &Line| first_form(&line.text).filter(|_| !line.is_in_scalar);
        let found: Vec<_> = lines.iter().map(form_of).collect();
        let form_at = |index: usize| found.get(index)?.as_ref().map(|(form, _)| *form);
        let (mut above, mut has_peeled) = (String::new(), false);
        for (index, line) in lines.iter_mut().enumerate() {
            let Some((form, prefix)) = &found[index] else { continue };
            let (start, rest) = line.text.split_at(prefix.length);
            let is_entry = || start == above || EntryStyle::of(rest.trim_start()).is_some();
            let is_among_alike = || {
                let mut stretches = (index.saturating_sub(2)..=index).map(|first| first..first + 3);
                stretches.any(|mut three| three.all(|other| form_at(other) == Some(*form)))
            };
            let is_proven = match prefix.proof {
                Proof::Itself => true,
                Proof::EntryOrNeighbours => is_among_alike() || is_entry(),
                Proof::Entry => is_entry(),
            };
            if is_proven {
                above = line.text.drain(..prefix.length).collect();
                note(line, &prefix.kind, &above);
                has_peeled = true;
            }
        }
        if !has_peeled {
            return;
        }
    }
}

fn first_form(line: &str) -> Option<(usize, Prefix)> {
    let indent = line.len() - line.trim_start().len();
    let (form, prefix) =
        FORMS.iter().enumerate().find_map(|(form, read)| Some((form, read(&line[indent..])?)))?;
    Some((form, Prefix { length: indent + prefix.length, ..prefix }))
}

fn note(line: &mut Line, kind: &Kind, text: &str) {
    match kind {
        Kind::Quote => {}
        Kind::Stamp => line.stamp = format!("{} ", text.trim()),
        Kind::Writer(writer) => line.writer = Some(Box::new(writer.clone())),
        Kind::Match(writer) => (line.is_match, line.writer) = (true, writer.clone().map(Box::new)),
    }
}

/// The prefix that ends where `rest` starts, and one space of `rest` with it.
fn before(line: &str, rest: &str, kind: Kind, proof: Proof) -> Option<Prefix> {
    let rest = if rest.is_empty() { rest } else { rest.strip_prefix(' ')? };
    Some(Prefix { kind, length: line.len() - rest.len(), proof })
}

fn mail_quote(line: &str) -> Option<Prefix> {
    let marks = line.bytes().take_while(|b| b"> ".contains(b));
    let end = marks.enumerate().filter(|(_, b)| *b == b'>').last()?.0 + 1;
    let length = end + usize::from(line[end..].starts_with(' '));
    // `>-` alone opens a folded value in YAML.
    (line != ">-").then_some(Prefix { kind: Kind::Quote, length, proof: Proof::Itself })
}

fn hash_quote(line: &str) -> Option<Prefix> {
    before(line, line.strip_prefix('#')?, Kind::Quote, Proof::EntryOrNeighbours)
}

/// A date and time, or only the time of day, as Jenkins shows it.
fn stamp(line: &str) -> Option<Prefix> {
    let bare = line.strip_prefix('[').unwrap_or(line);
    if !bare.starts_with(|c: char| c.is_ascii_digit()) {
        return None;
    }
    let envelope = Envelope::read(line.as_bytes(), Framing::Program);
    if envelope.time.is_some() {
        // The CRI's fragments are left for the scanner to join, and a journal needs its time.
        let is_own = envelope.partial || EntryStyle::of(line) == Some(EntryStyle::Journal);
        let end = line[..line.len() - envelope.message.len()].trim_end().len();
        return before(line, &line[end..], Kind::Stamp, Proof::Itself).filter(|_| !is_own);
    }
    let rest = bare.trim_start_matches(|c: char| c.is_ascii_digit() || ":.]".contains(c));
    let is_clock = matches!(bare.as_bytes(), [_, _, b':', _, _, b':', _, _, ..]);
    before(line, rest, Kind::Quote, Proof::EntryOrNeighbours)
        .filter(|_| is_clock && bare.len() - rest.len() >= 8)
}

/// `[pod/etcd-cp-0/etcd]`
fn pod_label(line: &str) -> Option<Prefix> {
    let (label, rest) = line.strip_prefix("[pod/")?.split_once(']')?;
    let (pod, container) = label.split_once('/')?;
    before(line, rest, Kind::Writer(of_container("", pod, container)), Proof::Itself)
}

/// `[must-gather      ] OUT`
fn gather_label(line: &str) -> Option<Prefix> {
    let (_, rest) = line.strip_prefix("[must-gather")?.split_once("] ")?;
    let rest = rest.strip_prefix("OUT").or(rest.strip_prefix("POD"))?;
    let writer = Attribution { component: "must-gather".to_owned(), ..Attribution::default() };
    before(line, rest, Kind::Writer(writer), Proof::Itself)
}

/// `12:`, `path:` or `path:12:`. Lines of context have dashes for the colons.
fn grep(line: &str) -> Option<Prefix> {
    let word = line.split(' ').next().filter(|word| word.contains([':', '-']))?;
    let path_end = [".log", ".txt", ".yaml", ".json", ".out", "/journal"].iter().find_map(|end| {
        let ends = word.match_indices(end).map(|(at, _)| at + end.len());
        ends.into_iter().find(|&at| word[at..].starts_with([':', '-']))
    });
    let path = path_end.map(|end| &word[..end]).filter(|path| !path.contains([':', '"', '=']));
    let start = path.map_or(0, |path| path.len() + 1);
    let behind_number = line[start..].trim_start_matches(|c: char| c.is_ascii_digit());
    let has_number = behind_number.len() < line.len() - start
        && behind_number.starts_with([':', '-'])
        && !starts_with_time(&line[start..]);
    let length = if has_number { line.len() - behind_number.len() + 1 } else { start };
    let kind = Kind::Match(path.map(of_path));
    (length > 0).then_some(Prefix { kind, length, proof: Proof::EntryOrNeighbours })
}

fn starts_with_time(text: &str) -> bool {
    matches!(
        text.as_bytes(),
        [_, _, _, _, b'-', _, _, b'-', _, _, b'T' | b' ', ..]
            | [_, _, b'-', _, _, b' ', _, _, b':', ..]
            | [_, _, b':', b'0'..=b'5', b'0'..=b'9', b':', ..]
    )
}

/// `pod container`, and with `--all-namespaces` the namespace before them.
fn stern(line: &str) -> Option<Prefix> {
    let is_name = |word: &&str| {
        word.starts_with(|c: char| c.is_ascii_lowercase())
            && word.bytes().all(|b| matches!(b, b'a'..=b'z' | b'0'..=b'9' | b'-' | b'.'))
    };
    let names: Vec<&str> = line.split(' ').take_while(is_name).take(3).collect();
    let behind =
        |count: usize| &line[names[..count].iter().map(|name| name.len() + 1).sum::<usize>() - 1..];
    let (writer, rest) = match names[..] {
        [namespace, pod, container]
            if pod.contains('-') && EntryStyle::of(behind(3).trim_start()).is_some() =>
        {
            (of_container(namespace, pod, container), behind(3))
        }
        [pod, container, ..] if pod.contains('-') => (of_container("", pod, container), behind(2)),
        _ => return None,
    };
    before(line, rest, Kind::Writer(writer), Proof::Entry)
}

fn of_container(namespace: &str, pod: &str, container: &str) -> Attribution {
    Attribution {
        component: container.to_owned(),
        namespace: namespace.to_owned(),
        pod: pod.to_owned(),
        ..Attribution::default()
    }
}

/// A path within a gather tells whose log it is.
fn of_path(path: &str) -> Attribution {
    match classify(path).member_kind {
        MemberKind::Log(Origin::Container { namespace, pod, container, .. }) => {
            of_container(&namespace, &pod, &container)
        }
        _ => Attribution::default(),
    }
}
