//! The last error of a failing container or unit: the end of the trail, and often the only name of a fault.

use std::time::Duration;

use mg_index::{Instance, Log, Object, time_of};
use mg_logs::{ErrorChain, Level, Line, has_header, message_of};
use mg_sort::Order;
use mg_yaml::Value;

use crate::context::Context;
use crate::observation::{Observation, Quote, Weight};

/// An error from long before the end did not end the container.
const RECENT: Duration = Duration::from_secs(120);
/// An error that a container lived with for this long is not why it fails.
const LONG_BEFORE: Duration = Duration::from_secs(3600);
/// A longer termination message is only the tail of the log.
const OWN_MESSAGE_LINES: usize = 3;
/// The exit code after SIGKILL.
const KILLED: i64 = 137;

/// Adds the container's last error to an observation, as evidence and as the capture `error`.
pub(crate) fn add(context: &Context, pod: &Object, status: Value, observation: &mut Observation) {
    let container = status.get("name").str();
    let ended = [status.path("state.terminated"), status.path("lastState.terminated")]
        .into_iter()
        .find(|state| state.exists());
    let from_status = ended.and_then(|ended| in_termination_message(pod, ended));
    let running = status.path("state.running").exists();
    let files = context.index.container_logs(&pod.namespace, &pod.name, container);
    let files =
        files.iter().filter(|log| log.instance() != Some(Instance::Extract) || files.len() == 1);
    // Between two crashes, the current log is that of a run that has not failed yet.
    let failed = |log: &&Log| {
        (
            running && ended.is_some() && log.instance() == Some(Instance::Previous),
            log.stream.activity.span().map(|span| span.last),
        )
    };
    let from_log = files.max_by_key(failed).and_then(|log| {
        in_log(log, ended.is_some())
            .filter(|(_, quote)| ended.is_some() || !is_chronic(pod, log, &quote.line))
    });

    let mut found: Vec<(bool, Quote)> = from_status.into_iter().chain(from_log).collect();
    found.order_by_key(|(is_error, _)| !is_error);
    // A container that is killed had no say in its last line.
    let was_killed = ended.is_some_and(|ended| ended.get("exitCode").as_i64() == Some(KILLED));
    let error = match found.first() {
        Some((false, best)) if is_farewell(&best.line.text) => None,
        Some((is_error, best)) if *is_error || !was_killed => Some(best.line.text.clone()),
        _ => was_killed.then(|| format!("it was killed (exit code {KILLED})")),
    };
    observation.captures.splice(0..0, error.map(|error| ("error".into(), error)));
    observation.captures.push(("container".into(), container.to_owned()));
    let weighed = |(is_error, quote): (bool, Quote)| {
        quote.weighing(if is_error { Weight::UnknownError } else { Weight::State })
    };
    observation.quotes.splice(0..0, found.into_iter().map(weighed));
}

/// Whether a container that still runs wrote this error long before it stopped being ready.
fn is_chronic(pod: &Object, log: &Log, line: &Line) -> bool {
    let unready = pod.condition("Ready").and_then(|ready| ready.since());
    let template = log.stream.templates.iter().find(|own| own.last.number == line.number);
    unready.zip(template).is_some_and(|(unready, own)| unready.since(own.first.time) > LONG_BEFORE)
}

/// Adds the error that a unit printed just before the line which says that it ended.
pub(crate) fn add_from_context(observation: &mut Observation) {
    let before = |quote: &Quote| {
        let is_own = |line: &&Line| line.number < quote.line.number && !is_supervisor(&line.text);
        let line =
            quote.context.iter().rev().filter(is_own).find(|line| reads_as_error(&line.text))?;
        let line = Line { time: quote.line.time, ..line.clone() };
        let captures = vec![("error".into(), line.text.clone())];
        let words = Quote {
            line,
            captures,
            matched: String::new(),
            context: Default::default(),
            ..quote.clone()
        };
        Some(words.noted("last error").weighing(Weight::UnknownError))
    };
    let words = observation.quotes.iter().find_map(before);
    observation.quotes.splice(0..0, words);
}

