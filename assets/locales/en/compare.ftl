## Figures

measure-young = Young collections
measure-mixed = Mixed collections
measure-full = Full collections
measure-cycles = Concurrent cycles
measure-young_per_5min = Young per 5 min
measure-mixed_per_5min = Mixed per 5 min
measure-full_per_5min = Full per 5 min
measure-cycles_per_5min = Cycles per 5 min
measure-young_per_day = Young per day
measure-full_per_day = Full per day
measure-total_pause = Total pause
measure-longest_pause = Longest pause
measure-p99_pause = p99 pause
measure-stalled = Allocation stalls
measure-throughput = Throughput
measure-latency_p50 = p50 latency
measure-latency_p99 = p99 latency
measure-latency_p999 = p99.9 latency
measure-peak_latency_p99 = Peak p99 latency (5 min)
measure-allocation_rate = Allocation rate
measure-promotion_rate = Promotion rate
measure-gc_cpu = GC share of CPU
measure-peak_heap = Peak heap use
measure-unknown = not recorded
measure-overloaded = Requests arrive faster than the workers can serve them, so the queue grows even without pauses. Add workers or shorten the service time.

## Comparing

compare-collector = Collector
compare-cpus = CPUs
compare-ram = Memory
compare-current = Current
compare-pin-name = Pin { $number }
compare-met = met
compare-missed = missed
compare-unjudged = not judged
compare-goal-line = Goal: { $goal }: { $verdict } ({ $value })
compare-goal-count = goals met: { $met } of { $all }
compare-refused = refused
compare-out-of-memory = out of memory
compare-cut-short = cut short
compare-ended-at = Ended at { $at }. { $outcome }
compare-table-help = Changes are against the first run. What is the same in all runs is left out. Pause lengths are estimates.
compare-bad-end = “{ $found }” is not a value of { $flag }. Write one like { $example }.

## The command line

cli-command-compare = Run one source under several sets of flags, and show what differs
cli-command-compare-examples =
    Examples:
      tenure compare tuned.ron
      tenure compare service.ron --collectors -- -Xms4g -Xmx4g -XX:+UseSerialGC
      tenure compare service.ron --with -Xmn512m --with 'large=-Xmn2g -XX:SurvivorRatio=6'
cli-command-sweep = Step one flag through a range, and show the figures at each value
cli-command-sweep-examples =
    Examples:
      tenure sweep service.ron --flag -Xmn --from 256m --to 2g
      tenure sweep Demo.java --flag SurvivorRatio --steps 4 --figure full,promotion_rate
cli-option-with = Another set of flags to compare; unless it names a collector, it adjusts the current flags
cli-option-collectors = Also compare every modelled collector of the JDK
cli-option-flag = The flag to sweep, such as -Xmn or SurvivorRatio
cli-option-from = Its first value (default: chosen to suit the flag and the heap)
cli-option-to = Its last value
cli-option-steps = How many values to try, from 2 to 100 (default: 8)
cli-option-figure = The figures to show, separated by commas
cli-nothing-to-compare = There is only one set of flags, so there is nothing to compare it with.
cli-nothing-to-compare-fix = Add --with -Xmn64m or --collectors, or name a session that has pins.
cli-sweep-unknown = “{ $flag }” is not a flag that Tenure models.
cli-sweep-nearest = The nearest is { $flag }.

## The window

window-mode-compare = Compare
window-mode-compare-help = Put sets of flags side by side, set goals, and sweep a flag
window-pane-pins = Pins
window-pane-goals = Goals
window-pane-table = What differs
window-pane-overlay = Over time
window-pane-sweep = Sweep a flag
compare-pin = Pin this run
compare-pinned = Pinned
compare-pin-help = Keeps this JDK, machine and flags, to be set beside others in Compare
compare-collectors = Compare collectors
compare-collectors-help = Pins these flags under each collector of JDK { $jdk } that Tenure models
compare-no-pins = Nothing is pinned yet. A pin keeps a JDK, a machine and flags, and is saved with the session.
compare-start =
    Which flags are better? Put them side by side:
    1. Press “Pin this run”.
    2. Change the flags, here or in Explore.
    3. Read what changed, in this table and the plots.
    Or press “Compare collectors” to try them all at once.
compare-go-on = Pinned. Now change the flags, here or in Explore, and the new run appears beside this one.
compare-platform = JDK { $jdk } · CPUs: { $cpus } · { $ram }
compare-apply = Apply
compare-apply-pin = Apply { $name }
compare-unpin = Remove { $name }
compare-rename = Name of pin { $number }
compare-running = running…
compare-settings = Setup
compare-figures = Figures
compare-example = e.g. { $example }
compare-goals-help = Judged over the whole run.
compare-unjudged-help = Latency needs a workload with requests, and a count per day needs a run of at least a minute.
compare-overlay-figure = Figure of plot { $number }
compare-window = for each { $window } of the run
compare-sweep-flag = Flag to sweep
compare-sweep-figure = Figure of the sweep
compare-from = from
compare-to = to
compare-steps = points
compare-sweep-start = Sweep
compare-sweep-stop = Stop
compare-sweep-help = Press Sweep to run the source once for each value of this flag, with the other flags as they are. You can then plot any figure against the flag, and click a point to apply it.
compare-sweep-progress = { $done } of { $all } points
compare-sweep-click = against { $flag }. Click a point to apply it.
compare-sweep-stale = The source or other flags changed. Sweep again.
compare-bar-latency = TP99 { $time }
compare-bar-overloaded = TP99 { $time }, overloaded
compare-bar-latency-help = The p99 latency: 99% of the requests are answered within this, pauses and queueing included.
compare-bar-peak-latency = peak TP99 { $time }
compare-bar-peak-latency-help = The p99 latency of requests in the worst five minutes, pauses and queueing included.
compare-overridden = the JVM uses { $flag }
compare-this-run = This run
compare-real-help = Pin another log, such as one from before a change of flags, to set the two side by side. Goals judge every column.
cli-option-real = A real JVM’s GC log, as another column
