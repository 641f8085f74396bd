//! The long values of YAML. A script in one has prompts, comments and `>` of its own, which stay.

use super::line::Line;

/// Marks the lines that go on with a block or a quoted value.
pub(super) fn mark(lines: &mut [Line]) {
    let mut opened_at = None;
    for line in lines {
        line.is_in_scalar =
            opened_at.is_some_and(|margin| line.is_blank() || line.indent() > margin);
        if !line.is_in_scalar {
            opened_at = margin_of_opening(line);
        }
    }
}

/// The indentation that the rest of a value exceeds, if one opens here.
fn margin_of_opening(line: &Line) -> Option<usize> {
    let entry = line.words().trim_start_matches("- ");
    let dashes = line.words().len() - entry.len();
    let (margin, value) = match entry.split_once(": ") {
        Some((key, value)) if !key.contains([' ', '"']) => (line.indent() + dashes, value),
        _ => (line.indent() + dashes.checked_sub(2)?, entry),
    };
    let opens = match value.as_bytes() {
        [b'|' | b'>', rest @ ..] => rest.iter().all(|byte| b"-+0123456789".contains(byte)),
        [quote @ (b'"' | b'\''), .., last] => last != quote,
        _ => false,
    };
    opens.then_some(margin)
}
