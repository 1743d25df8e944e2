space-eden = Eden 区
space-survivor = Survivor 区
space-old = 老年代

pause-young = 新生代
pause-mixed = 混合
pause-full = Full
pause-other = 周期内
pause-title = GC { $index }，{ $kind }，{ $length }

## 停顿的起因

why-eden-full = Eden 区满了：需要 { $request }，而 { $capacity } 中只剩 { $free }。
why-no-room-in-old = 一个 { $request } 的对象{ $bypass ->
        [pretenured] 达到了直接进入老年代的大小
        [larger-than-eden] 比整个 Eden 区还大
        [half-of-eden] 不小于 Eden 区的一半
       *[heap-almost-full] 遇上了上次回收后仍未清空的 Eden 区
    }，而老年代只剩 { $free }。
why-requested = { $caller ->
        [person] 你点击了“执行 GC”，它会调用 System.gc()。
       *[program] 程序调用了 System.gc()。
    }
why-young-before-full = Parallel 先回收一次新生代，以减轻随后 Full GC 的工作。
why-guarantee-failed = 空间分配担保失败：新生代回收可能晋升 { $expected }，而老年代只能容纳 { $old_free }。
why-young-not-emptied = 新生代回收需要一个空的 Survivor 区，而两个里面都还有对象。
why-after-promotion-failure = 刚才的新生代回收晋升失败，因此回收整个堆。
why-still-no-room = 新生代回收之后，Eden 区空闲 { $eden_free }，仍然放不下 { $request }。
why-old-had-to-grow = 刚才的新生代回收迫使老年代扩容，在这个 JDK 上这会引发 Full GC。
why-old-full = 刚才的新生代回收之后，老年代只剩 { $free }。
why-next-promotion = 下一次新生代回收可能晋升 { $expected }，而老年代只剩 { $old_free }，所以提前回收。
why-last-ditch = 仍然放不下 { $request }。这是最后一次尝试：清除所有软引用，并彻底整理。

## 做了什么

why-survived = 释放了 { $freed } 垃圾。存活对象中有 { $copied } 被复制到 { $capacity } 的 Survivor 区，年龄加一。
why-none-survived = 释放了 { $freed } 垃圾。没有对象被复制到 Survivor 区。
why-promoted-at-once = { $bytes } 进入老年代：晋升阈值为 0，对象存活一次就晋升。
why-promoted-by-age = { $bytes } 的年龄达到晋升阈值 { $threshold }，进入老年代。
why-promoted-early = { $bytes } 的年龄达到 { $threshold }，进入老年代：为了节省 Survivor 区的空间或复制开销，之前的回收已把阈值从上限 { $max } 调低。
why-overflowed = { $bytes } 提前进入老年代：{ $capacity } 的 Survivor 区放不下。
why-promotion-failed = 晋升失败：Survivor 区和老年代都放不下 { $stranded }，因此没能释放任何空间。
why-dirty-cards = 老年代的 { $cards } 张脏卡被当作根：老对象引用的对象都会存活，即使这个老对象已经死亡。
why-compacted = 标记并整理了整个堆：存活 { $live }，释放 { $freed }。
why-emptied-into-old = { $bytes } 的新生代对象移入老年代；Full GC 不看年龄。
why-left-in-young = 老年代已满，{ $bytes } 留在了新生代。
why-dead-wood = 老年代底部留下了 { $bytes } 垃圾，仍算作已用；要填平这些空隙，就得移动上面所有的对象。
why-cleared-idle-soft = { $count } 个软引用因超过 { $idle } 未被使用而被清除。
why-cleared-all-soft = 为避免内存溢出，清除了 { $count } 个软引用。
why-cleared-weak = 清除了 { $count } 个弱引用。
why-queued-finalizers = { $count } 个死亡对象还要执行 finalize()，它们的内存要等以后的回收才能释放。
why-queued-phantom = { $count } 个虚引用进入了队列。
why-bypassed-eden = 本次停顿之前，有 { $bytes } 直接分配在老年代，{ $bypass ->
        [pretenured] 因为对象达到了直接进入老年代的大小
        [larger-than-eden] 因为对象比整个 Eden 区还大
        [half-of-eden] 因为对象不小于 Eden 区的一半，且剩余空间放不下
       *[heap-almost-full] 因为回收没能在 Eden 区腾出空间
    }。

## 后续影响

