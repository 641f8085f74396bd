//! When each node booted, and why.

use std::cell::LazyCell;
use std::fmt;
use std::time::Duration;

use foldhash::HashMap;
use mg_index::{Event, Log, time_of};
use mg_logs::{Line, Time};
use mg_sort::Order;

use crate::cluster::Cluster;
use crate::update::is_changing_config;

/// A host's units start, and its kubelet reports the boot, within this time.
const SAME_BOOT: Duration = Duration::from_secs(5 * 60);
/// From the decision to reboot to the first line after it. Large servers test their memory first.
const LONGEST_REBOOT: Duration = Duration::from_secs(45 * 60);

/// One boot of a node.
#[derive(Clone, Debug)]
pub struct Boot<'a> {
    /// The node.
    pub node: &'a str,
    /// When it was first heard again.
    pub time: Time,
    /// What shows the boot.
    pub proof: BootProof<'a>,
    /// Why it booted.
    pub reason: BootReason<'a>,
}

/// What shows a boot.
#[derive(Clone, Copy, Debug)]
pub enum BootProof<'a> {
    /// The first line of a journal after its boot marker.
    Journal(&'a Log, &'a Line),
    /// The kubelet's `Rebooted` event.
    Event(Event<'a>),
}

/// Why a node booted.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BootReason<'a> {
    /// A new node boots into the release's operating system before it joins.
    FirstBoot,
    /// The update to this version.
    Update(&'a str),
    /// A new machine config outside any update.
    ConfigChange,
    /// Somebody cordoned it beforehand.
    Maintenance,
    /// It was shut down in order, and the events that would say why have expired.
    Forgotten,
    /// Nothing announced it.
    NoneFound,
}

impl fmt::Display for BootReason<'_> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str(match self {
            BootReason::FirstBoot => "first boot",
            BootReason::Update(version) => return write!(formatter, "the update to {version}"),
            BootReason::ConfigChange => "a machine config change",
            BootReason::Maintenance => "maintenance, as it was cordoned beforehand",
            BootReason::Forgotten => {
                "an orderly shutdown, older than the events that would say why"
            }
            BootReason::NoneFound => "no reason found",
        })
    }
}

/// What a node did or was told before a boot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RebootNotice {
    /// It finished its provisioning.
    Provisioned,
    /// The machine config daemon decided to reboot it.
    NewConfig,
    /// Its services were stopped.
    Shutdown,
    /// It was cordoned.
    Cordoned,
    /// It was uncordoned.
    Uncordoned,
}

type Notices = [(Time, RebootNotice)];

impl<'a> Cluster<'a> {
    /// Every boot, by node and time. `logged` has the notices that the nodes' logs hold.
    pub fn boots(
        &self,
        logged: impl IntoIterator<Item = (&'a str, Time, RebootNotice)>,
    ) -> Vec<Boot<'a>> {
        let mut notices: HashMap<&str, Vec<(Time, RebootNotice)>> = HashMap::default();
        for (node, time, notice) in logged.into_iter().chain(self.notices_in_events()) {
            notices.entry(node).or_default().push((time, notice));
        }
        notices.values_mut().for_each(|own| own.order_by_key(|(time, _)| *time));
        let events_begin = LazyCell::new(|| self.reboot_events_begin());
        let mut boots: Vec<Boot> = Vec::new();
        for (node, time, proof) in self.proven_boots() {
            let previous = boots.last().filter(|boot| boot.node == node).map(|boot| boot.time);
            let all = notices.get(node).map_or(&[][..], Vec::as_slice);
            let before = &all[..all.partition_point(|(at, _)| *at <= time)];
            let has_events = || events_begin.is_some_and(|begin| begin + SAME_BOOT <= time);
            let reason = self.boot_reason(node, (previous, time), before, has_events);
            boots.push(Boot { node, time, proof, reason });
        }
        boots
    }

    /// Events expire after hours. From this time on, one that announced a reboot would be here.
    fn reboot_events_begin(&self) -> Option<Time> {
        let homes = ["default", "openshift-machine-config-operator"];
        let has_home = homes.iter().any(|home| self.objects.was_collected("Event", Some(home)));
        let times = self.objects.of("Event").iter().filter_map(|event| Event(event).last());
        times.min().filter(|_| has_home)
    }

    /// The events about Nodes, each with its node's name.
    pub fn node_events(&self) -> &[(&'a str, Event<'a>)] {
        self.node_events.get_or_init(|| {
            let events = self.objects.of("Event").iter().map(Event);
            let of_nodes = events.filter(|event| event.kind_about() == "Node");
            of_nodes.map(|event| (event.about().2, event)).collect()
        })
    }

