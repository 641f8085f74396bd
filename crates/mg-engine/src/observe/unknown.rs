//! Errors that no rule knows, in logs, events and conditions.
//!
//! A healthy cluster logs thousands. Only those are kept that are still coming, or ended their
//! program, and lie on a path to something that is damaged. They stay candidates until one is found
//! to explain that damage.

use std::time::Duration;

use foldhash::{HashMap, HashSet};
use mg_cluster::{Health, failing_conditions, writer_of};
use mg_diagnosis::Subject;
use mg_index::{Event, Log, Origin, Provenance};
use mg_logs::{ErrorChain, ErrorTemplate, Level, Line, Minute};
use mg_rules::{AnalyzerSpec, Purpose};
use mg_sort::Groups;

use super::statement::Statement;
use super::{excerpt, logs, messages};
use crate::context::Context;
use crate::observation::{Excerpt, Minutes, Observation, Presence, Quote};

/// The block of the rule that words these findings. It runs after all others, which show the damage.
pub(crate) const UNKNOWN_ERRORS: AnalyzerSpec = AnalyzerSpec {
    name: "unknown-errors",
    kinds: &["*", "Service", "Route", "PersistentVolumeClaim"],
    fields: &["volumes"],
    captures: &["source"],
};

/// A crashing container is started again at least this often.
const RECENT: Duration = Duration::from_secs(6 * 60);
/// An error that comes this many times as often as before has begun anew.
const SURGE: u64 = 10;

/// What no signature matched, outside the logs.
pub(crate) struct Unmatched<'u, 'a> {
    pub events: &'u [Event<'a>],
    /// Lines of conditions, container states and excerpts.
    pub lines: Vec<Observation>,
}

/// Knows which entities can have harmed the damaged ones.
struct Damage<'c, 'a> {
    context: &'c Context<'a>,
    damaged: &'c HashSet<Subject>,
    known: HashMap<Subject, bool>,
}

impl Damage<'_, '_> {
    fn may_come_from(&mut self, entity: &Subject) -> bool {
        if let Some(&known) = self.known.get(entity) {
            return known;
        }
        let context = self.context;
        if self.damaged.contains(entity) || context.is_failing_by_itself(entity) {
            return true;
        }
        let dependents =
            if self.damaged.is_empty() { Vec::new() } else { context.dependents(entity) };
        let is_near = dependents.iter().any(|near| self.damaged.contains(&near.subject));
        // Events can name very many entities that nothing depends on.
        if !dependents.is_empty() {
            self.known.insert(entity.clone(), is_near);
        }
        is_near
    }
}

/// `damaged` holds what active faults are about or name, and their nodes.
pub(crate) fn observe(
    context: &Context,
    unmatched: Unmatched,
    damaged: &HashSet<Subject>,
) -> Vec<Observation> {
    let mut damage = Damage { context, damaged, known: HashMap::default() };
    let mut found = in_logs(context, &mut damage);
    let is_recent = |event: &&Event| {
        context.is_paste() || event.last().is_none_or(|last| context.now.since(last) <= RECENT)
    };
    let events = unmatched.events.iter().filter(is_recent);
    let events = events.filter_map(|&event| messages::of_event(context, event, 0));
    // An operator's own finding quotes its message.
    let is_quoted = |line: &Observation| {
        matches!(&*line.subject.kind, "ClusterOperator" | "ClusterVersion")
            && matches!(line.presence, Presence::Current { .. })
            && !is_failed_progress(context, line)
    };
    // `ContainerCreating` is a state, and no error.
    let is_bare = |line: &Observation| {
        let text = line.quotes.first().map_or("", |quote| &quote.line.text);
        line.excerpt.is_none() && text.split_whitespace().count() < 3
    };
    let lines = unmatched.lines.into_iter().filter(|line| !is_quoted(line) && !is_bare(line));
    for mut observation in events.chain(lines).chain(in_summed_up_conditions(context)) {
        if observation.excerpt.is_some() || damage.may_come_from(&observation.subject) {
            let node = context.node_of(&observation.subject).to_owned();
            if !node.is_empty() {
                observation.node = node;
            }
            let source = source(context, &observation);
            found.push(observation.capture("source", source));
        }
    }
    // The installer prints empty lines at the level of errors.
    found.retain(|own| own.quotes.first().is_some_and(|quote| says_something(&quote.line.text)));
    found
}

