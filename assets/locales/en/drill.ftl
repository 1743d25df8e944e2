drill-title = Drill { $seed }
drill-help = A service has one hidden fault, or none. With only what an operator has, name the fault and then mend it. The same seed gives everyone the same drill.
drill-random = Start a random drill
drill-seed = Seed
drill-open = Start this one
drill-bad-seed = A seed is a whole number from 0 to { $most }.
drill-summary = { $all } solved, { $alone } without hints
drill-head-fault = Fault
drill-head-alone = No hints
drill-head-helped = With hints
drill-practise = Practise
drill-practise-fault = Practise: { $fault }
drill-progress-help = Naming the wrong fault or field counts as a hint, and so does choosing the fault here. To pass a drill on, tell its seed or save it as a session.
drill-only-window = This session is a drill, and running it here would give its fault away.
drill-only-window-fix = Open it in the window. Once it is saved after its debrief, it runs here too.

drill-complaint-slow = “Since the last release, `{ $service }` feels slow. It must be the GC.”
drill-complaint-freezes = “Some calls to `{ $service }` time out, and nobody can say why.”
drill-complaint-restarts = “`{ $service }` failed its health check and was restarted.”
drill-complaint-alert = “An alert on `{ $service }` woke me up last night. Can you take a look?”
drill-complaint-memory = “The memory graph of `{ $service }` looks scary. Is it leaking?”
drill-goals = Budget: a heap of { $budget }. Goal for these ten minutes:{"\u000A"}{ $goals }
drill-stage-naming = step 1 of 2: name the fault
drill-stage-mending = step 2 of 2: mend it
drill-stage-debrief = debrief
drill-tools = Monitor shows the JVM as it runs, and Explore has its flags and its GC log. Drag the time bar to any moment; Perform GC and Heap dump act there.
drill-question = What is wrong with it?
drill-hint = Hint
drill-hint-given = Hint: { $hint }
drill-give-up = Give up
drill-another = Another drill
drill-named = ✔ Right: { $fault }.
drill-task-flags = Now change the flags until the run meets the goal within the budget.
drill-task-leak = Now find the field that leaks. Take a heap dump, and select an object that it holds.
drill-check = Check my flags
drill-point = Answer: { $field }

drill-solved = ✔ Solved without hints.
drill-solved-helped = ✔ Solved with hints.
drill-other-platform = Only the flags are yours to change. Go back to JDK { $jdk } and the service’s own machine.
drill-refused = A real JVM would not start with these flags.
drill-over-budget = A heap of { $heap } is over the budget of { $budget }.
drill-broke-down = The service does not last beyond { $at }. { $outcome }
drill-missed = The goal is { $goal }, and this run has { $value }.
drill-leak-put-off = These flags get through ten minutes, but the leak goes on and the failure only comes later. Find the field.
drill-leak-not-cured = The goal is still missed. No flag frees what the program holds on to, so find the field.
drill-innocent = `{ $field }` holds { $early } of the heap at { $first } and { $late } at { $second }. A leak keeps growing.

drill-was = Diagnosis: { $fault }
drill-evidence = All the views are open now. With the starting flags, the plots mark the evidence and Findings gives its numbers.
drill-no-evidence = All the views are open now. There is no finding, and so nothing to mark on the plots.
drill-answer = A known answer: { $answer }
drill-answer-release = Stop `{ $field }` from growing, by letting go of its entries or reusing them. It is the only holder that grows after the first half minute.
drill-answer-none = Change nothing. The run meets the goal, so the cause lies outside the collector.
drill-show-answer = Run the known answer
drill-show-fault = Back to the fault

drill-leak-mend-1 = The largest holder need not be the leak. Take one dump after the first minute and another much later.
drill-leak-mend-2 = In the second dump, open the tab that compares the two. Click the class that grew most, and then one of its instances.

drill-heap-leak-name = Heap leak
drill-heap-leak-not = With a heap leak, Old would be fuller after each Perform GC than after the one before.
drill-heap-leak-look-1 = Watch Old over the whole run.
drill-heap-leak-look-2 = Press Perform GC at two minutes and at six, and compare what is left.
drill-heap-leak-signs = In production, plot the heap after each full collection or cycle. A cache levels off, while a leak keeps rising, until full collections come back to back and free almost nothing. A restart or a larger heap only buys time. Compare two dumps taken well apart.

drill-metaspace-leak-name = Metaspace leak
drill-metaspace-leak-not = With a Metaspace leak, Metaspace would go on rising long after the start.
drill-metaspace-leak-look-1 = Not all of a JVM’s memory is heap. Look at every graph in Monitor over the whole run.
drill-metaspace-leak-look-2 = A service should stop loading classes once it has warmed up.
drill-metaspace-leak-signs = In production, `jstat -class` shows classes being loaded for good while few are unloaded, and the log has `Metadata GC Threshold` with the heap far from full. Proxies, scripts and redeployed plugins are the usual source. Look in a dump for what holds their class loaders.

