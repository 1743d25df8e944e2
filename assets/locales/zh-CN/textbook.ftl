## The textbook collectors

textbook-heading = 教科书算法，不属于 HotSpot
textbook-name = 教科书：{ $algorithm }
textbook-word = 教科书
textbook-algorithm = 算法
textbook-reference-counting = 引用计数
textbook-mark-sweep = 标记-清除
textbook-semispace = 半区复制
textbook-mark-compact = 标记-整理
textbook-reference-counting-help = 引用计数在计数归零时立即释放对象，所以循环引用会泄漏。Tenure 不保存计数，而是在每条语句之后重新统计（运行较长时会降低频率），并且不计耗时。
textbook-mark-sweep-help = 标记-清除就地释放垃圾，留下的空洞可能放不下大对象。
textbook-semispace-help = 半区复制把存活对象复制到堆的另一半，所以总有一半闲置。
textbook-mark-compact-help = 标记-整理把存活对象移到一起，不浪费空间，但停顿最长。
textbook-note = 这是教科书中的收集器，不属于 HotSpot，任何 JVM 都不接受 --textbook。{ $help }
textbook-no-effect = 对教科书收集器无效：{ $flags }。
textbook-unknown-choice = { $word } 不是 Tenure 这个选项的有效取值。
textbook-choices = 请使用其中之一：{ $choices }。
textbook-needs-program = { $option } 跟踪的是单个对象及其引用，而负载模型中两者都没有。
textbook-needs-program-fix = 请打开一个 Java 程序，或去掉该选项并使用 HotSpot 的收集器。

why-textbook-no-room = 没有一块空闲空间放得下 { $request }。正在使用的空间共有 { $free } 空闲。
why-textbook-last-try = 仍然放不下 { $request }。这是最后一次尝试：清除所有软引用。
why-textbook-counted = 引用计数不做追踪，对象在计数归零时即被释放。此时还能释放的有 { $freed }。
why-textbook-leaked = 已泄漏 { $bytes }，共 { $objects } 个从任何根都不可达的对象。循环引用使它们的计数始终大于零。
why-textbook-swept = 标记发现 { $live } 存活，清除就地释放了 { $freed }。空闲空间分成 { $holes } 块，最大的一块为 { $largest }。
why-textbook-only-holes = 空闲空间有 { $free }，但最大的空洞只有 { $largest }。这个收集器从不移动对象，无法为 { $request } 合并空洞。
why-textbook-copied = { $live } 存活并被复制到另一半，留下 { $freed } 垃圾。原来的那一半（{ $idle }）现在闲置。
why-textbook-half-idle = 整个堆放得下 { $request }，但其中 { $idle } 必须空着，留给下一次复制。

life-count-zero = 它的计数归零，随即被释放。
life-count-zero-finalizable = 它的计数归零，但被保留下来以执行 finalize()。
life-count-zero-let-go = 它的计数归零，指向它的引用对象被清除。

## The barrier switch

barrier-label = 写屏障
barrier-help = 这是 Tenure 自己的开关，不属于 HotSpot。选择三种设置中的任何一种，CMS 都会在每条语句之后标记一个对象，便于单步观察标记过程。
barrier-unset = 与 HotSpot 相同
barrier-none = 无
barrier-incremental-update = 增量更新
barrier-satb = 原始快照（SATB）
barrier-note = --barrier 是 Tenure 自己的选项，不属于 HotSpot。每条语句标记一个对象，没有预清理，System.gc() 也不等待周期结束。
barrier-needs-cms = --barrier 在这里无效。它用于 CMS：JDK 8 或 11 的 -XX:+UseConcMarkSweepGC。

why-barrier-stepwise = 根直接引用的对象现在是灰色，之后每条语句有一个对象变黑。{ $barrier ->
        [none] 没有屏障把程序的写入告知标记过程。
        [satb] 指向白色对象的引用被覆盖时，SATB 屏障把该对象变灰。
       *[other] 白色对象被写入字段时，增量更新屏障把它变灰。
    }
why-barrier-none = 没有屏障。只是碰巧没有哪次写入让标记漏掉仍在使用的对象。
why-barrier-incremental-update = 增量更新屏障发现白色对象被写入字段，并把它们变灰：共 { $shaded } 个，其中 { $used } 个仍在使用。因此黑色对象藏不住白色对象。
why-barrier-satb = SATB 屏障发现指向白色对象的引用被覆盖，并把这些对象变灰：共 { $shaded } 个，其中 { $used } 个仍在使用。因此标记开始时可达的对象全部得到标记。
why-barrier-floating = { $objects ->
        [0] 没有浮动垃圾：已标记的对象都仍在使用。
       *[other] 浮动垃圾：{ $objects } 个对象（共 { $bytes }）已被标记但不再使用，要留到下一个周期。
    }
why-lost-object = { $object } 仍在使用却还是白色，清除阶段会把它释放。{ $store }把它写入了 { $holder } 的“{ $field }”，而后者已是黑色，不会再被扫描。随后从灰色对象到它的最后一条路径被切断。这两步都没有屏障察觉。Tenure 在释放任何对象之前停在这里。
outcome-lost-object = 对象消失：{ $object }。{ $store }把它藏进了黑色对象 { $holder } 的“{ $field }”，且没有屏障。
lost-at-line = 第 { $line } 行
lost-somewhere = 程序
lost-word = 对象消失

colour-white = 白色
colour-grey = 灰色
colour-black = 黑色
colour-white-key = 白色：尚未到达
colour-grey-key = 灰色：等待扫描
colour-black-key = 黑色：扫描完毕
colour-white-help = 白色：并发标记尚未到达它。结束时仍为白色的对象会被释放。
colour-grey-help = 灰色：并发标记已到达它，但还没有扫描它的字段。
colour-black-help = 黑色：并发标记已处理完它，不会再扫描它的字段。

## Samples

sample-textbook-collectors = 四种教科书收集器
sample-textbook-collectors-notes =
    同一个程序，四种不属于 HotSpot 的收集器。引用计数泄漏了第 1 部分的循环引用；半区复制无法用半个堆容纳第 2 部分；标记-清除没有空洞放得下第 3 部分的大数组。只有标记-整理能运行到最后。

    打开“对比”可以同时看到四者，应用其中一个即可查看它失败的原因。

sample-lost-object = 消失的对象
sample-lost-object-notes =
    CMS 标记的同时，程序把一颗宝石从灰色对象移进黑色对象。没有屏障，标记就永远找不到这颗宝石。

    跳到初始标记，用方向键单步执行并观察颜色。再把“写屏障”设为增量更新或 SATB：重新标记会说明各自救下了什么，以及留下多少浮动垃圾。
