//! The storage of a document.

use std::fmt;
use std::num::NonZeroU32;

use crate::short_text::{NO_TEXT, starts_with_short};
use crate::value::Value;

/// One document. The items of a list repeat most of each other's keys and values, so nodes that read
/// the same share their content, and contents their text.
#[derive(Clone, Default)]
pub struct Tree {
    /// In source order.
    pub(crate) nodes: Vec<Node>,
    pub(crate) contents: Vec<Content>,
    pub(crate) text: String,
    /// Whether the source had a blank line after each line of a literal block.
    pub(crate) double_spaced: bool,
}

/// Names a value of one [`Tree`] without borrowing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(NonZeroU32);

impl NodeId {
    /// It counts from 1, so that an absent one takes no more room.
    pub(crate) fn new(index: usize) -> NodeId {
        NodeId(NonZeroU32::MIN.saturating_add(index as u32))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum NodeKind {
    /// Unquoted: its type is resolved when it is asked for.
    Plain,
    Quoted,
    /// A block whose text starts this many lines below the node's line.
    Literal(u8),
    List,
    Map,
}

impl NodeKind {
    pub(crate) fn is_collection(self) -> bool {
        matches!(self, Self::List | Self::Map)
    }

    /// A literal block for a node on `line` whose text starts on `first_line`.
    pub(crate) fn literal(line: u32, first_line: u32) -> Self {
        u8::try_from(first_line.saturating_sub(line)).map_or(Self::Quoted, Self::Literal)
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// Its place in [`Tree::contents`].
    pub(crate) content: u32,
    pub(crate) line: u32,
}

/// A value with its key. In the text buffer, a scalar directly follows its key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Content {
    pub(crate) start: u32,
    /// Short, so that this takes 12 bytes. A longer key, which no API object has, keeps its end.
    pub(crate) key_len: u16,
    /// Bytes of a scalar, or descendants of a collection.
    pub(crate) size: u32,
    pub(crate) kind: NodeKind,
}

impl Content {
    fn value_start(&self) -> u32 {
        self.start + u32::from(self.key_len)
    }
}

impl Tree {
    /// The document's top value.
    pub fn root(&self) -> Value<'_> {
        Value::new(self, 0)
    }

    /// The value that [`Value::id`] named.
    pub fn at(&self, id: NodeId) -> Value<'_> {
        Value::new(self, id.0.get() as usize - 1)
    }

    /// Moves every line down, for text that was embedded in a larger file.
    pub fn shift_lines(&mut self, by: u32) {
        for node in &mut self.nodes {
            node.line = node.line.saturating_add(by);
        }
    }

    pub(crate) fn text_len(&self) -> usize {
        self.text.len()
    }

    /// The length that its text would have if none were shared.
    pub(crate) fn unshared_text_len(&self) -> usize {
        (0..self.nodes.len()).map(|index| self.key(index).len() + self.scalar(index).len()).sum()
    }

    #[inline]
    pub(crate) fn content(&self, index: usize) -> &Content {
        &self.contents[self.nodes[index].content as usize]
    }

    #[inline]
    pub(crate) fn key(&self, index: usize) -> &str {
        let node = self.content(index);
        &self.text[node.start as usize..node.value_start() as usize]
    }

    /// The first value under `key`, if this node is a map.
    #[inline]
    pub(crate) fn child(&self, index: usize, key: &[u8]) -> Option<usize> {
        let map = Some(self.content(index)).filter(|map| map.kind == NodeKind::Map)?;
        let (descendants, mut at) = (&self.nodes[index + 1..][..map.size as usize], 0);
        loop {
            let child = &self.contents[descendants.get(at)?.content as usize];
            if usize::from(child.key_len) == key.len()
                && starts_with_short(&self.text.as_bytes()[child.start as usize..], key)
            {
                return Some(index + 1 + at);
            }
            at += 1 + if child.kind.is_collection() { child.size as usize } else { 0 };
        }
    }

    /// A scalar's text; empty for a collection.
    #[inline]
    pub(crate) fn scalar(&self, index: usize) -> &str {
        let node = self.content(index);
        if node.kind.is_collection() {
            return NO_TEXT;
        }
        let start = node.value_start() as usize;
        &self.text[start..start + node.size as usize]
    }

    /// The index just past a node and its descendants.
    #[inline]
    pub(crate) fn end(&self, index: usize) -> usize {
        let node = self.content(index);
        let descendants = if node.kind.is_collection() { node.size } else { 0 };
        index + 1 + descendants as usize
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().fmt(f)
    }
}
