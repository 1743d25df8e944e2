## Why a pause began

g1-eden-used-up = Eden had used up its { $regions ->
        [one] one region
       *[other] { $regions } regions
    } of { $size }.
g1-no-free-region = No free region was left for Eden, which had { $eden } of the { $target } planned.
g1-preventive = The pause came early, as a precaution: its copies were expected to need { $needed } free regions, and only { $free } would have been left.
g1-humongous-over-threshold = A humongous object of { $request } was asked for. With the { $occupied } of old and humongous regions, that passes the { $threshold } at which marking starts.
g1-no-adjacent-regions = A humongous object of { $request } needs { $needed } free regions side by side. { $free } were free, and the longest run of them was { $longest }.
g1-periodic = There had been no collection for { $interval }.
g1-still-no-region = The young pause just before freed no region for { $request }, so the whole heap was collected.
g1-reporting-error = The JVM needs a few objects to report the error and shut down, and G1 can only allocate in a free region.
g1-marking-done = Marking had run for { $length } beside the program. Remark finishes it, with the references that the program overwrote meanwhile.
g1-cleaning-up = Cleanup ends the marking cycle, and ranks the old regions by their garbage.

## What it did

g1-evacuated = { $regions ->
        [one] The one young region was
       *[other] All { $regions } young regions were
    } emptied. { $freed } was garbage; { $copied } was alive and was copied to survivor regions, one age older.
g1-survivors-overflowed = { $bytes } went to Old before its time: survivors may take only { $regions ->
        [one] one region
       *[other] { $regions } regions
    }.
g1-humongous-allocated = Before this pause, { $objects ->
        [one] one object
       *[other] { $objects } objects
    } larger than half a region bypassed Eden. Such humongous objects get whole regions: { $regions } in all, of which { $unused } stays unused.
g1-humongous-reclaimed = { $objects ->
        [one] One humongous array was
       *[other] { $objects } humongous arrays were
    } dead, so { $regions ->
        [one] one region was
       *[other] { $regions } regions were
    } freed without waiting for a marking.
g1-cards = Dirty cards showed where old objects refer into the collected regions, and counted as roots: { $queued } still in the dirty card queue{ $refined ->
        [0] {""}
       *[other] , and { $refined } that refinement threads had already put into remembered sets
    }.
g1-mixed = It also emptied { $taken ->
        [one] the old region
       *[other] the { $taken } old regions
    } with the most garbage for the cost, which freed { $garbage }. { $limit ->
        [all-taken] No candidate is left.
        [share] { $left } must wait: with a fixed young size, each mixed pause takes only its share.
        [over-goal] { $left } must wait. Even this share was predicted to miss the pause goal, but each mixed pause must take that many.
        [pause-goal] { $left } must wait: one more was predicted to miss the pause goal.
        [most] { $left } must wait: no pause may take a larger share of the heap.
       *[waste] The other { $left } hold too little garbage to be worth it.
    }
g1-retried-regions = It also took { $regions } of the regions that an evacuation failure had left mostly empty.
g1-evacuation-failed = Evacuation failed (to-space exhausted): no free region was left for { $stranded } of live objects. They stay where they are, so { $regions ->
        [one] one region is
       *[other] { $regions } regions are
    } now old, garbage included.
g1-started-marking = This is a Concurrent Start: marking now runs beside the program. Whatever is reachable at this instant counts as live for the whole cycle.
g1-marking-undone = Marking was called off: only { $occupied } of old and humongous regions is left, which is within the threshold of { $threshold }.
g1-marked = { $live } of Old was alive when marking began. The { $added } that has arrived since counts as live without being looked at.
g1-freed-empty = { $regions ->
        [one] One old region had nothing alive, and was
       *[other] { $regions } old regions had nothing alive, and were
    } freed without copying.
g1-candidates = Candidates for mixed pauses: { $regions ->
        [one] one old region
       *[other] { $regions } old regions
    }, with { $garbage } to free. Too full of live objects: { $too_live }.{ $dropped ->
        [0] {""}
       *[other] {" "}Left out as tolerable waste: { $dropped }.
    }
