//! Credentials that their own shape gives away, wherever they stand.

use std::ops::Range;

use super::{LOOKAHEAD, is_bare, is_plain_word, is_random, run_end, run_start};

/// How tokens start, and the least length of one.
const PREFIXES: &[(&str, usize)] = &[
    ("eyJ", 16), // JSON in base64: a JWT or a pull secret
    ("sha256~", 12),
    ("AKIA", 16),
    ("ASIA", 20),
    ("AIza", 30),
    ("ya29.", 16),
    ("GOCSPX-", 16),
    ("LTAI", 16),
    ("ghp_", 20),
    ("gho_", 20),
    ("ghs_", 20),
    ("github_pat_", 20),
    ("glpat-", 20),
    ("xoxb-", 16),
    ("xoxp-", 16),
    ("hvs.", 24),
];

/// Spares most words the search through the prefixes.
const STARTS_A_PREFIX: [bool; 256] = {
    let (mut table, mut n) = ([false; 256], 0);
    while n < PREFIXES.len() {
        table[PREFIXES[n].0.as_bytes()[0] as usize] = true;
        n += 1;
    }
    table
};

pub(super) fn find(text: &str, found: &mut Vec<Range<usize>>) {
    let bytes = text.as_bytes();
    let (mut at, mut base64_done, mut token_done) = (0, 0, 0);
    while at < bytes.len() {
        if !bytes[at].is_ascii_alphanumeric() {
            // The letter of `\n` and the digits of `%3D` are no part of the next word.
            at += match bytes[at..] {
                [b'\\', b'n' | b't' | b'r', ..] => 2,
                [b'%', b'2' | b'3', digit, ..] if digit.is_ascii_hexdigit() => 3,
                _ => 1,
            };
            continue;
        }
        let end = run_end(text, at, |b| b.is_ascii_alphanumeric());
        if at >= token_done
            && let Some(token) = token(text, at..end)
        {
            token_done = token.end;
            found.push(token);
        }
        if at >= base64_done {
            let run = run_start(text, at, |b| b == b'+' || b == b'/')..run_end(text, at, is_base64);
            base64_done = run.end;
            found.extend(key_material(text, run));
        }
        at = end;
    }
    if text.contains("PRIVATE KEY") {
        private_keys(text, found);
    }
}

fn is_base64(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/')
}

fn is_token_byte(byte: u8) -> bool {
    is_base64(byte) || matches!(byte, b'-' | b'_' | b'.' | b'~' | b'=')
}

/// The credential that starts with `word`, or that `word` announces.
fn token(text: &str, word: Range<usize>) -> Option<Range<usize>> {
    let token_at = |start: usize| {
        let end = run_end(text, start, is_token_byte);
        start..start + text[start..end].trim_end_matches('.').len()
    };
    let (rest, after) = (&text[word.start..], &text[word.end..]);
    if STARTS_A_PREFIX[usize::from(rest.as_bytes()[0])]
        && let Some(&(_, least)) = PREFIXES.iter().find(|(prefix, _)| rest.starts_with(prefix))
    {
        return Some(token_at(word.start)).filter(|token| token.len() >= least);
    }
    if after.starts_with("://") {
        return url_password(text, word.end + 3);
    }
    let name = &text[word.clone()];
    let is = |other: &str| name.eq_ignore_ascii_case(other);
    if (is("bearer") || is("basic")) && after.starts_with(' ') {
        let token = token_at(word.end + 1);
        let value = &text[token.clone()];
        let in_header = text[..word.start]
            .trim_end_matches([' ', '"', '\\', '[', ':', '='])
            .ends_with("uthorization");
        let is_word = value.len() < 8 || value.split(['-', '/']).all(is_plain_word);
        return (in_header || !is_word).then_some(token);
    }
    if is("proxy") && after.starts_with('=') && !after.starts_with("=http") {
        return url_password(text, word.end + 1);
    }
    if let Some(path) = rest.strip_prefix("hooks.slack.com/services/") {
        return Some(token_at(text.len() - path.len()));
    }
    // An Azure client secret has `7Q~` or `8Q~` after its first three characters.
    if after.starts_with('~') && (name.ends_with("7Q") || name.ends_with("8Q")) {
        let start =
            run_start(text, word.start, |b| b.is_ascii_alphanumeric() || b"-_.~".contains(&b));
        return Some(token_at(start)).filter(|token| token.len() >= 30);
    }
    (word.len() == 5 && is_kubeadmin_password(rest)).then_some(word.start..word.start + 23)
}

