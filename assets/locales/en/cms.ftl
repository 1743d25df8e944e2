## Why a cycle began

why-old-above-fraction = A concurrent cycle began because Old held { $used } of its { $capacity }, more than { $percent }%.
why-first-cycle = Old held { $used } of its { $capacity }. With no earlier cycle to predict from, CMS starts one at { $percent }%.
why-old-fills-soon = CMS expected Old to be full in { $left }, and needs { $needed } for a cycle and one more young collection, so it began now.
why-old-grew-for-object = A concurrent cycle began because Old had to grow to take a new object.
why-requested-cycle = System.gc() starts a concurrent cycle here, and not a full collection.

## The cycle

why-marked-roots = Initial Mark noted the old objects that the roots and the { $young } in the young generation refer to. It frees nothing; marking goes on beside the program.
why-preclean-ended = { $end ->
        [skipped] Remark came straight after precleaning, because Eden was almost empty.
        [eden-filled] Remark waited for Eden to fill part of the way, aiming to fall between two young collections.
        [promotion-at-risk] Remark could wait no longer, because Old might not hold what the next young collection promotes.
       *[timed-out] Remark waited for a good moment between two young collections, and ran out of time.
    }
why-young-before-remark = The young generation was collected first, to leave Remark less to scan.
why-remarked = Remark scanned all { $young } in the young generation, dead or alive, with { $threads ->
        [one] one thread
       *[other] { $threads } threads
    }. The fuller Eden is, the longer that takes.
why-swept = The sweep that followed freed { $freed } beside the program, and moved nothing. Old then had { $free } free, and its largest free chunk was { $largest }.
why-floating-garbage = { $arrived } reached Old during the cycle and was kept unexamined. Its dead part, and whatever died after being marked, is floating garbage until the next cycle.

## When the cycles are not enough

cms-phase = { $phase ->
        [Mark] marking
        [Sweep] sweeping
        [Reset] resetting
       *[Preclean] precleaning
    }
why-concurrent-mode-failure = Concurrent mode failure: the cycle was still { cms-phase } when memory ran out. It was abandoned, and one thread collected with the program stopped. An earlier start gives the cycle more time.
why-cycle-interrupted = The concurrent cycle was still { cms-phase }, and was abandoned for this collection.
why-fragmented = Old is fragmented: { $free } was free in all, but the largest free chunk was { $largest }. CMS does not move objects when it sweeps.
why-swept-in-pause = Old was marked and swept, but not compacted, because { $when ->
        [always] compaction is switched off
       *[for-now] it is not yet the turn of a compacting collection
    }. That freed { $freed } and left the young generation as it was.

flag-CMSParallelInitialMarkEnabled = Use several threads in the initial mark pause.
flag-CMSParallelRemarkEnabled = Use several threads in the remark pause.
flag-CMSClassUnloadingEnabled = Unload dead classes in each concurrent cycle.
flag-CMSMaxAbortablePrecleanTime = How many milliseconds the remark pause waits for a good moment.
flag-CMSScheduleRemarkEdenPenetration = The percentage of Eden at which the remark pause comes.
flag-CMSScheduleRemarkEdenSizeThreshold = With no more than this in Eden, the remark pause does not wait.
flag-UseCMSCompactAtFullCollection = Compact Old in a full collection. If off, it is only swept.
flag-CMSFullGCsBeforeCompaction = How many full collections after a cycle may only sweep, before one compacts.