drill-direct-leak-name = Direct-memory leak
drill-direct-leak-not = With a direct-memory leak, direct memory would go on rising, even across a Perform GC.
drill-direct-leak-look-1 = Not all of a JVM’s memory is heap. Look at every graph in Monitor over the whole run.
drill-direct-leak-look-2 = The class library itself calls `System.gc()` when it has no room for a buffer.
drill-direct-leak-signs = In production, the process grows while the heap looks well. The GC log shows only a `System.gc()` that no code of yours calls, so watch the `direct` buffer pool over JMX. In a dump each buffer is tiny: go by the number of instances, and not by their size.

drill-small-young-name = Young generation too small
drill-small-young-not = Then Eden would fill several times a second while most of the heap stood empty.
drill-small-young-look-1 = Count the young collections in one second.
drill-small-young-look-2 = Compare the size of Eden with the part of Old that is never used.
drill-small-young-mend-1 = A young collection costs by what survives, so fewer of them cost less in all.
drill-small-young-mend-2 = Raise `-Xmn` to about a third of the heap. Under G1, remove it.
drill-small-young-signs = In production, `YGC` in `jstat -gcutil` rises by several a second while `O` stays low. Each pause is short, so no alert on long pauses fires, but together they take several percent of the time. The cause is often an `-Xmn` left over from a smaller heap.

drill-premature-promotion-name = Premature promotion
drill-premature-promotion-not = Then objects would reach Old after a single collection, with the survivor spaces overflowing or unused.
drill-premature-promotion-look-1 = See how much of Old each full collection frees.
drill-premature-promotion-look-2 = Those objects died soon after they arrived. Look at the survivor spaces and the ages.
drill-premature-promotion-mend-1 = Whatever is alive at a young collection needs room, and permission, to stay young once more.
drill-premature-promotion-mend-2 = Try `-XX:SurvivorRatio=3`, with `-XX:MaxTenuringThreshold` well above 0.
drill-premature-promotion-signs = In production, Old is a steep sawtooth that falls back to the same floor each time, which tells it from a leak. `-Xlog:gc+age=trace` shows a threshold of 1 or less, and `jstat` a survivor space that is either full or empty after every collection.

drill-explicit-gc-name = Explicit GC
drill-explicit-gc-not = Then full collections with the cause `System.gc()` would come at even intervals, with room to spare everywhere.
drill-explicit-gc-look-1 = How full is Old when a full collection begins?
drill-explicit-gc-look-2 = The long pauses come by the clock. Click one, and read its cause in the log.
drill-explicit-gc-mend-1 = You cannot take the call out of the code, but a flag decides what the JVM makes of it.
drill-explicit-gc-mend-2 = Try `-XX:+ExplicitGCInvokesConcurrent` under CMS or G1, and otherwise `-XX:+DisableExplicitGC`.
drill-explicit-gc-signs = In production, full collections come like clockwork whatever the load, and `jstat -gccause` names `System.gc()`. RMI does it every hour. Prefer making the call concurrent: disabling it also takes away the last chance to free direct buffers.

drill-humongous-churn-name = Humongous churn
drill-humongous-churn-not = Then the collector would be G1, and many pauses would have the cause `G1 Humongous Allocation`.
drill-humongous-churn-look-1 = How full is Eden when a collection begins?
drill-humongous-churn-look-2 = Something other than a full Eden starts these pauses. Read their cause in the log.
drill-humongous-churn-mend-1 = An object is humongous from half a region on. A heap dump tells how large these are.
drill-humongous-churn-mend-2 = They are under 8 MB, so try `-XX:G1HeapRegionSize=16m`.
drill-humongous-churn-signs = In production, G1’s log is full of `G1 Humongous Allocation`, Eden is collected long before it is full, and `Humongous regions` falls sharply in each pause. Whole files or responses in one array are the usual source. Stream them, or make the regions larger.

drill-concurrent-mode-failure-name = Concurrent mode failure
drill-concurrent-mode-failure-not = Then CMS would free plenty of Old, but begin so late that Old filled up before a cycle ended.
drill-concurrent-mode-failure-look-1 = Click one of the longest pauses, and read the log just before it.
drill-concurrent-mode-failure-look-2 = How full is Old at the initial mark, and does that cycle ever reach its end?
drill-concurrent-mode-failure-mend-1 = The program goes on promoting during a cycle, so the cycle must begin while Old still has room.
drill-concurrent-mode-failure-mend-2 = Lower `-XX:CMSInitiatingOccupancyFraction`, but keep it above the live data.
drill-concurrent-mode-failure-signs = In production, a CMS service with short pauses suddenly stops for seconds, while one thread compacts the whole heap. JDK 8 logs `concurrent mode failure`; later logs show a full collection amid a cycle. If it frees a lot, begin cycles earlier. If not, suspect a leak.

drill-healthy-name = Nothing is wrong
drill-healthy-not = A healthy service would last all ten minutes and meet the goal.
drill-healthy-look-1 = Hold the figures at the bottom of Explore against the goal.
drill-healthy-look-2 = Does anything still grow after the first minute? A full cache is no leak.
drill-healthy-signs = A healthy heap looks busy: Eden fills and empties all the time, and caches make Old large. What counts is that the floor stays level and that pauses take little of the time. Once the log has shown that, look at locks, the database or the network.
