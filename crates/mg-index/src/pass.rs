//! One parallel pass over the inputs that hides their layouts: objects and logs come out.

use std::path::Path;

use mg_archive::{Input, Member, Select};

use crate::dispatch;
use crate::error::Error;
use crate::kind::ResourcePath;
use crate::layout::{self, MemberKind, must_gather};
use crate::log::Origin;
use crate::settle::settle;
use crate::walk::{Reader, Settings, Walked};

/// Chooses the members that a reader wants.
struct Chooser<'a, R>(&'a R);

/// Reads the inputs once, in parallel.
pub fn walk<R: Reader>(
    inputs: &[Input],
    settings: &Settings,
    reader: &R,
) -> Result<Walked<R::Log>, Error> {
    let read = |member: &mut Member| dispatch::read(member, reader, &settings.yaml);
    let walk = mg_archive::read(inputs, &settings.archive, &Chooser(reader), read)?;
    Ok(settle(walk, reader.whole_lines()))
}

impl<R: Reader> Select for Chooser<'_, R> {
    fn file(&self, path: &str) -> bool {
        let wants = |resource: &ResourcePath| self.0.objects(Some(resource)).is_some();
        match layout::classify(path).member_kind {
            MemberKind::Objects(resource) | MemberKind::List(resource) => wants(&resource),
            MemberKind::Status(kind) => wants(&ResourcePath::of_kind(kind)),
            MemberKind::FailedUnits => wants(&ResourcePath::of_kind("FailedUnit")),
            MemberKind::Log(origin) => self.0.wants_log(&origin),
            MemberKind::LogOfNodes { program } => {
                self.0.wants_log(&Origin::Journal { unit: Some(program), node: None })
            }
            MemberKind::Timestamp
            | MemberKind::Marker
            | MemberKind::Sosreport
            | MemberKind::Unknown => true,
            MemberKind::Ignored => false,
        }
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
