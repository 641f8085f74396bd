//! Reads the files under `knowledge/`.

use mg_yaml::{Filter, Limits, Value};

/// What `read` makes of each top-level entry of a file.
pub(crate) fn entries<T, C: FromIterator<T>>(file: &[u8], read: impl Fn(&str, Value) -> T) -> C {
    let documents = mg_yaml::parse(file, &Filter::all(), &Limits::default()).documents;
    let entries = documents.iter().flat_map(|tree| tree.root().entries());
    entries.map(|(name, entry)| read(name, entry)).collect()
}

pub(crate) fn words(list: Value) -> Vec<String> {
    list.items().map(|word| word.str().to_owned()).collect()
}
