//! Sorts journals into a log for each host and unit.

use std::collections::{BTreeMap, BTreeSet};
use std::io;

use mg_index::Origin;
use mg_logs::{Envelope, Framing};
use mg_sort::SortedSet;

use super::parts::{Part, WriterLog};
use super::select::Selection;
use crate::error::choices;
use crate::fetch::StoredLog;
use crate::spool::{Spool, SpooledText, lines};
use crate::{Error, Output};

/// The name under which `-u` offers the kernel's ring buffer, which has no calendar times.
const DMESG: &str = "dmesg";

/// How much text all hosts together have in hand while a shared journal is split or read.
const SHARE_BYTES: usize = 8 << 20;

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
    groups.retain(|writers| !writers.is_empty());
    if groups.is_empty() && !hosts.is_empty() && !selection.query.units.is_empty() {
        let known: SortedSet<_> = hosts.values().flat_map(|units| units.keys().flatten()).collect();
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
        let mut add = |name: &str, share: Option<Vec<SpooledText>>| {
            let node = selection.names.resolve(name).unwrap_or(name).to_owned();
            hosts.entry(node).or_default().entry(unit).or_default().push(Part {
                log,
                share: share.map(Into::into),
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
            _ => shares(log, &found, spool)?.for_each(|(host, pieces)| add(host, Some(pieces))),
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

/// Splits a journal by host in one pass, so that each host's reader meets only its own lines.
fn shares<'h>(
    log: &StoredLog,
    hosts: &'h BTreeSet<String>,
    spool: &Spool,
) -> io::Result<impl Iterator<Item = (&'h String, Vec<SpooledText>)> + use<'h>> {
    let hosts = Vec::from_iter(hosts);
    let piece_bytes = SHARE_BYTES / hosts.len().max(1);
    let mut shares: Vec<(Vec<SpooledText>, Vec<u8>)> =
        hosts.iter().map(|_| Default::default()).collect();
    // An entry's further lines, and markers, name no host and belong to the one before them.
    let mut current = None;
    for piece in &log.pieces {
        for line in lines(&spool.load(piece)?) {
            let host = String::from_utf8_lossy(Envelope::read(line, Framing::Journal).host);
            current = hosts.binary_search_by(|own| own.as_str().cmp(&host)).ok().or(current);
            let Some((pieces, text)) = current.map(|index| &mut shares[index]) else { continue };
            text.extend_from_slice(line);
            text.push(b'\n');
            if text.len() >= piece_bytes {
                pieces.push(spool.store(text));
                text.clear();
            }
        }
    }
    shares.iter_mut().for_each(|(pieces, rest)| pieces.push(spool.store(rest)));
    Ok(hosts.into_iter().zip(shares.into_iter().map(|(pieces, _)| pieces)))
}

fn unit_feeds<'a>(host: &str, units: &Units<'a>, wanted: &'a [String]) -> Vec<WriterLog<'a>> {
    let writer = |unit: &str, parts| WriterLog {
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
        (!parts.is_empty()).then(|| writer(unit, parts))
    };
    match units.get(&None) {
        _ if !wanted.is_empty() => wanted.iter().filter_map(of_unit).collect(),
        // A journal of all units repeats the files of each.
        Some(parts) => vec![writer("journal", parts.clone())],
        None => (units.iter())
            .filter_map(|(unit, parts)| {
                Some(writer(unit.filter(|unit| *unit != DMESG)?, parts.clone()))
            })
            .collect(),
    }
}
