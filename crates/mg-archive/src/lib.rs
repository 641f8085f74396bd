//! Internal to mg-analyze: any container or directory as a stream of members.
//!
//! [`read`] passes every selected file of its inputs to a function, in parallel and in one pass. Containers are told
//! apart by their first bytes, nothing is extracted, and damage costs only what it destroyed. [`Limits`] bound what a
//! hostile input can cost.

mod buffered;
mod compression;
mod directory;
mod error;
mod format;
mod input;
mod ledger;
mod limits;
mod lines;
mod member;
mod parts;
mod paths;
mod queue;
mod reader;
mod run;
mod source;
mod tar;
mod text;
mod zip;

pub use error::{Cause, Error};
pub use input::{Input, Options, Progress, Select};
pub use ledger::{Problem, Walk};
pub use limits::Limits;
pub use member::Member;
pub use paths::segments;
pub use run::{inflate_only, read};
