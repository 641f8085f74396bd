//! Sorts stored files by writer: the files of one writer, each stretch of it once.

use std::collections::BTreeMap;
use std::io;

use mg_index::{Instance, Origin, Pod, drop_copies};
use mg_sort::Order;

use super::journals;
use super::parts::{Part, WriterLog};
use super::select::{Container, Selection};
use crate::fetch::StoredLog;
use crate::spool::{Spool, split_line};
use crate::{Error, Output};

/// The selected logs, in groups that are each printed as one log.
pub(super) fn of<'a>(
    selection: &Selection<'a>,
    logs: &'a [StoredLog],
    spool: &Spool,
    output: &mut Output,
) -> Result<Vec<Vec<WriterLog<'a>>>, Error> {
    let mut by_container: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for log in logs.iter().filter(|log| log.bytes > 0) {
        if let Origin::Container { namespace, pod, container, instance } = &log.origin {
            by_container
                .entry((&**namespace, &**pod, &**container))
                .or_default()
                .push((*instance, log));
        }
    }
    let mut groups = Vec::new();
    for container in &selection.containers {
        let files = by_container.remove(&(container.namespace, container.pod, container.name));
        let parts = container_parts(selection, container, files.unwrap_or_default(), spool)?;
        let label = format!("{}/{}", container.pod, container.name);
        groups.extend(
            (!parts.is_empty()).then(|| vec![WriterLog { label, is_container: true, parts }]),
        );
    }
    let (with_lines, selected) = (groups.len(), selection.containers.len());
    if let Some(wanted) = &selection.hosts {
        groups.extend(journals::of(selection, wanted, logs, spool, output)?);
        let loose = logs.iter().filter(|log| log.origin == Origin::Loose);
        for log in loose.filter(|_| wanted.is_empty() && selection.query.units.is_empty()) {
            let (label, parts) = (file_name(log).to_owned(), vec![Part::whole(log)]);
            groups.push(vec![WriterLog { label, is_container: false, parts }]);
        }
    }
    match &selection.containers[..] {
        [only] if groups.is_empty() => explain_silence(selection, only, output)?,
        [] if groups.is_empty() => {
            return Err(Error::Question("no such log was collected".to_owned()));
        }
        _ if with_lines < selected && !selection.query.previous => {
            output.note(format!(
                "{} of {selected} containers have no lines in this input.",
                selected - with_lines
            ));
        }
        _ if groups.is_empty() => output.note("None of these containers has a previous log."),
        _ => {}
    }
    Ok(groups)
}

fn file_name(log: &StoredLog) -> &str {
    log.path.rsplit('/').next().unwrap_or_default()
}

/// An empty file is all that a failed fetch leaves, so its meaning must be read off its neighbours.
fn explain_silence(
    selection: &Selection,
    container: &Container,
    output: &mut Output,
) -> Result<(), Error> {
    let Container { pod, name, object, .. } = container;
    let what = format!("container \"{name}\" in pod \"{pod}\"");
    if selection.query.previous {
        return Err(Error::Question(format!("{what} has no previous log in this input")));
    }
    if !selection.fetched.seen.logs.iter().any(selection.test()) {
        return Err(Error::Question(format!("the log of {what} was not collected")));
    }
    let status = object.and_then(|pod| Pod(pod).container(name)).unwrap_or_default();
    output.note(match status.path("state.waiting.reason").as_str() {
        Some(reason) => format!("The log is empty: {what} is waiting to start: {reason}."),
        None => format!("The log is empty: {what} wrote nothing, or its node did not answer."),
    });
    Ok(())
}

fn container_parts<'a>(
    selection: &Selection,
    container: &Container,
    mut files: Vec<(Instance, &'a StoredLog)>,
    spool: &Spool,
) -> io::Result<Vec<Part<'a>>> {
    if files.iter().any(|(instance, _)| *instance != Instance::Extract) {
        files.retain(|(instance, _)| *instance != Instance::Extract);
    }
    let status = container.object.and_then(|pod| Pod(pod).container(container.name));
    let restarts = status.and_then(|status| status.get("restartCount").as_u64()).unwrap_or(0);
    let is_earlier = |&(instance, log): &(Instance, &StoredLog)| match instance {
        Instance::Rotated(run) => u64::from(run) < restarts,
        Instance::Extract => file_name(log).contains("previous"),
        instance => instance == Instance::Previous,
    };
    let query = selection.query;
    // The number of a run can be an id, so the older files go by their times.
    files.order_by_key(|file @ (instance, log)| {
        (!is_earlier(file), matches!(instance, Instance::Previous | Instance::Current), log.last)
    });
    if query.previous {
        files.retain(is_earlier);
    } else if !query.merge && query.node.is_none() {
        files.retain(|file| !is_earlier(file));
    }
    let with_start = |(instance, log): (Instance, &'a StoredLog)| {
        // While a container waits to restart, both requests resolve to its last run. Only a time
        // shows that, since every run may begin with the same words.
        let run = log.last.is_none().then_some(instance);
        Ok(((run, first_line(log, spool)?), log))
    };
    let mut files = files.into_iter().map(with_start).collect::<io::Result<Vec<_>>>()?;
    drop_copies(&mut files, |(start, _)| Some(start.clone()), |(_, log)| log.bytes as u64);
    Ok(files.into_iter().map(|(_, log)| Part::whole(log)).collect())
}

fn first_line(log: &StoredLog, spool: &Spool) -> io::Result<Vec<u8>> {
    log.pieces
        .first()
        .map_or(Ok(Vec::new()), |piece| Ok(split_line(&spool.load(piece)?).0.to_vec()))
}
