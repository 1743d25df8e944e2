use super::quantity::{self, Unit, UnitError};
use std::{fmt, str::FromStr};

const UNITS: [Unit; 5] = [
    (&["B", "byte", "bytes"], 1),
    (&["KB", "K", "KiB"], 1 << 10),
    (&["MB", "M", "MiB"], 1 << 20),
    (&["GB", "G", "GiB"], 1 << 30),
    (&["TB", "T", "TiB"], 1 << 40),
];

/// An amount of memory. JVM flags and logs count in powers of 1024.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bytes(u64);

super::unit_arithmetic!(Bytes);

impl Bytes {
    pub const fn new(bytes: u64) -> Self {
        Self(bytes)
    }

    pub const fn kib(kib: u64) -> Self {
        Self(kib << 10)
    }

    pub const fn mib(mib: u64) -> Self {
        Self(mib << 20)
    }

    pub const fn gib(gib: u64) -> Self {
        Self(gib << 30)
    }

    pub const fn get(self) -> u64 {
        self.0
    }

    pub fn as_f64(self) -> f64 {
        self.0 as f64
    }

    pub const fn align_down(self, step: Self) -> Self {
        Self(self.0 - self.0 % step.0)
    }

    pub const fn align_up(self, step: Self) -> Self {
        Self(self.0.div_ceil(step.0).saturating_mul(step.0))
    }

    /// Text that parses back to the same amount: "1536KB".
    pub fn exact(self) -> String {
        quantity::exact(self.0, &UNITS)
    }
}

impl fmt::Display for Bytes {
    /// Rounded for reading: "1.5 MB".
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.pad(&quantity::rounded(self.0, &UNITS))
    }
}

impl FromStr for Bytes {
    type Err = UnitError;

    fn from_str(text: &str) -> Result<Self, UnitError> {
        quantity::parse(text, &UNITS, "64MB").map(Self)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_sizes_as_people_type_them() {
        for text in ["1.5MB", " 1,5 mb ", "1536k", "1_572_864 bytes", "1.5MiB"] {
            assert_eq!(text.parse(), Ok(Bytes(1_572_864)), "{text}");
        }
    }

    #[test]
    fn names_what_is_wrong_with_a_size() {
        let error = |text: &str| text.parse::<Bytes>().unwrap_err();
        assert!(matches!(error("1,500MB"), UnitError::AmbiguousComma { .. }));
        assert!(matches!(error("-1MB"), UnitError::Negative { .. }));
        assert!(matches!(error("12"), UnitError::UnknownUnit { .. }));
        assert!(matches!(error("MB"), UnitError::NotANumber { .. }));
        assert!(matches!(error("99999999TB"), UnitError::TooLarge { .. }));
    }

    #[test]
    fn exact_text_reads_back() {
        let mut random = fastrand::Rng::with_seed(1);
        for _ in 0..1000 {
            let size = Bytes(random.u64(..1 << 20) << random.u32(..44));
            assert_eq!(size.exact().parse(), Ok(size));
        }
    }
}
