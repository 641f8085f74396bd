//! Chooses a reader for each part of a text, and keeps what can be kept.

use crate::error::{Error, Fault};
use crate::{Filter, Limits, MAX_TEXT, Parsed, Reading, block, decode, frame, general, json};

/// Reads YAML or JSON, keeping only what `filter` selects.
///
/// Titles and shell prompts around the documents are passed over, and empty documents are left
/// out. Damage inside a part that the filter drops may go unnoticed. So may a cut in YAML, which
/// has no closing bracket.
pub fn parse(bytes: &[u8], filter: &Filter, limits: &Limits) -> Parsed {
    run(bytes, filter, limits, true)
}

/// [`parse`] without the fast paths, so that tests can compare the two.
#[doc(hidden)]
pub fn parse_without_fast_path(bytes: &[u8], filter: &Filter, limits: &Limits) -> Parsed {
    run(bytes, filter, limits, false)
}

fn run(bytes: &[u8], filter: &Filter, limits: &Limits, fast_path: bool) -> Parsed {
    let parsed = Parsed { documents: Vec::new(), fast_path, error: None };
    let mut job = Job { filter, limits, try_fast: fast_path, aliased: 0, parsed };
    let text = decode::decode(bytes);
    if text.len() > MAX_TEXT {
        job.parsed.error = Some(Error { line: 1, fault: Fault::TooLarge });
    } else if let Some(start) = frame::document_start(&text).or_else(|| frame::content_start(&text))
    {
        let line = 1 + line_feeds(&text[..start]);
        job.parsed.error = job.read(&frame::trim_margins(&text[start..]), line).err();
    }
    job.parsed
}

fn line_feeds(text: &str) -> u32 {
    memchr::memchr_iter(b'\n', text.as_bytes()).count() as u32
}

struct Job<'a> {
    filter: &'a Filter,
    limits: &'a Limits,
    try_fast: bool,
    aliased: usize,
    parsed: Parsed,
}

impl Job<'_> {
    fn read(&mut self, mut text: &str, mut line: u32) -> Result<(), Error> {
        loop {
            let reading = self.part(text, line);
            self.parsed.documents.extend(reading.documents);
            if let Some(error) = reading.error {
                return Err(error);
            }
            let rest = &text[reading.end..];
            let start = if opens_json(rest) {
                rest.len() - rest.trim_ascii_start().len()
            } else if let Some(content) = frame::content_start(rest) {
                let goes_on = frame::starts_with_prompt(rest)
                    || rest[content..].lines().next().is_some_and(frame::is_document_marker);
                match frame::document_start(rest) {
                    Some(start) if goes_on => start,
                    None if goes_on => return Ok(()),
                    _ => {
                        let line = line + line_feeds(&text[..reading.end + content]);
                        let fault = Fault::Syntax("text follows the document".into());
                        return Err(Error { line, fault });
                    }
                }
            } else {
                return Ok(());
            };
            line += line_feeds(&text[..reading.end + start]);
            text = &rest[start..];
        }
    }

    /// Reads one JSON value, or YAML up to the next prompt.
    fn part(&mut self, text: &str, line: u32) -> Reading {
        let Self { filter, limits, .. } = *self;
        if !self.try_fast {
            return general::read(text, line, filter, limits, &mut self.aliased);
        }
        let read = if opens_json(text) { json::read } else { block::read };
        let mut fast = read(text, line, filter, limits);
        let is_final =
            |fast: &Reading| fast.error.as_ref().is_none_or(|e| e.fault != Fault::Unexpected);
        if is_final(&fast) {
            return fast;
        }
        let prompt = frame::next_prompt(&text[fast.end..]).map(|offset| fast.end + offset);
        let text = &text[..prompt.filter(|&end| end > 0).unwrap_or(text.len())];
        if text.len() == fast.end {
            fast = read(text, line, filter, limits);
            if is_final(&fast) {
                return fast;
            }
        }
        self.parsed.fast_path = false;
        let mut general = general::read(text, line, filter, limits, &mut self.aliased);
        // The general parser looks ahead, so damage can cost it values that the fast path kept.
        if general.error.is_some() && values(&fast) > values(&general) {
            general.documents = fast.documents;
        }
        general
    }
}

fn opens_json(text: &str) -> bool {
    frame::opens_flow(text.trim_ascii_start())
}

fn values(reading: &Reading) -> usize {
    reading.documents.iter().map(|tree| tree.nodes.len()).sum()
}
