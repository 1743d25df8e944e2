cli-command-log = Read GC logs, and sum up their pauses
cli-command-log-examples =
    Examples:
      tenure log gc.log
      tenure log logs/ --json
      kubectl logs orders | tenure log -
cli-option-logs = Log files, plain or gzipped, a folder with a rotated set, or - for standard input

gclog-input = The input
gclog-unreadable = { $name } could not be read: { $cause }
gclog-unreadable-fix = Check the name and the permissions. If it is a .gz file, copy it again.
gclog-foreign = { $found ->
        [carriage-returns] The lines of { $name } end in a carriage return alone.
        [empty] { $name } is empty.
        [open-j9] { $name } is a GC log of OpenJ9 or IBM J9, not of HotSpot.
        [android] { $name } is a log of Android's runtime, not of HotSpot.
        [go] { $name } is a GC trace of Go, not of HotSpot.
        [v8] { $name } is a GC trace of V8 (Node.js), not of HotSpot.
        [heap-dump] { $name } is a heap dump, not a GC log.
        [class-file] { $name } is a compiled class, not a GC log.
        [flight-recording] { $name } is a flight recording, not a GC log.
        [archive] { $name } is an archive, not a GC log.
       *[unknown] { $name } holds no line of a HotSpot GC log.
    }
gclog-foreign-fix = { $found ->
        [heap-dump] Open it with: tenure dump FILE
        [class-file] Tenure runs Java from its source: give it the .java file.
        [carriage-returns] Save it with LF or CRLF line endings, or open the log as the JVM wrote it.
        [archive] Unpack it first. Only gzip is read as it is.
       *[other] HotSpot writes one with -Xlog:gc*:file=gc.log, or on JDK 8 with -XX:+PrintGCDetails -Xloggc:gc.log.
    }
gclog-too-long = The log has more than { $most } pauses and phases.
gclog-too-long-fix = Read fewer files at a time, or a part of the file.
gclog-cancelled = Reading was cancelled.

gclog-run = JVM run { $number } of { $count }
gclog-not-recorded = not recorded
gclog-fact-jdk = JDK
gclog-fact-collector = Collector
gclog-fact-flags = Flags
gclog-fact-started = Started
gclog-fact-time = Application time
gclog-fact-pauses = Pauses
gclog-fact-cycles = Concurrent cycles
gclog-fact-total = Paused for
gclog-fact-throughput = Throughput
gclog-fact-p99 = p99 pause
gclog-fact-stalled = Stalled for
gclog-counts = { $young } young, { $mixed } mixed, { $full } full, { $other } other
gclog-count = Count
gclog-total = Total
gclog-longest = Longest
gclog-heap = Heap
gclog-hides-pauses = At -Xlog:gc, ZGC logs no pauses. Log with -Xlog:gc* to see them.
gclog-not-understood = { $count ->
        [one] 1 GC line was cut off or not understood:
       *[other] { $count } GC lines were cut off or not understood, beginning with:
    }
gclog-promotion-failed = Promotion failed: what survived the young collection fitted neither the survivor space nor Old.
gclog-concurrent-mode-failure = Concurrent mode failure: memory ran out before the concurrent cycle had ended, so Old was collected with the program stopped.
gclog-concurrent-mode-interrupted = Concurrent mode interrupted: a full collection was asked for while a concurrent cycle was under way, and took its place.
gclog-to-space-exhausted = Evacuation failed (to-space exhausted): G1 had no free region left for some live objects, so they stayed where they were.
