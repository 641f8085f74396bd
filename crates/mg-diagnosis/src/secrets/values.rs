//! Where a value ends, and whether it is a credential or the rest of a sentence.

use std::ops::Range;

use super::keys::Key;

/// What stands in place of a credential.
pub const MASK: &str = "[masked]";

/// The bytes of a value that decide what it is. Without a limit, a line of keys takes quadratic time.
const LOOKAHEAD: usize = 256;

/// Values that say that there is no credential, or that it was refused.
const NOT_VALUES: &str = "true false yes no nil null none unauthorized forbidden denied invalid \
    required unknown eof redacted masked";

/// What may follow `--password` in a sentence about that flag.
const AFTER_FLAG: [&str; 8] = ["is", "flag", "option", "or", "and", "must", "to", "via"];

pub(super) struct Value {
    range: Range<usize>,
    written: Written,
}

#[derive(Clone, Copy, PartialEq)]
enum Written {
    /// In quotes, or after `=`: it is surely a value.
    Delimited,
    /// `key:value`, as Go prints a struct.
    AfterColon,
    /// `key: value`, which is also how errors are wrapped.
    AfterColonAndSpace,
    /// `--key value`.
    AfterSpace,
}

impl Value {
    pub(super) fn delimited(range: Range<usize>) -> Self {
        Self { range, written: Written::Delimited }
    }

    /// The value that starts at `start`, of the key that starts at `key_start`.
    pub(super) fn read(text: &str, key_start: usize, start: usize) -> Option<Self> {
        if let Some(range) = quoted(text, start) {
            return Some(Self::delimited(range));
        }
        let before = &text[..start];
        let written = match before.trim_end().as_bytes() {
            // `password= next=1` has an empty value.
            [.., last, b'='] if *last != b' ' && before.ends_with(' ') => return None,
            [.., b':'] if before.ends_with(':') => Written::AfterColon,
            [.., b':'] => Written::AfterColonAndSpace,
            [.., b'=' | b'>'] => Written::Delimited,
            _ if before.ends_with(' ') => Written::AfterSpace,
            _ => Written::Delimited,
        };
        let mut range = bare(text, start, text[..key_start].ends_with(['?', '&']));
        if range.len() > LOOKAHEAD / 2 {
            range.end = run_end(text, range.end, is_bare);
        }
        Some(Self { range, written })
    }

    pub(super) fn range(&self) -> Range<usize> {
        self.range.clone()
    }

    pub(super) fn is_credential(&self, text: &str, key: Key) -> bool {
        let Some(value) = text.get(self.range()) else { return false };
        let is_path = value.starts_with('/') && !is_random_base64(value);
        match key {
            _ if is_stand_in(value) || self.reads_as_prose(text, key) => false,
            Key::Password => true,
            Key::Credential => !is_path,
            // The word after the scheme has a pattern of its own.
            Key::Token => !is_path && !["Bearer", "Basic"].iter().any(|s| value.starts_with(s)),
            Key::Secret => !is_path && !is_object_name(value.trim_end_matches(['…', '.'])),
            Key::Doubtful => is_opaque_word(value),
        }
    }

    fn reads_as_prose(&self, text: &str, key: Key) -> bool {
        let word = &text[self.range()];
        match self.written {
            Written::Delimited => false,
            Written::AfterSpace => word.starts_with('-') || AFTER_FLAG.contains(&word),
            _ if word.ends_with(':') || word.contains("://") => true,
            _ if matches!(key, Key::Token | Key::Secret) => {
                !is_opaque(word) || is_object_name(word) && word.contains('/')
            }
            Written::AfterColon => false,
            Written::AfterColonAndSpace => {
                let Some(rest) = text[self.range.end..].strip_prefix(' ') else { return false };
                let next = &rest[..run_end(rest, 0, is_bare)];
                is_plain_word(word) && !rest.is_empty() && !next.contains('=')
            }
        }
    }
}

/// What stands between the quotes that open at `at`, however often they were escaped. A value that
/// was cut short runs to the end of its line.
fn quoted(text: &str, at: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let open = run_end(text, at, |b| b == b'\\');
    let quote = *bytes.get(open).filter(|b| matches!(b, b'"' | b'\''))?;
    let escapes = open - at;
    let mut slashes = 0;
    for (end, &byte) in bytes.iter().enumerate().skip(open + 1) {
        // Each level of quoting doubles the backslashes that belong to the value.
        if byte == quote && slashes % (2 * escapes + 2) <= escapes {
            return Some(open + 1..end - slashes.min(escapes));
        }
        if byte == b'\n' {
            return Some(open + 1..end);
        }
        slashes = if byte == b'\\' { slashes + 1 } else { 0 };
    }
    Some(open + 1..text.len())
}

