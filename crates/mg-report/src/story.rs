//! Decides what a report tells in full and what it only mentions. Every format tells this story.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use mg_diagnosis::{Diagnosis, Finding, Severity, State, Unexplained};
use mg_sort::Order;

use crate::words::{self, Clock};

const MOST_STEPS: usize = 6;

/// A root cause and what it likely led to.
pub(crate) struct Chain<'a> {
    pub(crate) root: &'a Finding,
    /// The effects, by their distance from the root.
    pub(crate) steps: Vec<Vec<&'a Finding>>,
}

impl<'a> Chain<'a> {
    pub(crate) fn effects(&self) -> impl Iterator<Item = &'a Finding> {
        self.steps.iter().flatten().copied()
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = &'a Finding> {
        std::iter::once(self.root).chain(self.effects())
    }

    /// Whether it holds a fault that had not ended.
    pub(crate) fn is_active(&self) -> bool {
        self.members().any(|f| f.state == State::Active && f.severity > Severity::Info)
    }

    /// Whether it holds more than notes.
    pub(crate) fn is_fault(&self) -> bool {
        self.members().any(|f| f.severity > Severity::Info)
    }

    /// Each step's effects, without those that repeat the words of an earlier one.
    pub(crate) fn distinct_steps(&self) -> Vec<Vec<&'a Finding>> {
        let mut seen = HashSet::from([words::brief(self.root)]);
        let mut steps = self.steps.clone();
        for step in &mut steps {
            step.retain(|finding| seen.insert(words::brief(finding)));
        }
        steps.retain(|step| !step.is_empty());
        steps
    }

    /// Such as "0 of 3 workers > ingress unavailable, console degraded".
    pub(crate) fn led_to(&self, most_per_step: usize) -> String {
        let distinct = self.distinct_steps();
        let steps = distinct.iter().map(|step| {
            let briefs = step.iter().map(|finding| words::brief(finding).to_owned());
            words::some_of(briefs, step.len(), most_per_step)
        });
        let mut steps: Vec<String> = steps.collect();
        // The middle of a long chain is the operators' dependency order, which says little.
        if most_per_step != usize::MAX && steps.len() > MOST_STEPS {
            let middle = MOST_STEPS - 3..steps.len() - 2;
            let left_out: usize = distinct[middle.clone()].iter().map(Vec::len).sum();
            steps.splice(middle, [format!("{left_out} more")]);
        }
        words::join(steps, " > ")
    }
}

/// The resolved root causes of one rule.
pub(crate) struct History<'a> {
    /// The episode that ranks highest.
    pub(crate) best: &'a Finding,
    pub(crate) episodes: usize,
}

impl History<'_> {
    /// The title, unless it is so long that it would push the time out of sight.
    pub(crate) fn name(&self) -> &str {
        if self.best.title.len() > 100 { words::brief(self.best) } else { &self.best.title }
    }

    pub(crate) fn when(&self, clock: Clock) -> String {
        let more = (self.episodes > 1).then(|| words::count(self.episodes - 1, "more episode"));
        words::join([words::when(self.best, clock, None), more.unwrap_or_default()], ", and ")
    }
}

pub(crate) struct Story<'a> {
    /// The chains to tell in full, in rank order.
    pub(crate) told: Vec<Chain<'a>>,
    /// The other chains, in rank order.
    pub(crate) others: Vec<Chain<'a>>,
    /// What is left of the past, the most notable first.
    pub(crate) history: Vec<History<'a>>,
    /// Active findings that are no fault and no part of a chain that is told.
    pub(crate) notes: Vec<&'a Finding>,
    /// The unexplained errors that deserve a look.
    pub(crate) errors: Vec<&'a Unexplained>,
}

