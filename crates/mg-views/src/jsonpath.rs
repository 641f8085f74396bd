//! kubectl's dialect of JSONPath, which is not that of RFC 9535.

mod parse;

use std::cmp::Ordering;
use std::io::{self, Write};

use foldhash::HashSet;
use mg_yaml::{Kind, Value};

/// A path such as `.status.conditions[?(@.type=="Ready")].status`, with or without braces.
#[derive(Clone, Debug, Default)]
pub struct JsonPath(Vec<Step>);

/// Text with paths in braces, and loops: `{range .items[*]}{.metadata.name}{"\n"}{end}`.
#[derive(Clone, Debug)]
pub struct Template(Vec<Part>);

#[derive(Clone, Debug)]
enum Part {
    Text(String),
    Path(JsonPath),
    Range(JsonPath, Template),
}

#[derive(Clone, Debug)]
enum Step {
    Key(String),
    /// `*`
    Children,
    /// `..`: the value and all below it.
    Descendants,
    Index(i64),
    Slice(Option<i64>, Option<i64>, usize),
    Union(Vec<Step>),
    /// Without a comparison, the items in which the path finds something.
    Filter(JsonPath, Option<(&'static [Ordering], Operand)>),
}

#[derive(Clone, Debug)]
enum Operand {
    Text(String),
    Number(f64),
    Path(JsonPath),
}

impl JsonPath {
    /// Everything that the path leads to. A missing key leads nowhere, and is no error.
    pub(crate) fn find<'a>(&self, root: Value<'a>) -> Vec<Value<'a>> {
        self.follow(root, |_| {})
    }

    /// A printer column's path comes from the input, and repeats could double with each step.
    pub(crate) fn first<'a>(&self, root: Value<'a>) -> Value<'a> {
        let drop_repeats = |found: &mut Vec<Value>| {
            let mut seen = HashSet::default();
            found.retain(|value| seen.insert(value.id()));
        };
        self.follow(root, drop_repeats).first().copied().unwrap_or_default()
    }

    fn follow<'a>(&self, root: Value<'a>, tidy: fn(&mut Vec<Value>)) -> Vec<Value<'a>> {
        self.0.iter().fold(vec![root], |values, step| {
            let mut found = Vec::new();
            values.into_iter().for_each(|value| step.take(value, &mut found));
            tidy(&mut found);
            found
        })
    }
}

fn children(value: Value<'_>) -> impl Iterator<Item = Value<'_>> {
    value.items().chain(value.entries().map(|(_, child)| child))
}

impl Step {
    fn take<'a>(&self, value: Value<'a>, found: &mut Vec<Value<'a>>) {
        let from_end = |index: i64| if index < 0 { index + value.len() as i64 } else { index };
        match self {
            Step::Key(key) => {
                found.extend(Some(value.get(key)).filter(|v| v.kind() != Kind::Absent))
            }
            Step::Children => found.extend(children(value)),
            Step::Descendants => {
                let mut open = vec![value];
                while let Some(value) = open.pop() {
                    found.push(value);
                    let start = open.len();
                    open.extend(children(value).filter(|child| !child.is_empty()));
                    open[start..].reverse();
                }
            }
            Step::Index(index) => {
                let index = usize::try_from(from_end(*index)).ok();
                found.extend(index.and_then(|index| value.items().nth(index)));
            }
            Step::Slice(start, end, step) => {
                let place = |index| from_end(index).max(0) as usize;
                let items = value.items().take(end.map_or(usize::MAX, place));
                found.extend(items.skip(start.map_or(0, place)).step_by(*step));
            }
            Step::Union(steps) => steps.iter().for_each(|step| step.take(value, found)),
            Step::Filter(path, comparison) => found.extend(value.items().filter(|&item| {
                let left = path.first(item);
                left.exists()
                    && comparison.as_ref().is_none_or(|(accepted, right)| {
                        right.compare(left, item).is_some_and(|order| accepted.contains(&order))
                    })
            })),
        }
    }
}

impl Operand {
    /// How `left` compares with this.
    fn compare(&self, left: Value, item: Value) -> Option<Ordering> {
        match self {
            Operand::Text(text) => Some(left.str().cmp(text)),
            Operand::Number(number) => left.as_f64()?.partial_cmp(number),
            Operand::Path(path) => {
                let right = Some(path.first(item)).filter(|right| right.exists())?;
                match left.as_f64().zip(right.as_f64()) {
                    Some((left, right)) => left.partial_cmp(&right),
                    None => Some(left.str().cmp(right.str())),
                }
            }
        }
    }
}

impl Template {
    pub(crate) fn write(&self, out: &mut dyn Write, current: Value) -> io::Result<()> {
        self.0.iter().try_for_each(|part| match part {
            Part::Text(text) => out.write_all(text.as_bytes()),
            Part::Path(path) => {
                let found: Vec<String> = path.find(current).into_iter().map(text_of).collect();
                out.write_all(found.join(" ").as_bytes())
            }
            Part::Range(path, body) => {
                path.find(current).into_iter().try_for_each(|item| body.write(out, item))
            }
        })
    }
}

/// A scalar as it is, and anything else as JSON on one line.
pub(crate) fn text_of(value: Value) -> String {
    match value.kind() {
        Kind::List | Kind::Map => {
            serde_json::to_string(&value).unwrap_or_else(|e| format!("<{e}>"))
        }
        _ => value.str().to_owned(),
    }
}
