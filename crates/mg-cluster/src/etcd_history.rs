//! etcd's members and their stops, followed through events. The members' own logs are often younger.

use mg_index::Event;
use mg_logs::{Run, Time};
use mg_sort::{Groups, Order};

use crate::cluster::Cluster;

/// What the events say of etcd.
#[derive(Debug, Default)]
pub struct EtcdHistory<'a> {
    /// The changes of its membership, in order.
    pub changes: Vec<MembershipChange<'a>>,
    /// The times in which a member was stopped, in order.
    pub absences: Vec<MemberAbsence<'a>>,
    /// The times in which half of the voters, or more, were away.
    pub quorum_losses: Vec<QuorumLoss<'a>>,
}

/// A member joins or leaves.
#[derive(Clone, Copy, Debug)]
pub struct MembershipChange<'a> {
    /// When.
    pub time: Time,
    /// What happened.
    pub kind: MembershipChangeKind,
    /// The proof. Its message ends in the member's address or id.
    pub event: Event<'a>,
}

/// How the membership changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MembershipChangeKind {
    /// A member joined without a vote.
    LearnerAdded,
    /// A member got its vote.
    VoterAdded,
    /// A member was removed.
    Removed,
}

/// A member that was stopped and started again.
#[derive(Clone, Copy, Debug)]
pub struct MemberAbsence<'a> {
    /// Its node.
    pub node: &'a str,
    /// From the stop to the start.
    pub run: Run,
    /// The events of the stop and of the start.
    pub events: [Event<'a>; 2],
}

/// A time without a majority.
#[derive(Clone, Debug)]
pub struct QuorumLoss<'a> {
    /// When.
    pub run: Run,
    /// How many members had a vote.
    pub voters: usize,
    /// How many of them were up.
    pub up: usize,
    /// The members that were stopped.
    pub absences: Vec<MemberAbsence<'a>>,
    /// Set if the loss holds only where the bootstrap host had gone while its member still had a
    /// vote. No event says when that host goes, so a client's word must confirm it. This is the
    /// later removal of that member.
    pub presumes_bootstrap_gone: Option<Event<'a>>,
}

impl<'a> Cluster<'a> {
    /// Follows etcd through the events that have not expired.
    pub fn etcd_history(&self) -> EtcdHistory<'a> {
        let (changes, absences) = (self.membership_changes(), self.member_absences());
        let quorum_losses =
            absences.iter().filter_map(|absence| self.quorum_loss(absence, &absences, &changes));
        let mut quorum_losses: Vec<QuorumLoss> = quorum_losses.collect();
        quorum_losses.dedup_by_key(|loss| loss.run);
        EtcdHistory { changes, absences, quorum_losses }
    }

    fn membership_changes(&self) -> Vec<MembershipChange<'a>> {
        let change = |event: Event<'a>| {
            let kind = match event.reason() {
                "MemberAddAsLearner" => MembershipChangeKind::LearnerAdded,
                "MemberPromote" | "MemberAdd" => MembershipChangeKind::VoterAdded,
                "MemberRemove" => MembershipChangeKind::Removed,
                _ => return None,
            };
            Some(MembershipChange { time: event.last()?, kind, event })
                .filter(|_| !event.is_warning())
        };
        let events = self.objects.within("Event", "openshift-etcd-operator").iter().map(Event);
        let mut changes: Vec<MembershipChange> = events.filter_map(change).collect();
        changes.order_by_key(|change| change.time);
        changes
    }

    fn member_absences(&self) -> Vec<MemberAbsence<'a>> {
        let mut by_node = Vec::new();
        for event in self.objects.within("Event", "openshift-etcd").iter().map(Event) {
            let node =
                event.about().2.strip_prefix("etcd-").filter(|node| self.node(node).is_some());
            // The kubelet drops some of the events of a pod's many containers, and stops all at once.
            let is_start = match event.reason() {
                "Started" if event.container() == Some("etcd") => true,
                "Killing" if !event.message().str().contains("probe") => false,
                _ => continue,
            };
            if let Some((node, time)) = node.zip(event.last()) {
                by_node.push((node, (time, is_start, event)));
            }
        }
        let mut absences = Vec::new();
        for (node, mut steps) in Groups::from(by_node) {
            steps.order_by_key(|(time, is_start, event)| {
                (*time, *is_start, event.container() == Some("etcd"))
            });
            // A start whose event was dropped must not stretch an absence, so the last stop counts.
            let pairs = steps.windows(2).filter(|pair| !pair[0].1 && pair[1].1);
            absences.extend(pairs.map(|pair| MemberAbsence {
                node,
                run: Run { first: pair[0].0, last: pair[1].0 },
                events: [pair[0].2, pair[1].2],
            }));
        }
        absences.order_by_key(|absence| absence.run);
        absences
    }

    /// The loss of quorum that began when this member stopped, if one did.
    fn quorum_loss(
        &self,
        absence: &MemberAbsence<'a>,
        all: &[MemberAbsence<'a>],
        changes: &[MembershipChange<'a>],
    ) -> Option<QuorumLoss<'a>> {
        let time = absence.run.first;
        let is_away = |other: &&MemberAbsence| other.run.first <= time && time < other.run.last;
        let absences: Vec<MemberAbsence> = all.iter().filter(is_away).copied().collect();
        let run = Run { first: time, last: absences.iter().map(|away| away.run.last).min()? };
        let later = |kind| changes.iter().filter(move |c| c.time > time && c.kind == kind);
        let voters = self.nodes().filter(|node| node.is_etcd_member()).count()
            + later(MembershipChangeKind::Removed).count();
        let voters = voters.checked_sub(later(MembershipChangeKind::VoterAdded).count())?;
        let up = voters.checked_sub(absences.len()).filter(|_| voters >= 3)?;
        let is_installing = |change: &&MembershipChange| {
            self.version.installed_at.is_none_or(|installed| change.time <= installed)
        };
        let bootstrap = later(MembershipChangeKind::Removed).find(is_installing);
        let presumes_bootstrap_gone =
            bootstrap.map(|change| change.event).filter(|_| up > voters / 2);
        let up = up - usize::from(presumes_bootstrap_gone.is_some());
        (up <= voters / 2).then_some(QuorumLoss {
            run,
            voters,
            up,
            absences,
            presumes_bootstrap_gone,
        })
    }
}
