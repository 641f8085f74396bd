//! One parallel pass over the inputs that hides their layouts: objects and logs come out.

use std::collections::BTreeSet;
use std::sync::Arc;

use mg_archive::{Input, Member, Options, Problem, Progress, Select};
use mg_logs::{Framing, Time};
use mg_yaml::Filter;

use crate::Error;
use crate::kind::Hint;
use crate::layout::{self, Role};
use crate::log::Origin;
use crate::object::{Object, Objects};
use crate::status_file;

/// What a walk should read, and what to do with each log.
pub trait Reader: Sync {
    /// What is kept of a log.
    type Log: Send;

    /// The fields to keep of the objects in a member, or `None` to pass it over. There is no hint
    /// when the path says nothing. The filter must cover lists too, under `items`.
    fn objects(&self, hint: Option<&Hint>) -> Option<&Filter>;

    /// Whether to read a log.
    fn wants_log(&self, origin: &Origin) -> bool;

    /// Reads a log.
    fn log(&self, file: LogFile) -> Self::Log;

    /// Whether a directory on disk can hold anything wanted. This only saves time.
    fn wants_directory(&self, _path: &str) -> bool {
        true
    }

    /// Whether long log lines must come whole.
    fn whole_lines(&self) -> bool {
        false
    }
}

/// A log to read.
pub struct LogFile<'a> {
    /// The member's whole path.
    pub path: &'a Arc<str>,
    /// Whose it is.
    pub origin: Origin,
    /// How its lines are wrapped.
    pub framing: Framing,
    /// How many lines of the member come before it.
    pub lines_before: u64,
    /// Calls its argument with each piece of the text, in order. Pieces end at line ends.
    pub pieces: &'a mut dyn FnMut(Sink),
}

/// Takes the pieces of a log.
pub type Sink<'a> = &'a mut dyn FnMut(&[u8]);

/// How to read the inputs.
#[derive(Default)]
pub struct Settings<'a> {
    /// Threads, progress and the limits on containers.
    pub archive: Options<'a>,
    /// The limits on documents.
    pub yaml: mg_yaml::Limits,
}

impl<'a> Settings<'a> {
    /// `jobs` is the number of threads, 0 for one a core. Every limit is multiplied by `limit_factor`.
    pub fn new(
        jobs: usize,
        limit_factor: u64,
        progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    ) -> Self {
        let limits = mg_archive::Limits::default().scaled(limit_factor);
        let yaml = mg_yaml::Limits::scaled(limit_factor);
        Settings { archive: Options { jobs, limits, progress }, yaml }
    }
}

/// What a walk found.
#[derive(Debug)]
pub struct Walked<L> {
    /// The objects that were asked for.
    pub objects: Objects,
    /// The logs that were asked for, by input and path.
    pub logs: Vec<L>,
    /// What else is known of the inputs.
    pub bundle: Bundle,
}

/// The inputs as a whole.
#[derive(Debug, Default)]
pub struct Bundle {
    /// How many members they have.
    pub files: u64,
    /// What could not be read.
    pub problems: Vec<Problem>,
    /// False if an input was cut short or a limit was hit.
    pub complete: bool,
    /// The times in the gather's `timestamp` files, in order.
    pub stamps: Vec<Time>,
    /// Whether any member belongs to a known layout.
    pub(crate) recognised: bool,
    /// The gather's root, if there is exactly one.
    root: String,
}

impl Bundle {
    /// A member's path from the gather's root, or whole if there are several roots.
    pub fn short_path<'a>(&self, path: &'a str) -> &'a str {
        path.strip_prefix(&self.root).unwrap_or(path)
    }
}

/// What one member gave.
struct Yield<L> {
    root: Option<String>,
    objects: Vec<Object>,
    collected: Option<Hint>,
    logs: Vec<L>,
    stamps: Vec<Time>,
}

struct Walker<'a, R> {
    reader: &'a R,
    yaml: &'a mg_yaml::Limits,
}

/// Reads the inputs once, in parallel.
pub fn walk<R: Reader>(
    inputs: &[Input],
    settings: &Settings,
    reader: &R,
) -> Result<Walked<R::Log>, Error> {
    let walker = Walker { reader, yaml: &settings.yaml };
    let mut walk =
        mg_archive::read(inputs, &settings.archive, &walker, |member| walker.member(member))?;
    let is_content = |found: &&Yield<_>| found.collected.is_some() || !found.logs.is_empty();
    let roots: BTreeSet<String> =
        walk.results.iter().filter(is_content).filter_map(|found| found.root.clone()).collect();
    // The outer timestamp is on the client's clock, so one beside the data is preferred.
    let stamps = |inner: bool| {
        let files = walk
            .results
            .iter()
            .filter(|found| !inner || found.root.as_ref().is_some_and(|root| roots.contains(root)));
        files.flat_map(|found| found.stamps.iter().copied()).collect::<BTreeSet<Time>>()
    };
    let stamps =
        Some(stamps(true)).filter(|inner| !inner.is_empty()).unwrap_or_else(|| stamps(false));
    let bundle = Bundle {
        files: walk.files,
        problems: walk.problems,
        complete: walk.complete,
        stamps: stamps.into_iter().collect(),
        recognised: !roots.is_empty(),
        root: roots.first().filter(|_| roots.len() == 1).cloned().unwrap_or_default(),
    };
    let collected = walk.results.iter_mut().filter_map(|found| found.collected.take()).collect();
    let logs = walk.results.iter_mut().flat_map(|found| std::mem::take(&mut found.logs)).collect();
    let objects = Objects::new(walk.results.into_iter().flat_map(|found| found.objects), collected);
    Ok(Walked { objects, logs, bundle })
}

