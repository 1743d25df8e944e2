//! A thread that serves the newest request and skips those that it was too slow for.

use crate::text::Text;
use crate::tr;
use egui::{Context, Id};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, mpsc};
use std::thread::{self, JoinHandle};

/// Every kind of work that the window leaves to a thread, which is named after it.
#[derive(Clone, Copy, Debug, PartialEq, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Task {
    Run,
    Offers,
    Scene,
    Life,
    Trend,
    WriteLog,
    Inside,
    Trials,
    Tune,
    Verify,
    RealRun,
    Fit,
    Predict,
    ReadDump,
    QueryDump,
    Lesson,
    Drill,
    ListJvms,
    Grow,
    Jcmd,
    Disk,
    Autosave,
}

type Hook = Arc<dyn Fn(Task) + Send + Sync>;

/// Has `hook` called on the thread of each of the window's jobs, as the job begins. A test makes a job fail with it.
pub fn before_each_job(window: &Context, hook: impl Fn(Task) + Send + Sync + 'static) {
    window.data_mut(|data| _ = data.insert_temp::<Hook>(Id::NULL, Arc::new(hook)));
}

impl Task {
    pub(super) fn thread(self, work: impl FnOnce() + Send + 'static) -> JoinHandle<()> {
        let thread = thread::Builder::new().name(<&str>::from(self).to_owned());
        thread.spawn(work).expect("the system has room for a thread")
    }

    /// Does one job, on the thread in hand.
    pub(super) fn attempt<R>(self, window: &Context, job: impl FnOnce() -> R) -> Result<R, Crash> {
        let hook = window.data(|data| data.get_temp::<Hook>(Id::NULL));
        Crash::catch(|| {
            hook.inspect(|hook| hook(self));
            job()
        })
    }
}

/// What a job said when it panicked. Its worker goes on with a fresh state.
#[derive(Clone, Debug, PartialEq)]
pub struct Crash(pub String);

impl Crash {
    pub fn catch<R>(work: impl FnOnce() -> R) -> Result<R, Self> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| {
            let literal = payload.downcast_ref::<&str>().map(|message| (*message).to_owned());
            Self(literal.or_else(|| payload.downcast_ref::<String>().cloned()).unwrap_or_default())
        })
    }

    pub fn message(&self, text: Text) -> String {
        tr!(text, "window-crashed", cause = &self.0)
    }
}

enum Message<Reply> {
    Reply(Result<Reply, Crash>),
    Served(u64),
}

/// The worker's side of one request.
pub struct Job<Reply> {
    number: u64,
    newest: Arc<AtomicU64>,
    outbox: mpsc::Sender<Message<Reply>>,
    window: Context,
}

impl<Reply> Job<Reply> {
    pub fn is_superseded(&self) -> bool {
        self.newest.load(Ordering::Relaxed) != self.number
    }

    pub fn reply(&self, reply: Reply) {
        self.post(Message::Reply(Ok(reply)));
    }

    fn post(&self, message: Message<Reply>) {
        if self.outbox.send(message).is_ok() {
            self.window.request_repaint();
        }
    }
}

pub struct Worker<Request, Reply> {
    requests: mpsc::Sender<(u64, Request)>,
    inbox: mpsc::Receiver<Message<Reply>>,
    newest: Arc<AtomicU64>,
    served: u64,
    thread: JoinHandle<()>,
}

impl<Request: Send + 'static, Reply: Send + 'static> Worker<Request, Reply> {
    /// `State` is what the worker remembers from one request to the next.
    pub fn spawn<State: Default>(
        window: &Context,
        task: Task,
        mut serve: impl FnMut(&mut State, Request, &Job<Reply>) + Send + 'static,
    ) -> Self {
        let (requests, queue) = mpsc::channel::<(u64, Request)>();
        let (outbox, inbox) = mpsc::channel();
        let newest = Arc::<AtomicU64>::default();
        let mut job = Job { number: 0, newest: newest.clone(), outbox, window: window.clone() };
        let work = move || {
            let mut state = State::default();
            while let Ok(oldest) = queue.recv() {
                let (number, request) = queue.try_iter().last().unwrap_or(oldest);
                job.number = number;
                if let Err(crash) = task.attempt(&job.window, || serve(&mut state, request, &job)) {
                    state = State::default();
                    job.post(Message::Reply(Err(crash)));
                }
                job.post(Message::Served(number));
            }
        };
        let thread = task.thread(work);
        Self { requests, inbox, newest, served: 0, thread }
    }

    pub fn request(&self, request: Request) {
        let number = self.newest.fetch_add(1, Ordering::Relaxed) + 1;
        // The thread outlives its panics and ends only after this sender is gone.
        _ = self.requests.send((number, request));
    }

    pub fn receive(&mut self) -> Option<Result<Reply, Crash>> {
        loop {
            match self.inbox.try_recv().ok()? {
                Message::Reply(reply) => return Some(reply),
                Message::Served(number) => self.served = number,
            }
        }
    }

    /// Whether a reply may still be received.
    pub fn is_busy(&self) -> bool {
        self.served != self.newest.load(Ordering::Relaxed)
    }

    /// Waits until the last request has been served.
    pub fn finish(self) {
        drop(self.requests);
        _ = self.thread.join();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn replies(worker: &mut Worker<u32, u32>) -> Vec<Result<u32, Crash>> {
        let mut replies = Vec::new();
        while worker.is_busy() {
            replies.extend(worker.receive());
            thread::yield_now();
        }
        replies
    }

    #[test]
    fn a_newer_request_cancels_the_one_in_hand() {
        let mut worker = Worker::spawn(&Context::default(), Task::Run, |(): &mut (), request: u32, job| {
            while request < 9 && !job.is_superseded() {
                thread::yield_now();
            }
            if !job.is_superseded() {
                job.reply(request);
            }
        });
        (0..=9).for_each(|request| worker.request(request));
        assert_eq!(replies(&mut worker), [Ok(9)]);
    }

    #[test]
    fn a_panic_is_reported_and_the_worker_starts_afresh() {
        let mut worker = Worker::spawn(&Context::default(), Task::Run, |sum: &mut u32, request: u32, job| {
            *sum += request;
            assert!(request != 13, "unlucky");
            job.reply(*sum);
        });
        worker.request(13);
        assert_eq!(replies(&mut worker), [Err(Crash("unlucky".to_owned()))]);
        worker.request(2);
        assert_eq!(replies(&mut worker), [Ok(2)]);
    }
}
