//! A member that is being read, and what it has given.

use std::sync::Arc;

use mg_archive::Member;
use mg_logs::{Framing, Time};
use mg_yaml::{Filter, Tree};

use crate::kind::ResourcePath;
use crate::layout::Layout;
use crate::log::Origin;
use crate::object::{Object, Provenance};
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
    /// Whether it is what `grep -r` printed of a bundle.
    pub(crate) is_search_result: bool,
    pub(crate) objects: Vec<Object>,
    pub(crate) collected: Option<ResourcePath>,
    pub(crate) logs: Vec<L>,
    pub(crate) stamps: Vec<Time>,
    /// Its content, if it is a saved JSON report.
    pub(crate) saved_report: Option<Vec<u8>>,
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
    /// It is a report of this program.
    OwnReport,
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

impl<R: Reader> Visit<'_, R> {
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

    pub(crate) fn documents(
        &mut self,
        text: &[u8],
        lines_before: u64,
        filter: &Filter,
    ) -> Vec<Tree> {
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
            let (path, attribution) = (&self.found.path, Default::default());
            let file = LogFile {
                path,
                origin,
                framing,
                lines_before,
                line_numbers: &[],
                attribution,
                pieces,
            };
            self.found.logs.push(self.reader.log(file));
        }
    }
}
