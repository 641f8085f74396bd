//! Observations in events, conditions and container states.

use std::collections::BTreeSet;

use foldhash::HashMap;
use mg_cluster::{subject, subject_of};
use mg_index::{Event, Object, Pod};
use mg_logs::{Match, Matches, Minute, Selection, Time};
use mg_rules::format::Role;
use mg_rules::{Library, Place, Purpose};
use rayon::prelude::*;

use super::statement::{self, Statement};
use super::{Observations, slim, subjects};
use crate::context::Context;
use crate::observation::{Observation, Presence, Quote, Weight};

/// An event's repeats are spread over at most this many points between its first and last time.
const MOST_POINTS: u64 = 240;
const EVENTS_A_TASK: usize = 1024;

/// Also returns the warning events that nothing explains.
pub(crate) fn observe_events<'a>(context: &Context<'a>) -> (Observations, Vec<Event<'a>>) {
    let batches = context
        .objects
        .of("Event")
        .par_chunks(EVENTS_A_TASK)
        .map(|batch| observe_batch(context, batch));
    let (observations, stray): (Vec<_>, Vec<_>) = batches.unzip();
    (observations.into_iter().flatten().collect(), stray.concat())
}

fn observe_batch<'a>(
    context: &Context<'a>,
    events: &'a [Object],
) -> (Observations, Vec<Event<'a>>) {
    let (library, mut observations) = (context.library, Observations::new());
    let mut enabled_by_kind: HashMap<&str, Selection> = HashMap::default();
    let (mut matches, mut text, mut stray) = (Matches::default(), String::new(), Vec::new());
    for event in events.iter().map(Event) {
        let (kind, namespace, name) = event.about();
        let covers = |place: &Place| matches!(place, Place::Events(only) if only.as_deref().is_none_or(|only| only == kind));
        let enabled = enabled_by_kind.entry(kind).or_insert_with(|| library.enabled(covers));
        text.clear();
        text.extend([event.reason(), ": ", event.message().str()]);
        library.matcher.find(text.as_bytes(), 0, enabled, &mut matches);
        if event.is_warning() && !matches.explained {
            stray.push(event);
        }
        for found in &matches.found {
            let Some(block) = library.block_of(found.signature) else { continue };
            let start = found.span.start.saturating_sub(event.reason().len() + 2);
            let message = event.message().str();
            let offset = message.as_bytes()[..start.min(message.len())]
                .iter()
                .rposition(|&b| b == b'\n')
                .map_or(0, |at| at + 1);
            let quote = match message[offset..].lines().next() {
                Some(line) => Quote::of_part(event.0, event.message(), offset, line, event.last()),
                None => Quote::of_value(event.0, event.0.get("reason"), event.last()),
            };
            let presence = Presence::Repeated { minutes: minutes(event), horizon: context.now };
            let about = subject(kind, if kind == "Node" { "" } else { namespace }, name);
            let mut observation = with_match(
                Observation::new(about, presence),
                quote.weighing(Weight::Event),
                found,
                &text,
            );
            observation.captures.extend(
                event.container().map(|container| ("container".into(), container.to_owned())),
            );
            observation.reporter =
                event.0.get("source.component").as_str().unwrap_or("events").to_owned();
            if observation.node.is_empty() {
                context
                    .index
                    .node_names
                    .resolve(event.host())
                    .unwrap_or(event.host())
                    .clone_into(&mut observation.node);
            }
            let observation = subjects::complete(context, &block.file, observation);
            observations.push(slim(context, found.signature, observation));
        }
    }
    (observations, stray)
}

/// One Event stands for all repeats between two times, so they are taken to be evenly spaced.
fn minutes(event: Event) -> Vec<Minute> {
    let last = event.last().unwrap_or(Time::UNDATED);
    let span = last.since(event.first().unwrap_or(last));
    let points = event.count().min(span.as_secs() / 60 + 2).min(MOST_POINTS);
    let share = |point: u64| event.count() * (point + 1) / points - event.count() * point / points;
    let time =
        |point: u64| last - span.mul_f64((points - 1 - point) as f64 / (points - 1).max(1) as f64);
    (0..points).map(|point| Minute::at(time(point), share(point))).collect()
}

