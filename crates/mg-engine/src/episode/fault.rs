//! A finding before it is worded: one episode with its subjects and its best evidence.

use std::cmp::Reverse;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use mg_diagnosis::{Confidence, Scope, Severity, State, Subject};
use mg_logs::{Captures, ErrorChain, ErrorClass, Level, Run, Time};
use mg_rules::{Role, Rule, Test};
use mg_sort::{Order, SortedSet};

use super::evidence;
use super::occurrence::{Episode, Grade, Occurrence};
use crate::context::Context;
use crate::inner_error::inner_error;
use crate::observation::{Excerpt, Observation, Presence, Quote, Weight, captured};
use crate::observe::unknown::UNKNOWN_ERRORS;

pub(crate) struct Fault {
    pub rule: usize,
    pub role: Role,
    pub state: State,
    pub grade: Grade,
    /// As it is reported: `info` while it does not count.
    pub severity: Severity,
    /// Its severity once it counts.
    pub full_severity: Severity,
    pub scope: Scope,
    /// Whether an object still says so. Objects date their states loosely.
    pub is_current: bool,
    /// Whether no rule knows its error.
    pub is_unknown: bool,
    pub excerpt: Option<Excerpt>,
    /// The subject of the best evidence, then the others in order.
    pub subjects: Vec<Subject>,
    /// The node of the best evidence, if it has one.
    pub node: Option<String>,
    pub nodes: SortedSet<String>,
    pub reporter: String,
    pub span: Option<Run>,
    /// How early it may have begun, if that is before its span.
    pub earliest: Option<Time>,
    /// The stretches of a stall or an outage, which analyzers time exactly.
    pub periods: Vec<Run>,
    pub count: u64,
    /// The figures of the rule's `measure`, sorted.
    pub values: Vec<f32>,
    /// Those of the best evidence come first.
    pub captures: Captures,
    pub quotes: Vec<Quote>,
    /// Every line that was kept, shown or not.
    pub sites: SortedSet<Site>,
    /// The inner error that was captured, or else that of the best evidence.
    pub error: Option<ErrorChain>,
    /// Its likely direct causes.
    pub causes: Vec<Cause>,
    /// Some faults that were refused as its cause, each with the reason.
    pub rivals: Vec<(usize, String)>,
    pub confidence: Confidence,
    /// What decided its place.
    pub rank_reason: String,
}

/// A direct cause of a fault.
pub(crate) struct Cause {
    /// Its index among the faults.
    pub fault: usize,
    pub basis: &'static str,
    pub reason: String,
}

/// A member, a line, and the text: one YAML line can hold a message of many lines.
pub(crate) type Site = (Arc<str>, u64, String);