/// The installer makes four groups of five letters and digits.
fn is_kubeadmin_password(text: &str) -> bool {
    let Some(password) = text.as_bytes().get(..23) else { return false };
    let fits =
        |(n, b): (usize, &u8)| if n % 6 == 5 { *b == b'-' } else { b.is_ascii_alphanumeric() };
    password.iter().enumerate().all(fits)
        && !text.as_bytes().get(23).is_some_and(|b| b.is_ascii_alphanumeric() || *b == b'-')
        && password.iter().any(u8::is_ascii_uppercase)
        && !text[..23].split('-').all(is_plain_word)
}

/// The password of `user:password@host`, which starts at `at`.
fn url_password(text: &str, at: usize) -> Option<Range<usize>> {
    let text = &text[..text.floor_char_boundary(at + 8 * LOOKAHEAD)];
    let colon = run_end(text, at, |b| is_bare(b) && !b":/[".contains(&b));
    let rest = text[colon..].strip_prefix(':')?;
    let rest = &rest[..run_end(rest, 0, is_bare)];
    let authority = rest.split('/').next()?;
    let end = match authority.rfind('@') {
        Some(end) => end,
        // In `registry:5000/image@sha256:...` that is a port. Otherwise the password has a slash.
        None if authority.starts_with(|c: char| c.is_ascii_digit() || c == '<') => return None,
        None => rest
            .find('@')
            .filter(|&end| !rest[end..].starts_with("@sha256") && !rest[..end].contains("://"))?,
    };
    rest[..end].bytes().any(|b| b != b'*').then_some(colon + 1..colon + 1 + end)
}

/// A run of base64 that is a cloud key or a line of a PEM block.
fn key_material(text: &str, run: Range<usize>) -> Option<Range<usize>> {
    let word = &text[run.clone()];
    if word.len() < 12 && !text[run.end..].starts_with('=') {
        return None;
    }
    let end = run_end(text, run.end, |b| b == b'=');
    let is_key = if word.len() >= 40 {
        is_random(word)
            || ["MII", "LS0tLS1CRUdJT", "b3BlbnNzaC1rZXk"].iter().any(|s| word.starts_with(s))
    } else {
        // The last line of a block is short, and stands alone.
        (end - run.start).is_multiple_of(4)
            && text[..run.start]
                .trim_end_matches([' ', '\t'])
                .bytes()
                .last()
                .is_none_or(|b| b == b'\n')
            && text[end..].bytes().next().is_none_or(|b| b == b'\n' || b == b'\r')
            && (end > run.end && !is_plain_word(word)
                || word.len() >= 12
                    && is_random(word)
                    && word.contains(|c: char| !c.is_ascii_alphabetic()))
    };
    is_key.then_some(run.start..end)
}

/// The bodies of PEM private keys, of which either end may be cut off.
fn private_keys(text: &str, found: &mut Vec<Range<usize>>) {
    let mut body_start = None;
    for (at, label) in text.match_indices("PRIVATE KEY") {
        let words = run_start(text, at, |b| b.is_ascii_uppercase() || b == b' ');
        let marker = run_start(text, words, |b| b == b'-');
        if marker == words {
            continue;
        }
        if text[words..].starts_with("BEGIN") {
            let label_end =
                run_end(text, at + label.len(), |b| b.is_ascii_uppercase() || b == b' ');
            body_start = body_start.or(Some(run_end(text, label_end, |b| b == b'-')));
        } else if text[words..].starts_with("END") {
            let is_body = |b: u8| is_base64(b) || b"=\\\r\n".contains(&b);
            found.push(
                body_start.take().unwrap_or_else(|| run_start(text, marker, is_body))..marker,
            );
        }
    }
    found.extend(
        body_start
            .filter(|&start| text[start..].contains(char::is_alphanumeric))
            .map(|start| start..text.len()),
    );
}
