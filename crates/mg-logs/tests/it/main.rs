//! Log reading through the crate's public face.

mod envelopes;
mod formats;
mod journal_formats;
mod journals;
mod patterns;
mod properties;
mod records;
mod support;
mod tallies;
mod years;
