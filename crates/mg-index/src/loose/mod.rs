//! Evidence whose path says nothing: one file may hold logs, documents, tables and prose.

mod dump;
pub(crate) mod installer;
mod read;
mod sections;
mod table;

use std::borrow::Cow;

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
    let (at, sign) = line.char_indices().take(100).find(|(_, c)| SIGNS.contains(c))?;
    let (prompt, rest) = (&line[..at], &line[at + sign.len_utf8()..]);
    let first = prompt.split(' ').next().unwrap_or("");
    let is_prompt = prompt.is_empty() && sign != '>'
        || first.contains(['@', '~']) && !first.contains(['"', '='])
        || ["sh-", "bash-", "PS ", "C:\\"].iter().any(|start| prompt.starts_with(start));
    (is_prompt && (rest.is_empty() || rest.starts_with(' ') || sign == '>')).then(|| rest.trim())
}

/// Whether a line opens or closes a block of code in Markdown or Jira.
fn is_fence(line: &str) -> bool {
    ["```", "~~~", "{code", "{noformat"].iter().any(|fence| line.starts_with(fence))
}
