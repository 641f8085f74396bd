//! The silences of whole hosts, each judged against its own baseline.

use std::ops::Range;
use std::time::Duration;

use foldhash::HashMap;
use mg_diagnosis::GapClass;
use mg_diagnosis::wording::{counted, length};
use mg_index::{Instance, Log};
use mg_logs::{Discontinuity, Run, Time};
use mg_sort::SortedSet;

use super::{is_continuous, speaks_in};
use crate::context::Context;
use crate::gap::{Edge, Gap, Stall};

const MINUTE: Duration = Duration::from_secs(60);
/// Shorter silences make up a host's baseline.
const LONG: Duration = Duration::from_secs(120);
/// A stall is this many times the longest ordinary silence around it.
const TIMES_BASELINE: u32 = 3;
/// This many writers must fall silent together and resume together.
const LEAST_WRITERS: usize = 4;
/// The baseline is taken from this much talk on each side, found within `NEARBY`.
const TALK: Duration = Duration::from_secs(600);
const NEARBY: Duration = Duration::from_secs(3600);
/// A host is talkative once it has gone this long without a long silence.
const STEADY: Duration = Duration::from_secs(300);
const MOST_QUOTES: usize = 5;

/// The logs of each node.
pub(crate) struct Hosts<'a>(HashMap<&'a str, Host<'a>>);

#[derive(Default)]
struct Host<'a> {
    logs: Vec<&'a Log>,
    boots: Vec<Time>,
}

/// Containers and their runtime. Other units can still get a stray line out of a starved host.
fn is_workload(log: &Log) -> bool {
    log.pod().is_some() || matches!(&*log.component, "kubelet" | "crio")
}

fn is_container(log: &Log) -> bool {
    log.pod().is_some()
}

impl<'a> Hosts<'a> {
    pub(crate) fn new(context: &Context<'a>) -> Hosts<'a> {
        let mut hosts: HashMap<&str, Host> = HashMap::default();
        for log in
            context.index.logs.iter().filter(|log| !log.node.is_empty() && is_continuous(log))
        {
            let host = hosts.entry(&log.node).or_default();
            host.logs.push(log);
            // A unit that runs on demand may first speak long after the boot.
            host.boots.extend(
                log.stream.activity.boots.iter().filter(|_| is_workload(log)).map(|line| line.time),
            );
        }
        for (node, event) in
            context.node_events().iter().filter(|(_, event)| event.reason() == "Rebooted")
        {
            if let Some(host) = hosts.get_mut(node) {
                host.boots.extend(event.first().into_iter().chain(event.last()));
            }
        }
        Hosts(hosts)
    }

    pub(super) fn boots_in(&self, node: &str, run: Run) -> bool {
        self.0.get(node).is_some_and(|host| host.boots_in(run))
    }

    /// When a node's logs all end, if that is long before the gather and it had talked steadily until then.
    pub(super) fn early_end(&self, node: &str, now: Time) -> Option<Time> {
        let runs = self.0.get(node)?.runs(is_workload);
        let (last, rhythm) = (runs.last()?.last, Rhythm::of(runs.iter().rev()));
        let is_early = now.since(last) >= STEADY.max(rhythm.longest_pause * 5)
            && rhythm.adjoining >= Some(STEADY);
        is_early.then_some(last)
    }

    /// The silences of a node as a whole, if it has logs.
    pub(super) fn silences_of(
        &self,
        context: &Context,
        node: &'a str,
    ) -> Option<HostSilences<'_, 'a>> {
        let host = self.0.get(node)?;
        let is_control_plane = context.node(node).is_some_and(|node| node.is_control_plane());
        // A control plane's containers are never all quiet, whatever its kubelet still manages to say.
        let voices: &[fn(&Log) -> bool] =
            if is_control_plane { &[is_workload, is_container] } else { &[is_workload] };
        let runs: Vec<Vec<Run>> = voices.iter().map(|&voice| host.runs(voice)).collect();
        let between = runs.iter().flat_map(|runs| runs.windows(2).map(silence_between));
        let long = between.filter(|silence| silence.length() >= context.question.gap);
        let long = Run::join(long.collect(), Duration::ZERO);
        Some(HostSilences { host, is_control_plane, runs, long })
    }
}

/// When all logs of one host were silent.
pub(super) struct HostSilences<'h, 'a> {
    host: &'h Host<'a>,
    is_control_plane: bool,
    /// When it spoke, by each choice of logs that is listened to.
    runs: Vec<Vec<Run>>,
    long: Vec<Run>,
}

fn silence_between(pair: &[Run]) -> Run {
    Run { first: pair[0].last, last: pair[1].first }
}

impl<'a> HostSilences<'_, 'a> {
    /// The places of the long silences that share a moment with `run`.
    fn touched_by(&self, run: Run) -> Range<usize> {
        self.long.partition_point(|silence| silence.last < run.first)
            ..self.long.partition_point(|silence| silence.first <= run.last)
    }

