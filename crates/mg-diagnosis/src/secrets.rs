//! Keeps credentials out of a diagnosis. `patterns.rs` lists what counts as one.

mod keys;
mod patterns;
mod search;
mod values;

use std::borrow::Cow;
use std::ops::Range;

pub use self::patterns::secret_examples;
pub use self::values::{MASK, looks_random};

/// Replaces every credential in `text`. Masking the result again changes nothing.
pub fn mask_secrets(text: &str) -> Cow<'_, str> {
    let mut text = Cow::Borrowed(text);
    // A mask can change how its neighbours read, so repeat until nothing is left to find.
    for _ in 0..8 {
        match masked(&text, search::secrets_in(&text)) {
            Some(masked) => text = Cow::Owned(masked),
            None => break,
        }
    }
    text
}

/// The credential in `line`, if that is the `value:` of a variable which the line before it names
/// like one. Where the line before is not known, any value could be a credential.
pub(crate) fn secret_value<'a>(line_before: Option<&str>, line: &'a str) -> Option<&'a str> {
    let value = &line[line.find("value")?..];
    let name = match line_before {
        Some(before) => before.split_once("name")?.1.trim_matches([' ', ':', '"', '\'', '\\', ',']),
        None if line.trim_start_matches([' ', '"']) == value => "password",
        None => return None,
    };
    let found = search::secrets_in(&format!("{name} {value}"));
    let (range, skipped) = (found.first()?, name.len() + 1);
    value.get(range.start.checked_sub(skipped)?..range.end - skipped)
}

/// `text` with one mask for each run of ranges that touch, unless that changes nothing.
fn masked(text: &str, mut secrets: Vec<Range<usize>>) -> Option<String> {
    secrets.first()?;
    secrets.sort_by_key(|range| range.start);
    let mut masked = String::with_capacity(text.len());
    let mut done = 0;
    for (n, range) in secrets.into_iter().enumerate() {
        if n == 0 || range.start > done {
            masked.push_str(&text[done..range.start]);
            masked.push_str(MASK);
        }
        done = done.max(range.end);
    }
    masked.push_str(&text[done..]);
    (masked != text).then_some(masked)
}
