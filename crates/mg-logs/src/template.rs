//! Folds error messages that differ only in names, numbers and ids.
//!
//! The masking is fixed, not learned, so that the result does not depend on the order of lines.

use std::hash::BuildHasher;

use foldhash::HashMap;
use foldhash::fast::FixedState;

use crate::header::Level;
use crate::record::Line;
use crate::tally::Minute;
use crate::time::Time;

/// Messages that agree this far are one template.
const LONGEST: usize = 500;
/// The templates that are kept of one log.
const MOST_TEMPLATES: usize = 128;
/// The minutes that are kept of one template. Earlier ones are added to the first.
const MOST_MINUTES: usize = 240;

/// The errors of one template in one log.
#[derive(Clone, Debug)]
pub struct ErrorTemplate {
    /// The same for every message of this template.
    pub id: u64,
    /// How many there were.
    pub count: u64,
    /// The level of the worst of them.
    pub level: Level,
    /// The first of them.
    pub first: Line,
    /// The last of them.
    pub last: Line,
    /// The further lines of the first one's record.
    pub continuation: Vec<Line>,
    /// When they came.
    pub minutes: Vec<Minute>,
    /// The signature that takes them as evidence of a fault which they do not prove.
    pub supports: Option<usize>,
}

impl ErrorTemplate {
    pub(crate) fn count(&mut self, time: Time, level: Level) {
        (self.count, self.level) = (self.count + 1, self.level.max(level));
        match self.minutes.last_mut() {
            Some(minute) if minute.last.minute() == time.minute() => {
                (minute.last, minute.count) = (minute.last.max(time), minute.count + 1);
            }
            _ => self.minutes.push(Minute::at(time, 1)),
        }
        if self.minutes.len() > 2 * MOST_MINUTES {
            let old: Vec<Minute> = self.minutes.drain(1..MOST_MINUTES).collect();
            self.minutes[0].count += old.iter().map(|minute| minute.count).sum::<u64>();
            self.minutes[0].last = old[old.len() - 1].last;
        }
    }
}

/// The heaviest templates of a log, by the Space-Saving method: a newcomer replaces the lightest
/// and inherits its weight. So no number of one-off errors pushes out one that keeps coming.
#[derive(Debug, Default)]
pub(crate) struct HeaviestTemplates {
    /// Each with its weight.
    slots: Vec<(u64, ErrorTemplate)>,
    index: HashMap<u64, usize>,
}

impl HeaviestTemplates {
    pub(crate) fn entry(
        &mut self,
        id: u64,
        new: impl FnOnce() -> ErrorTemplate,
    ) -> &mut ErrorTemplate {
        let slot = self.index.get(&id).copied().unwrap_or_else(|| self.admit(new()));
        self.slots[slot].0 += 1;
        &mut self.slots[slot].1
    }

    fn admit(&mut self, template: ErrorTemplate) -> usize {
        // Of equal weights, the least severe and then the longest silent gives way.
        let weight = |&slot: &usize| {
            let (weight, template) = &self.slots[slot];
            (*weight, template.level, template.last.number)
        };
        let is_full = self.slots.len() == MOST_TEMPLATES;
        let lightest = is_full.then(|| (0..MOST_TEMPLATES).min_by_key(weight)).flatten();
        let slot = lightest.unwrap_or(self.slots.len());
        self.index.insert(template.id, slot);
        match lightest {
            Some(slot) => {
                _ = self.index.remove(&std::mem::replace(&mut self.slots[slot].1, template).id)
            }
            None => self.slots.push((0, template)),
        }
        slot
    }

    pub(crate) fn into_templates(self) -> Vec<ErrorTemplate> {
        self.slots.into_iter().map(|(_, template)| template).collect()
    }
}

/// The message with every word that holds a digit, and every `namespace/name`, replaced by `<*>`.
pub fn template(message: &str) -> String {
    let mut masked = Vec::new();
    mask(message.as_bytes(), &mut masked);
    String::from_utf8_lossy(&masked).into_owned()
}

/// The id of a message's template. `scratch` only saves an allocation.
pub fn template_id(message: &[u8], scratch: &mut Vec<u8>) -> u64 {
    let line = &message[..memchr::memchr(b'\n', message).unwrap_or(message.len())];
    mask(line, scratch);
    FixedState::default().hash_one(&scratch[..])
}

#[derive(Clone, Copy, PartialEq)]
enum Class {
    Letter,
    Varying,
    Separator,
}

const CLASSES: [Class; 256] = {
    let mut classes = [Class::Letter; 256];
    let mut byte = 0;
    while byte < 256 {
        classes[byte] = match byte as u8 {
            b'0'..=b'9' | b'/' => Class::Varying,
            0..=b' '
            | b'"'
            | b'\''
            | b'\\'
            | b'='
            | b','
            | b';'
            | b'('
            | b')'
            | b'['
            | b']'
            | b'{'
            | b'}' => Class::Separator,
            _ => Class::Letter,
        };
        byte += 1;
    }
    classes
};

fn mask(mut rest: &[u8], masked: &mut Vec<u8>) {
    masked.clear();
    while !rest.is_empty() && masked.len() < LONGEST {
        let (mut length, mut varies) = (0, false);
        while let Some(class @ (Class::Letter | Class::Varying)) =
            rest.get(length).map(|&b| CLASSES[usize::from(b)])
        {
            varies |= class == Class::Varying;
            length += 1;
        }
        let word = &rest[..length];
        if word.starts_with(b"/etc/") {
            // Which configuration file is missing is the news.
            let parts = word.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
            masked.extend(
                parts.flat_map(|part| if part[0].is_ascii_digit() { b"<*>" } else { part }),
            );
        } else if varies && !matches!(word, b"i/o" | b"x509:" | b"http2:" | b"oauth2:")
            || has_pod_suffix(word)
        {
            masked.extend_from_slice(if word.ends_with(b":") { b"<*>:" } else { b"<*>" });
        } else {
            masked.extend_from_slice(word);
        }
        masked.extend(rest.get(length));
        rest = rest.get(length + 1..).unwrap_or_default();
    }
}

/// Kubernetes ends a generated name in five characters that are no vowels.
fn has_pod_suffix(word: &[u8]) -> bool {
    word.last_chunk::<6>().is_some_and(|[dash, suffix @ ..]| {
        *dash == b'-' && suffix.iter().all(|b| b.is_ascii_lowercase() && !b"aeiouy".contains(b))
    })
}
