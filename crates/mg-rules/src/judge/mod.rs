//! From an index to ranked, linked episodes.

mod draft;
mod episode;
mod link;
mod logs;
mod messages;
mod objects;
mod rank;
mod statement;
mod structure;
mod subjects;

pub(crate) use draft::Draft;

use std::collections::BTreeMap;

use mg_diagnosis::{Problem, Window};
use mg_index::Event;
use mg_logs::quantity;
use rayon::prelude::*;

use crate::expression::{Facts, Scope};
use crate::library::{Purpose, Test};
use crate::scene::Scene;
use crate::sighting::{Sighting, captured};

/// What the rules made of an index.
pub(crate) struct Judgement<'a> {
    /// Ranked: each root, then what it led to.
    pub drafts: Vec<Draft>,
    /// Warning events that no rule and no noise entry matched.
    pub stray_events: Vec<Event<'a>>,
    /// For each analyzer block that lacked its data, by rule, what it lacked.
    pub lacking: BTreeMap<(usize, usize), &'static str>,
    /// Rules whose expressions failed, with the member and the reason.
    pub failures: BTreeMap<usize, Problem>,
}

/// The sightings of one rule, each with the index of its block.
#[derive(Default)]
struct Seen {
    faults: Vec<(usize, Sighting)>,
    recoveries: Vec<Sighting>,
}

/// Sightings in text, each with the index of the probe that matched.
type Sightings = Vec<(usize, Sighting)>;

/// A recovery is never quoted, and a large gather has very many.
fn slim(scene: &Scene, probe: usize, mut sighting: Sighting) -> (usize, Sighting) {
    if matches!(scene.library.purposes[probe], Purpose::Recovery { .. }) {
        sighting.quotes = Vec::new();
    }
    (probe, sighting)
}

/// What one rule made of an index.
#[derive(Default)]
struct Ruling {
    drafts: Vec<Draft>,
    lacking: Vec<((usize, usize), &'static str)>,
    failure: Option<(usize, Problem)>,
}

/// The work is spread over the current thread pool, and gathered in a fixed order.
pub(crate) fn judge<'a>(scene: &Scene<'a>, window: Option<Window>) -> Judgement<'a> {
    let library = scene.library;
    let in_logs = || {
        scene.gaps();
        logs::sight(scene)
    };
    let in_objects =
        || rayon::join(|| messages::sight_events(scene), || messages::sight_statements(scene));
    let (in_logs, ((in_events, stray_events), in_statements)) = rayon::join(in_logs, in_objects);
    let mut seen: Vec<Seen> = library.rules.iter().map(|_| Seen::default()).collect();
    for (probe, sighting) in [in_logs, in_events, in_statements].into_iter().flatten() {
        match library.purposes[probe] {
            Purpose::Fault { rule, block } => seen[rule].faults.push((block, sighting)),
            Purpose::Recovery { rule, .. } => seen[rule].recoveries.push(sighting),
            Purpose::Signal(_) | Purpose::Noise => {}
        }
    }

    let selected = seen
        .into_par_iter()
        .enumerate()
        .with_max_len(4)
        .filter(|(rule, _)| library.rules[*rule].selected);
    let facts = objects::facts(scene);
    let rulings: Vec<Ruling> =
        selected.map(|(rule, seen)| apply(scene, &facts, rule, seen)).collect();
    let (mut drafts, mut lacking, mut failures) = (Vec::new(), BTreeMap::new(), BTreeMap::new());
    for ruling in rulings {
        drafts.extend(ruling.drafts);
        lacking.extend(ruling.lacking);
        failures.extend(ruling.failure);
    }
    link::link(scene, &mut drafts);
    Judgement { drafts: rank::rank(scene, drafts, window), stray_events, lacking, failures }
}

/// Adds what a rule's object blocks and analyzers see to what its text blocks saw.
fn apply(scene: &Scene, facts: &Facts, rule_index: usize, mut seen: Seen) -> Ruling {
    let (rule, mut ruling) = (&scene.library.rules[rule_index], Ruling::default());
    for (block_index, block) in rule.blocks.iter().enumerate() {
        // A guard that cannot be evaluated lets the block apply, so that no fault is hidden.
        if block
            .guard
            .as_ref()
            .is_some_and(|guard| matches!(Scope::new(scene.now, facts).is_true(guard), Ok(false)))
        {
            seen.faults.retain(|(seen_by, _)| *seen_by != block_index);
            continue;
        }
        let found = match &block.test {
            Test::Text { .. } => continue,
            Test::Object(test) => {
                let (found, failure) = objects::sight(scene, facts, rule, block, test);
                ruling.failure = ruling.failure.or(failure.map(|failure| (rule_index, failure)));
                found
            }
            Test::Analyzer(analyzer) => (analyzer.run)(scene).unwrap_or_else(|what| {
                ruling.lacking.push(((rule_index, block_index), what));
                Vec::new()
            }),
        };
        let figure =
            |sighting: &Sighting, name| captured(&sighting.captures, name).and_then(quantity);
        let passes = |sighting: &Sighting| {
            block.comparisons.iter().all(|bound| bound.holds(figure(sighting, &bound.capture)))
        };
        seen.faults
            .extend(found.into_iter().filter(passes).map(|sighting| (block_index, sighting)));
    }
    Ruling { drafts: episode::drafts(scene, rule_index, &seen), ..ruling }
}
