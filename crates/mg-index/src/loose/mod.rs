//! Evidence whose path says nothing: one file may hold logs, documents, tables and prose.
//!
//! `text` undoes what pasting did and divides the lines into sections. `objects` reads the forms
//! that describe objects. `logs` sorts the rest into the logs of programs, and leaves prose out.

mod dump;
pub(crate) mod installer;
mod logs;
mod objects;
mod paste;
mod read;
mod recognise;
mod text;

pub(crate) use self::recognise::Recogniser;
use self::text::{command, names_controller, plain};
