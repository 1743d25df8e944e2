# Watching a running JVM.

live-no-process-table = Watching a JVM needs Linux's /proc, which this system lacks.
live-use-log = Start the JVM with a GC log, and open that.
live-no-process = There is no process { $pid }.
live-not-a-jvm = Process { $pid } is not a JVM.
live-list-them = `tenure watch` lists the JVMs that are running.
live-ended = JVM { $pid } has ended.
live-cannot-watch = JVM { $pid } cannot be watched. { $cause }

live-missing-perf-data-off = -XX:-UsePerfData turns its counters off.
live-missing-perf-data-off-fix = Restart it without that flag, or open its GC log.
live-missing-shared-memory-off = -XX:+PerfDisableSharedMem keeps its counters private.
live-missing-shared-memory-off-fix = Restart it without that flag, or open its GC log.
live-missing-other-user = It belongs to another user.
live-missing-other-user-fix = Run Tenure as that user.
live-missing-other-vm = It is OpenJ9, which has none of HotSpot's counters.
live-missing-other-vm-fix = Run the program on a HotSpot JDK.
live-missing-deleted = Its file of counters was deleted from /tmp.
live-missing-deleted-fix = Restart it, and keep cleaners away from /tmp/hsperfdata_*.
live-missing-starting = It is still starting.
live-missing-starting-fix = Try again in a moment.
live-missing-damaged = Its file of counters is damaged.
live-missing-damaged-fix = Restart it, or open its GC log.
live-missing-unexplained = It shares no counters.
live-missing-unexplained-fix = Check that it can write to /tmp, and that no file of options has -XX:-UsePerfData or -XX:+PerfDisableSharedMem.

live-caveat-no-ages = Parallel keeps no age table.
live-caveat-cycles-among-full = This CMS counts each initial mark and remark as a full collection. The timeline calls a pause full only where its cause shows it.
live-caveat-mixed-among-young = G1 counts mixed collections as young ones.
live-caveat-no-cycle-pauses = This G1 does not count its remark and cleanup pauses.
live-caveat-pauses-only = ZGC counts pauses, about three a cycle, and not collections. Allocation stalls are not counted.
live-caveat-shared-capacity = Young and Old share the free heap, so Old is not full, though jstat shows 100%.
live-caveat-safepoints = What jstat shows as Shenandoah's full collections are the phases of ordinary cycles. The pauses here are the JVM's safepoints while it was collecting.
live-caveat-levels-at-collections = This JDK updates the use of each space only at collections.

live-why-alone = This was the only such pause between two samples of the JVM's counters.
live-why-latest = This was the last of { $count } such pauses between two samples, which took { $total } in all. Its own length is exact.
live-why-averaged = This was one of { $count } such pauses between two samples, which took { $total } in all. Its length is an average, and its instant an estimate.
live-why-levels = The sizes before and after it are inferred from the samples on either side.
live-why-safepoint = Shenandoah does not count its pauses. This is a safepoint while it was collecting, and may have had another purpose.
live-why-cycle-or-full = It is probably an initial mark or a remark, but this CMS counts full collections with them.

live-jcmd-ended = The JVM has ended.
live-jcmd-other-user = The JVM belongs to another user, and Tenure does not run another user's jcmd.
live-jcmd-other-user-fix = Run jcmd as that user.
live-jcmd-in-container = The JVM is in a container, and Tenure does not run a container's programs.
live-jcmd-in-container-fix = Run jcmd inside the container.
live-jcmd-not-installed = The Java runtime in { $detail } has no jcmd.
live-jcmd-not-installed-fix = Run the program on a full JDK.
live-jcmd-untrusted = Another user could have replaced { $detail }, so it was not run.
live-jcmd-untrusted-fix = Let only the JDK's owner write to it and to its folder.
live-jcmd-bad-path = jcmd cannot be given the path { $detail }.
live-jcmd-bad-path-fix = Choose one without quotes, backslashes or line breaks.
live-jcmd-exists = { $detail } exists already.
live-jcmd-exists-fix = Choose another name.
live-jcmd-launch = jcmd could not be started: { $detail }
live-jcmd-timed-out = The JVM did not answer within { $detail }.
live-jcmd-timed-out-fix = It may still be working on the request, so wait before asking again.
live-jcmd-refused = jcmd said: { $detail }

cli-command-watch = List the running JVMs, or watch one through its counters
cli-command-watch-examples =
    Examples:
      tenure watch
      tenure watch 4242
      tenure watch 4242 --samples 60 --interval 500ms --json
cli-option-pid = The JVM to watch. Without it, the JVMs are listed
cli-option-samples = Stop after this many samples
cli-option-interval = The time between samples
live-interval-too-short = The shortest interval is { $shortest }.
live-none = No JVM is running.
live-in-container = { $main } (in a container)
live-column-pid = PID
live-column-jdk = JDK
live-column-collector = Collector
live-column-heap-max = Max heap
live-column-main = Main class
live-column-uptime = Uptime
live-column-eden = Eden
live-column-survivor = Survivor
live-column-old = Old
live-column-heap = Heap
live-column-young = Young
live-column-full = Full
live-column-other = Other
live-column-paused = Paused
live-column-classes = Classes
live-column-threads = Threads
live-column-cause = Last cause
