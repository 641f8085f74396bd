//! Reads one member by its kind.

use std::sync::Arc;

use mg_archive::Member;
use mg_logs::{Framing, Time};
use mg_yaml::{Draft, Filter, Tree};

use crate::kind::ResourcePath;
use crate::layout::{self, Layout, MemberKind, installer_bundle};
use crate::log::Origin;
use crate::object::{Object, Provenance};
use crate::status_file;
use crate::walk::{LogFile, Reader, Sink};

/// What one member gave.
pub(crate) struct MemberContents<L> {
    pub(crate) input: usize,
    pub(crate) path: Arc<str>,
    /// Where its layout starts, if its path belongs to one.
    pub(crate) root: Option<String>,
    /// The layouts that its path or its content shows.
    pub(crate) layouts: Vec<Layout>,
    pub(crate) placement: Placement,
    pub(crate) objects: Vec<Object>,
    pub(crate) collected: Option<ResourcePath>,
    pub(crate) logs: Vec<L>,
    pub(crate) stamps: Vec<Time>,
}

/// How a member came to be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Placement {
    /// Its path says what it is.
    Placed,
    /// It is a file that the gather's client writes, or a timestamp.
    ClientFile,
    /// Its name says which kind it lists.
    List,
    /// Only its content says what it is.
    Unplaced,
    /// It is an input by itself.
    Given,
    Sosreport,
    AuditLog,
}

/// A member that is being read.
pub(crate) struct Visit<'a, R: Reader> {
    pub(crate) reader: &'a R,
    pub(crate) yaml: &'a mg_yaml::Limits,
    pub(crate) found: MemberContents<R::Log>,
    /// What could not be read, and whether that is for a limit.
    pub(crate) problems: Vec<(String, bool)>,
}

pub(crate) fn read<R: Reader>(
    member: &mut Member,
    reader: &R,
    yaml: &mg_yaml::Limits,
) -> MemberContents<R::Log> {
    let path: Arc<str> = member.path().into();
    let place = layout::classify(&path);
    let is_loose = member.is_loose();
    let found = MemberContents {
        input: member.input(),
        path: Arc::clone(&path),
        root: place.root.filter(|_| !is_loose).map(str::to_owned),
        layouts: Vec::from_iter(place.layout.filter(|_| !is_loose)),
        placement: Placement::Placed,
        objects: Vec::new(),
        collected: None,
        logs: Vec::new(),
        stamps: Vec::new(),
    };
    let mut visit = Visit { reader, yaml, found, problems: Vec::new() };
    match place.member_kind {
        MemberKind::Ignored | MemberKind::Marker | MemberKind::Sosreport if is_loose => {
            visit.by_content(member, None)
        }
        member_kind => visit.by_kind(member, member_kind),
    }
    for (message, is_limit) in visit.problems {
        if is_limit { member.report_loss(message) } else { member.report(message) }
    }
    let mut found = visit.found;
    if is_loose && found.placement != Placement::AuditLog {
        found.placement = Placement::Given;
    }
    found
}

impl<R: Reader> Visit<'_, R> {
    fn by_kind(&mut self, member: &mut Member, member_kind: MemberKind) {
        let path = Arc::clone(&self.found.path);
        match member_kind {
            MemberKind::Objects(resource) => {
                let Some(filter) = self.reader.objects(Some(&resource)) else { return };
                let text = member.whole().unwrap_or_default();
                self.objects(text, 0, filter, Some(&resource));
                // A file that the shell created before a failed command says nothing.
                self.found.collected = Some(resource).filter(|_| !text.is_empty());
            }
            MemberKind::List(resource) => self.by_content(member, Some(resource)),
            MemberKind::Status(kind) => {
                let documents =
                    self.documents(member.whole().unwrap_or_default(), 0, &Filter::all());
                self.found.collected =
                    Some(ResourcePath::of_kind(kind)).filter(|_| !documents.is_empty());
                let objects =
                    documents.into_iter().map(|tree| status_file::objects(kind, tree, &path));
                self.found.objects.extend(objects.flatten());
            }
            MemberKind::FailedUnits => {
                let text = String::from_utf8_lossy(member.head());
                let units = installer_bundle::failed_units(&path, &text);
                self.synthesized(units.iter().map(Draft::to_tree), Provenance::Record);
                self.found.collected = Some(ResourcePath::of_kind("FailedUnit"));
            }
            MemberKind::Log(origin) => {
                let framing = match origin {
                    Origin::Journal { .. } => Framing::Journal,
                    Origin::Kernel { .. } => Framing::Kernel,
                    _ => Framing::Program,
                };
                if origin == Origin::Collector {
                    self.found.placement = Placement::ClientFile;
                }
                self.member_log(member, origin, framing);
            }
            MemberKind::Timestamp => {
                let lines = member.whole().unwrap_or_default().split(|&b| b == b'\n');
                self.found.stamps = lines.filter_map(mg_logs::parse_time_prefix).collect();
                self.found.placement = Placement::ClientFile;
            }
            MemberKind::Sosreport => self.found.placement = Placement::Sosreport,
            MemberKind::Marker | MemberKind::Ignored => {}
            MemberKind::Unknown => self.by_content(member, None),
        }
    }

    /// Reads the objects of a text that has `lines_before` lines above it. Tells whether it has a document.
    pub(crate) fn objects(
        &mut self,
        text: &[u8],
        lines_before: u64,
        filter: &Filter,
        resource: Option<&ResourcePath>,
    ) -> bool {
        let documents = self.documents(text, lines_before, filter);
        let has_document = !documents.is_empty();
        let objects =
            documents.into_iter().map(|tree| Object::all_in(tree, &self.found.path, resource));
        self.found.objects.extend(objects.flatten());
        has_document
    }

    fn documents(&mut self, text: &[u8], lines_before: u64, filter: &Filter) -> Vec<Tree> {
        let mut parsed = mg_yaml::parse(text, filter, self.yaml);
        if lines_before > 0 {
            parsed.shift_lines(u32::try_from(lines_before).unwrap_or(u32::MAX));
        }
        self.problems.extend(parsed.error.map(|error| (error.to_string(), error.is_limit())));
        parsed.documents
    }

    /// Keeps the synthesized objects whose kind is wanted.
    pub(crate) fn synthesized(
        &mut self,
        trees: impl IntoIterator<Item = Tree>,
        provenance: Provenance,
    ) {
        let objects = trees
            .into_iter()
            .filter_map(|tree| Object::synthesized(tree, provenance, &self.found.path));
        let is_wanted = |object: &Object| {
            let resource = ResourcePath {
                namespace: object.namespace.to_string(),
                ..ResourcePath::of_kind(&object.kind)
            };
            self.reader.objects(Some(&resource)).is_some()
        };
        self.found.objects.extend(objects.filter(is_wanted));
    }

    /// Reads the whole member as a log.
    pub(crate) fn member_log(&mut self, member: &mut Member, origin: Origin, framing: Framing) {
        let whole_lines = self.reader.whole_lines();
        let mut pieces =
            |each: Sink| if whole_lines { member.raw_pieces(each) } else { member.pieces(each) };
        self.log(origin, framing, 0, &mut pieces);
    }

    pub(crate) fn log(
        &mut self,
        origin: Origin,
        framing: Framing,
        lines_before: u64,
        pieces: &mut dyn FnMut(Sink),
    ) {
        if self.reader.wants_log(&origin) {
            let file = LogFile { path: &self.found.path, origin, framing, lines_before, pieces };
            self.found.logs.push(self.reader.log(file));
        }
    }
}
