//! What the kubelet, the journal or a CI system puts around a program's own line.

use anstream::adapter::strip_bytes;
use memchr::{memchr, memmem};

use crate::header::Header;
use crate::journal::JournalLine;
use crate::journal_fields::shows_journal_fields;
use crate::time::{self, Time};

/// How the lines of a log are wrapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Framing {
    /// One program's output: bare, behind a time prefix, or in the raw CRI format.
    Program,
    /// `journalctl` output in any of its formats, perhaps of several hosts.
    Journal,
    /// `dmesg` output, timed in seconds since boot.
    Kernel,
}

impl Framing {
    /// Tells the framing from the first lines. `None` if they do not look like a log.
    pub fn detect(head: &[u8]) -> Option<Framing> {
        let (mut lines, mut journal, mut kernel, mut program) = (0, 0, 0, 0);
        let text = head.split(|&b| b == b'\n').map(<[u8]>::trim_ascii);
        for line in text.filter(|line| !line.is_empty()).take(300) {
            let plain = strip_bytes(line).into_vec();
            let line = &plain[margin(&plain)..];
            let inner = Envelope::read(line, Framing::Program);
            lines += 1;
            journal += usize::from(journal_entry(line).is_some() || shows_journal_fields(line));
            kernel += usize::from(uptime(line).is_some());
            program += usize::from(inner.time.is_some() || inner.has_header());
        }
        // Stack dumps and shell traces can outnumber the lines that have a header.
        let enough = |count: usize| count > 0 && count * 20 >= lines;
        if enough(journal) && journal * 2 >= program {
            Some(Framing::Journal)
        } else if enough(kernel) && kernel > program {
            Some(Framing::Kernel)
        } else {
            enough(program).then_some(Framing::Program)
        }
    }
}

/// One line of a log, unwrapped.
#[derive(Clone, Copy, Debug, Default)]
pub struct Envelope<'a> {
    /// The time that the wrapper gives.
    pub time: Option<Time>,
    /// The host of a journal entry. Empty for a marker or a further line of an entry.
    pub host: &'a [u8],
    /// The journal's name for the writer.
    pub program: &'a [u8],
    /// The writer's process id, as written.
    pub pid: &'a [u8],
    /// Whether the CRI format says that the next line goes on with this one.
    pub partial: bool,
    /// Whether the CRI format says that it went to standard error.
    pub is_stderr: bool,
    /// The program's own line.
    pub message: &'a [u8],
}

impl<'a> Envelope<'a> {
    /// Unwraps a line that has no line end. Whatever is not understood is all message.
    pub fn read(line: &'a [u8], framing: Framing) -> Envelope<'a> {
        let bare = Envelope { message: line, ..Envelope::default() };
        match framing {
            Framing::Program => prefixed(line).unwrap_or(bare),
            Framing::Journal => journal_entry(line).unwrap_or(bare),
            Framing::Kernel => bare,
        }
    }

    /// The outermost time on the line: the wrapper's, or else the program's own.
    pub fn outer_time(&self) -> Option<Time> {
        self.time.or_else(|| Header::read(self.message)?.time(self.message))
    }

    /// Whether a logging library's header starts the message.
    pub fn has_header(&self) -> bool {
        Header::read(self.message).is_some()
    }

    /// Whether it starts an entry of a journal, which it may do without a time.
    pub fn is_journal_entry(&self) -> bool {
        !self.program.is_empty()
    }

    /// Whether this is one of `journalctl`'s own `-- ... --` lines.
    pub fn is_marker(&self) -> bool {
        self.time.is_none()
            && !self.is_journal_entry()
            && self.message.starts_with(b"-- ")
            && self.message.ends_with(b"--")
    }

    /// Older kubelets run `journalctl` once for each boot, so a second header is a boot too.
    pub(crate) fn marks_boot(&self) -> bool {
        [&b"-- Reboot"[..], b"-- Boot ", b"-- Logs begin", b"-- Journal begins"]
            .iter()
            .any(|marker| self.message.starts_with(marker))
    }
}

/// A pod log's time, the CRI's time, stream and tag, or a CI system's time.
fn prefixed(line: &[u8]) -> Option<Envelope<'_>> {
    let bracketed = line.first() == Some(&b'[');
    let text = &line[usize::from(bracketed)..];
    let (time, end) = match text.get(10) {
        Some(b'T') if text[4] == b'-' => time::full_date(text)?,
        _ if text.get(2) == Some(&b'-') => time::month_number(text)?,
        _ if text.get(2) == Some(&b':') => return behind_clock(text),
        _ => return None,
    };
    let rest = if bracketed { text[end..].strip_prefix(b"]")? } else { &text[end..] };
    let (message, partial) = match rest {
        [] => (rest, false),
        [b' ', b's', b't', b'd', _, _, _, b' ', tag @ (b'F' | b'P'), tail @ ..]
            if tail.first().is_none_or(|&b| b == b' ') =>
        {
            (tail.get(1..).unwrap_or_default(), *tag == b'P')
        }
        // A CI system may pad its prefix; the kubelet's one space keeps a line's own indentation.
        [b' ', message @ ..] if bracketed || !time.has_year() => {
            (message.trim_ascii_start(), false)
        }
        [b' ', message @ ..] => (message, false),
        _ => return None,
    };
    let is_stderr = rest.starts_with(b" stderr ");
    Some(Envelope { time: Some(time), partial, is_stderr, message, ..Envelope::default() })
}

/// Jenkins may show only the time of day, which dates nothing.
fn behind_clock(line: &[u8]) -> Option<Envelope<'_>> {
    let clock = line.iter().take_while(|b| matches!(b, b'0'..=b'9' | b':' | b'.' | b']')).count();
    let message = line[clock..].strip_prefix(b" ").filter(|_| clock >= 8)?.trim_ascii_start();
    Header::read(message).map(|_| Envelope { message, ..Envelope::default() })
}

/// The length of what pasting, quoting in a mail or a crash puts before a line.
pub(crate) fn margin(line: &[u8]) -> usize {
    line.iter().take_while(|b| matches!(b, b' ' | b'\t' | b'>' | 0)).count()
}

fn journal_entry(line: &[u8]) -> Option<Envelope<'_>> {
    let JournalLine { time, host, program, pid, message, .. } = JournalLine::read(line)?;
    Some(Envelope { time, host, program, pid, message, ..Envelope::default() })
}

/// The seconds since boot of a `dmesg` line, and its message.
pub(crate) fn uptime(line: &[u8]) -> Option<(f64, &[u8])> {
    let rest = line.strip_prefix(b"[")?;
    let (number, message) = rest.split_at(memchr(b']', rest)?);
    let seconds: f64 = str::from_utf8(number).ok()?.trim().parse().ok()?;
    (number.contains(&b'.') && (0.0..1e9).contains(&seconds))
        .then(|| (seconds, message[1..].trim_ascii_start()))
}

/// The one `dmesg` line that ties uptime to the calendar.
pub(crate) fn kernel_clock(message: &[u8]) -> Option<Time> {
    const SET: &[u8] = b"setting system clock to ";
    Some(time::full_date(&message[memmem::find(message, SET)? + SET.len()..])?.0)
}
