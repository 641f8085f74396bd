//! The header that a program's logging library writes: level, time and where the message starts.

use memchr::{memchr, memmem};

use crate::time::{self, Time};
use crate::vocabulary::{mentions_failure, tells_of_failure};

const MOST_FIELDS_BEFORE_LEVEL: usize = 4;
const LONGEST_FIELD: usize = 60;

/// How serious a program says that a line is.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Level {
    /// Nothing is wrong.
    #[default]
    Routine,
    /// Its words tell of a failure, and its level does not.
    Worded,
    /// A warning.
    Warning,
    /// An error.
    Error,
    /// The program ends.
    Fatal,
}

impl Level {
    /// The level of a line as it was kept: its header's, or else what its words say.
    pub fn of(line: &str) -> Level {
        Level::judge(Header::read(line.as_bytes()), line.as_bytes())
    }

    pub(crate) fn judge(header: Option<Header>, line: &[u8]) -> Level {
        let is_worded = match header {
            Some(header) if header.level > Level::Routine => return header.level,
            Some(Header { style: Style::Word, body, .. }) => tells_of_failure(&line[body..]),
            Some(header) => mentions_failure(&line[header.body..]),
            // A shell's trace and a script's comments show commands, not their results.
            None if line.starts_with(b"+") || line.trim_ascii_start().starts_with(b"# ") => false,
            None => tells_of_failure(line),
        };
        if is_worded { Level::Worded } else { Level::Routine }
    }

    fn named(word: &[u8]) -> Option<Level> {
        let length = word.iter().take_while(|b| b.is_ascii_alphabetic()).count();
        let is = |names: &[&str]| {
            names.iter().any(|n| word[..length].eq_ignore_ascii_case(n.as_bytes()))
        };
        if is(&["info", "debug", "notice", "trace", "dbg", "verbose", "note", "log"]) {
            Some(Level::Routine)
        } else if is(&["warn", "warning", "wrn"]) {
            Some(Level::Warning)
        } else if is(&["error", "err", "eror", "erro", "severe"]) {
            Some(Level::Error)
        } else {
            is(&["fatal", "fata", "panic", "dpanic", "crit", "critical", "emer", "emerg", "alert"])
                .then_some(Level::Fatal)
        }
    }
}

#[derive(Clone, Copy, Debug)]
enum Style {
    Klog,
    Json,
    Logfmt,
    Dated,
    Epoch,
    /// A time that gives no date, or not in a known form.
    Timed,
    Word,
}

/// The start of a record. A line without one goes on with the record before it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Header {
    style: Style,
    pub(crate) level: Level,
    /// Where the message starts.
    pub(crate) body: usize,
}

impl Header {
    pub(crate) fn read(line: &[u8]) -> Option<Header> {
        match line.first()? {
            b'I' | b'W' | b'E' | b'F' if line.get(1)?.is_ascii_digit() => klog(line),
            b'{' if line.get(1) == Some(&b'"') => Some(json(line)),
            b'0'..=b'9' => dated(line).or_else(|| timed(line)),
            b'[' => word(line).or_else(|| timed(line)),
            b't' | b'l' => logfmt(line),
            b'o' if line.starts_with(b"ovs|") => {
                Some(Header { style: Style::Word, level: ovs_level(&line[3..]), body: 4 })
            }
            _ => word(line),
        }
    }

    /// Where the time ends that opens the line, or 0 if it has none. `None` if it stands further in.
    pub(crate) fn end_of_leading_time(self, line: &[u8]) -> Option<usize> {
        match self.style {
            Style::Klog if line.get(14..22)?.ends_with(b" ") => Some("I0305 10:20:07.482139".len()),
            Style::Logfmt => memchr(b'"', line.strip_prefix(b"time=\"")?).map(|end| end + 6),
            Style::Word => Some(0),
            _ => None,
        }
    }

    /// The program's own time. It is read only when the envelope has none.
    pub(crate) fn time(self, line: &[u8]) -> Option<Time> {
        let date = |text| time::full_date(text).map(|(time, _)| time);
        match self.style {
            Style::Klog => time::month_number(&line[1..]).map(|(time, _)| time),
            Style::Dated => date(line.strip_prefix(b"[").unwrap_or(line)),
            Style::Epoch => epoch(line),
            Style::Logfmt => ["time=", "ts=", "t="].iter().find_map(|key| date(value(line, key)?)),
            Style::Json => ["\"ts\":", "\"time\":", "\"timestamp\":"].iter().find_map(|key| {
                let text = value(line, key)?;
                date(text).or_else(|| epoch(text))
            }),
            Style::Timed | Style::Word => None,
        }
    }
}

