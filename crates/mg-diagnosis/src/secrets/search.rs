//! Runs the patterns on a text.
//!
//! Compiling them all would take a good part of a small run, so each is compiled when its clue
//! first shows.

use std::ops::Range;
use std::sync::{LazyLock, OnceLock};

use aho_corasick::{AhoCorasick, AhoCorasickKind};
use regex_automata::meta::Regex;
use regex_automata::util::captures::Captures;
use regex_automata::util::syntax;

use super::keys::{self, Key};
use super::patterns::{Clue, PARTS, PATTERNS, Pattern};
use super::values::Value;

static COMPILED: [OnceLock<Regex>; PATTERNS.len()] = [const { OnceLock::new() }; PATTERNS.len()];

/// A finder of all literal clues, and the pattern that each belongs to.
static LITERALS: LazyLock<(AhoCorasick, Vec<usize>)> = LazyLock::new(|| {
    let (mut literals, mut owners) = (Vec::new(), Vec::new());
    for (index, pattern) in PATTERNS.iter().enumerate() {
        if let Clue::AnyOf(list) = pattern.clue {
            literals.extend(list.split('|'));
            owners.resize(literals.len(), index);
        }
    }
    let finder = AhoCorasick::builder()
        .kind(Some(AhoCorasickKind::DFA))
        .ascii_case_insensitive(true)
        .build(literals);
    (finder.expect("the clues are few"), owners)
});

/// Where the credentials of `text` stand. The ranges can overlap.
pub(super) fn secrets_in(text: &str) -> Vec<Range<usize>> {
    let (finder, owners) = &*LITERALS;
    let mut has_literal = [false; PATTERNS.len()];
    finder.find_overlapping_iter(text).for_each(|hit| has_literal[owners[hit.pattern()]] = true);
    let mut secrets = Vec::new();
    for (index, pattern) in PATTERNS.iter().enumerate() {
        let may_match = match pattern.clue {
            Clue::AnyOf(_) => has_literal[index],
            Clue::Test(is_in) => is_in(text),
        };
        if !may_match {
            continue;
        }
        let mut done = 0;
        for found in COMPILED[index].get_or_init(|| compile(pattern)).captures_iter(text) {
            if found.get_match().is_some_and(|whole| whole.end() >= done)
                && let Some(secret) = secret(pattern, text, &found)
            {
                done = secret.end;
                secrets.push(secret);
            }
        }
    }
    secrets
}

fn compile(pattern: &Pattern) -> Regex {
    let source = pattern.regex.to_owned();
    let source = PARTS.iter().fold(source, |source, (name, part)| source.replace(name, part));
    let syntax = syntax::Config::new().unicode(false).utf8(false).case_insensitive(true);
    // The clue has done a prefilter's work, and building one would be most of the compiling.
    let config = Regex::config().auto_prefilter(false).utf8_empty(false);
    let regex = Regex::builder().syntax(syntax).configure(config).build(&source);
    regex.expect("the tests compile every pattern")
}

fn secret(pattern: &Pattern, text: &str, found: &Captures) -> Option<Range<usize>> {
    let group = |name| found.get_group_by_name(name).map(|group| group.range());
    let key = match group("key") {
        Some(key) => keys::classify(&text[key.clone()], text[..key.start].ends_with(['?', '&']))?,
        None => Key::Password,
    };
    let value = match group("secret") {
        Some(range) => Value::delimited(range),
        None => {
            let start = group("quote").map_or(found.get_match()?.end(), |quote| quote.start);
            Value::read(text, group("key").map_or(start, |key| key.start), start)?
        }
    };
    let is_secret = value.is_credential(text, key) && (pattern.check)(text.get(value.range())?);
    is_secret.then(|| value.range())
}
