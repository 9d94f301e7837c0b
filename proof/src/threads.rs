//! Work side by side with the `parallel` feature, and one after another without.

#[cfg(feature = "parallel")]
mod backend {
    use rayon::prelude::*;

    pub use rayon::{current_num_threads as count, join};

    pub fn map<T: Send, U: Send>(items: Vec<T>, work: impl Fn(T) -> U + Send + Sync) -> Vec<U> {
        items.into_par_iter().with_max_len(1).map(work).collect()
    }
}

#[cfg(not(feature = "parallel"))]
mod backend {
    pub fn count() -> usize {
        1
    }

    pub fn join<A, B>(first: impl FnOnce() -> A, second: impl FnOnce() -> B) -> (A, B) {
        (first(), second())
    }

    pub fn map<T, U>(items: Vec<T>, work: impl Fn(T) -> U) -> Vec<U> {
        items.into_iter().map(work).collect()
    }
}

pub(crate) use backend::{count, join};

/// `work` on each item, in order.
pub(crate) fn map<T: Send, U: Send>(
    items: impl IntoIterator<Item = T>,
    work: impl Fn(T) -> U + Send + Sync,
) -> Vec<U> {
    backend::map(items.into_iter().collect(), work)
}
