//! Observations in events, conditions and container states.

use foldhash::{HashMap, HashSet};
use mg_cluster::{Health, subject, subject_of};
use mg_index::{Event, Object, Pod};
use mg_logs::{ErrorChain, ErrorClass, Match, Matches, Minute, Run, Selection, Time};
use mg_rules::format::Role;
use mg_rules::{Library, Place, Purpose};
use mg_sort::{Order, SortedSet};

use super::statement::{self, Statement};
use super::{Observations, excerpt, slim, subjects};
use crate::context::Context;
use crate::observation::{Minutes, Observation, Presence, Quote, Weight};
use crate::parallel;

const MOST_FURTHER_LINES: usize = 6;
const EVENTS_A_TASK: usize = 1024;

/// Also returns the warning events that nothing explains.
pub(crate) fn observe_events<'a>(context: &Context<'a>) -> (Observations, Vec<Event<'a>>) {
    let batches = context.objects.of("Event").chunks(EVENTS_A_TASK);
    let batches = parallel::map(batches, |batch| observe_batch(context, batch));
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
        let kind = event.kind_about();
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
            let Some(observation) = of_event(context, event, start) else { continue };
            let observation = with_match(observation, found, &text);
            let observation = subjects::complete(context, &block.file, observation);
            observations.push(slim(context, found.signature, observation));
        }
    }
    (observations, stray)
}

fn minutes(event: Event) -> Minutes {
    let last = event.last().unwrap_or(Time::UNDATED);
    let first = event.first().unwrap_or(last).min(last);
    Minutes::Spread { run: Run { first, last }, count: event.count() }
}

/// An event as an observation, quoting the line of its message that holds offset `start`.
pub(super) fn of_event(context: &Context, event: Event, start: usize) -> Option<Observation> {
    let (message, (kind, namespace, name)) = (event.message().str(), event.about());
    let before = &message.as_bytes()[..start.min(message.len())];
    let offset = before.iter().rposition(|&b| b == b'\n').map_or(0, |at| at + 1);
    let quote = match message[offset..].lines().next() {
        Some(line) => Quote::of_part(event.0, event.message(), offset, line, event.last()),
        None => Quote::of_value(event.0, event.0.get("reason"), event.last()),
    };
    let about = subject(kind, if kind == "Node" { "" } else { namespace }, name);
    let ago = |column| mg_logs::parse_duration(event.0.get(column).str());
    let presence = match (event.last(), ago("since").zip(ago("age"))) {
        // A pasted row has no times, so only its object can show that it is over.
        (None, _) if context.health(&about) == Health::Healthy => return None,
        (None, Some((first, last))) if event.count() > 1 => {
            Presence::Current { since: None, age: Some(first.saturating_sub(last)) }
        }
        _ => Presence::Repeated { minutes: minutes(event), horizon: context.now },
    };
    let mut observation =
        Observation::new(about, presence).quoting([quote.weighing(Weight::Event)]);
    observation.excerpt = excerpt::of_event(context, event, &observation.subject);
    observation
        .captures
        .extend(event.container().map(|name| ("container".into(), name.to_owned())));
    observation.reporter = event.0.get("source.component").as_str().unwrap_or("events").to_owned();
    if observation.node.is_empty() {
        let host = event.host();
        context.index.node_names.resolve(host).unwrap_or(host).clone_into(&mut observation.node);
    }
    Some(observation)
}

/// Also returns the lines that nothing explains.
pub(crate) fn observe_statements(context: &Context) -> (Observations, Vec<Observation>) {
    let mut reader = StatementReader { context, matched: Vec::new(), stray: Vec::new() };
    let library = context.library;
    let conditions =
        library.places.keys().filter(|place| matches!(place, Place::Conditions { .. }));
    let kinds: SortedSet<&str> = conditions.flat_map(Place::kinds).collect();
    for object in kinds.into_iter().flat_map(|kind| context.objects.of(kind)) {
        let statements = statement::of_object(object);
        if !statements.is_empty() {
            let enabled = library.enabled(|place| place.has_conditions_of(object));
            statements.iter().for_each(|statement| reader.read(object, statement, &enabled));
        }
    }
    let enabled = library.enabled(|place| *place == Place::Containers);
    for pod in context.objects.of("Pod") {
        let statements = statement::of_containers(Pod(pod));
        statements.iter().for_each(|statement| reader.read(pod, statement, &enabled));
    }
    (reader.matched, reader.stray)
}

struct StatementReader<'c, 'a> {
    context: &'c Context<'a>,
    matched: Observations,
    stray: Vec<Observation>,
}

