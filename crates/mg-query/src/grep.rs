//! `grep`: a pattern over every member of the input.

mod search;

use std::collections::VecDeque;
use std::io::{self, Write};

use globset::{GlobBuilder, GlobSet, GlobSetBuilder};
use mg_archive::Select;
use mg_index::{Clock, Objects};
use regex::bytes::{Regex, RegexBuilder};

use crate::spool::Spool;
use crate::window::Period;
use crate::{Error, Output, QueryInput, Window};
use search::{Found, Kept};

/// What to print for a file that has matches.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Listing {
    /// `path:line:text`
    #[default]
    Lines,
    /// `path:count`
    Counts,
    /// `path`
    Paths,
}

/// Searches every member, as `grep -rn` would the extracted and decompressed files.
#[derive(Clone, Debug, Default)]
pub struct Grep {
    /// Regular expressions, of which any may match.
    pub patterns: Vec<String>,
    /// `-F`
    pub fixed: bool,
    /// `-i`
    pub ignore_case: bool,
    /// `-w`
    pub words: bool,
    /// `-v`
    pub invert: bool,
    /// `-B`
    pub before: usize,
    /// `-A`
    pub after: usize,
    /// `-c` and `-l`
    pub listing: Listing,
    /// Each matches any run of whole path segments. One that starts with `!` excludes.
    pub globs: Vec<String>,
    /// Limits the search to the log lines of a period.
    pub window: Window,
}

struct Paths {
    included: GlobSet,
    excluded: GlobSet,
    /// The `timestamp` files are read even where they are not searched.
    needs_now: bool,
}

impl Paths {
    fn are_searched(&self, path: &str) -> bool {
        (self.included.is_empty() || self.included.is_match(path))
            && (self.excluded.is_empty() || !self.excluded.is_match(path))
    }
}

impl Select for Paths {
    fn file(&self, path: &str) -> bool {
        self.are_searched(path) || self.needs_now && search::is_timestamp(path)
    }
}

impl Grep {
    /// Prints the matches in the order of their paths, and tells whether there were any.
    pub fn run(&self, source: &QueryInput, output: &mut Output) -> Result<bool, Error> {
        let (regex, paths, spool) = (self.regex()?, self.paths()?, Spool::default());
        let walk = mg_archive::read(source.inputs, &source.settings.archive, &paths, |member| {
            let is_searched = member.is_loose() || paths.are_searched(member.path());
            search::member(self, &regex, &spool, member, is_searched)
        })?;
        output.warn_of(&walk.problems);
        // The outer timestamp file is on the client's clock, so the innermost ones count.
        let stamps =
            walk.results.iter().filter_map(|f| Some((f.path.matches('/').count(), f.stamp?)));
        let clock =
            Clock::new(stamps.max().map(|(_, stamp)| stamp).as_slice(), &Objects::default());
        let period = self.window.place(clock.now(walk.results.iter().filter_map(|f| f.last)))?;

        let mut printer = Printer { query: self, spool: &spool, period, has_printed: false };
        let mut any = false;
        for found in &walk.results {
            let count = printer.file(found, output.text)?;
            any |= count > 0;
            match self.listing {
                _ if count == 0 => {}
                Listing::Lines if found.is_binary => {
                    output.note(format!("{}: binary file matches", found.path))
                }
                Listing::Lines => {}
                Listing::Counts => writeln!(output.text, "{}:{count}", found.path)?,
                Listing::Paths => writeln!(output.text, "{}", found.path)?,
            }
        }
        if !self.globs.is_empty()
            && !walk.results.iter().any(|found| paths.are_searched(&found.path))
        {
            output.note(format!("No path in this input matches {}.", self.globs.join(" ")));
        } else if !any && !self.fixed && self.patterns.iter().any(|pattern| pattern.contains("\\|"))
        {
            output.note("Patterns are read as by grep -E: write a|b for either.");
        }
        Ok(any)
    }

