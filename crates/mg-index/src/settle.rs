//! Judges each member by its neighbours, which is possible only once all of them have arrived.

use std::collections::{BTreeMap, BTreeSet};

use mg_archive::{Problem, Walk};
use mg_logs::Time;
use mg_yaml::Kind;

use crate::error::Lack;
use crate::layout::{Layout, split_last};
use crate::member::{Standing, Yield};
use crate::object::{Object, Objects, Provenance};
use crate::walk::{Bundle, Walked};

/// An input, and a directory in it with its final slash.
type Directory = (usize, String);

/// The layouts that start at each directory.
struct Roots(BTreeMap<Directory, BTreeSet<Layout>>);

/// `keep_strays` keeps the logs that lie in a bundle at paths which its layout does not have.
pub(crate) fn settle<L>(mut walk: Walk<Yield<L>>, keep_strays: bool) -> Walked<L> {
    let mut bundle = Bundle {
        files: walk.files,
        problems: std::mem::take(&mut walk.problems),
        complete: walk.complete,
        ..Bundle::default()
    };
    bundle.lack = lack(&walk);
    let mut members = walk.results;
    drop_sosreports(&mut members, &mut bundle.problems);
    let roots = Roots::of(&members);
    let beside: BTreeSet<Directory> =
        directories(&members, |found| found.standing == Standing::Beside);
    let with_content = directories(&members, |found| {
        found.standing == Standing::Placed && (found.collected.is_some() || !found.logs.is_empty())
    });
    let names: BTreeSet<&String> = with_content.iter().map(|(_, root)| root).collect();
    bundle.root = names.first().filter(|_| names.len() == 1).map_or("", |root| root).to_owned();
    bundle.recognised = !names.is_empty();
    bundle.stamps = stamps(&members, &with_content);
    bundle.inspect_fallback = roots.has_fallback(&beside);
    bundle.layouts.extend(roots.0.values().flatten());

    let dumps: BTreeSet<usize> = members
        .iter()
        .filter(|found| found.layouts.contains(&Layout::ClusterInfoDump))
        .map(|found| found.input)
        .collect();
    let enclosing: BTreeSet<Directory> = roots
        .0
        .keys()
        .chain(beside.iter().filter(|(input, _)| roots.0.keys().any(|root| root.0 == *input)))
        .cloned()
        .collect();
    let mut spare = Vec::new();
    for found in &mut members {
        match found.standing {
            Standing::List => scope_list(found, &roots, dumps.contains(&found.input)),
            Standing::Unplaced if is_stray(found, &enclosing) => {
                found.logs.retain(|_| keep_strays);
                spare.extend(
                    found.objects.extract_if(.., |object| object.provenance != Provenance::Api),
                );
                found.layouts.clear();
            }
            Standing::Given => {
                found.collected = found.collected.take().filter(|hint| !hint.namespace.is_empty())
            }
            _ => {}
        }
        if matches!(found.standing, Standing::List | Standing::Unplaced) {
            found.objects.retain(|object| !is_manifest(object));
        }
        let is_part = || {
            let is_root =
                |directory: &str| enclosing.contains(&(found.input, directory.to_owned()));
            found.objects.is_empty()
                || dumps.contains(&found.input)
                || ancestors(&found.path).any(is_root)
        };
        let by_content = found.layouts.iter().filter(|layout| layout.shows_in_content());
        bundle
            .layouts
            .extend(by_content.filter(|&&layout| layout != Layout::Objects || !is_part()));
    }

    let collected = members.iter_mut().filter_map(|found| found.collected.take()).collect();
    let logs = members.iter_mut().flat_map(|found| std::mem::take(&mut found.logs)).collect();
    let mut objects: Vec<Object> = members.into_iter().flat_map(|found| found.objects).collect();
    // A bundle's own tables repeat its lists, and count only where a list is missing.
    if !spare.is_empty() {
        let kinds: BTreeSet<_> = objects.iter().map(|object| object.kind.clone()).collect();
        objects.extend(spare.into_iter().filter(|object| !kinds.contains(&object.kind)));
    }
    bundle.clusters = clusters(&objects);
    Walked { objects: Objects::new(objects.into_iter(), collected), logs, bundle }
}

impl Roots {
    fn of<L>(members: &[Yield<L>]) -> Roots {
        let mut roots: BTreeMap<(usize, &str), BTreeSet<Layout>> = BTreeMap::new();
        for found in members {
            let by_path = found.layouts.first().filter(|layout| !layout.shows_in_content());
            if let (Some(root), Some(&layout)) = (&found.root, by_path) {
                roots.entry((found.input, root)).or_default().insert(layout);
            }
        }
        // Other layouts hold directories of the same names as `oc adm inspect` writes.
        for layouts in roots.values_mut() {
            if layouts.iter().any(|layout| !matches!(layout, Layout::Inspect | Layout::Cleaned)) {
                layouts.remove(&Layout::Inspect);
            }
        }
        Roots(
            roots
                .into_iter()
                .map(|((input, root), layouts)| ((input, root.to_owned()), layouts))
                .collect(),
        )
    }

    fn has(&self, input: usize, directory: &str, layout: Layout) -> bool {
        self.0.get(&(input, directory.to_owned())).is_some_and(|layouts| layouts.contains(&layout))
    }

