## The further plots

window-pane-trend = 更多图表
trend-choose = 图表
trend-close = 不显示
trend-window = 每 { $time } 一个点
trend-ghost = { $figure }（上次运行）
trend-latency = 请求延迟
trend-latency-help = 从请求到达到响应的时间，含停顿及其造成的排队。p99 即 TP99。
trend-metaspace = 元空间
trend-metaspace-help = 堆外的类元数据。回收卸载类时才释放。容量指已提交的内存，随用量增长，所以接近占满是正常的。
trend-direct = 直接内存
trend-direct-help = 直接缓冲区的内存，上限为 MaxDirectMemorySize。
trend-collections = 回收次数
trend-collections-help = 各类回收发生的频率。
trend-rates = 分配与晋升速率
trend-rates-help = 每秒分配的字节数，以及每秒进入老年代的字节数。
trend-cpu = GC 的 CPU 占比
trend-cpu-help = 收集器在停顿中和并发时占用整机 CPU 的比例。
trend-histogram = 停顿分布
trend-histogram-help = 可见范围内的停顿按时长分布。高度为对数刻度，以便看到罕见的停顿。
trend-bucket = { $from } 至 { $to } 的停顿 { $count } 次

## Concurrent cycles

trend-phase-when = 始于 { $at }
trend-phase-cpu = CPU 时间 { $cpu }
trend-phase-mark = 并发标记
trend-phase-mark-help = 在程序运行的同时找出存活对象。
trend-phase-preclean = 预清理
trend-phase-preclean-help = 重新检查标记期间的变化，以缩短重新标记。
trend-phase-abortable-preclean = 可中止预清理
trend-phase-abortable-preclean-help = 继续预清理，使重新标记落在两次新生代回收之间。
trend-phase-sweep = 并发清除
trend-phase-sweep-help = 就地释放死亡对象，不移动任何对象。
trend-phase-reset = 重置
trend-phase-reset-help = 清除标记，为下一个周期做准备。
trend-step-initial-mark = 初始标记
trend-step-remark = 重新标记
trend-stall-allocation = 分配阻塞
trend-stall-allocation-help = 线程分配不到内存，等待并发周期释放。
trend-stall-pacing = 分配限速
trend-stall-pacing-help = 线程被减速，以便并发周期跟上。
trend-old-map = 最大空闲块 { $largest }，共空闲 { $free }
trend-old-map-help = 此条是从低地址到高地址的分布图。空闲空间分成 { $count } 块，比最大块还大的对象放不下。
