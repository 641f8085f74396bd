//! An old cluster has millions of idle gaps. The longest are kept, and the rest only counted.

use std::cmp::Reverse;

use mg_diagnosis::GapClass;

use crate::context::Context;
use crate::gap::{Gap, Gaps};

/// The idle gaps that are kept.
const MOST_IDLE: usize = 2000;

impl<'a> Gaps<'a> {
    /// Adds gaps whose classes are final. Idle ones outside the window are of no use.
    pub(super) fn add(&mut self, context: &Context, more: Vec<Gap<'a>>) {
        let (mut idle, others): (Vec<_>, Vec<_>) =
            more.into_iter().partition(|gap| gap.class == GapClass::Idle);
        idle.retain(|gap| gap.is_in(context.question.window));
        self.telling.extend(others);
        self.idle.extend(idle);
        if self.idle.len() > 4 * MOST_IDLE {
            self.keep_longest_idle(context);
        }
    }

    pub(super) fn keep_longest_idle(&mut self, context: &Context) {
        if self.idle.len() > MOST_IDLE && !context.question.every_gap {
            let by_length = |gap: &Gap<'a>| (Reverse(gap.run.length()), gap.order());
            self.idle.select_nth_unstable_by_key(MOST_IDLE, by_length);
            self.idle_left_out += (self.idle.len() - MOST_IDLE) as u64;
            self.idle.truncate(MOST_IDLE);
        }
    }
}