    /// Whether a log's gap can be part of a stall of its host.
    pub(super) fn touch(&self, gap: &Gap) -> bool {
        !self.touched_by(gap.run).is_empty()
    }

    /// Adds the stalls of the host to the gaps that touch them, and marks those that are only part of one.
    pub(super) fn add_stalls(&self, context: &Context<'a>, gaps: &mut Vec<Gap<'a>>) {
        // An old host has thousands of silences, so each meets only the gaps that touch it.
        let mut touching = vec![Vec::new(); self.long.len()];
        for (place, gap) in gaps.iter().enumerate() {
            self.touched_by(gap.run).for_each(|long| touching[long].push(place));
        }
        let (host, mut found) = (self.host, Vec::<(usize, Gap)>::new());
        let mut stalled_runs = vec![Vec::<Run>::new(); self.long.len()];
        for runs in &self.runs {
            for split in 1..runs.len() {
                let silence = silence_between(&runs[split - 1..]);
                if silence.length() < context.question.gap || host.boots_in(silence) {
                    continue;
                }
                let long = self.touched_by(silence).start;
                if stalled_runs[long].iter().any(|stall| stall.overlaps(silence)) {
                    continue;
                }
                let near = touching[long].iter().map(|&place| &gaps[place]);
                let covering: Vec<&Gap> = near.filter(|gap| covers(gap.run, silence)).collect();
                let reason = host
                    .against_baseline(runs.split_at(split), self.is_control_plane, context.now)
                    .or_else(|| stalled_together(&covering))
                    .or_else(|| stopped_with_kubelet(&covering));
                if let Some(stall) = reason.and_then(|reason| host.gap(silence, reason)) {
                    stalled_runs[long].push(stall.run);
                    found.push((long, stall));
                }
            }
        }
        for (long, mut stall) in found {
            touching[long].iter().for_each(|&place| mark_part(&mut gaps[place], &mut stall));
            gaps.push(stall);
        }
    }
}

/// How a host talked on one side of a silence.
#[derive(Default)]
struct Rhythm {
    /// The longest of its ordinary silences.
    longest_pause: Duration,
    /// The longest time without a long silence.
    steadiest: Duration,
    /// The time without a long silence that adjoins this one.
    adjoining: Option<Duration>,
}

impl Rhythm {
    /// `runs` lead away from the silence.
    fn of<'r>(runs: impl Iterator<Item = &'r Run>) -> Rhythm {
        let mut rhythm = Rhythm::default();
        let (mut talk, mut stretch, mut distance) =
            (Duration::ZERO, Duration::ZERO, Duration::ZERO);
        let mut previous: Option<&Run> = None;
        for run in runs {
            let pause = previous.map_or(Duration::ZERO, |other| {
                run.first.since(other.last).max(other.first.since(run.last))
            });
            distance += pause;
            if distance > NEARBY || talk >= TALK && rhythm.steadiest >= STEADY {
                break;
            }
            if pause >= LONG {
                rhythm.adjoining.get_or_insert(std::mem::take(&mut stretch));
                stretch = Duration::ZERO;
            } else {
                rhythm.longest_pause = rhythm.longest_pause.max(pause);
                (talk, stretch) = (talk + pause, stretch + pause);
            }
            (talk, stretch, distance) =
                (talk + run.length(), stretch + run.length(), distance + run.length());
            rhythm.steadiest = rhythm.steadiest.max(stretch);
            previous = Some(run);
        }
        rhythm.adjoining.get_or_insert(stretch);
        rhythm
    }
}

impl<'a> Host<'a> {
    fn boots_in(&self, run: Run) -> bool {
        self.boots.iter().any(|&boot| run.first < boot && boot <= run.last)
    }

    /// When any of these logs spoke.
    fn runs(&self, voice: fn(&Log) -> bool) -> Vec<Run> {
        let runs =
            self.logs.iter().filter(|log| voice(log)).flat_map(|log| &log.stream.activity.runs);
        Run::join(runs.copied().collect(), Duration::ZERO)
    }

