//! Makes a sound service from a seed, and then plants the fault.
//!
//! People share seeds, so neither the order of the draws nor their ranges may change.

use super::names::{self, Holder};
use super::{Answer, Complaint, Drill, Fault, Goal};
use crate::jvm::{Collector, Flag, Jdk, Machine, Value};
use crate::simulation::{Inputs, Source};
use crate::timeline::Figure;
use crate::units::{Bytes, Rate, Time};
use crate::workload::{Amount, Lifetime, Load, Memory, Site, Workload};
use strum::VariantArray;

const DURATION: Time = Time::from_secs(600);
/// The innocent holders fill in this time, and then stay as they are.
const WARM_UP: Time = Time::from_secs(30);
/// Of Metaspace, and of direct memory, in MB like every plain size in this file.
const NATIVE_LIMIT: f64 = 256.0;
const LEAST_THROUGHPUT: f64 = 0.95;
/// The goal allows this many times the young collections that the known answer should need.
const LEEWAY: f64 = 1.3;

/// PCG32, whose stream its specification fixes.
pub struct Dice(oorandom::Rand32);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(oorandom::Rand32::new(seed.into()))
    }

    fn between(&mut self, least: f64, most: f64) -> f64 {
        least + (most - least) * f64::from(self.0.rand_u32()) / f64::from(u32::MAX)
    }

    fn millis(&mut self, least: f64, most: f64) -> Time {
        Time::from_millis(self.between(least, most) as u64)
    }

    pub fn pick<T: Copy>(&mut self, all: &[T]) -> T {
        all[self.0.rand_u32() as usize % all.len()]
    }

    fn several<const N: usize>(&mut self, all: &[Holder]) -> [Holder; N] {
        let mut left = all.to_vec();
        std::array::from_fn(|_| left.remove(self.0.rand_u32() as usize % left.len()))
    }
}

/// A command line. Its options have one order, so that a planted one does not stand out at the end.
#[derive(Clone, Copy)]
struct Options {
    collector: Collector,
    heap: f64,
    young: Option<f64>,
    survivor_ratio: Option<u32>,
    tenuring: Option<u32>,
    /// The occupancy in percent at which a concurrent cycle begins.
    initiating: Option<u32>,
    is_adaptive: bool,
    last: Option<&'static str>,
}

impl Options {
    fn line(&self) -> String {
        let is = |collector| self.collector == collector;
        let initiating = |percent| match self.collector {
            Collector::Cms => {
                format!("-XX:CMSInitiatingOccupancyFraction={percent} -XX:+UseCMSInitiatingOccupancyOnly")
            }
            _ => format!("-XX:InitiatingHeapOccupancyPercent={percent}"),
        };
        let words = [
            Some(Flag::spelled(self.collector.flag(), Value::Switch(true))),
            Some(format!("-Xms{0}m -Xmx{0}m", self.heap)),
            self.young.map(|young| format!("-Xmn{}m", (young / 4.0).round() * 4.0)),
            self.survivor_ratio.map(|ratio| format!("-XX:SurvivorRatio={ratio}")),
            self.tenuring.map(|age| format!("-XX:MaxTenuringThreshold={age}")),
            self.initiating.filter(|_| is(Collector::Cms) || is(Collector::G1)).map(initiating),
            (is(Collector::Parallel) && !self.is_adaptive).then(|| "-XX:-UseAdaptiveSizePolicy".to_owned()),
            Some(format!("-XX:MetaspaceSize={0}m -XX:MaxMetaspaceSize={0}m", NATIVE_LIMIT)),
            Some(format!("-XX:MaxDirectMemorySize={NATIVE_LIMIT}m")),
            self.last.map(str::to_owned),
        ];
        words.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    fn eden(&self) -> f64 {
        let ratio = f64::from(self.survivor_ratio.unwrap_or(8));
        self.young.map_or(self.heap / 3.0, |young| young * ratio / (ratio + 2.0))
    }
}

/// `rate` is in MB a second.
fn site((class, field): Holder, rate: f64, size: Bytes, lifetime: Lifetime) -> Site {
    let rate = Rate::per_second(Bytes::kib((rate * 1024.0) as u64));
    Site { held_by: format!("static {field}"), steady: true, ..Site::new(class, rate, size, lifetime) }
}

/// One kind of memory, with the field that would leak it.
struct Pool {
    memory: Memory,
    object: Bytes,
    spare: Holder,
    /// What the innocent holders leave of it.
    room: f64,
}

struct Service {
    dice: Dice,
    fault: Fault,
    sound: Options,
    /// Of the requests' own objects, in MB a second.
    rate: f64,
    workload: Workload,
}

impl Service {
    /// Only where the fault can occur, and can be told from the others within ten minutes.
    fn platform(dice: &mut Dice, fault: Fault) -> (Collector, Jdk, u32) {
        use Collector::*;
        let collector = dice.pick(match fault {
            Fault::HeapLeak => &[Serial, Parallel, Cms][..],
            Fault::PrematurePromotion => &[Serial, Parallel],
            Fault::HumongousChurn => &[G1],
            Fault::ConcurrentModeFailure => &[Cms],
            _ => &[Serial, Parallel, Cms, G1],
        });
        let jdk = dice.pick(match collector {
            Cms => &[Jdk::V8, Jdk::V11][..],
            G1 => &[Jdk::V11, Jdk::V17, Jdk::V21, Jdk::V25],
            _ => &[Jdk::V8, Jdk::V11, Jdk::V17, Jdk::V21, Jdk::V25],
        });
        let cpus = match (collector, fault) {
            (Serial, _) | (_, Fault::SmallYoung) => 2,
            (_, Fault::ConcurrentModeFailure) => 4,
            _ => dice.pick(&[2, 4]),
        };
        (collector, jdk, cpus)
    }

