//! Joins the lines that a terminal, a mail program or a tracker wrapped.

use mg_sort::Order;

use super::command::command;
use super::entry::EntryStyle;
use super::line::Line;
use super::message::{is_age, names_controller, opens_with_failure};
use super::prose::is_prose;

/// No screen is narrower, or wider.
const WIDTHS: std::ops::RangeInclusive<usize> = 60..=320;
/// One line of exactly such a width is no accident.
const USUAL_WIDTHS: [usize; 4] = [80, 100, 120, 132];
/// Wrapping between words leaves lines of about one length.
const RAGGED_EDGE: usize = 20;

/// How a paragraph was wrapped.
#[derive(Clone, Copy)]
enum Wrapping {
    /// After so many characters, in the middle of words too.
    Exact(usize),
    /// Before the word that would pass so many characters.
    BetweenWords(usize),
}

pub(super) fn unwrap(lines: Vec<Line>) -> Vec<Line> {
    let is_same_paragraph = |a: &Line, b: &Line| !a.is_blank() && !b.is_blank() && !b.follows_fence;
    let mut whole: Vec<Line> = Vec::with_capacity(lines.len());
    for paragraph in lines.chunk_by(is_same_paragraph) {
        let wrapping = Wrapping::of(paragraph);
        let mut first = &paragraph[0];
        whole.push(first.clone());
        for pair in paragraph.windows(2) {
            let joint = wrapping.and_then(|wrapping| wrapping.joint(first, &pair[0], &pair[1]));
            match (joint, whole.last_mut()) {
                (Some(joint), Some(last)) => last.text.extend([joint, &pair[1].text]),
                _ => {
                    first = &pair[1];
                    whole.push(first.clone());
                }
            }
        }
    }
    whole
}

fn width(line: &Line) -> usize {
    line.stamp.len() + line.text.chars().count()
}

fn first_word(line: &Line) -> &str {
    line.text.split(' ').next().unwrap_or_default()
}

impl Wrapping {
    fn of(paragraph: &[Line]) -> Option<Wrapping> {
        let broken: Vec<&[Line]> =
            paragraph.windows(2).filter(|pair| may_go_on(&pair[0], &pair[1])).collect();
        let mut widths: Vec<usize> = broken.iter().map(|pair| width(&pair[0])).collect();
        widths.order();
        let widest = paragraph.iter().map(width).max()?;
        let full = widths.iter().filter(|&&width| width == widest).count();
        let nearly_full = widths.iter().filter(|&&width| width + 1 >= widest).count();
        let breaks_before_word = |pair: &&[Line]| {
            let room = widest - width(&pair[0]);
            (2..=first_word(&pair[1]).len().min(RAGGED_EDGE)).contains(&room)
        };
        let is_exact = !broken.iter().any(breaks_before_word)
            && (full >= 2 && nearly_full * 4 >= widths.len() * 3
                || full == 1 && nearly_full == widths.len() && USUAL_WIDTHS.contains(&widest));
        if is_exact && WIDTHS.contains(&widest) {
            return Some(Wrapping::Exact(widest));
        }
        let usual = *widths.get(widths.len() / 2)?;
        let breaks_late =
            |line: &Line| line.text.chars().skip(usual + RAGGED_EDGE).any(|c| c == ' ');
        let has_open_quote = paragraph[0].text.matches('"').count() % 2 == 1;
        let is_wrapped =
            (widths.len() >= 2 || has_open_quote) && !paragraph.iter().any(breaks_late);
        (is_wrapped && WIDTHS.contains(&(usual + RAGGED_EDGE / 2)))
            .then_some(Wrapping::BetweenWords(usual))
    }

    /// What stood between `above` and `below`, if they are parts of the line that starts with `first`.
    fn joint(self, first: &Line, above: &Line, below: &Line) -> Option<&'static str> {
        let joint = match self {
            Wrapping::Exact(full) if width(above) == full => "",
            // A space in the last column was trimmed.
            Wrapping::Exact(full) if width(above) + 1 == full => " ",
            Wrapping::BetweenWords(usual) if width(above) + first_word(below).len() >= usual => {
                return goes_on_between_words(first, above, below).then_some(" ");
            }
            _ => return None,
        };
        may_go_on(first, below).then_some(joint)
    }
}

fn goes_on_between_words(first: &Line, above: &Line, below: &Line) -> bool {
    let is_row = below.text.contains("   ")
        || below.text.contains(['\t', '|'])
        || below
            .text
            .split(' ')
            .skip(1)
            .take(6)
            .any(|word| is_age(word) || matches!(word, "True" | "False"));
    let ends_sentence = above.text.ends_with(['.', '?', '!'])
        || above.text.ends_with(':') && is_prose(first.words());
    let starts_anew = below.text.starts_with(char::is_uppercase)
        && (ends_sentence
            || is_prose(&below.text)
            || opens_with_failure(&below.text) && !above.text.ends_with(':'));
    let follows_prose = ends_sentence && is_prose(first.words());
    may_go_on(first, below) && !is_row && !starts_anew && !follows_prose
}

/// Whether nothing in `below` says that it is a line of its own.
fn may_go_on(above: &Line, below: &Line) -> bool {
    let text = &below.text;
    let is_key = text.split_once(':').is_some_and(|(key, value)| {
        // An object's top key comes back to the margin after a field of any length.
        let is_top_key =
            above.text.starts_with([' ', '-']) && value.split_whitespace().count() == 1;
        !key.contains(' ') && (value.is_empty() || value.starts_with("  ") || is_top_key)
    }) || text == "---";
    let is_own =
        ["  ", "\t", "- ", "* ", "+ ", "goroutine "].iter().any(|start| text.starts_with(start))
            || EntryStyle::of(text).is_some_and(|style| style != EntryStyle::Label)
            || names_controller(text)
            || is_key
            || !below.stamp.is_empty()
            || below.is_match
            || below.is_ellipsis()
            || command(text).is_some();
    !is_own && command(&above.text).is_none() && !are_siblings(&above.text, text)
}

/// The rows of a table, and repeats of a message, have their words in the same columns.
fn are_siblings(above: &str, below: &str) -> bool {
    let columns = |line: &str| {
        let pairs = line.as_bytes().windows(2).enumerate();
        let starts = pairs.filter(|(_, pair)| pair[0] == b' ' && pair[1] != b' ');
        starts.map(|(at, _)| at).take(3).collect::<Vec<_>>()
    };
    let (first, second) = (columns(above), columns(below));
    first == second
        || first.first() == second.first() && above.contains("   ") && below.contains("  ")
}