/// What systemd says of a unit.
fn is_supervisor(line: &str) -> bool {
    line.contains(".service: ") || line.starts_with("Failed to start ")
}

/// The telling line, and whether it is an error rather than just the last one.
fn in_termination_message(pod: &Object, ended: Value) -> Option<(bool, Quote)> {
    let message = ended.get("message");
    let lines: Vec<&str> = message.str().lines().filter(|line| !line.trim().is_empty()).collect();
    let own = lines.first().filter(|_| lines.len() <= OWN_MESSAGE_LINES);
    let fatal = lines.iter().rev().find(|line| is_fatal(line) && !is_aftermath(line));
    let error = fatal.or_else(|| {
        lines
            .iter()
            .rev()
            .take(OWN_MESSAGE_LINES + 2)
            .find(|line| reads_as_error(line) && !is_aftermath(line))
    });
    let line = error.or(own.and(lines.last()))?;
    let offset = message.str().rfind(line)?;
    let quote = Quote::of_part(pod, message, offset, line.trim(), time_of(ended.get("finishedAt")));
    Some((error.is_some() || !has_header(line), quote.noted("termination message")))
}

fn in_log(log: &Log, ended: bool) -> Option<(bool, Quote)> {
    let (stream, last) = (&log.stream, log.stream.tail.last()?);
    let recent = |line: &&Line| last.time.since(line.time) <= RECENT;
    let errors = || stream.tail.iter().rev().filter(|line| reads_as_error(&line.text));
    let parting = errors().find(|line| !is_aftermath(&line.text));
    // A line without a header that ends a log was printed on the way out.
    let bare = Some(last).filter(|line| ended && !has_header(&line.text) && !is_trace(&line.text));
    // A script that has printed its error may still sum up.
    let gives_the_reason = |line: &Line| {
        !has_header(&line.text) && ErrorChain::parse(&line.text).class.gives_a_reason()
    };
    let bare = bare.filter(|last| {
        !parting.is_some_and(|own| last.number.abs_diff(own.number) <= 2 && gives_the_reason(own))
    });
    let telling = [parting, bare, stream.last_error.as_ref().filter(recent)]
        .into_iter()
        .flatten()
        .filter(|line| !is_aftermath(&line.text));
    let fatal = stream.last_fatal.as_ref().filter(recent);
    let error = fatal
        .filter(|line| !is_aftermath(&line.text))
        .or(telling.rev().max_by_key(|line| line.number))
        .or(fatal)
        .or(errors().next());
    let line = error.or(Some(last).filter(|_| ended))?;
    let near =
        |other: &&Line| other.number != line.number && other.number.abs_diff(line.number) <= 5;
    let quote = Quote {
        context: stream.tail.iter().filter(near).cloned().collect(),
        ..Quote::of_log(log, line)
    };
    Some((error.is_some(), quote.noted(if error.is_some() { "last error" } else { "last line" })))
}

fn is_fatal(line: &str) -> bool {
    Level::of(line) == Level::Fatal
}

/// A line that its program calls routine is believed.
fn reads_as_error(line: &str) -> bool {
    match Level::of(line) {
        Level::Routine => false,
        Level::Worded => !has_header(line) && !is_trace(line),
        Level::Warning => Level::of(message_of(line)) > Level::Routine,
        Level::Error | Level::Fatal => true,
    }
}

/// What a program says while it stops, after the error that made it stop.
fn is_aftermath(line: &str) -> bool {
    ["context canceled", "graceful termination", "Fatal errors found in configuration"]
        .iter()
        .any(|words| line.contains(words))
}

/// What a program says when it is asked to stop.
fn is_farewell(line: &str) -> bool {
    ["SIGTERM", "hutting down"].iter().any(|words| line.contains(words))
}

/// A frame of a stack dump, or a shell's trace.
fn is_trace(line: &str) -> bool {
    let frame = line.ends_with(')') && !line.split('(').next().unwrap_or("").contains(' ');
    frame
        || ["\t", " ", "+ ", "++ ", "goroutine ", "created by ", "exit status "]
            .iter()
            .any(|start| line.starts_with(start))
}
