//! All other YAML, through the general parser. Nothing else names that library.

use std::collections::HashMap;

use granit_parser::{Event, Options, Parser, ScalarStyle, Span};

use crate::boundary::TopKeys;
use crate::builder::Builder;
use crate::error::{Error, Fault};
use crate::filter::Filter;
use crate::tree::{NodeKind, Tree};
use crate::{Limits, Reading};

/// Text of this size counts as one value against the alias limit.
const BYTES_PER_VALUE: usize = 32;

const COLLECTION_AS_KEY: &str = "a key is a list or map";

/// Reads all of `text`, which starts on `line`. `aliased` counts values that aliases have added.
///
/// Documents are filtered once they are whole, because an alias can point into a dropped part.
pub(crate) fn read(
    text: &str,
    line: u32,
    filter: &Filter,
    limits: &Limits,
    aliased: &mut usize,
) -> Reading {
    let mut options = Options::default();
    options.flow_nesting_limit = limits.depth;
    options.block_nesting_limit = limits.depth.saturating_add(1);
    let mut loader = Loader {
        filter,
        limits,
        aliased,
        builder: Builder::new(limits.depth),
        open: Vec::new(),
        key_line: None,
        anchors: HashMap::new(),
        top_keys: TopKeys::default(),
        documents: Vec::new(),
    };
    let absolute = |relative: usize| line + (relative as u32).saturating_sub(1);
    let mut parser = Parser::new_from_str_with_options(text, options);
    let error = std::iter::from_fn(|| parser.next_event()).find_map(|next| match next {
        Ok((event, span)) => {
            let line = absolute(span.start.line());
            let header = || absolute(header_line(text, &span));
            loader.event(event, line, header).err().map(|fault| Error { line, fault })
        }
        Err(error) => {
            let fault = match error.kind() {
                granit_parser::ErrorKind::RecursionLimitExceeded => Fault::Depth(limits.depth),
                _ => Fault::Syntax(error.info().into()),
            };
            Some(Error { line: absolute(error.marker().line()), fault })
        }
    });
    let salvaged = loader.builder.salvage();
    loader.keep(salvaged);
    Reading { documents: loader.documents, end: text.len(), error }
}

/// The line of a block scalar's `|` or `>`. Its span starts at its first text, past blank lines.
fn header_line(text: &str, span: &Span) -> usize {
    let before = span.start.byte_offset().and_then(|offset| text.get(..offset));
    let blanks = before.unwrap_or("").bytes().rev().take_while(u8::is_ascii_whitespace);
    span.start.line().saturating_sub(blanks.filter(|&byte| byte == b'\n').count())
}

enum Anchored {
    Node(usize),
    Key(String),
}

struct Loader<'a> {
    filter: &'a Filter,
    limits: &'a Limits,
    aliased: &'a mut usize,
    builder: Builder,
    /// The kind, node and anchor of each open collection.
    open: Vec<(NodeKind, usize, usize)>,
    /// The line of the key whose value comes next.
    key_line: Option<u32>,
    anchors: HashMap<usize, Anchored>,
    top_keys: TopKeys,
    documents: Vec<Tree>,
}