impl<'a> Story<'a> {
    pub(crate) fn of(diagnosis: &'a Diagnosis) -> Self {
        let asked_about = |chain: &Chain| {
            diagnosis.window.is_some_and(|window| chain.members().any(|f| window.holds(f)))
        };
        let (mut told, mut others): (Vec<_>, Vec<_>) = chains(&diagnosis.findings)
            .into_iter()
            .partition(|chain| chain.is_active() || chain.is_fault() && asked_about(chain));
        if told.is_empty() {
            told.extend(others.iter().position(Chain::is_fault).map(|at| others.remove(at)));
        }
        let ids: HashSet<_> = told.iter().flat_map(Chain::members).map(|f| &f.id).collect();
        let is_note = |f: &&Finding| f.state == State::Active && !ids.contains(&f.id);
        let notes = diagnosis.findings.iter().filter(is_note).collect();
        let matters = |error: &&Unexplained| error.ongoing || diagnosis.undetermined.is_some();
        let errors = diagnosis.unexplained.iter().filter(matters).collect();
        Self { history: history(&others), told, others, notes, errors }
    }
}

fn history<'a>(chains: &[Chain<'a>]) -> Vec<History<'a>> {
    let mut history: Vec<History> = Vec::new();
    let mut places = HashMap::new();
    for root in chains.iter().map(|chain| chain.root).filter(|f| f.state == State::Resolved) {
        let at = *places.entry(&root.rule).or_insert(history.len());
        match history.get_mut(at) {
            None => history.push(History { best: root, episodes: 1 }),
            Some(known) => {
                known.episodes += 1;
                known.best = if root.severity > known.best.severity { root } else { known.best };
            }
        }
    }
    // Stalls and outages come before other faults.
    history.order_by_key(|History { best, .. }| {
        (best.severity == Severity::Info, best.periods.is_empty(), Reverse(best.severity))
    });
    history
}

/// Every finding is in at least one chain, even where a saved report's links lead nowhere or in
/// a circle.
fn chains(findings: &[Finding]) -> Vec<Chain<'_>> {
    let places: HashMap<_, _> = findings.iter().enumerate().map(|(at, f)| (&f.id, at)).collect();
    let mut effects = vec![Vec::new(); findings.len()];
    let mut causes = vec![0; findings.len()];
    for (at, finding) in findings.iter().enumerate() {
        for &cause in finding.caused_by.iter().filter_map(|id| places.get(id)) {
            effects[cause].push(at);
            causes[at] += 1;
        }
    }
    let depths = depths(&effects, causes.clone());
    let (roots, rest): (Vec<_>, Vec<_>) = (0..findings.len()).partition(|&at| causes[at] == 0);
    let mut root_of = vec![None; findings.len()];
    let mut chains = Vec::new();
    for root in roots.into_iter().chain(rest) {
        if root_of[root].replace(root).is_some() {
            continue;
        }
        let (mut members, mut open) = (Vec::new(), vec![root]);
        while let Some(cause) = open.pop() {
            for &effect in &effects[cause] {
                if root_of[effect].replace(root) != Some(root) {
                    members.push(effect);
                    open.push(effect);
                }
            }
        }
        members.order_by_key(|&at| (depths[at], at));
        let steps = members.chunk_by(|&a, &b| depths[a] == depths[b]);
        let steps = steps.map(|step| step.iter().map(|&at| &findings[at]).collect()).collect();
        chains.push(Chain { root: &findings[root], steps });
    }
    chains
}

/// The longest way from a root to each finding, so that an effect comes after all its causes.
fn depths(effects: &[Vec<usize>], mut causes_left: Vec<usize>) -> Vec<usize> {
    let mut depths = vec![0; effects.len()];
    let mut open: Vec<_> = (0..effects.len()).filter(|&at| causes_left[at] == 0).collect();
    while let Some(cause) = open.pop() {
        for &effect in &effects[cause] {
            depths[effect] = depths[effect].max(depths[cause] + 1);
            causes_left[effect] -= 1;
            if causes_left[effect] == 0 {
                open.push(effect);
            }
        }
    }
    depths
}
