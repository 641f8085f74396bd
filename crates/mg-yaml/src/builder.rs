//! The builder of trees, which every reader fills.

use std::cell::Cell;

use crate::error::Fault;
use crate::filter::{Filter, Position};
use crate::short_text::starts_with_short;
use crate::tree::{Content, Node, NodeKind, Tree};

/// Builds one tree after another. A reader writes a key (if any) and a scalar's text to
/// [`Builder::text`], then names the node.
pub(crate) struct Builder {
    tree: Tree,
    /// Each open collection's node, and its content but for the size.
    open: Vec<(usize, Content)>,
    max_depth: usize,
    /// Where the next node's key and value start in the text.
    key_start: usize,
    value_start: usize,
    /// Where some earlier nodes' texts start, each in the slot that its hash chooses.
    recent_texts: [u32; RECENT],
    /// The same for their contents.
    recent_contents: [u32; RECENT],
}

const RECENT: usize = 512;
/// The room of a tree with more nodes or text goes back to the allocator.
const KEPT_ROOM: usize = 256 << 10;

thread_local! {
    // A gather has thousands of documents, and the room for each would grow from nothing.
    static EMPTY_TREE: Cell<Tree> = Cell::default();
}

fn slot(bits: u64) -> usize {
    (bits.wrapping_mul(0x9E37_79B9_7F4A_7C15) >> (64 - RECENT.ilog2())) as usize
}

impl Builder {
    pub(crate) fn new(max_depth: usize) -> Self {
        let (open, key_start, value_start) = Default::default();
        Self {
            tree: EMPTY_TREE.take(),
            open,
            max_depth,
            key_start,
            value_start,
            recent_texts: [0; RECENT],
            recent_contents: [0; RECENT],
        }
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
        let content = self.take_content(kind);
        let content = self.share_content(content);
        self.tree.nodes.push(Node { content, line });
    }

    /// Takes the text written since the last node.
    #[inline]
    fn take_content(&mut self, kind: NodeKind) -> Content {
        let end = self.tree.text.len();
        let longest = usize::from(u16::MAX);
        if self.value_start - self.key_start > longest {
            self.key_start = self.tree.text.ceil_char_boundary(self.value_start - longest);
        }
        let (key_len, size) = (self.value_start - self.key_start, end - self.value_start);
        let start = self.share_text() as u32;
        (self.key_start, self.value_start) = (self.tree.text.len(), self.tree.text.len());
        Content { start, key_len: key_len as u16, size: size as u32, kind }
    }

    /// Where the newest text starts. It is given back if a recent one is the same.
    #[inline]
    fn share_text(&mut self) -> usize {
        let (earlier, own) = self.tree.text.as_bytes().split_at(self.key_start);
        let ends = match own.first_chunk().zip(own.last_chunk()) {
            Some((head, tail)) => {
                u64::from_le_bytes(*head).rotate_left(5) ^ u64::from_le_bytes(*tail)
            }
            None if own.is_empty() => return 0,
            None => own.iter().fold(0, |bits, &byte| bits << 8 | u64::from(byte)),
        };
        let known = &mut self.recent_texts[slot(ends.wrapping_add(own.len() as u64))];
        if earlier.get(*known as usize..).is_some_and(|text| starts_with_short(text, own)) {
            self.tree.text.truncate(self.key_start);
        } else {
            *known = self.key_start as u32;
        }
        *known as usize
    }

    /// The place of this content, or of a recent one that is the same.
    #[inline]
    fn share_content(&mut self, content: Content) -> u32 {
        let known = &mut self.recent_contents
            [slot(u64::from(content.size) << 32 | u64::from(content.start))];
        if self.tree.contents.get(*known as usize) != Some(&content) {
            *known = self.tree.contents.len() as u32;
            self.tree.contents.push(content);
        }
        *known
    }

    #[inline]
    pub(crate) fn open(&mut self, kind: NodeKind, line: u32) -> Result<(), Fault> {
        if self.open.len() >= self.max_depth {
            return Err(Fault::Depth(self.max_depth));
        }
        let content = self.take_content(kind);
        self.open.push((self.tree.nodes.len(), content));
        // Nothing reads a collection before `close` has given it its content.
        self.tree.nodes.push(Node { content: 0, line });
        Ok(())
    }

    #[inline]
    pub(crate) fn close(&mut self) {
        if let Some((index, content)) = self.open.pop() {
            let size = (self.tree.nodes.len() - index - 1) as u32;
            self.tree.nodes[index].content = self.share_content(Content { size, ..content });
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
                Some(&(parent, at)) if from.content(parent).kind == NodeKind::List => Some(at),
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
            let (kind, line) = (from.content(index).kind, from.nodes[index].line);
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
        // A copy has no room to spare. `shrink_to_fit` would leave a list that is over half full as it is.
        let tree = self.tree.clone();
        self.empty_tree();
        (!tree.nodes.is_empty()).then_some(tree)
    }

    fn empty_tree(&mut self) {
        let Tree { mut nodes, mut contents, mut text, .. } = std::mem::take(&mut self.tree);
        if nodes.capacity().max(text.capacity()) <= KEPT_ROOM {
            nodes.clear();
            contents.clear();
            text.clear();
            self.tree = Tree { nodes, contents, text, double_spaced: false };
        }
    }

    /// Ends a damaged document. The unfinished item of a top-level list is dropped, because half
    /// a record would pass for a whole one that lacks fields.
    pub(crate) fn salvage(&mut self) -> Option<Tree> {
        let is_list = |(_, content): &(usize, Content)| content.kind == NodeKind::List;
        if let Some(list) = self.open.iter().take(2).position(is_list)
            && let Some(&(item, _)) = self.open.get(list + 1)
        {
            self.tree.nodes.truncate(item);
            self.open.truncate(list + 1);
        }
        self.finish().filter(|tree| tree.nodes.len() > 1)
    }
}

impl Drop for Builder {
    fn drop(&mut self) {
        self.empty_tree();
        EMPTY_TREE.set(std::mem::take(&mut self.tree));
    }
}

impl Tree {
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
