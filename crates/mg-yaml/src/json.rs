//! The fast path for JSON.

use memchr::memchr3;

use crate::block::{hex, leading_spaces};
use crate::builder::Builder;
use crate::error::{Error, Fault};
use crate::filter::{Filter, Position};
use crate::resolve::{Scalar, resolve};
use crate::tree::NodeKind;
use crate::{Limits, Reading};

/// Reads the one object or array at the start of `text`, which starts on `line`.
pub(crate) fn read(text: &str, line: u32, filter: &Filter, limits: &Limits) -> Reading {
    let mut reader = Reader { text, at: 0, line, builder: Builder::new(limits.depth) };
    let fault = reader.document(filter).err();
    let document = match fault {
        None => reader.builder.finish(),
        Some(_) => reader.builder.salvage(),
    };
    Reading {
        documents: document.into_iter().collect(),
        end: reader.at,
        error: fault.map(|fault| Error { line: reader.line, fault }),
    }
}

struct Reader<'a> {
    text: &'a str,
    at: usize,
    line: u32,
    builder: Builder,
}

impl<'a> Reader<'a> {
    fn document(&mut self, filter: &Filter) -> Result<(), Fault> {
        // The closing bracket and the filter position of each open collection.
        let mut open = Vec::new();
        open.extend(self.value(filter.root(), None)?);
        let mut needs_comma = false;
        while let Some(&(closer, position)) = open.last() {
            if self.peek()? == closer {
                self.at += 1;
                self.builder.close();
                open.pop();
                needs_comma = true;
                continue;
            }
            if needs_comma {
                self.expect(b',')?;
            }
            let opened = match closer {
                b']' => self.value(position, None)?,
                _ => self.entry(filter, position)?,
            };
            needs_comma = opened.is_none();
            open.extend(opened);
        }
        Ok(())
    }

    /// Passes white space and gives the next byte.
    #[inline]
    fn peek(&mut self) -> Result<u8, Fault> {
        let bytes = self.text.as_bytes();
        loop {
            match *bytes.get(self.at).ok_or(Fault::Cut)? {
                b'\n' => {
                    self.line += 1;
                    self.at += 1 + leading_spaces(&bytes[self.at + 1..]);
                }
                b' ' | b'\t' => self.at += 1,
                byte => return Ok(byte),
            }
        }
    }

    #[inline]
    fn expect(&mut self, byte: u8) -> Result<(), Fault> {
        if self.peek()? != byte {
            return Err(Fault::Unexpected);
        }
        self.at += 1;
        Ok(())
    }

    fn entry(&mut self, filter: &Filter, map: Position) -> Result<Option<(u8, Position)>, Fault> {
        self.string()?;
        let line = self.line;
        self.expect(b':')?;
        match filter.enter(map, self.builder.end_key()) {
            Some(position) => self.value(position, Some(line)),
            None => {
                self.builder.discard();
                self.skip_value().map(|()| None)
            }
        }
    }

    /// Reads a scalar, or opens a collection and returns it.
    fn value(
        &mut self,
        position: Position,
        key_line: Option<u32>,
    ) -> Result<Option<(u8, Position)>, Fault> {
        let (kind, closer) = match self.peek()? {
            b'{' => (NodeKind::Map, b'}'),
            b'[' => (NodeKind::List, b']'),
            b'"' => {
                self.string()?;
                self.builder.scalar(NodeKind::Quoted, self.line);
                return Ok(None);
            }
            _ => {
                let word = self.word()?;
                self.builder.text().push_str(word);
                self.builder.scalar(NodeKind::Plain, self.line);
                return Ok(None);
            }
        };
        self.builder.open(kind, key_line.unwrap_or(self.line))?;
        self.at += 1;
        Ok(Some((closer, position)))
    }

    /// A number, boolean or null.
    fn word(&mut self) -> Result<&'a str, Fault> {
        let rest = &self.text[self.at..];
        let ends = |byte: u8| !byte.is_ascii_alphanumeric() && !matches!(byte, b'+' | b'-' | b'.');
        let word = &rest[..rest.bytes().position(ends).ok_or(Fault::Cut)?];
        if word.is_empty() || resolve(word) == Scalar::String {
            return Err(Fault::Unexpected);
        }
        self.at += word.len();
        Ok(word)
    }

    /// Passes a string, and gives its raw content and whether that holds escapes.
    #[inline]
    fn raw_string(&mut self) -> Result<(&'a str, bool), Fault> {
        self.expect(b'"')?;
        let bytes = self.text.as_bytes();
        let mut end = self.at;
        let mut escaped = false;
        loop {
            end += memchr3(b'"', b'\\', b'\n', &bytes[end..]).ok_or(Fault::Cut)?;
            match bytes[end..] {
                [b'"', ..] => break,
                [b'\\'] => return Err(Fault::Cut),
                [b'\n', ..] | [_, b'\n', ..] => return Err(Fault::Unexpected),
                _ => (end, escaped) = (end + 2, true),
            }
        }
        let raw = &self.text[self.at..end];
        self.at = end + 1;
        Ok((raw, escaped))
    }

    #[inline]
    fn string(&mut self) -> Result<(), Fault> {
        let (mut raw, escaped) = self.raw_string()?;
        let out = self.builder.text();
        while escaped && let Some((before, after)) = raw.split_once('\\') {
            let (character, length) = unescape(after).ok_or(Fault::Unexpected)?;
            out.push_str(before);
            out.push(character);
            raw = &after[length..];
        }
        out.push_str(raw);
        Ok(())
    }

    fn skip_value(&mut self) -> Result<(), Fault> {
        let mut depth = 0_usize;
        loop {
            match self.peek()? {
                b'"' => drop(self.raw_string()?),
                b'{' | b'[' => (depth, self.at) = (depth + 1, self.at + 1),
                b'}' | b']' if depth > 0 => (depth, self.at) = (depth - 1, self.at + 1),
                b',' | b':' if depth > 0 => self.at += 1,
                _ => drop(self.word()?),
            }
            if depth == 0 {
                return Ok(());
            }
        }
    }
}

/// The character that `text` names after a backslash, and the length of that name.
fn unescape(text: &str) -> Option<(char, usize)> {
    let unit = |at: usize| Some(hex(text.get(at..at + 4)?)? as u16);
    let character = match *text.as_bytes().first()? {
        same @ (b'"' | b'\\' | b'/') => char::from(same),
        b'n' => '\n',
        b't' => '\t',
        b'r' => '\r',
        b'b' => '\x08',
        b'f' => '\x0c',
        b'u' => {
            let second = unit(7).filter(|_| text.get(5..7) == Some("\\u"));
            let decoded = char::decode_utf16([unit(1)?].into_iter().chain(second)).next()?;
            let character = decoded.unwrap_or(char::REPLACEMENT_CHARACTER);
            return Some((character, character.len_utf16() * 6 - 1));
        }
        _ => return None,
    };
    Some((character, 1))
}
