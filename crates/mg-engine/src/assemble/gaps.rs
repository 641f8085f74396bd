//! The silences that a report lists. An old cluster has millions of idle ones.

use std::cmp::Reverse;

use mg_diagnosis::{Diagnosis, Gap, GapClass};

use super::evidence::evidence;
use crate::context::Context;
use crate::gap::Stall;

/// The idle gaps that are kept. The rest are counted.
const MOST_IDLE: usize = 2000;

/// Lists the gaps of the diagnosis' window in time order: all of them, or only the longest idle ones.
pub(super) fn list(context: &Context, every_gap: bool, diagnosis: &mut Diagnosis) {
    let window = diagnosis.window.unwrap_or_default();
    let mut gaps: Vec<_> = crate::gaps::all(context).iter().enumerate().collect();
    gaps.retain(|(_, gap)| window.overlaps(gap.run.first.timestamp(), gap.run.last.timestamp()));
    let idle = gaps.iter().filter(|(_, gap)| gap.class == GapClass::Idle).count();
    if idle > MOST_IDLE && !every_gap {
        gaps.sort_by_key(|(_, gap)| (gap.class == GapClass::Idle, Reverse(gap.run.length())));
        gaps.truncate(gaps.len() - (idle - MOST_IDLE));
        gaps.sort_unstable_by_key(|&(position, _)| position);
        diagnosis.coverage.idle_gaps_left_out = (idle - MOST_IDLE) as u64;
    }
    diagnosis.gaps = gaps.into_iter().map(|(_, found)| gap(context, found)).collect();
}

fn gap(context: &Context, gap: &crate::gap::Gap) -> Gap {
    let (log, line) = gap.before;
    Gap {
        path: context.index.bundle.short_path(&log.path).to_owned(),
        line: line.number,
        node: log.node.clone(),
        source: if gap.stall == Some(Stall::Host) { "host".to_owned() } else { log.source() },
        start: gap.run.first.timestamp(),
        end: gap.run.last.timestamp(),
        seconds: gap.run.length().as_secs(),
        class: gap.class,
        reason: gap.reason.clone(),
        evidence: gap.evidence.iter().map(|quote| evidence(context, quote)).collect(),
    }
}
