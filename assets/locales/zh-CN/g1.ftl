## Why a pause began

g1-eden-used-up = Eden 用完了分给它的 { $regions } 个 Region（每个 { $size }）。
g1-no-free-region = 已没有空闲 Region 可以分给 Eden：计划 { $target } 个，实际只得到 { $eden } 个。
g1-preventive = 这是一次提前进行的预防性回收：预计复制存活对象需要 { $needed } 个空闲 Region，而届时只剩 { $free } 个。
g1-humongous-over-threshold = 程序申请了一个 { $request } 的巨型对象。加上老年代和巨型 Region 已占的 { $occupied }，超过了启动标记的阈值 { $threshold }。
g1-no-adjacent-regions = { $request } 的巨型对象需要 { $needed } 个连续的空闲 Region。当时空闲的有 { $free } 个，但最长只有 { $longest } 个相连。
g1-periodic = 已经有 { $interval } 没有发生回收了。
g1-still-no-region = 刚才的新生代回收没能为 { $request } 腾出任何 Region，因此回收整个堆。
g1-reporting-error = JVM 报告错误并退出时还要创建少量对象，而 G1 只能在空闲 Region 中分配。
g1-marking-done = 标记已与程序并发运行了 { $length }。Remark 处理程序在此期间覆盖掉的引用，完成标记。
g1-cleaning-up = Cleanup 结束本轮标记周期，并按垃圾多少给老年代 Region 排序。

## What it did

g1-evacuated = { $regions } 个新生代 Region 全部清空。其中 { $freed } 是垃圾；{ $copied } 仍然存活，被复制到 Survivor Region，年龄加一。
g1-survivors-overflowed = { $bytes } 提前进入了老年代：Survivor 最多只能占 { $regions } 个 Region。
g1-humongous-allocated = 本次停顿之前，有 { $objects } 个超过半个 Region 的对象绕过了 Eden。这类巨型对象独占整个 Region：共 { $regions } 个，其中 { $unused } 无法利用。
g1-humongous-reclaimed = { $objects } 个巨型数组已经死亡，因此不必等待标记就释放了 { $regions } 个 Region。
g1-cards = 脏卡记录了老年代对象指向被回收 Region 的位置，它们被当作根：{ $queued } 张还在脏卡队列中{ $refined ->
        [0] {""}
       *[other] ，另有 { $refined } 张已由并发优化线程写入记忆集
    }。
g1-mixed = 同时清空了回收效益最高的 { $taken } 个老年代 Region，释放 { $garbage }。{ $limit ->
        [all-taken] 候选 Region 已全部回收。
        [share] 还有 { $left } 个在等待：新生代大小固定时，每次混合回收只取最低份额。
        [over-goal] 还有 { $left } 个在等待。即使只取这些，预计也会超出停顿目标，但每次混合回收至少要取这么多。
        [pause-goal] 还有 { $left } 个在等待：再多取一个，预计就会超出停顿目标。
        [most] 还有 { $left } 个在等待：单次停顿回收的老年代 Region 已达上限。
       *[waste] 其余 { $left } 个垃圾太少，不值得回收。
    }
g1-retried-regions = 同时回收了 { $regions } 个因转移失败而留下、大部分已是垃圾的 Region。
g1-evacuation-failed = 转移失败（to-space exhausted）：已没有空闲 Region 可以容纳 { $stranded } 存活对象。它们留在原地，于是 { $regions } 个 Region 连同其中的垃圾一起变成了老年代。
g1-started-marking = 这是 Concurrent Start：标记从现在起与程序并发运行。此刻可达的对象，在整个周期内都算作存活。
g1-marking-undone = 标记被撤销：老年代和巨型 Region 只剩 { $occupied }，没有超过阈值 { $threshold }。
g1-marked = 标记开始时，老年代中有 { $live } 存活。此后新进入的 { $added } 不经检查，一律算作存活。
g1-freed-empty = { $regions } 个老年代 Region 中没有任何存活对象，无需复制就直接释放了。
g1-candidates = 混合回收的候选：{ $regions } 个老年代 Region，可释放 { $garbage }。存活对象过多的有 { $too_live } 个。{ $dropped ->
        [0] {""}
       *[other] 另有 { $dropped } 个作为可容忍的浪费被略过。
    }
