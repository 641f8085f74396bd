//! Tells what a person wrote from what a program printed, where no header or fence says so.
//!
//! "The install failed" is no evidence. `failed to sync: pods "a" not found` is, also in the middle
//! of a sentence. A message has a word of failure and marks of a program, and no mark of a person.

use super::message::{has_failure_word, names_controller, opens_with_failure};

/// Words that programs do not use before the first colon of a message.
const PERSONAL_WORDS: [&str; 29] = [
    "i",
    "i'm",
    "i’m",
    "i've",
    "i’ve",
    "i'd",
    "my",
    "me",
    "we",
    "we're",
    "we've",
    "our",
    "thanks",
    "thank",
    "anyone",
    "someone",
    "maybe",
    "probably",
    "seems",
    "seem",
    "following",
    "below",
    "above",
    "tried",
    "think",
    "guess",
    "hi",
    "hello",
    "however",
];

/// Words that start sentences, and hardly any message.
const SENTENCE_OPENERS: [&str; 47] = [
    "a", "after", "all", "also", "an", "and", "any", "as", "at", "because", "before", "both",
    "but", "during", "each", "even", "every", "for", "from", "here", "how", "if", "in", "is", "it",
    "it's", "its", "looks", "now", "on", "once", "one", "please", "see", "since", "so", "some",
    "that", "the", "then", "there", "these", "they", "this", "what", "when", "while",
];

/// The last words of the labels that forms and people put before a colon.
const LABELS: [&str; 19] = [
    "behavior",
    "behaviour",
    "bug",
    "description",
    "edit",
    "example",
    "happened",
    "info",
    "issue",
    "note",
    "problem",
    "question",
    "reproduce",
    "result",
    "results",
    "subject",
    "summary",
    "title",
    "update",
];

/// Parts of the words with which a person announces a program's output.
const REPORTING_WORDS: [&str; 13] = [
    "error",
    "message",
    "log",
    "says",
    "shows",
    "reports",
    "reads",
    "output",
    "prints",
    "with",
    "following",
    "status",
    "event",
];

/// What the libraries that all these programs share say, in lower case.
const STOCK_PHRASES: [&str; 29] = [
    "connection refused",
    "connection reset by peer",
    "no such host",
    "no route to host",
    "i/o timeout",
    "deadline exceeded",
    "no such file or directory",
    "permission denied",
    "no space left",
    "command not found",
    "exit status",
    "exit code",
    "x509:",
    "rpc error",
    "timed out waiting for",
    "is forbidden",
    "is invalid",
    "\" not found",
    "nodes are available",
    "did you specify the right host",
    "is not supported in",
    "not making progress",
    "back-off restarting",
    "back-off pulling",
    "dial tcp",
    "is reporting",
    "stopped posting",
    "error from server",
    "network plugin",
];

/// A sentence may introduce a message that another sentence introduces.
const MOST_LEAD_INS: usize = 3;

fn head(text: &str) -> &str {
    text.split_once(": ").map_or(text, |(head, _)| head)
}

fn is_among(word: &str, words: &[&str]) -> bool {
    let word = word.trim_matches(|c: char| ",.:;!?()*_".contains(c));
    words.iter().any(|known| known.eq_ignore_ascii_case(word))
}

fn is_personal(text: &str) -> bool {
    let mut unquoted = head(text).split(['"', '`']).step_by(2).flat_map(str::split_whitespace);
    unquoted.any(|word| is_among(word, &PERSONAL_WORDS))
}

/// Whether a line reads as a person's sentence.
pub(crate) fn is_prose(text: &str) -> bool {
    let text = without_bullet(text);
    let is_sentence = is_among(text.split(' ').next().unwrap_or_default(), &SENTENCE_OPENERS)
        || text.ends_with('?');
    // The marks of a message that a sentence quotes are not the sentence's own.
    let only_quotes = head(text).matches('"').count() % 2 == 1;
    is_personal(text)
        || is_sentence && (only_quotes || marks(text) < 3) && !is_stock_sentence(text)
        || is_label(head(text))
}

/// The few messages that start as a sentence does.
fn is_stock_sentence(text: &str) -> bool {
    let starts = [
        "The connection to the server ",
        "The node was low on ",
        "A dependency job for ",
        "The master nodes not ready",
    ];
    let is_refused_object =
        text.starts_with("The ") && head(text).trim_end_matches(':').ends_with("\" is invalid");
    is_refused_object || starts.iter().any(|start| text.starts_with(start))
}

fn is_label(head: &str) -> bool {
    let words: Vec<&str> = head.split_whitespace().take(5).collect();
    words.len() <= 3
        && !opens_with_failure(head)
        && head.starts_with(char::is_uppercase)
        && words.last().is_some_and(|last| is_among(last, &LABELS))
}

