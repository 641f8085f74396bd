//! The words in which programs say that something failed, waits, or cannot be reached.
//!
//! Go's standard library, gRPC, the Kubernetes API and errno give nearly all programs of a cluster
//! one small vocabulary. It says nothing of any particular failure.

use std::sync::LazyLock;

use aho_corasick::{AhoCorasick, AhoCorasickKind, Input, MatchKind};
use memchr::memmem::Finder;

/// Another entity did not answer, or answered as a stranger. The entity is usually there in a moment.
pub(crate) const PEER_PASSING: [&str; 24] = [
    "connection refused",
    "connection reset",
    "connection timed out",
    "connection lost",
    "broken pipe",
    "i/o timeout",
    "handshake timeout",
    "client.timeout exceeded",
    "while waiting for connection",
    "service unavailable",
    "serviceunavailable",
    "bad gateway",
    "gateway timeout",
    "code = unavailable",
    "currently unable to handle the request",
    "no endpoints available",
    "no leader",
    "leader changed",
    "request timed out",
    "unable to return a response in the time",
    "transport is closing",
    "error while dialing",
    "failed to connect to",
    "could not connect to",
];

/// The same, but someone has to mend it.
pub(crate) const PEER_LASTING: [&str; 9] = [
    "no such host",
    "server misbehaving",
    "no route to host",
    "network is unreachable",
    "name or service not known",
    "could not resolve host",
    "x509:",
    "tls: bad certificate",
    "proxyconnect",
];

/// Something else has not happened yet, or has ended.
pub(crate) const WAITING: [&str; 67] = [
    "timed out",
    "timeout",
    "deadline exceeded",
    "deadlineexceeded",
    "context canceled",
    "context cancelled",
    "waiting for",
    "waiting on",
    "waiting until",
    "wait for",
    "not ready",
    "notready",
    "not yet",
    "yet to be",
    "not available",
    "unavailable",
    "not healthy",
    "unhealthy",
    "degraded",
    "not running",
    "missing operand",
    "minimum availability",
    "minimumreplicas",
    "replicas are available",
    "replicas available",
    "available replicas",
    "pods available",
    "nodes are available",
    "nodes are active",
    "at revision",
    "not making progress",
    "has not progressed",
    "progress deadline",
    "progressdeadline",
    "in progress",
    "still updating",
    "is updating",
    "are updating",
    "rolled out",
    "is starting",
    "starting up",
    "shutting down",
    "stopped already",
    "exit status",
    "exit code",
    "exitcode",
    "code=exited",
    "code=killed",
    "failed with result",
    "restart counter",
    "back-off",
    "backoff",
    "requeu",
    "will retry",
    "retry count",
    "precondition",
    "unready status",
    "incomplete status",
    "probe failed",
    "reason withheld",
    "has been modified",
    "leaderelection lost",
    "leader election lost",
    "not functioning properly",
    "did not complete",
    "has not completed",
    "not synced",
];

/// The program itself found something wrong.
pub(crate) const OWN: [&str; 36] = [
    "invalid",
    "forbidden",
    "unauthorized",
    "denied",
    "not found",
    "no such file",
    "no such device",
    "does not exist",
    "already exists",
    "file exists",
    "already in use",
    "no space",
    "out of memory",
    "read-only",
    "not permitted",
    "not allowed",
    "not supported",
    "unsupported",
    "not authorized",
    "panic",
    "corrupt",
    "mismatch",
    "malformed",
    "expired",
    "quota",
    "insufficient",
    "too many",
    "required value",
    "is required",
    "but the required",
    "must be",
    "unbound variable",
    "syntax error",
    "unexpected",
    "input/output error",
    "violate",
];

/// Words that make a line without a level an error. They are in lower case, and none starts another,
/// since only one is tried at each place.
const FAILURE: [&str; 53] = [
    "bug:",
    "out of memory",
    "corrupt",
    "segfault",
    "oom-kill",
    "blocked for",
    "dropping",
    "error",
    "fail",
    "fatal",
    "panic",
    "cannot",
    "can't",
    "can not",
    "unable",
    "could not",
    "couldn't",
    "denied",
    "forbidden",
    "unauthorized",
    "invalid",
    "refus",
    "exception",
    "not found",
    "no such",
    "no space",
    "no route",
    "not permitted",
    "does not exist",
    "timed out",
    "timeout",
    "deadline exceeded",
    "unbound",
    "x509:",
    "degraded",
    "unsupported",
    "not supported",
    "not allowed",
    "not authorized",
    "already exists",
    "already in use",
    "has expired",
    "exceeded",
    "mismatch",
    "malformed",
    "insufficient",
    "rejected",
    "is missing",
    "required value",
    "read-only file",
    "but the required",
    "(core dumped)",
    // A shell puts the place before each of its complaints.
    ".sh: line ",
];

