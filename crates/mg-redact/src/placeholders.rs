//! Gives each value one placeholder.

use std::collections::HashMap;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Kind {
    Host,
    Ip,
    Mac,
    Email,
    Cluster,
    ClusterId,
    Domain,
    Account,
    Project,
    Ldap,
    Folder,
}

const PREFIXES: [(Kind, &str); 11] = [
    (Kind::Host, "HOST_"),
    (Kind::Ip, "IP_"),
    (Kind::Mac, "MAC_"),
    (Kind::Email, "EMAIL_"),
    (Kind::Cluster, "CLUSTER_"),
    (Kind::ClusterId, "CLUSTER_ID_"),
    (Kind::Domain, "DOMAIN_"),
    (Kind::Account, "ACCOUNT_"),
    (Kind::Project, "PROJECT_"),
    (Kind::Ldap, "LDAP_"),
    (Kind::Folder, "FOLDER_"),
];

#[derive(Default)]
pub(super) struct Placeholders {
    given: HashMap<(Kind, String), String>,
    /// The highest number of each kind so far.
    last: [u64; PREFIXES.len()],
}

impl Placeholders {
    pub(super) fn of(&mut self, kind: Kind, value: &str) -> String {
        let last = &mut self.last[kind as usize];
        let given = self.given.entry((kind, value.to_ascii_lowercase())).or_insert_with(|| {
            *last += 1;
            format!("{}{last}", PREFIXES[kind as usize].1)
        });
        given.clone()
    }

    /// Chooses the placeholder of a value that has none yet.
    pub(super) fn set(&mut self, kind: Kind, value: &str, placeholder: String) {
        self.given.entry((kind, value.to_ascii_lowercase())).or_insert(placeholder);
    }

    /// Keeps new placeholders apart from those of a report that was redacted before.
    pub(super) fn reserve_those_in(&mut self, text: &str) {
        for (kind, number) in placeholders_in(text) {
            self.last[kind as usize] = self.last[kind as usize].max(number.into());
        }
    }
}

pub(super) fn holds_placeholder(text: &str) -> bool {
    placeholders_in(text).next().is_some()
}

fn placeholders_in(text: &str) -> impl Iterator<Item = (Kind, u32)> {
    text.match_indices('_').filter_map(|(at, _)| {
        let (before, after) = text.split_at(at + 1);
        let number = after.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        Some((PREFIXES.iter().find(|(_, prefix)| before.ends_with(prefix))?.0, number))
    })
}
