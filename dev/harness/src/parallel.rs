//! Spreads independent jobs over the machine's cores.

use std::sync::Mutex;
use std::thread;

/// Applies `job` to every item, and gives the results in order.
pub fn map<T: Sync, R: Send>(items: &[T], job: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let mut results: Vec<Option<R>> = items.iter().map(|_| None).collect();
    let queue = Mutex::new(items.iter().zip(&mut results));
    let take = || queue.lock().expect("the lock is not held during a job").next();
    thread::scope(|scope| {
        for _ in 0..thread::available_parallelism().map_or(1, usize::from) {
            scope.spawn(|| {
                while let Some((item, result)) = take() {
                    *result = Some(job(item));
                }
            });
        }
    });
    results.into_iter().flatten().collect()
}
