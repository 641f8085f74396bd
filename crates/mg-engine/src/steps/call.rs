//! The arguments of a command, read and written as a shell would.

use mg_rules::shell_word;

/// The flags that take a value, in the commands that are taken apart.
const VALUED: [&str; 13] = [
    "-n",
    "-l",
    "-o",
    "-L",
    "-c",
    "-u",
    "-e",
    "--field-selector",
    "--sort-by",
    "--tail",
    "--grep",
    "--grep-not",
    "--node",
];

/// The words after a command's name.
#[derive(Clone, Debug, Default)]
pub(super) struct Call {
    pub(super) arguments: Vec<String>,
    flags: Vec<(String, Option<String>)>,
}

impl Call {
    pub(super) fn parse(words: &[&str]) -> Call {
        let (mut call, mut words) = (Call::default(), words.iter().copied());
        while let Some(word) = words.next() {
            match word.split_once('=') {
                _ if !is_flag(word) => call.arguments.push(word.to_owned()),
                Some((flag, value)) => call.set(flag, value),
                None if VALUED.contains(&word) => call.set(word, words.next().unwrap_or_default()),
                None => call.turn_on(word),
            }
        }
        call
    }

    /// Keeps the words in their order, for a command whose flags are not known here.
    pub(super) fn verbatim(words: &[&str]) -> Call {
        Call { arguments: words.iter().map(|&word| word.to_owned()).collect(), flags: Vec::new() }
    }

    pub(super) fn has(&self, flag: &str) -> bool {
        self.flags.iter().any(|(own, _)| own == flag)
    }

    /// Whether it has no flags but these.
    pub(super) fn has_only(&self, flags: &[&str]) -> bool {
        self.flags.iter().all(|(own, _)| flags.contains(&own.as_str()))
    }

    pub(super) fn values<'a>(&'a self, flag: &'a str) -> impl Iterator<Item = &'a str> {
        self.flags.iter().filter(move |(own, _)| own == flag).filter_map(|own| own.1.as_deref())
    }

    pub(super) fn value<'a>(&'a self, flag: &'a str) -> Option<&'a str> {
        self.values(flag).next()
    }

    pub(super) fn set(&mut self, flag: &str, value: &str) {
        self.flags.push((flag.to_owned(), Some(value.to_owned())));
    }

    pub(super) fn turn_on(&mut self, flag: &str) {
        if !self.has(flag) {
            self.flags.push((flag.to_owned(), None));
        }
    }

    pub(super) fn remove(&mut self, flag: &str) {
        self.flags.retain(|(own, _)| own != flag);
    }

    /// Whether the reader would have to fill anything in.
    pub(super) fn has_placeholder(&self) -> bool {
        let values = self.flags.iter().filter_map(|(_, value)| value.as_ref());
        let last_parts = values.map(|value| value.rsplit('=').next().unwrap_or(value));
        self.arguments.iter().map(String::as_str).chain(last_parts).any(is_placeholder)
    }

    /// The whole command, for one of our subcommands.
    pub(super) fn command(&self, subcommand: &str) -> String {
        let arguments = self.arguments.iter().map(|word| {
            if is_flag(word) && !word.contains('=') { word.clone() } else { shell_word(word) }
        });
        let flags = self.flags.iter().map(|(flag, value)| match value {
            Some(value) if value.starts_with('-') => format!("{flag}={}", shell_word(value)),
            Some(value) => format!("{flag} {}", shell_word(value)),
            None => flag.clone(),
        });
        let words: Vec<String> = arguments.chain(flags).collect();
        format!("mg-analyze {subcommand} {}", words.join(" ")).trim_end().to_owned()
    }
}

/// `<pod>` is a value that was not known, and `NAME` a rule's own fallback.
pub(super) fn is_placeholder(word: &str) -> bool {
    let is_unknown = word.split_once('<').is_some_and(|(_, rest)| rest.contains('>'));
    is_unknown || word.len() > 1 && word.chars().all(|c| c.is_ascii_uppercase() || c == '_')
}

/// Flags are written without quotes, so anything odd counts as an argument.
fn is_flag(word: &str) -> bool {
    let name = word.split('=').next().unwrap_or(word);
    name.starts_with('-') && name.chars().all(|c| c.is_ascii_alphanumeric() || c == '-')
}
