//! A thread that looks at something that grows, and wakes the window only when it has.

use crate::session::{Growing, Halt, Pacing, RealRun};
use crate::ui::worker::{Crash, Task};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};

pub enum Stop {
    Halted(Halt),
    Crashed(Crash),
}

/// A newer run displaces one that the window has not taken, so nothing piles up while it is hidden.
#[derive(Default)]
pub struct News {
    pub real: Option<RealRun>,
    pub stop: Option<Stop>,
}

/// The thread ends with it.
pub struct Feed {
    news: Arc<Mutex<News>>,
    switch: mpsc::Sender<bool>,
}

impl Feed {
    pub fn start(window: &egui::Context, source: impl Growing + Send + 'static) -> Self {
        let (news, (switch, switched)) = (Arc::<Mutex<News>>::default(), mpsc::channel());
        let (window, outbox) = (window.clone(), news.clone());
        Task::Grow.thread(move || {
            let post = |real: Option<RealRun>, stop| {
                let mut news = outbox.lock().unwrap_or_else(PoisonError::into_inner);
                *news = News { real: real.or(news.real.take()), stop };
                window.request_repaint();
            };
            if let Err(crash) = Task::Grow.attempt(&window, || follow(source, &switched, post)) {
                post(None, Some(Stop::Crashed(crash)));
            }
        });
        Self { news, switch }
    }

    pub fn switch(&self, is_on: bool) {
        // A feed that has halted has nothing left to switch.
        _ = self.switch.send(is_on);
    }

    pub fn take(&self) -> News {
        std::mem::take(&mut self.news.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

fn follow(mut source: impl Growing, switched: &mpsc::Receiver<bool>, post: impl Fn(Option<RealRun>, Option<Stop>)) {
    let (mut pacing, mut is_on, mut is_stale) = (Pacing::default(), true, false);
    loop {
        let switched_to =
            if is_on { switched.recv_timeout(source.interval()) } else { switched.recv().map_err(Into::into) };
        is_on = match switched_to {
            Ok(is_on) => is_on,
            Err(RecvTimeoutError::Timeout) => true,
            Err(RecvTimeoutError::Disconnected) => return,
        };
        match if is_on { source.advance() } else { Ok(false) } {
            Ok(has_grown) => is_stale |= has_grown,
            Err(halt) => return post(source.so_far(), Some(Stop::Halted(halt))),
        }
        let real = match is_stale {
            true if is_on => pacing.when_due(|| source.so_far()),
            true => Some(source.so_far()),
            false => None,
        };
        if let Some(real) = real {
            is_stale = false;
            post(real, None);
        }
    }
}
