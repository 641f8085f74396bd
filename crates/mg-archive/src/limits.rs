//! What an input may cost, and the running account of it.

use std::io::{self, Read};
use std::sync::OnceLock;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use crate::{Cause, Options, Progress};

const MIB: u64 = 1 << 20;
const GIB: u64 = 1 << 30;

/// The ratio takes any input to be at least this large, because small real files compress without bound.
const RATIO_FLOOR: u64 = 16 * MIB;

/// Paths stay in memory, so the member limit also allows only this many bytes of path for each member.
const PATH_BYTES_PER_MEMBER: u64 = 200;

/// Bounds on what reading may cost. `--raise-limits FACTOR` multiplies them all.
///
/// | Limit | Default | Why | Passing it |
/// |---|---|---|---|
/// | expanded size | 200 GiB | Large gathers hold tens of GB. | stops reading |
/// | expansion ratio | 250 | Gathers expand about 10 to 25 times. An input under 16 MiB counts as 16 MiB, so 3.9 GiB always pass. | stops reading |
/// | member count | 2,000,000 | Twice a very large gather. Their paths may total 200 bytes for each. | stops reading |
/// | nesting | 10 | Every archive and compression is a layer: a `.gz` log in a `.tar.gz` in a zip has 4. | skips the member |
/// | tar header size | 1 MiB | Long names and pax records are held in memory. | ends that archive |
/// | object size | 256 MiB | A file read whole is held in memory; a large pod list has 100 MB. | skips the member |
/// | decoder memory | 128 MiB | Enough for `xz -9` and `zstd --long`. | ends that stream |
/// | line length | 1 MiB | Longer log lines are data dumps. | cuts the line |
///
/// The first three are one budget for all inputs and whatever is nested in them. Passing any limit but the line length
/// makes the walk incomplete.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Limits {
    /// Bytes read, or bytes produced by all decoders.
    pub expanded_bytes: u64,
    /// Bytes produced for each byte read.
    pub ratio: u64,
    /// Files, selected or not.
    pub members: u64,
    /// Layers of archive and compression around a file.
    pub nesting: u32,
    /// The extended headers of one tar member.
    pub header_bytes: u64,
    /// A member that is read whole.
    pub object_bytes: u64,
    /// The window of one xz or zstd decoder.
    pub decoder_bytes: u64,
    /// One line, without its line end.
    pub line_bytes: usize,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            expanded_bytes: 200 * GIB,
            ratio: 250,
            members: 2_000_000,
            nesting: 10,
            header_bytes: MIB,
            object_bytes: 256 * MIB,
            decoder_bytes: 128 * MIB,
            line_bytes: 1 << 20,
        }
    }
}

impl Limits {
    /// Every limit times `factor`. Nesting costs stack, and stops growing at 100.
    #[must_use]
    pub fn scaled(self, factor: u64) -> Self {
        let scale = |limit: u64| limit.saturating_mul(factor.max(1));
        Self {
            expanded_bytes: scale(self.expanded_bytes),
            ratio: scale(self.ratio),
            members: scale(self.members),
            nesting: scale(self.nesting.into()).min(100) as u32,
            header_bytes: scale(self.header_bytes),
            object_bytes: scale(self.object_bytes),
            decoder_bytes: scale(self.decoder_bytes),
            line_bytes: to_usize(scale(self.line_bytes as u64)),
        }
    }

    /// The depth inside one more layer.
    pub(crate) fn deeper(&self, depth: u32) -> Result<u32, Cause> {
        if depth < self.nesting {
            return Ok(depth + 1);
        }
        Err(Cause::Limit { name: "nesting", value: format!("{} layers", self.nesting) })
    }
}

pub(crate) fn to_usize(count: u64) -> usize {
    usize::try_from(count).unwrap_or(usize::MAX)
}

