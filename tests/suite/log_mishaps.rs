//! The failures that a log names beside a pause's cause.

use strum::VariantArray;
use tenure::hotspot::log::read_text;
use tenure::text::{Language, Text};
use tenure::timeline::Mishap::{self, *};
use tenure::timeline::Reason;

#[test]
fn each_failure_stays_with_its_own_pause() {
    let cms = "1.0: [GC (Allocation Failure) 1.0: [ParNew (promotion failed): 7424K->7424K(7424K), 0.04 secs]1.04: \
        [CMS1.2: [CMS-concurrent-mark: 0.1/0.2 secs]\n (concurrent mode failure): 55492K->50866K(57344K), 0.6 secs] \
        60699K->50866K(64768K), 0.64 secs]\n\
        2.0: [Full GC (System.gc()) 2.0: [CMS (concurrent mode interrupted): 50866K->40000K(57344K), 0.2 secs] \
        52000K->40000K(64768K), 0.2 secs]\n\
        3.0: [GC (Allocation Failure) 3.0: [ParNew: 6656K->768K(7424K), 0.01 secs] 46656K->41000K(64768K), 0.01 secs]\n";
    let g1_8 = "1.0: [GC pause (G1 Evacuation Pause) (young) (to-space exhausted), 0.1 secs]\n\
        2.0: [GC pause (G1 Evacuation Pause) (young), 0.1 secs]\n";
    let young = |id: u32, remark: &str| {
        format!("[{id}.0s][info][gc] GC({id}) Pause Young (Normal) (G1 Evacuation Pause){remark} 63M->60M(64M) 9.0ms\n")
    };
    let g1_17 = ["[1.0s][info][gc] GC(1) To-space exhausted\n".to_owned(), young(1, ""), young(2, "")].concat();
    let remarks = [" (Evacuation Failure)", " (Evacuation Failure: Allocation)", " (Evacuation Failure: Pinned)"];
    let newer: String = (1..).zip(remarks).map(|(id, remark)| young(id, remark)).collect();
    let cases: [(&str, &[&[Mishap]]); 4] = [
        (cms, &[&[Promotion, ConcurrentMode], &[Interrupted], &[]]),
        (g1_8, &[&[Evacuation], &[]]),
        (&g1_17, &[&[Evacuation], &[]]),
        (&newer, &[&[Evacuation], &[Evacuation], &[]]),
    ];
    for (log, expected) in cases {
        let pauses = read_text(log).unwrap().remove(0).timeline.pauses;
        let found: Vec<_> = pauses.into_iter().map(|pause| pause.reasons).collect();
        let expected: Vec<Vec<_>> =
            expected.iter().map(|all| all.iter().copied().map(Reason::Logged).collect()).collect();
        assert_eq!(found, expected, "{log}");
    }
}

#[test]
fn each_failure_is_explained_under_its_logged_name() {
    for &language in Language::VARIANTS {
        for &mishap in Mishap::VARIANTS {
            let told = Text::new(language).reason(&Reason::Logged(mishap));
            assert!(told.to_lowercase().contains(&mishap.to_string()), "{told}");
        }
    }
}