/// `E0305 10:20:08.000412    2210 sync.go:77] text`
fn klog(line: &[u8]) -> Option<Header> {
    let head = line.first_chunk::<15>()?;
    if head[5] != b' ' || head[8] != b':' || head[11] != b':' {
        return None;
    }
    let level = match head[0] {
        b'E' => Level::Error,
        b'F' => Level::Fatal,
        b'W' => Level::Warning,
        _ => Level::Routine,
    };
    let body = memchr(b']', line).map_or(0, |at| (at + 2).min(line.len()));
    Some(Header { style: Style::Klog, level, body })
}

fn json(line: &[u8]) -> Header {
    // klog's JSON has no level: an error is an entry without a verbosity.
    let klog_error = || line.starts_with(b"{\"ts\":") && memmem::find(line, b"\"v\":").is_none();
    let level = match ["\"level\":", "\"severity\":"]
        .iter()
        .find_map(|key| Level::named(value(line, key)?))
    {
        Some(level) => level,
        None if klog_error() => Level::Error,
        None => Level::Routine,
    };
    let body = Some(offset_of(line, "\"msg\":")).filter(|&body| body > 0);
    Header {
        style: Style::Json,
        level,
        body: body.unwrap_or_else(|| offset_of(line, "\"message\":")),
    }
}

/// logrus and its relatives: `time="..." level=error msg="text"`.
fn logfmt(line: &[u8]) -> Option<Header> {
    if !["time=", "ts=", "t=", "level="].iter().any(|key| line.starts_with(key.as_bytes())) {
        return None;
    }
    let level = value(line, "level=").or_else(|| value(line, "lvl=")).and_then(Level::named);
    Some(Header {
        style: Style::Logfmt,
        level: level.unwrap_or_default(),
        body: offset_of(line, " msg="),
    })
}

/// A date or epoch first: capnslog, Go's `log`, zap's console, OVS.
fn dated(line: &[u8]) -> Option<Header> {
    let (style, end) = match time::full_date(line) {
        Some((_, end)) => (Style::Dated, end),
        None => {
            let tab = memchr(b'\t', line)?;
            epoch(&line[..tab]).map(|_| (Style::Epoch, tab))?
        }
    };
    let rest = &line[end..];
    let (level, skip) = match rest {
        [b' ', b'E', b' ', b'|', b' ', ..] => (Level::Error, 5),
        [b' ', b'W', b' ', b'|', b' ', ..] => (Level::Warning, 5),
        [b' ', b'C', b' ', b'|', b' ', ..] => (Level::Fatal, 5),
        [b' ', _, b' ', b'|', b' ', ..] => (Level::Routine, 5),
        [b'|', ..] => (ovs_level(rest), memchr::memchr_iter(b'|', rest).nth(3).unwrap_or(0) + 1),
        [] => (Level::Routine, 0),
        [_, word @ ..] => {
            level_in_preamble(rest).unwrap_or_else(|| (Level::named(word).unwrap_or_default(), 1))
        }
    };
    Some(Header { style, level, body: end + skip })
}

/// Any other time, and then a level: `10:20:07.482 [main] ERROR text`.
fn timed(line: &[u8]) -> Option<Header> {
    let (level, body) = level_in_preamble(line)?;
    let is_clock = |at: &[u8]| matches!(at, [b'0'..=b'9', b':', b'0'..=b'5', b'0'..=b'9', b':']);
    let style = if line[0] == b'[' && time::full_date(&line[1..]).is_some() {
        Style::Dated
    } else {
        Style::Timed
    };
    line[..body].windows(5).any(is_clock).then_some(Header { style, level, body })
}

/// A level, and where the message starts behind it. Logging libraries put numbers, a time zone and
/// fields in brackets before the level, and mark it with capitals or with brackets of its own.
fn level_in_preamble(text: &[u8]) -> Option<(Level, usize)> {
    let is_blank = |b: &&u8| matches!(b, b' ' | b'\t' | b':' | b'-' | b'|');
    let blanks = |at: usize| text[at..].iter().take_while(is_blank).count();
    let mut at = 0;
    for _ in 0..=MOST_FIELDS_BEFORE_LEVEL {
        at += blanks(at);
        let is_enclosed = matches!(text.get(at)?, b'[' | b'<');
        let ends = |b: &u8| match is_enclosed {
            true => matches!(b, b']' | b'>'),
            false => matches!(b, b' ' | b'\t' | b'['),
        };
        let start = at + usize::from(is_enclosed);
        let length = text[start..].iter().take(LONGEST_FIELD).position(ends)?;
        let field = text[start..start + length].trim_ascii();
        let field = field.strip_suffix(b":").unwrap_or(field);
        at = start + length + usize::from(is_enclosed);
        let is_in_capitals = field.iter().all(u8::is_ascii_uppercase);
        let is_word = is_in_capitals || is_enclosed && field.iter().all(u8::is_ascii_alphabetic);
        if let Some(level) = Level::named(field).filter(|_| is_word) {
            return Some((level, at + blanks(at)));
        }
        let is_zone = is_in_capitals && field.len() <= 4;
        if !is_enclosed && !is_zone && !field.first()?.is_ascii_digit() {
            return None;
        }
    }
    None
}

