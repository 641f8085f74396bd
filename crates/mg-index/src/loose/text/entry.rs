//! Where the entries of a log start, also in the middle of a line.

use mg_logs::{Envelope, Framing};

/// The ways in which a program, or what collects its output, starts an entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum EntryStyle {
    Journal,
    /// `dmesg`, with its seconds since the boot.
    Kernel,
    /// A date and time first.
    Dated,
    Klog,
    /// `time="..." level=error`, `level=error` or JSON.
    Fields,
    /// `ERROR text`, as the installer prints it.
    Level,
    /// `error: text` or `panic: text`.
    Label,
}

impl EntryStyle {
    /// The style of the entry that a text starts with.
    pub(crate) fn of(text: &str) -> Option<EntryStyle> {
        let bytes = text.as_bytes();
        let journal = Envelope::read(bytes, Framing::Journal);
        if journal.is_journal_entry() || journal.is_marker() && names_boot(text) {
            return Some(EntryStyle::Journal);
        }
        if text.starts_with('[')
            && Framing::detect(&bytes[..bytes.len().min(20)]) == Some(Framing::Kernel)
        {
            return Some(EntryStyle::Kernel);
        }
        let program = Envelope::read(bytes, Framing::Program);
        if program.time.is_some() {
            return Some(EntryStyle::Dated);
        }
        if !program.has_header() || program.message.len() < bytes.len() {
            return None;
        }
        let word = text.split(' ').next().unwrap_or_default();
        let is_dated = || program.outer_time().is_some();
        match bytes[0] {
            // Any line of JSON passes for a header, but only a log's has a time or a level.
            b'{' => (is_dated() || text.contains("\"level\":")).then_some(EntryStyle::Fields),
            b'0'..=b'9' => Some(EntryStyle::Dated),
            _ if word.contains('=') => Some(EntryStyle::Fields),
            _ if is_dated() => Some(EntryStyle::Klog),
            _ if word.ends_with(':') || word.contains(char::is_lowercase) => {
                Some(EntryStyle::Label)
            }
            _ => Some(EntryStyle::Level),
        }
    }
}

fn names_boot(marker: &str) -> bool {
    ["-- Logs ", "-- Journal ", "-- Reboot", "-- Boot ", "-- No entries"]
        .iter()
        .any(|start| marker.starts_with(start))
}

/// An entry shows its style within this many bytes.
const LONGEST_START: usize = 200;

/// Divides a line into what stands before its first entry, and its entries.
///
/// A browser runs the lines of a log together. Only an entry in the style of the first starts a
/// new one, and only outside quotes, because one program often quotes another.
pub(crate) fn split_entries(line: &str) -> (&str, Vec<&str>) {
    let mut starts: Vec<usize> = Vec::new();
    let (mut first_style, mut is_quoted, mut before) = (None, false, ' ');
    for (at, c) in line.char_indices() {
        let may_start = if starts.is_empty() { " `\"'(" } else { " " };
        if may_start.contains(before) && c != ' ' && !is_quoted {
            let end = line.floor_char_boundary(at + LONGEST_START);
            let style = EntryStyle::of(if at == 0 { line } else { &line[at..end] });
            let entry = starts.last().map(|&start| &line[start..at]);
            if style.is_some_and(|style| opens(style, first_style, entry, &line[at..end], at)) {
                first_style = style;
                starts.push(at);
            }
        }
        is_quoted ^= c == '"' && before != '\\' && !starts.is_empty();
        before = c;
    }
    let ends = starts.iter().skip(1).copied().chain([line.len()]);
    let entries = starts.iter().zip(ends).map(|(&start, end)| line[start..end].trim_end());
    (&line[..starts.first().copied().unwrap_or(line.len())], entries.collect())
}

/// Whether `text` starts an entry, after the `entry` so far.
fn opens(
    style: EntryStyle,
    first_style: Option<EntryStyle>,
    entry: Option<&str>,
    text: &str,
    at: usize,
) -> bool {
    let Some(entry) = entry else {
        // Sentences mention times and levels too.
        return at == 0
            || match style {
                EntryStyle::Journal | EntryStyle::Klog | EntryStyle::Fields => true,
                EntryStyle::Dated => wraps_header(text),
                EntryStyle::Level => text.starts_with("FATAL ") || text.starts_with("ERROR "),
                EntryStyle::Kernel | EntryStyle::Label => false,
            };
    };
    Some(style) == first_style
        && match style {
            EntryStyle::Fields => entry.get(..2) == text.get(..2),
            EntryStyle::Dated => {
                wraps_header(text) && entry.get(10..11) == text.get(10..11) && !is_time_alone(entry)
            }
            EntryStyle::Level => !entry.ends_with(": ") && !text.starts_with('['),
            EntryStyle::Label => false,
            EntryStyle::Journal | EntryStyle::Kernel | EntryStyle::Klog => true,
        }
}

fn wraps_header(text: &str) -> bool {
    let envelope = Envelope::read(text.as_bytes(), Framing::Program);
    envelope.time.is_some() && envelope.has_header()
}

fn is_time_alone(entry: &str) -> bool {
    Envelope::read(entry.as_bytes(), Framing::Program).message.is_empty()
}