    fn regex(&self) -> Result<Regex, Error> {
        let build = |pattern: &str| {
            let regex = RegexBuilder::new(pattern)
                .case_insensitive(self.ignore_case)
                .multi_line(true)
                .build();
            regex.map_err(|error| {
                let error = error.to_string();
                let reason = error.lines().last().unwrap_or_default().trim_start_matches("error: ");
                Error::Question(format!(
                    "cannot read the pattern ({reason}); -F takes it as plain text"
                ))
            })
        };
        let mut patterns = Vec::new();
        for pattern in self.patterns.iter().flat_map(|pattern| pattern.split('\n')) {
            let pattern = if self.fixed { regex::escape(pattern) } else { pattern.to_owned() };
            // Alone first, because the group around it could pair with a stray bracket.
            build(&pattern)?;
            patterns.push(format!("(?:{pattern})"));
        }
        let any = patterns.join("|");
        build(&if self.words {
            format!(r"(?-u:\b{{start-half}})(?:{any})(?-u:\b{{end-half}})")
        } else {
            any
        })
    }

    fn paths(&self) -> Result<Paths, Error> {
        let wrong = |error: globset::Error| {
            Error::Question(format!("cannot read the path glob: {}", error.kind()))
        };
        let (mut included, mut excluded) = (GlobSetBuilder::new(), GlobSetBuilder::new());
        for glob in &self.globs {
            let (set, glob) = match glob.strip_prefix('!') {
                Some(glob) => (&mut excluded, glob),
                None => (&mut included, &**glob),
            };
            let glob = glob.trim_start_matches("./").trim_matches('/');
            let glob = if glob == "." { "*" } else { glob };
            for form in [format!("**/{glob}"), format!("**/{glob}/**")] {
                set.add(GlobBuilder::new(&form).backslash_escape(true).build().map_err(wrong)?);
            }
        }
        let (included, excluded) =
            (included.build().map_err(wrong)?, excluded.build().map_err(wrong)?);
        Ok(Paths { included, excluded, needs_now: !self.window.is_open() })
    }
}

/// Applies the period, which was not known during the search, and prints what remains.
struct Printer<'a> {
    query: &'a Grep,
    spool: &'a Spool,
    period: Period,
    has_printed: bool,
}

impl Printer<'_> {
    /// Returns the number of matching lines.
    fn file(&mut self, found: &Found, out: &mut dyn Write) -> io::Result<u64> {
        let Grep { before, after, listing, .. } = *self.query;
        let is_printed = listing == Listing::Lines && !found.is_binary;
        let (mut count, mut last_match, mut last_printed) = (found.counted, None, None);
        let mut waiting: VecDeque<(u64, Vec<u8>)> = VecDeque::new();
        for piece in &found.pieces {
            let piece = self.spool.load(piece)?;
            for Kept { number, time, is_match, text } in search::kept_in(&piece) {
                let is_match = is_match && self.period.holds(time);
                count += u64::from(is_match);
                let mut print = |number: u64, mark: char, text: &[u8]| {
                    let follows = last_printed.replace(number) == Some(number - 1);
                    if std::mem::replace(&mut self.has_printed, true)
                        && !follows
                        && (before, after) != (0, 0)
                    {
                        out.write_all(b"--\n")?;
                    }
                    write!(out, "{}{mark}{number}{mark}", found.path)?;
                    out.write_all(text)?;
                    out.write_all(b"\n")
                };
                if is_printed && is_match {
                    for (earlier, text) in
                        waiting.drain(..).filter(|(n, _)| number - n <= before as u64)
                    {
                        print(earlier, '-', &text)?;
                    }
                    print(number, ':', text)?;
                    last_match = Some(number);
                } else if last_match.is_some_and(|last| number - last <= after as u64) {
                    print(number, '-', text)?;
                } else if is_printed {
                    waiting.push_back((number, text.to_vec()));
                    waiting.drain(..waiting.len().saturating_sub(before));
                }
            }
        }
        Ok(count)
    }
}