/// The value without quotes that starts at `at`, less the punctuation that follows it.
fn bare(text: &str, at: usize, in_query: bool) -> Range<usize> {
    let text = &text[..text.floor_char_boundary(at + LOOKAHEAD)];
    let word = &text[at..run_end(text, at, |b| is_bare(b) && !(in_query && b == b'&'))];
    // Go prints a struct as `Token:nil,Next:1`, and a connection string is `Key=x;Next=y`.
    let next_field = word.match_indices([',', ';']).map(|(n, _)| n).find(|&n| {
        let name_end = run_end(word, n + 1, |b| b.is_ascii_alphabetic());
        name_end > n + 3 && word[name_end..].starts_with([':', '='])
    });
    let word = &word[..next_field.unwrap_or(word.len())];
    at..at + word.trim_end_matches([',', ';', ')', ']', '}', '.']).len()
}

/// The end of the run of bytes that `accept`s and starts at `from`.
fn run_end(text: &str, from: usize, accept: impl Fn(u8) -> bool) -> usize {
    from + text.as_bytes()[from..].iter().take_while(|&&byte| accept(byte)).count()
}

/// Whether a value without quotes goes on over this byte.
fn is_bare(byte: u8) -> bool {
    byte > b' ' && !matches!(byte, b'"' | b'\'' | b'\\' | b'`')
}

/// Whether this only marks the place of a value.
fn is_stand_in(value: &str) -> bool {
    let stem = value.trim_end_matches(['…', '.']);
    MASK.starts_with(stem)
        || stem.bytes().all(|b| b == b'*')
        || value.starts_with('<') && value.ends_with('>')
        || ["{", "[]", "${", "$(", "map[", "&v1", "(*"].iter().any(|start| value.starts_with(start))
        || NOT_VALUES.split(' ').any(|word| stem.trim_start_matches('*').eq_ignore_ascii_case(word))
}

/// Whether this could be a word of a sentence.
pub(super) fn is_plain_word(word: &str) -> bool {
    let mut bytes = word.bytes();
    word.len() < 16
        && bytes.next().is_some_and(|byte| byte.is_ascii_alphabetic())
        && bytes.all(|byte| byte.is_ascii_lowercase())
}

/// Whether this is too long, and too mixed, to be a word.
pub(super) fn is_opaque(word: &str) -> bool {
    let capitals = word.bytes().filter(u8::is_ascii_uppercase).count();
    let is_encoded = (word.len() / 4..word.len() * 3 / 4).contains(&capitals) && word.len() >= 12;
    word.len() >= 8 && (is_encoded || word.bytes().any(|b| b.is_ascii_digit()))
}

/// Whether this is [opaque](is_opaque), and no name, path or phrase either.
pub(super) fn is_opaque_word(word: &str) -> bool {
    let has_parts = word.contains(['/', ':', ' ']) && !is_random_base64(word);
    is_opaque(word) && !is_object_name(word) && !has_parts
}

/// Whether this reads like `name` or `namespace/name`, rather than like a key or a UUID.
fn is_object_name(word: &str) -> bool {
    let is_name_byte =
        |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b"-./<>*".contains(&b);
    let is_hex = word.len() >= 16 && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let has_parts = word.contains(['-', '.', '/']);
    word.bytes().all(is_name_byte) && !is_hex && (has_parts || !word.contains(char::is_numeric))
}

/// How often this changes between upper case, lower case and anything else.
fn case_changes(word: &str) -> usize {
    let class = |byte: u8| (byte.is_ascii_uppercase(), byte.is_ascii_lowercase());
    word.as_bytes().windows(2).filter(|pair| class(pair[0]) != class(pair[1])).count()
}

/// Digests have one case, and `CamelCase` changes case far less often.
pub(super) fn is_random_base64(word: &str) -> bool {
    let upper = word.bytes().filter(u8::is_ascii_uppercase).count();
    let lower = word.bytes().filter(u8::is_ascii_lowercase).count();
    upper.min(lower) * 6 >= word.len() && case_changes(word) * 5 >= word.len() * 2
}

/// Whether a run of letters and digits reads as drawn by chance, in any alphabet.
pub fn looks_random(word: &str) -> bool {
    let is_syllabic = |run: &&str| run.len() >= 3 && run.contains(['a', 'e', 'i', 'o', 'u']);
    let in_words: usize =
        word.split(|c: char| !c.is_ascii_lowercase()).filter(is_syllabic).map(str::len).sum();
    let has_both_cases = word.contains(char::is_uppercase) && word.contains(char::is_lowercase);
    case_changes(word) * 6 >= word.len() && (!has_both_cases || in_words * 2 < word.len())
}
