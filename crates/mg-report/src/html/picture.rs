//! The timeline picture: a lane for each finding that matters, each node and each core component.

mod axis;

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use jiff::Timestamp;
use mg_diagnosis::wording::abridge;
use mg_diagnosis::{EntryKind, Finding, GapClass, LaneKind, Period, Severity};
use mg_sort::Order;

use self::axis::Axis;
use super::context::Context;
use super::tables;
use crate::printable::clip;
use crate::story::Chain;
use crate::words::describe;
use crate::words::{self, Label};

/// The lanes of a group that show before the rest is unfolded.
const FIRST_LANES: usize = 9;

pub(super) struct Picture {
    pub(super) axis: Axis,
    pub(super) groups: Vec<Group>,
    /// The first view's times, in words.
    pub(super) range: String,
    /// The warning and critical findings that have no time, or found no room.
    pub(super) findings_left_out: usize,
}

pub(super) struct Group {
    pub(super) name: &'static str,
    pub(super) first: Vec<Lane>,
    pub(super) folded: Vec<Lane>,
    pub(super) left_out: usize,
}

#[derive(Default)]
pub(super) struct Lane {
    pub(super) name: String,
    /// The name without what all nodes share.
    pub(super) label: String,
    /// An SVG path of the times at which its logs were written to.
    pub(super) activity: String,
    pub(super) bars: Vec<Bar>,
    pub(super) stalls: usize,
    /// How much it has to do with the findings that are told.
    weight: usize,
}

pub(super) struct Bar {
    pub(super) class: String,
    /// An SVG path.
    pub(super) shape: String,
    pub(super) hint: String,
    pub(super) anchor: String,
}

/// The top and the bottom of a bar, in a lane that is 24 high.
type Height = (u8, u8);
const FULL: Height = (2, 22);
const MIDDLE: Height = (7, 17);
const THIN: Height = (9, 15);
const LOW: Height = (20, 21);

