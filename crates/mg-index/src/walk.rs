//! What a walk over the inputs asks of its caller, and what it yields.

use std::sync::Arc;

use mg_archive::{Options, Problem, Progress};
use mg_logs::{Framing, Time};
use mg_sort::SortedSet;
use mg_yaml::Filter;

use crate::attribution::Attribution;
use crate::kind::ResourcePath;
use crate::layout::Layout;
use crate::log::Origin;
use crate::objects::Objects;

/// What a walk should read, and what to do with each log.
pub trait Reader: Sync {
    /// What is kept of a log.
    type Log: Send;

    /// The fields to keep of the objects in a member, or `None` to pass it over. There is no resource
    /// when the path says nothing. The filter must cover lists too, under `items`.
    fn objects(&self, resource: Option<&ResourcePath>) -> Option<&Filter>;

    /// Whether to read a log.
    fn wants_log(&self, origin: &Origin) -> bool;

    /// Reads a log.
    fn log(&self, file: LogFile) -> Self::Log;

    /// Whether a directory on disk can hold anything wanted. This only saves time.
    fn wants_directory(&self, _path: &str) -> bool {
        true
    }

    /// Whether logs must come as they are: with long lines whole, with every run of the installer,
    /// and also from paths that their bundle's layout does not have.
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
    /// The number of each line, where they were picked from a pasted text. Otherwise empty.
    pub line_numbers: &'a [u64],
    /// What a pasted text says of it.
    pub attribution: Attribution,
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
    /// The kinds of input that were read.
    pub layouts: SortedSet<Layout>,
    /// Whether a gather failed, so that the client ran `oc adm inspect` in its place.
    pub inspect_fallback: bool,
    /// What was passed over.
    pub unread: crate::unread::Unread,
    /// What the inputs are, should they hold no evidence.
    pub(crate) lack: Lack,
    /// The saved JSON reports of the inputs that are nothing else.
    pub(crate) saved_reports: Vec<SavedReport>,
    /// Two ids of different clusters, each with its member's path.
    pub(crate) clusters: Option<[(String, String); 2]>,
    /// Whether any member belongs to a known layout.
    pub(crate) recognised: bool,
    /// The gather's root, if there is exactly one.
    pub(crate) root: String,
}

impl Bundle {
    /// A member's path from the gather's root, or whole if there are several roots.
    pub fn short_path<'a>(&self, path: &'a str) -> &'a str {
        path.strip_prefix(&self.root).unwrap_or(path)
    }
}

/// What inputs without evidence are instead.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Lack {
    Sosreport,
    OwnReport,
    EmptyBundle,
    EmptyGather,
    #[default]
    Unknown,
}

/// A JSON report that this program wrote.
#[derive(Debug)]
pub struct SavedReport {
    /// The position of its input among those given.
    pub input: usize,
    /// Its text, decompressed and decoded.
    pub json: Vec<u8>,
}
