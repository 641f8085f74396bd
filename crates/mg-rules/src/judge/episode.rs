//! Splits a rule's sightings into episodes, and applies its thresholds to each.

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::time::Duration;

use foldhash::HashMap;
use mg_diagnosis::{Severity, State, Subject};
use mg_logs::{Minute, Run, Time};

use super::{Draft, Seen, subjects};
use crate::format::BlockFile;
use crate::library::Rule;
use crate::scene::{Health, Scene};
use crate::sighting::{Presence, Sighting, captured};

/// Older episodes of the same fault are folded into one.
const MOST_EPISODES: usize = 12;
const STILL_COMING: Duration = Duration::from_secs(60);
const STEADY: Duration = Duration::from_secs(180);
const PERSISTENT: Duration = Duration::from_secs(300);

/// A minute's matches, or a whole state, of one sighting.
#[derive(Clone, Copy)]
pub(super) struct Piece<'s> {
    pub sighting: &'s Sighting,
    pub block: usize,
    pub run: Run,
    pub minute: Option<&'s Minute>,
}

impl Piece<'_> {
    pub(super) fn count(&self) -> u64 {
        self.minute.map_or(1, |minute| minute.count)
    }

    pub(super) fn stands(&self) -> bool {
        matches!(self.sighting.presence, Presence::Standing { .. })
    }
}

/// What one subject showed without a pause.
struct Stint<'s> {
    pieces: Vec<Piece<'s>>,
    run: Run,
    state: State,
}

struct Splitter<'s, 'a> {
    scene: &'s Scene<'a>,
    rule: &'s Rule,
    recoveries: HashMap<&'s Subject, Vec<&'s Sighting>>,
}

pub(super) fn drafts(scene: &Scene, rule_index: usize, seen: &Seen) -> Vec<Draft> {
    let rule = &scene.library.rules[rule_index];
    let mut groups: BTreeMap<Vec<Cow<str>>, Vec<Piece>> = BTreeMap::new();
    for (block, sighting) in &seen.faults {
        let key =
            rule.file.group_by.iter().map(|name| subjects::key(scene, sighting, name)).collect();
        groups.entry(key).or_default().extend(pieces(scene, *block, sighting));
    }
    let mut splitter = Splitter { scene, rule, recoveries: HashMap::default() };
    for recovery in &seen.recoveries {
        splitter.recoveries.entry(&recovery.subject).or_default().push(recovery);
    }
    let episodes = groups.into_values().flat_map(|pieces| splitter.episodes(pieces));
    episodes.map(|episode| Draft::new(scene, rule_index, episode)).collect()
}

/// The pieces that make one finding.
pub(super) struct Episode<'s> {
    pub pieces: Vec<Piece<'s>>,
    pub state: State,
    pub severity: Severity,
    /// Set for a fault that has not yet lasted as long as this, its rule's `for`.
    pub grace: Option<Duration>,
}

fn pieces<'s>(scene: &Scene, block: usize, sighting: &'s Sighting) -> Vec<Piece<'s>> {
    let piece = |first, last, minute| Piece { sighting, block, run: Run { first, last }, minute };
    match &sighting.presence {
        Presence::Standing { since, .. } => {
            vec![piece(since.unwrap_or(scene.end), scene.end.max(since.unwrap_or(scene.end)), None)]
        }
        Presence::Ended(run) => vec![piece(run.first, run.last, None)],
        Presence::Repeated { minutes, .. } => {
            minutes.iter().map(|minute| piece(minute.first, minute.last, Some(minute))).collect()
        }
    }
}