pub(crate) fn observe_statements(context: &Context) -> Observations {
    let (library, mut observations) = (context.library, Observations::new());
    let conditions =
        library.places.keys().filter(|place| matches!(place, Place::Conditions { .. }));
    let kinds: BTreeSet<&str> = conditions.flat_map(Place::kinds).collect();
    for object in kinds.into_iter().flat_map(|kind| context.objects.of(kind)) {
        let statements = statement::of_object(object);
        if !statements.is_empty() {
            let enabled = library.enabled(|place| place.has_conditions_of(object));
            statements.iter().for_each(|statement| {
                observe_statement(context, object, statement, &enabled, &mut observations)
            });
        }
    }
    let enabled = library.enabled(|place| *place == Place::Containers);
    for pod in context.objects.of("Pod") {
        statement::of_containers(Pod(pod)).iter().for_each(|statement| {
            observe_statement(context, pod, statement, &enabled, &mut observations)
        });
    }
    observations
}

fn observe_statement<'a>(
    context: &Context,
    object: &Object,
    statement: &Statement<'a>,
    enabled: &Selection,
    observations: &mut Observations,
) {
    let library = context.library;
    let mut matches = Matches::default();
    let mut by_prefix = BTreeSet::new();
    // An operator lists all nodes that are not ready on one line.
    let clauses = |(offset, line): (usize, &'a str)| {
        let later = line.match_indices(", node \"").map(|(at, _)| &line[at..]);
        std::iter::once(line).chain(later).map(move |clause| (offset, line, clause))
    };
    for (offset, line, clause) in statement.lines().flat_map(clauses) {
        let text = format!("{}{clause}", statement.prefix);
        library.matcher.find(text.as_bytes(), 0, enabled, &mut matches);
        for found in &matches.found {
            // A match on the type or reason alone would repeat for every line.
            let repeats =
                found.span.end <= statement.prefix.len() && !by_prefix.insert(found.signature);
            let Some(block) = library.block_of(found.signature).filter(|_| !repeats) else {
                continue;
            };
            let quote = Quote::of_part(object, statement.message, offset, line, statement.time);
            let mut observation = with_match(
                Observation::new(subject_of(object), presence(context, object, statement)),
                quote,
                found,
                &text,
            );
            observation.captures.extend(
                statement.container.map(|container| ("container".into(), container.to_owned())),
            );
            observation.reporter =
                if &*object.kind == "ClusterOperator" { &object.name } else { &object.kind }
                    .to_string();
            let observation = subjects::complete(context, &block.file, observation);
            observations.push(slim(context, found.signature, observation));
        }
    }
}

fn presence(context: &Context, object: &Object, statement: &Statement) -> Presence {
    if statement.is_current {
        return current_state(object, statement.time);
    }
    Presence::Repeated {
        minutes: vec![Minute::at(statement.time.unwrap_or(Time::UNDATED), 1)],
        horizon: context.now,
    }
}

/// An object from a pasted table has no times, but may have a SINCE or an AGE.
pub(crate) fn current_state(object: &Object, since: Option<Time>) -> Presence {
    let age = ["since", "age"]
        .iter()
        .find_map(|column| mg_logs::parse_duration(object.get(column).str()));
    Presence::Current { since, age }
}

fn with_match(
    mut observation: Observation,
    mut quote: Quote,
    found: &Match,
    text: &str,
) -> Observation {
    observation.captures = found.captures(text.as_bytes());
    quote.matched = text.get(found.span.clone()).unwrap_or_default().to_owned();
    quote.captures = observation.captures.clone();
    observation.quoting([quote])
}

/// The lines of a condition's message, those that no rule knows first.
pub(crate) fn quotes_of(library: &Library, object: &Object, statement: &Statement) -> Vec<Quote> {
    let enabled = library.enabled(|place| place.has_conditions_of(object));
    let mut matches = Matches::default();
    let quote = |(offset, line): (usize, &str)| {
        let text = format!("{}{line}", statement.prefix);
        library.matcher.find(text.as_bytes(), 0, &enabled, &mut matches);
        let role = |found: &Match| match library.purposes[found.signature] {
            Purpose::Fault { rule, .. } if found.span.end > statement.prefix.len() => {
                Some(library.rules[rule].file.role)
            }
            _ => None,
        };
        let is_noise = matches.explained && matches.found.is_empty();
        let known =
            is_noise || matches.found.iter().filter_map(role).any(|role| role != Role::Generic);
        // A bare reason, or a word such as `PreconditionNotReady`, is no error to quote.
        let says_something = line.split_whitespace().count() > 3;
        let quote = Quote::of_part(object, statement.message, offset, line, statement.time);
        quote.weighing(if !known && says_something { Weight::UnknownError } else { Weight::State })
    };
    let mut quotes: Vec<Quote> = statement.lines().map(quote).collect();
    quotes.sort_by_key(|quote| quote.weight);
    quotes
}
