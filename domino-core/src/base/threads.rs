//! How many threads a search or a batch works on.

pub(crate) const MAX_THREADS: usize = 64;

/// How many threads to use where `asked` were asked for, and 0 asks for one per core.
pub(crate) fn count(asked: usize) -> usize {
    match asked {
        _ if cfg!(not(feature = "parallel")) => 1,
        #[cfg(feature = "parallel")]
        0 => std::thread::available_parallelism().map_or(1, usize::from).min(MAX_THREADS),
        _ => asked.min(MAX_THREADS),
    }
}
