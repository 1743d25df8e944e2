//! Keeps the pauses of a long log. A quarter of the time to read one goes to the first touch of fresh memory, so
//! another thread moves them there, a batch at a time, while reading goes on in a buffer that is used again.

use crate::timeline::Pause;
use std::cell::{RefCell, RefMut};
use std::thread::{self, JoinHandle};

const BATCH: usize = 2048;
/// Room for this many is taken at once. It costs nothing until it is filled, and is large enough for huge pages.
const ROOM: usize = 1 << 17;
/// The last few stay at hand, since a later record may add to them.
const AT_HAND: usize = 4;

#[derive(Default)]
struct Shelf {
    older: Vec<Pause>,
    /// Already among the older ones between two moves.
    batch: Vec<Pause>,
}

#[derive(Default)]
pub struct PauseStore {
    recent: Vec<Pause>,
    count: usize,
    shelf: RefCell<Shelf>,
    /// It has the shelf for as long as it runs.
    mover: RefCell<Option<JoinHandle<Shelf>>>,
}

impl PauseStore {
    pub fn count(&self) -> usize {
        self.count
    }

    pub fn push(&mut self, pause: Pause) -> &mut Pause {
        if self.recent.len() == BATCH {
            let mut shelf = std::mem::take(&mut *self.shelf());
            shelf.batch.clear();
            std::mem::swap(&mut shelf.batch, &mut self.recent);
            self.recent.extend(shelf.batch.drain(BATCH - AT_HAND..));
            *self.mover.get_mut() = Some(thread::spawn(move || {
                shelf.older.reserve(ROOM.saturating_sub(shelf.older.len()));
                // Copies, so that their age tables are in fresh memory too, and the reader uses its own again.
                shelf.older.extend_from_slice(&shelf.batch);
                shelf
            }));
        }
        self.count += 1;
        self.recent.push_mut(pause)
    }

    /// The last few, newest first.
    pub fn latest(&mut self) -> impl Iterator<Item = &mut Pause> {
        self.recent.iter_mut().rev().take(AT_HAND)
    }

    pub fn take(&mut self) -> Vec<Pause> {
        let mut all = std::mem::take(&mut self.shelf().older);
        all.append(&mut self.recent);
        all.shrink_to_fit();
        self.count = 0;
        all
    }

    fn shelf(&self) -> RefMut<'_, Shelf> {
        if let Some(mover) = self.mover.take() {
            self.shelf.replace(mover.join().expect("appending does not panic"));
        }
        self.shelf.borrow_mut()
    }
}

impl Clone for PauseStore {
    fn clone(&self) -> Self {
        let shelf = Shelf { older: self.shelf().older.clone(), batch: Vec::new() };
        Self { recent: self.recent.clone(), count: self.count, shelf: shelf.into(), mover: None.into() }
    }
}