impl<'s> Splitter<'s, '_> {
    fn block(&self, piece: &Piece) -> &'s BlockFile {
        &self.rule.blocks[piece.block].file
    }

    fn episodes(&self, mut pieces: Vec<Piece<'s>>) -> Vec<Episode<'s>> {
        pieces.sort_by_key(|piece| (piece.block, piece.run.last));
        let mut pieces: Vec<Piece> =
            pieces.chunk_by(|a, b| a.block == b.block).flat_map(|same| self.dense(same)).collect();
        pieces.sort_by(|a, b| (&a.sighting.subject, a.run).cmp(&(&b.sighting.subject, b.run)));
        let stints = pieces
            .chunk_by(|a, b| a.sighting.subject == b.sighting.subject)
            .flat_map(|same| self.stints(same));

        let (mut active, mut resolved, mut young, mut support) = (vec![], vec![], vec![], vec![]);
        for stint in stints {
            let firing = || stint.pieces.iter().filter(|piece| !self.block(piece).supporting);
            match stint.state {
                _ if firing().next().is_none() => support.push(stint),
                State::Active if firing().any(|piece| self.has_lasted(&stint, piece)) => {
                    active.push(stint)
                }
                State::Resolved if firing().any(|piece| self.has_lasted(&stint, piece)) => {
                    resolved.push(stint)
                }
                _ if firing().any(|piece| piece.stands() || self.is_young(&stint, piece)) => {
                    young.push(stint)
                }
                _ => {}
            }
        }
        let mut episodes: Vec<Episode> = self
            .in_clusters(resolved)
            .iter()
            .filter_map(|stints| self.fire(stints, &support))
            .collect();
        if episodes.len() > MOST_EPISODES {
            let old: Vec<Episode> = episodes.drain(1..=episodes.len() - MOST_EPISODES).collect();
            episodes[0].severity =
                old.iter().fold(episodes[0].severity, |worst, episode| worst.max(episode.severity));
            episodes[0].pieces.extend(old.into_iter().flat_map(|episode| episode.pieces));
        }
        episodes.extend(self.fire(&active, &support).or_else(|| self.within_grace(young)));
        episodes
    }

    /// With `within`, only the minutes of a window that reaches the thresholds count. Otherwise a
    /// burst of long ago would stay active for as long as the usual trickle follows it.
    fn dense(&self, pieces: &[Piece<'s>]) -> Vec<Piece<'s>> {
        let block = self.block(&pieces[0]);
        let Some(window) = block.within else { return pieces.to_vec() };
        let (mut kept, timed): (Vec<Piece>, Vec<Piece>) =
            pieces.iter().partition(|piece| piece.stands());
        let keys: Vec<Cow<str>> = timed.iter().map(|piece| self.distinct_key(piece)).collect();
        let mut different: HashMap<&str, usize> = HashMap::default();
        let (mut start, mut taken, mut count) = (0, 0, 0);
        for (end, piece) in timed.iter().enumerate() {
            count += piece.count();
            *different.entry(&keys[end]).or_default() += 1;
            while piece.run.last.since(timed[start].run.last) > window.0 {
                count -= timed[start].count();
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

    fn distinct_key(&self, piece: &Piece<'s>) -> Cow<'s, str> {
        match self.block(piece).distinct.as_ref().map(|distinct| distinct.of.as_str()) {
            Some("minute") => piece.run.first.minute().to_string().into(),
            Some(name) => subjects::key(self.scene, piece.sighting, name),
            None => "".into(),
        }
    }

    /// Splits one subject's pieces at its pauses. Only the last stint can be active.
    fn stints(&self, pieces: &[Piece<'s>]) -> Vec<Stint<'s>> {
        let mut stints: Vec<Stint> = Vec::new();
        for &piece in pieces {
            match stints.last_mut() {
                Some(stint) if !self.is_apart(stint, &piece) => {
                    stint.run.last = stint.run.last.max(piece.run.last);
                    stint.pieces.push(piece);
                }
                _ => stints.push(Stint {
                    pieces: vec![piece],
                    run: piece.run,
                    state: State::Resolved,
                }),
            }
        }
        if let Some(last) = stints.last_mut() {
            last.state = self.state(last);
        }
        stints
    }

    fn is_apart(&self, stint: &Stint<'s>, next: &Piece) -> bool {
        let pause = Run { first: stint.run.last, last: next.run.first };
        let recovered =
            || self.recoveries(stint).any(|time| pause.first < time && time < pause.last);
        pause.length() > self.rule.pause() || pause.length() > PERSISTENT && recovered()
    }

    fn state(&self, stint: &Stint<'s>) -> State {
        if stint.pieces.iter().any(Piece::stands) {
            return State::Active;
        }
        let (recovery, subject) =
            (&self.rule.file.resolved_when, &stint.pieces[0].sighting.subject);
        let quiet = stint.pieces.iter().filter_map(|piece| match piece.sighting.presence {
            Presence::Repeated { horizon, .. } if !self.block(piece).supporting => {
                Some(horizon.since(piece.run.last))
            }
            _ => None,
        });
        let Some(quiet) = quiet.min() else { return State::Resolved };
        let count: u64 = stint.pieces.iter().map(Piece::count).sum();
        let three_missed = stint.run.length().div_f64(count as f64) * 3;
        let is_quiet = quiet > three_missed.clamp(self.rule.quiet(), self.rule.pause());
        // An object can be stale, or well in all that it reports on. Its log is not overruled while it goes on.
        let goes_on = quiet <= STILL_COMING && stint.run.length() >= PERSISTENT;
        let healed = recovery.healthy
            && !goes_on
            && match self.scene.health(subject) {
                Health::Healthy if subject.kind == "ClusterVersion" => {
                    self.scene.version.installed_after(stint.run.last) || is_quiet
                }
                Health::Healthy => true,
                // A node that is not there may be one that has yet to join.
                Health::Gone => subject.kind != "Node" || is_quiet,
                Health::Failing | Health::Unknown => false,
            };
        if healed
            || self.recoveries(stint).any(|time| time > stint.run.last)
            || is_quiet && !recovery.never_by_quiet
        {
            State::Resolved
        } else {
            State::Active
        }
    }

    /// When the recovery of a stint's subject was seen.
    fn recoveries(&self, stint: &Stint<'s>) -> impl Iterator<Item = Time> {
        let fault = stint.pieces[0].sighting;
        let same_group = move |recovery: &&&Sighting| {
            let agrees = |name| {
                captured(&recovery.captures, name)
                    .is_none_or(|value| Some(value) == captured(&fault.captures, name))
            };
            self.rule.file.group_by.iter().all(|name| agrees(name))
        };
        let own = self.recoveries.get(&fault.subject).into_iter().flatten().filter(same_group);
        own.flat_map(|recovery| pieces(self.scene, 0, recovery)).map(|piece| piece.run.last)
    }

    /// A state of unknown age is taken to have lasted.
    fn has_lasted(&self, stint: &Stint, piece: &Piece) -> bool {
        let lasted = match piece.sighting.presence {
            Presence::Standing { since: None, age } => age.unwrap_or(Duration::MAX),
            Presence::Standing { .. } => self.scene.now.since(stint.run.first),
            _ => stint.run.length(),
        };
        self.block(piece).lasting.is_none_or(|least| lasted >= least.0)
    }

    /// Whether it only has to go on to become a fault. A rule's matches are not among the
    /// unexplained errors, so a steady stream of them would otherwise be shown nowhere.
    fn is_young(&self, stint: &Stint, piece: &Piece) -> bool {
        let block = self.block(piece);
        let is_steady = || {
            stint.state == State::Active
                && self.scene.now.since(piece.run.last) <= STILL_COMING
                && stint.run.length() >= STEADY
                && stint.pieces.iter().map(Piece::count).sum::<u64>() >= block.at_least.unwrap_or(1)
        };
        !block.supporting && block.distinct.is_none() && (piece.stands() || is_steady())
    }

    /// Stints of different subjects that are near in time are one episode.
    fn in_clusters(&self, mut stints: Vec<Stint<'s>>) -> Vec<Vec<Stint<'s>>> {
        stints.sort_by_key(|stint| stint.run);
        let (mut clusters, mut end): (Vec<Vec<Stint>>, Option<Time>) = (Vec::new(), None);
        for stint in stints {
            let near = end.is_some_and(|end| stint.run.first.since(end) <= self.rule.pause());
            end = end.max(Some(stint.run.last));
            match clusters.last_mut() {
                Some(cluster) if near => cluster.push(stint),
                _ => clusters.push(vec![stint]),
            }
        }
        clusters
    }

    /// The episode, if some block's thresholds are met.
    fn fire(&self, stints: &[Stint<'s>], support: &[Stint<'s>]) -> Option<Episode<'s>> {
        let fires = |index: usize, block: &BlockFile| {
            let own = stints.iter().flat_map(|stint| {
                stint.pieces.iter().filter(move |p| p.block == index && self.has_lasted(stint, p))
            });
            let own: Vec<&Piece> = own.collect();
            let stands = own.iter().any(|piece| piece.stands());
            let enough = stands
                || own.iter().map(|piece| piece.count()).sum::<u64>()
                    >= block.at_least.unwrap_or(1);
            let varied = block.distinct.as_ref().is_none_or(|distinct| {
                own.iter()
                    .map(|piece| self.distinct_key(piece))
                    .collect::<foldhash::HashSet<_>>()
                    .len()
                    >= distinct.at_least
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
            stints.iter().map(|stint| stint.run.first).min()?,
            stints.iter().map(|stint| stint.run.last).max()?,
        );
        let near = Run { first: first - self.rule.pause(), last: last + self.rule.pause() };
        let pieces = stints
            .iter()
            .chain(support.iter().filter(|stint| stint.run.overlaps(near)))
            .flat_map(|stint| &stint.pieces);
        Some(Episode {
            pieces: pieces.copied().collect(),
            state: stints[0].state,
            severity,
            grace: None,
        })
    }

    fn within_grace(&self, young: Vec<Stint<'s>>) -> Option<Episode<'s>> {
        let due = young
            .iter()
            .flat_map(|stint| stint.pieces.iter().filter(|piece| self.is_young(stint, piece)));
        let grace = due.filter_map(|piece| Some(self.block(piece).lasting?.0)).min()?;
        let pieces = young.into_iter().flat_map(|stint| stint.pieces).collect();
        Some(Episode { pieces, state: State::Active, severity: Severity::Info, grace: Some(grace) })
    }
}
