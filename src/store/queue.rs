//! Runs jobs on the [`SaveStore`] in order, away from the frame, and keeps a copy of the profile for frames to read.
//!
//! A job's result is delivered only once the job is done and the copy shows it, so whatever the game says on the
//! strength of a result is already stored. Until [`SaveQueue::start_worker`], and always in a browser, jobs run inline.

use std::collections::VecDeque;
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex};

use super::profile::Profile;
use super::record::{Record, RunId};
use super::save_store::SaveStore;
use super::shared::lock;
use super::unfinished::Unfinished;
use crate::mods::Shelf;

/// What a write is of. A later write of the same subject does all that an earlier one would have.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    Run(RunId),
    Earnings(RunId),
    Settings,
}

/// Where results arrive. Dropping it discards them, but stops no job.
pub struct Inbox<T>(Sender<T>, Receiver<T>);

impl<T> Default for Inbox<T> {
    fn default() -> Self {
        let (sender, receiver) = mpsc::channel();
        Self(sender, receiver)
    }
}

impl<T> Inbox<T> {
    pub fn take(&self) -> Option<T> {
        self.1.try_recv().ok()
    }
}

type Delivery = Box<dyn FnOnce() + Send>;

struct Job {
    subject: Option<Subject>,
    work: Box<dyn FnOnce(&mut SaveStore) -> Delivery + Send>,
}

/// The store as a job left it.
struct Report {
    profile: Profile,
    mods: Arc<Shelf>,
    /// Absent if the job touched no slot.
    suspended: Option<Vec<(RunId, Record)>>,
    notices: Vec<String>,
    is_failing: bool,
    deliver: Delivery,
}

impl Job {
    fn run(self, store: &mut SaveStore) -> Report {
        let deliver = (self.work)(store);
        Report {
            profile: store.profile.clone(),
            mods: store.mods.shelf.clone(),
            suspended: store.relist_suspended(),
            notices: store.take_notices(),
            is_failing: store.is_failing(),
            deliver,
        }
    }
}

/// The frame's end of the thread that owns the store.
struct Worker {
    waiting: Arc<Mutex<VecDeque<Job>>>,
    /// One message for each job added.
    wake: Sender<()>,
    reports: Receiver<Report>,
    unreported: usize,
}

impl Worker {
    /// A write takes the place of a waiting one of its subject, unless a job between them might tell the difference.
    fn add(&mut self, job: Job) {
        let mut waiting = lock(&self.waiting);
        let mut last_writes = waiting.iter_mut().rev().take_while(|earlier| earlier.subject.is_some());
        if let Some(earlier) = last_writes.find(|earlier| earlier.subject == job.subject) {
            *earlier = job;
        } else if self.wake.send(()).is_ok() {
            waiting.push_back(job);
            self.unreported += 1;
        }
    }
}

enum Runner {
    Inline(Box<SaveStore>),
    Thread(Worker),
}

pub struct SaveQueue {
    /// As the last finished job left it.
    pub profile: Profile,
    pub mods: Arc<Shelf>,
    revision: u64,
    suspended: Vec<(RunId, Record)>,
    notices: Vec<String>,
    is_failing: bool,
    runner: Runner,
}

impl SaveQueue {
    pub fn new(mut store: SaveStore) -> Self {
        let (profile, notices, is_failing) = (store.profile.clone(), store.take_notices(), store.is_failing());
        Self {
            profile,
            mods: store.mods.shelf.clone(),
            revision: 0,
            suspended: store.relist_suspended().unwrap_or_else(|| store.list_suspended()),
            notices,
            is_failing,
            runner: Runner::Inline(Box::new(store)),
        }
    }

    /// Rises whenever the profile may have changed.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn unfinished(&self) -> Unfinished<'_> {
        Unfinished { profile: &self.profile, suspended: &self.suspended }
    }

    /// Moves the store to a thread of its own, where there are threads.
    pub fn start_worker(&mut self) {
        if cfg!(target_arch = "wasm32") || matches!(self.runner, Runner::Thread(_)) {
            return;
        }
        let ((wake, woken), (report, reports)) = (mpsc::channel(), mpsc::channel());
        let worker = Worker { waiting: Arc::default(), wake, reports, unreported: 0 };
        // The store is sent afterwards, so that it stays here if the thread cannot start.
        let (waiting, (hand_over, handed)) = (worker.waiting.clone(), mpsc::channel::<Box<SaveStore>>());
        let spawned = std::thread::Builder::new().name("saves".into()).spawn(move || {
            let Ok(mut store) = handed.recv() else { return };
            for job in woken.iter().filter_map(|()| lock(&waiting).pop_front()) {
                _ = report.send(job.run(&mut store));
            }
        });
        if spawned.is_ok()
            && let Runner::Inline(store) = std::mem::replace(&mut self.runner, Runner::Thread(worker))
        {
            _ = hand_over.send(store);
        }
    }

    /// Adds a job whose result nobody needs.
    pub fn run(&mut self, subject: Option<Subject>, work: impl FnOnce(&mut SaveStore) + Send + 'static) {
        self.ask(subject, &Inbox::default(), work);
    }

    /// Adds a job. One with a subject may be dropped, with its result, for a later one.
    pub fn ask<T: Send + 'static>(
        &mut self,
        subject: Option<Subject>,
        inbox: &Inbox<T>,
        work: impl FnOnce(&mut SaveStore) -> T + Send + 'static,
    ) {
        let sender = inbox.0.clone();
        let work = Box::new(move |store: &mut SaveStore| -> Delivery {
            let result = work(store);
            Box::new(move || _ = sender.send(result))
        });
        match &mut self.runner {
            Runner::Thread(worker) => worker.add(Job { subject, work }),
            Runner::Inline(store) => {
                let report = Job { subject, work }.run(store);
                self.accept(report);
            }
        }
    }

    /// Takes in the jobs that have finished, and waits for none.
    pub fn poll(&mut self) {
        self.receive(Receiver::try_recv);
    }

    /// Waits until every job has finished.
    pub fn flush(&mut self) {
        self.receive(|reports| reports.recv().map_err(TryRecvError::from));
    }

    fn receive(&mut self, next: impl Fn(&Receiver<Report>) -> Result<Report, TryRecvError>) {
        while let Runner::Thread(worker) = &mut self.runner
            && worker.unreported > 0
        {
            match next(&worker.reports) {
                Ok(report) => {
                    worker.unreported -= 1;
                    self.accept(report);
                }
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => {
                    (worker.unreported, self.is_failing) = (0, true);
                    self.notices.push("Cannot save any more. Restart the game to keep your progress.".into());
                }
            }
        }
    }

    fn accept(&mut self, report: Report) {
        (self.profile, self.mods, self.is_failing) = (report.profile, report.mods, report.is_failing);
        self.revision += 1;
        match report.suspended {
            Some(suspended) => self.suspended = suspended,
            // Any write takes in the profile, and so the end of a run in another window.
            None => self.suspended.retain(|(id, _)| !self.profile.has_ended(*id)),
        }
        self.notices.extend(report.notices);
        (report.deliver)();
    }

    /// Whether a result has yet to be taken in.
    pub fn is_busy(&self) -> bool {
        matches!(&self.runner, Runner::Thread(worker) if worker.unreported > 0)
    }

    /// Whether something could not be saved.
    pub fn is_failing(&self) -> bool {
        self.is_failing
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }
}
