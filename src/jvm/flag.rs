//! The table of the flags that are modelled. It drives the parser, the controls, the docs and the errors.
//!
//! Which JDKs have a flag, and its default and limits there, are looked up in what the real JVMs reported.

use super::known::{self, Lock};
use super::{Collector, Jdk, Kind, Value};
use crate::units::Bytes;
use Collector::{Cms, G1, Parallel, Serial, Shenandoah, Zgc};
use std::ops::RangeInclusive;
use strum::VariantArray;

/// The `MaxTenuringThreshold` that means never: one more than the oldest age that a header can hold.
pub(super) const NEVER_TENURE: u64 = 16;
const ALL: &[Collector] = Collector::VARIANTS;
/// With one Eden and two survivor spaces.
const SPACES: &[Collector] = &[Serial, Parallel, Cms];
const AGEING: &[Collector] = &[Serial, Parallel, Cms, G1];
const THREADED: &[Collector] = &[Parallel, Cms, G1, Zgc, Shenandoah];
const CONCURRENT: &[Collector] = &[Cms, G1, Zgc, Shenandoah];
const M: f64 = Bytes::mib(1).get() as f64;
const G: f64 = Bytes::gib(1).get() as f64;

struct Row {
    kind: Kind,
    collectors: &'static [Collector],
    shorthand: Option<&'static str>,
    /// The span of its control, for a flag that has one.
    slider: Option<(f64, f64)>,
    /// How a JDK behaves that has no such flag.
    otherwise: f64,
}

const fn row(kind: Kind, collectors: &'static [Collector]) -> Row {
    Row { kind, collectors, shorthand: None, slider: None, otherwise: 0.0 }
}

impl Row {
    const fn short(self, shorthand: &'static str) -> Self {
        Self { shorthand: Some(shorthand), ..self }
    }

    const fn slider(self, least: f64, most: f64) -> Self {
        Self { slider: Some((least, most)), ..self }
    }

    const fn toggle(self) -> Self {
        self.slider(0.0, 1.0)
    }

    const fn otherwise(self, otherwise: f64) -> Self {
        Self { otherwise, ..self }
    }
}

macro_rules! flags {
    ($($name:ident: $kind:ident, $collectors:expr $(, $more:ident($($argument:expr),*))*;)*) => {
        /// Named as in HotSpot, in the order of the controls.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(VariantArray, strum::IntoStaticStr, strum::EnumString)]
        pub enum Flag {
            $($name),*
        }

        const TABLE: &[Row] = &[$(row(Kind::$kind, $collectors)$(.$more($($argument),*))*),*];
    };
}

