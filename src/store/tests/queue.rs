//! The worker thread: order, coalescing, and when a result is delivered.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Condvar, mpsc};
use std::thread::{self, ThreadId};

use super::*;

/// Its calls can be made to block. Once it has been stalled, any call from the thread that made it is a failure.
#[derive(Clone)]
pub struct SlowDisk {
    pub contents: Memory,
    is_stalled: Arc<(Mutex<bool>, Condvar)>,
    was_stalled: Arc<AtomicBool>,
    frame_thread: ThreadId,
}

impl SlowDisk {
    pub fn over(contents: Memory) -> Self {
        Self { contents, is_stalled: Arc::default(), was_stalled: Arc::default(), frame_thread: thread::current().id() }
    }

    pub fn stall(&self, is_stalled: bool) {
        self.was_stalled.store(true, Ordering::SeqCst);
        *self.is_stalled.0.lock().unwrap() = is_stalled;
        self.is_stalled.1.notify_all();
    }

    fn reach(&self) -> &Memory {
        let is_in_a_frame = self.was_stalled.load(Ordering::SeqCst) && thread::current().id() == self.frame_thread;
        assert!(!is_in_a_frame, "a frame used the disk");
        drop(self.is_stalled.1.wait_while(self.is_stalled.0.lock().unwrap(), |is_stalled| *is_stalled));
        &self.contents
    }
}

impl Storage for SlowDisk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.reach().read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.reach().write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.reach().remove(name)
    }

    fn lock(&self) -> io::Result<Box<dyn std::any::Any>> {
        self.reach().lock()
    }
}

fn on_a_thread(storage: impl Storage + 'static) -> SaveQueue {
    let mut queue = SaveQueue::new(SaveStore::open(storage));
    queue.start_worker();
    queue
}

#[test]
fn waiting_writes_of_one_subject_become_one_but_never_across_another_job() {
    let (mut queue, done, (release, held)) = (on_a_thread(Memory::default()), Inbox::default(), mpsc::channel());
    queue.run(None, move |_| held.recv().unwrap());
    let [run, other, settings] = [Subject::Run(1), Subject::Run(2), Subject::Settings].map(Some);
    for (number, subject) in
        [run, settings, run, other, run, None, run, None, settings, settings].into_iter().enumerate()
    {
        queue.ask(subject, &done, move |_| number);
    }
    release.send(()).unwrap();
    queue.flush();
    assert_eq!(Vec::from_iter(std::iter::from_fn(|| done.take())), [4, 1, 3, 5, 6, 7, 9]);
}

#[test]
fn neither_a_result_nor_the_profile_shows_what_is_not_yet_stored() {
    let (disk, done) = (SlowDisk::over(Memory::default()), Inbox::default());
    let mut queue = on_a_thread(disk.clone());
    disk.stall(true);
    queue.ask(None, &done, |store| finish(store, &mut RunHandle::new(), 1));
    queue.poll();
    assert!(queue.is_busy() && done.take().is_none() && queue.profile.runs.is_empty());
    disk.stall(false);
    queue.flush();
    assert!(!queue.is_busy() && done.take().is_some() && queue.profile.runs.len() == 1);
    assert_eq!(listed_seeds(&SaveStore::open(disk.contents)), [1]);
}

#[test]
fn a_worker_that_dies_is_reported_and_holds_up_no_quit() {
    let mut queue = on_a_thread(Memory::default());
    queue.run(None, |_| std::panic::resume_unwind(Box::new(())));
    queue.flush();
    assert!(queue.is_failing() && queue.take_notices()[0].starts_with("Cannot save"));
    queue.run(None, SaveStore::refresh);
    queue.flush();
    assert!(!queue.is_busy());
}

#[test]
fn the_slots_are_listed_anew_only_when_one_is_written_or_on_a_refresh() {
    let (storage, mut theirs) = (Memory::default(), RunHandle::new());
    let (mut queue, mut other_window) = (on_a_thread(storage.clone()), SaveStore::open(storage));
    let mut listed_after = |job: fn(&mut SaveStore)| {
        queue.wait_for(job);
        Vec::from_iter(queue.unfinished().suspended.iter().map(|(_, record)| record.seed))
    };
    suspend(&mut other_window, &mut theirs, run_at(1, 300));
    assert_eq!(listed_after(|store| store.note_mode("chamber")), [0u64; 0]);
    assert_eq!(listed_after(SaveStore::refresh), [1]);
    finish(&mut other_window, &mut theirs, 1);
    assert_eq!(listed_after(|store| store.note_mode("descent")), [0u64; 0], "a run that has ended is never offered");
    assert_eq!(listed_after(|store| suspend(store, &mut RunHandle::new(), run_at(2, 300))), [2]);
}
