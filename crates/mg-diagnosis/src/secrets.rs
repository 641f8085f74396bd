//! Keeps credentials out of a diagnosis.
//!
//! This is plain code, not regular expressions: it runs on every string of a diagnosis, and
//! compiling the patterns would cost more than all the matching.

mod keyed;
mod shaped;

use std::borrow::Cow;
use std::ops::Range;

/// What stands in place of a credential.
const MASK: &str = "[masked]";

/// The bytes of a value that decide what it is. Without a limit, a line of keys takes quadratic time.
const LOOKAHEAD: usize = 256;

/// Replaces every credential in `text`. Masking the result again changes nothing.
pub fn mask_secrets(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    // A mask can change how its neighbours read, so repeat until nothing is left to find.
    for _ in 0..8 {
        match mask_once(&text) {
            Some(masked) => text = Cow::Owned(masked),
            None => break,
        }
    }
    text
}

fn mask_once(text: &str) -> Option<String> {
    let mut found: Vec<Range<usize>> = Vec::new();
    keyed::find(text, &mut found);
    shaped::find(text, &mut found);
    found.retain(|range| !range.is_empty());
    if found.is_empty() {
        return None;
    }
    found.sort_by_key(|range| range.start);
    let mut masked = String::with_capacity(text.len());
    let mut done = 0;
    for (n, range) in found.into_iter().enumerate() {
        if n == 0 || range.start > done {
            masked.push_str(&text[done..range.start]);
            masked.push_str(MASK);
        }
        done = done.max(range.end);
    }
    masked.push_str(&text[done..]);
    (masked != text).then_some(masked)
}

/// The end of the run of bytes that `accept`s and starts at `from`.
fn run_end(text: &str, from: usize, accept: impl Fn(u8) -> bool) -> usize {
    from + text.as_bytes()[from..].iter().take_while(|&&byte| accept(byte)).count()
}

/// The start of the run of bytes that `accept`s and ends at `to`.
fn run_start(text: &str, to: usize, accept: impl Fn(u8) -> bool) -> usize {
    to - text.as_bytes()[..to].iter().rev().take_while(|&&byte| accept(byte)).count()
}

/// Whether a value without quotes goes on over this byte.
fn is_bare(byte: u8) -> bool {
    byte > b' ' && !matches!(byte, b'"' | b'\'' | b'\\' | b'`')
}

/// Whether this could be a word of a sentence.
fn is_plain_word(word: &str) -> bool {
    let mut bytes = word.bytes();
    word.len() < 16
        && bytes.next().is_some_and(|byte| byte.is_ascii_alphabetic())
        && bytes.all(|byte| byte.is_ascii_lowercase())
}

/// Whether this reads like random base64. Digests have one case, and `CamelCase` changes between
/// upper case, lower case and digits far less often.
fn is_random(word: &str) -> bool {
    let class = |byte: u8| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
    let upper = word.bytes().filter(u8::is_ascii_uppercase).count();
    let lower = word.bytes().filter(u8::is_ascii_lowercase).count();
    let changes = word.as_bytes().windows(2).filter(|w| class(w[0]) != class(w[1])).count();
    upper.min(lower) * 6 >= word.len() && changes * 5 >= word.len() * 2
}
