//! The four ways in which `oc` writes a scalar. Each reader appends the value to `out` and leaves
//! the cursor on the next line that is not blank. `parent` is the column of the key or dash.

use std::iter::repeat_n;

use memchr::{memchr, memchr2, memchr3_iter};

use super::lines::{Lines, leading_spaces};
use crate::error::Fault;

/// The emitter takes these for line breaks, and indents after them.
const SEPARATORS: [char; 2] = ['\u{2028}', '\u{2029}'];

#[inline]
fn starts_plain(text: &[u8]) -> bool {
    match text {
        [] | [b'-' | b'?' | b':'] | [b'-' | b'?' | b':', b' ' | b'\t', ..] => false,
        [first, ..] => !matches!(
            first,
            b',' | b'['
                | b']'
                | b'{'
                | b'}'
                | b'#'
                | b'&'
                | b'*'
                | b'!'
                | b'|'
                | b'>'
                | b'\''
                | b'"'
                | b'%'
                | b'@'
                | b'`'
        ),
    }
}

#[inline]
fn trim_spaces(text: &str) -> &str {
    let spaces = text.bytes().rev().take_while(|&byte| byte == b' ').count();
    &text[..text.len() - spaces]
}

/// The offset of the colon, if the line starts with a key.
#[inline]
pub(crate) fn key_end(line: &str) -> Option<usize> {
    let bytes = line.as_bytes();
    let is_colon = |at: usize| matches!(bytes[at..], [b':'] | [b':', b' ', ..]);
    if !starts_plain(bytes) {
        return quoted_len(bytes).filter(|&end| is_colon(end));
    }
    for (at, &byte) in bytes.iter().enumerate() {
        if byte <= b':' {
            if is_colon(at) {
                return Some(at);
            }
            if byte == b'\t' || (byte == b'#' && bytes[at - 1] == b' ') {
                return None;
            }
        }
    }
    None
}

/// The length of a quoted scalar that ends on this line.
fn quoted_len(bytes: &[u8]) -> Option<usize> {
    let quote = *bytes.first().filter(|first| matches!(first, b'"' | b'\''))?;
    let mut at = 1;
    loop {
        match (quote, bytes.get(at..)?) {
            (b'"', [b'\\', ..]) | (b'\'', [b'\'', b'\'', ..]) => at += 2,
            (_, [byte, ..]) if *byte == quote => return Some(at + 1),
            _ => at += 1,
        }
    }
}

/// Appends a key that [`key_end`] found.
#[inline]
pub(super) fn key(text: &str, out: &mut String) -> Result<(), Fault> {
    match text.as_bytes()[0] {
        quote @ (b'"' | b'\'') => quoted_line(&text[1..], quote, out).map(drop),
        _ => {
            out.push_str(trim_spaces(text));
            Ok(())
        }
    }
}

#[inline]
pub(super) fn plain(lines: &mut Lines, parent: usize, out: &mut String) -> Result<(), Fault> {
    let first = plain_line(lines.rest()).filter(|text| starts_plain(text.as_bytes()));
    out.push_str(first.ok_or(Fault::Unexpected)?);
    loop {
        let blanks = lines.next_content();
        // A deeper line that cannot go on with the scalar is left for the caller to refuse.
        let next = lines.is_deeper(parent).then(|| plain_line(lines.rest()));
        let Some(text) = next.flatten() else {
            return Ok(());
        };
        fold(blanks, out);
        out.push_str(text);
    }
}

/// The line's text, unless it holds a key, a comment or a tab.
#[inline]
fn plain_line(line: &str) -> Option<&str> {
    let text = trim_spaces(line);
    let bytes = text.as_bytes();
    let ends_scalar = |at: usize| match bytes[at] {
        b':' => matches!(bytes.get(at + 1), None | Some(b' ')),
        b'#' => at == 0 || bytes[at - 1] == b' ',
        _ => true,
    };
    (!memchr3_iter(b':', b'#', b'\t', bytes).any(ends_scalar)).then_some(text)
}

fn fold(blanks: usize, out: &mut String) {
    match blanks {
        0 => out.push(' '),
        _ => out.extend(repeat_n('\n', blanks)),
    }
}

pub(super) fn quoted(lines: &mut Lines, parent: usize, out: &mut String) -> Result<(), Fault> {
    let quote = lines.rest().as_bytes()[0];
    let mut text = &lines.rest()[1..];
    loop {
        let ending = quoted_line(text, quote, out)?;
        let blanks = lines.next_content();
        match ending {
            Ending::Closed => return Ok(()),
            Ending::Escaped => out.extend(repeat_n('\n', blanks)),
            Ending::Folded => fold(blanks, out),
        }
        if lines.is_done() {
            return Err(Fault::Cut);
        }
        text = lines.rest();
        if !lines.is_deeper(parent) || text.starts_with('\t') {
            return Err(Fault::Unexpected);
        }
    }
}

