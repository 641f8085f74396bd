//! The analyst's own folders, which can name a person or a customer.

use mg_diagnosis::Diagnosis;

use crate::Input;

/// Each input that is a directory, and the directory of each other one, as they were given.
pub(crate) fn of(inputs: &[Input]) -> Vec<String> {
    let folder = |input: &Input| {
        let Input::Path(path) = input else { return None };
        let folder = if path.is_dir() { path } else { path.parent()? };
        Some(folder.to_str()?.trim_end_matches(['/', '\\']).to_owned())
    };
    inputs.iter().filter_map(folder).filter(|name| name.contains(char::is_alphanumeric)).collect()
}

/// Lists those of `folders` that the diagnosis names, so that it can be redacted later.
pub(crate) fn list_those_named(mut folders: Vec<String>, diagnosis: &mut Diagnosis) {
    let mut named = Vec::new();
    diagnosis.for_each_text(|text| {
        named.extend(folders.extract_if(.., |folder| text.contains(folder.as_str())));
    });
    diagnosis.names.folders = named;
}
