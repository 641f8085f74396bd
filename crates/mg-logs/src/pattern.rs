//! Literal text with `<captures>`, and regular expressions as the way out.

use std::ops::Range;
use std::sync::{Arc, OnceLock};

use memchr::memchr;
use memchr::memmem::Finder;
use nom::branch::alt;
use nom::bytes::complete::{tag, take_while1};
use nom::character::complete::{anychar, char};
use nom::combinator::{opt, value};
use nom::sequence::{delimited, tuple};
use nom::{IResult, Parser};
use regex::bytes::Regex;
use regex_syntax::hir::{Hir, HirKind};

/// Names of objects never hold a space, so these captures take one word wherever they stand.
const WORDS: [&str; 6] = ["node", "pod", "namespace", "container", "machine", "host"];
/// What opens a regular expression.
const REGEX: &str = "re:";
/// Bounds backtracking on a line that repeats a pattern's literals.
const MOST_TRIES: u32 = 400;

/// Why a pattern cannot be used.
#[derive(Debug, thiserror::Error)]
pub enum PatternError {
    /// Nothing would tell where one capture ends and the next begins.
    #[error("`<{0}>` directly follows another capture; put literal text between them")]
    AdjacentCaptures(String),
    /// A capture is not closed, or its name is not valid.
    #[error("`{0}` is not a capture; write `<lower_case_name>`, or `<<` for a literal `<`")]
    BadCapture(String),
    /// It would match every line.
    #[error("the pattern has no literal text")]
    NoLiteral,
    /// The regular expression is not valid.
    #[error("bad regular expression: {0}")]
    Regex(String),
}

/// A capture's name and where its text lies.
pub(crate) type Captured<'p> = (&'p Arc<str>, Range<usize>);

/// Something to look for in a record.
#[derive(Clone, Debug)]
pub struct Pattern {
    source: Box<str>,
    form: Form,
}

#[derive(Clone, Debug)]
enum Form {
    Plain { anchored: bool, parts: Box<[Part]> },
    Regex(Arc<Expression>),
}

#[derive(Debug)]
struct Expression {
    literals: Vec<Vec<u8>>,
    names: Vec<Arc<str>>,
    /// Compiled on first use: most runs never see the literal.
    compiled: OnceLock<Option<Regex>>,
}

#[derive(Clone, Debug)]
enum Part {
    Literal(Literal),
    /// Nesting puts any number of backslashes before a quote.
    Quote,
    Capture(Arc<str>, Extent),
}

/// Most of a library's literals are never searched for, so their finders are made on first use.
#[derive(Clone, Debug)]
struct Literal {
    text: Box<[u8]>,
    finder: OnceLock<Box<Finder<'static>>>,
}

