//! The sessions of `saved/`, built into the binary.

use super::Session;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The stem of its file, and the key of its title and notes.
    pub id: &'static str,
    ron: &'static str,
}

impl Sample {
    pub fn session(&self) -> Session {
        Session::from_ron(self.ron).expect("the built-in samples parse")
    }
}

macro_rules! samples {
    ($($id:literal),*) => {
        &[$(Sample { id: $id, ron: include_str!(concat!("../../saved/", $id, ".ron")) }),*]
    };
}

/// In the order in which they are best read.
pub fn samples() -> &'static [Sample] {
    samples!(
        "eden-overflow",
        "ageing",
        "premature-promotion",
        "large-object",
        "reference-cycle",
        "textbook-collectors",
        "lost-object",
        "leaking-list",
        "evening-peak",
        "mixed-collections",
        "humongous-allocation",
        "tight-pause-goal",
        "allocation-stall",
        "degenerated-collection"
    )
}
