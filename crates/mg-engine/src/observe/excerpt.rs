//! Lines that a person chose.
//!
//! In a gather an error is no fault until it explains damage. A paste has little else in it: someone
//! picked these lines because they show the trouble. So every signature is tried on them, whoever
//! wrote them, and each error stays in the report. What is left to decide is whether the lines show
//! a failure by themselves, or could be the noise of a start.

use std::time::Duration;

use mg_cluster::{Health, writer_of};
use mg_diagnosis::Subject;
use mg_index::{Event, Log, LogSelector, Origin};
use mg_logs::{
    Claim, ErrorChain, ErrorClass, Level, Line, Match, Matches, Minute, Selection, has_header,
    message_of, parse_duration,
};
use mg_rules::{Place, Purpose};

use super::messages::with_match;
use super::{Observations, subjects};
use crate::context::Context;
use crate::observation::{Excerpt, Minutes, Observation, Presence, Quote};

/// More events than this are a listing, not a choice.
const MOST_EVENTS: usize = 100;
/// An error that this many routine records follow has not stopped its program.
const CARRIED_ON: usize = 8;
/// A pod that still fails at this age is not just starting, and an error this long ago is over.
const SETTLED: Duration = Duration::from_secs(10 * 60);
/// Less fixed text than this could be any program's, outside the log that its rule reads.
const DISTINCTIVE: usize = 18;
/// Rules for conditions expect the type before the message, which a pasted message may have lost.
const AS_A_CONDITION: &str = "Degraded=True : ";

/// The records of a log that is an excerpt.
pub(super) fn records<'l>(context: &Context, log: &'l Log) -> Option<&'l [Vec<Line>]> {
    log.stream.records.as_deref().filter(|_| context.is_paste())
}

/// What `count` lines show, of which `last` is the last. `None` if their log is no excerpt.
pub(super) fn of_lines(
    context: &Context,
    log: &Log,
    last: &Line,
    count: u64,
    is_known: bool,
) -> Option<Excerpt> {
    shown_by(context, log, last, Level::of(&last.text), count, is_known)
}

/// The same, for a line that has the level of its record.
fn shown_by(
    context: &Context,
    log: &Log,
    last: &Line,
    level: Level,
    count: u64,
    is_known: bool,
) -> Option<Excerpt> {
    let records = records(context, log)?;
    let is_routine = |record: &&Vec<Line>| Level::of(&record[0].text) == Level::Routine;
    let after = records.iter().filter(|record| record[0].number > last.number).filter(is_routine);
    let is_later =
        |record: &Vec<Line>| last.time.is_dated() && record[0].time.since(last.time) >= SETTLED;
    let carried_on = (after.clone().count() >= CARRIED_ON || after.clone().any(is_later))
        && (count as usize) * 4 < records.len();
    let error = ErrorChain::parse(&last.text);
    let class = error.class;
    let is_hard = || class.is_hard();
    let ends_in_error = || {
        let end = records.last().map(|record| &record[0].text);
        end.is_some_and(|end| Level::of(end) >= Level::Error && !context.is_noise(end))
    };
    let shows_failure = match level {
        Level::Fatal => true,
        _ if carried_on || context.is_noise(&last.text) => false,
        // What no program logged is the message of a state, which lasted long enough to be copied.
        _ if is_known && log.component.is_empty() && !has_header(&last.text) => true,
        Level::Error => class != ErrorClass::Peer && (is_known || is_hard()) || count >= 3,
        // A program that calls a line routine is believed, unless the line stands nearly alone.
        Level::Worded if !has_header(&last.text) => is_hard(),
        Level::Warning if is_hard() && ends_in_error() => true,
        // Most warnings are advice.
        Level::Warning if !is_known && count < 3 && !error.tells_of_failure() => false,
        Level::Worded | Level::Warning => is_hard() && (count as usize) * 4 >= records.len(),
        Level::Routine => false,
    };
    Some(if shows_failure { Excerpt::Failure } else { Excerpt::Inconclusive })
}

