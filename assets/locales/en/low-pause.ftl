## Phases, pauses and waits

trend-phase-select-relocation-set = Select pages
trend-phase-select-relocation-set-help = Frees the pages with nothing alive, and chooses those worth emptying.
trend-phase-relocate = Relocate
trend-phase-relocate-help = Moves live objects out of the chosen pages, and frees each page once it is empty.
trend-phase-evacuation = Evacuation
trend-phase-evacuation-help = Copies live objects out of the collection set while the program runs.
trend-phase-update-references = Update references
trend-phase-update-references-help = Points every reference at the new copies, so that the old regions can be freed.
trend-phase-cleanup = Cleanup
trend-phase-cleanup-help = Makes empty regions free again.
trend-step-mark-start = Mark start
trend-step-mark-end = Mark end
trend-step-relocate-start = Relocate start
trend-step-init-mark = Init mark
trend-step-final-mark = Final mark
trend-step-init-update-refs = Init update refs
trend-step-final-update-refs = Final update refs
trend-step-final-roots = Final roots
trend-step-degenerated-gc = Degenerated GC
trend-stall-requested = Waiting for a cycle
trend-stall-requested-help = The program asked for a collection, and waited until the concurrent cycle had ended.
low-pause-marked = Marking ran beside the program, and found { $live } alive. What was allocated meanwhile counts as alive too.
tally-cycles = { $count } { $count ->
        [one] cycle
       *[other] cycles
    }
tally-cycles-help = Concurrent cycles whose marking ended. With generational ZGC, each generation’s marking counts.
tally-degenerated = { $count } degenerated
tally-degenerated-help = Memory ran out during a cycle, so the rest of it ran with the program stopped.
tally-stalled = stalled { $time }
tally-stalled-help = Threads waited this long for the collector, outside pauses. It lowers throughput.

## ZGC

zgc-warmup = Warm-up cycle { $cycle } of 3: usage has passed { $threshold }. ZGC collects early at first, to learn how long a cycle takes.
zgc-timer = No collection of the whole heap has run for { $interval }.
zgc-allocation-rate = Memory could run out before a later cycle ended: { $free } is free, ZGC allows for { $rate }, and a cycle may take { $cycle }.
zgc-high-usage = Only { $free } is free beyond the room kept for relocating, which is 5% of the heap or less.
zgc-proactive = Memory is not short, but a cycle is cheap: it may take { $cycle }, and the last one ended { $idle } ago.
zgc-no-page = There was no free page for { $request }. ZGC never stops the world to collect, so the thread waits for this cycle.
zgc-minor = This is a minor collection: it takes only the young generation.
zgc-major = This is a major collection: it takes the young generation, and then the old one.
zgc-major-pays-off = The old generation holds { $growth } more than it last had alive. Collecting it too is now cheaper than going on with minor collections.
zgc-promotes-all = First everything young is promoted, because only a cycle of the old generation clears references and queues finalizers.
zgc-marked-young = Marking ran beside the program, and found { $live } alive in the young generation.
zgc-marked-old = Marking ran beside the program, and found { $live } alive in the old generation.
zgc-freed-empty = { $bytes } of pages had nothing alive. They are freed without copying, outside this pause.
zgc-promotes-at-once = { $bytes } goes to the old generation.
zgc-promotes = { $bytes } goes to the old generation, since its pages have reached the age of { $threshold }. ZGC chooses that age anew in each cycle.
zgc-selected-none = No page is relocated, since that would not free more than { $percent }% of it. { $left } of garbage stays.
zgc-selected = Pages with more than { $percent }% garbage are now emptied beside the program, { $pages } in all: moving { $live } frees { $garbage }. { $left } of garbage stays in the others.
zgc-stalled = Allocation stall: the program waited { $length } for room for { $request }, because it allocates faster than ZGC frees.

## Shenandoah

