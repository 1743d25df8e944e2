//! How far the work on a large heap has come, and the way to stop it.

/// In order. A model's heap begins at `Dominators`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, strum::IntoStaticStr, strum::VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Stage {
    Unzipping,
    Counting,
    Indexing,
    Linking,
    Dominators,
    Paths,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cancelled;

/// Told the share of a stage that is done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(Stage, f64) -> Result<(), Cancelled> + Sync);
