//! Credentials that the word before them gives away: `password=x`, `"auth": "x"`, `--token x`.

use std::ops::Range;

use super::{LOOKAHEAD, MASK, is_bare, is_plain_word, is_random, run_end, run_start};

/// What a key says about its value.
#[derive(Clone, Copy, PartialEq)]
enum Key {
    /// Any value is a credential.
    Password,
    /// Any value but a file's path is a credential.
    Credential,
    /// The word also ends many error wrappers, as in `cannot fetch token: Post ...`.
    Token,
    /// The value is more often the name of a Secret.
    Secret,
}

/// Endings of keys, in lower case and without punctuation. The first that fits decides.
const ENDINGS: &[(&str, Key)] = &[
    ("password", Key::Password),
    ("passwd", Key::Password),
    ("passphrase", Key::Password),
    ("passwordhash", Key::Password),
    ("pwd", Key::Credential),
    ("clientsecret", Key::Credential),
    ("keysecret", Key::Credential),
    ("httpsecret", Key::Credential),
    ("cookiesecret", Key::Credential),
    ("sessionsecret", Key::Credential),
    ("credentialsecret", Key::Token),
    ("secretkey", Key::Credential),
    ("accesskey", Key::Credential),
    ("accesskeyid", Key::Credential),
    ("accountkey", Key::Credential),
    ("apikey", Key::Credential),
    ("privatekey", Key::Credential),
    ("privatekeyid", Key::Credential),
    ("encryptionkey", Key::Credential),
    ("keydata", Key::Credential),
    ("amzsignature", Key::Credential),
    ("googsignature", Key::Credential),
    ("accesssignature", Key::Credential),
    ("amzcredential", Key::Credential),
    ("dockerconfigjson", Key::Token),
    ("dockercfg", Key::Token),
    ("token", Key::Token),
    ("secret", Key::Secret),
];

/// Values that say that there is no credential, or that it was refused.
const NOT_VALUES: &[&str] = &[
    "true",
    "false",
    "nil",
    "null",
    "none",
    "unauthorized",
    "forbidden",
    "denied",
    "invalid",
    "required",
    "unknown",
    "eof",
    "redacted",
];

pub(super) fn find(text: &str, found: &mut Vec<Range<usize>>) {
    let mut done = 0;
    for (at, byte) in text.bytes().enumerate() {
        let value = match byte {
            _ if at < done => continue,
            b'=' | b':' => after_separator(text, at),
            b'-' if at > 0 && text.as_bytes()[at - 1] == b' ' => after_flag(text, at),
            _ => continue,
        };
        if let Some(mut value) = value {
            if value.len() > LOOKAHEAD / 2 {
                value.end = run_end(text, value.end, is_bare);
            }
            done = value.end;
            found.push(value);
        }
    }
}

fn is_key_byte(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'_' | b'-' | b'.')
}

fn classify(key: &str) -> Option<Key> {
    let letters = || key.bytes().rev().filter(u8::is_ascii_alphanumeric);
    let ends_with = |ending: &str| {
        letters().take(ending.len()).map(|b| b.to_ascii_lowercase()).eq(ending.bytes().rev())
    };
    let last = letters().next()?.to_ascii_lowercase();
    let fits = |ending: &str| ending.as_bytes().last() == Some(&last) && ends_with(ending);
    match ENDINGS.iter().find(|(ending, _)| fits(ending)) {
        // An environment variable holds the thing itself.
        Some((_, Key::Secret)) if key.ends_with("_SECRET") => Some(Key::Credential),
        Some(&(_, class)) => Some(class),
        None if key == "sig" || key.ends_with("_PASS") || key.ends_with("_pass") => {
            Some(Key::Credential)
        }
        None => ["auth", "_auth", "authorization"]
            .iter()
            .any(|whole| key.eq_ignore_ascii_case(whole))
            .then_some(Key::Token),
    }
}

/// The credential after the `=` or `:` at `at`, if there is one.
fn after_separator(text: &str, at: usize) -> Option<Range<usize>> {
    let key_end = run_start(text, at, |b| matches!(b, b'"' | b'\'' | b'\\' | b' '));
    let key_start = run_start(text, key_end, is_key_byte);
    let mut key = &text[key_start..key_end];
    if key.eq_ignore_ascii_case("value") {
        key = variable_name(text, key_start);
    }
    let class = classify(key)?;
    let assigned = text.as_bytes()[at] == b'=';
    let start = run_end(text, at + 1, |b| b == b' ' || b == b'\t');
    if assigned && start > at + 1 && key_end == at {
        return None; // `password= next=1` has an empty value.
    }
    if let Some(value) = quoted(text, start) {
        return is_credential(class, &text[value.clone()]).then_some(value);
    }
    let in_query = text[..key_start].ends_with(['?', '&']);
    let value = bare(text, start, in_query);
    let is_prose = !assigned && reads_as_prose(text, &value, class);
    (!is_prose && is_credential(class, &text[value.clone()])).then_some(value)
}

