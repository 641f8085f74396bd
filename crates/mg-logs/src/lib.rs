//! Log bytes to records, pattern matches and spans of activity.
//!
//! A [`Scanner`] reads a log once and keeps a bounded summary of each writer in it, a [`Stream`].
//! It knows neither files nor rules: what to look for comes as [`Signature`]s.
//!
//! This crate is internal to `mg-analyze`, and its interface may change in any release.

mod activity;
mod capped;
mod envelope;
mod error_chain;
mod error_text;
mod fragments;
mod header;
mod journal;
mod journal_fields;
mod journal_lines;
mod local_time;
mod moment;
mod pattern;
mod record;
mod scanner;
mod sieve;
mod signature;
mod stream;
mod tally;
mod template;
mod time;
mod verdict;
mod vocabulary;

pub use activity::{Activity, Discontinuity, Run, Silence};
pub use envelope::{Envelope, Framing};
pub use error_chain::{ErrorChain, ErrorClass};
pub use fragments::Fragments;
pub use header::Level;
pub use header::{has_header, message_of};
pub use journal_fields::shows_journal_fields;
pub use journal_lines::JournalLines;
pub use moment::{Moment, MomentError};
pub use pattern::{Pattern, PatternError};
pub use record::Line;
pub use scanner::{Scan, Scanner};
pub use signature::{
    Captures, Claim, Comparison, Match, Matcher, Matches, Selection, Signature, quantity,
};
pub use stream::{SignalLine, Stream};
pub use tally::{Minute, Sample, Tally};
pub use template::{ErrorTemplate, template, template_id};
pub use time::{Time, parse_duration, parse_time_prefix};
