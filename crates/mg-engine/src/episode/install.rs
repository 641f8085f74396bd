//! An install that goes well passes through states that look broken.

use std::time::Duration;

use mg_diagnosis::Severity;
use mg_index::Log;
use mg_rules::Role;

use super::fault::Fault;
use super::occurrence::Grade;
use crate::context::Context;

/// The last operators come up in these last minutes of the usual time.
const FINISH: Duration = Duration::from_secs(8 * 60);
/// No error of an install that goes well lasts longer.
const PASSING: Duration = Duration::from_secs(15 * 60);

/// While an install is young, takes back to `info` what may merely not have come up yet. A cause
/// whose rule counts it at first sight stays, and so does a hard error that does not pass.
pub(crate) fn allow_for_young_install(context: &Context, faults: &mut [Fault]) {
    let Some((began, due)) = context.version.started.zip(context.install_due()) else { return };
    if context.now + FINISH >= due || context.index.logs.iter().any(Log::is_installer) {
        return;
    }
    for fault in faults.iter_mut().filter(|fault| fault.is_active() && fault.counts()) {
        let is_immediate = fault.rule(context).blocks.iter().any(|block| {
            let file = &block.file;
            !file.supporting
                && file.lasting.is_none()
                && file.at_least.is_none()
                && file.distinct.is_none()
        });
        let says_why = fault.role < Role::Symptom && fault.names_a_cause(context);
        if !(says_why && (is_immediate || fault.duration() >= PASSING)) {
            (fault.grade, fault.severity) =
                (Grade::EarlyInInstall(due.since(began)), Severity::Info);
        }
    }
}
