//! Sightings in the fields of objects.

use mg_diagnosis::Problem;
use mg_index::{Condition, Object};
use mg_logs::{Run, Time};
use mg_yaml::Value;

use super::statement::Statement;
use super::{messages, subjects};
use crate::expression::{Expression, Facts, Failure, Scope};
use crate::last_words;
use crate::library::{Block, ObjectTest, Rule};
use crate::scene::{Scene, subject_of};
use crate::sighting::{Presence, Quote, Sighting};

pub(super) fn facts(scene: &Scene) -> Facts {
    Facts {
        version: scene.version.target.to_owned(),
        platform: scene.version.platform.to_owned(),
        installing: scene.version.installing,
        updating: scene.version.updating,
        nodes: scene.nodes().count() as i64,
        ready_nodes: scene
            .nodes()
            .filter(|node| node.is_ready())
            .map(|node| node.0.name.to_string())
            .collect(),
        control_plane_nodes: scene.nodes().filter(|node| node.is_control_plane()).count() as i64,
    }
}

/// Applies an object block. An expression that fails is reported, once: it must not pass for "false".
pub(super) fn sight(
    scene: &Scene,
    facts: &Facts,
    rule: &Rule,
    block: &Block,
    test: &ObjectTest,
) -> (Vec<Sighting>, Option<Problem>) {
    let objects = match &test.namespace {
        Some(namespace) => scene.objects.within(&test.kind, namespace),
        None => scene.objects.of(&test.kind),
    };
    let (mut sightings, mut failure, mut examiner) = (Vec::new(), None, None);
    for object in objects {
        for item in items(object, test) {
            let examiner = examiner
                .get_or_insert_with(|| Examiner { scene, scope: Scope::new(scene.now, facts) });
            match examiner.examine(block, test, object, item) {
                Ok(sighting) => sightings.extend(sighting),
                // A pasted table has only a few of an object's fields.
                Err(Failure::NoField(_)) if object.get("row").exists() => {}
                Err(error) => failure = failure.or(Some((object, error))),
            }
        }
    }
    let failure = failure.map(|(object, error)| Problem {
        path: scene.index.bundle.short_path(&object.path).to_owned(),
        message: format!(
            "rule {} could not judge {} {}: {error}",
            rule.file.id, object.kind, object.name
        ),
    });
    (sightings, failure)
}

struct Examiner<'s, 'a> {
    scene: &'s Scene<'a>,
    scope: Scope<'a>,
}

impl<'a> Examiner<'_, 'a> {
    fn examine(
        &mut self,
        block: &Block,
        test: &ObjectTest,
        object: &'a Object,
        item: Value<'a>,
    ) -> Result<Option<Sighting>, Failure> {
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
            None => messages::standing(object, since),
        };
        let mut sighting = Sighting::new(subject_of(object), presence);
        sighting.reporter = object.kind.to_string();
        for (name, expression) in &test.captures {
            sighting = sighting.capture(name, self.scope.text(expression)?);
        }
        let base = if item.exists() { item } else { object.value() };
        let field = test
            .evidence
            .as_ref()
            .map(|path| (path, base.path(path)))
            .filter(|(_, value)| value.exists());
        sighting.quotes = match (field, condition) {
            (Some((path, value)), _) => vec![Quote::of_value(object, value, since).noted(path)],
            (None, Some(condition)) if !object.get("row").exists() => {
                let note =
                    format!("{}={} {}", condition.kind(), condition.status(), condition.reason());
                let quotes = messages::quotes_of(
                    self.scene.library,
                    object,
                    &Statement::of_condition(condition),
                );
                quotes.into_iter().map(|quote| quote.noted(note.trim_end())).collect()
            }
            _ => Vec::new(),
        };
        if let Some(condition) = condition.filter(|_| sighting.quotes.is_empty()) {
            sighting = sighting.capture("error", condition.message());
        }
        if sighting.quotes.is_empty() {
            sighting.quotes.push(Quote::of_value(object, item, since));
        }
        if block.file.last_words {
            last_words::add(self.scene, object, item, &mut sighting);
        }
        subjects::settle(self.scene, &block.file, &mut sighting);
        if sighting.node.is_empty() {
            sighting.node = self.scene.node_of(&sighting.subject).to_owned();
        }
        Ok(Some(sighting))
    }

    fn time(&self, expression: Option<&Expression>) -> Result<Option<Time>, Failure> {
        let text = expression.map(|expression| self.scope.text(expression)).transpose()?;
        Ok(text.and_then(|text| Time::parse(&text)).filter(|time| time.has_year()))
    }
}

/// What `item` is in turn: the condition, each entry of the list, or nothing.
fn items<'a>(object: &'a Object, test: &ObjectTest) -> Vec<Value<'a>> {
    match (&test.condition, &test.each) {
        (Some((kind, status)), _) => object
            .condition(kind)
            .filter(|c| c.status() == status)
            .map(|c| c.0)
            .into_iter()
            .collect(),
        (None, Some(path)) => path
            .split('.')
            .filter(|key| !key.is_empty())
            .fold(entries(object.value()), |values, key| {
                values.into_iter().flat_map(|value| entries(value.get(key))).collect()
            }),
        (None, None) => vec![Value::ABSENT],
    }
}

/// A path may lead through lists.
fn entries(value: Value) -> Vec<Value> {
    match value.kind() {
        mg_yaml::Kind::List => value.items().collect(),
        _ => value.exists().then_some(value).into_iter().collect(),
    }
}
