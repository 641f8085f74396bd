//! The storage of a document, and the builder that every reader fills.

use std::fmt;

use crate::error::Fault;
use crate::filter::{Filter, Position};
use crate::value::Value;

/// One document: its nodes in source order, and their text in one buffer.
#[derive(Clone, Default)]
pub struct Tree {
    pub(crate) nodes: Vec<Node>,
    text: String,
    /// Whether the source had a blank line after each line of a literal block.
    pub(crate) double_spaced: bool,
}

/// Names a value of one [`Tree`] without borrowing it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct NodeId(pub(crate) u32);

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

/// A value with its key. In the text buffer, a scalar directly follows its key. Nodes that read the
/// same may share their text.
#[derive(Clone, Copy)]
pub(crate) struct Node {
    start: u32,
    /// Short, so that a node takes 16 bytes. A longer key, which no API object has, keeps its end.
    key_len: u16,
    /// Bytes of a scalar, or descendants of a collection.
    size: u32,
    pub(crate) line: u32,
    pub(crate) kind: NodeKind,
}

impl Node {
    fn value_start(&self) -> u32 {
        self.start + u32::from(self.key_len)
    }
}

impl Tree {
    /// The document's top value.
    pub fn root(&self) -> Value<'_> {
        self.at(NodeId(0))
    }

    /// The value that [`Value::id`] named.
    pub fn at(&self, id: NodeId) -> Value<'_> {
        Value::new(self, id.0 as usize)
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
    pub(crate) fn key(&self, index: usize) -> &str {
        let node = &self.nodes[index];
        &self.text[node.start as usize..node.value_start() as usize]
    }

    #[inline]
    pub(crate) fn has_key(&self, index: usize, key: &[u8]) -> bool {
        let node = &self.nodes[index];
        node.key_len as usize == key.len()
            && self.text.as_bytes()[node.start as usize..].starts_with(key)
    }

    /// A scalar's text; empty for a collection.
    #[inline]
    pub(crate) fn scalar(&self, index: usize) -> &str {
        let node = &self.nodes[index];
        if node.kind.is_collection() {
            return "";
        }
        let start = node.value_start() as usize;
        &self.text[start..start + node.size as usize]
    }

    /// The index just past a node and its descendants.
    #[inline]
    pub(crate) fn end(&self, index: usize) -> usize {
        let node = &self.nodes[index];
        let descendants = if node.kind.is_collection() { node.size } else { 0 };
        index + 1 + descendants as usize
    }

    /// A copy of the subtree at `root`.
    pub(crate) fn subtree(&self, root: usize) -> Tree {
        self.copy(root, &Filter::all())
    }

    /// A copy of what `filter` keeps of the subtree at `root`.
    pub(crate) fn copy(&self, root: usize, filter: &Filter) -> Tree {
        let mut builder = Builder::new(usize::MAX);
        builder.tree.double_spaced = self.double_spaced;
        builder.tree.nodes.reserve(self.end(root) - root);
        // Only depth can fail a copy, and this builder allows any.
        builder.append(self, root, filter).ok();
        builder.finish().unwrap_or_default()
    }
}

impl fmt::Debug for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.root().fmt(f)
    }
}

/// Builds one tree after another. A reader writes a key (if any) and a scalar's text to
/// [`Builder::text`], then names the node.
pub(crate) struct Builder {
    tree: Tree,
    open: Vec<usize>,
    max_depth: usize,
    /// Where the next node's key and value start in the text.
    key_start: usize,
    value_start: usize,
    /// Where some earlier nodes' texts start, each in the slot that its hash chooses.
    recent: [u32; RECENT],
}

const RECENT: usize = 512;

impl Builder {
    pub(crate) fn new(max_depth: usize) -> Self {
        let (tree, open, key_start, value_start) = Default::default();
        Self { tree, open, max_depth, key_start, value_start, recent: [0; RECENT] }
    }

    pub(crate) fn tree(&self) -> &Tree {
        &self.tree
    }

    #[inline]
    pub(crate) fn text(&mut self) -> &mut String {
        &mut self.tree.text
    }

    /// Takes the text written since the last node as the next node's key.
    #[inline]
    pub(crate) fn end_key(&mut self) -> &str {
        self.value_start = self.tree.text.len();
        &self.tree.text[self.key_start..]
    }

    /// Forgets the text written since the last node.
    #[inline]
    pub(crate) fn discard(&mut self) {
        self.tree.text.truncate(self.key_start);
        self.value_start = self.key_start;
    }

