//! Reading heap dumps.

mod real;
mod suspects;
pub mod writer;

use super::dominators::sentences;
use std::io::{Seek, SeekFrom, Write};
use tempfile::NamedTempFile;
use tenure::graph::*;
use tenure::hotspot::hprof::{Damage, Dump, DumpError, Header, Packing, Stamp};
use tenure::units::Bytes;
use writer::{Hprof, LONG};

const QUIETLY: Progress = &|_, _| Ok(());

fn file(bytes: &[u8]) -> NamedTempFile {
    let mut file = NamedTempFile::new().unwrap();
    file.write_all(bytes).unwrap();
    file
}

fn open(bytes: &[u8]) -> Result<Dump, DumpError> {
    Dump::open(file(bytes).path(), None, QUIETLY)
}

fn tally(histogram: &Histogram, name: &str) -> (u64, u64) {
    histogram
        .classes
        .iter()
        .find(|class| class.name == name)
        .map_or((0, 0), |class| (class.instances, class.bytes.get()))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut zipper = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    zipper.write_all(bytes).unwrap();
    zipper.finish().unwrap()
}

#[test]
fn a_dump_gives_the_same_with_either_id_size_and_zipped() {
    let wide = Hprof::shop(8, 1000, 1000).finish();
    // `jcmd -gz` writes one member for each block.
    let members = wide.chunks(50_000).flat_map(gzip).collect();
    for bytes in [Hprof::shop(4, 1000, 1000).finish(), members, wide] {
        let file = file(&bytes);
        let dump = Dump::open(file.path(), None, QUIETLY).unwrap();
        // A header of 12, a long and three references of 4.
        assert_eq!((tally(&dump.histogram, "shop.Session"), dump.facts.damage), ((1000, 32_000), None));
        let snapshot = dump.snapshot(QUIETLY).unwrap();
        assert!(dump.histogram.growth_since(&snapshot.histogram).is_empty());
        assert_eq!(
            sentences(&snapshot),
            ["static SessionRegistry.OPEN holds 1,000 Session, 100% of the heap (1.06 MB)."]
        );
        // The list, its array, and for each session itself, its buffer, its string and that string's 6 to 10 bytes.
        assert_eq!(snapshot.suspects[0].retained.get(), 24 + 4016 + 1000 * (32 + 1016 + 24) + 100 * 24 + 900 * 32);
        assert_eq!(snapshot.totals.of(None), Bytes::new(120));

        let thread = &snapshot.threads[0];
        assert_eq!((&thread.name[..], &thread.frames[0].to_string()[..]), ("main", "shop.SessionRegistry.serve:42"));
        let first = snapshot.graph().target_of(thread.frames[0].locals[0].1, "referent").unwrap();
        assert_eq!(snapshot.trail(first, false).unwrap().root.name, "OPEN");
        let fields = snapshot.inspect(first).unwrap().fields;
        let plain = |name: &str, value: &str| (name.to_owned(), FieldValue::Plain(value.to_owned()));
        assert_eq!(fields[2..], [plain("lost", "0xdead0"), plain("id", "0")]);
        let user = snapshot.graph().target_of(first, "user").unwrap();
        assert_eq!(snapshot.inspect(user).unwrap().text.as_deref(), Some("用户0"));
        assert_eq!(snapshot.referrers(snapshot.suspects[0].trail.end()).count, 1);
    }
}

#[test]
fn a_chosen_layout_changes_the_sizes() {
    let file = file(&Hprof::shop(8, 10, 8).finish());
    for (header, compressed_oops, size) in
        [(Header::Wide, false, 48), (Header::Usual, false, 48), (Header::Compact, true, 32)]
    {
        let dump = Dump::open(file.path(), Some(Packing { header, compressed_oops }), QUIETLY).unwrap();
        assert_eq!(tally(&dump.histogram, "shop.Session"), (10, 10 * size));
        assert_eq!(dump.facts.inferred, Some(Packing { header: Header::Usual, compressed_oops: true }));
    }
}

