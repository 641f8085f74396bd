//! The formats of `journalctl` that name each field: `json`, `json-pretty`, `export` and `verbose`.

use memchr::memmem;
use serde_json::{Map, Value};

use crate::envelope::Envelope;
use crate::journal::Stamp;
use crate::time::Time;

const TIME: &str = "__REALTIME_TIMESTAMP";

/// Whether a line shows that a journal in one of these formats is under way.
pub fn shows_journal_fields(line: &[u8]) -> bool {
    let line = line.trim_ascii_start();
    let key = line.strip_prefix(b"\"").unwrap_or(line);
    key.starts_with(TIME.as_bytes())
        || key.starts_with(b"__CURSOR")
        || json_object(line).is_some_and(|object| memmem::find(object, TIME.as_bytes()).is_some())
        || verbose_header(line).is_some()
}

/// `json-sse` and `json-seq` put a mark before each object.
fn json_object(line: &[u8]) -> Option<&[u8]> {
    let object = line.strip_prefix(b"data: ").or(line.strip_prefix(b"\x1e")).unwrap_or(line);
    object.starts_with(b"{\"").then_some(object)
}

/// `Tue 2024-03-05 10:20:07.482139 UTC [s=...]`
fn verbose_header(line: &[u8]) -> Option<Time> {
    let stamp = Stamp::with_weekday(line)?;
    stamp.time.filter(|_| line[stamp.length..].starts_with(b" [s="))
}

/// The fields of one entry, as far as they have been read.
#[derive(Debug, Default)]
pub(crate) struct JournalFields {
    /// The number of the line that has the message.
    pub(crate) number: u64,
    time: Option<Time>,
    host: Vec<u8>,
    program: Vec<u8>,
    pid: Vec<u8>,
    message: Vec<u8>,
    /// `export` writes a message with control characters below its name, behind its length.
    awaits_message: bool,
}

impl JournalFields {
    /// Reads a line, and returns the entry that it ends.
    pub(crate) fn read(&mut self, line: &[u8], number: u64) -> Option<JournalFields> {
        let line = line.trim_ascii_start();
        if std::mem::take(&mut self.awaits_message) {
            let length = line.iter().take(8).rposition(|&b| b == 0).map_or(0, |at| at + 1);
            self.set(b"MESSAGE", &line[length..], number);
        } else if let Some(time) = verbose_header(line) {
            let ended = self.end();
            self.time = Some(time);
            return ended;
        } else if let Some(object) = json_object(line) {
            self.set_from_json(object, number);
            return self.end();
        } else if line.is_empty() || line == b"}" {
            return self.end();
        } else if line.starts_with(b"\"") {
            let member = line.strip_suffix(b",").unwrap_or(line);
            self.set_from_json(&[b"{", member, b"}"].concat(), number);
        } else if let Some(at) = line.iter().position(|&b| b == b'=') {
            self.set(&line[..at], &line[at + 1..], number);
        } else {
            self.awaits_message = line == b"MESSAGE";
        }
        None
    }

    /// The entry that is under way.
    pub(crate) fn end(&mut self) -> Option<JournalFields> {
        (!self.message.is_empty()).then(|| std::mem::take(self))
    }

    /// An envelope for each line of the message.
    pub(crate) fn envelopes(&self) -> impl Iterator<Item = Envelope<'_>> {
        self.message.trim_ascii_end().split(|&b| b == b'\n').map(|message| Envelope {
            time: self.time,
            host: &self.host,
            program: if self.program.is_empty() { b"unknown" } else { &self.program },
            pid: &self.pid,
            message,
            ..Envelope::default()
        })
    }

    fn set_from_json(&mut self, object: &[u8], number: u64) {
        for (key, value) in serde_json::from_slice::<Map<String, Value>>(object).unwrap_or_default()
        {
            let bytes = match value {
                Value::String(text) => text.into_bytes(),
                // Text with control characters comes as numbers.
                other => serde_json::from_value(other).unwrap_or_default(),
            };
            self.set(key.as_bytes(), &bytes, number);
        }
    }

    fn set(&mut self, key: &[u8], value: &[u8], number: u64) {
        match key {
            b"_HOSTNAME" => value.clone_into(&mut self.host),
            b"SYSLOG_IDENTIFIER" => value.clone_into(&mut self.program),
            b"_COMM" if self.program.is_empty() => value.clone_into(&mut self.program),
            b"_PID" => value.clone_into(&mut self.pid),
            b"MESSAGE" => {
                self.message = anstream::adapter::strip_bytes(value).into_vec();
                self.number = number;
            }
            _ if key == TIME.as_bytes() => {
                let micros = str::from_utf8(value).ok().and_then(|text| text.parse().ok());
                self.time = micros.and_then(Time::from_micros);
            }
            _ => {}
        }
    }
}
