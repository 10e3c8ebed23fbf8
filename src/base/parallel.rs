//! Sharing a pass among the cores. No result depends on whether it is shared, or among how many.

use super::wide::LANES;

/// A pass over fewer circles takes less time than waking a thread.
pub const MIN_PARALLEL_CIRCLES: usize = 8192;
/// The passes wait on memory, and more threads than this gain nothing.
const MAX_THREADS: usize = 8;

/// From now on the calling thread shares its passes with others, `threads` in all or else one for each core.
///
/// Only a member of the pool can hand work over without allocating, so every other thread works alone.
pub fn share_passes(threads: Option<usize>) {
    let cores = || std::thread::available_parallelism().map_or(1, |cores| cores.get().min(MAX_THREADS));
    let pool = rayon_core::ThreadPoolBuilder::new().num_threads(threads.unwrap_or_else(cores)).use_current_thread();
    // Where no thread can be started, this one does the work.
    let _ = pool.thread_name(|index| format!("physics {index}")).build_global();
}

/// How many threads share the calling thread's passes.
pub fn threads() -> usize {
    rayon_core::current_thread_index().map_or(1, |_| rayon_core::current_num_threads())
}

/// Runs both, at once if they cover enough `circles` between them.
pub fn both(circles: usize, one: impl FnOnce() + Send, other: impl FnOnce() + Send) {
    if circles >= MIN_PARALLEL_CIRCLES && threads() > 1 {
        rayon_core::join(one, other);
    } else {
        one();
        other();
    }
}

/// Gives `work` each of `jobs` with its own chunk of `output`. Each job must be worth waking a thread for.
pub fn each_with_chunk<Job: Sync, T: Send>(
    jobs: &[Job],
    output: &mut [T],
    chunk_length: usize,
    work: &(impl Fn(&Job, &mut [T]) + Sync),
) {
    if jobs.len() < 2 {
        return jobs.first().into_iter().for_each(|job| work(job, output));
    }
    let half = jobs.len() / 2;
    let (earlier, later) = output.split_at_mut(half * chunk_length);
    let later = || each_with_chunk(&jobs[half..], later, chunk_length, work);
    both(MIN_PARALLEL_CIRCLES, || each_with_chunk(&jobs[..half], earlier, chunk_length, work), later);
}

/// Gives `work` pieces of two arrays of one length, each with the index at which it starts.
pub fn in_pieces<A: Send, B: Send>(a: &mut [A], b: &mut [B], work: impl Fn(usize, &mut [A], &mut [B]) + Sync) {
    fn halve<A: Send, B: Send>(
        first: usize,
        a: &mut [A],
        b: &mut [B],
        work: &(impl Fn(usize, &mut [A], &mut [B]) + Sync),
    ) {
        let (circles, half) = (a.len(), (a.len() / 2).next_multiple_of(LANES));
        if circles < MIN_PARALLEL_CIRCLES {
            return work(first, a, b);
        }
        let ((a_before, a_after), (b_before, b_after)) = (a.split_at_mut(half), b.split_at_mut(half));
        both(circles, || halve(first, a_before, b_before, work), || halve(first + half, a_after, b_after, work));
    }
    halve(0, a, b, &work);
}

/// As [`in_pieces`], for one array.
pub fn in_pieces_of_one<T: Send>(items: &mut [T], work: impl Fn(usize, &mut [T]) + Sync) {
    // A vector of nothing takes no memory.
    in_pieces(&mut vec![(); items.len()], items, |first, _, items| work(first, items));
}
