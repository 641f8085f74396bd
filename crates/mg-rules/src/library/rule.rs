//! A rule, ready to be applied.

use std::borrow::Cow;
use std::time::Duration;

use mg_logs::Comparison;

use super::place::Place;
use crate::expression::Expression;
use crate::format::{BlockFile, RuleFile};

const USUAL_QUIET: Duration = Duration::from_secs(600);
const SHORTEST_PAUSE: Duration = Duration::from_secs(70);

/// A rule file's place and text.
#[derive(Debug)]
pub struct RuleSource {
    /// Its path.
    pub path: Cow<'static, str>,
    /// Its text.
    pub text: Cow<'static, str>,
    /// Whether it is compiled into the binary.
    pub built_in: bool,
}

/// A rule, ready to be applied.
pub struct Rule {
    /// Where it is written.
    pub source: RuleSource,
    /// The file, whose blocks have moved to `blocks`.
    pub file: Box<RuleFile>,
    /// The ways in which its fault shows.
    pub blocks: Vec<Block>,
    /// Whether `--only` and `--skip` let it report.
    pub selected: bool,
}

impl Rule {
    /// The pause that splits episodes. A message that comes once a minute is always one.
    pub fn pause(&self) -> Duration {
        self.quiet().max(SHORTEST_PAUSE)
    }

    /// Whether its fault breaks this capability or part.
    pub fn breaks(&self, name: &str) -> bool {
        self.file.breaks.0.iter().any(|broken| broken == name)
    }

    /// Whether one of its blocks is this analyzer.
    pub fn uses_analyzer(&self, name: &str) -> bool {
        self.blocks.iter().any(|block| block.file.analyzer.as_deref() == Some(name))
    }

    /// The kind of object that its fault is about, for where the input names none.
    pub fn usual_kind(&self) -> Option<&str> {
        self.blocks.iter().find_map(|block| match &block.test {
            Test::Object(test) => Some(&*test.kind),
            Test::Text { places, .. } => places.iter().find_map(|place| match place {
                Place::Events(kind) | Place::Conditions { kind, .. } => kind.as_deref(),
                Place::Containers => Some("Pod"),
                Place::Logs(_) => None,
            }),
            Test::Analyzer(_) => None,
        })
    }

    /// The quiet before the gather that ends the last episode.
    pub fn quiet(&self) -> Duration {
        self.file.resolved_when.quiet_for.map_or(USUAL_QUIET, |span| span.0)
    }
}

/// One way in which the fault shows.
pub struct Block {
    /// As it is written.
    pub file: BlockFile,
    /// What it looks for.
    pub test: Test,
    /// Its `only_if`.
    pub guard: Option<Expression>,
    /// Its `where`.
    pub comparisons: Vec<Comparison>,
}

/// What a block looks for.
pub enum Test {
    /// Text.
    Text {
        /// Where it looks.
        places: Vec<Place>,
        /// The index of its signature.
        signature: usize,
    },
    /// Fields of objects.
    Object(Box<ObjectTest>),
    /// Whatever an analyzer finds.
    Analyzer(AnalyzerSpec),
}

/// The compiled keys of an object block.
pub struct ObjectTest {
    /// Its `kind`.
    pub kind: String,
    /// Its `namespace`.
    pub namespace: Option<String>,
    /// A condition's type and status.
    pub condition: Option<(String, String)>,
    /// Its `each`.
    pub each: Option<String>,
    /// Its `evidence`.
    pub evidence: Option<String>,
    /// Its `when`.
    pub when: Option<Expression>,
    /// Its `since`.
    pub since: Option<Expression>,
    /// Its `until`.
    pub until: Option<Expression>,
    /// Its `set`.
    pub captures: Vec<(String, Expression)>,
}

impl ObjectTest {
    pub(crate) fn expressions(&self) -> impl Iterator<Item = &Expression> {
        let captures = self.captures.iter().map(|(_, expression)| expression);
        self.when.iter().chain(&self.since).chain(&self.until).chain(captures)
    }

    /// Every word that may name a field.
    pub(crate) fn words(&self) -> impl Iterator<Item = &str> {
        let paths = self.each.iter().chain(&self.evidence).flat_map(|path| path.split('.'));
        self.expressions().flat_map(Expression::words).chain(paths)
    }
}

/// What the rule format must know of an analyzer. The engine has its code.
#[derive(Clone, Copy, Debug)]
pub struct AnalyzerSpec {
    /// As a rule's `analyzer` names it. Part of the rule format.
    pub name: &'static str,
    /// The kinds that it reads, besides those that are always read.
    pub kinds: &'static [&'static str],
    /// The bulky fields that it needs kept, by their last name.
    pub fields: &'static [&'static str],
    /// The captures that it offers to the rule's texts.
    pub captures: &'static [&'static str],
}