/// In `name: DB_PASSWORD, value: x`, the word before `value`.
fn variable_name(text: &str, value_key: usize) -> &str {
    let mut end = run_start(text, value_key, |b| b.is_ascii_whitespace() || b"\"\\,".contains(&b));
    if text[..end].ends_with("\\n") {
        end = run_start(text, end - 2, |b| b"\"\\".contains(&b));
    }
    &text[run_start(text, end, is_key_byte)..end]
}

/// The credential after a flag such as `--password`, or the `-p` of a login command.
fn after_flag(text: &str, at: usize) -> Option<Range<usize>> {
    let end = run_end(text, at, is_key_byte);
    let flag = &text[at..end];
    if !text[end..].starts_with(' ') {
        return None;
    }
    let class = match flag {
        "-p" if text[text.floor_char_boundary(at.saturating_sub(200))..at].contains(" login ") => {
            Key::Password
        }
        _ if flag.starts_with("--") => classify(flag)?,
        _ => return None,
    };
    let value = quoted(text, end + 1).unwrap_or_else(|| bare(text, end + 1, false));
    let word = &text[value.clone()];
    let is_prose = word.starts_with('-') || ["is", "flag", "or", "and", "must"].contains(&word);
    (!is_prose && is_credential(class, word)).then_some(value)
}

/// What stands between the quotes that open at `at`, however often they were escaped. A value that
/// was cut short runs to the end of its line.
fn quoted(text: &str, at: usize) -> Option<Range<usize>> {
    let bytes = text.as_bytes();
    let at = at + usize::from(bytes.get(at) == Some(&b'['));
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

/// Whether what follows `key:` is the rest of an error message.
fn reads_as_prose(text: &str, value: &Range<usize>, class: Key) -> bool {
    let word = &text[value.clone()];
    if word.ends_with(':') || word.contains("://") {
        return true;
    }
    if matches!(class, Key::Token | Key::Secret) {
        let capitals = word.bytes().filter(u8::is_ascii_uppercase).count();
        let is_encoded =
            (word.len() / 4..word.len() * 3 / 4).contains(&capitals) && word.len() >= 12;
        let is_opaque = is_encoded || word.bytes().any(|b| b.is_ascii_digit());
        return word.len() < 8 || !is_opaque || is_object_name(word) && word.contains('/');
    }
    let Some(rest) = text[value.end..].strip_prefix(' ') else { return false };
    let next = &rest[..run_end(rest, 0, is_bare)];
    is_plain_word(word) && !rest.is_empty() && !next.contains('=')
}

fn is_credential(class: Key, value: &str) -> bool {
    let stem = value.trim_end_matches(['…', '.']);
    let is_stand_in = MASK.starts_with(stem)
        || stem.bytes().all(|b| b == b'*')
        || value.starts_with('<') && value.ends_with('>')
        || ["{", "[]", "${", "$(", "map[", "&v1"].iter().any(|start| value.starts_with(start))
        || NOT_VALUES.iter().any(|word| stem.trim_start_matches('*').eq_ignore_ascii_case(word));
    let is_path = value.starts_with('/') && !is_random(value);
    match class {
        _ if is_stand_in => false,
        Key::Password => true,
        Key::Credential => !is_path,
        // The word after the scheme is masked by its shape.
        Key::Token => !is_path && !["Bearer", "Basic"].iter().any(|s| value.starts_with(s)),
        Key::Secret => !is_path && !is_object_name(stem),
    }
}

/// Whether this reads like `name` or `namespace/name`, rather than like a key or a UUID.
fn is_object_name(word: &str) -> bool {
    let is_name_byte =
        |b: u8| b.is_ascii_lowercase() || b.is_ascii_digit() || b"-./<>*".contains(&b);
    let is_hex = word.len() >= 16 && word.bytes().all(|b| b.is_ascii_hexdigit() || b == b'-');
    let has_parts = word.contains(['-', '.', '/']);
    word.bytes().all(is_name_byte) && !is_hex && (has_parts || !word.contains(char::is_numeric))
}
