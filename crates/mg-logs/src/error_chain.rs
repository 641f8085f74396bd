//! Finds the part of a nested error that tells, and what kind of error that is.
//!
//! Go wraps errors as `outer: middle: inner`. In
//! `sync failed: error running chcon: cannot access '/run/os': No such file or directory: exit status 1`
//! the last part is boilerplate, the one before it is the error, and those before that say what it
//! is about. So the chain is cut at each `: `, the innermost part that says something is the
//! anchor, and the title grows outwards from the anchor for as long as there is room.

use std::borrow::Cow;
use std::sync::LazyLock;

use regex::Regex;

use crate::error_text::error_of;
use crate::header::names_exception;
use crate::vocabulary::{ADVICE, LACK, OWN, PEER_LASTING, PEER_PASSING, WAITING, tells_of_failure};

/// An error of at most this many bytes is quoted whole.
const LONGEST: usize = 170;
/// Less than this, such as `connection refused`, does not say what it is about.
const DISTINCTIVE: usize = 32;
/// No more of a line is read.
const MOST_READ: usize = 4000;

/// What an error says about where to look next. The most telling comes first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum ErrorClass {
    /// Something is wrong here. Any unknown error is taken for this.
    Own,
    /// Another entity cannot be found or trusted, which does not pass by itself.
    LastingPeer,
    /// It says what failed, and not why.
    Vague,
    /// Another entity does not answer.
    Peer,
    /// Something else has not happened: a symptom.
    Waiting,
}

impl ErrorClass {
    /// Whether waiting would not help.
    pub fn is_hard(self) -> bool {
        self <= ErrorClass::Vague
    }

    /// Whether nothing need be looked for beneath it.
    pub fn gives_a_reason(self) -> bool {
        self < ErrorClass::Vague
    }
}

/// The telling part of an error.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ErrorChain {
    /// The inner error with the thing that it is about.
    pub telling: String,
    /// The class of the inner error.
    pub class: ErrorClass,
}

impl ErrorChain {
    /// Reads a log line, a message or a captured error.
    pub fn parse(line: &str) -> ErrorChain {
        let error = error_of(&line[..line.floor_char_boundary(MOST_READ)]);
        let error = without_api_paths(&error);
        let first = error.lines().find(|line| !line.trim().is_empty()).unwrap_or("").trim();
        let whole = without_controller(first).trim_end_matches(['.', ' ']);
        let item = most_telling_item(whole);
        let parts = parts_of(&item);
        let (anchor, class) = anchor(&parts);
        let only_exited =
            matches!(parts[..], [program] if !program.contains(' ') && program != item);
        let class = match class {
            // The name of an exception is a reason, whatever follows it.
            ErrorClass::Vague if parts.len() == 2 && is_named_exception(whole) => ErrorClass::Own,
            ErrorClass::Vague if only_exited => ErrorClass::Waiting,
            // It announces an error that follows.
            _ if whole.ends_with(':') => class.max(ErrorClass::Vague),
            _ => class,
        };
        let telling = match whole.len() {
            0..=LONGEST => whole.to_owned(),
            _ => {
                around(&parts.iter().map(|part| without_digests(part)).collect::<Vec<_>>(), anchor)
            }
        };
        ErrorChain { telling: without_stray_closers(telling), class }
    }

    /// Whether it is no more than `exit status 1`.
    pub fn is_boilerplate(&self) -> bool {
        self.telling.is_empty() || is_boilerplate(&self.telling) && !self.telling.contains(": ")
    }

    /// Whether its words say that something failed. Those of a deprecation or other advice do not.
    pub fn tells_of_failure(&self) -> bool {
        let lower = format!(" {}", self.telling.to_ascii_lowercase());
        let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
        tells_of_failure(self.telling.as_bytes())
            || class_of(&self.telling).is_some()
            || has(&LACK) && !has(&ADVICE)
    }

    /// Whether it gives its reason in the usual words, or as the name of an exception.
    pub fn has_known_reason(&self) -> bool {
        names_exception(self.telling.as_bytes()) || class_of(&self.telling) == Some(ErrorClass::Own)
    }

    /// The same for errors that share their innermost part, unless that fits too many faults.
    pub fn fingerprint(&self) -> Option<&str> {
        let starts = self.telling.rmatch_indices(": ").map(|(at, _)| at + 2).chain([0]);
        let mut tails = starts.map(|start| &self.telling[start..]);
        tails.find(|tail| tail.len() >= DISTINCTIVE).filter(|_| self.class.is_hard())
    }
}

/// `KeyError: 'a'`, but not `RuntimeException: Failed to start`, which wraps another.
fn is_named_exception(error: &str) -> bool {
    names_exception(error.as_bytes())
        && error.split(' ').count() <= 3
        && !error.starts_with("Error")
}

