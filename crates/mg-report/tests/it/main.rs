//! Tests of every format, on diagnoses that are built by hand.

mod any_text;
mod compare;
mod html;
mod jira;
mod markup;
mod redact;
mod samples;
mod text;
mod wording;
