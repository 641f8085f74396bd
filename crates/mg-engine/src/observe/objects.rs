//! Observations in the fields of objects.

use mg_cluster::subject_of;
use mg_diagnosis::Problem;
use mg_index::{Condition, Object, Provenance};
use mg_logs::{Run, Time};
use mg_rules::expression::{Evaluator, Expression, Facts, Failure, Screen};
use mg_rules::{Block, ObjectTest, Rule};
use mg_yaml::{Kind, Value};

use super::statement::Statement;
use super::{messages, subjects};
use crate::context::Context;
use crate::last_words;
use crate::observation::{Observation, Presence, Quote, Weight};

pub(crate) fn facts(context: &Context) -> Facts {
    Facts {
        version: context.version.target.to_owned(),
        platform: context.version.platform.to_owned(),
        installing: context.version.installing,
        updating: context.version.updating,
        nodes: context.nodes().count() as i64,
        ready_nodes: context
            .nodes()
            .filter(|node| node.is_ready())
            .map(|node| node.0.name.to_string())
            .collect(),
        control_plane_nodes: context.nodes().filter(|node| node.is_control_plane()).count() as i64,
    }
}

/// Applies an object block. An expression that fails is reported, once: it must not pass for "false".
pub(crate) fn observe(
    context: &Context,
    facts: &Facts,
    rule: &Rule,
    block: &Block,
    test: &ObjectTest,
) -> (Vec<Observation>, Option<Problem>) {
    let objects = match &test.namespace {
        Some(namespace) => context.objects.within(&test.kind, namespace),
        None => context.objects.of(&test.kind),
    };
    let (mut observations, mut failure, mut examiner) = (Vec::new(), None, None);
    let each = test.each.as_deref().unwrap_or_default();
    let keys: Vec<&str> = each.split('.').filter(|key| !key.is_empty()).collect();
    let mut items = Vec::new();
    for object in objects {
        add_items(object, test, &keys, &mut items);
        for item in items.drain(..) {
            let examiner = examiner.get_or_insert_with(|| Examiner {
                context,
                scope: Evaluator::new(context.now, facts),
                screen: test.when.as_ref().and_then(Screen::of),
            });
            match examiner.examine(block, test, object, item) {
                Ok(observation) => observations.extend(observation),
                // A pasted table has only a few of an object's fields.
                Err(Failure::NoField(_)) if object.provenance >= Provenance::Table => {}
                Err(error) => failure = failure.or(Some((object, error))),
            }
        }
    }
    let failure = failure.map(|(object, error)| Problem {
        path: context.index.bundle.short_path(&object.path).to_owned(),
        message: format!(
            "rule {} could not judge {} {}: {error}",
            rule.file.id, object.kind, object.name
        ),
    });
    (observations, failure)
}

struct Examiner<'s, 'a> {
    context: &'s Context<'a>,
    scope: Evaluator<'a>,
    screen: Option<Screen<'s, 'a>>,
}

impl<'a> Examiner<'_, 'a> {
    fn examine(
        &mut self,
        block: &Block,
        test: &ObjectTest,
        object: &'a Object,
        item: Value<'a>,
    ) -> Result<Option<Observation>, Failure> {
        if let Some(screen) = &mut self.screen
            && screen.refuses(&mut self.scope, object.value(), item)
        {
            return Ok(None);
        }
        self.scope.bind(object.value(), item);
        if let Some(when) = &test.when
            && !self.scope.is_true(when)?
        {
            return Ok(None);
        }
        let condition = test.condition.as_ref().map(|_| Condition(item));
        let since = self.time(test.since.as_ref())?.or(condition.and_then(Condition::since));
        let presence = match self.time(test.until.as_ref())? {
            Some(last) => Presence::Ended(Run { first: since.unwrap_or(last).min(last), last }),
            None => messages::current_state(object, since),
        };
        let mut observation = Observation::new(subject_of(object), presence);
        observation.reporter = object.kind.to_string();
        for (name, expression) in &test.captures {
            observation = observation.capture(name, self.scope.text(expression)?);
        }
        let base = if item.exists() { item } else { object.value() };
        let field = test
            .evidence
            .as_ref()
            .map(|path| (path, base.path(path)))
            .filter(|(_, value)| value.exists());
        observation.quotes = match (field, condition) {
            (Some((path, value)), _) => vec![Quote::of_value(object, value, since).noted(path)],
            (None, Some(condition)) if object.provenance != Provenance::Table => {
                let note =
                    format!("{}={} {}", condition.kind(), condition.status(), condition.reason());
                let quotes = messages::quotes_of(
                    self.context.library,
                    object,
                    &Statement::of_condition(condition),
                );
                quotes.into_iter().map(|quote| quote.noted(note.trim_end())).collect()
            }
            _ => Vec::new(),
        };
        if let Some(condition) = condition.filter(|_| observation.quotes.is_empty()) {
            // A table's row is the evidence, and weighs as much as the message in it.
            let statement = Statement::of_condition(condition);
            let lines = messages::quotes_of(self.context.library, object, &statement);
            let weight = lines.first().map_or(Weight::State, |line| line.weight);
            let row = Quote::of_value(object, item, since).weighing(weight);
            observation = observation.capture("error", condition.message()).quoting([row]);
        }
        if observation.quotes.is_empty() {
            observation.quotes.push(Quote::of_value(object, item, since));
        }
        if block.file.last_words {
            last_words::add(self.context, object, item, &mut observation);
        }
        subjects::settle(self.context, &block.file, &mut observation);
        if observation.node.is_empty() {
            observation.node = self.context.node_of(&observation.subject).to_owned();
        }
        Ok(Some(observation))
    }

    fn time(&self, expression: Option<&Expression>) -> Result<Option<Time>, Failure> {
        let text = expression.map(|expression| self.scope.text(expression)).transpose()?;
        Ok(text.and_then(|text| Time::parse(&text)).filter(|time| time.has_year()))
    }
}

/// Adds what `item` is in turn: the condition, each entry of the list, or nothing.
fn add_items<'a>(object: &'a Object, test: &ObjectTest, keys: &[&str], items: &mut Vec<Value<'a>>) {
    match (&test.condition, &test.each) {
        (Some((kind, status)), _) => {
            items.extend(object.condition(kind).filter(|c| c.status() == status).map(|c| c.0))
        }
        (None, Some(_)) => add_entries(object.value(), keys, items),
        (None, None) => items.push(Value::ABSENT),
    }
}

/// A path may lead through lists.
fn add_entries<'a>(value: Value<'a>, keys: &[&str], entries: &mut Vec<Value<'a>>) {
    let mut follow = |entry: Value<'a>| match keys {
        [key, rest @ ..] => add_entries(entry.get(key), rest, entries),
        [] => entries.push(entry),
    };
    match value.kind() {
        Kind::Absent | Kind::Null => {}
        Kind::List => value.items().for_each(follow),
        _ => follow(value),
    }
}
