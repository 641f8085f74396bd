//! Puts together what the members gave, which is possible only once all of them have arrived.

use std::mem::take;

use mg_archive::{Problem, Walk};
use mg_logs::Time;
use mg_sort::SortedSet;
use mg_yaml::Kind;

use crate::layout::Layout;
use crate::member::{MemberContents, Placement};
use crate::object::{Object, Provenance};
use crate::objects::Objects;
use crate::roots::{Directory, Roots, directories};
use crate::unread::Unread;
use crate::walk::{Bundle, Lack, SavedReport, Walked};

/// `keep_strays` keeps the logs that lie in a bundle at paths which its layout does not have.
pub(crate) fn settle<L>(
    walk: Walk<MemberContents<L>>,
    keep_strays: bool,
    mut unread: Unread,
) -> Walked<L> {
    let audit_logs = walk.results.iter().filter(|found| found.placement == Placement::AuditLog);
    unread.audit_logs.extend(audit_logs.map(|found| found.path.to_string()));
    let lack = lack(&walk);
    let Walk { results: mut members, files, mut problems, complete, .. } = walk;
    drop_sosreports(&mut members, &mut problems);
    let roots = Roots::of(&members);
    let with_content = directories(&members, |found| {
        found.placement == Placement::Placed
            && (found.collected.is_some() || !found.logs.is_empty())
    });
    let saved_reports = take_saved_reports(&mut members);
    drop_own_output(&mut members, !with_content.is_empty(), &mut problems);
    let names: SortedSet<&str> = with_content.iter().map(|(_, root)| root.as_str()).collect();
    let spare = sort_out(&mut members, &roots, keep_strays, &mut problems);
    let count: usize = members.iter().map(|found| found.objects.len()).sum();
    let mut objects = Vec::with_capacity(count + spare.len());
    members.iter_mut().for_each(|found| objects.extend(std::mem::take(&mut found.objects)));
    // A bundle's own tables repeat its lists, and count only where a list is missing.
    if !spare.is_empty() {
        let kinds: SortedSet<_> = objects.iter().map(|object| object.kind.clone()).collect();
        objects.extend(spare.into_iter().filter(|object| !kinds.contains(&object.kind)));
    }
    let by_content =
        members.iter().flat_map(|found| &found.layouts).filter(|layout| layout.shows_in_content());
    let bundle = Bundle {
        files,
        problems,
        complete,
        stamps: stamps(&members, &with_content),
        layouts: by_content.copied().chain(roots.layouts()).collect(),
        inspect_fallback: roots.has_fallback(),
        unread,
        lack,
        saved_reports,
        clusters: clusters(&objects),
        recognised: !names.is_empty(),
        root: names.first().filter(|_| names.len() == 1).copied().unwrap_or_default().to_owned(),
    };
    let collected = members.iter_mut().filter_map(|found| found.collected.take()).collect();
    let logs = members.into_iter().flat_map(|found| found.logs).collect();
    Walked { objects: Objects::new(objects, collected), logs, bundle }
}

