//! Trees for data that was read from something other than YAML or JSON.

use crate::filter::{Filter, split_path};
use crate::tree::{Builder, Shape, Tree};
use crate::value::Value;

/// A value in the making. It lies on its parent's line unless it is given one.
#[derive(Clone, Debug, Default)]
pub struct Draft {
    line: Option<u32>,
    content: Content,
}

#[derive(Clone, Debug, Default)]
enum Content {
    #[default]
    Absent,
    Scalar(Shape, String),
    Map(Vec<(String, Draft)>),
    List(Vec<Draft>),
    Copy(Tree),
}

impl Draft {
    /// A map without entries.
    pub fn map() -> Draft {
        Draft::of(Content::Map(Vec::new()))
    }

    /// Text whose lines lie on consecutive lines of the source.
    pub fn lines(text: String) -> Draft {
        Draft::of(Content::Scalar(Shape::Literal(0), text))
    }

    /// Places it on a line of the source.
    #[must_use]
    pub fn on(self, line: u32) -> Draft {
        Draft { line: Some(line), ..self }
    }

    /// Sets the value at a dotted path, making the maps on the way. `None` sets nothing.
    #[must_use]
    pub fn with(mut self, path: &str, value: impl Into<Draft>) -> Draft {
        let value = value.into();
        if !matches!(value.content, Content::Absent) {
            *split_path(path).fold(&mut self, |map, key| map.entry(key.replace("\\.", "."))) =
                value;
        }
        self
    }

    /// Moves it and its parts, for a draft that was made from some lines of a larger text.
    #[must_use]
    pub fn renumbered(self, new_line: &dyn Fn(u32) -> u32) -> Draft {
        let content = match self.content {
            Content::Map(entries) => Content::Map(
                entries.into_iter().map(|(key, value)| (key, value.renumbered(new_line))).collect(),
            ),
            Content::List(items) => {
                Content::List(items.into_iter().map(|item| item.renumbered(new_line)).collect())
            }
            other => other,
        };
        Draft { line: self.line.map(new_line), content }
    }

    /// The finished tree.
    pub fn to_tree(&self) -> Tree {
        let mut builder = Builder::new(usize::MAX);
        self.write(&mut builder, 1);
        builder.finish().unwrap_or_default()
    }

    fn of(content: Content) -> Draft {
        Draft { line: None, content }
    }

    fn entry(&mut self, key: String) -> &mut Draft {
        if !matches!(self.content, Content::Map(_)) {
            self.content = Content::Map(Vec::new());
        }
        let Content::Map(entries) = &mut self.content else {
            unreachable!("it was just made a map")
        };
        let index = entries.iter().position(|(known, _)| *known == key).unwrap_or_else(|| {
            entries.push((key, Draft::default()));
            entries.len() - 1
        });
        &mut entries[index].1
    }

    /// Only depth can fail the builder, and this one allows any.
    fn write(&self, builder: &mut Builder, parent_line: u32) {
        let line = self.line.unwrap_or(parent_line);
        match &self.content {
            Content::Absent => builder.discard(),
            Content::Scalar(shape, text) => {
                builder.text().push_str(text);
                builder.scalar(*shape, line);
            }
            Content::Map(entries) => {
                builder.open(Shape::Map, line).ok();
                for (key, value) in entries {
                    builder.text().push_str(key);
                    builder.end_key();
                    value.write(builder, line);
                }
                builder.close();
            }
            Content::List(items) => {
                builder.open(Shape::List, line).ok();
                items.iter().for_each(|item| item.write(builder, line));
                builder.close();
            }
            Content::Copy(tree) => drop(builder.append(tree, 0, &Filter::all())),
        }
    }
}

impl From<&str> for Draft {
    fn from(text: &str) -> Draft {
        text.to_owned().into()
    }
}

impl From<String> for Draft {
    fn from(text: String) -> Draft {
        Draft::of(Content::Scalar(Shape::Quoted, text))
    }
}

impl From<u64> for Draft {
    fn from(number: u64) -> Draft {
        Draft::of(Content::Scalar(Shape::Plain, number.to_string()))
    }
}

impl From<bool> for Draft {
    fn from(value: bool) -> Draft {
        Draft::of(Content::Scalar(Shape::Plain, value.to_string()))
    }
}

/// A copy, which keeps its own lines.
impl From<Value<'_>> for Draft {
    fn from(value: Value) -> Draft {
        Draft::of(value.id().map_or(Content::Absent, |_| Content::Copy(value.to_tree())))
    }
}

impl From<Vec<Draft>> for Draft {
    fn from(items: Vec<Draft>) -> Draft {
        Draft::of(Content::List(items))
    }
}

impl<T: Into<Draft>> From<Option<T>> for Draft {
    fn from(value: Option<T>) -> Draft {
        value.map_or_else(Draft::default, Into::into)
    }
}
