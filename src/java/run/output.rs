//! What a program prints. Checkpoints share it, and an endless printer cannot fill the memory.

use std::sync::Arc;

const CHUNK: usize = 32 << 10;
/// Of standard output the first 16 MB are kept, and of the console the last 64 KB or so.
const MOST_CHUNKS: usize = 512;
const CONSOLE: usize = 64 << 10;

#[derive(Clone, Default)]
pub struct Output {
    sealed: Vec<Arc<str>>,
    open: String,
    console: String,
}

impl Output {
    pub fn print(&mut self, text: &str, is_error: bool) {
        if !is_error && self.sealed.len() < MOST_CHUNKS {
            let mut rest = text;
            while !rest.is_empty() && self.sealed.len() < MOST_CHUNKS {
                let (piece, after) = rest.split_at(rest.floor_char_boundary(CHUNK));
                self.open.push_str(piece);
                if self.open.len() >= CHUNK {
                    self.sealed.push(std::mem::take(&mut self.open).into());
                }
                rest = after;
            }
        }
        self.console.push_str(text);
        if self.console.len() > 2 * CONSOLE {
            let cut = self.console.floor_char_boundary(self.console.len() - CONSOLE);
            let line = self.console[cut..].find('\n').map_or(cut, |end| cut + end);
            self.console = format!("…{}", &self.console[line..]);
        }
    }

    pub fn standard(&self) -> String {
        self.sealed.concat() + &self.open
    }

    pub fn console(&self) -> String {
        self.console.clone()
    }
}