/// An operator puts the name of its controller's condition before each line.
fn without_controller(line: &str) -> &str {
    let is_condition = |name: &str| {
        !name.contains(' ')
            && ["Degraded", "Available", "Progressing"].iter().any(|end| name.ends_with(end))
    };
    line.split_once(": ").filter(|(name, _)| is_condition(name)).map_or(line, |(_, rest)| rest)
}

/// Where an API request fails on its way, the address matters and the long path does not.
fn without_api_paths(error: &str) -> Cow<'_, str> {
    static REQUEST: LazyLock<Option<Regex>> =
        LazyLock::new(|| Regex::new(r#"("https://[^/" ]+)/apis?/[^" ]{30,}": "#).ok());
    match error.contains("/api").then(|| REQUEST.as_ref()).flatten() {
        Some(request) => request.replace_all(error, "$1/…\": "),
        None => error.into(),
    }
}

/// Twelve digits of a digest tell it from others.
fn without_digests(part: &str) -> String {
    let mut short = Vec::with_capacity(part.len());
    for run in part.as_bytes().chunk_by(|a, b| a.is_ascii_hexdigit() == b.is_ascii_hexdigit()) {
        let is_digest = run.len() >= 40 && run[0].is_ascii_hexdigit();
        short.extend(if is_digest {
            [&run[..12], "…".as_bytes()].concat()
        } else {
            run.to_vec()
        });
    }
    String::from_utf8_lossy(&short).into_owned()
}

/// Replaces an aggregate, `outer: [first, second]`, by its most telling item.
fn most_telling_item(error: &str) -> String {
    let open = if error.starts_with('[') { Some(0) } else { error.find(": [").map(|at| at + 2) };
    let Some(open) = open else { return error.to_owned() };
    let (mut items, mut start, mut depth, mut end) = (Vec::new(), open + 1, 0, error.len());
    for (at, c) in error[open..].char_indices().map(|(at, c)| (open + at, c)) {
        match c {
            '[' | '(' | '{' => depth += 1,
            ']' | ')' | '}' => depth -= 1,
            ',' if depth == 1 && starts_item(&error[at..]) => {
                items.push(&error[start..at]);
                start = at + 2;
            }
            _ => {}
        }
        if depth == 0 {
            end = at;
            break;
        }
    }
    items.push(&error[start..end]);
    let is_last = error[end..].trim_matches([']', '"', '.', ' ']).is_empty();
    let is_message = |item: &&&str| item.contains(' ') && !item.starts_with('{');
    let best = items.iter().filter(is_message).min_by_key(|item| anchor(&parts_of(item)).1);
    match best.filter(|_| is_last) {
        Some(item) => format!("{}{item}", &error[..open]),
        None => error.to_owned(),
    }
}

/// A comma also stands between what failed and why.
fn starts_item(rest: &str) -> bool {
    rest.starts_with(", ") && !rest.starts_with(", err: ") && !rest.starts_with(", error: ")
}

fn is_boilerplate(part: &str) -> bool {
    ["exit status ", "%!w(", "<nil>"].iter().any(|start| part.starts_with(start))
}

/// The parts of a chain, without the boilerplate at its end.
fn parts_of(error: &str) -> Vec<&str> {
    let mut parts: Vec<&str> =
        error.split(": ").map(str::trim).filter(|part| !part.is_empty()).collect();
    while parts.len() > 1 && parts.last().is_some_and(|part| is_boilerplate(part)) {
        parts.pop();
    }
    if let Some(last) = parts.last_mut() {
        *last = [", retrying", ". Reconnecting"]
            .iter()
            .fold(*last, |last, end| last.trim_end_matches(end));
    }
    parts
}

/// The class that a part's own words give it, if they do.
fn class_of(part: &str) -> Option<ErrorClass> {
    let lower = part.to_ascii_lowercase();
    let has = |words: &[&str]| words.iter().any(|word| lower.contains(word));
    // A pod or an operand that is not there is one that its controller has yet to make.
    let is_absent_pod = lower.starts_with("pods \"") && lower.ends_with("not found")
        || lower == "the deployment does not exist";
    let counts_errors = (lower.starts_with(|c: char| c.is_ascii_digit()) || has(&["errors "]))
        && lower.trim_end_matches(':').ends_with(" occurred");
    if is_absent_pod || counts_errors {
        Some(ErrorClass::Waiting)
    } else if lower.contains(", possibly due to ") {
        Some(ErrorClass::Vague)
    } else if has(&PEER_LASTING) || lower == "x509" {
        Some(ErrorClass::LastingPeer)
    } else if has(&PEER_PASSING) || lower.trim_matches('"').ends_with("eof") {
        Some(ErrorClass::Peer)
    } else if has(&OWN) && !lower.contains(" nodes are available") {
        Some(ErrorClass::Own)
    } else if has(&WAITING) {
        Some(ErrorClass::Waiting)
    } else {
        None
    }
}

/// Whether a sentence is like `failed to apply the plan`, with no clause that gives a reason.
fn only_says_that_it_failed(sentence: &str) -> bool {
    let lower = sentence.to_ascii_lowercase();
    let opens_so = match lower.split(' ').take(2).collect::<Vec<_>>()[..] {
        ["failed" | "error", word] => word == "to" || word.ends_with("ing"),
        _ => lower.contains(" failed to "),
    };
    let ends_so =
        [" failed", " failure", " error", " errors"].iter().any(|end| lower.ends_with(end));
    let clauses = [
        " because", " due to ", " since ", " is ", " are ", " was ", " not ", " no ", ", ", "; ",
        " - ",
    ];
    (opens_so || ends_so) && !clauses.iter().any(|clause| lower.contains(clause))
}

/// The innermost part that says something, and the class of the chain.
fn anchor(parts: &[&str]) -> (usize, ErrorClass) {
    let is_sentence = |part: &str| {
        let is_word = |word: &&str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_alphabetic());
        part.split(' ').filter(is_word).count() >= 3
    };
    let said = |(index, part): (usize, &&str)| {
        Some((index, class_of(part).or(is_sentence(part).then_some(ErrorClass::Own))?))
    };
    let last = parts.len().saturating_sub(1);
    let (index, class) =
        parts.iter().enumerate().rev().find_map(said).unwrap_or((last, ErrorClass::Vague));
    let outer = |words: &[&str]| {
        parts[..index].iter().any(|part| words.iter().any(|word| part.contains(word)))
    };
    let class = match class {
        // A certificate's fault is the peer's, whatever it is.
        ErrorClass::Own | ErrorClass::Vague if outer(&["x509"]) => ErrorClass::LastingPeer,
        // The scheduler lists why each node does not fit, also when that will pass.
        ErrorClass::Own if outer(&[" nodes are available"]) => ErrorClass::Waiting,
        ErrorClass::Waiting if outer(&["http://", "https://", "dial "]) => ErrorClass::Peer,
        ErrorClass::Own
            if index == last
                && class_of(parts[last]).is_none()
                && only_says_that_it_failed(parts[last]) =>
        {
            ErrorClass::Vague
        }
        class => class,
    };
    (index, class)
}