/// An operator that is down may say only that its operand is missing, and give the reason under
/// Progressing, which its own finding does not quote.
fn is_failed_progress(context: &Context, line: &Observation) -> bool {
    let (Some(operator), Some(quote)) = (context.object(&line.subject), line.quotes.first()) else {
        return false;
    };
    let error = ErrorChain::parse(&quote.line.text).telling;
    let mut saying_it = operator.conditions().filter(|own| own.quotable().str().contains(&error));
    &*operator.kind == "ClusterOperator"
        && Level::of(&quote.line.text) > Level::Routine
        && saying_it.next().is_some_and(|own| own.kind() == "Progressing")
        && saying_it.next().is_none()
}

fn says_something(line: &str) -> bool {
    let error = ErrorChain::parse(line).telling;
    let is_word = |word: &&str| !word.contains('=') && word.contains(char::is_alphabetic);
    let is_stack = error.contains("Traceback (most recent") || error.contains(".py\", line ");
    error.split(' ').filter(is_word).count() >= 2 && !is_stack
}

/// An operator's own resources say more than the ClusterOperator that sums them up.
fn in_summed_up_conditions<'c>(context: &'c Context) -> impl Iterator<Item = Observation> + 'c {
    let failing =
        context.objects.iter().filter(|object| failing_conditions(object).next().is_some());
    let objects = failing.filter(|object| context.has_operator_to_speak_for(object));
    objects.flat_map(move |object| {
        failing_conditions(object).filter_map(move |condition| {
            let statement = Statement::of_condition(condition);
            let (offset, line) = statement.lines().next()?;
            Some(messages::of_statement(context, object, &statement, offset, line))
        })
    })
}

/// The writer as a title names it.
fn source(context: &Context, observation: &Observation) -> String {
    let Observation { subject, reporter, .. } = observation;
    let is_logged = observation.quotes.first().is_some_and(|quote| quote.is_from_log);
    match &*subject.kind {
        "Log" | "ClusterVersion" if reporter.is_empty() => "A program".to_owned(),
        "Log" | "ClusterVersion" if is_logged => reporter.clone(),
        "Node" if is_logged && !reporter.is_empty() => format!("{reporter} on {}", subject.name),
        "Pod" if is_logged => context.workload(subject).name,
        kind if subject.name.starts_with('<') => format!("Some {}", kind.to_lowercase()),
        kind if subject.namespace.is_empty() => format!("{kind} {}", subject.name),
        kind => format!("{kind} {}/{}", subject.namespace, subject.name),
    }
}

fn in_logs(context: &Context, damage: &mut Damage) -> Vec<Observation> {
    let is_read = |log: &&Log| match log.is_installer() {
        // What it quotes of operators has become their conditions.
        true => context.objects.iter().all(|object| object.provenance != Provenance::InstallerLog),
        false => log.origin != Origin::Collector && excerpt::records(context, log).is_none(),
    };
    let mut recent: Vec<Vec<(&Log, &ErrorTemplate)>> = Vec::new();
    for files in context.index.writers() {
        let mut by_id = Vec::new();
        for log in files.iter().filter(is_read) {
            for template in log.stream.templates.iter().filter(|own| !is_skipped(context, own)) {
                by_id.push((template.id, (log, template)));
            }
        }
        let goes_on = |&(log, template): &(&Log, &ErrorTemplate)| {
            template.level == Level::Fatal
                || logs::horizon(context, log).since(template.last.time) <= RECENT
                || !template.last.time.is_dated()
        };
        recent
            .extend(Groups::from(by_id).into_values().filter(|copies| copies.iter().any(goes_on)));
    }
    // What a healthy replica logs too is not why another one fails.
    let is = |log: &Log, health| context.health(&writer_of(log)) == health;
    let of_replicas =
        |copies: &Vec<(&Log, &ErrorTemplate)>| (copies[0].0.component.clone(), copies[0].1.id);
    let healthy = recent.iter().filter(|copies| is(copies[0].0, Health::Healthy));
    let harmless: HashSet<(String, u64)> = healthy.map(of_replicas).collect();
    recent.retain(|copies| {
        !is(copies[0].0, Health::Failing) || !harmless.contains(&of_replicas(copies))
    });
    recent.iter().filter_map(|copies| of_template(context, copies, damage)).collect()
}

/// `--skip` silences all lines of a rule, also those that only support it.
fn is_skipped(context: &Context, template: &ErrorTemplate) -> bool {
    let library = context.library;
    template.supports.is_some_and(|signature| match library.purposes[signature] {
        Purpose::Fault { rule, .. } => !library.rules[rule].selected,
        _ => false,
    })
}

