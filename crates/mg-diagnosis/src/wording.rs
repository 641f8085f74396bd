//! Lists, counts, lengths of time and suggestions, spelt one way in every output.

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
    match masked.char_indices().nth(most) {
        // Between words, so that redaction still recognises the last address or name.
        Some((end, _)) => {
            format!("{} …", masked[..end].rsplit_once(' ').map_or(&masked[..end], |(head, _)| head))
        }
        None => masked.into_owned(),
    }
}

/// ``; did you mean `nearest`?``, or the choices if they are few, or nothing.
pub fn suggest<'a>(wrong: &str, choices: impl IntoIterator<Item = &'a str>) -> String {
    let choices: Vec<&str> = choices.into_iter().collect();
    let likeness = |choice: &str| {
        strsim::normalized_damerau_levenshtein(wrong, choice).max(if choice.contains(wrong) {
            0.7
        } else {
            0.0
        })
    };
    match choices.iter().rev().max_by(|a, b| likeness(a).total_cmp(&likeness(b))) {
        Some(nearest) if likeness(nearest) >= 0.5 => format!("; did you mean `{nearest}`?"),
        Some(_) if choices.len() <= 30 => format!("; expected one of {}", choices.join(", ")),
        _ => String::new(),
    }
}
