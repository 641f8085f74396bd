//! What every stage of one diagnosis reads: the cluster and the rules.

use std::ops::Deref;
use std::sync::OnceLock;

use mg_cluster::{Boot, Cluster};
use mg_index::{Index, Log, Origin};
use mg_logs::{Matches, Selection, SignalLine, message_of};
use mg_rules::{Library, Purpose};

use crate::gap::Gaps;
use crate::question::Question;

pub(crate) struct Context<'a> {
    cluster: Cluster<'a>,
    pub library: &'a Library,
    pub question: Question,
    /// Whether a match below its thresholds may count for what it explains. A rule's own cases try
    /// its thresholds, so there it may not.
    pub promotes: bool,
    /// Filled by [`crate::gaps::all`].
    pub gaps: OnceLock<Gaps<'a>>,
    /// Filled by [`crate::analyzers::reboots::boots`].
    pub boots: OnceLock<Vec<Boot<'a>>>,
    noise: OnceLock<Selection>,
}

impl<'a> Deref for Context<'a> {
    type Target = Cluster<'a>;

    fn deref(&self) -> &Cluster<'a> {
        &self.cluster
    }
}

impl<'a> Context<'a> {
    pub(crate) fn new(index: &'a Index, library: &'a Library, question: Question) -> Self {
        Context {
            cluster: Cluster::new(index),
            library,
            question,
            promotes: true,
            gaps: OnceLock::new(),
            boots: OnceLock::new(),
            noise: OnceLock::new(),
        }
    }

    /// Whether a line is known noise.
    pub(crate) fn is_noise(&self, line: &str) -> bool {
        let noise = self.noise.get_or_init(|| self.library.enabled(|_| true));
        let (body, mut matches) = (line.len() - message_of(line).len(), Matches::default());
        self.library.matcher.find(line.as_bytes(), body, noise, &mut matches);
        matches.is_noise
    }

    /// The lines of a log that a rule file declares as the signal of this name.
    pub(crate) fn signal_lines<'l>(
        &self,
        log: &'l Log,
        signal: &'l str,
    ) -> impl DoubleEndedIterator<Item = &'l SignalLine> + Clone + use<'l, 'a>
    where
        'a: 'l,
    {
        let library = self.library;
        log.stream.signal_lines.iter().filter(move |signal_line| {
            matches!(&library.purposes[signal_line.signature], Purpose::Signal(name) if name == signal)
                && (log.origin != Origin::Loose || library.applies(signal_line.signature, log))
        })
    }
}