/// `copies` are one template in the files of one writer.
fn of_template(
    context: &Context,
    copies: &[(&Log, &ErrorTemplate)],
    damage: &mut Damage,
) -> Option<Observation> {
    let &(log, template) = copies.iter().max_by_key(|(_, template)| template.last.time)?;
    let writer = writer_of(log);
    let subject = subject_of_line(context, &writer, &template.last, damage.damaged)?;
    let excerpt = ends_a_lone_log(context, log, template).then_some(Excerpt::Failure);
    if excerpt.is_none() && !damage.may_come_from(&subject) {
        return None;
    }
    let minutes = since_surge(logs::merge(copies.iter().flat_map(|(_, own)| &own.minutes)));
    let horizon = if template.last.time.is_dated() {
        logs::horizon(context, log)
    } else {
        template.last.time
    };
    let presence = Presence::Repeated { minutes: Minutes::Listed(minutes), horizon };
    // A line that ends in a colon only announces the error.
    let inner = template.continuation.first().filter(|_| template.first.text.ends_with([':', '<']));
    let first =
        Quote { context: template.continuation[..].into(), ..Quote::of_log(log, &template.first) };
    let quotes = inner.map(|line| Quote::of_log(log, line)).into_iter();
    let mut observation = Observation {
        earliest: logs::earliest(context, log, &presence),
        excerpt,
        node: log.node.clone(),
        reporter: log.component.clone(),
        ..Observation::new(writer, presence)
    };
    observation = observation.quoting(quotes.chain([first, Quote::of_log(log, &template.last)]));
    let mut source = source(context, &observation);
    if subject != observation.subject {
        source = format!("For {} {}, {}", subject.kind, subject.name, log.component);
    }
    Some(Observation { subject, ..observation }.capture("source", source))
}

/// What a node's journal says of a pod is never the node's fault.
pub(crate) fn is_a_nodes_word_on_a_pod(writer: &Subject, line: &Line) -> bool {
    writer.kind == "Node" && line.text.contains(" pod=\"")
}

/// A line is about the damaged object that it names, or else about its writer.
fn subject_of_line(
    context: &Context,
    writer: &Subject,
    line: &Line,
    damaged: &HashSet<Subject>,
) -> Option<Subject> {
    let named = if damaged.is_empty() {
        Vec::new()
    } else {
        context.named_in(&line.text, &writer.namespace)
    };
    let is_object =
        |named: &Subject| !matches!(&*named.kind, "Node" | "Service") && named != writer;
    // A client that cannot reach an object does not harm it.
    let is_own = || ErrorChain::parse(&line.text).class.is_hard() || writer.kind == "Node";
    match named.into_iter().filter(is_object).find(|named| damaged.contains(named)) {
        Some(named) if is_own() => Some(named),
        _ if is_a_nodes_word_on_a_pod(writer, line) && !context.is_paste() => None,
        _ => Some(writer.clone()),
    }
}

/// Whether a long log that was sent alone ends with this failure, or consists largely of it.
fn ends_a_lone_log(context: &Context, log: &Log, template: &ErrorTemplate) -> bool {
    // The installer's fatal line is its last word, wherever its log lies.
    if log.is_installer() {
        let is_last = log.stream.tail.iter().any(|line| line.number == template.last.number);
        return template.level == Level::Fatal
            && is_last
            && template.supports.is_none()
            && !context.version.installed_after(template.last.time);
    }
    if !context.is_paste() {
        return false;
    }
    let Some(end) = log.stream.activity.last.as_ref().or(log.stream.tail.last()) else {
        return false;
    };
    let is_last = end.time.since(template.last.time) <= Duration::from_secs(60);
    let is_dominant = template.count >= 10 && template.count * 10 >= log.stream.lines;
    is_last
        && match template.level {
            Level::Fatal => true,
            Level::Error => {
                (is_dominant
                    || log
                        .stream
                        .tail
                        .last()
                        .is_some_and(|last| last.number == template.last.number))
                    && ErrorChain::parse(&template.last.text).class.is_hard()
            }
            _ => false,
        }
}

/// The minutes from the last surge on, or all of them.
fn since_surge(mut minutes: Vec<Minute>) -> Vec<Minute> {
    let total: u64 = minutes.iter().map(|minute| minute.count).sum();
    let (mut before, mut surge) = (0, 0);
    for (index, minute) in minutes.iter().enumerate() {
        let (earlier, later) = (index as u64, (minutes.len() - index) as u64);
        let is_surge = earlier >= 5
            && minute.count * earlier >= SURGE * before
            && (total - before) * earlier >= SURGE * before * later;
        if is_surge && surge == 0 {
            surge = index;
        }
        before += minute.count;
    }
    minutes.split_off(surge)
}
