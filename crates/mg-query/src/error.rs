//! Why a query has no answer, and the names that the user may have meant.

use std::io;

use mg_diagnosis::wording::suggest;

const CHOICES: usize = 12;

/// Why a query has no answer. Each message is one line.
#[derive(Debug, thiserror::Error)]
pub enum Error {
    /// An input could not be read at all.
    #[error(transparent)]
    Input(#[from] mg_index::Error),
    /// The question is malformed or ambiguous, or names something that the input lacks.
    #[error("{0}")]
    Question(String),
    /// The answer could not be written.
    #[error(transparent)]
    Write(#[from] io::Error),
}

impl From<mg_archive::Error> for Error {
    fn from(error: mg_archive::Error) -> Self {
        Error::Input(error.into())
    }
}

impl Error {
    /// Says that the input has no `what` called `name`, and offers the nearest that it has.
    pub fn missing<'a>(what: &str, name: &str, known: impl IntoIterator<Item = &'a str>) -> Error {
        Error::Question(format!("no {what} \"{name}\" in this input{}", suggest(name, known)))
    }
}

/// Lists what an ambiguous name could stand for.
pub fn choices(names: impl IntoIterator<Item = impl ToString>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    match names.len().saturating_sub(CHOICES) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..CHOICES].join(", ")),
    }
}