    fn notices_in_events(&self) -> impl Iterator<Item = (&'a str, Time, RebootNotice)> {
        self.node_events().iter().flat_map(|&(node, event)| {
            let notice = match event.reason() {
                "Reboot" | "OSUpdateStarted" | "OSUpdateStaged" => Some(RebootNotice::NewConfig),
                "NodeNotSchedulable" => Some(RebootNotice::Cordoned),
                "NodeSchedulable" => Some(RebootNotice::Uncordoned),
                _ => None,
            };
            let times = notice.map(|_| [event.first(), event.last()]).into_iter().flatten();
            times.filter_map(move |time| Some((node, time?, notice?)))
        })
    }

    /// Each unit's journal shows a boot when the unit next speaks, which can be much later. Only
    /// the first to speak counts, and the event only where no journal shows the boot.
    fn proven_boots(&self) -> Vec<(&'a str, Time, BootProof<'a>)> {
        let logs = self.index.logs.iter().filter(|log| !log.node.is_empty());
        let journals = logs.flat_map(|log| {
            let boots = log.stream.activity.boots.iter();
            boots.map(move |line| (&*log.node, line.time, BootProof::Journal(log, line)))
        });
        let events =
            self.node_events().iter().copied().filter(|(_, event)| event.reason() == "Rebooted");
        let events = events.filter_map(|(node, e)| Some((node, e.first()?, BootProof::Event(e))));
        let mut boots: Vec<_> = journals.chain(events).collect();
        boots.order_by_key(|&(node, time, _)| (node, time));
        boots.dedup_by(|(node, time, proof), (known_node, known_time, known_proof)| {
            let is_near = time.since(*known_time) <= SAME_BOOT;
            node == known_node
                && match (*proof, *known_proof) {
                    (BootProof::Event(_), BootProof::Event(_)) => false,
                    (BootProof::Event(_), _) => is_near,
                    (_, BootProof::Event(_)) if is_near => true,
                    (BootProof::Journal(log, _), _) => {
                        let runs = &log.stream.activity.runs;
                        let earlier = &runs[..runs.partition_point(|run| run.first < *time)];
                        earlier.last().is_none_or(|run| run.last < *known_time)
                    }
                }
        });
        boots
    }

    fn boot_reason(
        &self,
        name: &str,
        (previous, time): (Option<Time>, Time),
        before: &Notices,
        has_events: impl Fn() -> bool,
    ) -> BootReason<'a> {
        let node = self.node(name);
        let had = |wanted| {
            let is_recent = |at: Time| Some(at) > previous && time.since(at) <= LONGEST_REBOOT;
            before.iter().any(|&(at, notice)| notice == wanted && is_recent(at))
        };
        let cordon = before.iter().rev().find_map(|(_, notice)| match notice {
            RebootNotice::Cordoned => Some(true),
            RebootNotice::Uncordoned => Some(false),
            _ => None,
        });
        let joined = node.and_then(|node| node.0.created());
        let is_being_configured =
            node.is_some_and(is_changing_config) && self.end.since(time) <= LONGEST_REBOOT;
        let update = self.update_at(previous, time);
        if had(RebootNotice::Provisioned) || joined.is_some_and(|joined| time <= joined) {
            BootReason::FirstBoot
        } else if had(RebootNotice::NewConfig) || is_being_configured {
            update.map_or(BootReason::ConfigChange, |(version, _)| BootReason::Update(version))
        } else if let Some((version, is_during)) = update
            && (had(RebootNotice::Shutdown) || cordon == Some(true) || is_during && !has_events())
        {
            BootReason::Update(version)
        } else if cordon == Some(true) {
            BootReason::Maintenance
        } else if had(RebootNotice::Shutdown) && !has_events() {
            BootReason::Forgotten
        } else {
            BootReason::NoneFound
        }
    }

    /// The update that a boot can belong to, and whether it was still running. Workers can lag
    /// behind its completion, so a node's first boot within a day of that counts too.
    fn update_at(&self, previous: Option<Time>, time: Time) -> Option<(&'a str, bool)> {
        const LAG: Duration = Duration::from_secs(24 * 3600);
        let history = self.version.object?.get("status.history");
        let updates = history.items().take(history.len().saturating_sub(1));
        let mut updates = updates.filter_map(|own| Some((own, time_of(own.get("startedTime"))?)));
        let (update, started) = updates.find(|(_, started)| *started <= time)?;
        let late =
            time_of(update.get("completionTime")).map_or(Duration::ZERO, |at| time.since(at));
        (late.is_zero() || late <= LAG && previous < Some(started))
            .then(|| (update.get("version").str(), late.is_zero()))
    }
}
