//! Assembles the [`Diagnosis`]. All archive text is masked on its way in.

mod cluster;
mod coverage;
mod evidence;
mod finding;
mod gaps;
mod known_issues;
mod summary;
mod unexplained;

use mg_diagnosis::{Diagnosis, Finding, SCHEMA};
use mg_index::Index;
use mg_rules::Library;
use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

use crate::context::Context;
use crate::episode::Fault;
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
    let (mut diagnosis, changes) = rayon::join(described, || timeline::changes(context));
    let undetermined =
        judgement.faults.first().and_then(|headline| summary::undetermined(context, headline));
    diagnosis.findings = findings(context, judgement.faults);
    diagnosis.timeline = timeline::timeline(context, changes, &diagnosis.findings);
    gaps::list(context, &mut diagnosis);
    diagnosis.keep_to_window();
    summary::conclude(context, undetermined, &mut diagnosis);
    diagnosis.mask_secrets_in_batches(|batches, mask| batches.par_iter_mut().for_each(mask));
    diagnosis
}

/// Each fault is freed once it is worded, since there can be very many.
fn findings(context: &Context, faults: Vec<Fault>) -> Vec<Finding> {
    let ranked = faults.into_par_iter().enumerate();
    ranked.map(|(rank, fault)| finding::finding(context, rank, &fault)).collect()
}