    /// Whether the client ran `oc adm inspect` in a gather's directory, as it does when the gather fails.
    fn has_fallback(&self, beside: &BTreeSet<Directory>) -> bool {
        let inspections = self.0.iter().filter(|(_, layouts)| layouts.contains(&Layout::Inspect));
        inspections.into_iter().any(|((input, root), _)| {
            let (outer, name) = split_last(root);
            let is_in_gather = beside.contains(&(*input, outer.to_owned()))
                || split_last(outer).1.starts_with("must-gather");
            name.starts_with("must-gather.local.")
                || name.starts_with("inspect.local.") && is_in_gather
        })
    }
}

fn directories<L>(members: &[Yield<L>], has: impl Fn(&Yield<L>) -> bool) -> BTreeSet<Directory> {
    let roots = members.iter().filter(|found| has(found));
    let roots: BTreeSet<(usize, &str)> =
        roots.filter_map(|found| Some((found.input, found.root.as_deref()?))).collect();
    roots.into_iter().map(|(input, root)| (input, root.to_owned())).collect()
}

/// The directories above a path, from the input's top down.
fn ancestors(path: &str) -> impl Iterator<Item = &str> {
    [""].into_iter().chain(path.match_indices('/').map(|(slash, _)| &path[..=slash]))
}

/// Plug-ins and scripts leave all kinds of text in a bundle's directories. What a person adds lies at its top.
fn is_stray<L>(found: &Yield<L>, enclosing: &BTreeSet<Directory>) -> bool {
    let parent = split_last(&found.path).0;
    let is_root = |directory: &str| enclosing.contains(&(found.input, directory.to_owned()));
    !found.layouts.contains(&Layout::InstallerLog)
        && !is_root(parent)
        && ancestors(parent).any(is_root)
}

/// What a list covers follows from where it lies. One that a person saved may cover anything.
fn scope_list<L>(found: &mut Yield<L>, roots: &Roots, is_in_dump: bool) {
    let directory = split_last(&found.path).0;
    let (above, name) = split_last(directory);
    let is_whole = roots.has(found.input, directory, Layout::GatherExtra)
        || name == "resources" && roots.has(found.input, above, Layout::InstallerBundle);
    match &mut found.collected {
        Some(_) if is_whole => {}
        Some(hint) if is_in_dump && hint.plural == "nodes" => {}
        Some(hint) if is_in_dump && !name.is_empty() => name.clone_into(&mut hint.namespace),
        collected => *collected = None,
    }
}

/// Whether an object was written to be applied, and never came from a server.
fn is_manifest(object: &Object) -> bool {
    let created = object.get("metadata.creationTimestamp");
    let has_state = !object.get("status").is_empty() || object.get("reason").exists();
    object.provenance == Provenance::Api
        && !object.get("metadata.resourceVersion").exists()
        && (created.kind() == Kind::Null || created.kind() == Kind::Absent && !has_state)
}

/// The outer timestamp is on the client's clock, so one beside the data is preferred.
fn stamps<L>(members: &[Yield<L>], with_content: &BTreeSet<Directory>) -> Vec<Time> {
    let files = || members.iter().filter(|found| !found.stamps.is_empty());
    let is_inner = |found: &&Yield<L>| {
        found.root.clone().is_some_and(|root| with_content.contains(&(found.input, root)))
    };
    let has_inner = files().any(|found| is_inner(&found));
    let stamps =
        files().filter(|found| !has_inner || is_inner(found)).flat_map(|found| &found.stamps);
    stamps.copied().collect::<BTreeSet<Time>>().into_iter().collect()
}

fn drop_sosreports<L>(members: &mut Vec<Yield<L>>, problems: &mut Vec<Problem>) {
    for (input, root) in directories(members, |found| found.standing == Standing::Sosreport) {
        members.retain(|found| found.input != input || !found.path.starts_with(&root));
        let message = "was not read: it is a sosreport".to_owned();
        problems.push(Problem { path: root.trim_end_matches('/').to_owned(), message });
    }
}

/// What the inputs are, should they turn out to hold no evidence.
fn lack<L>(walk: &Walk<Yield<L>>) -> Lack {
    let has = |standing| walk.results.iter().any(|found| found.standing == standing);
    let is_audit = |path: &String| path.split('/').any(|name| name == "audit_logs");
    let mut layouts = walk.results.iter().flat_map(|found| &found.layouts);
    if has(Standing::Sosreport) {
        Lack::Sosreport
    } else if has(Standing::AuditLog) || walk.skipped.iter().any(is_audit) {
        Lack::OnlyAuditLogs
    } else if layouts.any(|layout| *layout == Layout::InstallerBundle) {
        Lack::EmptyBundle
    } else if has(Standing::Beside) || has(Standing::Placed) {
        Lack::EmptyGather
    } else {
        Lack::Unknown
    }
}

/// Two ids that cannot be of one cluster, each with the path that it was read from.
fn clusters(objects: &[Object]) -> Option<[(String, String); 2]> {
    let marks = [
        ("ClusterVersion", "version", "spec.clusterID"),
        ("Infrastructure", "cluster", "status.infrastructureName"),
        ("Namespace", "kube-system", "metadata.uid"),
    ];
    marks.into_iter().find_map(|(kind, name, field)| {
        let named = objects.iter().filter(|object| *object.name == *name && *object.kind == *kind);
        let mut ids = named.filter_map(|object| Some((object.get(field).as_str()?, &object.path)));
        let first = ids.find(|(id, _)| !id.is_empty())?;
        let other = ids.find(|(id, _)| !id.is_empty() && *id != first.0)?;
        Some([first, other].map(|(id, path)| (id.to_owned(), path.to_string())))
    })
}
