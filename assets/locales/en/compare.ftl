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
