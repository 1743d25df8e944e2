finding-heap-leak = Memory leak in the heap
finding-heap-leak-what = Collections leave more behind each time, and it has not levelled off.
finding-metaspace-leak = Metaspace leak
finding-metaspace-leak-what = Classes keep being loaded, and are not unloaded again.
finding-direct-leak = Direct memory leak
finding-direct-leak-what = Memory outside the heap is running out, while the heap has room.
finding-heap-too-small = The heap is too small
finding-heap-too-small-what = Live data leaves the collector too little room.
finding-concurrent-mode-failure = Concurrent mode failures
finding-concurrent-mode-failure-what = Old filled up before CMS had finished, so the program stopped for a full collection.
finding-promotion-failure = Promotion failures
finding-promotion-failure-what = Old had no room for what a young collection promoted, so a full one had to follow.
finding-evacuation-failure = Evacuation failures
finding-evacuation-failure-what = G1 had no free region to copy live objects to, and left them in place with their garbage.
finding-stalls = Allocation stalls
finding-stalls-what = The program allocated faster than the collector freed, and had to wait for it.
finding-premature-promotion = Premature promotion
finding-premature-promotion-what = Objects reach Old before their time, and die there.
finding-young-too-small = The young generation is too small
finding-young-too-small-what = Eden fills up very often, while most of the heap is unused.
finding-humongous-churn = Humongous objects drive collections
finding-humongous-churn-what = Objects of half a region or more skip Eden, and start collections before it is full.
finding-metaspace-collections = Metaspace triggers full collections
finding-metaspace-collections-what = Loading classes took Metaspace to its threshold, which stops the program however empty the heap is.
finding-explicit-collections = System.gc() triggers full collections
finding-explicit-collections-what = The program, or a library such as RMI, asks for full collections.
finding-resizing-churn = The heap keeps being resized
finding-resizing-churn-what = The heap is kept smaller than the program needs, and each step back up costs collections.
finding-idle-flags = Flags that do nothing
finding-idle-flags-what = The JVM starts with these, but does not heed them.

finding-sentences = { $first } { $second }
finding-growth = What stays grew from { $from } to { $to }.
finding-growth-rate = What stays grew from { $from } to { $to }, at { $rate }.
finding-time-left = At this pace it reaches the limit of { $limit } in { $left }.
finding-used-up = It has used up the limit of { $limit }.
finding-gaps = Direct memory is not recorded here, but running out of it calls System.gc(), and { $count } such calls came ever sooner: { $first } apart at first, and { $last } at last.
finding-crowding = { $live } stays alive, of the { $room } that long-lived data may take. That cost { $count } collections of the whole heap.
finding-out-of-memory = The heap of { $limit } ran out at { $at }.
finding-promotion = { $promoted } was promoted early, { $percent }% of all that left Eden, and Old was collected { $count } times.
finding-frequency = Its { $eden } lasts { $gap }, and young pauses take { $percent }% of the time.
finding-resizes = It changed { $count } times, between { $least } and { $most }.
finding-heading = Finding: { $title }
finding-try = Try: { $flags }
finding-without = without { $flags }

advice-release-objects = No flag cures a leak. Compare two heap dumps, find what keeps growing, and make it let go.
advice-release-loaders = No flag cures a leak. Find what makes new classes or class loaders, and reuse or release them.
advice-release-buffers = No flag cures a leak. Find what keeps the direct buffers, and release or pool them.
advice-larger-heap = Give the heap more room, or keep less data alive.
advice-larger-old = Make the young generation smaller, which leaves more of the heap to Old.
advice-larger-young = Make the young generation larger, so that it is collected less often.
advice-larger-survivors = Make the survivor spaces larger, so that objects can die young.
advice-later-tenuring = Let objects survive several collections before they are promoted.
advice-free-young = Let G1 size the young generation itself.
advice-looser-goal = Relax the pause goal, for which the collector keeps Eden small.
advice-earlier-cycles = Start CMS earlier, while Old still has room.
advice-larger-regions = Make the regions larger, so that these objects are ordinary ones.
advice-smaller-objects = No region size suits these objects in this heap. Reuse them, or split them up.
advice-larger-metaspace = Set the first threshold above what the classes need.
advice-check-metaspace-limit = Metaspace is at its limit. Make sure that class loaders do not leak before you raise MaxMetaspaceSize.
advice-concurrent-explicit = Remove the calls, or have them start a concurrent cycle instead.
advice-disable-explicit = Remove the calls, or have the JVM ignore them. Do not ignore them if the program relies on them to free direct buffers.
advice-remove-explicit = Remove the calls from the code. Direct buffers may rely on System.gc(), so do not switch it off.
advice-more-direct-memory = The calls come from direct buffers that reach their limit. Raise it, or reuse the buffers.
advice-fixed-heap = Start the heap at the size that it needs.
advice-remove-flags = Remove them, so that they mislead no one.

finding-stops = { $count ->
    [one] It happened once, and took { $total }.
   *[other] It happened { $count } times and took { $total } in all, { $longest } at most.
}
finding-early = The JVM has run for under five minutes, so this may still be a cache filling up.
findings-title = Findings
findings-close = Close
findings-none = Nothing stands out in this run.
findings-try = Try it
findings-try-help = Runs again with these flags. Undo takes them back.
findings-evidence = Evidence
findings-count = { $count ->
    [0] No findings
    [one] 1 finding
   *[other] { $count } findings
}
