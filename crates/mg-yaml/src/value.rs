//! A cursor into a tree.

use std::fmt;

use serde::ser::{Error as _, Serialize, Serializer};

use crate::filter::{Filter, split_path};
use crate::resolve::{Scalar, resolve};
use crate::short_text::NO_TEXT;
use crate::tree::{Content, NodeId, NodeKind, Tree};

/// The type of a [`Value`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    /// Not in the document, or filtered out.
    Absent,
    /// `null`, `~` or nothing.
    Null,
    /// `true` or `false`.
    Bool,
    /// A whole number.
    Int,
    /// Any other number.
    Float,
    /// Text.
    String,
    /// A sequence.
    List,
    /// A mapping.
    Map,
}

/// A place in a [`Tree`]. It may be absent, so that lookups chain without `Option`.
#[derive(Clone, Copy, Default)]
pub struct Value<'a> {
    tree: Option<&'a Tree>,
    index: usize,
}

impl<'a> Value<'a> {
    /// The result of every failed lookup.
    pub const ABSENT: Value<'static> = Value { tree: None, index: 0 };

    #[inline]
    pub(crate) fn new(tree: &'a Tree, index: usize) -> Self {
        Self { tree: (index < tree.nodes.len()).then_some(tree), index }
    }

    #[inline]
    fn content(self) -> Option<&'a Content> {
        Some(self.tree?.content(self.index))
    }

    fn text(self) -> &'a str {
        self.tree.map_or(NO_TEXT, |tree| tree.scalar(self.index))
    }

    pub(crate) fn key(self) -> &'a str {
        self.tree.map_or("", |tree| tree.key(self.index))
    }

    fn scalar(self) -> Option<Scalar> {
        match self.content()?.kind {
            NodeKind::Plain => Some(resolve(self.text())),
            NodeKind::Quoted | NodeKind::Literal(_) => Some(Scalar::String),
            NodeKind::List | NodeKind::Map => None,
        }
    }

    /// The items of a list or the values of a map.
    #[inline]
    pub(crate) fn children(self) -> Children<'a> {
        let end = self.tree.map_or(0, |tree| tree.end(self.index));
        Children { tree: self.tree, next: self.index + 1, end }
    }

    #[inline]
    fn children_of(self, kind: NodeKind) -> Children<'a> {
        let fits = self.content().is_some_and(|node| node.kind == kind);
        if fits { self } else { Value::ABSENT }.children()
    }

    /// The value under `key` of a map; the first, if the key is repeated.
    pub fn get(self, key: &str) -> Value<'a> {
        self.get_bytes(key.as_bytes())
    }

    #[inline]
    fn get_bytes(self, key: &[u8]) -> Value<'a> {
        let Some(tree) = self.tree else { return self };
        tree.child(self.index, key).map_or(Value::ABSENT, |index| Value { index, ..self })
    }

    /// The value under a chain of keys such as `metadata.name`. `\.` is a literal dot.
    pub fn path(self, dotted: &str) -> Value<'a> {
        let (mut value, mut start) = (self, 0);
        for (at, byte) in dotted.bytes().enumerate() {
            match byte {
                b'.' => (value, start) = (value.get_bytes(&dotted.as_bytes()[start..at]), at + 1),
                b'\\' => {
                    let keys = split_path(&dotted[start..]);
                    return keys.fold(value, |value, key| value.get(&key.replace("\\.", ".")));
                }
                _ => {}
            }
        }
        value.get_bytes(&dotted.as_bytes()[start..])
    }

    /// Whether the value is present and not null.
    pub fn exists(self) -> bool {
        !matches!(self.kind(), Kind::Absent | Kind::Null)
    }

    /// The value's type.
    pub fn kind(self) -> Kind {
        match (self.scalar(), self.content()) {
            (Some(Scalar::Null), _) => Kind::Null,
            (Some(Scalar::Bool(_)), _) => Kind::Bool,
            (Some(Scalar::Int(_)), _) => Kind::Int,
            (Some(Scalar::Float(_)), _) => Kind::Float,
            (Some(Scalar::String), _) => Kind::String,
            (None, Some(node)) if node.kind == NodeKind::List => Kind::List,
            (None, Some(_)) => Kind::Map,
            (None, None) => Kind::Absent,
        }
    }

    /// A scalar's text, with numbers and booleans as written. Empty for null and all else.
    pub fn str(self) -> &'a str {
        let text = self.text();
        if text.len() <= "null".len() && !self.exists() { NO_TEXT } else { text }
    }

    /// The text, if this is a string.
    pub fn as_str(self) -> Option<&'a str> {
        (self.scalar()? == Scalar::String).then(|| self.text())
    }

    /// The boolean, if this is one.
    pub fn as_bool(self) -> Option<bool> {
        match self.scalar()? {
            Scalar::Bool(value) => Some(value),
            _ => None,
        }
    }

    fn as_int<T: TryFrom<i128>>(self) -> Option<T> {
        match self.scalar()? {
            Scalar::Int(value) => value.try_into().ok(),
            _ => None,
        }
    }

    /// The whole number, if this is one and it fits.
    pub fn as_i64(self) -> Option<i64> {
        self.as_int()
    }

    /// The whole number, if this is one and it fits.
    pub fn as_u64(self) -> Option<u64> {
        self.as_int()
    }

    /// The number, whole or not.
    pub fn as_f64(self) -> Option<f64> {
        match self.scalar()? {
            Scalar::Int(value) => Some(value as f64),
            Scalar::Float(value) => Some(value),
            _ => None,
        }
    }

    /// A list's items; none for other kinds.
    pub fn items(self) -> impl Iterator<Item = Value<'a>> + Clone {
        self.children_of(NodeKind::List)
    }

    /// A map's keys and values in source order; none for other kinds.
    pub fn entries(self) -> impl Iterator<Item = (&'a str, Value<'a>)> + Clone {
        self.children_of(NodeKind::Map).map(|child| (child.key(), child))
    }

    /// Counts the items or entries; 0 for other kinds.
    pub fn len(self) -> usize {
        self.children().count()
    }

    /// Whether there are no items or entries. True of every scalar.
    pub fn is_empty(self) -> bool {
        self.children().next().is_none()
    }

    /// The 1-based line where the value starts, or 0 if it is absent. A block scalar, map or list
    /// under a key has the key's line.
    pub fn line(self) -> u32 {
        self.tree.map_or(0, |tree| tree.nodes[self.index].line)
    }

    /// The line that holds this byte of a string: exact in a literal block, else the first line.
    pub fn line_of(self, offset: usize) -> u32 {
        let line = self.line();
        let Some(&Content { kind: NodeKind::Literal(gap), .. }) = self.content() else {
            return self.line();
        };
        let text = self.text().as_bytes();
        let before = &text[..offset.min(text.len().saturating_sub(1))];
        let below = u32::from(gap) + memchr::memchr_iter(b'\n', before).count() as u32;
        let spacing = 1 + u32::from(self.tree.is_some_and(|tree| tree.double_spaced));
        line.saturating_add(below * spacing)
    }

    /// A handle for [`Tree::at`], unless the value is absent.
    pub fn id(self) -> Option<NodeId> {
        self.tree.map(|_| NodeId::new(self.index))
    }

    /// An owned copy of just this value, with its lines.
    pub fn to_tree(self) -> Tree {
        self.tree.map(|tree| tree.subtree(self.index)).unwrap_or_default()
    }

    /// An owned copy of what `filter` keeps of this value, with its lines.
    pub fn to_filtered_tree(self, filter: &Filter) -> Tree {
        self.tree.map(|tree| tree.copy(self.index, filter)).unwrap_or_default()
    }
}

