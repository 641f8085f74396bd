//! From an index to ranked, linked episodes.

use std::collections::BTreeMap;

use foldhash::{HashMap, HashSet};
use mg_cluster::subject;
use mg_diagnosis::{Problem, Severity, Subject};
use mg_index::Event;
use mg_logs::quantity;
use mg_rules::expression::{Evaluator, Facts};
use mg_rules::{Purpose, Rule, Test};

use crate::context::Context;
use crate::episode::{self, Fault};
use crate::observation::{Observation, captured};
use crate::observe::unknown::{self, UNKNOWN_ERRORS, Unmatched};
use crate::observe::{RuleObservations, excerpt, logs, messages, objects};
use crate::{analyzers, cause, parallel, rank};

/// What the rules made of an index.
pub(crate) struct Judgement<'a> {
    /// Ranked: each root, then what it led to.
    pub faults: Vec<Fault>,
    /// Warning events that no rule and no noise entry matched.
    pub stray_events: Vec<Event<'a>>,
    /// For each analyzer block that lacked its data, by rule, what it lacked.
    pub lacking: HashMap<(usize, usize), &'static str>,
    /// Rules whose expressions failed, with the member and the reason.
    pub failures: BTreeMap<usize, Problem>,
}

/// What the rules made of an index, before its faults are linked and ranked.
pub(crate) struct Unlinked<'a> {
    judgement: Judgement<'a>,
    unmatched_lines: Vec<Observation>,
}

/// What one rule made of an index.
#[derive(Default)]
struct RuleResult {
    faults: Vec<Fault>,
    lacking: Vec<((usize, usize), &'static str)>,
    failure: Option<(usize, Problem)>,
}

/// The work is spread over the current thread pool, and gathered in a fixed order.
pub(crate) fn apply_rules<'a>(context: &Context<'a>) -> Unlinked<'a> {
    let library = context.library;
    let in_logs = || {
        crate::gaps::all(context);
        logs::observe(context)
    };
    let in_objects = || {
        parallel::join(
            || messages::observe_events(context),
            || messages::observe_statements(context),
        )
    };
    let (in_logs, ((in_events, stray_events), (in_statements, mut lines))) =
        parallel::join(in_logs, in_objects);
    let (in_excerpts, unknown_in_excerpts) = excerpt::observe(context);
    lines.extend(unknown_in_excerpts);
    let mut seen: Vec<RuleObservations> =
        library.rules.iter().map(|_| RuleObservations::default()).collect();
    for (signature, observation) in
        [in_logs, in_events, in_statements, in_excerpts].into_iter().flatten()
    {
        match library.purposes[signature] {
            Purpose::Fault { rule, block } => seen[rule].faults.push((block, observation)),
            Purpose::Recovery { rule, .. } => seen[rule].recoveries.push(*observation),
            Purpose::Signal(_) | Purpose::Noise => {}
        }
    }

    let selected = seen.into_iter().enumerate().filter(|(rule, _)| library.rules[*rule].selected);
    let facts = objects::facts(context);
    let results: Vec<RuleResult> =
        parallel::map(selected, |(rule, seen)| apply(context, &facts, rule, seen)).collect();
    let (mut lacking, mut failures) = (HashMap::default(), BTreeMap::new());
    let mut faults = Vec::with_capacity(results.iter().map(|result| result.faults.len()).sum());
    for result in results {
        faults.extend(result.faults);
        lacking.extend(result.lacking);
        failures.extend(result.failure);
    }
    Unlinked {
        judgement: Judgement { faults, stray_events, lacking, failures },
        unmatched_lines: lines,
    }
}

/// Adds the unknown errors, links and ranks. Most of this needs one thread.
pub(crate) fn link<'a>(context: &Context<'a>, unlinked: Unlinked<'a>) -> Judgement<'a> {
    let Unlinked { mut judgement, unmatched_lines: lines } = unlinked;
    let Judgement { faults, stray_events: events, .. } = &mut judgement;
    episode::allow_for_young_install(context, faults);
    let unknown = unknown_errors(context, faults, Unmatched { events, lines });
    faults.extend(unknown);
    cause::link(context, faults);
    cause::leads::add(context, faults, events);
    Judgement {
        faults: rank::rank(context, judgement.faults, context.question.window),
        ..judgement
    }
}

/// The candidates among the errors that no rule knows, once the rules have shown what is damaged.
fn unknown_errors(context: &Context, faults: &[Fault], unmatched: Unmatched) -> Vec<Fault> {
    let is_its_rule = |rule: &Rule| rule.selected && rule.uses_analyzer(UNKNOWN_ERRORS.name);
    let Some(rule) = context.library.rules.iter().position(is_its_rule) else { return Vec::new() };
    let mut damaged: HashSet<Subject> = HashSet::default();
    for fault in faults.iter().filter(|fault| {
        fault.is_active() && fault.is_shown() && fault.full_severity > Severity::Info
    }) {
        let namespace = &fault.subjects[0].namespace;
        let named =
            fault.quotes.iter().take(2).flat_map(|own| context.named_in(&own.line.text, namespace));
        damaged.extend(named.filter(|named| named.kind == "Service"));
        damaged.extend(fault.subjects.iter().cloned());
        damaged.extend(fault.node.as_ref().map(|node| subject("Node", "", node)));
    }
    let observations =
        unknown::observe(context, unmatched, &damaged).into_iter().map(|own| (0, Box::new(own)));
    let seen = RuleObservations { faults: observations.collect(), recoveries: Vec::new() };
    episode::faults_of(context, rule, seen)
}

/// Adds what a rule's object blocks and analyzers see to what its text blocks saw.
fn apply(
    context: &Context,
    facts: &Facts,
    rule_index: usize,
    mut seen: RuleObservations,
) -> RuleResult {
    let (rule, mut result) = (&context.library.rules[rule_index], RuleResult::default());
    for (block_index, block) in rule.blocks.iter().enumerate() {
        // A guard that cannot be evaluated lets the block apply, so that no fault is hidden.
        if block.guard.as_ref().is_some_and(|guard| {
            matches!(Evaluator::new(context.now, facts).is_true(guard), Ok(false))
        }) {
            seen.faults.retain(|(seen_by, _)| *seen_by != block_index);
            continue;
        }
        let found = match &block.test {
            Test::Text { .. } => continue,
            Test::Object(test) => {
                let (found, failure) = objects::observe(context, facts, rule, block, test);
                result.failure = result.failure.or(failure.map(|failure| (rule_index, failure)));
                found
            }
            Test::Analyzer(analyzer) if analyzer.name == UNKNOWN_ERRORS.name => continue,
            Test::Analyzer(analyzer) => {
                analyzers::run(context, analyzer.name).unwrap_or_else(|what| {
                    result.lacking.push(((rule_index, block_index), what));
                    Vec::new()
                })
            }
        };
        let figure = |observation: &Observation, name| {
            captured(&observation.captures, name).and_then(quantity)
        };
        let passes = |observation: &Observation| {
            block.comparisons.iter().all(|bound| bound.holds(figure(observation, &bound.capture)))
        };
        seen.faults.extend(
            found
                .into_iter()
                .filter(passes)
                .map(|observation| (block_index, Box::new(observation))),
        );
    }
    RuleResult { faults: episode::faults_of(context, rule_index, seen), ..result }
}
