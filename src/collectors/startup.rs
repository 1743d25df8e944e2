//! The objects that the JVM has made for itself before `main`. In a small heap they decide what fits.

use crate::graph::RootKind;
use crate::heap::{Heap, Lifetime, Place, Site};
use crate::jvm::{Flag, Settings, Startup};
use crate::units::{Bytes, Time};

/// Strings, their bytes and class objects, on average.
const OBJECT_SIZE: Bytes = Bytes::new(96);

pub fn of(settings: &Settings) -> Startup {
    let rules = &settings.jdk.release().generational;
    let has_room = settings.generations.is_none_or(|sizes| rules.startup.archived <= sizes.old_initial);
    if settings.is_on(Flag::UseSharedSpaces) && has_room { rules.startup } else { rules.unshared_startup }
}

/// Puts `size` bytes of the JVM's objects at `place`, as one cohort.
pub fn add_objects(heap: &mut Heap, name: &str, place: Place, size: Bytes) {
    let root = (RootKind::Jvm, "JVM".to_owned(), name.to_owned());
    let site =
        Site { name: format!("JVM {name}"), object_size: OBJECT_SIZE, lifetime: Lifetime::Forever, root, native: None };
    if !size.is_zero() {
        let site = heap.define_site(site);
        heap.place_cohort(site, Time::ZERO..Time::ZERO, place, size);
    }
}
