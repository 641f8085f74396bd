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
use mg_rules::{Library, Rule};
use rayon::prelude::*;

use crate::context::Context;
use crate::episode::Fault;
use crate::judge;
use crate::observe::unknown::UNKNOWN_ERRORS;
use crate::parallel;
use crate::question::Question;
use crate::timeline;

/// Judges an index that was built with this library's [`index_plan`](Library::index_plan).
pub fn diagnose(library: &Library, index: &Index, question: Question) -> Diagnosis {
    parallel::with_jobs(question.jobs, || assemble(&Context::new(index, library, question)))
}

/// Judges one of a rule's own cases. Only the rule for unknown errors has candidates promoted.
pub fn diagnose_case(
    library: &Library,
    rule: &Rule,
    index: &Index,
    question: Question,
) -> Diagnosis {
    let mut context = Context::new(index, library, question);
    context.promotes = rule.uses_analyzer(UNKNOWN_ERRORS.name);
    assemble(&context)
}

fn assemble(context: &Context) -> Diagnosis {
    let window = context.question.window;
    let unlinked = judge::apply_rules(context);
    let described = || Diagnosis {
        schema: SCHEMA,
        tool_version: env!("CARGO_PKG_VERSION").to_owned(),
        cluster: cluster::cluster(context),
        window,
        lanes: timeline::lanes(context),
        inventory: cluster::inventory(context),
        phases: context.phases(),
        etcd: context.etcd_summary(),
        update: context.update(),
        settings: context.settings(),
        names: mg_cluster::names(context),
        ..Diagnosis::default()
    };
    let judged = || {
        let judgement = judge::link(context, unlinked);
        let (unexplained, coverage) = parallel::join(
            || unexplained::unexplained(context, &judgement),
            || coverage::coverage(context, &judgement, window),
        );
        (unexplained, coverage, judgement)
    };
    let ((unexplained, coverage, judgement), (described, changes)) =
        parallel::join(judged, || (described(), timeline::changes(context)));
    let mut diagnosis = Diagnosis { unexplained, coverage, ..described };
    let undetermined =
        judgement.faults.first().and_then(|headline| summary::undetermined(context, headline));
    diagnosis.findings = findings(context, judgement.faults);
    (diagnosis.timeline, diagnosis.gaps) = parallel::join(
        || timeline::timeline(context, changes, &diagnosis.findings),
        || gaps::list(context),
    );
    diagnosis.keep_to_window();
    summary::conclude(context, undetermined, &mut diagnosis);
    diagnosis.mask_secrets_in_batches(|batches, mask| {
        parallel::map(batches.iter_mut(), mask).for_each(drop)
    });
    diagnosis
}

/// Each fault is freed once it is worded, since there can be very many.
fn findings(context: &Context, faults: Vec<Fault>) -> Vec<Finding> {
    let ranked = faults.into_par_iter().enumerate();
    ranked.map(|(rank, fault)| finding::finding(context, rank, &fault)).collect()
}
