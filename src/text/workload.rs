//! Why a workload is refused.

use super::{Explanation, Text};
use crate::tr;
use crate::workload::{Flaw, LONGEST, MOST_PARTS, MOST_STEPS};

impl Text {
    pub fn workload_flaw(self, flaw: &Flaw) -> Explanation {
        let (id, site) = (format!("workload-{}", <&str>::from(flaw)), flaw.site().map_or(0, |index| index + 1));
        let say = |id: &str| tr!(self, id, site = site, longest = LONGEST, parts = MOST_PARTS, steps = MOST_STEPS);
        Explanation::new(say(&id), say(&format!("{id}-fix")))
    }
}
