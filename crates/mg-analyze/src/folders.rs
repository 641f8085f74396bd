//! The analyst's own folders, which can name a person or a customer.

use mg_diagnosis::Diagnosis;

use crate::Input;

impl Input {
    /// The input itself if it is a directory, and otherwise its directory, as it was given.
    pub fn folder(&self) -> Option<String> {
        let Input::Path(path) = self else { return None };
        let folder = if path.is_dir() { path } else { path.parent()? };
        let folder = folder.to_str()?.trim_end_matches(['/', '\\']);
        folder.contains(char::is_alphanumeric).then(|| folder.to_owned())
    }
}

/// Lists those of `folders` that the diagnosis names, so that it can be redacted later.
pub(crate) fn list_those_named(mut folders: Vec<String>, diagnosis: &mut Diagnosis) {
    let mut named = Vec::new();
    diagnosis.for_each_text(|text| {
        named.extend(folders.extract_if(.., |folder| text.contains(folder.as_str())));
    });
    diagnosis.names.folders = named;
}
