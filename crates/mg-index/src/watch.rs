//! What an index should look for, and the reader that does so.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::time::Duration;

use foldhash::HashMap;
use mg_logs::{Matcher, Scan, Scanner};
use mg_yaml::Filter;

use crate::kind::{Hint, KindName};
use crate::log::{Log, LogSelector, Origin, unit_of};
use crate::prune::Filters;
use crate::recognise::Recogniser;
use crate::walk::{LogFile, Reader};

/// What to look for. It is plain data: the index does not know what any of it means.
pub struct Watch<'a> {
    /// The probes for logs.
    pub matcher: &'a Matcher,
    /// The indexes of the probes that apply to each kind of log.
    pub logs: BTreeMap<LogSelector, Vec<usize>>,
    /// The kinds to parse, each in one namespace or in all.
    pub kinds: BTreeSet<(&'a str, Option<&'a str>)>,
    /// The field names that must survive pruning.
    pub fields: BTreeSet<String>,
    /// The components of which a line a minute is kept, to show that their node was alive.
    pub witnesses: &'a [&'a str],
    /// Shorter silences are not kept.
    pub shortest_silence: Duration,
}

/// Reads what a [`Watch`] asks for.
pub(crate) struct Watcher<'a> {
    watch: &'a Watch<'a>,
    /// For each resource name, the groups and namespaces that are wanted.
    plurals: HashMap<String, Vec<Wanted<'a>>>,
    filters: Filters,
}

struct Wanted<'a> {
    group: Option<&'a str>,
    namespace: Option<&'a str>,
}

impl<'a> Watcher<'a> {
    pub(crate) fn new(watch: &'a Watch<'a>) -> Watcher<'a> {
        let mut plurals: HashMap<String, Vec<Wanted>> = HashMap::default();
        for &(kind, namespace) in &watch.kinds {
            let name = KindName::parse(kind);
            plurals.entry(name.plural()).or_default().push(Wanted { group: name.group, namespace });
        }
        Watcher { watch, plurals, filters: Filters::new(&watch.fields) }
    }

    /// A loose log is scanned for everything, because its writer is known only afterwards.
    fn enabled(&self, origin: &Origin, component: &str) -> Vec<bool> {
        let mut enabled = vec![*origin == Origin::Loose; self.watch.matcher.probes().len()];
        for (_, probes) in
            self.watch.logs.iter().filter(|(logs, _)| logs.selects(origin, component))
        {
            probes.iter().for_each(|&probe| enabled[probe] = true);
        }
        enabled
    }
}

impl Reader for Watcher<'_> {
    type Log = Vec<Log>;

    fn objects(&self, hint: Option<&Hint>) -> Option<&Filter> {
        let Some(hint) = hint else { return Some(self.filters.of("")) };
        let covers = |wanted: &Wanted| {
            wanted.group.is_none_or(|group| group == hint.group)
                && wanted.namespace.is_none_or(|namespace| {
                    hint.namespace.is_empty() || namespace == hint.namespace
                })
        };
        self.plurals.get(&hint.plural)?.iter().any(covers).then(|| self.filters.of(&hint.plural))
    }

    fn wants_log(&self, _: &Origin) -> bool {
        true
    }

    fn log(&self, file: LogFile) -> Vec<Log> {
        let LogFile { path, origin, framing, lines_before, pieces } = file;
        let (named, node) = match &origin {
            Origin::Container { container, .. } => (Some(container.as_str()), None),
            Origin::Journal { unit, node } => (unit.as_deref(), node.as_deref()),
            Origin::Kernel { node } => (Some("kernel"), node.as_deref()),
            Origin::Collector => (Some("must-gather"), None),
            Origin::Loose => (None, None),
        };
        let enabled = |program: &str| self.enabled(&origin, named.unwrap_or(program));
        let mut scanner = Scanner::new(Scan {
            matcher: self.watch.matcher,
            framing,
            shortest_silence: self.watch.shortest_silence,
            split_by: matches!(origin, Origin::Journal { unit: None, .. }).then_some(unit_of),
            enabled: &enabled,
        });
        let mut recogniser = (origin == Origin::Loose).then(Recogniser::default);
        scanner.skip_lines(lines_before);
        pieces(&mut |piece| {
            scanner.feed(piece);
            recogniser.iter_mut().for_each(|recogniser| recogniser.feed(piece));
        });
        let named = named.or(recogniser.map(|recogniser| recogniser.component(path)));
        let mut streams = scanner.finish();
        if named.is_none_or(|name| !self.watch.witnesses.contains(&name)) {
            streams.iter_mut().for_each(|stream| stream.activity.passing = Default::default());
        }
        let logs = streams.into_iter().map(|stream| Log {
            path: Arc::clone(path),
            origin: origin.clone(),
            component: named.unwrap_or(&stream.program).to_owned(),
            node: node.unwrap_or(&stream.host).to_owned(),
            stream,
        });
        logs.collect()
    }
}
