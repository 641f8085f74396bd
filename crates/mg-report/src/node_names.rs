//! Shortens the names of nodes by what they all share.

use mg_diagnosis::{Diagnosis, LaneKind};
use mg_sort::SortedSet;

/// A short name keeps these, even where all nodes share them.
const ROLES: [&str; 7] = ["master", "control", "worker", "compute", "infra", "node", "ip"];

/// The start and the end that the names of all nodes share.
#[derive(Default)]
pub(crate) struct SharedAffixes {
    prefix: String,
    suffix: String,
}

impl SharedAffixes {
    pub(crate) fn of(diagnosis: &Diagnosis) -> Self {
        let lanes = diagnosis.lanes.iter().filter(|lane| lane.kind != LaneKind::Component);
        let subjects = diagnosis.findings.iter().flat_map(|finding| &finding.subjects);
        let listed = diagnosis.inventory.nodes.iter().map(|node| &*node.name);
        let named = subjects.filter(|it| it.kind == "Node").map(|node| &*node.name);
        let names: SortedSet<&str> =
            lanes.map(|lane| &*lane.name).chain(listed).chain(named).collect();
        let Some(first) = names.first().filter(|_| names.len() > 1) else { return Self::default() };

        let host = first.split('.').next().unwrap_or(first);
        let mut prefix = "";
        for (at, _) in host.match_indices('-') {
            let longer = &first[..=at];
            let is_role = ROLES.iter().any(|role| longer[prefix.len()..].starts_with(role));
            if is_role || !names.iter().all(|name| name.starts_with(longer)) {
                break;
            }
            prefix = longer;
        }
        // A bare number names nothing.
        while !prefix.is_empty()
            && !names.iter().all(|n| n[prefix.len()..].starts_with(char::is_alphabetic))
        {
            prefix = &prefix[..prefix[..prefix.len() - 1].rfind('-').map_or(0, |at| at + 1)];
        }
        let mut suffixes = first.match_indices('.').map(|(at, _)| &first[at..]);
        let is_shared = |suffix: &&str| {
            suffix.ends_with(char::is_alphabetic) && names.iter().all(|name| name.ends_with(suffix))
        };
        Self {
            prefix: prefix.to_owned(),
            suffix: suffixes.find(is_shared).unwrap_or("").to_owned(),
        }
    }

    /// The characters that a short name saves.
    pub(crate) fn len(&self) -> usize {
        self.prefix.len() + self.suffix.len()
    }

    /// The short form of a name, or the name itself if it is not like the nodes'.
    pub(crate) fn short<'a>(&self, name: &'a str) -> &'a str {
        let short =
            name.strip_prefix(&self.prefix).and_then(|rest| rest.strip_suffix(&self.suffix));
        short.filter(|short| !short.is_empty()).unwrap_or(name)
    }

    /// Shortens each of `hosts` that stands in `text` as a word, outside commands. Says if any did.
    pub(crate) fn shorten(&self, text: &mut String, hosts: &SortedSet<String>) -> bool {
        if !text.contains(&self.prefix) || !text.contains(&self.suffix) {
            return false;
        }
        let is_edge = |c: char| !c.is_alphanumeric() && !"-._/@".contains(c);
        let (mut short, mut in_command) = (String::new(), false);
        for piece in text.split_inclusive(is_edge) {
            let word = piece.trim_end_matches(is_edge).trim_end_matches('.');
            short.push_str(if hosts.contains(word) && !in_command {
                self.short(word)
            } else {
                word
            });
            short.push_str(&piece[word.len()..]);
            in_command ^= piece.ends_with('`');
        }
        std::mem::replace(text, short).len() != text.len()
    }

    /// Tells a reader how to get the whole name back.
    pub(crate) fn remark(&self) -> String {
        format!("Short node names stand for {}NAME{}.", self.prefix, self.suffix)
    }
}
