//! Evidence whose path says nothing: one file may hold logs, documents, tables and prose.

mod dump;
pub(crate) mod installer;
mod read;
mod sections;
mod table;

use std::borrow::Cow;

use memchr::{memchr, memchr2};

/// A line as it looked on the screen, without the margins that pasting and quoting add.
fn plain(line: &str) -> Cow<'_, str> {
    fn trim(line: &str) -> &str {
        let is_blank = |c: char| c.is_whitespace() || c == '\0' || c == '\u{feff}';
        line.trim_start_matches(|c| is_blank(c) || c == '>').trim_end_matches(is_blank)
    }
    if !line.contains('\x1b') {
        return Cow::Borrowed(trim(line));
    }
    let mut stripped = Vec::new();
    mg_logs::strip_colours(line.as_bytes(), &mut stripped);
    Cow::Owned(trim(&String::from_utf8_lossy(&stripped)).to_owned())
}

/// The command behind a shell prompt at the very start of a line.
fn command(line: &str) -> Option<&str> {
    const SIGNS: [char; 6] = ['$', '#', '%', '>', '❯', '➜'];
    const PROGRAMS: [&str; 5] =
        ["oc ", "kubectl ", "omc ", "openshift-install ", "./openshift-install "];
    if PROGRAMS.iter().any(|program| line.starts_with(program)) {
        return Some(line);
    }
    // Every line of a log comes by here, and its first word rules most of them out.
    let first = &line.as_bytes()[..memchr(b' ', line.as_bytes()).unwrap_or(line.len())];
    let may_be_prompt = line.starts_with(SIGNS) && !line.starts_with('>')
        || memchr2(b'@', b'~', first).is_some() && memchr2(b'"', b'=', first).is_none()
        || ["sh-", "bash-", "PS ", "C:\\"].iter().any(|start| line.starts_with(start));
    if !may_be_prompt {
        return None;
    }
    let (at, sign) = line.char_indices().take(100).find(|(_, c)| SIGNS.contains(c))?;
    let rest = &line[at + sign.len_utf8()..];
    (rest.is_empty() || rest.starts_with(' ') || sign == '>').then(|| rest.trim())
}

/// Whether a line opens or closes a block of code in Markdown or Jira.
fn is_fence(line: &str) -> bool {
    ["```", "~~~", "{code", "{noformat"].iter().any(|fence| line.starts_with(fence))
}

/// Whether a line starts as those of an operator's message do: `RouteHealthDegraded: ...`.
fn names_controller(line: &str) -> bool {
    let label = line.split_once(':').map_or(" ", |(label, _)| label);
    !label.contains(' ')
        && ["Degraded", "Available", "Progressing"].iter().any(|end| label.ends_with(end))
}
