## The spaces and the plots

plot-heap = 堆
plot-heap-help = 存放 Java 对象的全部内存。
plot-eden-help = 新对象在 Eden 区分配。Eden 区满时，一次新生代回收会把它清空。
plot-survivor-help = 新生代回收把存活的对象复制到两个 Survivor 区之一，另一个保持为空。
plot-old-help = 存活足够久的对象，以及 Survivor 区放不下的对象，会晋升到老年代。
plot-direct = 直接内存
plot-direct-help = 直接缓冲区占用的堆外内存及其上限。垃圾回收发现缓冲区已死亡后，这部分内存才会释放。
plot-usage = { $used } / { $capacity }
plot-ages = 年龄分布 · 满 { $threshold } 岁晋升
plot-ages-at-once = 年龄分布 · 直接晋升
plot-ages-never = 年龄分布 · 不按年龄晋升
plot-ages-help = Survivor 区按年龄的分布，年龄即对象经历过的新生代回收次数。竖线右侧的对象将在下次回收时晋升到老年代。阈值最大为 { $max }（MaxTenuringThreshold）。
plot-ages-desired = 存活对象超过 { $desired } 时，阈值会降低。
plot-age-bytes = { $age } 岁：{ $bytes }
plot-occupancy = 堆占用随时间的变化
plot-pauses = 停顿随时间的分布
plot-capacity = 容量
plot-capacity-above = 容量 { $capacity }（超出图表范围）
plot-capacity-help = 堆当前拥有的内存，最多可扩展到 -Xmx。
plot-ghost = 上次运行
plot-ghost-help = 同一程序在你上次修改之前的运行结果。
plot-zoom-hint = 滚动可缩放
plot-whole-run = 显示全程
plot-axis-help = 应用时间，停顿期间不计时。滚动可缩放，在此拖动可平移，双击图表显示全程。
plot-no-samples = 这段时间没有记录。
plot-no-pauses = 这次运行没有因回收而停顿。把堆调小就会出现。
plot-no-pauses-here = 这段时间没有停顿。
plot-young = Young GC
plot-mixed = Mixed GC
plot-full = Full GC
plot-other = 周期停顿
plot-young-help = 回收 Eden 区和 Survivor 区。竖线的高度表示程序停顿了多久。
plot-mixed-help = 回收新生代和部分老年代。竖线的高度表示程序停顿了多久。
plot-full-help = 回收整个堆。竖线的高度表示程序停顿了多久。
plot-other-help = 并发周期中的短暂停顿，例如初始标记或重新标记。竖线的高度表示程序停顿了多久。
plot-pause-when = 发生于 { $at }，起因：{ $cause }
plot-pause-heap = 堆 { $before } → { $after }
plot-pause-promoted = 晋升 { $promoted }
plot-pause-click = 点击查看原因

## The object graph

graph-name = 对象与引用
graph-empty = 堆是空的。
graph-out-of-view = 视野外还有 { $count } 项：可拖动或点击“全览”
graph-fit = 全览
graph-fit-help = 显示整张图。拖动可平移，滚动可缩放。
graph-tidy = 整理
graph-tidy-help = 重新排列所有方框。平时每个方框都留在它最初出现的位置。
graph-refold = 还原
graph-refold-help = 撤销所有折叠和展开。
graph-expand = 展开 { $item }
graph-fold = 折叠 { $item }
graph-strong = 强引用
graph-strong-help = 普通的引用。从 GC Root 仅经强引用可达的对象不会被回收。
graph-soft = 软引用
graph-soft-help = 仅软可达的对象在内存充足时会保留；长时间未使用时会被回收，抛出 OutOfMemoryError 之前则一定会被回收。
graph-weak = 弱引用
graph-weak-help = 仅弱可达的对象一旦被垃圾回收发现就会被回收，弱引用随之清空。
graph-final = 终结引用
graph-final-help = JVM 会保留不可达的对象，直到它的 finalize() 执行完毕，因此释放它需要两次回收。
graph-phantom = 虚引用
graph-phantom-help = 通过虚引用无法取得对象。垃圾回收发现对象已死亡时，虚引用会进入引用队列。
graph-garbage = 垃圾
graph-garbage-help = 从任何 GC Root 都无法到达的对象。在所在区域被回收之前，它仍然占用内存。
graph-is-garbage = 垃圾
graph-jvm = JVM 内部
graph-jvm-help = JVM 及其类库自己持有的对象，以及字符串常量。
graph-constant = 常量
graph-temporary = （临时值）
graph-root-local = { $owner } 局部变量
graph-root-operand = 位于 { $owner }
graph-root-static = { $owner } 静态字段
graph-root-constant = 字符串常量
graph-root-thread = 存活的线程
graph-root-monitor = 被 { $owner } 锁定
graph-root-jvm = 由 JVM 持有
graph-root-help = GC Root。垃圾回收从这些根出发，保留所有能到达的对象。
graph-more-roots = 另有 { $count } 个根
graph-rest = { $count ->
   *[other] 其他 { $digits } 个对象
}
graph-spaces = 分布在 { $count } 个区
graph-in-space = { $space }：{ $bytes }
graph-survivor-age = Survivor，{ $age } 岁
graph-folded = { $count ->
   *[other] 包含折叠在其中的 { $digits } 个对象。
}

## The selected object

object-number = 对象 #{ $serial }
object-absent = 此刻它不在堆中：尚未创建，或已被回收。
object-age = { $age } 岁
object-length = 长度 { $length }
object-why-alive = 为什么存活
object-rooted = 从 GC Root 可以到达它：
object-why-here = 为什么还在
object-why-garbage = 为什么是垃圾
object-unreachable = 从任何 GC Root 都无法到达它。
object-dead-cycle = 它处在循环引用中，但从任何 GC Root 都无法到达这个环。对象之间互相引用并不能让它们存活。
object-waits = 它会一直留到被垃圾回收发现为止。
object-waits-young = 在下一次新生代回收之前，它仍然占用空间。
object-waits-old = 新生代回收不处理老年代，所以它会一直留到老年代被回收。
object-kept-by-old = 老年代中一个已死亡的对象能到达它。新生代回收把老年代对象都视为存活，因此也会保留它。
object-referrers = 只有其他垃圾引用它：
object-skipped = … 省略 { $count } 项 …
object-life = 至今的经历
object-life-pending = 正在重放…
object-fields = 字段
object-elements = 元素
object-first-elements = 前 { $count } 个元素
plot-metaspace-threshold-help = 堆外的类元数据，相对于会触发回收的阈值。阈值从 MetaspaceSize 开始，最高可升到 MaxMetaspaceSize。