impl Fault {
    pub(super) fn new(context: &Context, rule_index: usize, episode: Episode) -> Fault {
        let rule = &context.library.rules[rule_index];
        let Episode { occurrences, state, grade, severity } = episode;
        let own = || occurrences.iter().filter(|own| !rule.blocks[own.block].file.supporting);
        let proofs = evidence::ordered(rule, &occurrences);
        let lead = proofs.first().map_or(occurrences[0].observation, |proof| proof.observation);
        let subjects = subjects(lead, own());
        let mut values: Vec<f32> = own().flat_map(|own| own.values).copied().collect();
        values.order_by(f32::total_cmp);
        let (captures, quotes) = (evidence::captures(&proofs, lead), evidence::choose(&proofs));
        let wants_last_words = rule.blocks.iter().enumerate().any(|(index, block)| {
            let is_about_containers = matches!(block.test, Test::Object(_));
            block.file.last_words && (is_about_containers || own().any(|own| own.block == index))
        });
        let is_of_platform = subjects.iter().any(|subject| context.is_of_platform(subject));
        let scope = if is_of_platform { Scope::Platform } else { Scope::Workload };
        // The gather's own pods are seconds old, and are no part of the cluster.
        let is_the_gather = subjects.iter().all(|subject| context.is_of_the_gather(subject));
        let is_unknown = rule.uses_analyzer(UNKNOWN_ERRORS.name);
        let grade = if is_unknown { Grade::Candidate } else { grade };
        let counts = grade == Grade::Established && !is_the_gather;
        let nodes: SortedSet<&String> = own().map(|own| &own.observation.node).collect();
        let site =
            |quote: &Quote| (Arc::clone(&quote.path), quote.line.number, quote.line.text.clone());
        let earliest = own().filter_map(|own| match own.is_current() {
            true => context.earliest_trouble(&own.observation.subject),
            false => own.observation.earliest,
        });
        Fault {
            rule: rule_index,
            role: rule.file.role,
            state,
            grade,
            severity: if counts { severity } else { Severity::Info },
            full_severity: match severity {
                _ if is_the_gather => Severity::Info,
                Severity::Info if counts => rule.file.severity.min(Severity::Warning),
                severity => severity,
            },
            scope: rule.file.scope.unwrap_or(scope),
            is_current: occurrences.iter().any(Occurrence::is_current),
            is_unknown,
            excerpt: own().filter_map(|own| own.observation.excerpt).max(),
            node: Some(lead.node.clone()).filter(|node| !node.is_empty()),
            nodes: nodes.into_iter().filter(|node| !node.is_empty()).cloned().collect(),
            reporter: lead.reporter.clone(),
            span: span(context, own()),
            earliest: earliest.min(),
            periods: periods(rule, own()),
            count: count(own()),
            sites: proofs.iter().map(|proof| site(proof.quote)).collect(),
            error: error(rule, wants_last_words, &captures, &quotes),
            subjects,
            values,
            captures,
            quotes,
            causes: Vec::new(),
            rivals: Vec::new(),
            confidence: Confidence::Low,
            rank_reason: String::new(),
        }
    }

    pub(crate) fn rule<'a>(&self, context: &Context<'a>) -> &'a Rule {
        &context.library.rules[self.rule]
    }

    pub(crate) fn is_active(&self) -> bool {
        self.state == State::Active
    }

    /// Whether the report shows it.
    pub(crate) fn is_shown(&self) -> bool {
        self.grade != Grade::Candidate
    }

    /// Whether it is reported as more than information.
    pub(crate) fn counts(&self) -> bool {
        self.severity > Severity::Info
    }

    /// Lets it count, although it has not met its thresholds.
    pub(crate) fn promote(&mut self) {
        (self.grade, self.severity) = (Grade::Promoted, self.full_severity);
    }

    pub(crate) fn class(&self) -> ErrorClass {
        self.error.as_ref().map_or(ErrorClass::Waiting, |error| error.class)
    }

    /// The level of its best evidence.
    pub(crate) fn level(&self) -> Level {
        self.quotes.first().map_or(Level::Routine, Quote::level)
    }

    /// Whether it has an error of its own that waiting will not mend. What a symptom's rule matched
    /// is no such error, and neither is a bare state.
    pub(crate) fn has_hard_error(&self) -> bool {
        let is_its_own = self.quotes.first().is_some_and(|quote| match self.role {
            _ if quote.weight == Weight::UnknownError => true,
            Role::Symptom => false,
            _ if self.is_unknown => true,
            _ => captured(&self.captures, "error").is_some() || quote.level() > Level::Routine,
        });
        is_its_own
            && self.class().is_hard()
            && self
                .error
                .as_ref()
                .is_some_and(|error| self.is_unknown || error.telling.contains(' '))
    }

    /// Whether it says what is wrong, so that nothing need be looked for beneath it.
    pub(crate) fn names_a_cause(&self, context: &Context) -> bool {
        match self.role {
            Role::Cause => self.rule(context).file.settled_by.is_none(),
            Role::Generic if !self.is_unknown => true,
            Role::Generic => self.has_hard_error(),
            Role::Wrapper | Role::Symptom => self.has_hard_error() && self.class().gives_a_reason(),
        }
    }

    pub(crate) fn shares_a_line_with(&self, other: &Fault) -> bool {
        other.sites.iter().any(|site| self.sites.contains(site))
    }

    /// How long it has shown. Zero if that is not known.
    pub(crate) fn duration(&self) -> Duration {
        self.span.map_or(Duration::ZERO, Run::length)
    }

    pub(crate) fn onset(&self) -> Option<Time> {
        self.span.map(|span| span.first)
    }

    /// The stretches in which it showed.
    pub(crate) fn stretches(&self) -> &[Run] {
        if self.periods.is_empty() { self.span.as_slice() } else { &self.periods }
    }
}

