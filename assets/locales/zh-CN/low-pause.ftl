## 阶段、停顿与等待

trend-phase-select-relocation-set = 选择重分配集
trend-phase-select-relocation-set-help = 释放没有存活对象的页面，并选出值得清空的页面。
trend-phase-relocate = 并发重分配
trend-phase-relocate-help = 把存活对象移出选中的页面，每清空一页就释放一页。
trend-phase-evacuation = 并发疏散
trend-phase-evacuation-help = 在程序运行的同时，把存活对象复制出回收集。
trend-phase-update-references = 并发引用更新
trend-phase-update-references-help = 让所有引用指向新副本，之后旧区域才能释放。
trend-phase-cleanup = 并发清理
trend-phase-cleanup-help = 把已空的区域重新变为空闲。
trend-step-mark-start = 标记开始
trend-step-mark-end = 标记结束
trend-step-relocate-start = 重分配开始
trend-step-init-mark = 初始标记
trend-step-final-mark = 最终标记
trend-step-init-update-refs = 初始引用更新
trend-step-final-update-refs = 最终引用更新
trend-step-final-roots = 最终根处理
trend-step-degenerated-gc = 退化 GC
trend-stall-requested = 等待周期结束
trend-stall-requested-help = 程序请求了一次回收，并一直等到并发周期结束。
low-pause-marked = 标记与程序同时进行，找到 { $live } 存活对象。其间新分配的对象也都算作存活。
tally-cycles = 并发周期 { $count } 次
tally-cycles-help = 已完成标记的并发周期。分代 ZGC 中，每一代的标记各算一次。
tally-degenerated = 退化 GC { $count } 次
tally-degenerated-help = 周期尚未结束内存就已耗尽，剩余工作只能在停顿中完成。
tally-stalled = 等待 { $time }
tally-stalled-help = 线程在停顿之外等待收集器的总时长，它会降低吞吐量。

## ZGC

zgc-warmup = 第 { $cycle } 次预热（共 3 次）：用量超过了 { $threshold }。ZGC 起初会提前回收，以了解一个周期要多久。
zgc-timer = 已有 { $interval } 没有回收整个堆。
zgc-allocation-rate = 再晚开始，内存就可能在周期结束前耗尽：空闲 { $free }，ZGC 按 { $rate } 的分配速率估计，而一个周期可能需要 { $cycle }。
zgc-high-usage = 除去为重分配保留的空间，只剩 { $free } 空闲，不超过堆的 5%。
zgc-proactive = 内存并不紧张，但回收的代价很小：一个周期可能需要 { $cycle }，而上一次已是 { $idle } 之前。
zgc-no-page = 没有空闲页面可以容纳 { $request }。ZGC 从不暂停整个程序来回收，所以该线程要等待这个周期。
zgc-minor = 这是一次 Minor 回收：只回收新生代。
zgc-major = 这是一次 Major 回收：先回收新生代，再回收老年代。
zgc-major-pays-off = 老年代比上次的存活量多出 { $growth }。现在连它一起回收，比继续只做 Minor 回收更划算。
zgc-promotes-all = 先晋升新生代的全部对象，因为只有老年代的周期才会清除引用、把对象加入终结队列。
zgc-marked-young = 标记与程序同时进行，在新生代找到 { $live } 存活对象。
zgc-marked-old = 标记与程序同时进行，在老年代找到 { $live } 存活对象。
zgc-freed-empty = 有 { $bytes } 的页没有任何存活对象，无需复制，在本次停顿之外直接释放。
zgc-promotes-at-once = { $bytes } 进入老年代。
zgc-promotes = { $bytes } 进入老年代，因为所在页面的年龄已达到 { $threshold }。ZGC 在每个周期都会重新选定这个年龄。
zgc-selected-none = 没有页面被重分配，因为释放的空间不会超过其 { $percent }%。留下 { $left } 垃圾。
zgc-selected = 现在与程序并发地清空垃圾超过 { $percent }% 的页面，共 { $pages } 页：移动 { $live }，释放 { $garbage }。其余页面中留下 { $left } 垃圾。
zgc-stalled = 分配阻塞：程序为 { $request } 的空间等待了 { $length }，因为它分配得比 ZGC 释放得快。

## Shenandoah

