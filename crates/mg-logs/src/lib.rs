//! Log bytes to records, pattern matches and spans of activity.
//!
//! A [`Scanner`] reads a log once and keeps a bounded summary of each writer in it, a [`Stream`].
//! It knows neither files nor rules: what to look for comes as [`Probe`]s.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod activity;
mod capped;
mod envelope;
mod header;
mod moment;
mod pattern;
mod probe;
mod record;
mod scanner;
mod shape;
mod sieve;
mod stream;
mod tally;
mod time;

pub use activity::{Activity, Run, Seam, Silence};
pub use envelope::{Envelope, Framing, strip_colours};
pub use header::message_of;
pub use moment::{Moment, MomentError};
pub use pattern::{Pattern, PatternError};
pub use probe::{Captures, Claim, Comparison, Match, Matcher, Matches, Probe, Selection, quantity};
pub use record::Line;
pub use scanner::{Scan, Scanner};
pub use shape::{Shape, shape_id, template};
pub use stream::{Mark, Stream};
pub use tally::{Minute, Sample, Tally};
pub use time::{Time, parse_duration, parse_time_prefix};
