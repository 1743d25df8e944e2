/// A failure that a log names beside a pause's cause, without the numbers that the model has for it. It prints as
/// HotSpot logs it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::VariantArray)]
pub enum Mishap {
    #[strum(to_string = "promotion failed")]
    Promotion,
    #[strum(to_string = "concurrent mode failure")]
    ConcurrentMode,
    #[strum(to_string = "concurrent mode interrupted")]
    Interrupted,
    #[strum(to_string = "to-space exhausted")]
    Evacuation,
}