#[test]
fn a_dump_cut_anywhere_gives_what_it_holds_and_says_so() {
    let (whole, mut most) = (Hprof::shop(8, 20, 8).finish(), 0);
    for length in (0..whole.len()).step_by(7) {
        match open(&whole[..length]) {
            Ok(dump) => {
                assert_eq!(dump.facts.damage, Some(Damage::CutOff { at: length as u64 }));
                assert!(dump.snapshot(QUIETLY).unwrap().histogram.objects() >= most);
                most = dump.histogram.objects();
            }
            Err(error) => {
                assert!(most == 0 && matches!(error, DumpError::NotADump | DumpError::NoObjects(_)), "{error:?}")
            }
        }
    }
    assert_eq!(most, open(&whole).unwrap().histogram.objects());
    let zipped = gzip(&Hprof::shop(8, 5000, 8).finish());
    let half = open(&zipped[..zipped.len() / 2]).unwrap();
    assert!(half.facts.damage.is_some() && (2000..3000).contains(&tally(&half.histogram, "shop.Session").0));
}

#[test]
fn a_segment_whose_length_was_never_filled_in_is_read_to_the_end() {
    let mut dump = Hprof::shop(8, 20, 8);
    let body = std::mem::take(&mut dump.inner).concat();
    let dump = open(&[dump.open_ended(1), Hprof::record(0x1c, 0), body].concat()).unwrap();
    assert_eq!((tally(&dump.histogram, "shop.Session").0, dump.facts.damage.is_some()), (20, true));
}

/// The file has holes, so it takes no room where the file system allows them.
#[test]
#[cfg(unix)]
fn arrays_and_offsets_beyond_four_gigabytes_are_read() {
    const LONGS: u32 = 500_000_000;
    let mut dump = Hprof::shop(8, 20, 8);
    let rest = std::mem::take(&mut dump.inner).concat();
    let mut file = file(&dump.open_ended(1));
    for _ in 0..2 {
        let id = dump.address();
        let head = dump.array_head(id, LONG, LONGS);
        file.write_all(&[Hprof::record(0x1c, head.len() as u32 + 8 * LONGS), head].concat()).unwrap();
        file.seek(SeekFrom::Current(8 * i64::from(LONGS))).unwrap();
    }
    file.write_all(&[Hprof::record(0x1c, rest.len() as u32), rest, Hprof::record(0x2c, 0)].concat()).unwrap();
    let snapshot = Dump::open(file.path(), None, QUIETLY).unwrap().snapshot(QUIETLY).unwrap();
    assert_eq!(tally(&snapshot.histogram, "long[]"), (2, 8_000_000_032));
    assert_eq!((snapshot.inspect(NodeId(1)).unwrap().length, &snapshot.threads[0].name[..]), (Some(LONGS), "main"));
}

#[test]
fn a_file_that_shrinks_or_a_cancel_stops_the_reading() {
    let file = file(&Hprof::shop(8, 5000, 8).finish());
    let dump = Dump::open(file.path(), None, QUIETLY).unwrap();
    for stop in [Stage::Indexing, Stage::Linking, Stage::Dominators, Stage::Paths] {
        let progress = |stage, _| if stage == stop { Err(Cancelled) } else { Ok(()) };
        assert!(matches!(dump.snapshot(&progress), Err(DumpError::Cancelled)));
    }
    let snapshot = dump.snapshot(QUIETLY).unwrap();
    file.as_file().set_len(9000).unwrap();
    assert!(matches!(dump.snapshot(QUIETLY), Err(DumpError::Changed)) && snapshot.inspect(NodeId(20)).is_none());
}

#[test]
fn a_dump_is_known_by_its_size_and_its_own_time() {
    let bytes = Hprof::shop(8, 20, 8).finish();
    let (original, copy) = (file(&bytes), file(&bytes));
    copy.as_file().set_modified(std::time::UNIX_EPOCH).unwrap();
    let later = file(&[&bytes[..30], &[1], &bytes[31..]].concat());
    let stamp = Dump::open(original.path(), None, QUIETLY).unwrap().facts.stamp;
    let [copy, later, zipped] = [copy, later, file(&gzip(&bytes))].map(|file| Stamp::read(file.path()).unwrap());
    assert_eq!([stamp.taken, zipped.taken], [Some(1_800_000_000_000); 2]);
    assert!(stamp.is_same_dump(copy) && !stamp.is_same_dump(later));
    // A session may have only the file's time.
    let timeless = Stamp { taken: None, ..stamp };
    assert!(timeless.is_same_dump(stamp) && !timeless.is_same_dump(copy));
}