/// The cause for passing a limit that is counted in bytes.
pub(crate) fn size_limit(name: &'static str, bytes: u64) -> Cause {
    let (size, unit) = [(GIB, "GiB"), (MIB, "MiB"), (1 << 10, "KiB")]
        .into_iter()
        .find(|(size, _)| bytes.is_multiple_of(*size))
        .unwrap_or((1, "bytes"));
    Cause::Limit { name, value: format!("{} {unit}", bytes / size) }
}

/// What all threads have spent. Once it is exceeded, every further charge fails.
pub(crate) struct Budget<'a> {
    pub(crate) limits: &'a Limits,
    progress: Option<&'a (dyn Fn(Progress) + Sync)>,
    total: Option<u64>,
    input: AtomicU64,
    expanded: AtomicU64,
    members: AtomicU64,
    path_bytes: AtomicU64,
    exceeded: OnceLock<Cause>,
}

impl<'a> Budget<'a> {
    pub(crate) fn new(options: &'a Options<'a>, total: Option<u64>) -> Self {
        Self {
            limits: &options.limits,
            progress: options.progress,
            total,
            input: AtomicU64::new(0),
            expanded: AtomicU64::new(0),
            members: AtomicU64::new(0),
            path_bytes: AtomicU64::new(0),
            exceeded: OnceLock::new(),
        }
    }

    pub(crate) fn exceeded(&self) -> Option<&Cause> {
        self.exceeded.get()
    }

    pub(crate) fn check(&self) -> Result<(), Cause> {
        self.exceeded().cloned().map_or(Ok(()), Err)
    }

    pub(crate) fn charge_member(&self, path: &str) -> Result<(), Cause> {
        let limit = self.limits.members;
        let path_bytes = add(&self.path_bytes, path.len());
        if add(&self.members, 1) > limit || path_bytes > limit.saturating_mul(PATH_BYTES_PER_MEMBER)
        {
            self.exceed(Cause::Limit { name: "member count", value: format!("{limit} files") });
        }
        self.check()
    }

    fn charge_input(&self, bytes: usize) {
        let done = add(&self.input, bytes);
        self.check_size(done);
        if let Some(progress) = self.progress {
            progress(Progress { done, total: self.total, files: self.members.load(Relaxed) });
        }
    }

    fn charge_expanded(&self, bytes: usize) {
        let expanded = add(&self.expanded, bytes);
        self.check_size(expanded);
        let ratio = self.limits.ratio;
        if expanded > self.input.load(Relaxed).max(RATIO_FLOOR).saturating_mul(ratio) {
            self.exceed(Cause::Limit { name: "expansion ratio", value: format!("{ratio} to 1") });
        }
    }

    fn check_size(&self, bytes: u64) {
        if bytes > self.limits.expanded_bytes {
            self.exceed(size_limit("expanded size", self.limits.expanded_bytes));
        }
    }

    fn exceed(&self, cause: Cause) {
        self.exceeded.get_or_init(|| cause);
    }
}

fn add(counter: &AtomicU64, amount: usize) -> u64 {
    counter.fetch_add(amount as u64, Relaxed) + amount as u64
}

/// A file or pipe whose bytes are charged as input.
pub(crate) struct Ingested<'a, R>(pub(crate) R, pub(crate) &'a Budget<'a>);

impl<R: Read> Read for Ingested<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.1.check()?;
        loop {
            match self.0.read(out) {
                Ok(count) => {
                    self.1.charge_input(count);
                    return Ok(count);
                }
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(Cause::of_system(&error).into()),
            }
        }
    }
}

/// A decoder whose bytes are charged as expansion.
pub(crate) struct Expanded<'a, R>(pub(crate) R, pub(crate) &'a Budget<'a>);

impl<R: Read> Read for Expanded<'_, R> {
    fn read(&mut self, out: &mut [u8]) -> io::Result<usize> {
        self.1.check()?;
        self.0.read(out).inspect(|&count| self.1.charge_expanded(count))
    }
}
