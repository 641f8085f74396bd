//! Where the bundles of an input start, and what that means for the files near them.

use std::collections::BTreeSet;

use foldhash::HashMap;
use mg_sort::SortedSet;

use crate::kind::ResourcePath;
use crate::layout::{Layout, split_last};
use crate::member::{MemberContents, Placement};

/// An input, and a directory in it with its final slash.
pub(crate) type Directory = (usize, String);

pub(crate) struct Roots {
    /// The layouts that start at each directory.
    starts: HashMap<Directory, BTreeSet<Layout>>,
    /// The directories that a gather's client wrote into, in the inputs that have a bundle.
    outer: SortedSet<Directory>,
    /// The inputs that hold a cluster-info dump, whose paths show no root.
    dumps: SortedSet<usize>,
}

impl Roots {
    pub(crate) fn of<L>(members: &[MemberContents<L>]) -> Roots {
        let mut starts: HashMap<(usize, &str), BTreeSet<Layout>> = HashMap::default();
        for found in members {
            let by_path = found.layouts.first().filter(|layout| !layout.shows_in_content());
            if let (Some(root), Some(&layout)) = (&found.root, by_path) {
                starts.entry((found.input, root)).or_default().insert(layout);
            }
        }
        // Other layouts hold directories of the same names as `oc adm inspect` writes.
        for layouts in starts.values_mut() {
            if layouts.iter().any(|layout| !matches!(layout, Layout::Inspect | Layout::Cleaned)) {
                layouts.remove(&Layout::Inspect);
            }
        }
        let inputs: SortedSet<usize> = starts.keys().map(|(input, _)| *input).collect();
        let is_outer = |found: &MemberContents<L>| {
            found.placement == Placement::ClientFile && inputs.contains(&found.input)
        };
        let dumps = members.iter().filter(|found| found.layouts.contains(&Layout::ClusterInfoDump));
        Roots {
            starts: starts
                .into_iter()
                .map(|((input, root), layouts)| ((input, root.to_owned()), layouts))
                .collect(),
            outer: directories(members, is_outer),
            dumps: dumps.map(|found| found.input).collect(),
        }
    }

    pub(crate) fn layouts(&self) -> impl Iterator<Item = Layout> {
        self.starts.values().flatten().copied()
    }

    /// Whether the client ran `oc adm inspect` in a gather's directory, as it does when the gather fails.
    pub(crate) fn has_fallback(&self) -> bool {
        self.starts.iter().any(|((input, root), layouts)| {
            let (outer, name) = split_last(root);
            let is_in_gather = self.outer.contains(&(*input, outer.to_owned()))
                || split_last(outer).1.starts_with("must-gather");
            layouts.contains(&Layout::Inspect)
                && (name.starts_with("must-gather.local.")
                    || name.starts_with("inspect.local.") && is_in_gather)
        })
    }

    pub(crate) fn is_in_bundle<L>(&self, found: &MemberContents<L>) -> bool {
        self.dumps.contains(&found.input) || self.is_below_root(found)
    }

    /// Plug-ins leave all kinds of text in a bundle's directories. What a person adds lies at its top.
    pub(crate) fn is_stray<L>(&self, found: &MemberContents<L>) -> bool {
        !found.layouts.contains(&Layout::InstallerLog)
            && !self.is_root(found.input, split_last(&found.path).0)
            && self.is_below_root(found)
    }

    /// What a list covers follows from where it lies. One that a person saved may cover anything.
    pub(crate) fn scope<L>(
        &self,
        list: &MemberContents<L>,
        resource: ResourcePath,
    ) -> Option<ResourcePath> {
        let has = |directory: &str, layout| {
            self.starts
                .get(&(list.input, directory.to_owned()))
                .is_some_and(|all| all.contains(&layout))
        };
        let directory = split_last(&list.path).0;
        let (above, name) = split_last(directory);
        let is_in_dump = self.dumps.contains(&list.input);
        if has(directory, Layout::GatherExtra)
            || name == "resources" && has(above, Layout::InstallerBundle)
            || is_in_dump && resource.plural == "nodes"
        {
            return Some(resource);
        }
        (is_in_dump && !name.is_empty())
            .then(|| ResourcePath { namespace: name.to_owned(), ..resource })
    }

    fn is_root(&self, input: usize, directory: &str) -> bool {
        let directory = (input, directory.to_owned());
        self.starts.contains_key(&directory) || self.outer.contains(&directory)
    }

    fn is_below_root<L>(&self, found: &MemberContents<L>) -> bool {
        let directories = found.path.match_indices('/').map(|(slash, _)| &found.path[..=slash]);
        directories.chain([""]).any(|directory| self.is_root(found.input, directory))
    }
}

/// The roots of the members that pass a test.
pub(crate) fn directories<L>(
    members: &[MemberContents<L>],
    passes: impl Fn(&MemberContents<L>) -> bool,
) -> SortedSet<Directory> {
    let members = members.iter().filter(|found| passes(found));
    let roots: SortedSet<(usize, &str)> =
        members.filter_map(|found| Some((found.input, found.root.as_deref()?))).collect();
    roots.into_iter().map(|(input, root)| (input, root.to_owned())).collect()
}