/// Words that make a warning a complaint, although they are too common to make a line an error.
pub(crate) const LACK: [&str; 8] =
    [" no ", " not ", "n't ", " too ", "exceed", "missing", " lost", " slow"];

/// Words with which a warning advises, and complains of nothing.
pub(crate) const ADVICE: [&str; 7] =
    ["deprecat", "will be removed", "will be ignored", "recommend", " may ", " might ", " default"];

/// Only this much of a line is searched: a failure is announced early.
const HEAD: usize = 240;

/// Whether a line that has no level says that something failed.
pub(crate) fn tells_of_failure(line: &[u8]) -> bool {
    // Only a search for the leftmost word, in one case, can look at many bytes at once.
    static WORDS: LazyLock<Option<AhoCorasick>> = LazyLock::new(|| {
        let mut builder = AhoCorasick::builder();
        builder.match_kind(MatchKind::LeftmostFirst).kind(Some(AhoCorasickKind::ContiguousNFA));
        builder.build(FAILURE).ok()
    });
    let is_word = |at: usize, length: usize| {
        let letters = line[at + length..].iter().take_while(|b| b.is_ascii_lowercase()).count();
        let (before, after) = (&line[..at], &line[at + length + letters..]);
        !line[at].is_ascii_alphabetic()
            || !names_a_setting(before, after) && !is_denied(before, after)
    };
    let head = &mut [0; HEAD][..line.len().min(HEAD)];
    head.copy_from_slice(&line[..head.len()]);
    head.make_ascii_lowercase();
    let find = |from: usize| WORDS.as_ref()?.find(Input::new(head).range(from..));
    std::iter::successors(find(0), |word| find(word.start() + 1))
        .any(|word| is_word(word.start(), word.len()))
}

/// Whether the word between these is as in `--timeout=5` or `failurePolicy: Fail`.
fn names_a_setting(before: &[u8], after: &[u8]) -> bool {
    before.last().is_some_and(|b| b"-_./".contains(b))
        || after.first().is_some_and(|b| b"-_=/".contains(b) || b.is_ascii_uppercase())
}

/// Whether the word between these is as in `no errors`, `0 failed` or `"errors": 0`.
fn is_denied(before: &[u8], after: &[u8]) -> bool {
    let previous = before.strip_suffix(b" ").and_then(|words| words.rsplit(|&b| b == b' ').next());
    let value = after.strip_prefix(b"\"").unwrap_or(after).strip_prefix(b":");
    let value = value.and_then(|rest| rest.trim_ascii_start().split(|b| b",} ".contains(b)).next());
    // `worker 0 failed to start` counts nothing, and neither does `error: 0 nodes are ready`.
    let ends_clause =
        |rest: &[u8]| !rest.trim_ascii_start().first().is_some_and(u8::is_ascii_alphanumeric);
    match (previous, value) {
        (Some(b"no" | b"No" | b"without"), _) | (_, Some(b"<nil>" | b"null")) => true,
        (Some(b"0"), _) => ends_clause(after) && !after.starts_with(b":"),
        (_, Some(b"0")) => after.splitn(2, |&b| b == b'0').nth(1).is_some_and(ends_clause),
        _ => false,
    }
}

/// The same as [`tells_of_failure`] for a line that its program calls routine. Nearly every line is one, so this is cheaper.
pub(crate) fn mentions_failure(message: &[u8]) -> bool {
    static FINDERS: LazyLock<[Finder; 3]> =
        LazyLock::new(|| ["ailed", "rror", "nable to "].map(Finder::new));
    let head = &message[..message.len().min(HEAD / 2)];
    FINDERS.iter().any(|word| word.find(head).is_some()) && tells_of_failure(head)
}
