//! Trees for data that was read from something other than YAML or JSON.

use crate::builder::Builder;
use crate::filter::{Filter, split_path};
use crate::tree::{NodeKind, Tree};
use crate::value::Value;

/// A value in the making. It lies on its parent's line unless it is given one.
#[derive(Clone, Debug, Default)]
pub struct ValueBuilder {
    line: Option<u32>,
    content: Content,
}

#[derive(Clone, Debug, Default)]
enum Content {
    #[default]
    Absent,
    Scalar(NodeKind, String),
    Map(Vec<(String, ValueBuilder)>),
    List(Vec<ValueBuilder>),
    Copy(Tree),
}

impl ValueBuilder {
    /// A map without entries.
    pub fn map() -> ValueBuilder {
        ValueBuilder::of(Content::Map(Vec::new()))
    }

    /// Text whose lines lie on consecutive lines of the source.
    pub fn lines(text: String) -> ValueBuilder {
        ValueBuilder::of(Content::Scalar(NodeKind::Literal(0), text))
    }

    /// Places it on a line of the source.
    #[must_use]
    pub fn on(self, line: u32) -> ValueBuilder {
        ValueBuilder { line: Some(line), ..self }
    }

    /// Sets the value at a dotted path, making the maps on the way. `None` sets nothing.
    #[must_use]
    pub fn with(mut self, path: &str, value: impl Into<ValueBuilder>) -> ValueBuilder {
        let value = value.into();
        if !matches!(value.content, Content::Absent) {
            *split_path(path).fold(&mut self, |map, key| map.entry(key.replace("\\.", "."))) =
                value;
        }
        self
    }

    /// Moves it and its parts, for a value that was made from some lines of a larger text.
    #[must_use]
    pub fn renumbered(self, new_line: &dyn Fn(u32) -> u32) -> ValueBuilder {
        let content = match self.content {
            Content::Map(entries) => Content::Map(
                entries.into_iter().map(|(key, value)| (key, value.renumbered(new_line))).collect(),
            ),
            Content::List(items) => {
                Content::List(items.into_iter().map(|item| item.renumbered(new_line)).collect())
            }
            other => other,
        };
        ValueBuilder { line: self.line.map(new_line), content }
    }

    /// The finished tree.
    pub fn to_tree(&self) -> Tree {
        let mut builder = Builder::new(usize::MAX);
        self.write(&mut builder, 1);
        builder.finish().unwrap_or_default()
    }

    fn of(content: Content) -> ValueBuilder {
        ValueBuilder { line: None, content }
    }

    fn entry(&mut self, key: String) -> &mut ValueBuilder {
        if !matches!(self.content, Content::Map(_)) {
            self.content = Content::Map(Vec::new());
        }
        let Content::Map(entries) = &mut self.content else {
            unreachable!("it was just made a map")
        };
        let index = entries.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            entries.push((key, ValueBuilder::default()));
            entries.len() - 1
        });
        &mut entries[index].1
    }

    /// Only depth can fail the builder, and this one allows any.
    fn write(&self, builder: &mut Builder, parent_line: u32) {
        let line = self.line.unwrap_or(parent_line);
        match &self.content {
            Content::Absent => builder.discard(),
            Content::Scalar(kind, text) => {
                builder.text().push_str(text);
                builder.scalar(*kind, line);
            }
            Content::Map(entries) => {
                builder.open(NodeKind::Map, line).ok();
                for (key, value) in entries {
                    builder.text().push_str(key);
                    builder.end_key();
                    value.write(builder, line);
                }
                builder.close();
            }
            Content::List(items) => {
                builder.open(NodeKind::List, line).ok();
                items.iter().for_each(|item| item.write(builder, line));
                builder.close();
            }
            Content::Copy(tree) => drop(builder.append(tree, 0, &Filter::all())),
        }
    }
}

impl From<&str> for ValueBuilder {
    fn from(text: &str) -> ValueBuilder {
        text.to_owned().into()
    }
}

impl From<String> for ValueBuilder {
    fn from(text: String) -> ValueBuilder {
        ValueBuilder::of(Content::Scalar(NodeKind::Quoted, text))
    }
}

impl From<u64> for ValueBuilder {
    fn from(number: u64) -> ValueBuilder {
        ValueBuilder::of(Content::Scalar(NodeKind::Plain, number.to_string()))
    }
}

impl From<bool> for ValueBuilder {
    fn from(value: bool) -> ValueBuilder {
        ValueBuilder::of(Content::Scalar(NodeKind::Plain, value.to_string()))
    }
}

/// A copy, which keeps its own lines.
impl From<Value<'_>> for ValueBuilder {
    fn from(value: Value) -> ValueBuilder {
        ValueBuilder::of(value.id().map_or(Content::Absent, |_| Content::Copy(value.to_tree())))
    }
}

impl From<Vec<ValueBuilder>> for ValueBuilder {
    fn from(items: Vec<ValueBuilder>) -> ValueBuilder {
        ValueBuilder::of(Content::List(items))
    }
}

impl<T: Into<ValueBuilder>> From<Option<T>> for ValueBuilder {
    fn from(value: Option<T>) -> ValueBuilder {
        value.map_or_else(ValueBuilder::default, Into::into)
    }
}