flags! {
    UseSerialGC: Switch, &[Serial];
    UseParallelGC: Switch, &[Parallel];
    UseConcMarkSweepGC: Switch, &[Cms];
    UseG1GC: Switch, &[G1];
    UseZGC: Switch, &[Zgc];
    UseShenandoahGC: Switch, &[Shenandoah];
    UseParNewGC: Switch, &[Cms];
    NeverActAsServerClassMachine: Switch, ALL;
    AlwaysActAsServerClassMachine: Switch, ALL;
    ActiveProcessorCount: Number, ALL;

    InitialHeapSize: Size, ALL, short("-Xms"), slider(2.0 * M, 64.0 * G);
    MaxHeapSize: Size, ALL, short("-Xmx"), slider(2.0 * M, 64.0 * G);
    NewSize: Size, AGEING, short("-Xmn"), slider(M, 32.0 * G);
    MaxNewSize: Size, AGEING, slider(M, 32.0 * G);
    MinHeapSize: Size, ALL;
    OldSize: Size, SPACES, otherwise(5_452_592.0);
    NewRatio: Number, AGEING, slider(1.0, 16.0);
    SurvivorRatio: Number, AGEING, slider(1.0, 32.0);
    MaxRAM: Size, ALL;
    ErgoHeapSizeLimit: Size, ALL;
    MaxRAMPercentage: Decimal, ALL;
    MinRAMPercentage: Decimal, ALL;
    InitialRAMPercentage: Decimal, ALL;
    MaxRAMFraction: Number, ALL, otherwise(4.0);
    MinRAMFraction: Number, ALL, otherwise(2.0);
    InitialRAMFraction: Number, ALL, otherwise(64.0);
    MinHeapFreeRatio: Number, &[Serial, Cms, G1], slider(0.0, 99.0);
    MaxHeapFreeRatio: Number, &[Serial, Cms, G1], slider(0.0, 100.0);
    MinHeapDeltaBytes: Size, AGEING;
    ShrinkHeapInSteps: Switch, &[Serial, Cms], otherwise(1.0);

    MaxTenuringThreshold: Number, AGEING, slider(0.0, 15.0);
    InitialTenuringThreshold: Number, &[Parallel], slider(0.0, 15.0);
    TargetSurvivorRatio: Number, &[Serial, Cms, G1], slider(0.0, 100.0);
    PretenureSizeThreshold: Size, &[Serial, Cms], slider(0.0, 64.0 * M);
    AlwaysTenure: Switch, AGEING;
    NeverTenure: Switch, AGEING;

    UseAdaptiveSizePolicy: Switch, &[Parallel], toggle();
    MaxGCPauseMillis: Number, &[Parallel, G1], slider(1.0, 1000.0);
    GCTimeRatio: Number, &[Parallel, G1], slider(1.0, 199.0);
    ParallelGCThreads: Number, THREADED, slider(1.0, 32.0);
    ConcGCThreads: Number, CONCURRENT, slider(1.0, 16.0);
    UseParallelOldGC: Switch, &[Parallel], toggle(), otherwise(1.0);
    InitialSurvivorRatio: Number, &[Parallel];
    MinSurvivorRatio: Number, &[Parallel];
    UseGCOverheadLimit: Switch, &[Parallel], toggle();
    GCTimeLimit: Number, &[Parallel];
    GCHeapFreeLimit: Number, &[Parallel];
    ScavengeBeforeFullGC: Switch, &[Parallel], toggle();
    HeapMaximumCompactionInterval: Number, &[Parallel];
    MarkSweepDeadRatio: Number, SPACES, slider(0.0, 50.0);
    MarkSweepAlwaysCompactCount: Number, SPACES;

    CMSInitiatingOccupancyFraction: Number, &[Cms], slider(0.0, 100.0);
    UseCMSInitiatingOccupancyOnly: Switch, &[Cms], toggle();
    CMSScavengeBeforeRemark: Switch, &[Cms], toggle();
    CMSParallelRemarkEnabled: Switch, &[Cms], toggle();
    UseCMSCompactAtFullCollection: Switch, &[Cms], toggle(), otherwise(1.0);
    CMSFullGCsBeforeCompaction: Number, &[Cms], slider(0.0, 10.0);
    CMSParallelInitialMarkEnabled: Switch, &[Cms];
    CMSClassUnloadingEnabled: Switch, &[Cms];
    CMSMaxAbortablePrecleanTime: Number, &[Cms];
    CMSScheduleRemarkEdenPenetration: Number, &[Cms];
    CMSScheduleRemarkEdenSizeThreshold: Size, &[Cms];
    CMSTriggerRatio: Number, &[Cms];
    CMSBootstrapOccupancy: Number, &[Cms];
    CMSWaitDuration: Number, &[Cms];

    G1HeapRegionSize: Size, &[G1], slider(M, 32.0 * M);
    InitiatingHeapOccupancyPercent: Number, &[G1], slider(0.0, 100.0);
    G1UseAdaptiveIHOP: Switch, &[G1], toggle();
    G1NewSizePercent: Number, &[G1], slider(0.0, 60.0);
    G1MaxNewSizePercent: Number, &[G1], slider(5.0, 100.0);
    G1ReservePercent: Number, &[G1], slider(0.0, 50.0);
    G1HeapWastePercent: Number, &[G1], slider(0.0, 50.0);
    G1MixedGCCountTarget: Number, &[G1], slider(1.0, 32.0);
    G1MixedGCLiveThresholdPercent: Number, &[G1], slider(0.0, 100.0);
    G1OldCSetRegionThresholdPercent: Number, &[G1], slider(1.0, 100.0);
    GCPauseIntervalMillis: Number, &[G1];
    G1ConfidencePercent: Number, &[G1];
    G1PeriodicGCInterval: Number, &[G1];
    G1EagerReclaimHumongousObjects: Switch, &[G1], otherwise(1.0);

    SoftMaxHeapSize: Size, &[Zgc, Shenandoah], slider(2.0 * M, 64.0 * G);
    ZGenerational: Switch, &[Zgc], toggle();
    ZAllocationSpikeTolerance: Decimal, &[Zgc], slider(1.0, 10.0);
    ZProactive: Switch, &[Zgc], toggle();
    ZCollectionInterval: Decimal, &[Zgc], slider(0.0, 60.0);
    ZFragmentationLimit: Decimal, &[Zgc], slider(0.0, 100.0);
    ZYoungCompactionLimit: Decimal, &[Zgc];
    ShenandoahRegionSize: Size, &[Shenandoah];
    ShenandoahMinFreeThreshold: Number, &[Shenandoah], slider(0.0, 100.0);
    ShenandoahGarbageThreshold: Number, &[Shenandoah], slider(0.0, 100.0);
    ShenandoahPacing: Switch, &[Shenandoah], toggle();
    ShenandoahEvacReserve: Number, &[Shenandoah], slider(1.0, 50.0);
    ShenandoahAllocSpikeFactor: Number, &[Shenandoah], slider(0.0, 50.0);
    ShenandoahInitFreeThreshold: Number, &[Shenandoah];
    ShenandoahImmediateThreshold: Number, &[Shenandoah];
    ShenandoahGuaranteedGCInterval: Number, &[Shenandoah];
    ShenandoahDegeneratedGC: Switch, &[Shenandoah];
    ShenandoahFullGCThreshold: Number, &[Shenandoah];

    DisableExplicitGC: Switch, ALL, toggle();
    ExplicitGCInvokesConcurrent: Switch, &[Cms, G1, Shenandoah], toggle();
    SoftRefLRUPolicyMSPerMB: Number, ALL, slider(0.0, 10_000.0);
    MaxDirectMemorySize: Size, ALL, slider(0.0, 4.0 * G);
    ThreadStackSize: Number, ALL;
    MetaspaceSize: Size, ALL;
    MaxMetaspaceSize: Size, ALL;
    MinMetaspaceFreeRatio: Number, ALL;
    MaxMetaspaceFreeRatio: Number, ALL;

    UseTLAB: Switch, ALL, toggle();
    ResizeTLAB: Switch, ALL;
    TLABSize: Size, ALL;
    TLABWasteTargetPercent: Number, ALL;
    TLABRefillWasteFraction: Number, ALL;
    UseCompressedOops: Switch, &[Serial, Parallel, Cms, G1, Shenandoah], toggle();
    UseCompressedClassPointers: Switch, ALL;
    UseCompactObjectHeaders: Switch, ALL, toggle();
    ObjectAlignmentInBytes: Number, ALL;
    UseSharedSpaces: Switch, ALL, otherwise(1.0);
    HeapDumpOnOutOfMemoryError: Switch, ALL;
    PrintFlagsFinal: Switch, ALL;
    PrintFlagsInitial: Switch, ALL;
}