shenandoah-below-minimum = 只剩 { $free } 空闲，低于 { $threshold } 的下限。
shenandoah-learning = 第 { $cycle } 次学习（共 5 次）：空闲 { $free }，低于 { $threshold }。Shenandoah 起初会提前回收，以了解一个周期要多久。
shenandoah-rate = 按 { $rate } 的分配速率，可用的 { $headroom } 撑不过一个周期，而周期可能需要 { $cycle }。
shenandoah-spike = 分配速率骤升到 { $rate }。照此速率，可用的 { $headroom } 撑不过一个周期，而周期可能需要 { $cycle }。
shenandoah-guaranteed = 已有 { $interval } 没有运行回收周期。
shenandoah-no-room = 除疏散保留区之外，已没有空间容纳 { $request }。
shenandoah-degenerated = 退化 GC：周期才进行到“{ $phase }”，其余部分只好在程序暂停时完成。
shenandoah-degenerated-outside = 退化 GC：当时没有周期在运行，于是在程序暂停时完成了整个周期。
shenandoah-marked-in-pause = 标记在本次停顿中完成，找到 { $live } 存活对象。
shenandoah-no-progress = 这只释放了 { $freed }，空闲 { $free }，还是太少。于是在同一次停顿中继续整理整个堆。
shenandoah-may-not-degenerate = 退化 GC 已关闭，因此进行 Full GC。
shenandoah-too-many-degenerated = 已连续发生 { $count } 次退化 GC，因此这次进行 Full GC。
shenandoah-freed-empty = 没有存活对象的区域无需复制即可释放：共 { $regions } 个，{ $bytes }。
shenandoah-short-cycle = 它们占全部垃圾的 { $percent }%，因此周期到此结束，不移动任何对象。
shenandoah-chosen-none = 没有值得疏散的区域。留下 { $left } 垃圾。
shenandoah-chosen = 回收集选取垃圾最多的区域，共 { $regions } 个：复制 { $live }，释放 { $garbage }。一个周期最多复制 { $budget }。其余区域中留下 { $left } 垃圾。
shenandoah-nothing-moved = 没有对象被移动，无需更新引用，周期结束。
shenandoah-evacuated = 与程序并发地复制了 { $bytes }。在所有引用更新完之前，原对象仍占着空间。
shenandoah-recycled = 已没有引用指向回收集，因此它占用的 { $bytes } 在周期结束时释放。
shenandoah-paced = 这个周期中，分配限速让程序等待了 { $length }，因为它分配得比周期推进得快。GC 日志不会把这记为停顿。

## 参数

flag-ZCollectionInterval = 至少每隔这么多秒回收一次。0 表示关闭。
flag-ZFragmentationLimit = 页面中垃圾超过此百分比才值得重分配。分代时指老年代页面。
flag-ZYoungCompactionLimit = 新生代页面中垃圾超过此百分比才值得重分配。
flag-ShenandoahInitFreeThreshold = 最初五个周期在堆空闲低于此百分比时开始。
flag-ShenandoahAllocSpikeFactor = 为突发分配保留的空闲堆百分比。
flag-ShenandoahGuaranteedGCInterval = 至少每隔这么多毫秒运行一个周期。0 表示关闭。
flag-ShenandoahEvacReserve = 为副本保留的堆百分比，它限制了一个周期能疏散多少。
flag-ShenandoahImmediateThreshold = 全是垃圾的区域占垃圾总量超过此百分比时，不移动任何对象。
flag-ShenandoahPacing = 周期跟不上时减慢分配。
flag-ShenandoahDegeneratedGC = 内存耗尽时在停顿中完成当前周期，而不是开始 Full GC。
flag-ShenandoahFullGCThreshold = 连续退化 GC 超过此次数后，进行一次 Full GC。

## 示例

sample-allocation-stall = 分配阻塞
sample-allocation-stall-notes =
    ZGC 的停顿远低于一毫秒，可是在高峰期程序仍会停住：它分配得比周期释放得快，找不到页面，只能等待，也就是停顿图中的叉号。

    调大 -Xmx，直到阻塞消失。
sample-degenerated-collection = 退化 GC
sample-degenerated-collection-notes =
    在高峰期，Shenandoah 的周期还没结束，内存就耗尽了。它只好暂停程序来完成周期，耗时是其他停顿的许多倍。

    打开 ShenandoahPacing，可以把这些停顿换成许多短暂的等待；也可以调大 -Xmx。
