//! Tells what a member is from its path.

mod must_gather;

use crate::kind::Hint;
use crate::log::Origin;

/// What a member holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Role {
    /// API objects in YAML or JSON.
    Objects(Hint),
    /// Another program's JSON, whose entries are read as objects of a kind of ours.
    Status(&'static str),
    Log(Origin),
    /// When the gather ran.
    Timestamp,
    /// Known, and of no use to a diagnosis.
    Ignored,
    /// Only its content can tell.
    Unknown,
}

/// A member's role, and the directory at which its layout starts.
#[derive(Debug)]
pub(crate) struct Place<'a> {
    /// With its final slash. `None` for a member that belongs to no layout.
    pub(crate) root: Option<&'a str>,
    pub(crate) role: Role,
}

/// A layout may start at any depth, so every directory is tried as its root.
pub(crate) fn classify(path: &str) -> Place<'_> {
    let segments: Vec<&str> = path.split('/').collect();
    let mut root_length = 0;
    for start in 0..segments.len() {
        if let Some(role) = must_gather::role(&segments[start..]) {
            return Place { root: Some(&path[..root_length]), role };
        }
        root_length += segments[start].len() + 1;
    }
    let name = without_compression(segments[segments.len() - 1]);
    let never_evidence =
        [".html", ".png", ".jpg", ".pdf", ".pem", ".crt", ".key", ".stderr", ".db", ".ign"];
    let ignored = never_evidence.iter().any(|suffix| name.ends_with(suffix));
    Place { root: None, role: if ignored { Role::Ignored } else { Role::Unknown } }
}

/// Whether an archive at this path describes an earlier state, or no cluster state at all.
pub(crate) fn is_ignored_archive(path: &str) -> bool {
    let place = classify(path);
    place.root.is_some() && place.role == Role::Ignored
}

fn without_compression(name: &str) -> &str {
    [".gz", ".xz", ".zst", ".bz2"]
        .iter()
        .find_map(|suffix| name.strip_suffix(suffix))
        .unwrap_or(name)
}

/// The name of a YAML or JSON file without its extension.
fn document_stem(name: &str) -> Option<&str> {
    let name = without_compression(name);
    [".yaml", ".yml", ".json"].iter().find_map(|suffix| name.strip_suffix(suffix))
}
