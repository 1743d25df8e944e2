//! A thread that looks at something that grows, and wakes the window only when it has.

use crate::session::{Growing, Halt, Pacing, RealRun};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

/// A newer run displaces one that the window has not taken, so nothing piles up while it is hidden.
#[derive(Default)]
pub struct News {
    pub real: Option<RealRun>,
    pub halt: Option<Halt>,
}

/// The thread ends with it.
pub struct Feed {
    news: Arc<Mutex<News>>,
    switch: mpsc::Sender<bool>,
}

impl Feed {
    pub fn start(window: &egui::Context, mut source: impl Growing + Send + 'static) -> Self {
        let (news, (switch, switched)) = (Arc::<Mutex<News>>::default(), mpsc::channel());
        let (window, outbox) = (window.clone(), news.clone());
        thread::spawn(move || {
            let (mut pacing, mut is_on, mut is_stale) = (Pacing::default(), true, false);
            loop {
                let switched_to = match is_on {
                    true => switched.recv_timeout(source.interval()),
                    false => switched.recv().map_err(Into::into),
                };
                match switched_to {
                    Ok(false) => is_on = false,
                    Ok(true) | Err(RecvTimeoutError::Timeout) => is_on = true,
                    Err(RecvTimeoutError::Disconnected) => return,
                }
                let advanced = if is_on { source.advance() } else { Ok(false) };
                is_stale |= !matches!(advanced, Ok(false));
                let (halt, is_last) = (advanced.as_ref().is_err(), !is_on || advanced.is_err());
                let real = match is_stale {
                    true if is_last => Some(source.so_far()),
                    true => pacing.when_due(|| source.so_far()),
                    false => None,
                };
                if let Some(real) = real {
                    is_stale = false;
                    let mut news = outbox.lock().unwrap_or_else(PoisonError::into_inner);
                    *news = News { real: real.or(news.real.take()), halt: advanced.err() };
                    window.request_repaint();
                }
                if halt {
                    return;
                }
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
