heap-tab-log = Log
heap-title-log = GC log
window-pane-logged-jvm = The JVM that wrote this log
window-pane-log-lines = Log
log-format-brief = One line for each collection. JDK 9 and newer.
log-format-detailed = Also each space, Metaspace and CPU time. JDK 9 and newer.
log-format-classic = The format of JDK 8, with -XX:+PrintGCTimeStamps.
log-save = Save…
log-save-browse = Save the log as…
log-save-title = Save the GC log
log-save-path = Path of the log file to write
log-save-exists = A file is there already.
log-save-exists-fix = Choose another name, or move that file away.
log-writing = Writing the log…
log-preparing = Preparing the plots…
log-reading = Reading { $name }
log-reading-done = { $done } read
log-copy-line = Copy the line
log-copy-flags = Copy the flags
log-scroll = Scroll the log
log-open-set = Open all { $count } rotated files
log-jdk = JDK
log-collector = Collector
log-heap-max = Largest heap
log-cpus = Processors
log-started = JVM started
log-begins = From uptime
log-length = Application time
log-flags = Flags
log-no-times = This log has no times. Its pauses are drawn in order, one second apart; rates and throughput are not recorded.
log-times-not-recorded = Times are not recorded, so there are no rates.
log-no-zgc-pauses = ZGC logs its pauses only with -Xlog:gc*.
log-pauses-not-recorded = Pauses are not recorded
log-size = { $lines } lines, { $size }. Saving keeps the log inside the session, zipped; a session may take { $most }.
log-run-of = Run { $number } of { $count }
log-run = Run { $number }: { $collector }, { $count ->
        [one] 1 pause
       *[other] { $count } pauses
    }
log-choose-run = JVM run
log-all-understood = Every GC line was understood.
log-unread = { $count ->
        [one] 1 GC line was not understood, and is left out of the figures:
       *[other] { $count } GC lines were not understood, and are left out of the figures:
    }
log-wall-clock = Wall clock
log-uptime = Uptime
log-promoted = Promoted
log-cpu = CPU time
log-sizes-not-recorded = The heap’s sizes are not recorded for this pause.
log-show-lines = { $count ->
        [one] Show line { $first }
       *[other] Show its { $count } lines, from line { $first }
    }
log-no-pause-yet = The log has no pause before the cursor.
log-cursor-clock = The wall clock at the cursor
log-real = The log of a real JVM
log-pin = Pin a GC log…
log-pin-browse = Choose the file…
log-pin-typed = Type its path…
log-pin-title = Pin a real JVM’s log beside the runs
log-pin-path = Path of the GC log
log-too-large = The window opens up to { $most } of log.
log-too-large-fix = Open fewer files of the set, or use tenure log, which keeps no text.
log-does-not-fit = A session may take { $most }, and this log takes more even when zipped.
log-does-not-fit-fix = Keep the log file itself, or open and save a part of it.
log-format-unsuited = { $collector } has no log in that format. Use --log-format gc or 'gc*'.
log-over-source = { $name } is named like a program or a session, so no log is written over it. Use a name such as gc.log.
cli-option-log = Also write the run as a HotSpot GC log
cli-option-log_format = The format of --log; unless given, PrintGCDetails on JDK 8 and gc* on later ones
log-cause-allocation-failure = An allocation found no room in Eden. That is the ordinary cause of a young collection.
log-cause-full-allocation-failure = An allocation found no room, and a young collection could not make any, or had no room in the old generation for its survivors.
log-cause-unknown = Cause not recorded
log-no-textbook = A textbook collector is not part of HotSpot, and so has no GC log.
log-cause-system-gc = The program or a library called System.gc().
log-cause-ergonomics = The collector expected that the next promotion would not fit into the old generation.
log-cause-metadata-gc-threshold = Metaspace reached the size at which the JVM looks for classes to unload. -XX:MetaspaceSize sets the first such size.
log-cause-g1-evacuation-pause = Eden’s regions were used up, so G1 copied the live objects out of them.
log-cause-g1-humongous-allocation = An object of half a region or more was asked for, and G1 collected to make room or to start marking.
log-cause-g1-compaction-pause = Young and mixed collections could not free enough, so G1 compacted the whole heap.
log-cause-gclocker-initiated-gc = A collection was put off while a thread was in a JNI critical section, and ran when it left.
log-cause-cms-initial-mark = CMS stopped the program to mark the roots, and then marked the rest beside it.
log-cause-cms-final-remark = CMS stopped the program to mark what had changed during concurrent marking.
log-cause-allocation-stall = A thread was already waiting for memory when this collection began.
log-cause-allocation-rate = At the recent rate of allocation, the heap would have filled before a later cycle could end.
log-cause-warmup = ZGC collects at a tenth, two tenths and three tenths of the heap to learn how long a cycle takes.
log-format-detailed-ages = Also the survivors by age, and the tenuring threshold. JDK 9 and newer.
log-format-classic-ages = The format of JDK 8, with the survivors by age and the tenuring threshold.
log-numbering = GC { $index } is GC({ $logged }) in this log: the window counts pauses, and HotSpot counts collections.
log-numbering-help = The pauses of one concurrent cycle share a number in the log. A log that lacks the start of its run also begins at a higher number.
