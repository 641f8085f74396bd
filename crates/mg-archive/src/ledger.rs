//! The shared record of what was met, skipped and lost.

use std::collections::BTreeSet;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::Cause;
use crate::limits::Budget;

const SKIPPED_KEPT: usize = 2_000;
const PROBLEMS_KEPT: usize = 10_000;

/// The outcome of reading.
#[derive(Debug, PartialEq, Eq)]
pub struct Walk<R> {
    /// What the function returned for each member, sorted by input and path.
    pub results: Vec<R>,
    /// Files met, selected or not. An archive that was read through counts as its members.
    pub files: u64,
    /// The first 2,000 paths, in sort order, that were not selected. A pruned directory ends with `/`.
    pub skipped: Vec<String>,
    /// Sorted. The first 10,000 that made the walk incomplete, and as many of the others.
    pub problems: Vec<Problem>,
    /// False when an input or an archive in it was cut, corrupt or unreadable, or a limit was passed.
    pub complete: bool,
}

/// Something that could not be read as it should.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Problem {
    /// The member, nested archive or input.
    pub path: String,
    /// What happened to it.
    pub message: String,
}

/// Locks even after a panic, which leaves none of this crate's shared values half changed.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// The least `N` values, which do not depend on the order of arrival.
struct Least<T, const N: usize>(Mutex<BTreeSet<T>>);

impl<T: Ord, const N: usize> Least<T, N> {
    fn new() -> Self {
        Self(Mutex::default())
    }

    fn insert(&self, value: T) {
        let mut values = lock(&self.0);
        values.insert(value);
        if values.len() > N {
            values.pop_last();
        }
    }

    fn take(&self) -> BTreeSet<T> {
        std::mem::take(&mut lock(&self.0))
    }
}

pub(crate) struct Ledger<'a> {
    pub(crate) budget: Budget<'a>,
    files: AtomicU64,
    skipped: Least<String, SKIPPED_KEPT>,
    notes: Least<Problem, PROBLEMS_KEPT>,
    losses: Least<Problem, PROBLEMS_KEPT>,
}

impl<'a> Ledger<'a> {
    pub(crate) fn new(budget: Budget<'a>) -> Self {
        Self {
            budget,
            files: AtomicU64::new(0),
            skipped: Least::new(),
            notes: Least::new(),
            losses: Least::new(),
        }
    }

    pub(crate) fn count_file(&self) {
        self.files.fetch_add(1, Relaxed);
    }

    pub(crate) fn skip_file(&self, path: String) {
        self.count_file();
        self.skipped.insert(path);
    }

    pub(crate) fn skip_directory(&self, path: &str) {
        self.skipped.insert(format!("{path}/"));
    }

    /// Lists a problem that leaves the walk complete.
    pub(crate) fn note(&self, path: &str, message: String) {
        self.notes.insert(Problem { path: path.to_owned(), message });
    }

    /// Lists content that was lost. An exceeded budget stops every thread, so it is left to be listed once.
    pub(crate) fn lose(&self, path: &str, cause: &Cause) {
        if self.budget.exceeded() != Some(cause) {
            self.lose_with(path, cause.to_string());
        }
    }

    pub(crate) fn lose_with(&self, path: &str, message: String) {
        self.losses.insert(Problem { path: path.to_owned(), message });
    }

    pub(crate) fn close<R>(&self, results: Vec<R>) -> Walk<R> {
        let mut problems = self.losses.take();
        let complete = problems.is_empty();
        problems.append(&mut self.notes.take());
        Walk {
            results,
            files: self.files.load(Relaxed),
            skipped: self.skipped.take().into_iter().collect(),
            problems: problems.into_iter().collect(),
            complete,
        }
    }
}
