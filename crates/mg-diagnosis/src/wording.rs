//! Lists, counts, lengths of time and suggestions, spelt one way in every output.

use std::collections::BTreeSet;
use std::time::Duration;

/// `a`, `a and b`, `a, b and c`, or `a, b, c and 4 more` beyond `most`.
pub fn list<S: AsRef<str>>(items: impl IntoIterator<Item = S>, most: usize) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.as_ref().to_owned()).collect();
    if items.len() > most {
        let more = items.len() - (most - 1);
        items.truncate(most - 1);
        items.push(format!("{more} more"));
    }
    match items.split_last() {
        Some((last, [])) => last.clone(),
        Some((last, others)) => format!("{} and {last}", others.join(", ")),
        None => String::new(),
    }
}

/// `1 node` or `3 nodes`.
pub fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// A length of time in at most two units, such as `212ms`, `3.1s`, `4m10s`, `44m` or `3d2h`.
pub fn length(span: Duration) -> String {
    let seconds = span.as_secs();
    let two = |large: u64, unit: &str, small: u64, part: &str| match small {
        0 => format!("{large}{unit}"),
        _ => format!("{large}{unit}{small}{part}"),
    };
    match seconds {
        0 if !span.is_zero() => format!("{}ms", span.as_millis()),
        0..10 if span.subsec_millis() >= 50 => format!("{:.1}s", span.as_secs_f64()),
        0..60 => format!("{seconds}s"),
        60..600 => two(seconds / 60, "m", seconds % 60, "s"),
        600..3600 => format!("{}m", seconds / 60),
        3600..172_800 => two(seconds / 3600, "h", seconds / 60 % 60, "m"),
        _ => two(seconds / 86_400, "d", seconds / 3600 % 24, "h"),
    }
}

/// A [`length`] without fractions of a second.
pub fn whole_length(span: Duration) -> String {
    length(Duration::from_secs(span.as_secs()))
}

/// Masks credentials, and then cuts to `most` characters.
pub fn safe(text: &str, most: usize) -> String {
    let masked = crate::secrets::mask_secrets(text);
    if masked.len() <= most {
        return masked.into_owned();
    }
    match masked.char_indices().nth(most) {
        // Between words, so that redaction still recognises the last address or name.
        Some((end, _)) => {
            format!("{} …", masked[..end].rsplit_once(' ').map_or(&masked[..end], |(head, _)| head))
        }
        None => masked.into_owned(),
    }
}

/// At most `most` characters. The middle goes, between words, because an error's cause stands at
/// its end.
pub fn abridge(text: &str, most: usize) -> String {
    let starts: Vec<usize> = text.char_indices().map(|(at, _)| at).collect();
    if starts.len() <= most.max(8) {
        return text.to_owned();
    }
    let room = most.max(8) - " … ".chars().count();
    let head = &text[..starts[room / 2]];
    let head = head.rsplit_once(' ').map_or(head, |(words, _)| words);
    let tail = &text[starts[starts.len() - (room - head.chars().count())]..];
    format!("{head} … {}", tail.split_once(' ').map_or(tail, |(_, words)| words))
}

/// ``; did you mean `nearest`?``, or the choices if they are few, or nothing.
pub fn suggest<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    const LONGEST_LIST: usize = 400;
    let choices: BTreeSet<&str> = choices.into_iter().filter(|choice| !choice.is_empty()).collect();
    let near = nearest(wrong, choices.iter().copied());
    match Vec::from_iter(choices).join(", ") {
        _ if !near.is_empty() => format!("; did you mean `{}`?", near.join("` or `")),
        all if (1..=LONGEST_LIST).contains(&all.len()) => format!("; expected one of {all}"),
        _ => String::new(),
    }
}

/// The few choices that `wrong` most likely stands for. Empty if none is near.
pub fn nearest<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> Vec<&'a str> {
    let wrong = wrong.to_lowercase();
    let rated = |choice: &'a str| Some((distance(&wrong, &choice.to_lowercase())?, choice));
    let near: BTreeSet<(usize, &str)> = choices.into_iter().filter_map(rated).collect();
    let best = near.first().map(|near| near.0);
    near.into_iter().take(4).filter(|near| Some(near.0) == best).map(|near| near.1).collect()
}

/// People leave off generated suffixes as often as they mistype, so a part counts as near.
fn distance(wrong: &str, choice: &str) -> Option<usize> {
    if choice.starts_with(wrong) {
        return Some(usize::from(choice != wrong));
    }
    let allowed = (wrong.len().max(choice.len()) * 2 / 5).clamp(1, 16);
    let whole = (wrong.len().abs_diff(choice.len()) <= allowed)
        .then(|| strsim::osa_distance(wrong, choice))
        .filter(|&edits| edits <= allowed);
    let inside = (wrong.len() > 2 && choice.contains(wrong)).then_some(2);
    let start = choice.get(..wrong.len()).map(|start| strsim::osa_distance(wrong, start));
    let start = start.filter(|&edits| edits <= (wrong.len() / 5).min(3)).map(|edits| edits + 2);
    [whole, inside, start].into_iter().flatten().min()
}