impl Literal {
    fn find(&self, text: &[u8]) -> Option<usize> {
        self.finder.get_or_init(|| Box::new(Finder::new(&self.text).into_owned())).find(text)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Extent {
    Word,
    Text,
}

#[derive(Clone)]
enum Token<'a> {
    Capture(&'a str, bool),
    Text(&'a str),
    Char(char),
}

fn token(input: &str) -> IResult<&str, Token<'_>> {
    let name = take_while1(|c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '_');
    let capture = delimited(char('<'), tuple((name, opt(tag("...")))), char('>'));
    alt((
        take_while1(|c| c != '<' && c != '"').map(Token::Text),
        value(Token::Text("<"), tag("<<")),
        capture.map(|(name, dots)| Token::Capture(name, dots.is_some())),
        anychar.map(Token::Char),
    ))
    .parse(input)
}

impl Pattern {
    /// Reads a pattern. `re:` opens a regular expression, and `^` anchors to the message's start.
    pub fn parse(source: &str) -> Result<Pattern, PatternError> {
        if let Some(expression) = source.strip_prefix(REGEX) {
            return Ok(Pattern { source: source.into(), form: Pattern::regex(expression)? });
        }
        let anchored = source.starts_with('^');
        let mut rest = &source[usize::from(anchored)..];
        let (mut parts, mut literal) = (Vec::new(), String::new());
        while let Ok((tail, token)) = token(rest) {
            if matches!(token, Token::Capture(..) | Token::Char('"')) {
                end_literal(&mut parts, &mut literal);
            }
            match token {
                Token::Capture(name, _) if matches!(parts.last(), Some(Part::Capture(..))) => {
                    return Err(PatternError::AdjacentCaptures(name.to_owned()));
                }
                Token::Capture(name, dots) => {
                    let at_edge = parts.is_empty() || tail.is_empty();
                    let word = !dots && name != "error" && (at_edge || WORDS.contains(&name));
                    parts.push(Part::Capture(
                        name.into(),
                        if word { Extent::Word } else { Extent::Text },
                    ));
                }
                Token::Char('<') if tail.starts_with(char::is_alphabetic) => {
                    return Err(PatternError::BadCapture(
                        rest.split(' ').next().unwrap_or(rest).to_owned(),
                    ));
                }
                Token::Char('"') => parts.push(Part::Quote),
                Token::Char(c) => literal.push(c),
                Token::Text(text) => literal.push_str(text),
            }
            rest = tail;
        }
        end_literal(&mut parts, &mut literal);
        // A copy has no room to spare.
        let parts = parts.drain(..).collect();
        let pattern = Pattern { source: source.into(), form: Form::Plain { anchored, parts } };
        if pattern.literals().is_empty() { Err(PatternError::NoLiteral) } else { Ok(pattern) }
    }

    fn regex(source: &str) -> Result<Form, PatternError> {
        let mut parser = regex_syntax::ParserBuilder::new().unicode(false).utf8(false).build();
        let hir = parser.parse(source).map_err(|error| {
            let message = error.to_string();
            PatternError::Regex(
                message.lines().last().unwrap_or("").trim_start_matches("error: ").to_owned(),
            )
        })?;
        let (mut literals, mut names) = (Vec::new(), Vec::new());
        survey(&hir, true, &mut literals, &mut names);
        if literals.is_empty() {
            return Err(PatternError::NoLiteral);
        }
        Ok(Form::Regex(Arc::new(Expression { literals, names, compiled: OnceLock::new() })))
    }

    /// As it was written.
    pub(crate) fn source(&self) -> &str {
        &self.source
    }

    /// The names of its captures.
    pub fn captures(&self) -> Vec<&str> {
        match &self.form {
            Form::Regex(regex) => regex.names.iter().map(|name| &**name).collect(),
            Form::Plain { parts, .. } => parts
                .iter()
                .filter_map(
                    |part| if let Part::Capture(name, _) = part { Some(&**name) } else { None },
                )
                .collect(),
        }
    }

    /// The stretches of text that every match holds.
    pub fn literals(&self) -> Vec<&[u8]> {
        match &self.form {
            Form::Regex(regex) => regex.literals.iter().map(Vec::as_slice).collect(),
            Form::Plain { parts, .. } => parts
                .iter()
                .filter_map(
                    |part| if let Part::Literal(text) = part { Some(&*text.text) } else { None },
                )
                .collect(),
        }
    }

    /// Whether it matches anywhere in `text`.
    pub fn is_match(&self, text: &str) -> bool {
        self.find(text.as_bytes(), 0, &mut Vec::new()).is_some()
    }

    /// The first match, whose captures are added to `captures`. `body` is where `^` anchors.
    pub(crate) fn find<'p>(
        &'p self,
        text: &[u8],
        body: usize,
        captures: &mut Vec<Captured<'p>>,
    ) -> Option<Range<usize>> {
        match &self.form {
            Form::Plain { anchored, parts } => {
                let mut search = Search { text, captures, tries: MOST_TRIES };
                if *anchored { Some(body..search.at(parts, body)?) } else { search.anywhere(parts) }
            }
            Form::Regex(regex) => {
                let Expression { names, compiled, .. } = &**regex;
                let source = &self.source[REGEX.len()..];
                let build = || regex::bytes::RegexBuilder::new(source).unicode(false).build().ok();
                let start = if source.starts_with('^') { body } else { 0 };
                let found = compiled.get_or_init(build).as_ref()?.captures(text.get(start..)?)?;
                let place = |range: Range<usize>| start + range.start..start + range.end;
                captures.extend(
                    names.iter().filter_map(|name| Some((name, place(found.name(name)?.range())))),
                );
                Some(place(found.get_match().range()))
            }
        }
    }
}

fn end_literal(parts: &mut Vec<Part>, literal: &mut String) {
    if !literal.is_empty() {
        parts.push(Part::Literal(Literal {
            text: literal.as_bytes().into(),
            finder: OnceLock::new(),
        }));
        literal.clear();
    }
}

/// Collects the capture names of an expression, and the literals that it cannot match without.
fn survey(hir: &Hir, required: bool, literals: &mut Vec<Vec<u8>>, names: &mut Vec<Arc<str>>) {
    match hir.kind() {
        HirKind::Literal(literal) if required => literals.push(literal.0.to_vec()),
        HirKind::Capture(group) => {
            names.extend(group.name.as_deref().map(Arc::from));
            survey(&group.sub, required, literals, names);
        }
        HirKind::Concat(parts) => {
            parts.iter().for_each(|part| survey(part, required, literals, names))
        }
        kind => kind.subs().iter().for_each(|part| survey(part, false, literals, names)),
    }
}

struct Search<'t, 'c, 'p> {
    text: &'t [u8],
    captures: &'c mut Vec<Captured<'p>>,
    tries: u32,
}

