window-pane-tanks = Spaces
window-pane-graphs = Graphs
window-pane-ages = Survivor ages
window-pane-jstat = jstat -gcutil -t
monitor-not-recorded = not recorded
monitor-uptime = Up for { $time }
monitor-work = { $count } { $count ->
        [one] collection
       *[other] collections
    }, { $time }
monitor-cycle-pauses = { $count } { $count ->
        [one] pause
       *[other] pauses
    } of cycles, { $time }
monitor-gc-time = GC time: { $work }
monitor-pauses = { $count } { $count ->
        [one] pause
       *[other] pauses
    }, { $time }
monitor-last-cause = { $heading } · last cause: { $cause }
monitor-last = Last { $time }
monitor-span = Time in view
monitor-span-usual = About 20 collections
monitor-span-help = How much of the past the graphs show. At 1× that much plays in 15 seconds.
monitor-speed = { $speed }× · { $time } a second
monitor-interval = Every { $time }
monitor-jstat-help = Timestamp is the uptime in seconds. S0, S1, E, O, M and CCS are the percent used of the survivor spaces, Eden, Old, Metaspace and the class space. YGC, FGC and CGC count young collections, full ones and the pauses of concurrent cycles; a T marks their time in seconds. A dash is not recorded.
monitor-no-ages-yet = Ages appear with the first young collection.
monitor-no-generations = This heap has no generations, so objects have no age.
monitor-threshold = Tenuring threshold
monitor-max-threshold = Max threshold
monitor-desired = Desired survivor size
monitor-survivor = Current survivor size
monitor-no-capacity = capacity not recorded
monitor-full-or-cycle = full collections and pauses of cycles: { $count }, { $time }