    fn new(mut dice: Dice, fault: Fault, name: &str, collector: Collector) -> Self {
        let heap = dice.pick(match (fault, collector) {
            (Fault::ConcurrentModeFailure, _) => &[2560.0, 3072.0][..],
            (_, Collector::Serial) => &[768.0, 1024.0],
            (_, Collector::Cms) => &[1024.0, 1536.0, 2048.0, 2560.0, 3072.0],
            _ => &[1024.0, 1536.0, 2048.0],
        });
        let (young, initiating) = match fault {
            Fault::SmallYoung | Fault::PrematurePromotion => (heap / 3.0, None),
            Fault::HumongousChurn => (heap / 3.0, Some(35)),
            Fault::ConcurrentModeFailure => (heap / 10.0, Some(70)),
            _ => (heap / 5.0, Some(dice.pick(&[75, 80]))),
        };
        let is_g1 = collector == Collector::G1;
        let sound = Options {
            collector,
            heap,
            young: (!is_g1).then_some(young),
            survivor_ratio: match fault {
                Fault::SmallYoung => Some(4),
                Fault::PrematurePromotion => Some(3),
                Fault::ConcurrentModeFailure => Some(2),
                _ => dice.pick(&[None, None, Some(4), Some(6)]),
            },
            tenuring: match fault {
                Fault::ConcurrentModeFailure => Some(2),
                _ => dice.pick(&[None, None, Some(4), Some(10)]),
            },
            initiating,
            is_adaptive: fault != Fault::PrematurePromotion && dice.pick(&[true, false]),
            last: None,
        };
        let (rate, object) = match fault {
            Fault::SmallYoung => (dice.between(200.0, 240.0), 48),
            Fault::ConcurrentModeFailure => (heap * dice.between(0.11, 0.125), 256),
            _ => (heap * dice.between(0.04, 0.06), 48),
        };
        let life = Lifetime::Exponential(dice.millis(22.0, 26.0));
        let requests = site((dice.pick(names::REQUESTS), ""), rate, Bytes::new(object), life);
        let life = Lifetime::Fixed(dice.millis(2000.0, 4000.0));
        let sessions = site(dice.pick(names::SESSIONS), rate / 2000.0, Bytes::kib(1), life);
        let sites = vec![Site { held_by: "handle().request".to_owned(), ..requests }, sessions];
        // Only the innocent holders follow the load.
        let load = vec![Load::Phases(vec![(WARM_UP, Amount::new(1.0)), (DURATION - WARM_UP, Amount::new(0.0))])];
        Self { dice, fault, sound, rate, workload: Workload { load, ..Workload::new(name, DURATION, sites) } }
    }

    /// Adds holders of these sizes, out of `room`.
    fn hold(&mut self, memory: Memory, object: Bytes, names: &[Holder], sizes: [f64; 3], room: f64) -> Pool {
        let [spare, holders @ ..] = self.dice.several::<4>(names);
        for (holder, size) in holders.into_iter().zip(sizes) {
            let filling = site(holder, size / WARM_UP.secs(), object, Lifetime::Forever);
            self.workload.sites.push(Site { memory, steady: false, ..filling });
        }
        Pool { memory, object, spare, room: room - sizes.iter().sum::<f64>() }
    }

    /// The largest holder of each pool is about as large as a leak will get.
    fn fill(&mut self) -> [Pool; 3] {
        let (heap, dice) = (self.sound.heap, &mut self.dice);
        let (share, object) = match self.fault {
            Fault::SmallYoung | Fault::PrematurePromotion => (dice.between(0.16, 0.22), 256),
            // Just under the occupancy at which G1 begins to mark.
            Fault::HumongousChurn => (dice.between(0.29, 0.30), 256),
            // Many small objects, which take long to mark.
            Fault::ConcurrentModeFailure => (dice.between(0.42, 0.46), 32),
            _ => (dice.between(0.48, 0.54), 256),
        };
        let classes = dice.between(35.0, 50.0).round();
        self.workload.classes = Bytes::mib(classes as u64);
        let mut split = |whole: f64| {
            let (first, second) = (dice.between(0.62, 0.78), dice.between(0.55, 0.7));
            [first, (1.0 - first) * second, (1.0 - first) * (1.0 - second)].map(|part| part * whole)
        };
        let (in_heap, in_metaspace, in_direct) = (split(heap * share), split(125.0), split(150.0));
        // Enough to overflow Old. Up to the error itself there would be thousands of full collections.
        let reach = heap * dice.between(0.85, 0.88);
        [
            self.hold(Memory::Heap, Bytes::new(object), names::IN_HEAP, in_heap, reach),
            self.hold(Memory::Metaspace, Bytes::kib(4), names::IN_METASPACE, in_metaspace, NATIVE_LIMIT - classes),
            self.hold(Memory::Direct, Bytes::kib(16), names::IN_DIRECT, in_direct, NATIVE_LIMIT),
        ]
    }

