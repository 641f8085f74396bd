//! From an index to ranked, linked episodes.

mod draft;
mod episode;
mod last_words;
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

use mg_diagnosis::Window;
use mg_index::Event;
use mg_logs::quantity;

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
    pub failures: BTreeMap<usize, mg_diagnosis::Problem>,
}

/// The sightings of one rule, each with the index of its block.
#[derive(Default)]
struct Seen {
    faults: Vec<(usize, Sighting)>,
    recoveries: Vec<Sighting>,
}

/// The sightings of all rules.
struct Sightings(Vec<Seen>);

impl Sightings {
    fn add(&mut self, purpose: &Purpose, sighting: Sighting) {
        match *purpose {
            Purpose::Fault { rule, block } => self.0[rule].faults.push((block, sighting)),
            Purpose::Recovery { rule, .. } => self.0[rule].recoveries.push(sighting),
            Purpose::Signal(_) | Purpose::Noise => {}
        }
    }
}

pub(crate) fn judge<'a>(scene: &Scene<'a>, window: Option<Window>) -> Judgement<'a> {
    let rules = &scene.library.rules;
    let mut sightings = Sightings(rules.iter().map(|_| Seen::default()).collect());
    let (mut lacking, mut failures) = (BTreeMap::new(), BTreeMap::new());
    logs::sight(scene, &mut sightings);
    let stray_events = messages::sight_events(scene, &mut sightings);
    messages::sight_statements(scene, &mut sightings);

    let mut examiner = objects::Examiner::new(scene);
    for (rule_index, rule) in rules.iter().enumerate().filter(|(_, rule)| rule.selected) {
        for (block_index, block) in rule.blocks.iter().enumerate() {
            let found = match &block.test {
                Test::Text { .. } => continue,
                Test::Object(test) => {
                    let (found, failure) = examiner.sight(rule, block, test);
                    failures.extend(failure.map(|failure| (rule_index, failure)));
                    found
                }
                Test::Analyzer(analyzer) => (analyzer.run)(scene).unwrap_or_else(|what| {
                    lacking.insert((rule_index, block_index), what);
                    Vec::new()
                }),
            };
            let passes = |sighting: &Sighting| {
                block.comparisons.iter().all(|bound| {
                    bound.holds(captured(&sighting.captures, &bound.capture).and_then(quantity))
                })
            };
            sightings.0[rule_index]
                .faults
                .extend(found.into_iter().filter(passes).map(|sighting| (block_index, sighting)));
        }
    }

    let selected = sightings.0.iter().enumerate().filter(|(rule, _)| rules[*rule].selected);
    let mut drafts: Vec<Draft> =
        selected.flat_map(|(rule, seen)| episode::drafts(scene, rule, seen)).collect();
    link::link(scene, &mut drafts);
    Judgement { drafts: rank::rank(scene, drafts, window), stray_events, lacking, failures }
}
