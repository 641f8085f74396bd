//! What the readers of objects found in one text.

use mg_yaml::{Tree, ValueBuilder};

use super::identity::Identity;
use crate::loose::text::{EntryStyle, Line, names_controller, unescape};
use crate::object::Provenance;

/// An object costs a hundred times the length of its row in memory.
pub(crate) const MOST_OBJECTS: usize = 25_000;

#[derive(Debug, Default)]
pub(crate) struct Found {
    pub(crate) objects: Vec<(Tree, Provenance)>,
    /// Messages whose object is not known, each with the number of its line.
    pub(crate) messages: Vec<(u32, String)>,
    /// The numbers of the lines that look like output, in a form that is not known.
    pub(crate) unread: Vec<u32>,
    /// Rows that could not be read, and why.
    pub(crate) problems: Vec<String>,
    /// The object that was described last.
    pub(super) described: Option<Identity>,
    /// How many objects were described without their name.
    pub(super) unnamed: usize,
}

impl Found {
    pub(super) fn count(&self) -> usize {
        self.objects.len() + self.messages.len()
    }

    pub(super) fn add(&mut self, object: &ValueBuilder, provenance: Provenance) {
        if self.objects.len() < MOST_OBJECTS {
            self.objects.push((object.to_tree(), provenance));
        }
    }

    /// Adds a text as one message, or as several where it joins those of several controllers.
    pub(crate) fn add_message(&mut self, number: u32, text: &str) {
        let first = self.messages.len();
        for part in unescape(text).lines().map(str::trim).filter(|part| !part.is_empty()) {
            let is_own =
                names_controller(part) || part.starts_with("* ") || EntryStyle::of(part).is_some();
            match self.messages[first..].last_mut() {
                Some((_, message)) if !is_own => message.extend([" ", part]),
                _ => self.messages.push((number, part.to_owned())),
            }
        }
    }

    pub(crate) fn leave_unread(&mut self, lines: &[Line]) {
        let telling = lines.iter().filter(|line| !line.is_blank() && !line.is_ellipsis());
        self.unread.extend(telling.map(|line| line.number));
    }
}