    #[inline]
    pub(crate) fn scalar(&mut self, kind: NodeKind, line: u32) {
        let end = self.tree.text.len();
        let longest = usize::from(u16::MAX);
        if self.value_start - self.key_start > longest {
            self.key_start = self.tree.text.ceil_char_boundary(self.value_start - longest);
        }
        let (key_len, size) = (self.value_start - self.key_start, end - self.value_start);
        let start = self.share_text() as u32;
        self.tree.nodes.push(Node {
            start,
            key_len: key_len as u16,
            size: size as u32,
            line,
            kind,
        });
        (self.key_start, self.value_start) = (self.tree.text.len(), self.tree.text.len());
    }

    /// Where the newest node's text starts. The items of a list repeat most of each other's keys and
    /// values, so the text is given back if a recent node has the same.
    #[inline]
    fn share_text(&mut self) -> usize {
        let (earlier, own) = self.tree.text.as_bytes().split_at(self.key_start);
        let Some((head, tail)) = own.first_chunk().zip(own.last_chunk()) else {
            return self.key_start;
        };
        let ends = u64::from_le_bytes(*head).rotate_left(5) ^ u64::from_le_bytes(*tail);
        let hash = ends.wrapping_add(own.len() as u64).wrapping_mul(0x9E37_79B9_7F4A_7C15);
        let known = &mut self.recent[(hash >> (64 - RECENT.ilog2())) as usize];
        if earlier.get(*known as usize..).is_some_and(|text| text.starts_with(own)) {
            self.tree.text.truncate(self.key_start);
        } else {
            *known = self.key_start as u32;
        }
        *known as usize
    }

    #[inline]
    pub(crate) fn open(&mut self, kind: NodeKind, line: u32) -> Result<(), Fault> {
        if self.open.len() >= self.max_depth {
            return Err(Fault::Depth(self.max_depth));
        }
        self.open.push(self.tree.nodes.len());
        self.scalar(kind, line);
        Ok(())
    }

    #[inline]
    pub(crate) fn close(&mut self) {
        if let Some(index) = self.open.pop() {
            self.tree.nodes[index].size = (self.tree.nodes.len() - index - 1) as u32;
        }
    }

    /// Adds what `filter` keeps of another tree's subtree, under the pending key.
    pub(crate) fn append(
        &mut self,
        from: &Tree,
        root: usize,
        filter: &Filter,
    ) -> Result<(), Fault> {
        let mut parents: Vec<(usize, Position)> = Vec::new();
        let mut index = root;
        loop {
            while parents.pop_if(|(parent, _)| from.end(*parent) <= index).is_some() {
                self.close();
            }
            if index >= from.end(root) {
                return Ok(());
            }
            let position = match parents.last() {
                None => Some(filter.root()),
                Some(&(parent, at)) if from.nodes[parent].kind == NodeKind::List => Some(at),
                Some(&(_, at)) => filter.enter(at, from.key(index)),
            };
            let Some(position) = position else {
                index = from.end(index);
                continue;
            };
            if index != root {
                self.text().push_str(from.key(index));
                self.end_key();
            }
            let Node { kind, line, .. } = from.nodes[index];
            if kind.is_collection() {
                self.open(kind, line)?;
                parents.push((index, position));
            } else {
                self.text().push_str(from.scalar(index));
                self.scalar(kind, line);
            }
            index += 1;
        }
    }

    /// Ends the document, if one was begun.
    pub(crate) fn finish(&mut self) -> Option<Tree> {
        self.discard();
        while !self.open.is_empty() {
            self.close();
        }
        (self.key_start, self.value_start) = (0, 0);
        let mut tree = std::mem::take(&mut self.tree);
        tree.nodes.shrink_to_fit();
        tree.text.shrink_to_fit();
        (!tree.nodes.is_empty()).then_some(tree)
    }

    /// Ends a damaged document. The unfinished item of a top-level list is dropped, because half
    /// a record would pass for a whole one that lacks fields.
    pub(crate) fn salvage(&mut self) -> Option<Tree> {
        let is_list = |&index: &usize| self.tree.nodes[index].kind == NodeKind::List;
        if let Some(list) = self.open.iter().take(2).position(is_list)
            && let Some(&item) = self.open.get(list + 1)
        {
            self.tree.nodes.truncate(item);
            self.open.truncate(list + 1);
        }
        self.finish().filter(|tree| tree.nodes.len() > 1)
    }
}