type Own<'s> = &'s Occurrence<'s>;

fn subjects<'s>(lead: &Observation, own: impl Iterator<Item = Own<'s>>) -> Vec<Subject> {
    let all: SortedSet<&Subject> = own.map(|own| &own.observation.subject).collect();
    let others = all.into_iter().filter(|other| **other != lead.subject);
    [&lead.subject].into_iter().chain(others).cloned().collect()
}

/// Failing a captured error, the best evidence may be one. A bare state is not, and neither is the
/// kubelet's word when the rule went looking for the container's own.
fn error(
    rule: &Rule,
    wants_last_words: bool,
    captures: &Captures,
    quotes: &[Quote],
) -> Option<ErrorChain> {
    let in_evidence = || {
        let quote = quotes.first()?;
        let error = inner_error(&quote.line.text);
        let is_error = quote.weight == Weight::UnknownError
            || rule.uses_analyzer(UNKNOWN_ERRORS.name)
            || quote.is_message && error.telling.contains(' ') && !wants_last_words;
        is_error.then_some(error)
    };
    // An error that ends in a colon goes on in the next line.
    let whole = |error: &str| {
        let quote =
            quotes.first().filter(|quote| error.ends_with(':') && quote.line.text.ends_with(error));
        let next = quote
            .and_then(|own| own.context.iter().find(|next| next.number == own.line.number + 1));
        inner_error(&next.map_or(error.to_owned(), |next| format!("{error} {}", next.text.trim())))
    };
    match captured(captures, "error").map(whole) {
        Some(error) if !error.is_boilerplate() => Some(error),
        Some(error) if !error.telling.is_empty() => {
            quotes.first().map(|quote| inner_error(&quote.line.text))
        }
        _ => in_evidence(),
    }
}

/// Only analyzers know exactly when something began and ended.
fn periods<'s>(rule: &Rule, own: impl Iterator<Item = Own<'s>>) -> Vec<Run> {
    let is_exact =
        |own: &Own| !own.is_minute() && matches!(rule.blocks[own.block].test, Test::Analyzer(_));
    let exact: Vec<Own> = own.filter(is_exact).collect();
    if exact.iter().all(|own| own.is_current()) {
        return Vec::new();
    }
    Run::join(exact.iter().map(|own| own.run).collect(), Duration::ZERO)
}

/// Two blocks that match the same lines count them once.
fn count<'s>(occurrences: impl Iterator<Item = &'s Occurrence<'s>>) -> u64 {
    let mut by_block: HashMap<_, u64> = HashMap::default();
    for own in occurrences.flat_map(|own| own.by_the_minute()) {
        let source = own.observation.quotes.first().map(|quote| &quote.path);
        *by_block.entry(((source, own.run.first.minute()), own.block)).or_default() += own.count;
    }
    let mut all = Vec::from_iter(by_block);
    all.order_by_key(|((minute, _), count)| (*minute, Reverse(*count)));
    all.dedup_by_key(|((minute, _), _)| *minute);
    all.iter().map(|(_, count)| count).sum()
}

fn span<'s>(
    context: &Context,
    occurrences: impl Iterator<Item = &'s Occurrence<'s>>,
) -> Option<Run> {
    let is_dated = |occurrence: &&Occurrence| match occurrence.observation.presence {
        Presence::Current { since, .. } => since.is_some(),
        _ => occurrence.run.first.is_dated(),
    };
    let (mut stands, mut span) = (false, None::<Run>);
    for occurrence in
        occurrences.inspect(|occurrence| stands |= occurrence.is_current()).filter(is_dated)
    {
        let known = span.unwrap_or(occurrence.run);
        span = Some(Run {
            first: known.first.min(occurrence.run.first),
            last: known.last.max(occurrence.run.last),
        });
    }
    span.map(|span| if stands { Run { last: span.last.max(context.end), ..span } } else { span })
}