impl StatementReader<'_, '_> {
    fn read<'a>(&mut self, object: &Object, statement: &Statement<'a>, enabled: &Selection) {
        let (context, library) = (self.context, self.context.library);
        let (mut matches, mut by_prefix) = (Matches::default(), HashSet::default());
        // An operator lists all nodes that are not ready on one line.
        let clauses = |(offset, line): (usize, &'a str)| {
            let later = line.match_indices(", node \"").map(|(at, _)| &line[at..]);
            std::iter::once(line).chain(later).map(move |clause| (offset, line, clause))
        };
        for (offset, line, clause) in statement.lines().flat_map(clauses) {
            let text = format!("{}{clause}", statement.prefix);
            library.matcher.find(text.as_bytes(), 0, enabled, &mut matches);
            let observation = || of_statement(context, object, statement, offset, line);
            if !matches.explained && statement.is_current {
                self.stray.push(observation());
            }
            for found in &matches.found {
                // A match on the type or reason alone would repeat for every line.
                let repeats =
                    found.span.end <= statement.prefix.len() && !by_prefix.insert(found.signature);
                if let Some(block) = library.block_of(found.signature).filter(|_| !repeats) {
                    let observation = with_match(observation(), found, &text);
                    let observation = subjects::complete(context, &block.file, observation);
                    self.matched.push(slim(context, found.signature, observation));
                }
            }
        }
    }
}

/// One line of what an object says, which starts at `offset` of its message.
pub(super) fn of_statement(
    context: &Context,
    object: &Object,
    statement: &Statement,
    offset: usize,
    line: &str,
) -> Observation {
    let presence = if statement.is_current {
        current_state(object, statement.time)
    } else {
        let minutes = Minutes::Listed(vec![Minute::at(statement.time.unwrap_or(Time::UNDATED), 1)]);
        Presence::Repeated { minutes, horizon: context.now }
    };
    let quote = Quote::of_part(object, statement.message, offset, line, statement.time);
    let mut observation = Observation::new(subject_of(object), presence).quoting([quote]);
    observation.captures.extend(statement.container.map(|name| ("container".into(), name.into())));
    let speaker = if &*object.kind == "ClusterOperator" { &object.name } else { &object.kind };
    observation.reporter = statement.container.unwrap_or(speaker).to_owned();
    observation
}

/// An object from a pasted table has no times, but may have a SINCE or an AGE.
pub(crate) fn current_state(object: &Object, since: Option<Time>) -> Presence {
    let age = ["since", "age"]
        .iter()
        .find_map(|column| mg_logs::parse_duration(object.get(column).str()));
    Presence::Current { since, age }
}

/// Adds what a signature matched and captured in `text`, which the first quote shows.
pub(super) fn with_match(mut observation: Observation, found: &Match, text: &str) -> Observation {
    let mut captures = found.captures(text.as_bytes());
    // An error that ends in a colon or opens a brace goes on in the next lines.
    let is_open = |error: &str| error.trim_end_matches("\\r").trim_end().ends_with([':', '{']);
    for (_, error) in captures.iter_mut().filter(|(name, own)| &**name == "error" && is_open(own)) {
        let rest = text.split_once(&**error).map_or("", |(_, rest)| rest);
        let lines = rest.lines().skip(1).take(MOST_FURTHER_LINES);
        error.extend(lines.flat_map(|line| [" ", line.trim()]));
    }
    if let Some(quote) = observation.quotes.first_mut() {
        quote.matched = text.get(found.span.clone()).unwrap_or_default().to_owned();
        if quote.weight != Weight::Event {
            quote.captures = captures.clone();
        }
    }
    captures.append(&mut observation.captures);
    observation.captures = captures;
    observation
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
        let is_noise = matches.is_noise && matches.found.is_empty();
        let known =
            is_noise || matches.found.iter().filter_map(role).any(|role| role != Role::Generic);
        // A bare reason, or a word such as `PreconditionNotReady`, is no error to quote.
        let class = ErrorChain::parse(line).class;
        let says_something = line.split_whitespace().count() > 3 && class != ErrorClass::Waiting;
        let quote = Quote::of_part(object, statement.message, offset, line, statement.time);
        let weight = if !known && says_something { Weight::UnknownError } else { Weight::State };
        (class, quote.weighing(weight))
    };
    let mut quotes: Vec<(ErrorClass, Quote)> = statement.lines().map(quote).collect();
    let is_unknown = |quote: &Quote| quote.weight == Weight::UnknownError;
    quotes.order_by_key(|(class, quote)| (quote.weight, is_unknown(quote).then_some(*class)));
    quotes.into_iter().map(|(_, quote)| quote).collect()
}
