//! Turns the gaps that are stalls into observations.

use mg_cluster::{subject, writer_of};
use mg_diagnosis::Subject;
use mg_diagnosis::wording::{list, whole_length};
use mg_logs::Run;

use super::analyzer::{Analyzer, Outcome};
use crate::context::Context;
use crate::gap::{Gap, Stall};
use crate::observation::{Observation, Presence};

pub(super) const HOST_STALL: Analyzer =
    Analyzer::new("host-stall", &["silence", "reason"], host_stall);
pub(super) const BROKEN_PROMISE: Analyzer =
    Analyzer::new("broken-promise", &["silence", "reason", "machines"], broken_promise);
pub(super) const LEASE_STALL: Analyzer =
    Analyzer::new("lease-stall", &["silence", "reason", "lease"], lease_stall);
pub(super) const SERVER_STALL: Analyzer =
    Analyzer::new("server-stall", &["silence", "reason"], server_stall);
pub(super) const KUBELET_STALL: Analyzer =
    Analyzer::new("kubelet-stall", &["silence", "reason"], kubelet_stall);

fn host_stall(context: &Context) -> Outcome {
    if context.index.logs.iter().all(|log| log.node.is_empty() || log.is_extract()) {
        return Err("logs of a known node");
    }
    let stalls = crate::gaps::stalls(context).filter(|gap| gap.stall == Some(Stall::Host));
    Ok(stalls.map(|gap| observation(gap, subject("Node", "", gap.node()))).collect())
}

fn broken_promise(context: &Context) -> Outcome {
    context.whole_logs("machine-controller").next().ok_or("machine-controller log")?;
    let stalls = crate::gaps::stalls(context).filter_map(|gap| match &gap.stall {
        Some(Stall::Promise(machines)) => {
            Some(observation(gap, writer_of(gap.before.0)).capture("machines", list(machines, 3)))
        }
        _ => None,
    });
    Ok(stalls.collect())
}

fn lease_stall(context: &Context) -> Outcome {
    if context.index.logs.is_empty() {
        return Err("logs");
    }
    let stalls = crate::gaps::stalls(context).filter_map(|gap| match &gap.stall {
        Some(Stall::Lease(lease)) => {
            Some(observation(gap, writer_of(gap.before.0)).capture("lease", lease))
        }
        _ => None,
    });
    Ok(stalls.collect())
}

fn server_stall(context: &Context) -> Outcome {
    context.whole_logs("kube-apiserver").next().ok_or("kube-apiserver log")?;
    let stalls = crate::gaps::stalls(context).filter(|gap| gap.stall == Some(Stall::Server));
    Ok(stalls.map(|gap| observation(gap, writer_of(gap.before.0))).collect())
}

fn kubelet_stall(context: &Context) -> Outcome {
    context.whole_logs("kubelet").next().ok_or("kubelet journal")?;
    let stalls = crate::gaps::stalls(context).filter(|gap| gap.stall == Some(Stall::Kubelet));
    Ok(stalls.map(|gap| observation(gap, writer_of(gap.before.0))).collect())
}

fn observation(gap: &Gap, subject: Subject) -> Observation {
    let run = Run { first: gap.onset, ..gap.run };
    let presence =
        if gap.after.is_some() { Presence::Ended(run) } else { Presence::since(Some(run.first)) };
    let observation =
        Observation::new(subject, presence).on(gap.node()).quoting(gap.evidence.iter().cloned());
    let silence = whole_length(run.length());
    Observation { reporter: gap.before.0.component.clone(), ..observation }
        .capture("silence", silence)
        .capture("reason", &gap.reason)
}
