/// One decision of a collector, with its numbers.
#[derive(Clone, Debug, PartialEq)]
pub enum Reason {}