impl<'p> Search<'_, '_, 'p> {
    fn anywhere(&mut self, parts: &'p [Part]) -> Option<Range<usize>> {
        let (leading, rest) = match parts {
            [Part::Capture(name, extent), rest @ ..] => (Some((name, *extent)), rest),
            _ => (None, parts),
        };
        let mut from = 0;
        loop {
            let at = self.next(&rest[0], from..self.text.len())?;
            from = at + 1;
            let start = leading.map_or(at, |(_, extent)| {
                let stops = |b: u8| {
                    b == b'\n' || extent == Extent::Word && (ends_word(b) || b"=([".contains(&b))
                };
                self.text[..at].iter().rposition(|&b| stops(b)).map_or(0, |stop| stop + 1)
            });
            if leading.is_some() && start == at {
                continue;
            }
            if let Some(end) = self.at(rest, at) {
                self.captures.extend(leading.map(|(name, _)| (name, start..at)));
                return Some(start..end);
            }
        }
    }

    /// Where a match of `parts` that starts at `at` ends.
    fn at(&mut self, parts: &'p [Part], at: usize) -> Option<usize> {
        let rest = self.text.get(at..)?;
        match parts {
            [] => Some(at),
            [Part::Literal(literal), tail @ ..] => {
                rest.starts_with(&literal.text).then(|| self.at(tail, at + literal.text.len()))?
            }
            [Part::Quote, tail @ ..] => {
                let slashes = rest.iter().take_while(|&&b| b == b'\\').count();
                (rest.get(slashes) == Some(&b'"')).then(|| self.at(tail, at + slashes + 1))?
            }
            [Part::Capture(name, extent), tail @ ..] => self.capture(name, *extent, tail, at),
        }
    }

    fn capture(
        &mut self,
        name: &'p Arc<str>,
        extent: Extent,
        tail: &'p [Part],
        at: usize,
    ) -> Option<usize> {
        let rest = &self.text[at..];
        let limit = at
            + match extent {
                Extent::Word => rest.iter().position(|&b| ends_word(b)).unwrap_or(rest.len()),
                Extent::Text => memchr(b'\n', rest).unwrap_or(rest.len()),
            };
        let Some(following) = tail.first() else {
            let punctuation =
                self.text[at..limit].iter().rev().take_while(|b| b".,:;)]}".contains(b));
            let end = match extent {
                Extent::Word => limit - punctuation.count(),
                Extent::Text => closing_quote(&self.text[..limit], at).unwrap_or(limit),
            };
            return (end > at || extent == Extent::Text).then(|| {
                self.captures.push((name, at..end));
                end
            });
        };
        let mut from = at + usize::from(extent == Extent::Word);
        loop {
            let stop = self.next(following, from..limit)?;
            if let Some(end) = self.at(tail, stop) {
                self.captures.push((name, at..at + without_line_ends(&self.text[at..stop]).len()));
                return Some(end);
            }
            from = stop + 1;
        }
    }

    /// The first place from `within.start` to `within.end` at which `part` starts.
    fn next(&mut self, part: &Part, within: Range<usize>) -> Option<usize> {
        self.tries = self.tries.checked_sub(1)?;
        let found = match part {
            Part::Literal(literal) => {
                let end = (within.end + literal.text.len()).min(self.text.len());
                literal.find(self.text.get(within.start..end)?)?
            }
            _ => {
                let text = self.text.get(within.start..)?;
                let quote = memchr(b'"', text)?;
                quote - text[..quote].iter().rev().take_while(|&&b| b == b'\\').count()
            }
        };
        Some(within.start + found).filter(|&at| at <= within.end)
    }
}

/// Where the quoted string that holds offset `at` of the last line ends, if it is in one.
fn closing_quote(text: &[u8], at: usize) -> Option<usize> {
    let start = memchr::memrchr(b'\n', &text[..at]).map_or(0, |end| end + 1);
    let quotes = memchr::memchr_iter(b'"', &text[start..]).map(|quote| start + quote);
    let mut bare = quotes.filter(|&quote| quote == 0 || text[quote - 1] != b'\\').enumerate();
    bare.find(|&(_, quote)| quote >= at)
        .filter(|(before, _)| before % 2 == 1)
        .map(|(_, quote)| quote)
}

/// Drops the line ends at the end of quoted text. Nesting puts any number of backslashes before each.
fn without_line_ends(mut text: &[u8]) -> &[u8] {
    while let Some(before) = text.strip_suffix(b"\\n") {
        text = &before[..before.iter().rposition(|&b| b != b'\\').map_or(0, |last| last + 1)];
    }
    text
}

fn ends_word(byte: u8) -> bool {
    byte.is_ascii_whitespace() || matches!(byte, b'"' | b'\'' | b'\\')
}
