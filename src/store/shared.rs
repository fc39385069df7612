//! A small value that queued jobs pass on to each other, and that a frame may read.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Clones share the value. It is locked only while it is copied, so no reader waits for the disk.
#[derive(Clone)]
pub struct Shared<T>(Arc<Mutex<T>>);

impl<T: Clone> Shared<T> {
    pub fn new(value: T) -> Self {
        Self(Arc::new(Mutex::new(value)))
    }

    pub fn get(&self) -> T {
        lock(&self.0).clone()
    }

    pub fn set(&self, value: T) {
        *lock(&self.0) = value;
    }
}

/// Nothing here is left half changed by a panic, so a poisoned lock is as good as any.
pub(super) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
