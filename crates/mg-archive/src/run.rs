//! Starts the threads, runs the caller's function on each member, and gathers the results.

use std::fs::File;
use std::io::{self, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::{Path, PathBuf};
use std::sync::Mutex;
use std::{mem, slice, thread};

use crate::compression::unpack;
use crate::format::Format;
use crate::ledger::{Ledger, lock};
use crate::limits::{Budget, Ingested};
use crate::member::Origin;
use crate::queue::{Feeder, Job, Queue};
use crate::reader::Reader;
use crate::source::ByteStream;
use crate::{Cause, Error, Input, Member, Options, Select, Walk};

/// More threads than this only cost memory.
const MAX_JOBS: usize = 256;

/// As much as a main thread has, so that deep input fares the same on any thread.
const STACK_BYTES: usize = 8 << 20;

/// Calls `work` for every selected file of `inputs`, on several threads and in no fixed order.
///
/// A panic in `work` costs only that member, and is listed as a problem.
///
/// # Errors
///
/// When nothing can be read of one of the inputs. Damage after its first member is a problem of the walk instead.
pub fn read<R: Send>(
    inputs: &[Input],
    options: &Options,
    select: &dyn Select,
    work: impl Fn(&mut Member) -> R + Sync,
) -> Result<Walk<R>, Error> {
    let results = Mutex::new(Vec::new());
    let keep = |origin: Origin, source: ByteStream, ledger: &Ledger, turn: Option<&Mutex<()>>| {
        let mut member = Member::new(&origin, source, ledger, turn);
        let result = work(&mut member);
        member.finish();
        // In a box, since the list of thousands is copied as it grows and is sorted.
        lock(&results).push(Box::new((origin, result)));
    };
    let total = inputs.iter().map(Input::size).sum();
    let run = Run {
        ledger: Ledger::new(Budget::new(options, total)),
        select,
        work: &keep,
        turn: Mutex::new(()),
    };
    run.read(inputs, options.jobs)?;

    let mut results = mem::take(&mut *lock(&results));
    results.sort_unstable_by(|a, b| {
        let (a, b) = (&a.0, &b.0);
        (a.input, &a.path, a.sequence).cmp(&(b.input, &b.path, b.sequence))
    });
    Ok(run.ledger.close(results.into_iter().map(|both| both.1).collect()))
}

/// Decompresses a file and drops the content: the least that reading it can cost.
#[doc(hidden)]
pub fn inflate_only(path: impl AsRef<Path>) -> io::Result<u64> {
    let options = Options::default();
    let budget = Budget::new(&options, None);
    let (mut content, _) =
        unpack(ByteStream::buffered(Ingested(File::open(path)?, &budget)), 0, &budget);
    let (mut block, mut total) = (vec![0; 512 << 10], 0);
    while let count @ 1.. = content.read(&mut block)? {
        total += count as u64;
    }
    Ok(total)
}

/// Which thread runs a job.
#[derive(Clone, Copy)]
pub(crate) enum ThreadKind {
    Reader,
    Worker,
}

type Work<'a> = dyn Fn(Origin, ByteStream, &Ledger, Option<&Mutex<()>>) + Sync + 'a;

/// What all threads share.
pub(crate) struct Run<'a> {
    pub(crate) ledger: Ledger<'a>,
    pub(crate) select: &'a dyn Select,
    work: &'a Work<'a>,
    /// Held by the one worker that has a large member in memory.
    turn: Mutex<()>,
}

impl Run<'_> {
    fn read(&self, inputs: &[Input], jobs: usize) -> Result<(), Error> {
        let jobs =
            if jobs == 0 { thread::available_parallelism().map_or(1, usize::from) } else { jobs };
        if jobs == 1 {
            Reader::new(self, None).read(inputs)?;
        } else {
            self.read_in_parallel(inputs, jobs.min(MAX_JOBS) - 1)?;
        }
        if let Some(cause) = self.ledger.budget.exceeded() {
            let names: Vec<_> = inputs.iter().map(Input::name).collect();
            self.ledger.lose_with(&names.join(", "), format!("reading stopped: the input {cause}"));
        }
        Ok(())
    }

    fn read_in_parallel(&self, inputs: &[Input], workers: usize) -> Result<(), Error> {
        let pool =
            rayon::ThreadPoolBuilder::new().num_threads(workers).stack_size(STACK_BYTES).build();
        let pool = pool.map_err(|error| Error::Threads(error.to_string()))?;
        let queue = Queue::default();
        let serve = |role| {
            while let Some(job) = queue.next() {
                self.job(job, role);
            }
        };
        pool.in_place_scope(|scope| {
            scope.spawn_broadcast(|_, _| serve(ThreadKind::Worker));
            let help = |job| self.job(job, ThreadKind::Reader);
            let outcome = Reader::new(self, Some(Feeder::new(&queue, &help))).read(inputs);
            serve(ThreadKind::Reader);
            outcome
        })
    }

    pub(crate) fn job(&self, job: Job, role: ThreadKind) {
        match job {
            Job::Batch(block, members) => {
                for (origin, range) in members {
                    self.member(origin, ByteStream::Bytes(&block.content()[range]), role);
                }
            }
            Job::Stream(origin, blocks) => self.member(origin, ByteStream::new(blocks), role),
            Job::Bytes(origin, bytes) => self.member(origin, ByteStream::Bytes(bytes), role),
            Job::File(origin, file, archives) => match self.open(slice::from_ref(&file)) {
                Ok(mut source) => {
                    match Format::detect(&mut source, &origin.path, &self.ledger.budget) {
                        Format::File => self.member(origin, source, role),
                        // Only the reading thread can share an archive's members among the workers.
                        _ => drop(archives.send((origin.path, file))),
                    }
                }
                Err(cause) => {
                    self.ledger.count_file();
                    self.ledger.lose(&origin.path, &cause);
                }
            },
        }
    }

    /// Opens one file, or the parts of one.
    pub(crate) fn open(&self, files: &[PathBuf]) -> Result<ByteStream<'_>, Cause> {
        self.ledger.budget.check()?;
        let mut joined: Box<dyn Read> = Box::new(io::empty());
        for file in files {
            let file = File::open(file).map_err(|error| Cause::of_system(&error))?;
            joined = Box::new(joined.chain(file));
        }
        Ok(ByteStream::buffered(Ingested(joined, &self.ledger.budget)))
    }

    pub(crate) fn member(&self, origin: Origin, source: ByteStream, role: ThreadKind) {
        self.ledger.count_file();
        // The reading thread never waits its turn: the worker that has it may be waiting for content.
        let turn = matches!(role, ThreadKind::Worker).then_some(&self.turn);
        let path = origin.path.clone();
        if let Err(panic) =
            catch_unwind(AssertUnwindSafe(|| (self.work)(origin, source, &self.ledger, turn)))
        {
            let text = panic
                .downcast_ref::<String>()
                .map(String::as_str)
                .or_else(|| panic.downcast_ref::<&str>().copied());
            let text = text.and_then(|text| text.lines().next()).unwrap_or("no message");
            self.ledger.note(
                &path,
                format!("was skipped after an internal error ({text}); please report this bug"),
            );
        }
    }
}