impl Flag {
    fn row(self) -> &'static Row {
        &TABLE[self as usize]
    }

    pub fn name(self) -> &'static str {
        self.into()
    }

    pub fn shorthand(self) -> Option<&'static str> {
        self.row().shorthand
    }

    /// What people call it: "-Xmn", "SurvivorRatio".
    pub fn label(self) -> &'static str {
        self.shorthand().unwrap_or(self.name())
    }

    /// The other flag that its shorthand sets.
    pub fn twin(self) -> Option<Self> {
        match self {
            Self::InitialHeapSize => Some(Self::MinHeapSize),
            Self::NewSize => Some(Self::MaxNewSize),
            _ => None,
        }
    }

    pub fn kind(self) -> Kind {
        self.row().kind
    }

    pub fn exists_in(self, jdk: Jdk) -> bool {
        known::working(self.name(), jdk).is_some()
    }

    /// The switch that must come before it.
    pub fn lock(self, jdk: Jdk) -> Option<Lock> {
        known::working(self.name(), jdk)?.lock
    }

    pub fn affects(self, collector: Collector) -> bool {
        self.row().collectors.contains(&collector)
    }

    /// Whether it is the switch of a collector.
    pub fn selects_collector(self) -> bool {
        ALL.iter().any(|collector| collector.flag() == self)
    }

    /// Whether it asks for output, and changes nothing of a run.
    pub fn only_reports(self) -> bool {
        matches!(self, Self::HeapDumpOnOutOfMemoryError | Self::PrintFlagsFinal | Self::PrintFlagsInitial)
    }

    /// Whether it deserves a control.
    pub fn is_tunable(self) -> bool {
        self.row().slider.is_some()
    }

    /// What the JDK accepts. The end may be infinite.
    pub fn range(self, jdk: Jdk) -> RangeInclusive<f64> {
        let unpublished = jdk.release().startup.unpublished_ranges.iter().find(|(flag, ..)| *flag == self);
        let published = known::working(self.name(), jdk).map(|definition| definition.range.clone());
        let range = unpublished.map(|&(_, least, most)| least..=most).or(published).unwrap_or(0.0..=f64::INFINITY);
        range.start().max(0.0)..=*range.end()
    }

    /// The span of its control, within every JDK's range. A flag without a control has an empty span at 0.
    pub fn slider(self) -> RangeInclusive<f64> {
        let (least, most) = self.row().slider.unwrap_or_default();
        least..=most
    }

    /// The value before ergonomics.
    pub fn default(self, jdk: Jdk) -> Value {
        let kind = self.kind();
        let listed = known::working(self.name(), jdk).and_then(|definition| match kind {
            Kind::Switch => definition.default.parse().ok().map(Value::Switch),
            _ => kind.parse(definition.default, jdk),
        });
        listed.unwrap_or(kind.value_of(self.row().otherwise))
    }

    /// As people write it: "-Xmx64m", "-XX:SurvivorRatio=8".
    pub fn spelled(self, value: Value) -> String {
        self.shorthand().map_or_else(|| self.spelled_in_full(value), |shorthand| format!("{shorthand}{value}"))
    }

    /// As an `-XX` option.
    pub fn spelled_in_full(self, value: Value) -> String {
        match value {
            Value::Switch(is_on) => format!("-XX:{}{}", if is_on { '+' } else { '-' }, self.name()),
            _ => format!("-XX:{}={value}", self.name()),
        }
    }
}
