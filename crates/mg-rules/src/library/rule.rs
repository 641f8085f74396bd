//! A rule, ready to be applied.

use std::borrow::Cow;
use std::time::Duration;

use mg_logs::Comparison;

use super::Place;
use crate::analyzers::Analyzer;
use crate::expression::Expression;
use crate::format::{BlockFile, RuleFile};

const USUAL_QUIET: Duration = Duration::from_secs(600);
const SHORTEST_PAUSE: Duration = Duration::from_secs(70);

/// A rule file's place and text.
#[derive(Debug)]
pub(crate) struct Source {
    pub path: Cow<'static, str>,
    pub text: Cow<'static, str>,
    pub built_in: bool,
}

pub(crate) struct Rule {
    pub source: Source,
    /// The file, whose blocks have moved to `blocks`.
    pub file: RuleFile,
    pub blocks: Vec<Block>,
    /// Whether `--only` and `--skip` let it report.
    pub selected: bool,
}

impl Rule {
    /// The pause that splits episodes. A message that comes once a minute is always one.
    pub(crate) fn pause(&self) -> Duration {
        self.quiet().max(SHORTEST_PAUSE)
    }

    /// The quiet before the gather that ends the last episode.
    pub(crate) fn quiet(&self) -> Duration {
        self.file.resolved_when.quiet_for.map_or(USUAL_QUIET, |span| span.0)
    }
}

/// One way in which the fault shows.
pub(crate) struct Block {
    pub file: BlockFile,
    pub test: Test,
    /// Its `only_if`.
    pub guard: Option<Expression>,
    /// Its `where`.
    pub comparisons: Vec<Comparison>,
}

pub(crate) enum Test {
    Text { places: Vec<Place>, probe: usize },
    Object(Box<ObjectTest>),
    Analyzer(&'static Analyzer),
}

pub(crate) struct ObjectTest {
    pub kind: String,
    pub namespace: Option<String>,
    /// A condition's type and status.
    pub condition: Option<(String, String)>,
    pub each: Option<String>,
    pub evidence: Option<String>,
    pub when: Option<Expression>,
    pub since: Option<Expression>,
    pub until: Option<Expression>,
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