#[derive(Clone)]
pub(crate) struct Children<'a> {
    tree: Option<&'a Tree>,
    next: usize,
    end: usize,
}

impl<'a> Iterator for Children<'a> {
    type Item = Value<'a>;

    #[inline]
    fn next(&mut self) -> Option<Value<'a>> {
        let tree = self.tree.filter(|_| self.next < self.end)?;
        let index = self.next;
        self.next = tree.end(index);
        Some(Value { tree: Some(tree), index })
    }
}

impl fmt::Debug for Value<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            Kind::Absent => f.write_str("(absent)"),
            _ => f.write_str(crate::to_yaml(*self).trim_end()),
        }
    }
}

/// Serde recurses, so a raised depth limit must not reach it.
const SERIALIZE_DEPTH: usize = 512;

struct Nested<'a> {
    value: Value<'a>,
    depth: usize,
}

impl Serialize for Value<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Nested { value: *self, depth: 0 }.serialize(serializer)
    }
}

impl Serialize for Nested<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { value, depth } = *self;
        if depth > SERIALIZE_DEPTH {
            return Err(S::Error::custom("the value is nested too deeply to write"));
        }
        let nested = |value| Nested { value, depth: depth + 1 };
        match (value.scalar(), value.kind()) {
            (Some(Scalar::Bool(value)), _) => serializer.serialize_bool(value),
            (Some(Scalar::Int(int)), _) => match (u64::try_from(int), i64::try_from(int)) {
                (Ok(int), _) => serializer.serialize_u64(int),
                (_, Ok(int)) => serializer.serialize_i64(int),
                _ => serializer.serialize_f64(int as f64),
            },
            (Some(Scalar::Float(value)), _) => serializer.serialize_f64(value),
            (Some(Scalar::String), _) => serializer.serialize_str(value.text()),
            (_, Kind::List) => serializer.collect_seq(value.items().map(nested)),
            (_, Kind::Map) => serializer.collect_map(value.entries().map(|(k, v)| (k, nested(v)))),
            _ => serializer.serialize_unit(),
        }
    }
}