    /// Gives the starting options, and the answer.
    fn plant(&mut self, [heap, metaspace, direct]: [Pool; 3]) -> (Options, Answer) {
        let Self { dice, sound, workload, .. } = self;
        let (rate, mut start) = (self.rate, *sound);
        let mut leak = |Pool { memory, object, spare, room }: Pool, seconds: f64| {
            workload.sites.push(Site { memory, ..site(spare, room / seconds, object, Lifetime::Forever) });
            (start, Answer::Release(spare.1))
        };
        match self.fault {
            Fault::Healthy => return (start, Answer::LeaveAlone),
            Fault::HeapLeak => return leak(heap, DURATION.secs()),
            Fault::MetaspaceLeak => return leak(metaspace, dice.between(480.0, 570.0)),
            Fault::DirectLeak => return leak(direct, dice.between(480.0, 570.0)),
            Fault::SmallYoung => start.young = Some(rate * dice.between(0.25, 0.28)),
            Fault::PrematurePromotion => {
                // What is under way fits the sound survivor space, and dies before the next collection.
                let life = Time::from_millis((sound.heap * dice.between(40.0, 48.0) / (rate * 0.4)) as u64);
                workload.sites.push(site(
                    dice.pick(names::BATCHES),
                    rate * 0.4,
                    Bytes::new(512),
                    Lifetime::Fixed(life),
                ));
                match dice.pick(&[Some(32), Some(48), None]) {
                    None => start.tenuring = Some(0),
                    ratio => start.survivor_ratio = ratio,
                }
            }
            Fault::ExplicitGc => {
                workload.system_gc_every = Some(Time::from_secs(dice.pick(&[30, 45, 60, 90])));
                let is_concurrent = Flag::ExplicitGCInvokesConcurrent.affects(sound.collector);
                sound.last =
                    Some(if is_concurrent { "-XX:+ExplicitGCInvokesConcurrent" } else { "-XX:+DisableExplicitGC" });
            }
            Fault::HumongousChurn => {
                let (size, life) = (Bytes::kib(dice.between(5.0e3, 7.5e3) as u64), dice.millis(20.0, 40.0));
                let (holder, share) = (dice.pick(names::LARGE), dice.between(0.55, 0.7));
                workload.sites.push(site(holder, rate * share, size, Lifetime::Fixed(life)));
                sound.last = Some("-XX:G1HeapRegionSize=16m");
            }
            Fault::ConcurrentModeFailure => {
                let (share, life) = (dice.between(0.07, 0.08), Lifetime::Fixed(dice.millis(6000.0, 8000.0)));
                workload.sites.push(site(dice.pick(names::BATCHES), rate * share, Bytes::kib(1), life));
                start.initiating = Some(99);
            }
        }
        (start, Answer::Flags(sound.line()))
    }

    fn goals(&self) -> [Goal; 3] {
        let flowing = self.workload.sites.iter().filter(|site| site.steady && site.memory == Memory::Heap);
        let allocated = flowing.map(|site| site.rate.bytes_per_second()).sum::<f64>() * DURATION.secs();
        let young = LEEWAY * allocated / Bytes::mib(1).as_f64() / self.sound.eden();
        [(Figure::Full, 0.0), (Figure::Young, (young / 50.0).ceil() * 50.0), (Figure::Throughput, LEAST_THROUGHPUT)]
            .map(|(figure, limit)| Goal { figure, limit })
    }
}

impl Drill {
    pub fn new(seed: u32) -> Self {
        let mut dice = Dice::new(seed);
        let fault = dice.pick(Fault::VARIANTS);
        let complaints: Vec<_> = Complaint::VARIANTS.iter().copied().filter(|each| each.suits(fault)).collect();
        let (name, complaint) = (dice.pick(names::SERVICES), dice.pick(&complaints));
        let (collector, jdk, cpus) = Service::platform(&mut dice, fault);
        let mut service = Service::new(dice, fault, name, collector);
        let pools = service.fill();
        let (start, answer) = service.plant(pools);
        let (goals, budget) = (service.goals(), Bytes::mib(start.heap as u64));
        let machine = Machine { cpus, ram: Bytes::gib(if start.heap > 2048.0 { 8 } else { 4 }), ..Machine::default() };
        let inputs = Inputs { jdk, machine, flags: start.line(), ..Inputs::new(Source::Workload(service.workload)) };
        Self { seed, fault, service: name, complaint, inputs, goals, budget, answer }
    }
}
