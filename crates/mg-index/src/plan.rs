//! What an index should look for, and the reader that does so.

use std::collections::BTreeMap;
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use mg_logs::{Matcher, Scan, Scanner};
use mg_sort::SortedSet;
use mg_yaml::Filter;

use crate::kind::{KindName, ResourcePath};
use crate::layout::classify;
use crate::log::{Log, LogSelector, Origin, unit_of};
use crate::loose::Recogniser;
use crate::prune::Filters;
use crate::walk::{LogFile, Reader};

/// What to look for. It is plain data: the index does not know what any of it means.
pub struct IndexPlan<'a> {
    /// The signatures for logs.
    pub matcher: &'a Matcher,
    /// The indexes of the signatures that apply to each kind of log.
    pub logs: BTreeMap<LogSelector, Vec<usize>>,
    /// The kinds to parse, each in one namespace or in all. `*` asks for the conditions of the rest.
    pub kinds: SortedSet<(&'a str, Option<&'a str>)>,
    /// The field names that must survive pruning.
    pub fields: Vec<&'a str>,
    /// The components of which a line a minute is kept, to show that their node was alive.
    pub liveness_components: &'a [&'a str],
    /// Shorter silences are not kept.
    pub shortest_silence: Duration,
}

/// Reads what a [`IndexPlan`] asks for.
pub(crate) struct PlanReader<'a> {
    plan: &'a IndexPlan<'a>,
    /// For each resource name, the groups and namespaces that are wanted.
    plurals: HashMap<String, Vec<Wanted<'a>>>,
    filters: Filters,
}

struct Wanted<'a> {
    group: Option<&'a str>,
    namespace: Option<&'a str>,
}

impl<'a> PlanReader<'a> {
    pub(crate) fn new(plan: &'a IndexPlan<'a>) -> PlanReader<'a> {
        let mut plurals: HashMap<String, Vec<Wanted>> = HashMap::default();
        for &(kind, namespace) in &plan.kinds {
            let name = KindName::parse(kind);
            plurals.entry(name.plural()).or_default().push(Wanted { group: name.group, namespace });
        }
        PlanReader { plan, plurals, filters: Filters::new(&plan.fields) }
    }

    /// A loose log is scanned for everything, because its writer is known only afterwards.
    fn enabled(&self, origin: &Origin, component: &str) -> Vec<bool> {
        let mut enabled = vec![*origin == Origin::Loose; self.plan.matcher.signatures().len()];
        for (_, signatures) in
            self.plan.logs.iter().filter(|(logs, _)| logs.selects(origin, component))
        {
            signatures.iter().for_each(|&signature| enabled[signature] = true);
        }
        enabled
    }
}

impl Reader for PlanReader<'_> {
    type Log = Vec<Log>;

    fn objects(&self, resource: Option<&ResourcePath>) -> Option<&Filter> {
        let Some(resource) = resource else { return Some(self.filters.of("")) };
        let covers = |wanted: &Wanted| {
            wanted.group.is_none_or(|group| group == resource.group)
                && wanted.namespace.is_none_or(|namespace| {
                    resource.namespace.is_empty() || namespace == resource.namespace
                })
        };
        match self.plurals.get(&resource.plural) {
            Some(wanted) if wanted.iter().any(covers) => Some(self.filters.of(&resource.plural)),
            _ if self.plan.kinds.contains(&("*", None)) => self.filters.conditions_of(resource),
            _ => None,
        }
    }

    fn wants_log(&self, _: &Origin) -> bool {
        true
    }

    fn log(&self, file: LogFile) -> Vec<Log> {
        let LogFile { path, origin, framing, lines_before, line_numbers, attribution, pieces } =
            file;
        let (named, node) = match &origin {
            Origin::Container { container, .. } => (Some(container.as_str()), None),
            Origin::Journal { unit, node } => (unit.as_deref(), node.as_deref()),
            Origin::Kernel { node } => (Some("kernel"), node.as_deref()),
            Origin::Collector => (Some("must-gather"), None),
            Origin::Loose => (
                Some(&*attribution.component).filter(|name| !name.is_empty()),
                Some(&*attribution.node),
            ),
        };
        let enabled = |program: &str| self.enabled(&origin, named.unwrap_or(program));
        let mut scanner = Scanner::new(Scan {
            matcher: self.plan.matcher,
            framing,
            shortest_silence: self.plan.shortest_silence,
            split_by: matches!(origin, Origin::Journal { unit: None, .. }).then_some(unit_of),
            enabled: &enabled,
        });
        let mut recogniser = (origin == Origin::Loose && named.is_none()).then(Recogniser::default);
        if classify(path).root.is_none() {
            scanner.keep_records();
        }
        scanner.skip_lines(lines_before);
        scanner.number_lines(line_numbers);
        pieces(&mut |piece| {
            scanner.feed(piece);
            recogniser.iter_mut().for_each(|recogniser| recogniser.feed(piece));
        });
        let mut streams = scanner.finish();
        // The name of a file of bare messages is a bug's title, and says nothing of their writer.
        let is_dated = streams.iter().any(|stream| stream.activity.first.is_some());
        let file = if attribution.is_excerpt && !is_dated { "" } else { &**path };
        let named = named.or(recogniser.map(|recogniser| recogniser.component(file)));
        if named.is_none_or(|name| !self.plan.liveness_components.contains(&name)) {
            streams.iter_mut().for_each(|stream| stream.activity.passing = Default::default());
        }
        let logs = streams.into_iter().map(|stream| Log {
            path: Arc::clone(path),
            origin: origin.clone(),
            component: named.unwrap_or(&stream.program).to_owned(),
            node: node.unwrap_or(&stream.host).to_owned(),
            attribution: attribution.clone(),
            stream,
        });
        logs.collect()
    }
}