impl Loader<'_> {
    fn event(&mut self, event: Event, line: u32, header: impl Fn() -> u32) -> Result<(), Fault> {
        match event {
            Event::Scalar { value, style, anchor_id, .. } if self.wants_key() => {
                let is_block =
                    matches!(style, ScalarStyle::Literal { .. } | ScalarStyle::Folded { .. });
                self.key(&value, if is_block { header() } else { line })?;
                if anchor_id != 0 {
                    self.anchors.insert(anchor_id, Anchored::Key(value.into_owned()));
                }
            }
            Event::Scalar { value, style, anchor_id, tag, .. } => {
                let key_line = self.key_line.take();
                let is_text = tag.is_some_and(|tag| tag.core_suffix() == Some("str"));
                let (kind, line) = match style {
                    ScalarStyle::Literal { .. } => {
                        let line = key_line.unwrap_or_else(&header);
                        (NodeKind::literal(line, header() + 1), line)
                    }
                    ScalarStyle::Folded { .. } => {
                        (NodeKind::Quoted, key_line.unwrap_or_else(header))
                    }
                    ScalarStyle::Plain { .. } if is_text => (NodeKind::Quoted, line),
                    ScalarStyle::Plain { implicit: true, .. } => {
                        (NodeKind::Plain, key_line.unwrap_or(line))
                    }
                    ScalarStyle::Plain { .. } => (NodeKind::Plain, line),
                    _ => (NodeKind::Quoted, line),
                };
                self.anchor(anchor_id, self.builder.tree().nodes.len());
                self.builder.text().push_str(&value);
                self.builder.scalar(kind, line);
            }
            Event::SequenceStart { anchor_id, .. } => {
                self.begin(NodeKind::List, anchor_id, line)?
            }
            Event::MappingStart { anchor_id, .. } => self.begin(NodeKind::Map, anchor_id, line)?,
            Event::SequenceEnd { .. } | Event::MappingEnd { .. } => {
                self.builder.close();
                if let Some((_, node, anchor)) = self.open.pop() {
                    self.anchor(anchor, node);
                }
            }
            Event::Alias { anchor_id, .. } => self.alias(anchor_id, line)?,
            Event::DocumentEnd { .. } => self.end_document(),
            _ => {}
        }
        Ok(())
    }

    fn wants_key(&self) -> bool {
        self.key_line.is_none() && matches!(self.open.last(), Some((NodeKind::Map, ..)))
    }

    fn key(&mut self, key: &str, line: u32) -> Result<(), Fault> {
        if self.open.len() == 1 && self.top_keys.starts_document(key, true)? {
            self.end_document();
            self.begin(NodeKind::Map, 0, line)?;
            self.top_keys.starts_document(key, true)?;
        }
        self.builder.text().push_str(key);
        self.builder.end_key();
        self.key_line = Some(line);
        Ok(())
    }

    fn begin(&mut self, kind: NodeKind, anchor: usize, line: u32) -> Result<(), Fault> {
        if self.wants_key() {
            return Err(Fault::Syntax(COLLECTION_AS_KEY.into()));
        }
        self.open.push((kind, self.builder.tree().nodes.len(), anchor));
        self.builder.open(kind, self.key_line.take().unwrap_or(line))
    }

    fn anchor(&mut self, anchor: usize, node: usize) {
        if anchor != 0 {
            self.anchors.insert(anchor, Anchored::Node(node));
        }
    }

    fn alias(&mut self, anchor: usize, line: u32) -> Result<(), Fault> {
        let copy = match self.anchors.get(&anchor) {
            Some(Anchored::Node(node)) => self.builder.tree().subtree(*node),
            Some(Anchored::Key(key)) => {
                let mut builder = Builder::new(0);
                builder.text().push_str(key);
                builder.scalar(NodeKind::Plain, line);
                builder.finish().unwrap_or_default()
            }
            None => return Err(Fault::Syntax("an alias names no finished value".into())),
        };
        *self.aliased += copy.nodes.len() + copy.unshared_text_len() / BYTES_PER_VALUE;
        if *self.aliased > self.limits.alias_nodes {
            return Err(Fault::Aliases(self.limits.alias_nodes));
        }
        if self.builder.tree().text_len() + copy.text_len() > crate::MAX_TEXT / 2 {
            return Err(Fault::TooLarge);
        }
        match (self.wants_key(), copy.content(0).kind.is_collection()) {
            (true, true) => return Err(Fault::Syntax(COLLECTION_AS_KEY.into())),
            (true, false) => return self.key(copy.scalar(0), line),
            (false, _) => self.key_line = None,
        }
        self.builder.append(&copy, 0, &Filter::all())
    }

    fn end_document(&mut self) {
        let document = self.builder.finish();
        self.keep(document);
        self.open.clear();
        self.anchors.clear();
        self.top_keys = TopKeys::default();
    }

    fn keep(&mut self, document: Option<Tree>) {
        let document = document.filter(|tree| tree.root().exists());
        self.documents.extend(document.map(|tree| tree.copy(0, self.filter)));
    }
}
