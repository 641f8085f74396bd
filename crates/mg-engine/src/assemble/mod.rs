//! Assembles the [`Diagnosis`]. All archive text is masked on its way in.

mod cluster;
mod coverage;
mod evidence;
mod finding;
mod gaps;
mod known_issues;
mod summary;
mod unexplained;

use mg_diagnosis::{Diagnosis, SCHEMA};
use mg_index::Index;
use mg_rules::Library;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::context::Context;
use crate::judge;
use crate::question::Question;
use crate::timeline;

/// Judges an index that was built with this library's [`index_plan`](Library::index_plan).
pub fn diagnose(library: &Library, index: &Index, question: Question) -> Diagnosis {
    let work = || assemble(&Context::new(index, library, question));
    let builder = (question.jobs > 0).then(|| ThreadPoolBuilder::new().num_threads(question.jobs));
    match builder.and_then(|builder| builder.build().ok()) {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

pub(crate) fn assemble(context: &Context) -> Diagnosis {
    let window = context.question.window;
    let judgement = judge::judge(context);
    let judged = || {
        let faults = judgement.faults.par_iter().enumerate();
        let findings: Vec<_> =
            faults.map(|(rank, fault)| finding::finding(context, rank, fault)).collect();
        let timeline = timeline::timeline(context, &findings);
        (findings, timeline)
    };
    let described = || Diagnosis {
        schema: SCHEMA,
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        cluster: cluster::cluster(context),
        window,
        unexplained: unexplained::unexplained(context, &judgement),
        coverage: coverage::coverage(context, &judgement, window),
        lanes: timeline::lanes(context),
        inventory: cluster::inventory(context),
        phases: context.phases(),
        etcd: context.etcd_summary(),
        update: context.update(),
        settings: context.settings(),
        names: mg_cluster::names(context),
        ..Diagnosis::default()
    };
    let ((findings, timeline), described) = rayon::join(judged, described);
    let mut diagnosis = Diagnosis { findings, timeline, ..described };
    gaps::list(context, &mut diagnosis);
    diagnosis.keep_to_window();
    summary::conclude(context, &judgement.faults, &mut diagnosis);
    diagnosis.mask_secrets();
    diagnosis
}
