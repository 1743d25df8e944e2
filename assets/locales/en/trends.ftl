## The further plots

window-pane-trend = More plots
trend-choose = Plot
trend-close = None
trend-window = in steps of { $time }
trend-ghost = { $figure }, previous run
trend-latency = Request latency
trend-latency-help = From the arrival of a request to its answer, with the pauses and the queue behind them. p99 is also called TP99.
trend-metaspace = Metaspace
trend-metaspace-help = Class metadata, outside the heap. It is freed when a collection unloads classes. Its capacity is what is committed, which grows with its use, so nearly full is normal.
trend-direct = Direct memory
trend-direct-help = Memory of direct buffers, against MaxDirectMemorySize.
trend-collections = Collections
trend-collections-help = How often each kind of collection comes.
trend-rates = Allocation and promotion
trend-rates-help = Bytes a second that are allocated, and that move to the old generation.
trend-cpu = GC share of CPU
trend-cpu-help = The share of all the machine's CPUs that the collector takes, in pauses and beside the program.
trend-histogram = Pause histogram
trend-histogram-help = The pauses in view, by length. Heights are logarithmic, so that rare ones show.
trend-bucket = { $count } { $count ->
        [one] pause
       *[other] pauses
    } of { $from } to { $to }

## Concurrent cycles

trend-phase-when = From { $at }
trend-phase-cpu = { $cpu } of CPU time
trend-phase-mark = Mark
trend-phase-mark-help = Finds the live objects while the program runs.
trend-phase-preclean = Preclean
trend-phase-preclean-help = Looks again at what changed during marking, to shorten the remark.
trend-phase-abortable-preclean = Abortable preclean
trend-phase-abortable-preclean-help = Goes on precleaning, so that the remark falls between two young collections.
trend-phase-sweep = Sweep
trend-phase-sweep-help = Frees dead objects where they lie, and moves nothing.
trend-phase-reset = Reset
trend-phase-reset-help = Clears the marks for the next cycle.
trend-step-initial-mark = Initial mark
trend-step-remark = Remark
trend-stall-allocation = Allocation stall
trend-stall-allocation-help = A thread found no memory, and waited for the cycle to free some.
trend-stall-pacing = Pacing
trend-stall-pacing-help = Threads were slowed down so that the cycle could keep up.
trend-old-map = largest chunk { $largest } of { $free } free
trend-old-map-help = The bar is a map, from the lowest address to the highest. The free space is in { $count } { $count ->
        [one] piece
       *[other] pieces
    }, and no object larger than the largest fits.