/// Judges the members that no layout places by where they lie. Returns the rows of stray tables.
fn sort_out<L>(
    members: &mut [MemberContents<L>],
    roots: &Roots,
    keep_strays: bool,
    problems: &mut Vec<Problem>,
) -> Vec<Object> {
    let (mut spare, mut unjudged) = (Vec::new(), Vec::new());
    for found in members {
        match found.placement {
            Placement::Placed
            | Placement::ClientFile
            | Placement::OwnReport
            | Placement::Sosreport
            | Placement::AuditLog => {
                continue;
            }
            // A file that was given alone may list any part of the cluster.
            Placement::Given => {
                found.collected.take_if(|resource| resource.namespace.is_empty());
                continue;
            }
            Placement::List => {
                found.collected =
                    found.collected.take().and_then(|resource| roots.scope(found, resource));
            }
            Placement::Unplaced if roots.is_stray(found) => {
                if !keep_strays && !take(&mut found.logs).is_empty() {
                    unjudged.push(found.path.to_string());
                }
                spare.extend(
                    found.objects.extract_if(.., |object| object.provenance != Provenance::Api),
                );
                found.layouts.clear();
            }
            Placement::Unplaced => {}
        }
        found.objects.retain(|object| !is_manifest(object));
        if found.objects.is_empty() || roots.is_in_bundle(found) {
            found.layouts.retain(|layout| *layout != Layout::Objects);
        }
    }
    let count = unjudged.len();
    problems.extend(unjudged.into_iter().next().map(|path| Problem {
        path,
        message: format!(
            "was not judged: it is a log at a path that its bundle's layout does not have ({count} in all); \
             pass such a file as an input of its own"
        ),
    }));
    spare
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
fn stamps<L>(members: &[MemberContents<L>], with_content: &SortedSet<Directory>) -> Vec<Time> {
    let files = || members.iter().filter(|found| !found.stamps.is_empty());
    let is_inner = |found: &&MemberContents<L>| {
        found.root.clone().is_some_and(|root| with_content.contains(&(found.input, root)))
    };
    let has_inner = files().any(|found| is_inner(&found));
    let stamps =
        files().filter(|found| !has_inner || is_inner(found)).flat_map(|found| &found.stamps);
    stamps.copied().collect::<SortedSet<Time>>().into_iter().collect()
}

fn drop_sosreports<L>(members: &mut Vec<MemberContents<L>>, problems: &mut Vec<Problem>) {
    for (input, root) in directories(members, |found| found.placement == Placement::Sosreport) {
        members.retain(|found| found.input != input || !found.path.starts_with(&root));
        let message = "was not read: it is a sosreport".to_owned();
        problems.push(Problem { path: root.trim_end_matches('/').to_owned(), message });
    }
}

/// The JSON reports in the inputs that hold no evidence besides.
fn take_saved_reports<L>(members: &mut [MemberContents<L>]) -> Vec<SavedReport> {
    let has_evidence =
        |found: &&MemberContents<L>| !found.objects.is_empty() || !found.logs.is_empty();
    let with_evidence: SortedSet<usize> =
        members.iter().filter(has_evidence).map(|found| found.input).collect();
    let alone = members.iter_mut().filter(|found| !with_evidence.contains(&found.input));
    alone
        .filter_map(|found| {
            Some(SavedReport { input: found.input, json: found.saved_report.take()? })
        })
        .collect()
}

/// A search's result is evidence only where the bundle that was searched is not at hand.
fn drop_own_output<L>(
    members: &mut Vec<MemberContents<L>>,
    has_bundle: bool,
    problems: &mut Vec<Problem>,
) {
    members.retain(|found| {
        let what = match found.placement {
            Placement::OwnReport => "a report of mg-analyze",
            _ if found.is_search_result && has_bundle => "the result of a search in a bundle",
            _ => return true,
        };
        let message = format!("was skipped: it is {what}");
        problems.push(Problem { path: found.path.to_string(), message });
        false
    });
}

/// What the inputs are, should they turn out to hold no evidence.
fn lack<L>(walk: &Walk<MemberContents<L>>) -> Lack {
    let has = |placement| walk.results.iter().any(|found| found.placement == placement);
    let mut layouts = walk.results.iter().flat_map(|found| &found.layouts);
    if has(Placement::Sosreport) {
        Lack::Sosreport
    } else if has(Placement::OwnReport) && !has(Placement::Placed) {
        Lack::OwnReport
    } else if layouts.any(|layout| *layout == Layout::InstallerBundle) {
        Lack::EmptyBundle
    } else if has(Placement::ClientFile) || has(Placement::Placed) {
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
    let is_marked = |object: &&Object| marks.iter().any(|(kind, ..)| *object.kind == **kind);
    let marked: Vec<&Object> = objects.iter().filter(is_marked).collect();
    marks.into_iter().find_map(|(kind, name, field)| {
        let named = marked.iter().filter(|object| *object.kind == *kind && *object.name == *name);
        let mut ids = named.filter_map(|object| Some((object.get(field).as_str()?, &object.path)));
        let first = ids.find(|(id, _)| !id.is_empty())?;
        let other = ids.find(|(id, _)| !id.is_empty() && *id != first.0)?;
        Some([first, other].map(|(id, path)| (id.to_owned(), path.to_string())))
    })
}
