//! What every stage of one diagnosis reads: the cluster and the rules.

use std::ops::Deref;
use std::sync::OnceLock;

use mg_cluster::{Boot, Cluster};
use mg_index::{Index, Log};
use mg_logs::{Matches, Selection, SignalLine, message_of};
use mg_rules::Library;

use crate::gap::Gaps;
use crate::question::Question;
use crate::signals::Signals;

pub(crate) struct Context<'a> {
    cluster: Cluster<'a>,
    pub library: &'a Library,
    pub question: Question,
    pub signals: Signals<'a>,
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
            signals: Signals::new(index, library),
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
    pub(crate) fn signal_lines<'c>(
        &'c self,
        log: &Log,
        signal: &'static str,
    ) -> impl DoubleEndedIterator<Item = &'a SignalLine> + Clone + use<'c, 'a> {
        self.signals.of(log, signal).iter().copied()
    }
}
