//! What is asked of a diagnosis.

use std::time::Duration;

use mg_diagnosis::Window;

/// What to ask of an index.
#[derive(Clone, Copy, Debug)]
pub struct Question {
    /// The shortest silence that counts as a gap. The index must have been built with the same.
    pub gap: Duration,
    /// Rank what happened in this time, rather than what is active.
    pub window: Option<Window>,
    /// The number of threads, or 0 for one on each core.
    pub jobs: usize,
    /// List every idle gap, however many there are.
    pub every_gap: bool,
}
