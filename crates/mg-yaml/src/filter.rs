//! Which keys of a document to keep.

use std::collections::BTreeSet;

use crate::short_text::starts_with_short;

/// Selects parts of a document by dotted key paths, such as `items.spec.containers.env`.
///
/// Lists are transparent, a `*` segment matches any key, and `\.` is a literal dot.
#[derive(Clone, Debug)]
pub struct Filter {
    only: Vec<Vec<Segment>>,
    without: Vec<Vec<Segment>>,
    /// The paths as a trie in which a key has at most one way to go.
    branches: Vec<Branch>,
    root: Position,
}

#[derive(Clone, Debug, PartialEq)]
enum Segment {
    Any,
    Key(String),
}

#[derive(Clone, Debug)]
struct Branch {
    keys: Vec<(Box<str>, Option<Position>)>,
    other: Option<Position>,
}

/// How far down a filter's paths a value lies.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Position {
    KeepAll,
    Branch(u32),
}

impl Filter {
    /// Keeps everything.
    pub fn all() -> Self {
        Self::new(vec![Vec::new()], Vec::new())
    }

    /// Keeps only what lies at, under or on the way to these paths.
    pub fn only<'a>(paths: impl IntoIterator<Item = &'a str>) -> Self {
        Self::new(paths.into_iter().map(segments).collect(), Vec::new())
    }

    /// Also drops what lies at or under these paths.
    pub fn without<'a>(mut self, paths: impl IntoIterator<Item = &'a str>) -> Self {
        self.without.extend(paths.into_iter().map(segments));
        Self::new(self.only, self.without)
    }

    fn new(only: Vec<Vec<Segment>>, without: Vec<Vec<Segment>>) -> Self {
        let mut branches = Vec::new();
        let root = compile(
            &only.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            &without.iter().map(Vec::as_slice).collect::<Vec<_>>(),
            &mut branches,
        );
        Self { only, without, branches, root }
    }

    pub(crate) fn root(&self) -> Position {
        self.root
    }

    /// The position of the value under `key`, or `None` if that value is dropped.
    #[inline]
    pub(crate) fn enter(&self, at: Position, key: &str) -> Option<Position> {
        let Position::Branch(index) = at else {
            return Some(at);
        };
        let branch = &self.branches[index as usize];
        let named = branch.keys.iter().find(|(name, _)| {
            name.len() == key.len() && starts_with_short(key.as_bytes(), name.as_bytes())
        });
        named.map_or(branch.other, |(_, next)| *next)
    }
}

impl Default for Filter {
    fn default() -> Self {
        Self::all()
    }
}

fn segments(path: &str) -> Vec<Segment> {
    let segment = |key: &str| match key {
        "*" => Segment::Any,
        _ => Segment::Key(key.replace("\\.", ".")),
    };
    split_path(path).map(segment).collect()
}

/// Splits at each dot that has no backslash before it. The escapes stay in the parts.
pub(crate) fn split_path(path: &str) -> impl Iterator<Item = &str> {
    let mut previous = '.';
    path.split(move |c| std::mem::replace(&mut previous, c) != '\\' && c == '.')
}

/// Adds the branch for what remains of the paths. An exhausted `only` path keeps all below it.
fn compile(only: &[&[Segment]], without: &[&[Segment]], branches: &mut Vec<Branch>) -> Position {
    let keeps_all = only.iter().any(|path| path.is_empty());
    if keeps_all && without.is_empty() {
        return Position::KeepAll;
    }
    let only: &[&[Segment]] = if keeps_all { &[&[]] } else { only };
    let names: BTreeSet<&str> = (only.iter().chain(without))
        .filter_map(|path| match path.first() {
            Some(Segment::Key(name)) => Some(name.as_str()),
            _ => None,
        })
        .collect();
    let mut follow = |key| {
        let (only, without) = (remainders(only, key), remainders(without, key));
        let dropped = only.is_empty() || without.iter().any(|path| path.is_empty());
        (!dropped).then(|| compile(&only, &without, branches))
    };
    let keys = names.into_iter().map(|name| (name.into(), follow(Some(name)))).collect();
    let other = follow(None);
    branches.push(Branch { keys, other });
    Position::Branch(branches.len() as u32 - 1)
}

/// What remains of the paths that lead through `key`; `None` is a key that no path names.
fn remainders<'a>(paths: &[&'a [Segment]], key: Option<&str>) -> Vec<&'a [Segment]> {
    let remainder = |path: &&'a [Segment]| match path.split_first() {
        None => Some(*path),
        Some((Segment::Any, rest)) => Some(rest),
        Some((Segment::Key(name), rest)) => (Some(name.as_str()) == key).then_some(rest),
    };
    paths.iter().filter_map(remainder).collect()
}