/// Whether a sentence announces a program's output: "The pod logs this:".
pub(crate) fn reports_output(sentence: &str) -> bool {
    let lower = sentence.to_ascii_lowercase();
    REPORTING_WORDS.iter().any(|word| lower.contains(word))
}

/// How many marks of a program a text has.
fn marks(text: &str) -> usize {
    let lower = text.to_ascii_lowercase();
    let words = || text.split_whitespace().filter(|word| !word.contains("]("));
    let is_quoted_name = |word: &str| word.matches('"').count() >= 2;
    let is_technical = |word: &str| {
        word.contains('=')
            || word.contains(".go:")
            || word.starts_with('/')
            || word.contains("@sha256")
    };
    let signs = [
        STOCK_PHRASES.iter().any(|phrase| lower.contains(phrase)),
        words().any(is_quoted_name),
        words().any(is_technical),
        opens_with_failure(text) || names_controller(text) || is_stock_sentence(text),
    ];
    let header = if opens_with_exact_time(text) { 2 } else { 0 };
    header + text.matches(": ").take(2).count() + signs.iter().filter(|&&sign| sign).count()
}

/// Whether it starts as the line of some log does: with a time to the fraction of a second, behind one word at most.
fn opens_with_exact_time(text: &str) -> bool {
    let is_time = |at: &[u8]| matches!(at, [b':', _, _, b':', _, _, b'.' | b',', b'0'..=b'9']);
    let start = text.as_bytes().windows(8).take(40).position(is_time);
    let is_word = |word: &&str| word.bytes().all(|b| b.is_ascii_alphabetic());
    start.is_some_and(|start| text[..start].split_whitespace().filter(is_word).count() <= 1)
}

/// Whether a text is a program's complaint. One that was announced as such needs fewer marks.
pub(crate) fn is_message(text: &str, is_announced: bool) -> bool {
    let has_marks = marks(text) >= 2 || is_announced && (marks(text) == 1 || !text.ends_with('.'));
    has_failure_word(text) && has_marks && text.contains(' ') && !is_prose(text)
}

fn without_bullet(text: &str) -> &str {
    let unnumbered = text.trim_start_matches(|c: char| c.is_ascii_digit());
    let text = unnumbered.strip_prefix(". ").or(unnumbered.strip_prefix(") ")).unwrap_or(text);
    text.trim_start_matches(['#', '-', '*', '•', ' ']).trim_end_matches('*')
}

/// A message without the sentences that a person added behind it.
pub(crate) fn without_remark(text: &str) -> &str {
    let sentences = text.match_indices(". ").map(|(at, _)| at + 2).chain([text.len()]);
    let mut bounds = sentences.clone().zip(sentences.skip(1));
    let is_remark = |sentence: &str| {
        sentence.starts_with(char::is_uppercase) && is_personal(sentence) && !sentence.contains('"')
    };
    bounds
        .find(|&(start, end)| is_remark(&text[start..end]))
        .map_or(text, |(at, _)| &text[..at - ". ".len()])
}

/// The messages in a line that may be prose: the line, what a colon introduces, or what it quotes.
pub(crate) fn messages_in(line: &str, mut is_announced: bool) -> Vec<&str> {
    let line = without_bullet(line);
    let spans = |mark: &'static str| line.split(mark).skip(1).step_by(2);
    let is_long = |span: &&str| span.split_whitespace().nth(2).is_some();
    let coded: Vec<&str> =
        spans("`").filter(is_long).filter(|span| is_message(span, true)).collect();
    if !coded.is_empty() {
        return coded;
    }
    let mut rest = line;
    for _ in 0..=MOST_LEAD_INS {
        let is_enclosed = rest.starts_with(['"', '\'']) && rest.ends_with(['"', '\'']);
        let candidate = if is_enclosed && rest.len() > 2 { &rest[1..rest.len() - 1] } else { rest };
        if is_message(without_remark(candidate), is_announced) {
            return vec![without_remark(candidate)];
        }
        let Some((lead_in, behind)) = rest.split_once(": ") else { break };
        if !is_prose(lead_in) || lead_in.matches(['"', '`']).count() % 2 == 1 {
            break;
        }
        (rest, is_announced) = (behind.trim_start_matches([' ', '*']), reports_output(lead_in));
    }
    // A message has quotes of its own, so the outermost pair comes first.
    let outermost = line.split_once('"').and_then(|(_, rest)| Some(rest.rsplit_once('"')?.0));
    let is_whole =
        |span: &&str| span.split('"').next().is_some_and(|start| start.ends_with([' ', '\\', '=']));
    let quoted: Vec<&str> =
        outermost.filter(is_whole).map_or_else(|| spans("\"").collect(), |span| vec![span]);
    quoted
        .into_iter()
        .filter(is_long)
        .filter(|span| marks(span) > 0 && is_message(span, true))
        .collect()
}