/// The anchor, with as many of the parts before and then after it as there is room for.
fn around(parts: &[String], anchor: usize) -> String {
    let Some(own) = parts.get(anchor) else { return String::new() };
    let length =
        |first: usize, last: usize| parts[first..=last].iter().map(|p| p.len() + 2).sum::<usize>();
    let (mut first, mut last) = (anchor, anchor);
    while last + 1 < parts.len() && length(anchor + 1, last + 1) <= DISTINCTIVE * 2 {
        last += 1;
    }
    while first > 0 && length(first - 1, last) <= LONGEST + 2 {
        first -= 1;
    }
    let mut text = parts[first..=last].join(": ");
    if first == anchor && anchor > 0 && own.len() < DISTINCTIVE {
        let about = &parts[anchor - 1];
        let head = &about[..about.floor_char_boundary(LONGEST - DISTINCTIVE * 2)];
        text = format!("{} …: {text}", head.rsplit_once(' ').map_or("", |(words, _)| words));
    }
    // The rest of an aside whose start did not fit says nothing.
    if let Some((aside, rest)) = text.split_once("): ")
        && first > 0
        && !aside.contains('(')
        && aside.len() + own.len() < text.len()
    {
        text = rest.to_owned();
    }
    if let Some((_, description)) =
        text.split_once(" desc = ").filter(|_| text.starts_with("code = "))
    {
        text = description.to_owned();
    }
    // Cutting a nested quotation leaves one of its marks behind.
    while text.matches('"').count() % 2 == 1 && (text.starts_with('"') || text.ends_with('"')) {
        _ = if text.ends_with('"') && !text.starts_with('"') {
            text.pop()
        } else {
            Some(text.remove(0))
        };
    }
    text.trim_end_matches(['.', ' ']).trim_start().to_owned()
}

/// An error that was cut out of a quotation or a bracket keeps the mark that closed it.
fn without_stray_closers(mut text: String) -> String {
    let is_stray = |text: &str| {
        let count = |mark: char| text.matches(mark).count();
        match text.chars().next_back() {
            Some(mark @ ('"' | '\'')) => count(mark) % 2 == 1 && (mark == '"' || count(mark) == 1),
            Some(')') => count(')') > count('('),
            Some(']') => count(']') > count('['),
            _ => false,
        }
    };
    while is_stray(&text) {
        text.pop();
        text.truncate(text.trim_end_matches(['.', ' ']).len());
    }
    text
}