/// How one line of a quoted scalar ends.
enum Ending {
    Closed,
    Folded,
    Escaped,
}

fn quoted_line(mut text: &str, quote: u8, out: &mut String) -> Result<Ending, Fault> {
    loop {
        let found = match quote {
            b'"' => memchr2(b'"', b'\\', text.as_bytes()),
            _ => memchr(b'\'', text.as_bytes()),
        };
        let Some(at) = found else {
            push_unindented(text.trim_end_matches([' ', '\t']), usize::MAX, out);
            return Ok(Ending::Folded);
        };
        push_unindented(&text[..at], usize::MAX, out);
        let after = &text[at + 1..];
        text = match text.as_bytes()[at..] {
            [b'\\'] => return Ok(Ending::Escaped),
            [b'\\', ..] => unescape(after, out).ok_or(Fault::Unexpected)?,
            [b'\'', b'\'', ..] => {
                out.push('\'');
                &after[1..]
            }
            _ if trim_spaces(after).is_empty() => return Ok(Ending::Closed),
            _ => return Err(Fault::Unexpected),
        };
    }
}

/// Appends the character that `text` names after a backslash, and returns the rest.
fn unescape<'a>(text: &'a str, out: &mut String) -> Option<&'a str> {
    let code = |digits: usize| Some((char::from_u32(hex(text.get(1..=digits)?)?)?, digits));
    let (character, digits) = match text.as_bytes()[0] {
        b'x' => code(2)?,
        b'u' => code(4)?,
        b'U' => code(8)?,
        same @ (b' ' | b'/') => (char::from(same), 0),
        name => (ESCAPES.iter().find(|(known, _)| *known == name)?.1, 0),
    };
    out.push(character);
    Some(&text[1 + digits..])
}

/// The named escapes of a double-quoted scalar, most frequent first.
pub(crate) const ESCAPES: [(u8, char); 15] = [
    (b'"', '"'),
    (b'n', '\n'),
    (b'\\', '\\'),
    (b't', '\t'),
    (b'r', '\r'),
    (b'0', '\0'),
    (b'a', '\x07'),
    (b'b', '\x08'),
    (b'v', '\x0b'),
    (b'f', '\x0c'),
    (b'e', '\x1b'),
    (b'N', '\u{85}'),
    (b'_', '\u{a0}'),
    (b'L', '\u{2028}'),
    (b'P', '\u{2029}'),
];

pub(crate) fn hex(digits: &str) -> Option<u32> {
    digits.chars().try_fold(0, |sum, digit| Some(sum * 16 + digit.to_digit(16)?))
}

/// Appends `text` without the up to `indent` spaces that follow each Unicode line separator.
#[inline]
fn push_unindented(text: &str, indent: usize, out: &mut String) {
    if text.is_ascii() {
        return out.push_str(text);
    }
    let mut parts = text.split_inclusive(SEPARATORS);
    out.extend(parts.next());
    out.extend(parts.map(|part| &part[leading_spaces(part.as_bytes()).min(indent)..]));
}

pub(super) fn literal(lines: &mut Lines, parent: usize, out: &mut String) -> Result<(), Fault> {
    let (chomping, digit) = match trim_spaces(lines.rest()).as_bytes()[1..] {
        [] => (None, None),
        [sign @ (b'+' | b'-')] => (Some(sign), None),
        [digit @ b'1'..=b'9'] => (None, Some(digit)),
        [digit @ b'1'..=b'9', sign @ (b'+' | b'-')] => (Some(sign), Some(digit)),
        _ => return Err(Fault::Unexpected),
    };
    let mut indent = digit.map(|digit| parent + usize::from(digit - b'0'));
    let start = out.len();
    // Line feeds that are held back until more text shows that they are not the last.
    let mut breaks = 0;
    loop {
        lines.next_line();
        if indent.is_none() && !lines.is_blank() {
            indent = Some(lines.column().max(parent + 1));
        }
        match indent {
            _ if lines.is_done() => break,
            Some(indent) if lines.column() >= indent && !lines.after(indent).is_empty() => {
                out.extend(repeat_n('\n', std::mem::take(&mut breaks)));
                push_unindented(lines.after(indent), indent, out);
            }
            _ if lines.is_blank() => {}
            _ => break,
        }
        breaks += usize::from(lines.has_line_feed());
    }
    let kept = match chomping {
        Some(b'+') => breaks,
        None if out.len() > start => breaks.min(1),
        _ => 0,
    };
    out.extend(repeat_n('\n', kept));
    Ok(())
}