why-threshold-lowered = 晋升阈值从 { $from } 降到 { $to }：累计到这个年龄的存活对象超过了目标值 { $desired }。
why-threshold-raised = 晋升阈值从 { $from } 升到 { $to }：较年轻的存活对象又回到目标值 { $desired } 以内。
why-threshold-for-room = Survivor 区太小，晋升阈值从 { $from } 降到 { $to }。
why-threshold-for-young-cost = 新生代回收的开销高于 Full GC，晋升阈值从 { $from } 降到 { $to }。
why-threshold-for-full-cost = Full GC 的开销高于新生代回收，晋升阈值从 { $from } 升到 { $to }。
why-resized = { $space }从 { $from } { $way ->
        [grew] 扩大
       *[shrank] 缩小
    }到 { $to }，{ $goal ->
        [promotion] 以容纳晋升的对象
        [min-free] 以保持足够的空闲比例
        [max-free] 因为空闲比例过高
        [follow-old] 与老年代保持比例
        [throughput] 此时回收耗时超出了吞吐量目标
        [pause-time] 此时停顿超出了目标时长
        [footprint] 此时各项目标都已达到，可以节省内存
       *[hold-survivors] 以适应通常的存活量
    }。
why-out-of-memory = 即便如此也放不下 { $request }，于是抛出 OutOfMemoryError。
why-overhead-limit = 连续五次 Full GC 几乎占去全部时间，却几乎没有释放内存，于是抛出 OutOfMemoryError。
why-guarantee-close = 非常接近临界：预计晋升 { $expected }，老年代可容纳 { $old_free }。真实的 JVM 在这里可能选择另一种回收。
why-survivor-close = 非常接近临界：Survivor 区只剩 { $free }。在真实的 JVM 上可能有少量对象溢出到老年代。

## 对象的一生

life-born = 分配在{ $space }。
life-born-at-line = 由第 { $line } 行分配在{ $space }。
life-born-in-heap = 在堆中分配。
life-born-in-heap-at-line = 在第 { $line } 行分配。
life-reached = GC { $gc } 发现它存活。
life-survived = GC { $gc } 把它复制到 Survivor 区，年龄 { $age }。
life-reached-age = GC { $gc } 把它晋升到老年代：年龄 { $age } 已达到阈值。
life-overflowed = GC { $gc } 把它晋升到老年代：Survivor 区放不下。
life-compacted = GC { $gc }（Full GC）把它移到{ $space }。
life-finalizable = GC { $gc } 发现它不可达，但保留它以执行 finalize()。
life-let-go = GC { $gc } 清除了指向它的{ $strength ->
        [soft] 软
        [phantom] 虚
       *[weak] 弱
    }引用。
life-freed = GC { $gc } 释放了它。

## 运行结果

outcome-running = 正在运行…
outcome-completed = 运行已结束。
outcome-out-of-memory = OutOfMemoryError：{ $message }
outcome-exception = 未捕获的异常：{ $description }
outcome-deadlock = 程序在等待一件永远不会发生的事。
outcome-time-limit = 已达到 { $time } 的上限，运行停止。
outcome-statement-limit = 已达到 { $millions } 百万条语句的上限，运行停止。
outcome-pause-limit = 停顿累计达到 { $time } 的上限，运行停止。
outcome-thrashing = 运行停止：JVM 几乎只在做垃圾回收，最近 { $count } 次停顿占用了 { $percent }% 以上的时间。
outcome-step-limit = 已达到 { $millions } 百万个模拟步骤的上限，运行停止。
outcome-piece-limit = 运行停止：堆中的大对象或 Region 超过 { $count } 个，超出了 Tenure 能跟踪的数量。请调小 -Xmx。
outcome-host-memory = 运行停止：程序的对象需要本机 { $size } 以上的内存。请调小 -Xmx。

why-direct-memory-full = 直接缓冲区超出了上限，类库于是调用 System.gc() 来回收已死的缓冲区。
why-metaspace-threshold = 已加载的类达到了元空间的阈值 { $threshold }。
why-metaspace-limit = 元空间已达上限 { $max }，这次最后的尝试会清除所有软引用。
why-unloaded-classes = 已死类加载器的类被卸载，释放了 { $bytes } 元空间。
why-metaspace-threshold-moved = 元空间阈值从 { $from } 调整为 { $to }。
outcome-pause-count-limit = 已在 { $count } 次停顿的上限处停止。
