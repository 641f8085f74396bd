//! Why a query has no answer, and the names that the user may have meant.

use std::collections::BTreeSet;
use std::io;

const SUGGESTIONS: usize = 4;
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
    pub(crate) fn missing<'a>(
        what: &str,
        name: &str,
        known: impl IntoIterator<Item = &'a str>,
    ) -> Error {
        Error::Question(format!("no {what} \"{name}\" in this input{}", suggest(name, known)))
    }
}

/// The end of a message that offers the names nearest to `name`. Empty if none is near.
pub(crate) fn suggest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> String {
    let known: BTreeSet<&str> = known.into_iter().filter(|known| !known.is_empty()).collect();
    let name = name.to_lowercase();
    let mut near: Vec<(usize, &str)> = known
        .iter()
        .filter_map(|&known| Some((distance(&name, &known.to_lowercase())?, known)))
        .collect();
    near.sort_unstable();
    let Some(&(best, _)) = near.first() else {
        let few = (1..=SUGGESTIONS).contains(&known.len());
        return if few { format!("; it has {}", choices(known)) } else { String::new() };
    };
    let near = near.iter().take(SUGGESTIONS).filter(|(distance, _)| *distance <= best + 1);
    format!("; did you mean {}?", near.map(|(_, name)| *name).collect::<Vec<_>>().join(" or "))
}

/// People leave off generated suffixes as often as they mistype, so a part counts as near.
fn distance(name: &str, known: &str) -> Option<usize> {
    if known.starts_with(name) {
        return Some(1);
    }
    if name.len() > 2 && known.contains(name) {
        return Some(2);
    }
    let allowed = (name.len() / 3).clamp(1, 16);
    let whole = (name.len().abs_diff(known.len()) <= allowed)
        .then(|| strsim::osa_distance(name, known))
        .filter(|&edits| edits <= allowed);
    whole.or_else(|| {
        let edits = strsim::osa_distance(name, known.get(..name.len())?);
        (edits <= (name.len() / 5).min(3)).then_some(edits + 2)
    })
}

/// Lists what an ambiguous name could stand for.
pub(crate) fn choices(names: impl IntoIterator<Item = impl ToString>) -> String {
    let names: Vec<String> = names.into_iter().map(|name| name.to_string()).collect();
    match names.len().saturating_sub(CHOICES) {
        0 => names.join(", "),
        more => format!("{} and {more} more", names[..CHOICES].join(", ")),
    }
}
