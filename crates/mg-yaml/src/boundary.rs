//! What shows that one document has ended and the next begins.

use crate::error::Fault;

#[inline]
pub(crate) fn is_document_marker(line: &str) -> bool {
    matches!(
        line.as_bytes(),
        [b'-', b'-', b'-', rest @ ..] | [b'.', b'.', b'.', rest @ ..]
            if matches!(rest, [] | [b' ' | b'\t', ..])
    )
}

/// The first keys of a document's top map. A repeat shows that the document has ended.
#[derive(Default)]
pub(crate) struct TopKeys(Vec<Box<str>>);

impl TopKeys {
    const REMEMBERED: usize = 16;

    /// Notes a key. The first key again starts a new document, where the reader `can_restart`:
    /// outputs were appended to one file. Any other repeat is damage.
    pub(crate) fn starts_document(&mut self, key: &str, can_restart: bool) -> Result<bool, Fault> {
        match self.0.iter().position(|known| **known == *key) {
            Some(0) if can_restart => return Ok(true),
            Some(_) => return Err(Fault::RepeatedKey),
            None if self.0.len() < Self::REMEMBERED => self.0.push(key.into()),
            None => {}
        }
        Ok(false)
    }
}