g1-no-candidates = No old region is a candidate for mixed pauses. Too full of live objects: { $too_live }.
g1-no-mixed = No mixed pauses follow: { $garbage } is within the { $tolerated } of waste that is tolerated.
g1-remembered-sets = The remembered sets of old regions list { $cards } cards that refer into them, and take about { $bytes } outside the heap.
g1-side-tables = G1's card tables and mark bitmaps take { $bytes } outside the heap.
g1-prepared-mixed = This was the last young pause before the mixed ones, which take old regions too.
g1-cycle-aborted = A marking cycle was under way, and its work is lost.
g1-dense-regions = { $garbage } of garbage stays in regions that are nearly all live; moving them would cost more than it frees.

## What follows

g1-missed-goal = The pause missed its goal of { $goal }.
g1-marking-next = Old and humongous regions now take { $occupied }, above the threshold of { $threshold }, so the next pause starts a marking cycle.
g1-marking-next-adaptive = Old and humongous regions now take { $occupied }, so the next pause starts a marking cycle. G1 has learnt a threshold of { $threshold } from how fast Old grows and how long a cycle takes.
g1-mixed-done = The mixed pauses are over.
g1-mixed-ended = The mixed pauses are over: the { $garbage } of garbage in the other candidates is within the { $tolerated } that is tolerated.
g1-eden-resized = This Eden had { $from } regions and the next has { $to }, { $limit ->
        [fixed] which is the fixed young size less the survivors
        [pause-goal] the most that meets the pause goal: a pause of { $predicted } is predicted
        [least] the least that is allowed, although its predicted pause of { $predicted } misses the goal
        [most] the most that is allowed: its predicted pause of { $predicted } is within the goal
        [room-to-copy] to leave enough free regions for copying what survives
        [reserve] to keep free regions in reserve
        [mixed-phase] the least that is allowed, to leave mixed pauses time for old regions
       *[pause-interval] to keep pauses far enough apart
    }.
g1-heap-resized = The heap went from { $from } to { $to }, { $goal ->
        [demand] to take the copies
        [gc-time] because pauses took more of the time than the throughput goal allows
        [min-free] to keep enough of it free
       *[max-free] since too much of it was free
    }.

## The parts of a cycle

trend-phase-rebuild-remembered-sets = Rebuild remembered sets
trend-phase-rebuild-remembered-sets-help = Finds the references into the old regions that mixed pauses will take.
trend-phase-undo = Undo
trend-phase-undo-help = Calls a cycle off, since its first pause freed enough humongous objects.
trend-step-concurrent-start = Concurrent start
trend-step-cleanup = Cleanup
trend-step-prepare-mixed = Prepare mixed

sample-mixed-collections = Mixed collections
sample-mixed-collections-notes =
    Sessions outlive the survivor regions and die in Old. Once Old passes 45% of the heap, G1 marks it beside the program. Mixed pauses then take the old regions with the most garbage, a few at a time, and no full collection is needed.

    Lower G1MixedGCCountTarget for fewer and longer mixed pauses, or raise InitiatingHeapOccupancyPercent to 95 to see marking come too late.

sample-humongous-allocation = Humongous allocation
sample-humongous-allocation-notes =
    Each 600 KB upload is larger than half of a 1 MB region, so it bypasses Eden and gets a whole region to itself. Those regions count as old, and bring a pause long before Eden is full.

    Set G1HeapRegionSize to 2 MB: the uploads become ordinary objects, and that cause of pauses is gone.

sample-tight-pause-goal = A tight pause goal
sample-tight-pause-goal-notes =
    A pause takes as long as its survivors take to copy. To meet a goal of 10 ms, G1 keeps Eden small, so pauses come often and objects are promoted before they can die.

    Raise MaxGCPauseMillis to 200: Eden grows, and the pauses become longer, but far fewer and less in total.
