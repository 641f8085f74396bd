//! Cuts text from an archive to size, and to lines that are harmless to show.

use std::borrow::Cow;

use mg_diagnosis::printable;

/// Printable, with each run of white space as one space.
pub(crate) fn one_line(text: &str) -> String {
    printable(&text.split_ascii_whitespace().collect::<Vec<_>>().join(" ")).into_owned()
}

/// Printable, but line breaks stay.
pub(crate) fn lines(text: &str) -> String {
    text.lines().map(printable).collect::<Vec<_>>().join("\n")
}

/// At most `most` characters, the last of them an ellipsis if any were dropped.
pub(crate) fn clip(text: &str, most: usize) -> Cow<'_, str> {
    let mut rest = text.char_indices().skip(most.saturating_sub(1));
    match (rest.next(), rest.next()) {
        (Some((end, _)), Some(_)) => Cow::Owned(format!("{}…", text[..end].trim_end())),
        _ => Cow::Borrowed(text),
    }
}

/// At most `most` characters that show `matched` and the end of the error that it belongs to,
/// because an error's innermost cause stands at its end.
pub(crate) fn excerpt(text: &str, matched: Option<&str>, most: usize) -> String {
    let chars: Vec<char> = text.chars().collect();
    let most = most.max(16);
    if chars.len() <= most {
        return text.to_owned();
    }
    let found = matched.and_then(|matched| Some((text.find(matched)?, matched.len())));
    let (start, length) = found.unwrap_or((0, 0));
    let error_end = up_to_error(text).len();
    let error_end = if error_end < start + length { text.len() } else { error_end };
    let [start, match_end, end] =
        [start, start + length, error_end].map(|at| text[..at].chars().count());

    let part = |from: usize, to: usize| chars[from..to].iter().collect::<String>();
    let ellipsis = |is_cut: bool| if is_cut { "…" } else { "" };
    let after = ellipsis(end < chars.len());
    let room = most - 3;
    if end - start <= room {
        let start = end.saturating_sub(room);
        return format!("{}{}{after}", ellipsis(start > 0), part(start, end));
    }
    // The match is whole if it leaves a third for the end, and otherwise the two share the room.
    let head = if match_end - start <= room * 2 / 3 {
        (match_end - start).max(room / 2)
    } else {
        room / 3
    };
    let tail = part(end - (room - head), end);
    format!("{}{}…{tail}{after}", ellipsis(start > 0), part(start, start + head))
}

/// Drops the fields behind a structured line's error, so that an excerpt ends in its inner cause.
fn up_to_error(line: &str) -> &str {
    const FIELD: &str = " err=\"";
    let Some(start) = line.find(FIELD).map(|at| at + FIELD.len()) else { return line };
    let mut quotes = line[start..].match_indices('"').map(|(at, _)| start + at);
    quotes.find(|&at| !line[..at].ends_with('\\')).map_or(line, |end| &line[..=end])
}