    /// The reason why the silence between `before` and `after` is a stall, if it is one.
    fn against_baseline(
        &self,
        (before, after): (&[Run], &[Run]),
        control_plane: bool,
        now: Time,
    ) -> Option<String> {
        let silence = Run { first: before.last()?.last, last: after.first()?.first };
        let (earlier, later) = (Rhythm::of(before.iter().rev()), Rhythm::of(after.iter()));
        let baseline = earlier.longest_pause.max(later.longest_pause).max(Duration::from_secs(10));
        // A new worker has nothing to say until its pods arrive, so it must have talked before.
        let talkative = earlier.steadiest >= STEADY || control_plane && later.steadiest >= STEADY;
        let near = MINUTE.max(baseline * 2);
        let spans = |log: &&&Log| {
            let silences = &log.stream.activity.silences;
            let own = silences.get(silences.partition_point(|own| own.after.time < silence.last));
            own.is_some_and(|own| {
                own.discontinuity == Discontinuity::None
                    && own.before.time <= silence.first
                    && silence.first.since(own.before.time) <= near
                    && own.after.time.since(silence.last) <= near
            })
        };
        // Just before the gather, most logs were fetched before they could resume.
        let was_cut_off = |log: &&&Log| {
            let last = log.stream.activity.span().map(|span| span.last);
            now.since(silence.last) <= LONG
                && log.instance() == Some(Instance::Current)
                && last
                    .is_some_and(|last| last <= silence.first && silence.first.since(last) <= near)
        };
        let count = |test: &dyn Fn(&&&Log) -> bool| {
            self.logs.iter().filter(test).map(|log| log.writer()).collect::<SortedSet<_>>().len()
        };
        let (resumed, cut_off) = (count(&spans), count(&was_cut_off));
        let writers = if resumed > 0 { resumed + cut_off } else { 0 };
        // The fewer the logs, the more the length of the silence must prove.
        let is_long = silence.length() >= STEADY.max(baseline * 5);
        let metronome =
            earlier.adjoining.min(later.adjoining) >= Some(TALK) && baseline <= MINUTE / 2;
        let together = match writers {
            0 => false,
            1 => is_long && metronome && !self.logs.iter().any(|log| is_container(log)),
            2..LEAST_WRITERS => is_long,
            _ => true,
        };
        (talkative && together && silence.length() >= baseline * TIMES_BASELINE).then(|| {
            format!(
                "{} on the node stopped together; around that time it was never silent for more than {}",
                counted(writers, "log"), length(Duration::from_secs(baseline.as_secs_f64().ceil() as u64))
            )
        })
    }

    /// The gap between the host's last line before `silence` and its first after it.
    fn gap(&self, silence: Run, reason: String) -> Option<Gap<'a>> {
        // Lines of other units move the ends, unless they are strays from the midst of it.
        let margin = MINUTE.min(silence.length() / 4);
        let midst = Run { first: silence.first + margin, last: silence.last - margin };
        let (mut before, mut after): (Option<Edge>, Option<Edge>) = (None, None);
        for &log in self.logs.iter().filter(|log| !speaks_in(log, midst)) {
            let activity = &log.stream.activity;
            let silences = &activity.silences;
            let earlier =
                &silences[..silences.partition_point(|own| own.before.time <= midst.first)];
            let later = &silences[silences.partition_point(|own| own.after.time < midst.last)..];
            let ends = earlier.last().map(|own| &own.before).into_iter().chain(&activity.last);
            let starts = later.first().map(|own| &own.after).into_iter().chain(&activity.first);
            before = before
                .into_iter()
                .chain(ends.filter(|line| line.time <= midst.first).map(|line| (log, line)))
                .max_by_key(|edge| edge.1.time);
            after = after
                .into_iter()
                .chain(starts.filter(|line| line.time >= midst.last).map(|line| (log, line)))
                .min_by_key(|edge| edge.1.time);
        }
        let mut gap = Gap::between(before?, after?, GapClass::Stall, "");
        gap.stalled(Stall::Host, reason, []);
        Some(gap)
    }
}

/// On a host with few logs, two programs that each provably stalled are the proof.
fn stalled_together(covering: &[&Gap]) -> Option<String> {
    let stalled = covering.iter().filter(|gap| gap.stall.is_some());
    let writers = stalled.map(|gap| gap.before.0.writer()).collect::<SortedSet<_>>().len();
    (writers >= 2).then(|| {
        format!("{} on the node stalled together, and no other spoke", counted(writers, "program"))
    })
}

/// A kubelet that provably stalled takes no container with it, unless the whole host stood still.
fn stopped_with_kubelet(covering: &[&Gap]) -> Option<String> {
    let kubelet = covering.iter().find(|gap| gap.stall == Some(Stall::Kubelet))?;
    let stall = Run { first: kubelet.onset - MINUTE, last: kubelet.run.last + MINUTE };
    let containers = covering.iter().filter(|gap| {
        is_container(gap.before.0) && gap.class == GapClass::Idle && covers(stall, gap.run)
    });
    let count = containers.map(|gap| gap.before.0.writer()).collect::<SortedSet<_>>().len();
    (count + 1 >= LEAST_WRITERS).then(|| {
        format!(
            "its kubelet stalled, and {} stopped and resumed with it",
            counted(count, "container")
        )
    })
}

fn covers(outer: Run, inner: Run) -> bool {
    outer.first <= inner.first && inner.last <= outer.last
}

/// A log that stopped and resumed with its host was not idle.
fn mark_part(gap: &mut Gap, stall: &mut Gap) {
    if !gap.run.overlaps(stall.run) {
        return;
    }
    let widened = Run { first: stall.run.first - MINUTE, last: stall.run.last + MINUTE };
    if gap.stall.is_some() {
        let room = MOST_QUOTES.saturating_sub(stall.evidence.len());
        stall.evidence.extend(gap.evidence.iter().skip(2).take(room).cloned());
    } else if gap.class == GapClass::Idle && covers(widened, gap.run) {
        gap.class = GapClass::Stall;
        "it stopped and resumed with all other logs of its node".clone_into(&mut gap.reason);
    }
}
