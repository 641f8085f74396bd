//! The look of what programs print.

/// Parts of the words with which programs say that something went wrong, in lower case.
const FAILURE_WORDS: [&str; 44] = [
    "error",
    "err=",
    "fail",
    "fatal",
    "panic",
    "unable",
    "cannot",
    "can't",
    "couldn't",
    "didn't",
    "denied",
    "refused",
    "reject",
    "forbidden",
    "unauthorized",
    "invalid",
    "timeout",
    "timed out",
    "degraded",
    "unavailable",
    "unhealthy",
    "unreachable",
    "exceed",
    "expired",
    "missing",
    "insufficient",
    "unbound",
    "unknown",
    "unexpected",
    "unsupported",
    "backoff",
    "back-off",
    "killed",
    "crash",
    "x509",
    ": eof",
    "exception",
    "mismatch",
    "notready",
    "=false",
    "exit status",
    " not ",
    " no ",
    "nodes are available",
];

pub(crate) fn has_failure_word(text: &str) -> bool {
    let lower = format!(" {} ", text.to_ascii_lowercase());
    FAILURE_WORDS.iter().any(|word| lower.contains(word))
}

/// Whether a text starts with a word that only a complaint starts with.
pub(super) fn opens_with_failure(text: &str) -> bool {
    let first = text.split([' ', ':']).next().unwrap_or_default();
    let words = ["error", "failed", "unable", "cannot", "could", "couldn't", "fatal", "warning"];
    words.iter().any(|word| first.eq_ignore_ascii_case(word))
}

/// Whether a line starts as those of an operator's message do: `RouteHealthDegraded: ...`.
pub(crate) fn names_controller(line: &str) -> bool {
    let label = line.split_once(':').map_or(" ", |(label, _)| label);
    let ends = ["Degraded", "Available", "Progressing", "Upgradeable"];
    !label.contains(' ') && ends.iter().any(|end| label.ends_with(end))
}

/// Whether a word is an age as `oc` prints one.
pub(crate) fn is_age(word: &str) -> bool {
    matches!(word, "<unknown>" | "<invalid>")
        || word.starts_with(|c: char| c.is_ascii_digit())
            && word.ends_with(['s', 'm', 'h', 'd', 'y'])
            && word.bytes().all(|b| b.is_ascii_digit() || b"smhdy".contains(&b))
}

/// Undoes the quoting of Go, JSON and YAML, however often it was applied.
pub(crate) fn unescape(text: &str) -> String {
    let mut parts = text.split('\\');
    let mut plain = parts.next().unwrap_or_default().to_owned();
    for part in parts.filter(|part| !part.is_empty()) {
        let code = part.strip_prefix('u').and_then(|rest| rest.get(..4));
        let coded = code.and_then(|code| char::from_u32(u32::from_str_radix(code, 16).ok()?));
        match (part.as_bytes()[0], coded) {
            (_, Some(c)) => plain.extend([c].into_iter().chain(part[5..].chars())),
            (b'n', _) => plain.extend(["\n", &part[1..]]),
            (b't' | b'r', _) => plain.extend([" ", &part[1..]]),
            (b'"' | b'\'' | b'/' | b' ', _) => plain.push_str(part),
            _ => plain.extend(["\\", part]),
        }
    }
    plain
}
