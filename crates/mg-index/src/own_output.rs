//! Recognises what an earlier look at a gather left beside it. Read again, its quotes would pass for new evidence.

use memchr::{memchr_iter, memmem};

use crate::layout::classify;

/// Whether a file that starts with `head` is a saved JSON report.
pub(crate) fn is_json_report(head: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&head[..head.len().min(4096)]);
    let head: String = head.split_ascii_whitespace().collect();
    let has = |key: &str| head.contains(key);
    let as_written =
        head.starts_with("{\"schema\":") && (has("\"verdict\":") || has("\"tool_version\":"));
    // As `jq --sort-keys` leaves it.
    let sorted = head.starts_with("{\"cluster\":{") && has("\"gathered_at\":");
    as_written || sorted
}

/// A saved JSON report that was put in a fence or below a remark, or whose keys were reordered.
pub(crate) fn edited_json_report(text: &[u8]) -> Option<&[u8]> {
    let keys = ["\"tool_version\":", "\"verdict\":", "\"findings\":", "\"coverage\":"];
    keys.iter().try_for_each(|key| memmem::find(text, key.as_bytes()).map(drop))?;
    let start = if text.starts_with(b"{") { 0 } else { memmem::find(text, b"\n{")? + 1 };
    text.get(start..=memchr::memrchr(b'}', text)?)
}

/// Whether a file that starts with `head` is the JSON of `why` or of a support view.
pub(crate) fn is_json_answer(head: &[u8]) -> bool {
    let start: Vec<u8> =
        head.iter().take(64).copied().filter(|b| !b.is_ascii_whitespace()).collect();
    let openings = [r#"{"answer":""#, r#"{"findings":[{"id":"F"#, r#"{"story":{"subject""#];
    openings.iter().any(|opening| start.starts_with(opening.as_bytes()))
}

/// Whether a text is a report for the terminal, Markdown or Jira. Each ends with the program's name and version.
pub(crate) fn is_text_report(text: &[u8]) -> bool {
    let last_lines = text.trim_ascii_end().rsplit(|&byte| byte == b'\n').take(3);
    let signs = |line: &[u8]| {
        const NAME: &[u8] = b"mg-analyze ";
        let version = memmem::find(line, NAME).map(|at| &line[at + NAME.len()..]);
        matches!(version, Some([b'0'..=b'9', b'.', b'0'..=b'9', ..]))
    };
    last_lines.into_iter().any(signs)
}

/// Whether most lines start with the path of a bundle's member, as `grep -r` prints them.
pub(crate) fn is_search_result(text: &[u8]) -> bool {
    const SAMPLED_LINES: usize = 40;
    // The matches in one file that no layout has can fill the start.
    let step = memchr_iter(b'\n', text).count() / SAMPLED_LINES + 1;
    let lines = text.split(|&byte| byte == b'\n').step_by(step);
    let lines: Vec<&[u8]> =
        lines.filter(|line| !matches!(line.trim_ascii(), b"" | b"--")).collect();
    let names_member = |line: &&&[u8]| {
        let line = String::from_utf8_lossy(&line[..line.len().min(1024)]);
        // After the path comes a colon, or a dash on a line of context.
        let word = line.split([' ', ':']).next().unwrap_or_default();
        let mut ends = word.match_indices('-').map(|(at, _)| at).chain([word.len()]).take(40);
        word.contains('/') && ends.any(|end| classify(&word[..end]).layout.is_some())
    };
    lines.iter().filter(names_member).count() * 2 > lines.len()
}
