//! The sessions of `saved/`, built into the binary.

use super::Session;

#[derive(Clone, Copy, Debug)]
pub struct Sample {
    /// The stem of its file, and the key of its title and notes.
    pub id: &'static str,
    /// The text of its file.
    pub ron: &'static str,
}

impl Sample {
    pub fn session(&self) -> Session {
        Session::from_ron(self.ron).expect("the built-in samples parse")
    }
}

macro_rules! samples {
    ($folder:literal: $($id:literal),*) => {
        &[$(Sample { id: $id, ron: include_str!(concat!("../../saved/", $folder, $id, ".ron")) }),*]
    };
}

/// In the order in which they are best read.
pub fn samples() -> &'static [Sample] {
    samples!("":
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

/// In the order in which they are taught. Each has its own title and text.
pub fn lessons() -> &'static [Sample] {
    samples!("lessons/":
        "data-areas",
        "counting-and-reachability",
        "gc-roots",
        "reference-kinds",
        "finalization",
        "constants-and-classes",
        "three-algorithms",
        "generations",
        "eden-and-survivors",
        "ageing",
        "large-objects",
        "promotion-guarantee",
        "kinds-of-collection",
        "cards",
        "safepoints",
        "serial-and-parallel",
        "cms",
        "tri-colour",
        "g1",
        "zgc-and-shenandoah",
        "metaspace-and-direct-memory",
        "reading-a-log",
        "real-tools",
        "evening-peak"
    )
}
