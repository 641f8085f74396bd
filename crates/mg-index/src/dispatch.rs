//! Reads one member by its kind.

use std::sync::Arc;

use mg_archive::Member;
use mg_logs::Framing;
use mg_yaml::{Filter, ValueBuilder};

use crate::kind::ResourcePath;
use crate::layout::{self, MemberKind, installer_bundle};
use crate::log::Origin;
use crate::member::{MemberContents, Placement, Visit};
use crate::object::Provenance;
use crate::walk::Reader;
use crate::{fetch_failure, node_logs, own_output, status_file};

const LONGEST_TEXT_REPORT: usize = 4 << 20;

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
        saved_report: None,
        is_search_result: false,
    };
    let mut visit = Visit { reader, yaml, found, problems: Vec::new() };
    match place.member_kind {
        MemberKind::Ignored | MemberKind::Marker | MemberKind::Sosreport if is_loose => {
            visit.unplaced(member)
        }
        member_kind => visit.by_kind(member, member_kind),
    }
    for (message, is_limit) in visit.problems {
        if is_limit { member.report_loss(message) } else { member.report(message) }
    }
    let mut found = visit.found;
    if is_loose && !matches!(found.placement, Placement::AuditLog | Placement::OwnReport) {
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
                let is_read = !documents.is_empty();
                let objects =
                    documents.into_iter().map(|tree| status_file::objects(kind, tree, &path));
                self.found.objects.extend(objects.flatten());
                // Outside a bundle, a file of this name may be something else.
                let is_list = self.found.root.is_some() || !self.found.objects.is_empty();
                self.found.collected =
                    Some(ResourcePath::of_kind(kind)).filter(|_| is_read && is_list);
            }
            MemberKind::FailedUnits => {
                let text = String::from_utf8_lossy(member.head());
                let units = installer_bundle::failed_units(&path, &text);
                self.synthesized(units.iter().map(ValueBuilder::to_tree), Provenance::Record);
                self.found.collected = Some(ResourcePath::of_kind("FailedUnit"));
            }
            MemberKind::Log(origin @ Origin::Container { .. }) if !self.reader.whole_lines() => {
                self.container_log(member, origin);
            }
            MemberKind::LogOfNodes { program } => {
                for log in node_logs::split(member.whole().unwrap_or_default()) {
                    let origin = Origin::Journal { unit: Some(program.clone()), node: log.node };
                    self.log(origin, Framing::Program, log.lines_before, &mut |each| {
                        each(&log.text)
                    });
                }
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
            MemberKind::Unknown => self.unplaced(member),
        }
    }

    /// Reads what a container said, without what the kubelet said in its place.
    fn container_log(&mut self, member: &mut Member, origin: Origin) {
        let mut failure = None;
        self.log(origin, Framing::Program, 0, &mut |each| {
            member.pieces(|piece| {
                let (log, failed) = fetch_failure::split_off(piece);
                failure = failed.or(failure.take());
                each(log);
            });
        });
        self.problems
            .extend(failure.map(|why| (format!("could not be fetched to its end: {why}"), false)));
    }

    /// Reads a member whose path says nothing, unless this program wrote it.
    fn unplaced(&mut self, member: &mut Member) {
        if own_output::is_json_report(member.head()) {
            self.found.placement = Placement::OwnReport;
            self.found.saved_report = member.whole().map(<[u8]>::to_vec);
        } else if let Some(json) = own_output::edited_json_report(member.peek(LONGEST_TEXT_REPORT))
        {
            self.found.placement = Placement::OwnReport;
            self.found.saved_report = Some(json.to_vec());
        } else if own_output::is_json_answer(member.head())
            || own_output::is_text_report(member.peek(LONGEST_TEXT_REPORT))
        {
            self.found.placement = Placement::OwnReport;
        } else {
            self.found.is_search_result =
                own_output::is_search_result(member.peek(LONGEST_TEXT_REPORT));
            self.by_content(member, None);
        }
    }
}