impl<R: Reader> Select for Walker<'_, R> {
    fn file(&self, path: &str) -> bool {
        match layout::classify(path).role {
            Role::Objects(hint) => self.reader.objects(Some(&hint)).is_some(),
            Role::Status(kind) => self.reader.objects(Some(&status_file::hint(kind))).is_some(),
            Role::Log(origin) => self.reader.wants_log(&origin),
            Role::Timestamp | Role::Unknown => true,
            Role::Ignored => false,
        }
    }

    fn directory(&self, path: &str) -> bool {
        self.reader.wants_directory(path)
    }

    fn archive(&self, path: &str) -> bool {
        !layout::is_ignored_archive(path)
    }
}

impl<R: Reader> Walker<'_, R> {
    fn member(&self, member: &mut Member) -> Yield<R::Log> {
        let path: Arc<str> = member.path().into();
        let place = layout::classify(&path);
        let root = place.root.filter(|_| !member.is_loose()).map(str::to_owned);
        let mut found =
            Yield { root, objects: vec![], collected: None, logs: vec![], stamps: vec![] };
        match place.role {
            Role::Objects(hint) => {
                found.objects = self.objects(member, &path, Some(&hint));
                // A file that the shell created before a failed command says nothing.
                found.collected = Some(hint).filter(|_| !member.head().is_empty());
            }
            Role::Status(kind) => {
                let documents = self.documents(member, &Filter::all());
                found.objects.extend(
                    documents
                        .iter()
                        .flat_map(|tree| status_file::objects(kind, tree.root(), &path)),
                );
                found.collected = Some(status_file::hint(kind)).filter(|_| !documents.is_empty());
            }
            Role::Log(origin) => {
                let framing = match origin {
                    Origin::Journal { .. } => Framing::Journal,
                    Origin::Kernel { .. } => Framing::Kernel,
                    _ => Framing::Program,
                };
                found.logs.extend(self.log(member, &path, origin, framing));
            }
            Role::Timestamp => {
                let lines = member.whole().unwrap_or_default().split(|&b| b == b'\n');
                found.stamps = lines.filter_map(mg_logs::parse_time_prefix).collect();
            }
            Role::Ignored if !member.is_loose() => {}
            Role::Ignored | Role::Unknown => self.by_content(member, &path, &mut found),
        }
        found
    }

    fn by_content(&self, member: &mut Member, path: &Arc<str>, found: &mut Yield<R::Log>) {
        let head = member.head();
        let has = |text: &str| memchr::memmem::find(head, text.as_bytes()).is_some();
        match Framing::detect(head) {
            Some(framing) => {
                let origin = match framing {
                    Framing::Journal => Origin::Journal { unit: None, node: None },
                    Framing::Kernel => Origin::Kernel { node: None },
                    Framing::Program => Origin::Loose,
                };
                found.logs.extend(self.log(member, path, origin, framing));
            }
            None if has("apiVersion") => found.objects = self.objects(member, path, None),
            None => {}
        }
    }

    fn objects(&self, member: &mut Member, path: &Arc<str>, hint: Option<&Hint>) -> Vec<Object> {
        let Some(filter) = self.reader.objects(hint) else { return Vec::new() };
        self.documents(member, filter)
            .into_iter()
            .flat_map(|tree| Object::all_in(tree, path, hint))
            .collect()
    }

    fn documents(&self, member: &mut Member, filter: &Filter) -> Vec<mg_yaml::Tree> {
        let Some(bytes) = member.whole() else { return Vec::new() };
        let parsed = mg_yaml::parse(bytes, filter, self.yaml);
        if let Some(error) = parsed.error {
            member.report(error.to_string());
        }
        parsed.documents
    }

    fn log(
        &self,
        member: &mut Member,
        path: &Arc<str>,
        origin: Origin,
        framing: Framing,
    ) -> Option<R::Log> {
        let whole_lines = self.reader.whole_lines();
        let mut pieces =
            |each: Sink| if whole_lines { member.raw_pieces(each) } else { member.pieces(each) };
        let file = LogFile { path, origin, framing, lines_before: 0, pieces: &mut pieces };
        self.reader.wants_log(&file.origin).then(|| self.reader.log(file))
    }
}
