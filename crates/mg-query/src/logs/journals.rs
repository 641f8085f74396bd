//! Sorts journals into a feed for each host and unit.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use mg_index::Origin;
use mg_logs::{Envelope, Framing};

use super::select::Selection;
use super::writer_logs::{Part, WriterLog};
use crate::error::choices;
use crate::fetch::StoredLog;
use crate::spool::{Spool, lines};
use crate::{Error, Output};

/// The name under which `-u` offers the kernel's ring buffer, which has no calendar times.
const DMESG: &str = "dmesg";

/// A host's files by unit. `None` holds the journals of all units.
type Units<'a> = BTreeMap<Option<&'a str>, Vec<Part<'a>>>;

/// One group for each wanted host.
pub(super) fn of<'a>(
    selection: &Selection<'a>,
    wanted: &[&str],
    logs: &'a [StoredLog],
    spool: &Spool,
    output: &mut Output,
) -> Result<Vec<Vec<WriterLog<'a>>>, Error> {
    let mut hosts = by_host(selection, logs, spool)?;
    for &name in
        wanted.iter().filter(|name| !hosts.keys().any(|host| selection.is_host(host, name)))
    {
        let lack = format!("no journal of node \"{name}\" was collected");
        match selection.unknown_node(name, hosts.keys().map(String::as_str)) {
            Some(error) => return Err(error),
            None if selection.containers.is_empty() => return Err(Error::Question(lack)),
            None => output.note(format!("Only pod logs are shown: {lack}.")),
        }
    }
    hosts.retain(|host, _| {
        wanted.is_empty() || wanted.iter().any(|name| selection.is_host(host, name))
    });
    let mut groups: Vec<Vec<WriterLog>> =
        hosts.iter().map(|(host, units)| unit_feeds(host, units, &selection.query.units)).collect();
    groups.retain(|feeds| !feeds.is_empty());
    if groups.is_empty() && !hosts.is_empty() && !selection.query.units.is_empty() {
        let known: BTreeSet<_> = hosts.values().flat_map(|units| units.keys().flatten()).collect();
        let (asked, known) = (choices(&selection.query.units), choices(known));
        return Err(Error::Question(format!(
            "no journal of {asked} was collected; there are: {known}"
        )));
    }
    Ok(groups)
}

fn by_host<'a>(
    selection: &Selection,
    logs: &'a [StoredLog],
    spool: &Spool,
) -> io::Result<BTreeMap<String, Units<'a>>> {
    let mut hosts: BTreeMap<String, Units> = BTreeMap::new();
    for log in logs.iter().filter(|log| log.bytes > 0) {
        let (unit, node) = match &log.origin {
            Origin::Journal { unit, node } => (unit.as_deref(), node.as_deref()),
            Origin::Kernel { node } => (Some(DMESG), node.as_deref().or(Some(""))),
            _ => continue,
        };
        let mut add = |name: &str, host| {
            let node = selection.names.resolve(name).unwrap_or(name).to_owned();
            hosts.entry(node).or_default().entry(unit).or_default().push(Part {
                log,
                host,
                unit: None,
            });
        };
        let found = if node.is_some() { BTreeSet::new() } else { hosts_in(log, spool)? };
        // A host calls itself `localhost` until it learns its name.
        let named: Vec<&str> = found
            .iter()
            .map(String::as_str)
            .filter(|host| !host.starts_with("localhost"))
            .collect();
        match (node, &named[..], log.path.rsplit('/').nth(2)) {
            (Some(node), ..) => add(node, None),
            // An installer's log bundle has a directory for each host.
            (_, _, Some(host @ "bootstrap")) | (_, [], Some(host)) if !found.is_empty() => {
                add(host, None)
            }
            (_, [only], _) => add(only, None),
            _ => found.iter().for_each(|host| add(host, Some(host.clone()))),
        }
    }
    Ok(hosts)
}

fn hosts_in(log: &StoredLog, spool: &Spool) -> io::Result<BTreeSet<String>> {
    let mut hosts = BTreeSet::new();
    for piece in &log.pieces {
        for line in lines(&spool.load(piece)?) {
            let host = String::from_utf8_lossy(Envelope::read(line, Framing::Journal).host);
            if !host.is_empty() && !hosts.contains(&*host) {
                hosts.insert(host.into_owned());
            }
        }
    }
    Ok(hosts)
}

fn unit_feeds<'a>(host: &str, units: &Units<'a>, wanted: &'a [String]) -> Vec<WriterLog<'a>> {
    let feed = |unit: &str, parts| WriterLog {
        label: format!("{host}/{unit}"),
        is_container: false,
        parts,
    };
    let of_unit = |unit: &'a String| {
        let unit = unit.trim_end_matches(".service");
        let own = units.get(&Some(unit)).into_iter().flatten().cloned();
        let shared = units.get(&None).into_iter().flatten().filter(|_| unit != DMESG);
        let parts: Vec<Part> =
            own.chain(shared.map(|part| Part { unit: Some(unit), ..part.clone() })).collect();
        (!parts.is_empty()).then(|| feed(unit, parts))
    };
    match units.get(&None) {
        _ if !wanted.is_empty() => wanted.iter().filter_map(of_unit).collect(),
        // A journal of all units repeats the files of each.
        Some(parts) => vec![feed("journal", parts.clone())],
        None => (units.iter())
            .filter_map(|(unit, parts)| {
                Some(feed(unit.filter(|unit| *unit != DMESG)?, parts.clone()))
            })
            .collect(),
    }
}