/// What a pasted event shows. `None` if the events are no excerpt.
pub(super) fn of_event(context: &Context, event: Event, about: &Subject) -> Option<Excerpt> {
    let is_chosen = context.is_paste() && context.objects.of("Event").len() <= MOST_EVENTS;
    let is_confirmed = || {
        let age = context.object(about).and_then(|row| parse_duration(row.get("age").str()));
        context.health(about) == Health::Failing && age.is_some_and(|age| age >= SETTLED)
    };
    let shows_failure = || {
        event.is_warning()
            && context.health(about) != Health::Healthy
            && (event.count() >= 3
                || is_confirmed()
                || ErrorChain::parse(event.message().str()).class.is_hard())
    };
    is_chosen.then(|| if shows_failure() { Excerpt::Failure } else { Excerpt::Inconclusive })
}

/// The matches of signatures that expect another writer, and the errors that nothing explains.
pub(crate) fn observe(context: &Context) -> (Observations, Vec<Observation>) {
    let (mut foreign, mut unknown) = (Observations::new(), Vec::new());
    if !context.is_paste() {
        return (foreign, unknown);
    }
    // The installer's signatures are loose, since it has one way to say anything.
    let is_installer = |logs: &LogSelector| {
        logs.selects(&Origin::Loose, "installer") && !logs.selects(&Origin::Loose, "")
    };
    let everywhere =
        context.library.enabled(|place| !matches!(place, Place::Logs(logs) if is_installer(logs)));
    // The installer's own reader has already made objects of what it quotes.
    for log in context.index.logs.iter().filter(|log| !log.is_installer()) {
        let mut reader = Reader { context, log, everywhere: &everywhere, foreign: &mut foreign };
        for record in records(context, log).unwrap_or_default() {
            if !reader.explains(record) {
                unknown.extend(reader.errors_in(record));
            }
        }
    }
    (foreign, unknown)
}

struct Reader<'r, 'a> {
    context: &'r Context<'a>,
    log: &'r Log,
    everywhere: &'r Selection,
    foreign: &'r mut Observations,
}

impl Reader<'_, '_> {
    /// Tries every signature on a record, and says whether a rule knows it.
    fn explains(&mut self, record: &[Line]) -> bool {
        let lines: Vec<&str> = record.iter().map(|line| line.text.as_str()).collect();
        let text = lines.join("\n");
        let body = lines[0].len() - message_of(lines[0]).len();
        self.try_signatures(record, &text, body)
            || body == 0
                && self.log.component.is_empty()
                && self.try_signatures(record, &format!("{AS_A_CONDITION}{text}"), 0)
    }

    fn try_signatures(&mut self, record: &[Line], text: &str, body: usize) -> bool {
        let (context, library) = (self.context, self.context.library);
        let mut matches = Matches::default();
        library.matcher.find(text.as_bytes(), body, self.everywhere, &mut matches);
        let claim = |found: &Match| library.matcher.signatures()[found.signature].claim;
        let claims = matches.found.iter().filter(|found| {
            matches!(library.purposes[found.signature], Purpose::Fault { .. })
                && claim(found) != Claim::Supporting
        });
        let (native, foreign): (Vec<&Match>, Vec<&Match>) = claims.partition(|found| {
            text.starts_with(&record[0].text) && library.applies(found.signature, self.log)
        });
        let is_named = native.iter().any(|found| claim(found) == Claim::Specific);
        let is_error = record.iter().any(|line| Level::of(&line.text) > Level::Routine);
        let may_be_another = self.log.component.is_empty() || is_error && !is_named;
        let rule_of = |found: &Match| match library.purposes[found.signature] {
            Purpose::Fault { rule, .. } => Some(rule),
            _ => None,
        };
        let before = self.foreign.len();
        for found in foreign.into_iter().filter(|_| may_be_another && !matches.is_noise) {
            let Some(block) = library.block_of(found.signature) else { continue };
            let is_twice = native.iter().any(|own| rule_of(own) == rule_of(found));
            if !is_twice && fixed_length(found, text) >= DISTINCTIVE {
                let line = &record
                    [text[..text.floor_char_boundary(found.span.start)].matches('\n').count()];
                let observation = with_match(self.observation(line, true), found, text);
                let mut observation = Observation { is_foreign: true, ..observation };
                observation.quotes[0].context = around(record, line).into();
                let observation = subjects::complete(context, &block.file, observation);
                self.foreign.push((found.signature, Box::new(observation)));
            }
        }
        !native.is_empty() || self.foreign.len() > before
    }

