//! One parallel pass over the inputs that hides their layouts: objects and logs come out.

use std::path::Path;
use std::sync::{Mutex, PoisonError};

use mg_archive::{Input, Member, Select};

use crate::dispatch;
use crate::error::Error;
use crate::kind::ResourcePath;
use crate::layout::{self, MemberKind, must_gather};
use crate::log::Origin;
use crate::settle::settle;
use crate::unread::Unread;
use crate::walk::{Reader, Settings, Walked};

/// Chooses the members that a reader wants, and notes the others.
struct Chooser<'a, R>(&'a R, Mutex<Unread>);

/// Reads the inputs once, in parallel.
pub fn walk<R: Reader>(
    inputs: &[Input],
    settings: &Settings,
    reader: &R,
) -> Result<Walked<R::Log>, Error> {
    let read = |member: &mut Member| dispatch::read(member, reader, &settings.yaml);
    let chooser = Chooser(reader, Mutex::default());
    let walk = mg_archive::read(inputs, &settings.archive, &chooser, read)?;
    let unread = chooser.1.into_inner().unwrap_or_else(PoisonError::into_inner);
    Ok(settle(walk, reader.whole_lines(), unread))
}

impl<R: Reader> Select for Chooser<'_, R> {
    fn file(&self, path: &str) -> bool {
        let wants = |resource: &ResourcePath| self.0.objects(Some(resource)).is_some();
        let member_kind = layout::classify(path).member_kind;
        let is_wanted = match &member_kind {
            MemberKind::Objects(resource) | MemberKind::List(resource) => wants(resource),
            MemberKind::Status(kind) => wants(&ResourcePath::of_kind(kind)),
            MemberKind::FailedUnits => wants(&ResourcePath::of_kind("FailedUnit")),
            MemberKind::LogOfNodes { program } => {
                self.0.wants_log(&Origin::Journal { unit: Some(program.clone()), node: None })
            }
            MemberKind::Log(origin) => self.0.wants_log(origin),
            MemberKind::Timestamp
            | MemberKind::Marker
            | MemberKind::Sosreport
            | MemberKind::Unknown => true,
            MemberKind::Ignored => false,
        };
        if !is_wanted {
            self.1.lock().unwrap_or_else(PoisonError::into_inner).note(path, member_kind);
        }
        is_wanted
    }

    fn directory(&self, path: &str) -> bool {
        self.0.wants_directory(path)
    }

    fn prefix(&self, directory: &Path) -> String {
        must_gather::way_to(directory).unwrap_or_default()
    }

    fn archive(&self, path: &str) -> bool {
        !layout::is_ignored_archive(path)
    }
}
