//! Puts text from the input into a command so that no shell runs it.

/// `value` as one word for a shell.
pub fn shell_word(value: &str) -> String {
    let plain = value.chars().all(|c| c.is_ascii_alphanumeric() || "-_./:@=,".contains(c));
    if plain && !value.is_empty() && !value.starts_with('-') {
        value.to_owned()
    } else {
        format!("'{}'", value.replace('\'', r"'\''"))
    }
}

/// `value` as it must be written after `start`, the beginning of a command.
///
/// `ssh` joins its arguments and hands them to the host's shell, so what follows the host is read
/// by two shells, and is quoted for both. So is the script of `sh -c`.
pub(crate) fn quoted_after(start: &str, value: &str) -> String {
    let (words, open_quote) = last_command(start);
    let finished = &words[..words.len() - 1];
    let inner_start = match finished {
        [program, ..] if program == "ssh" => {
            let host = finished.iter().position(|word| word.contains('@')).unwrap_or(1);
            words.get(host + 1..).filter(|rest| !rest.is_empty()).map(|rest| rest.join(" "))
        }
        [.., shell, flag] if shell.ends_with("sh") && flag == "-c" => words.last().cloned(),
        _ => None,
    };
    let value = inner_start.map_or_else(|| value.to_owned(), |inner| quoted_after(&inner, value));
    match (shell_word(&value), open_quote) {
        (word, Some(quote)) if word != value => format!("{quote}{word}{quote}"),
        (word, _) => word,
    }
}

/// The words since the last `|`, `;` or `&`, of which the last is unfinished, and its open quote.
fn last_command(text: &str) -> (Vec<String>, Option<char>) {
    let (mut words, mut word, mut quote) = (Vec::new(), String::new(), None);
    let mut characters = text.chars();
    while let Some(character) = characters.next() {
        match (character, quote) {
            ('\\', None | Some('"')) => word.extend(characters.next()),
            ('\'' | '"', None) => quote = Some(character),
            (_, Some(open)) if character == open => quote = None,
            ('|' | ';' | '&', None) => (words, word) = (Vec::new(), String::new()),
            (' ', None) if word.is_empty() => {}
            (' ', None) => words.push(std::mem::take(&mut word)),
            _ => word.push(character),
        }
    }
    words.push(word);
    (words, quote)
}