struct Painter<'a> {
    context: &'a Context<'a>,
    axis: &'a Axis,
    /// Lanes by whether they are a component's, and by name.
    lanes: HashMap<(bool, &'a str), Lane>,
    order: Vec<(LaneKind, &'a str)>,
    cluster: Lane,
}

impl Picture {
    pub(super) fn of(context: &Context) -> Option<Self> {
        let axis = Axis::of(context)?;
        let cluster = Lane::named("whole cluster", "whole cluster");
        let mut painter =
            Painter { context, axis: &axis, lanes: HashMap::new(), order: Vec::new(), cluster };
        painter.activity();
        painter.nodes_without_logs();
        painter.findings_on_nodes();
        painter.events();
        painter.gaps();
        let (findings, findings_left_out) = painter.finding_lanes();
        let groups = painter.groups(findings);
        let time = |at| Timestamp::from_second(axis.origin + at).unwrap_or_default();
        let range = context.clock.range(time(axis.view.start), time(axis.view.end));
        (!groups.is_empty()).then_some(Self { axis, groups, range, findings_left_out })
    }
}

impl<'a> Painter<'a> {
    fn path(&self, Period { start, end }: Period, (top, bottom): Height) -> String {
        let (start, end) = (self.axis.at(start), self.axis.at(end));
        match end - start {
            ..=0 => format!("M{start} {top}V{bottom}"),
            length => format!("M{start} {top}h{length}V{bottom}H{start}z"),
        }
    }

    fn activity(&mut self) {
        let lanes = &self.context.diagnosis.lanes;
        // With many lanes, only silences that can be seen in the picture are worth their bytes.
        let per_lane = (self.context.rows * 20 / lanes.len().max(1)).max(8);
        for lane in lanes {
            let bars = bridge(&lane.active, per_lane).into_iter().map(|bar| self.path(bar, MIDDLE));
            self.add_lane(lane.kind, &lane.name, bars.collect());
        }
    }

    /// An empty lane is worth seeing: a dead node contributes no logs.
    fn nodes_without_logs(&mut self) {
        let diagnosis = self.context.diagnosis;
        for node in &diagnosis.inventory.nodes {
            let is_master = node.roles.contains("master") || node.roles.contains("control-plane");
            let kind = if is_master { LaneKind::ControlPlane } else { LaneKind::Worker };
            self.add_lane(kind, &node.name, String::new());
        }
    }

    fn add_lane(&mut self, kind: LaneKind, name: &'a str, activity: String) {
        self.lanes.entry((kind == LaneKind::Component, name)).or_insert_with(|| {
            self.order.push((kind, name));
            Lane { activity, ..Lane::named(name, self.context.shared.short(name)) }
        });
    }

    fn finding_bar(&self, finding: &Finding, height: Height) -> Option<Bar> {
        let now = self.context.diagnosis.cluster.gathered_at;
        let whole = [self.context.period(finding)?];
        let periods = if finding.periods.is_empty() { &whole[..] } else { &finding.periods };
        let when = words::when(finding, self.context.clock, now);
        Some(Bar {
            class: format!("finding {} {}", finding.severity.label(), finding.state.label()),
            shape: bridge(periods, 100).into_iter().map(|bar| self.path(bar, height)).collect(),
            hint: format!("{} {}\n{when}", finding.id, clip(&finding.title, 200)),
            anchor: self.context.anchor(&finding.id),
        })
    }

    fn findings_on_nodes(&mut self) {
        let told = self.context.story.told.iter().flat_map(Chain::members);
        for (rank, finding) in told.take(20).enumerate() {
            for node in finding.nodes.iter().take(20) {
                let bar = self.finding_bar(finding, LOW);
                if let Some(lane) = self.lanes.get_mut(&(false, node)) {
                    lane.weight += if rank == 0 { 10_000 } else { 10 };
                    lane.bars.extend(bar);
                }
            }
        }
    }

    fn events(&mut self) {
        let clock = self.context.clock;
        for (at, entry) in tables::listed_events(self.context) {
            let (end, height) = match entry.kind {
                // These are drawn from the findings and the gaps.
                EntryKind::Finding | EntryKind::Stall => continue,
                _ if !self.axis.holds(entry.time) => continue,
                EntryKind::Outage if entry.count <= 1 => (entry.end.unwrap_or(entry.time), FULL),
                EntryKind::Outage | EntryKind::Reboot | EntryKind::Version => (entry.time, FULL),
                _ => (entry.time, (5, 19)),
            };
            let hint = format!("{} {}", clock.time(entry.time), clip(&describe(entry, clock), 200));
            let shape = self.path(Period { start: entry.time, end }, height);
            let bar = || Bar {
                class: format!("event {}", entry.kind.label()),
                shape: shape.clone(),
                hint: hint.clone(),
                anchor: format!("event-{at}"),
            };
            let nodes = entry.nodes.iter().take(10).map(|node| (false, node.as_str()));
            let keys = nodes.chain(entry.component.as_deref().map(|name| (true, name)));
            if self.place(keys, bar) == 0 {
                self.cluster.bars.push(bar());
            }
        }
    }

    fn gaps(&mut self) {
        let mut gaps = tables::listed_gaps(self.context);
        // Stalls are drawn last, and those of a whole host over those of its logs.
        gaps.order_by_key(|(_, gap)| (Reverse(gap.class), gap.source == "host"));
        for (at, gap) in gaps {
            if !matches!(gap.class, GapClass::Stall | GapClass::Downtime)
                || !self.axis.holds(gap.end)
            {
                continue;
            }
            let (class, length) = (gap.class.label(), words::duration(gap.seconds));
            let when = self.context.clock.range(gap.start, gap.end);
            let hint = format!(
                "{length} {class} of {}, {when}\n{}",
                words::silent(gap),
                clip(&gap.reason, 300)
            );
            let component = gap.source.rsplit('/').next().unwrap_or_default();
            for (is_component, name) in [(false, gap.node.as_str()), (true, component)] {
                let is_whole_lane = is_component || gap.source == "host";
                let period = Period { start: gap.start, end: gap.end };
                let shape = self.path(period, if is_whole_lane { FULL } else { (2, 5) });
                let Some(lane) = self.lanes.get_mut(&(is_component, name)) else { continue };
                let is_stall = gap.class == GapClass::Stall;
                lane.stalls += usize::from(is_stall && is_whole_lane);
                lane.weight += if is_stall { 100 } else { 1 };
                let (class, anchor) = (format!("gap {class}"), format!("gap-{at}"));
                lane.bars.push(Bar { class, shape, hint: hint.clone(), anchor });
            }
        }
    }

    /// Puts a bar on each of these lanes that exists, and says how many did.
    fn place(
        &mut self,
        keys: impl Iterator<Item = (bool, &'a str)>,
        bar: impl Fn() -> Bar,
    ) -> usize {
        keys.filter_map(|key| self.lanes.get_mut(&key).map(|lane| lane.bars.push(bar()))).count()
    }

    /// The lanes of the findings, and how many warning and critical ones they lack.
    fn finding_lanes(&self) -> (Vec<Lane>, usize) {
        let Context { story, diagnosis, rows, .. } = self.context;
        let is_fault = |finding: &&Finding| finding.severity > Severity::Info;
        let told = story.told.iter().flat_map(Chain::members);
        let mut seen = HashSet::new();
        let findings = told.chain(diagnosis.findings.iter().filter(is_fault));
        let mut lanes: Vec<Lane> = Vec::new();
        let mut left_out = diagnosis.findings.iter().filter(is_fault).count();
        for finding in findings.filter(|finding| seen.insert(&finding.id)).take(rows / 4) {
            let Some(bar) = self.finding_bar(finding, THIN) else { continue };
            left_out -= usize::from(is_fault(&finding));
            // The episodes of one fault share a lane.
            let name = words::brief(finding);
            match lanes.iter_mut().find(|lane| lane.name == name) {
                Some(lane) => lane.bars.push(bar),
                None => {
                    lanes.push(Lane { bars: vec![bar], ..Lane::named(name, &abridge(name, 80)) })
                }
            }
        }
        (lanes, left_out)
    }

    fn groups(mut self, findings: Vec<Lane>) -> Vec<Group> {
        let mut of = |kind: LaneKind| {
            let names = self.order.iter().filter(|(of, _)| *of == kind);
            let is_component = kind == LaneKind::Component;
            let lanes = names.filter_map(|&(_, name)| self.lanes.remove(&(is_component, name)));
            lanes.collect::<Vec<_>>()
        };
        let [masters, workers, mut components] =
            [LaneKind::ControlPlane, LaneKind::Worker, LaneKind::Component].map(&mut of);
        if !self.cluster.bars.is_empty() {
            components.insert(0, Lane { weight: usize::MAX, ..self.cluster });
        }
        let groups = [
            ("Control plane", masters),
            ("Workers", workers),
            ("Findings", findings),
            ("Components", components),
        ];
        let groups = groups.into_iter().filter(|(_, lanes)| !lanes.is_empty());
        groups.map(|(name, lanes)| Group::new(name, lanes, self.context.rows)).collect()
    }
}

impl Lane {
    fn named(name: &str, label: &str) -> Self {
        Self { name: name.to_owned(), label: label.to_owned(), ..Self::default() }
    }
}

impl Group {
    fn new(name: &'static str, mut first: Vec<Lane>, most: usize) -> Self {
        let total = first.len();
        let mut folded = Vec::new();
        if total > FIRST_LANES + 1 {
            first.order_by_key(|lane| Reverse(lane.weight));
            folded = first.split_off(FIRST_LANES);
            folded.truncate(most);
        }
        Self { name, left_out: total - first.len() - folded.len(), first, folded }
    }
}

/// At most `most` periods, with the shortest breaks between them closed.
fn bridge(periods: &[Period], most: usize) -> Vec<Period> {
    let mut breaks: Vec<_> = (1..periods.len()).collect();
    breaks.order_by_key(|&at| Reverse(periods[at].start.duration_since(periods[at - 1].end)));
    breaks.truncate(most - 1);
    breaks.extend((!periods.is_empty()).then_some([0, periods.len()]).into_iter().flatten());
    breaks.order();
    breaks
        .windows(2)
        .map(|at| Period { start: periods[at[0]].start, end: periods[at[1] - 1].end })
        .collect()
}