    /// The error of a record: its first line, unless a later one gives the reason that it lacks.
    fn errors_in(&self, record: &[Line]) -> Option<Observation> {
        // An operator logs its conditions as routine.
        let is_error = |line: &&Line| {
            Level::of(&line.text) > Level::Routine
                || line.text.contains("Degraded: ")
                    && Level::of(&ErrorChain::parse(&line.text).telling) > Level::Routine
        };
        let class = |line: &&Line| ErrorChain::parse(&line.text).class;
        let head = Some(&record[0]).filter(is_error);
        let is_announcement = head.is_some_and(|head| head.text.ends_with([':', '<']));
        let later = record[1..].iter().enumerate();
        let later = later.filter(|(index, line)| is_announcement && *index == 0 || is_error(line));
        let later = later.map(|(_, line)| line).min_by_key(class).filter(|later| {
            is_announcement
                || head.is_none_or(|head| {
                    class(later).gives_a_reason() && !class(&head).gives_a_reason()
                })
        });
        // Java and the AWS SDK put the innermost error last. Rust lists the errors below the label.
        let is_inner =
            |line: &Line| line.text.trim_start().to_lowercase().starts_with("caused by:");
        let inner = record.iter().rposition(is_inner).filter(|&at| at > 0 && head.is_some());
        let inner =
            inner.and_then(|at| record.get(at + usize::from(record[at].text.ends_with(':'))));
        let later = inner.or(later);
        let line = later.or(head)?;
        let mut observation = self.observation(line, false);
        observation.quotes[0].context = around(record, line).into();
        if let (Some(head), Some(later)) = (head, later) {
            let shown = shown_by(self.context, self.log, later, Level::of(&head.text), 1, false);
            observation.excerpt = observation.excerpt.max(shown);
        }
        Some(observation)
    }

    fn observation(&self, line: &Line, is_known: bool) -> Observation {
        let presence = Presence::Repeated {
            minutes: Minutes::Listed(vec![Minute::at(line.time, 1)]),
            horizon: line.time,
        };
        let id =
            |line: &Line| mg_logs::template_id(message_of(&line.text).as_bytes(), &mut Vec::new());
        let (own, all) = (id(line), records(self.context, self.log).unwrap_or_default());
        let count = all.iter().filter(|record| id(&record[0]) == own).count().max(1);
        Observation {
            excerpt: of_lines(self.context, self.log, line, count as u64, is_known),
            node: self.log.node.clone(),
            reporter: self.log.component.clone(),
            ..Observation::new(writer_of(self.log), presence)
                .quoting([Quote::of_log(self.log, line)])
        }
    }
}

/// The other lines of a record.
fn around(record: &[Line], line: &Line) -> Vec<Line> {
    record.iter().filter(|other| other.number != line.number).take(8).cloned().collect()
}

/// How much of a match is the pattern's own text.
fn fixed_length(found: &Match, text: &str) -> usize {
    let matched = text.get(found.span.clone()).unwrap_or_default();
    let captures = found.captures(text.as_bytes());
    let inside = captures.iter().map(|(_, value)| value).filter(|value| matched.contains(*value));
    matched.len().saturating_sub(inside.map(String::len).max().unwrap_or(0))
}
