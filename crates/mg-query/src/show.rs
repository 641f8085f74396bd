//! `show`: the lines behind a reference in a report.

use std::ops::RangeInclusive;
use std::str::FromStr;
use std::sync::Mutex;

use mg_archive::{Member, Select};
use mg_sort::{Order, SortedSet};

use crate::error::choices;
use crate::spool::{Spool, SpooledText, lines, lock};
use crate::{Error, Output, QueryInput};

/// `PATH`, `PATH:LINE` or `PATH:FIRST-LAST`.
#[derive(Clone, Debug)]
pub struct Reference {
    path: String,
    lines: Option<RangeInclusive<u64>>,
}

impl FromStr for Reference {
    type Err = String;

    fn from_str(text: &str) -> Result<Reference, String> {
        let range = |text: &str| {
            let (first, last) = text.split_once('-').unwrap_or((text, text));
            Some(first.parse::<u64>().ok()?..=last.parse().ok()?)
        };
        // Names have colons too, and a line of `grep` goes on after its number.
        let text = text.trim().trim_matches('`');
        let numbered = text.match_indices(':').find_map(|(at, _)| {
            Some((&text[..at], Some(range(text[at + 1..].split(':').next()?)?)))
        });
        let (path, lines) = numbered.unwrap_or((text, None));
        if path.is_empty()
            || lines.as_ref().is_some_and(|lines| lines.is_empty() || lines.contains(&0))
        {
            return Err(
                "expected PATH, PATH:LINE or PATH:FIRST-LAST, with lines counted from 1".into()
            );
        }
        Ok(Reference { path: path.trim_start_matches("./").to_owned(), lines })
    }
}

/// How well a member's path fits a reference, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    Exact,
    Suffix,
    /// The report was made from a larger input, such as the archive around this directory.
    Shorter,
    /// A lone file that has another name by now.
    Lone,
}

impl Reference {
    fn fit(&self, path: &str) -> Option<Fit> {
        let ends =
            |long: &str, short: &str| long.strip_suffix(short).is_some_and(|s| s.ends_with('/'));
        match path {
            _ if path == self.path => Some(Fit::Exact),
            _ if ends(path, &self.path) || ends(path.trim_end_matches(".gz"), &self.path) => {
                Some(Fit::Suffix)
            }
            "-" => Some(Fit::Lone),
            _ => ends(&self.path, path).then_some(Fit::Shorter),
        }
    }
}

/// Prints lines of members, numbered and with those around them. A path alone prints the file.
#[derive(Clone, Debug, Default)]
pub struct Show {
    /// What to show, in this order.
    pub references: Vec<Reference>,
    /// Lines of context before.
    pub before: u64,
    /// Lines of context after.
    pub after: u64,
}

/// What one member has for one reference.
struct Excerpt {
    reference: usize,
    path: String,
    fit: Fit,
    range: RangeInclusive<u64>,
    pieces: Vec<SpooledText>,
    /// How many lines the member has.
    length: u64,
}

struct Paths<'a> {
    references: &'a [Reference],
    all: Mutex<Vec<String>>,
}

impl Select for Paths<'_> {
    fn file(&self, path: &str) -> bool {
        lock(&self.all).push(path.to_owned());
        self.references.iter().any(|reference| reference.fit(path).is_some())
    }
}

impl Show {
    /// Prints each reference.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<(), Error> {
        let (paths, spool) =
            (Paths { references: &self.references, all: Mutex::default() }, Spool::default());
        let read = |member: &mut Member| self.excerpts(member, &spool);
        let walk = mg_archive::read(source.inputs, &source.settings.archive, &paths, read)?;
        output.warn_of(&walk.problems);
        for (index, reference) in self.references.iter().enumerate() {
            let excerpts =
                walk.results.iter().flatten().filter(|excerpt| excerpt.reference == index);
            let excerpt = choose(reference, excerpts.collect(), &lock(&paths.all))?;
            if index > 0 {
                writeln!(output.text)?;
            }
            print(reference, excerpt, &spool, output)?;
        }
        Ok(())
    }

    fn excerpts(&self, member: &mut Member, spool: &Spool) -> Vec<Excerpt> {
        let path = member.path().to_owned();
        let name = |path: &'_ str| path.rsplit(['/', '\\']).next().map(str::to_owned);
        let excerpt = |(index, reference): (usize, &Reference)| {
            let is_lone = member.is_loose()
                && (reference.path == "-" || name(&path) == name(&reference.path));
            let fit = reference.fit(&path).or(is_lone.then_some(Fit::Lone))?;
            let range = reference.lines.as_ref().map_or(1..=u64::MAX, |lines| {
                lines.start().saturating_sub(self.before).max(1)
                    ..=lines.end().saturating_add(self.after)
            });
            Some(Excerpt {
                reference: index,
                path: path.clone(),
                fit,
                range,
                pieces: vec![],
                length: 0,
            })
        };
        let mut excerpts: Vec<Excerpt> =
            self.references.iter().enumerate().filter_map(excerpt).collect();
        member.raw_pieces(|piece| {
            for excerpt in &mut excerpts {
                let mut kept = Vec::new();
                for line in piece.split_inclusive(|&byte| byte == b'\n') {
                    excerpt.length += 1;
                    if excerpt.range.contains(&excerpt.length) {
                        kept.extend_from_slice(line);
                    }
                }
                excerpt.pieces.extend((!kept.is_empty()).then(|| spool.store(&kept)));
            }
        });
        excerpts
    }
}

fn choose<'a>(
    reference: &Reference,
    mut excerpts: Vec<&'a Excerpt>,
    all: &[String],
) -> Result<&'a Excerpt, Error> {
    excerpts.order_by_key(|excerpt| (excerpt.fit, excerpt.path.len()));
    let Some(&best) = excerpts.first() else {
        let depth = reference.path.matches('/').count();
        let endings = all.iter().map(|path| {
            path.rmatch_indices('/').nth(depth).map_or(&**path, |(at, _)| &path[at + 1..])
        });
        return Err(Error::missing("file", &reference.path, endings));
    };
    // A path from the gather's root is also a suffix of namesakes that lie deeper inside it.
    let root = best.path.strip_suffix(&reference.path);
    excerpts.retain(|other| {
        other.fit == best.fit && root.is_none_or(|root| !other.path.starts_with(root))
    });
    let paths: SortedSet<&str> =
        excerpts.iter().chain([&best]).map(|excerpt| &*excerpt.path).collect();
    match paths.len() {
        1 => Ok(best),
        count => Err(Error::Question(format!(
            "{count} files end in \"{}\": {}",
            reference.path,
            choices(paths)
        ))),
    }
}

fn print(
    reference: &Reference,
    excerpt: &Excerpt,
    spool: &Spool,
    output: &mut Output,
) -> Result<(), Error> {
    let Excerpt { path, range, pieces, length, .. } = excerpt;
    let Some(marked) = &reference.lines else {
        return Ok(pieces
            .iter()
            .try_for_each(|piece| output.text.write_all(&spool.load(piece)?))?);
    };
    if marked.start() > length {
        return Err(Error::Question(format!("{path} has only {length} lines")));
    }
    writeln!(output.text, "{path}")?;
    let (mut number, width) = (*range.start(), range.end().min(length).to_string().len());
    for piece in pieces {
        for line in lines(&spool.load(piece)?) {
            write!(
                output.text,
                "{} {number:width$}  ",
                if marked.contains(&number) { '>' } else { ' ' }
            )?;
            output.text.write_all(line)?;
            output.text.write_all(b"\n")?;
            number += 1;
        }
    }
    Ok(())
}