shenandoah-below-minimum = Only { $free } is free, which is below the minimum of { $threshold }.
shenandoah-learning = Learning cycle { $cycle } of 5: { $free } is free, which is below { $threshold }. Shenandoah collects early at first, to learn how long a cycle takes.
shenandoah-rate = At { $rate }, the { $headroom } that can be spared would not last for a cycle, which may take { $cycle }.
shenandoah-spike = Allocation has jumped to { $rate }. At that rate, the { $headroom } that can be spared would not last for a cycle, which may take { $cycle }.
shenandoah-guaranteed = No cycle has run for { $interval }.
shenandoah-no-room = There was no room for { $request } outside the reserve for evacuation.
shenandoah-degenerated = Degenerated GC: the cycle had only come as far as “{ $phase }”, so the rest of it ran with the program stopped.
shenandoah-degenerated-outside = Degenerated GC: no cycle was running, so a whole one ran with the program stopped.
shenandoah-marked-in-pause = Marking ended in this pause, and found { $live } alive.
shenandoah-no-progress = That freed { $freed } and left { $free } free, which is too little. So the same pause went on to compact the whole heap.
shenandoah-may-not-degenerate = Degenerated collections are switched off, so this is a full one.
shenandoah-too-many-degenerated = After degenerated collections, { $count } in a row, this is a full one.
shenandoah-freed-empty = Regions with nothing alive come free without copying: { $regions } of them, or { $bytes }.
shenandoah-short-cycle = They held { $percent }% of all garbage, so the cycle ends here and moves nothing.
shenandoah-chosen-none = No region is worth evacuating. { $left } of garbage stays.
shenandoah-chosen = The collection set takes the regions with the most garbage, { $regions } in all: copying { $live } frees { $garbage }. A cycle may copy { $budget }. { $left } of garbage stays in the others.
shenandoah-nothing-moved = Nothing was moved, so no reference needs updating and the cycle ends.
shenandoah-evacuated = { $bytes } was copied beside the program. The originals keep their room until every reference has been updated.
shenandoah-recycled = No reference leads into the collection set any more, so its { $bytes } comes free as the cycle ends.
shenandoah-paced = Pacing held the program up for { $length } during this cycle, because it allocated faster than the cycle got on. The GC log shows no pause for that.

## Flags

flag-ZCollectionInterval = Collect at least once in this many seconds. 0 switches that off.
flag-ZFragmentationLimit = The percentage of garbage that makes a page worth relocating. With two generations, an old page.
flag-ZYoungCompactionLimit = The percentage of garbage that makes a young page worth relocating.
flag-ShenandoahInitFreeThreshold = Start each of the first five cycles when less than this percentage of the heap is free.
flag-ShenandoahAllocSpikeFactor = The percentage of the heap that is kept free for bursts of allocation.
flag-ShenandoahGuaranteedGCInterval = Run a cycle at least once in this many milliseconds. 0 switches that off.
flag-ShenandoahEvacReserve = The percentage of the heap that is kept for copies, which limits what one cycle can evacuate.
flag-ShenandoahImmediateThreshold = Move nothing when wholly dead regions hold more than this percentage of the garbage.
flag-ShenandoahPacing = Slow allocation down while a cycle is behind.
flag-ShenandoahDegeneratedGC = When memory runs out, finish the cycle in a pause instead of starting a full collection.
flag-ShenandoahFullGCThreshold = After more than this many degenerated collections in a row, run a full one.

## Samples

sample-allocation-stall = Allocation stall
sample-allocation-stall-notes =
    ZGC's pauses stay far below a millisecond, yet during the rush the program stands still. It allocates faster than a cycle frees, finds no page, and has to wait: the crosses among the pauses.

    Raise -Xmx until the stalls are gone.
sample-degenerated-collection = Degenerated collection
sample-degenerated-collection-notes =
    During the rush, memory runs out before Shenandoah's cycle has ended. It then finishes the cycle with the program stopped, which takes many times as long as its other pauses.

    Switch ShenandoahPacing on to trade those pauses for many short waits, or raise -Xmx.
