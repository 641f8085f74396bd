//! Folds error messages that differ only in names, numbers and ids.
//!
//! The masking is fixed, not learned, so that the result does not depend on the order of lines.

use std::hash::BuildHasher;

use foldhash::fast::FixedState;

use crate::record::Line;

/// Messages that agree this far are one template.
const LONGEST: usize = 500;

/// The errors of one template in one log.
#[derive(Clone, Debug)]
pub struct ErrorTemplate {
    /// The same for every message of this template.
    pub id: u64,
    /// How many there were.
    pub count: u64,
    /// The first of them.
    pub first: Line,
    /// The last of them.
    pub last: Line,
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
