//! Reaches every string of a diagnosis that can hold text from the input.
//!
//! Each struct is taken apart without `..`, so a new field does not compile until it is sorted
//! here into text, which is masked and redacted, or not.

use std::borrow::Cow;
use std::mem::take;

use aho_corasick::AhoCorasick;
use foldhash::HashSet;

use crate::secrets::secret_value;
use crate::*;

type Visit<'v, 'a> = &'v mut dyn FnMut(&'a mut String);

const BATCHES: usize = 32;

/// A part of a diagnosis.
#[doc(hidden)]
pub struct Batch<'a>(Box<dyn Texts + Send + 'a>);

fn mask_batch(batch: &mut Batch) {
    // A few paths and reasons are repeated many thousands of times.
    let mut clean: HashSet<&str> = HashSet::default();
    batch.0.texts(&mut |text| {
        if !text.is_empty() && !clean.contains(text.as_str()) {
            match mask_secrets(text) {
                Cow::Owned(masked) => *text = masked,
                Cow::Borrowed(_) => drop(clean.insert(text)),
            }
        }
    });
}

impl Diagnosis {
    /// Calls `visit` on every string that can hold text from the input, in a fixed order. Finding
    /// ids, rule ids, versions and the rules' sources are left out.
    pub fn for_each_text(&mut self, mut visit: impl FnMut(&mut String)) {
        self.texts(&mut visit);
    }

    /// Masks the credentials in every string.
    pub fn mask_secrets(&mut self) {
        self.mask_secrets_in_batches(|batches, mask| {
            batches.iter_mut().for_each(|batch| mask(batch))
        });
    }

    /// The same, for a caller who has threads: `run` must call `mask` on each batch.
    #[doc(hidden)]
    pub fn mask_secrets_in_batches(&mut self, run: impl FnOnce(&mut [Batch], fn(&mut Batch))) {
        self.mask_values_below_their_names();
        let (mut findings, mut gaps, mut timeline) =
            (take(&mut self.findings), take(&mut self.gaps), take(&mut self.timeline));
        let mut batches = vec![
            Batch(Box::new(&mut *self)),
            Batch(Box::new(&mut gaps[..])),
            Batch(Box::new(&mut timeline[..])),
        ];
        let size = findings.len().div_ceil(BATCHES).max(1);
        batches.extend(findings.chunks_mut(size).map(|some| Batch(Box::new(some))));
        run(&mut batches, mask_batch);
        drop(batches);
        (self.findings, self.gaps, self.timeline) = (findings, gaps, timeline);
    }

    /// `name: DB_PASSWORD` and its `value:` can be two lines, and a title can quote the second.
    fn mask_values_below_their_names(&mut self) {
        let quoted = self.findings.iter_mut().map(|finding| &mut finding.evidence);
        let quoted = quoted.chain(self.unexplained.iter_mut().map(|error| &mut error.evidence));
        let quoted = quoted.chain(self.gaps.iter_mut().map(|gap| &mut gap.evidence));
        let mut secrets: Vec<String> = quoted.flatten().flat_map(mask_values).collect();
        // A shorter one could be any word.
        secrets.retain(|secret| secret.len() >= 6);
        if let Ok(finder) = AhoCorasick::new(&secrets)
            && !secrets.is_empty()
        {
            let masks = vec![MASK; secrets.len()];
            self.for_each_text(|text| *text = finder.replace_all(text, &masks));
        }
    }
}

/// Masks the `value:` lines of one quote, and gives those values that are known to be credentials.
fn mask_values(evidence: &mut Evidence) -> Vec<String> {
    let context = evidence.context.iter_mut().map(|line| (line.line, &mut line.text));
    let mut lines: Vec<_> = context.chain([(evidence.line, &mut evidence.text)]).collect();
    lines.sort_by_key(|(number, _)| *number);
    let (mut secrets, mut before) = (Vec::new(), None);
    for (_, text) in lines {
        if let Some(secret) = secret_value(before, text).map(str::to_owned) {
            if let Some(at) = text.rfind(&secret) {
                text.replace_range(at..at + secret.len(), MASK);
            }
            secrets.extend(before.map(|_| secret));
        }
        before = Some(text.as_str());
    }
    secrets
}

trait Texts {
    fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>);
}

impl Texts for String {
    fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>) {
        visit(self);
    }
}

impl<T: Texts> Texts for Option<T> {
    fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>) {
        self.iter_mut().for_each(|item| item.texts(visit));
    }
}

impl<T: Texts + ?Sized> Texts for &mut T {
    fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>) {
        (**self).texts(visit);
    }
}

impl<T: Texts> Texts for [T] {
    fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>) {
        self.iter_mut().for_each(|item| item.texts(visit));
    }
}

/// For each struct: the fields that hold text, a semicolon, and the fields that do not.
macro_rules! texts {
    ($($name:ident { $($text:ident),* ; $($other:ident),* })*) => {$(
        impl Texts for $name {
            fn texts<'a>(&'a mut self, visit: Visit<'_, 'a>) {
                let $name { $($text,)* $($other: _,)* } = self;
                $($text.texts(visit);)*
            }
        }
    )*};
}

texts! {
    Diagnosis {
        summary, undetermined, cluster, findings, gaps, unexplained, coverage, timeline, lanes,
        inventory, phases, story, etcd, update, settings, names;
        schema, tool_version, verdict, window, redacted
    }
    Cluster {
        id, name, progress;
        version, platform, gathered_at, year_unknown, nodes, control_plane, arbiters, workers
    }
    Finding {
        title, brief, explanation, next_steps, component, subjects, nodes, error, evidence,
        links, rivals, rank_reason, steps;
        id, rule, severity, state, scope, subject_count, first_seen, last_seen, periods, count,
        caused_by, sources, confidence, known_issues
    }
    Link { reason; cause, basis }
    Rival { reason; finding }
    Step { text, command; runs_on }
    Subject { namespace, name; kind }
    Evidence { path, text, matched, note, context; line, time }
    ContextLine { text; line }
    Unexplained { template, source, evidence; count, ongoing, first_seen, last_seen }
    Gap { path, node, source, reason, evidence; line, start, end, seconds, class }
    Entry { text, nodes, subjects, component, path; time, end, kind, count, finding, line }
    Story { subject, steps; findings, is_gone }
    Phase { name, path; start, end, line }
    EtcdSummary { members, alarms; quota_bytes }
    EtcdMember {
        name, address, path;
        id, leader, learner, healthy, version, size_bytes, used_bytes, line
    }
    UpdateSummary {
        operators_updating, pools, waiting_on;
        from, to, started, operators, operators_updated
    }
    PoolProgress { name; paused, nodes, updated, available, progressing, draining, degraded }
    Setting { group, name, value; }
    Lane { name; kind, active }
    Coverage {
        problems, not_checked, not_applicable, missing;
        complete, files, objects, log_lines, checked, idle_gaps_left_out
    }
    Problem { path, message; }
    NotChecked { reason; rule }
    Missing { what, reason; }
    Inventory { nodes, operators, machines, pods; unhealthy_pods }
    NodeRow { name, status, roles, address; healthy, version }
    OperatorRow { name, message; healthy, version, available, progressing, degraded }
    MachineRow { name, node, message; healthy, phase }
    PodRow { namespace, name, status, node; ready, restarts }
    Names { cluster, ids, domains, hosts, accounts, folders; }
}
