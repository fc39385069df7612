//! Runs slow work off the request threads: a few jobs at once, a bounded number waiting, and the rest refused.

use std::sync::Arc;

use tokio::sync::Semaphore;

use super::error::ApiError;
use crate::daily::protocol::Reason;

const BUSY_RETRY_SECONDS: u64 = 5;

pub struct Queue {
    /// One for each job that is running or waiting.
    pub(super) places: Arc<Semaphore>,
    pub(super) workers: Arc<Semaphore>,
}

impl Queue {
    pub fn new(workers: usize, waiting: usize) -> Self {
        Self { places: Semaphore::new(workers + waiting).into(), workers: Semaphore::new(workers).into() }
    }

    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
    ) -> Result<T, ApiError> {
        let place = self.places.clone().try_acquire_owned().map_err(|_| ApiError {
            retry_seconds: Some(BUSY_RETRY_SECONDS),
            ..Reason::Busy.because("the server has too many runs to check; try again shortly")
        })?;
        let worker = self.workers.clone().acquire_owned().await.map_err(ApiError::internal)?;
        // The job holds its permits, since it runs on even if its client hangs up.
        off_thread(move || {
            let _permits = (place, worker);
            job()
        })
        .await
    }
}

/// A job that panics fails its own request and no other.
pub async fn off_thread<T: Send + 'static>(
    job: impl FnOnce() -> Result<T, ApiError> + Send + 'static,
) -> Result<T, ApiError> {
    tokio::task::spawn_blocking(job).await.map_err(ApiError::internal)?
}
