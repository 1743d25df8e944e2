//! From an object's address to its node.
//!
//! Objects mostly refer to their neighbours, so addresses are filed by page and a look-up stays in memory that was just
//! used. A hash table of them all would scatter every one.

use crate::graph::NodeId;
use rustc_hash::FxHashMap;
use std::ops::Range;

const PAGE_BITS: u32 = 12;

pub struct Addresses {
    pages: FxHashMap<u64, Range<u32>>,
    /// Within a page, in rising order.
    offsets: Vec<u16>,
    nodes: Vec<NodeId>,
}

fn split(address: u64) -> (u64, u16) {
    (address >> PAGE_BITS, (address & ((1 << PAGE_BITS) - 1)) as u16)
}

impl Addresses {
    /// `addresses` is by node.
    pub fn new(addresses: &[u64]) -> Self {
        let runs = || addresses.chunk_by(|a, b| split(*a).0 == split(*b).0);
        let mut pages = FxHashMap::<u64, Range<u32>>::default();
        for run in runs() {
            pages.entry(split(run[0]).0).or_default().end += run.len() as u32;
        }
        let (mut offsets, mut nodes) = (vec![0; addresses.len()], vec![NodeId::NULL; addresses.len()]);
        let (mut free, mut node) = (0, 0);
        // Until a page has its room, its range is its count. With room, it starts one late so as to tell the two apart.
        for run in runs() {
            let page = pages.entry(split(run[0]).0).or_default();
            if page.start == 0 {
                let count = page.end;
                *page = free + 1..free + 1;
                free += count;
            }
            for &address in run {
                (offsets[page.end as usize - 1], nodes[page.end as usize - 1]) = (split(address).1, NodeId(node));
                (page.end, node) = (page.end + 1, node + 1);
            }
        }
        for page in pages.values_mut() {
            *page = page.start - 1..page.end - 1;
            let own = page.start as usize..page.end as usize;
            let (offsets, nodes) = (&mut offsets[own.clone()], &mut nodes[own]);
            if !offsets.is_sorted() {
                let mut pairs: Vec<_> = offsets.iter().copied().zip(nodes.iter().copied()).collect();
                pairs.sort_unstable();
                pairs.into_iter().enumerate().for_each(|(index, pair)| (offsets[index], nodes[index]) = pair);
            }
        }
        Self { pages, offsets, nodes }
    }

    /// [`NodeId::NULL`] for null, and for an address with no object in the dump.
    pub fn node(&self, address: u64) -> NodeId {
        self.in_page(self.page(address), address)
    }

    /// The same for many. Each step is a short loop of its own, so that the processor waits for many reads at once.
    pub fn fill(&self, nodes: &mut [NodeId], addresses: &[u64]) {
        let pages: Vec<_> = addresses.iter().map(|&address| self.page(address)).collect();
        let touch = |(page, &address): (&Range<u32>, &u64)| {
            let likely = page.start as usize + ((page.len() * usize::from(split(address).1)) >> PAGE_BITS);
            let offset = |index: usize| self.offsets.get(index).map_or(0, |&offset| u32::from(offset));
            offset(likely)
                ^ offset(page.start as usize + page.len() / 2)
                ^ self.nodes.get(likely).map_or(0, |node| node.0)
        };
        std::hint::black_box(pages.iter().zip(addresses).map(touch).fold(0, |all, one| all ^ one));
        for ((node, page), &address) in nodes.iter_mut().zip(pages).zip(addresses) {
            *node = self.in_page(page, address);
        }
    }

    #[inline]
    fn page(&self, address: u64) -> Range<u32> {
        (address != 0).then(|| self.pages.get(&split(address).0).cloned()).flatten().unwrap_or_default()
    }

    #[inline]
    fn in_page(&self, page: Range<u32>, address: u64) -> NodeId {
        let start = page.start as usize;
        let found = self.offsets[start..page.end as usize].binary_search(&split(address).1);
        found.map_or(NodeId::NULL, |index| self.nodes[start + index])
    }
}
