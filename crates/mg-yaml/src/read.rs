//! Chooses a reader for each part of a text, and keeps what can be kept.

use crate::error::{Error, Fault};
use crate::{Filter, Limits, MAX_TEXT, Parsed, Reading, block, frame, general, json, line_ends};

/// Reads YAML or JSON in UTF-8, keeping only what `filter` selects.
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
    let text = line_ends::as_text(bytes);
    if text.len() > MAX_TEXT {
        job.parsed.error = Some(Error { line: 1, fault: Fault::TooLarge });
    } else if let Some(start) = frame::document_start(&text).or_else(|| frame::content_start(&text))
    {
        let line = 1 + line_feeds(&text[..start]);
        let text = frame::trim_margins(&text[start..]);
        let single_spaced = frame::single_spaced(&text);
        job.parsed.error = job.read(single_spaced.as_deref().unwrap_or(&text), line).err();
        if single_spaced.is_some() {
            restore_double_spacing(&mut job.parsed, line);
        }
    }
    job.parsed
}

fn restore_double_spacing(parsed: &mut Parsed, first_line: u32) {
    let restore = |line: &mut u32| *line += line.saturating_sub(first_line);
    for tree in &mut parsed.documents {
        tree.double_spaced = true;
        tree.nodes.iter_mut().for_each(|node| restore(&mut node.line));
    }
    if let Some(error) = &mut parsed.error {
        restore(&mut error.line);
    }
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
                    || rest[content..]
                        .lines()
                        .next()
                        .is_some_and(crate::boundary::is_document_marker);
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
        if let Some(error) = self.confirm_damage(text, &fast) {
            fast.error = Some(error);
            return fast;
        }
        let mut general = general::read(text, line, filter, limits, &mut self.aliased);
        // The general parser looks ahead, so damage can cost or spoil its last values.
        if general.error.is_some() && values(&fast) >= values(&general) {
            general.documents = fast.documents;
        }
        general
    }

    /// The general parser's error, if it too stops where the fast path did when it starts at the
    /// last top-level key. That spares a long list with a damaged tail a slow second reading.
    fn confirm_damage(&self, text: &str, fast: &Reading) -> Option<Error> {
        let stop_line = fast.error.as_ref().filter(|_| !opens_json(text))?.line;
        let is_worth_it = |start: &usize| *start > text.len() / 2;
        let start = frame::last_top_key(&text[..fast.end]).filter(is_worth_it)?;
        let line = stop_line - line_feeds(&text[start..fast.end]);
        // The parser may need the next line to be sure. An alias would need the text above.
        if text[start..]
            .lines()
            .take((stop_line - line) as usize + 2)
            .any(|line| line.contains('*'))
        {
            return None;
        }
        let tail = general::read(&text[start..], line, self.filter, self.limits, &mut 0);
        tail.error.filter(|error| (stop_line..=stop_line + 1).contains(&error.line))
    }
}

fn opens_json(text: &str) -> bool {
    frame::opens_flow(text.trim_ascii_start())
}

fn values(reading: &Reading) -> usize {
    reading.documents.iter().map(|tree| tree.nodes.len()).sum()
}