/// `|00042|timeval|WARN|text`
fn ovs_level(fields: &[u8]) -> Level {
    fields.split(|&b| b == b'|').nth(3).and_then(Level::named).unwrap_or_default()
}

/// The installer's `ERROR text`, CoreDNS's `[ERROR] text`, and the last words of a Go program.
fn word(line: &[u8]) -> Option<Header> {
    let header = |level, body| Some(Header { style: Style::Word, level, body });
    let starts = |prefixes: &[&str]| prefixes.iter().any(|p| line.starts_with(p.as_bytes()));
    if starts(&["panic: ", "fatal error: ", "fatal: "]) {
        return header(Level::Fatal, 0);
    }
    if starts(&["Error: ", "error: "]) || names_exception(line) {
        return header(Level::Error, 0);
    }
    // keepalived: `Tue Mar  5 10:20:07 2024: text`
    if let Some([_, _, _, b' ', date @ .., b':', b' ']) = line.first_chunk::<26>()
        && time::month_name(date).is_some()
    {
        return header(Level::Routine, 26);
    }
    // Azure's SDK prints this in the middle of an error.
    if line.starts_with(b"ERROR CODE") {
        return None;
    }
    let start = usize::from(line[0] == b'[');
    let end = start + line[start..].iter().take_while(|b| b.is_ascii_uppercase()).count();
    if end - start < 4 - start || !matches!(line.get(end), None | Some(b' ' | b':' | b']' | b'[')) {
        return None;
    }
    let padding = line[end..].iter().take_while(|b| matches!(b, b' ' | b':' | b']')).count();
    header(Level::named(&line[start..end])?, end + padding)
}

/// Python's `KeyError: text`, Java's `java.io.IOException: text`, and a browser's `Uncaught TypeError: text`.
pub(crate) fn names_exception(line: &[u8]) -> bool {
    let line = line.strip_prefix(b"Uncaught ").unwrap_or(line);
    let length = line.iter().take_while(|b| b.is_ascii_alphanumeric() || b"._".contains(b)).count();
    let class = line[..length].rsplit(|&b| b == b'.').next().unwrap_or_default();
    line[length..].starts_with(b": ")
        && class.first().is_some_and(u8::is_ascii_uppercase)
        && (class.ends_with(b"Error") || class.ends_with(b"Exception"))
        // `oc describe` pads its values.
        && line.get(length + 2) != Some(&b' ')
}

/// What follows `key`, without an opening quote.
fn value<'a>(line: &'a [u8], key: &str) -> Option<&'a [u8]> {
    // Keys are near the start, where a plain search beats setting up a fast one.
    let key = key.as_bytes();
    let at = memchr::memchr_iter(key[key.len() - 1], line)
        .take(12)
        .find(|&at| line[..=at].ends_with(key))?;
    let rest = &line[at + 1..];
    let rest = if key.ends_with(b":") { rest.trim_ascii_start() } else { rest };
    Some(rest.strip_prefix(b"\"").unwrap_or(rest))
}

fn offset_of(line: &[u8], key: &str) -> usize {
    value(line, key).map_or(0, |rest| line.len() - rest.len())
}

/// zap counts seconds and klog milliseconds.
fn epoch(text: &[u8]) -> Option<Time> {
    let length = text.iter().take_while(|b| matches!(b, b'0'..=b'9' | b'.' | b'e' | b'+')).count();
    let number: f64 = str::from_utf8(&text[..length]).ok()?.parse().ok()?;
    Time::from_epoch(if number > 1e11 { number / 1e3 } else { number }).filter(|_| number > 1e9)
}

/// A program's line without its header.
pub fn message_of(line: &str) -> &str {
    Header::read(line.as_bytes()).and_then(|header| line.get(header.body..)).unwrap_or(line)
}

/// Whether its header is of a kind behind which fields of free form can stand.
pub(crate) fn may_name_its_logger(line: &str) -> bool {
    Header::read(line.as_bytes())
        .is_some_and(|header| matches!(header.style, Style::Dated | Style::Epoch | Style::Timed))
}

/// Whether a header stands before a line's message.
pub fn has_header(line: &str) -> bool {
    message_of(line).len() < line.len()
}
