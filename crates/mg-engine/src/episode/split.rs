//! Splits a rule's observations into episodes, and applies its thresholds to each.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::time::Duration;

use foldhash::{HashMap, HashSet};
use mg_cluster::Health;
use mg_diagnosis::{State, Subject};
use mg_logs::{Run, Time};
use mg_rules::Rule;
use mg_rules::format::BlockFile;
use mg_sort::Order;

use super::fault::Fault;
use super::occurrence::{Episode, Grade, Occurrence, groups, occurrences};
use crate::context::Context;
use crate::observation::{Observation, Presence, captured};
use crate::observe::{RuleObservations, subjects};

/// Older episodes of the same fault are folded into one.
const MOST_EPISODES: usize = 12;
const STILL_COMING: Duration = Duration::from_secs(60);
const STEADY: Duration = Duration::from_secs(180);
const PERSISTENT: Duration = Duration::from_secs(300);

/// What one subject showed without a pause.
struct SubjectPeriod<'s> {
    occurrences: Vec<Occurrence<'s>>,
    run: Run,
    state: State,
}

struct Splitter<'s, 'a> {
    context: &'s Context<'a>,
    rule: &'s Rule,
    recoveries: &'s HashMap<&'s Subject, Vec<&'s Observation>>,
}

/// A rule's observations as faults: those that meet its thresholds, and candidates.
pub(crate) fn faults_of(
    context: &Context,
    rule_index: usize,
    seen: RuleObservations,
) -> Vec<Fault> {
    let rule = &context.library.rules[rule_index];
    let mut recoveries: HashMap<&Subject, Vec<&Observation>> = HashMap::default();
    for recovery in &seen.recoveries {
        recoveries.entry(&recovery.subject).or_default().push(recovery);
    }
    let groups = groups(context, rule, &seen.faults);
    // Each is freed with its group, so that a large gather never holds them all beside all faults.
    let mut observations: Vec<_> = seen.faults.into_iter().map(Some).collect();
    let mut faults = Vec::with_capacity(groups.len());
    for group in groups {
        let own = group.iter().filter_map(|&place| observations[place].as_ref());
        let mut all = Vec::with_capacity(group.len());
        all.extend(own.flat_map(|(block, observation)| {
            let may_recover = recoveries.contains_key(&observation.subject);
            let pause = if may_recover { rule.pause().min(PERSISTENT) } else { rule.pause() };
            occurrences(context, *block, observation, pause)
        }));
        let episodes = Splitter { context, rule, recoveries: &recoveries }.episodes(all);
        faults.extend(episodes.into_iter().map(|episode| Fault::new(context, rule_index, episode)));
        for place in group {
            observations[place].take_if(|(block, _)| !rule.blocks[*block].file.supporting);
        }
    }
    faults
}

fn order_by_subject(occurrences: &mut [Occurrence]) {
    occurrences.order_by(|a, b| {
        // Most neighbours are minutes of one observation.
        let by_subject = match std::ptr::eq(a.observation, b.observation) {
            true => Ordering::Equal,
            false => a.observation.subject.cmp(&b.observation.subject),
        };
        by_subject.then_with(|| a.start().cmp(&b.start()))
    });
}

