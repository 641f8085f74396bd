//! Turns the gaps that are stalls into sightings.

use mg_diagnosis::Subject;

use super::{Analyzer, Outcome};
use crate::gaps::{Gap, Stall};
use crate::scene::{Scene, subject, writer_of};
use crate::sighting::{Presence, Sighting};
use crate::wording::{list, whole_length};

pub(super) const HOST_STALL: Analyzer =
    Analyzer::new("host-stall", &["silence", "reason"], host_stall);
pub(super) const BROKEN_PROMISE: Analyzer =
    Analyzer::new("broken-promise", &["silence", "reason", "machines"], broken_promise);
pub(super) const LEASE_STALL: Analyzer =
    Analyzer::new("lease-stall", &["silence", "reason", "lease"], lease_stall);
pub(super) const SERVER_STALL: Analyzer =
    Analyzer::new("server-stall", &["silence", "reason"], server_stall);

fn host_stall(scene: &Scene) -> Outcome {
    if scene.index.logs.iter().all(|log| log.node.is_empty() || log.is_extract()) {
        return Err("logs of a known node");
    }
    let stalls = scene.gaps().iter().filter(|gap| gap.stall == Some(Stall::Host));
    Ok(stalls.map(|gap| sighting(gap, subject("Node", "", gap.node()))).collect())
}

fn broken_promise(scene: &Scene) -> Outcome {
    scene.whole_logs("machine-controller").next().ok_or("machine-controller log")?;
    let stalls = scene.gaps().iter().filter_map(|gap| match &gap.stall {
        Some(Stall::Promise(machines)) => {
            Some(sighting(gap, writer_of(gap.before.0)).capture("machines", list(machines, 3)))
        }
        _ => None,
    });
    Ok(stalls.collect())
}

fn lease_stall(scene: &Scene) -> Outcome {
    if scene.index.logs.is_empty() {
        return Err("logs");
    }
    let stalls = scene.gaps().iter().filter_map(|gap| match &gap.stall {
        Some(Stall::Lease(lease)) => {
            Some(sighting(gap, writer_of(gap.before.0)).capture("lease", lease))
        }
        _ => None,
    });
    Ok(stalls.collect())
}

fn server_stall(scene: &Scene) -> Outcome {
    scene.whole_logs("kube-apiserver").next().ok_or("kube-apiserver log")?;
    let stalls = scene.gaps().iter().filter(|gap| gap.stall == Some(Stall::Server));
    Ok(stalls.map(|gap| sighting(gap, writer_of(gap.before.0))).collect())
}

fn sighting(gap: &Gap, subject: Subject) -> Sighting {
    let presence = if gap.after.is_some() {
        Presence::Ended(gap.run)
    } else {
        Presence::since(Some(gap.run.first))
    };
    let sighting =
        Sighting::new(subject, presence).on(gap.node()).quoting(gap.evidence.iter().cloned());
    let silence = whole_length(gap.run.length());
    Sighting { reporter: gap.before.0.component.clone(), ..sighting }
        .capture("silence", silence)
        .capture("reason", &gap.reason)
}
