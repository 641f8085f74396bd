//! Reboots that nothing announced.

use mg_cluster::{Boot, BootProof, BootReason, RebootNotice, subject};
use mg_logs::Run;

use super::analyzer::{Analyzer, Outcome, collected};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote, Weight};

pub(super) const UNEXPLAINED: Analyzer = Analyzer::new("unexplained-reboot", &[], unexplained);

/// The signals of the rule's file, and what each announces.
const NOTICES: [(&str, RebootNotice); 3] = [
    ("reboot-provisioned", RebootNotice::Provisioned),
    ("reboot-new-config", RebootNotice::NewConfig),
    ("reboot-shutdown", RebootNotice::Shutdown),
];

/// Every boot of every node, with its reason.
pub(crate) fn boots<'c, 'a>(context: &'c Context<'a>) -> &'c [Boot<'a>] {
    context.boots.get_or_init(|| find_boots(context))
}

fn find_boots<'a>(context: &Context<'a>) -> Vec<Boot<'a>> {
    let logs = context.index.logs.iter().filter(|log| !log.stream.signal_lines.is_empty());
    context.boots(logs.flat_map(|log| {
        NOTICES.into_iter().flat_map(move |(signal, notice)| {
            context.signal_lines(log, signal).map(move |said| (&*log.node, said.line.time, notice))
        })
    }))
}

fn unexplained(context: &Context) -> Outcome {
    collected(context, "Node", "Nodes")?;
    // Without its Node, a first boot cannot be told from a later one.
    let is_unexplained =
        |boot: &&Boot| boot.reason == BootReason::NoneFound && context.node(boot.node).is_some();
    Ok(boots(context).iter().filter(is_unexplained).map(observation).collect())
}

fn observation(boot: &Boot) -> Observation {
    let mut down = Run { first: boot.time, last: boot.time };
    let quotes = match boot.proof {
        BootProof::Event(event) => {
            vec![Quote::of_value(event.0, event.message(), Some(boot.time)).weighing(Weight::Event)]
        }
        BootProof::Journal(log, line) => {
            let mut silences = log.stream.activity.silences.iter();
            let before =
                silences.find(|own| own.after.number == line.number).map(|own| &own.before);
            // Only the kubelet speaks so often that its last line dates the end.
            let before = before.filter(|_| log.component == "kubelet");
            down.first = before.map_or(boot.time, |before| before.time.min(boot.time));
            let before = before.map(|own| Quote::of_log(log, own).noted("the last line before it"));
            let after = Quote::of_log(log, line).noted("the first line after the boot");
            before.into_iter().chain([after]).collect()
        }
    };
    Observation::new(subject("Node", "", boot.node), Presence::Ended(down)).quoting(quotes)
}
