//! The index behind Monitor and the Metaspace plot, against a look at every sample and pause.

use tenure::hotspot::log::read_text;
use tenure::timeline::{Detail, Occupancy, PauseKind, Usage};
use tenure::units::Time;

#[test]
fn levels_and_totals_are_those_of_a_full_scan() {
    let mut random = fastrand::Rng::with_seed(6);
    let record = |second: u32| {
        let (left, old, length) = (random.u32(..1024), random.u32(..9000), random.u32(1..400));
        let (name, rest) = match random.u32(..20) {
            0 => ("Full GC", format!(", [Metaspace: {old}K->{old}K(1056768K)]")),
            _ => ("GC", String::new()),
        };
        let (young, heap) = (format!("[PSYoungGen: 8192K->{left}K(9216K)]"), 19_456 + random.u32(..4096));
        format!("{second}.0: [{name} {young} {}K->{}K({heap}K){rest}, 0.{length:03} secs]\n", old + 8192, old + left)
    };
    let timeline = read_text(&(1..=700).map(record).collect::<String>()).unwrap().remove(0).timeline;
    assert_eq!(timeline.samples.len(), 1400);
    let (detail, samples) = (Detail::new(&timeline), &timeline.samples);
    let parts: [fn(&Occupancy) -> Option<Usage>; 4] =
        [|heap| Some(heap.heap), |heap| heap.old, |heap| heap.metaspace, |heap| Some(heap.survivors?[0])];
    for _ in 0..200 {
        let [a, b] = [(); 2].map(|()| Time::from_nanos(random.u64(..timeline.end.nanos())));
        let range = a.min(b)..=a.max(b);
        for part in parts {
            let inside = samples.iter().filter(|sample| range.contains(&sample.at)).map(|sample| sample.occupancy);
            let ends = [a, b].into_iter().filter_map(|at| timeline.occupancy_at(at));
            let all: Vec<_> = inside.chain(ends).filter_map(|occupancy| part(&occupancy)).collect();
            let used = || all.iter().map(|usage| usage.used);
            let most = used().max().zip(all.iter().map(|usage| usage.capacity).max());
            let expected = used().min().zip(most.map(|(used, capacity)| Usage { used, capacity }));
            assert_eq!(detail.levels(&timeline, range.clone(), part), expected);
        }
        let past = &timeline.pauses[..random.usize(..=700)];
        for kind in [PauseKind::Young, PauseKind::Full] {
            let lengths = || past.iter().filter(|pause| pause.kind == kind).map(|pause| pause.length);
            assert_eq!(detail.totals(&timeline, past.len()).of(kind), (lengths().count(), lengths().sum()));
        }
    }
}