impl<'s> Splitter<'s, '_> {
    fn block(&self, occurrence: &Occurrence) -> &'s BlockFile {
        &self.rule.blocks[occurrence.block].file
    }

    fn episodes(&self, all: Vec<Occurrence<'s>>) -> Vec<Episode<'s>> {
        let mut episodes = self.by_thresholds(&all);
        episodes.extend(self.candidates(all, &episodes));
        episodes
    }

    /// A threshold grades a match and never hides it. What still goes on below the thresholds is kept,
    /// that of healthy subjects apart from the rest. Of an excerpt, all is kept that has not recovered.
    fn candidates(&self, mut all: Vec<Occurrence<'s>>, shown: &[Episode<'s>]) -> Vec<Episode<'s>> {
        let is_excerpt = |occurrence: &Occurrence| occurrence.observation.excerpt.is_some();
        let taken = shown.iter().flat_map(|episode| {
            let counts = |own: &&Occurrence| episode.state == State::Active || is_excerpt(own);
            episode.occurrences.iter().filter(counts)
        });
        let taken: HashSet<&Subject> = taken.map(|own| &own.observation.subject).collect();
        all.retain(|own| {
            let block = self.block(own);
            // One object of a kind of which several would be wrong is no sign of anything.
            let counts_objects = block.distinct.is_some() && block.kind.is_some();
            !block.supporting
                && !block.only_when_due
                && !counts_objects
                && !taken.contains(&own.observation.subject)
        });
        order_by_subject(&mut all);
        let mut by_health = [Vec::new(), Vec::new()];
        for same in all.chunk_by(|a, b| a.observation.subject == b.observation.subject) {
            let Some(last) = self.periods(same).pop() else { continue };
            let is_healthy =
                || self.context.health(&same[0].observation.subject) == Health::Healthy;
            if same.iter().any(is_excerpt)
                && self.recoveries(&last).all(|time| time < last.run.last)
            {
                by_health[usize::from(is_healthy())].extend_from_slice(same);
            } else if last.state == State::Active {
                by_health[usize::from(is_healthy())].extend(last.occurrences);
            }
        }
        let episodes = by_health.into_iter().filter(|occurrences| !occurrences.is_empty());
        episodes.map(|occurrences| self.unproven(occurrences, Grade::Candidate)).collect()
    }

    fn unproven(&self, occurrences: Vec<Occurrence<'s>>, grade: Grade) -> Episode<'s> {
        let blocks = occurrences.iter().map(|own| self.block(own)).filter(|own| !own.supporting);
        let usual = self.rule.file.severity;
        let severity = blocks.map(|block| block.severity.unwrap_or(usual)).max().unwrap_or(usual);
        Episode { occurrences, state: State::Active, grade, severity }
    }

    fn by_thresholds(&self, all: &[Occurrence<'s>]) -> Vec<Episode<'s>> {
        let mut native: Vec<&Occurrence> =
            all.iter().filter(|own| !own.observation.is_foreign).collect();
        native.order_by_key(|occurrence| (occurrence.block, occurrence.start().last));
        let mut occurrences = Vec::with_capacity(native.len());
        for same in native.chunk_by(|a, b| a.block == b.block) {
            match self.block(same[0]).within {
                Some(window) => occurrences.extend(self.dense(same, window.0)),
                None => occurrences.extend(same.iter().copied()),
            }
        }
        order_by_subject(&mut occurrences);
        let periods = occurrences
            .chunk_by(|a, b| a.observation.subject == b.observation.subject)
            .flat_map(|same| self.periods(same));

        let (mut active, mut resolved, mut young, mut support) = (vec![], vec![], vec![], vec![]);
        for period in periods {
            let firing = || {
                period.occurrences.iter().filter(|occurrence| !self.block(occurrence).supporting)
            };
            match period.state {
                _ if firing().next().is_none() => support.push(period),
                State::Active
                    if firing().any(|occurrence| self.has_lasted(&period, occurrence)) =>
                {
                    active.push(period)
                }
                State::Resolved
                    if firing().any(|occurrence| self.has_lasted(&period, occurrence)) =>
                {
                    resolved.push(period)
                }
                _ if firing().any(|occurrence| {
                    occurrence.is_current() || self.is_young(&period, occurrence)
                }) =>
                {
                    young.push(period)
                }
                _ => {}
            }
        }
        drop(occurrences);
        let mut episodes: Vec<Episode> = self
            .in_clusters(resolved)
            .iter()
            .filter_map(|periods| self.fire(periods, &support))
            .collect();
        if episodes.len() > MOST_EPISODES {
            let old: Vec<Episode> = episodes.drain(1..=episodes.len() - MOST_EPISODES).collect();
            episodes[0].severity =
                old.iter().fold(episodes[0].severity, |worst, episode| worst.max(episode.severity));
            episodes[0].occurrences.extend(old.into_iter().flat_map(|episode| episode.occurrences));
        }
        episodes.extend(self.fire(&active, &support).or_else(|| self.within_grace(young)));
        episodes
    }

    /// With `within`, only the minutes of a window that reaches the thresholds count. Otherwise a
    /// burst of long ago would stay active for as long as the usual trickle follows it.
    fn dense(&self, occurrences: &[&Occurrence<'s>], window: Duration) -> Vec<Occurrence<'s>> {
        let block = self.block(occurrences[0]);
        let (mut kept, mut timed): (Vec<Occurrence>, Vec<Occurrence>) = occurrences
            .iter()
            .flat_map(|occurrence| occurrence.by_the_minute())
            .partition(|occurrence| occurrence.is_current());
        timed.order_by_key(|occurrence| occurrence.run.last);
        let keys: Vec<Cow<str>> =
            timed.iter().map(|occurrence| self.distinct_key(occurrence)).collect();
        let mut different: HashMap<&str, usize> = HashMap::default();
        let (mut start, mut taken, mut count) = (0, 0, 0);
        for (end, occurrence) in timed.iter().enumerate() {
            count += occurrence.count;
            *different.entry(&keys[end]).or_default() += 1;
            while occurrence.run.last.since(timed[start].run.last) > window {
                count -= timed[start].count;
                let left = different.entry(&keys[start]).and_modify(|left| *left -= 1).or_default();
                if *left == 0 {
                    different.remove(&*keys[start]);
                }
                start += 1;
            }
            if count >= block.at_least.unwrap_or(1)
                && different.len() >= block.distinct.as_ref().map_or(0, |d| d.at_least)
            {
                kept.extend(&timed[start.max(taken)..=end]);
                taken = end + 1;
            }
        }
        kept
    }

    fn distinct_key(&self, occurrence: &Occurrence<'s>) -> Cow<'s, str> {
        match self.block(occurrence).distinct.as_ref().map(|distinct| distinct.of.as_str()) {
            Some("minute") => occurrence.run.first.minute().to_string().into(),
            Some(name) => subjects::key(self.context, occurrence.observation, name),
            None => "".into(),
        }
    }

    /// Splits one subject's occurrences at its pauses. Only the last period can be active.
    fn periods(&self, occurrences: &[Occurrence<'s>]) -> Vec<SubjectPeriod<'s>> {
        let mut periods: Vec<SubjectPeriod> = Vec::new();
        for &occurrence in occurrences {
            match periods.last_mut() {
                Some(period) if !self.is_apart(period, &occurrence) => {
                    period.run.last = period.run.last.max(occurrence.run.last);
                    period.occurrences.push(occurrence);
                }
                _ => periods.push(SubjectPeriod {
                    occurrences: vec![occurrence],
                    run: occurrence.run,
                    state: State::Resolved,
                }),
            }
        }
        if let Some(last) = periods.last_mut() {
            last.state = self.state(last);
        }
        periods
    }

    fn is_apart(&self, period: &SubjectPeriod<'s>, next: &Occurrence) -> bool {
        let pause = Run { first: period.run.last, last: next.run.first };
        let recovered =
            || self.recoveries(period).any(|time| pause.first < time && time < pause.last);
        pause.length() > self.rule.pause() || pause.length() > PERSISTENT && recovered()
    }

    fn state(&self, period: &SubjectPeriod<'s>) -> State {
        if period.occurrences.iter().any(Occurrence::is_current) {
            return State::Active;
        }
        let (recovery, subject) =
            (&self.rule.file.resolved_when, &period.occurrences[0].observation.subject);
        let quiet = period.occurrences.iter().filter_map(|occurrence| {
            match occurrence.observation.presence {
                Presence::Repeated { horizon, .. } if !self.block(occurrence).supporting => {
                    Some(horizon.since(occurrence.run.last))
                }
                _ => None,
            }
        });
        let Some(quiet) = quiet.min() else { return State::Resolved };
        let count: u64 = period.occurrences.iter().map(|own| own.count).sum();
        let three_missed = period.run.length().div_f64(count as f64) * 3;
        let is_quiet = quiet > three_missed.clamp(self.rule.quiet(), self.rule.pause());
        // An object can be stale, or well in all that it reports on. Its log is not overruled while it goes on.
        let goes_on = quiet <= STILL_COMING && period.run.length() >= PERSISTENT;
        let healed = recovery.healthy
            && !goes_on
            && match self.context.health(subject) {
                Health::Healthy if subject.kind == "ClusterVersion" => {
                    self.context.version.installed_after(period.run.last) || is_quiet
                }
                Health::Healthy => true,
                // A node that is not there may be one that has yet to join.
                Health::Gone => subject.kind != "Node" || is_quiet,
                Health::Failing | Health::Unknown => false,
            };
        if healed
            || self.recoveries(period).any(|time| time > period.run.last)
            || is_quiet && !recovery.never_by_quiet
        {
            State::Resolved
        } else {
            State::Active
        }
    }

    /// When the recovery of a period's subject was seen.
    fn recoveries(&self, period: &SubjectPeriod<'s>) -> impl Iterator<Item = Time> {
        let fault = period.occurrences[0].observation;
        let same_group = move |recovery: &&&Observation| {
            let agrees = |name| {
                captured(&recovery.captures, name)
                    .is_none_or(|value| Some(value) == captured(&fault.captures, name))
            };
            self.rule.file.group_by.iter().all(|name| agrees(name))
        };
        let own = self.recoveries.get(&fault.subject).into_iter().flatten().filter(same_group);
        own.flat_map(|recovery| occurrences(self.context, 0, recovery, Duration::ZERO))
            .map(|occurrence| occurrence.run.last)
    }

    /// A state of unknown age is taken to have lasted.
    fn has_lasted(&self, period: &SubjectPeriod, occurrence: &Occurrence) -> bool {
        let lasted = match occurrence.observation.presence {
            Presence::Current { since: None, age } => age.unwrap_or(Duration::MAX),
            Presence::Current { .. } => self.context.now.since(period.run.first),
            _ => period.run.length(),
        };
        self.block(occurrence).lasting.is_none_or(|least| lasted >= least.0)
    }

    /// Whether it only has to go on to become a fault. A rule's matches are not among the
    /// unexplained errors, so a steady stream of them would otherwise be shown nowhere.
    fn is_young(&self, period: &SubjectPeriod, occurrence: &Occurrence) -> bool {
        let block = self.block(occurrence);
        let is_steady = || {
            period.state == State::Active
                && self.context.now.since(occurrence.run.last) <= STILL_COMING
                && period.run.length() >= STEADY
                && period.occurrences.iter().map(|own| own.count).sum::<u64>()
                    >= block.at_least.unwrap_or(1)
        };
        !block.supporting
            && !block.only_when_due
            && block.distinct.is_none()
            && (occurrence.is_current() || is_steady())
    }

    /// Periods of different subjects that are near in time are one episode.
    fn in_clusters(&self, mut periods: Vec<SubjectPeriod<'s>>) -> Vec<Vec<SubjectPeriod<'s>>> {
        periods.order_by_key(|period| period.run);
        let (mut clusters, mut end): (Vec<Vec<SubjectPeriod>>, Option<Time>) = (Vec::new(), None);
        for period in periods {
            let near = end.is_some_and(|end| period.run.first.since(end) <= self.rule.pause());
            end = end.max(Some(period.run.last));
            match clusters.last_mut() {
                Some(cluster) if near => cluster.push(period),
                _ => clusters.push(vec![period]),
            }
        }
        clusters
    }

    /// The episode, if some block's thresholds are met.
    fn fire(
        &self,
        periods: &[SubjectPeriod<'s>],
        support: &[SubjectPeriod<'s>],
    ) -> Option<Episode<'s>> {
        let fires = |index: usize, block: &BlockFile| {
            let own = periods.iter().flat_map(|period| {
                period
                    .occurrences
                    .iter()
                    .filter(move |p| p.block == index && self.has_lasted(period, p))
            });
            let own: Vec<&Occurrence> = own.collect();
            let stands = own.iter().any(|occurrence| occurrence.is_current());
            let enough = stands
                || own.iter().map(|occurrence| occurrence.count).sum::<u64>()
                    >= block.at_least.unwrap_or(1);
            let varied = block.distinct.as_ref().is_none_or(|distinct| {
                let mut keys = HashSet::default();
                let mut minutes = own.iter().flat_map(|occurrence| occurrence.by_the_minute());
                minutes.any(|minute| {
                    keys.insert(self.distinct_key(&minute));
                    keys.len() >= distinct.at_least
                })
            });
            !block.supporting
                && !own.is_empty()
                && (block.within.is_some() && !stands || enough && varied)
        };
        let blocks =
            self.rule.blocks.iter().enumerate().filter(|(index, block)| fires(*index, &block.file));
        let severity = blocks
            .map(|(_, block)| block.file.severity.unwrap_or(self.rule.file.severity))
            .max()?;
        let (first, last) = (
            periods.iter().map(|period| period.run.first).min()?,
            periods.iter().map(|period| period.run.last).max()?,
        );
        let near = Run { first: first - self.rule.pause(), last: last + self.rule.pause() };
        let occurrences = periods
            .iter()
            .chain(support.iter().filter(|period| period.run.overlaps(near)))
            .flat_map(|period| &period.occurrences);
        Some(Episode {
            occurrences: occurrences.copied().collect(),
            state: periods[0].state,
            severity,
            grade: Grade::Established,
        })
    }

    fn within_grace(&self, young: Vec<SubjectPeriod<'s>>) -> Option<Episode<'s>> {
        let due = young.iter().flat_map(|period| {
            period.occurrences.iter().filter(|occurrence| self.is_young(period, occurrence))
        });
        let grace = due.filter_map(|occurrence| Some(self.block(occurrence).lasting?.0)).min()?;
        let occurrences = young.into_iter().flat_map(|period| period.occurrences).collect();
        Some(self.unproven(occurrences, Grade::Early(grace)))
    }
}
