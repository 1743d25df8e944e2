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
