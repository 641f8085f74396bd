//! Assembles the [`Diagnosis`]. All archive text is masked on its way in.

mod cluster;
mod coverage;
mod finding;
mod names;
mod summary;
mod unexplained;

use std::time::Duration;

use mg_diagnosis::{ContextLine, Diagnosis, Evidence, Gap, SCHEMA, Window};
use mg_index::Index;
use mg_logs::Time;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::gaps::Stall;
use crate::judge;
use crate::library::Library;
use crate::scene::Scene;
use crate::sighting::Quote;
use crate::timeline;
use crate::wording::safe;

const LONGEST_TEXT: usize = 1200;
const LONGEST_CONTEXT: usize = 300;

/// What to ask of an index.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The shortest silence that counts as a gap. The index must have been built with the same.
    pub gap: Duration,
    /// Rank what happened in this time, rather than what is active.
    pub window: Option<Window>,
    /// The number of threads, or 0 for one on each core.
    pub jobs: usize,
}

impl Library {
    /// Judges an index that was built with this library's [`watch`](Library::watch).
    pub fn diagnose(&self, index: &Index, question: Question) -> Diagnosis {
        let work = || diagnose(&Scene::new(index, self, question.gap), question.window);
        let builder =
            (question.jobs > 0).then(|| ThreadPoolBuilder::new().num_threads(question.jobs));
        match builder.and_then(|builder| builder.build().ok()) {
            Some(pool) => pool.install(work),
            None => work(),
        }
    }
}

fn diagnose(scene: &Scene, window: Option<Window>) -> Diagnosis {
    let judgement = judge::judge(scene, window);
    let judged = || {
        let drafts = judgement.drafts.par_iter().enumerate();
        let findings: Vec<_> =
            drafts.map(|(rank, draft)| finding::finding(scene, rank, draft)).collect();
        let timeline = timeline::timeline(scene, &findings);
        (findings, timeline)
    };
    let described = || Diagnosis {
        schema: SCHEMA,
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        cluster: cluster::cluster(scene),
        window,
        gaps: scene.gaps().iter().map(|found| gap(scene, found)).collect(),
        unexplained: unexplained::unexplained(scene, &judgement),
        coverage: coverage::coverage(scene, &judgement),
        lanes: timeline::lanes(scene),
        inventory: cluster::inventory(scene),
        names: names::names(scene),
        ..Diagnosis::default()
    };
    let ((findings, timeline), described) = rayon::join(judged, described);
    let mut diagnosis = Diagnosis { findings, timeline, ..described };
    summary::conclude(scene, &judgement.drafts, &mut diagnosis);
    diagnosis.mask_secrets();
    diagnosis
}

fn timestamp(time: Time) -> Option<jiff::Timestamp> {
    time.is_dated().then(|| time.timestamp())
}

fn evidence(scene: &Scene, quote: &Quote) -> Evidence {
    let text = safe(&quote.line.text, LONGEST_TEXT);
    let context = quote
        .context
        .iter()
        .map(|line| ContextLine { line: line.number, text: safe(&line.text, LONGEST_CONTEXT) });
    Evidence {
        path: safe(scene.index.bundle.short_path(&quote.path), usize::MAX),
        line: quote.line.number,
        time: timestamp(quote.line.time),
        // Only a part of the masked text is safe to repeat.
        matched: Some(quote.matched.clone())
            .filter(|matched| !matched.is_empty() && text.contains(matched)),
        note: Some(quote.note.clone()).filter(|note| !note.is_empty()),
        context: context.collect(),
        text,
    }
}

fn gap(scene: &Scene, gap: &crate::gaps::Gap) -> Gap {
    let (log, line) = gap.before;
    Gap {
        path: scene.index.bundle.short_path(&log.path).to_owned(),
        line: line.number,
        node: log.node.clone(),
        source: if gap.stall == Some(Stall::Host) { "host".to_owned() } else { log.source() },
        start: gap.run.first.timestamp(),
        end: gap.run.last.timestamp(),
        seconds: gap.run.length().as_secs(),
        class: gap.class,
        reason: gap.reason.clone(),
        evidence: gap.evidence.iter().map(|quote| evidence(scene, quote)).collect(),
    }
}
