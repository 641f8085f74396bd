//! The fast path: block-style YAML as `oc` writes it, read line by line.

mod lines;
mod scalars;

pub(crate) use lines::leading_spaces;
pub(crate) use scalars::{ESCAPES, hex, key_end};

use crate::boundary::{TopKeys, is_document_marker};
use crate::builder::Builder;
use crate::error::{Error, Fault};
use crate::filter::{Filter, Position};
use crate::tree::{NodeKind, Tree};
use crate::{Limits, Reading};
use lines::Lines;

/// Reads `text`, which starts on `line`, up to the first thing outside the subset.
pub(crate) fn read(text: &str, line: u32, filter: &Filter, limits: &Limits) -> Reading {
    let mut reader = Reader {
        lines: Lines::new(text, line),
        filter,
        builder: Builder::new(limits.depth),
        open: Vec::new(),
        top_keys: TopKeys::default(),
        documents: Vec::new(),
    };
    let fault = reader.read().err();
    let last = match fault {
        None => reader.builder.finish(),
        Some(_) => reader.builder.salvage(),
    };
    reader.documents.extend(last);
    Reading {
        documents: reader.documents,
        end: reader.lines.start,
        error: fault.map(|fault| Error { line: reader.lines.number, fault }),
    }
}

/// An open list or map.
#[derive(Clone, Copy)]
struct Collection {
    kind: NodeKind,
    column: usize,
    position: Position,
}

struct Reader<'a> {
    lines: Lines<'a>,
    filter: &'a Filter,
    builder: Builder,
    open: Vec<Collection>,
    top_keys: TopKeys,
    documents: Vec<Tree>,
}

impl Reader<'_> {
    fn read(&mut self) -> Result<(), Fault> {
        while !self.lines.is_done() {
            let column = self.lines.column();
            if column == 0 && is_document_marker(self.lines.rest()) {
                if self.lines.rest().trim_ascii_end() != "---" {
                    return Err(Fault::Unexpected);
                }
                self.end_document();
                self.lines.next_content();
                continue;
            }
            let is_item = self.lines.is_at(b'-');
            let ended = |top: &mut Collection| {
                top.column > column
                    || (top.column == column && top.kind == NodeKind::List && !is_item)
            };
            while self.open.pop_if(ended).is_some() {
                self.builder.close();
            }
            match self.open.last().copied() {
                None => self.begin_document()?,
                Some(top) if top.column != column => return Err(Fault::Unexpected),
                Some(list) if list.kind == NodeKind::List => {
                    self.lines.consume(1);
                    self.value(list, self.lines.number, true)?;
                }
                Some(map) => self.entry(map)?,
            }
        }
        Ok(())
    }

    fn begin_document(&mut self) -> Result<(), Fault> {
        let is_first = self.builder.tree().nodes.is_empty();
        let kind = self.collection_here().filter(|_| is_first).ok_or(Fault::Unexpected)?;
        self.begin(kind, self.filter.root(), self.lines.number)
    }

    fn end_document(&mut self) {
        self.documents.extend(self.builder.finish());
        self.open.clear();
        self.top_keys = TopKeys::default();
    }

    #[inline]
    fn collection_here(&self) -> Option<NodeKind> {
        if self.lines.is_at(b'-') {
            return Some(NodeKind::List);
        }
        (key_end(self.lines.rest()).is_some() || self.lines.is_at(b'?')).then_some(NodeKind::Map)
    }

    #[inline]
    fn begin(&mut self, kind: NodeKind, position: Position, line: u32) -> Result<(), Fault> {
        self.builder.open(kind, line)?;
        self.open.push(Collection { kind, column: self.lines.column(), position });
        Ok(())
    }

    #[inline]
    fn entry(&mut self, map: Collection) -> Result<(), Fault> {
        let line = self.lines.number;
        let colon = key_end(self.lines.rest());
        match colon {
            Some(colon) => scalars::key(&self.lines.rest()[..colon], self.builder.text())?,
            None => self.long_key(map.column)?,
        }
        let key = self.builder.end_key();
        if self.open.len() == 1 && self.top_keys.starts_document(key, colon.is_some())? {
            self.end_document();
            return Ok(());
        }
        self.lines.consume(colon.unwrap_or(0) + 1);
        match self.filter.enter(map.position, key) {
            Some(position) => self.value(Collection { position, ..map }, line, colon.is_none()),
            None => {
                self.builder.discard();
                self.lines.skip_value(map.column);
                Ok(())
            }
        }
    }

    /// Reads `? key`, up to the colon that starts the value's line.
    fn long_key(&mut self, column: usize) -> Result<(), Fault> {
        if !self.lines.is_at(b'?') {
            return Err(Fault::Unexpected);
        }
        self.lines.consume(1);
        self.scalar(column, self.lines.number)?;
        let at_colon = self.lines.column() == column && self.lines.is_at(b':');
        at_colon.then_some(()).ok_or(Fault::Unexpected)
    }

    /// Reads the value after a dash or colon. A collection is only opened; `inline` says whether
    /// one may start on this line.
    #[inline]
    fn value(&mut self, parent: Collection, mut line: u32, mut inline: bool) -> Result<(), Fault> {
        if self.lines.is_blank() {
            self.lines.next_content();
            let is_unindented_list = parent.kind == NodeKind::Map
                && self.lines.column() == parent.column
                && self.lines.is_at(b'-');
            if !self.lines.is_deeper(parent.column) && !is_unindented_list {
                self.builder.scalar(NodeKind::Plain, line);
                return Ok(());
            }
            inline = true;
            if parent.kind == NodeKind::List {
                line = self.lines.number;
            }
        }
        if inline && let Some(kind) = self.collection_here() {
            return self.begin(kind, parent.position, line);
        }
        let first_line = self.lines.number;
        match self.scalar(parent.column, line)? {
            kind @ (NodeKind::List | NodeKind::Map) => {
                self.builder.open(kind, line)?;
                self.builder.close();
            }
            kind @ NodeKind::Literal(_) => self.builder.scalar(kind, line),
            kind => self.builder.scalar(kind, first_line),
        }
        Ok(())
    }

    /// Writes the text of a scalar to the builder. `{}` and `[]` count as scalars without text.
    #[inline]
    fn scalar(&mut self, parent: usize, line: u32) -> Result<NodeKind, Fault> {
        let (lines, out) = (&mut self.lines, self.builder.text());
        match lines.rest().as_bytes() {
            [b'"' | b'\'', ..] => scalars::quoted(lines, parent, out).map(|()| NodeKind::Quoted),
            [b'|', ..] => {
                let kind = NodeKind::literal(line, lines.number + 1);
                scalars::literal(lines, parent, out).map(|()| kind)
            }
            text @ [b'{' | b'[', ..] => {
                let kind = match text.trim_ascii_end() {
                    b"{}" => NodeKind::Map,
                    b"[]" => NodeKind::List,
                    _ => return Err(Fault::Unexpected),
                };
                lines.next_content();
                Ok(kind)
            }
            _ => scalars::plain(lines, parent, out).map(|()| NodeKind::Plain),
        }
    }
}
