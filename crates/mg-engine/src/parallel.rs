//! Work on the current thread pool. It is handed over as trait objects, so that rayon's machinery
//! is compiled once and not for each caller.

use rayon::ThreadPoolBuilder;
use rayon::prelude::*;

/// As much as a main thread has, since a user's rule files are parsed in such a pool.
const STACK_BYTES: usize = 8 << 20;

type Task<'a> = Box<dyn FnOnce() + Send + 'a>;

/// Gives `work` this many threads, or for 0 one for each core.
pub fn with_jobs<T: Send>(jobs: usize, work: impl FnOnce() -> T + Send) -> T {
    let builder =
        (jobs > 0).then(|| ThreadPoolBuilder::new().num_threads(jobs).stack_size(STACK_BYTES));
    match builder.and_then(|builder| builder.build().ok()) {
        Some(pool) => pool.install(work),
        None => work(),
    }
}

/// Runs both, side by side if a thread is free.
pub(crate) fn join<A: Send, B: Send>(
    first: impl FnOnce() -> A + Send,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    let (mut a, mut b) = (None, None);
    run(vec![Box::new(|| a = Some(first())), Box::new(|| b = Some(second()))]);
    a.zip(b).expect("every task has run")
}

/// The results for a modest number of items, in their order.
pub fn map<T: Send, U: Send>(
    items: impl Iterator<Item = T>,
    work: impl Fn(T) -> U + Sync,
) -> impl Iterator<Item = U> {
    let mut slots: Vec<(Option<T>, Option<U>)> = items.map(|item| (Some(item), None)).collect();
    let work = &work;
    let tasks = slots
        .iter_mut()
        .map(|(item, result)| -> Task { Box::new(move || *result = item.take().map(work)) });
    run(tasks.collect());
    slots.into_iter().filter_map(|(_, result)| result)
}

fn run(tasks: Vec<Task>) {
    tasks.into_par_iter().with_max_len(1).for_each(|task| task());
}