g1-no-candidates = 没有老年代 Region 成为混合回收的候选。存活对象过多的有 { $too_live } 个。
g1-no-mixed = 不进行混合回收：{ $garbage } 没有超过可容忍的浪费量 { $tolerated }。
g1-remembered-sets = 老年代 Region 的记忆集记录了 { $cards } 张指向它们的卡，在堆外约占 { $bytes }。
g1-side-tables = G1 的卡表和标记位图在堆外占用 { $bytes }。
g1-prepared-mixed = 这是混合回收之前的最后一次新生代回收，之后的停顿还会回收老年代 Region。
g1-cycle-aborted = 当时有一轮标记周期正在进行，它的工作全部作废。
g1-dense-regions = { $garbage } 垃圾留在几乎全是存活对象的 Region 中；移动这些 Region 得不偿失。

## What follows

g1-missed-goal = 本次停顿超出了 { $goal } 的目标。
g1-marking-next = 老年代和巨型 Region 已占 { $occupied }，超过阈值 { $threshold }，因此下一次停顿将启动标记周期。
g1-marking-next-adaptive = 老年代和巨型 Region 已占 { $occupied }，因此下一次停顿将启动标记周期。阈值 { $threshold } 是 G1 根据老年代的增长速度和周期耗时推算出来的。
g1-mixed-done = 混合回收到此结束。
g1-mixed-ended = 混合回收到此结束：其余候选中的 { $garbage } 垃圾没有超过可容忍的 { $tolerated }。
g1-eden-resized = 本次 Eden 有 { $from } 个 Region，下一个有 { $to } 个，{ $limit ->
        [fixed] 即固定的新生代大小减去 Survivor
        [pause-goal] 这是满足停顿目标的最大值：预计停顿 { $predicted }
        [least] 这已是允许的最小值，尽管预计停顿 { $predicted } 仍会超出目标
        [most] 这已是允许的最大值：预计停顿 { $predicted }，在目标之内
        [room-to-copy] 以便留出足够的空闲 Region 来复制存活对象
        [reserve] 以便保留预留的空闲 Region
        [mixed-phase] 取允许的最小值，好让混合回收把时间留给老年代 Region
       *[pause-interval] 以便让两次停顿相隔足够久
    }。
g1-heap-resized = 堆从 { $from } 变为 { $to }，{ $goal ->
        [demand] 以容纳复制的对象
        [gc-time] 因为停顿所占的时间超出了吞吐量目标
        [min-free] 以保持足够的空闲空间
       *[max-free] 因为空闲空间过多
    }。

## The parts of a cycle

trend-phase-rebuild-remembered-sets = 重建记忆集
trend-phase-rebuild-remembered-sets-help = 找出指向混合回收候选 Region 的引用。
trend-phase-undo = 撤销
trend-phase-undo-help = 周期的第一次停顿已释放足够多的巨型对象，因此取消本轮周期。
trend-step-concurrent-start = 并发开始
trend-step-cleanup = 清理
trend-step-prepare-mixed = 准备混合回收

sample-mixed-collections = 混合回收
sample-mixed-collections-notes =
    会话活得比 Survivor 能容纳的更久，最终死在老年代。老年代超过堆的 45% 后，G1 与程序并发地进行标记。随后的混合回收每次取走几个垃圾最多的老年代 Region，全程不需要 Full GC。

    调低 G1MixedGCCountTarget，混合回收会更少、更长；把 InitiatingHeapOccupancyPercent 调到 95，可以看到标记来得太晚的后果。

sample-humongous-allocation = 巨型对象分配
sample-humongous-allocation-notes =
    每个 600 KB 的上传缓冲都超过了 1 MB Region 的一半，因此绕过 Eden，独占一整个 Region。这些 Region 算作老年代，远在 Eden 用完之前就会引发停顿。

    把 G1HeapRegionSize 设为 2 MB：它们变成普通对象，这类停顿随之消失。

sample-tight-pause-goal = 过紧的停顿目标
sample-tight-pause-goal-notes =
    停顿的长短取决于要复制多少存活对象。为了满足 10 ms 的目标，G1 把 Eden 压得很小，于是停顿频繁，对象还没来得及死亡就被晋升。

    把 MaxGCPauseMillis 调到 200：Eden 随之变大，单次停顿变长，但次数和总时长都少得多。
