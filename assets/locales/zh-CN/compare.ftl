## Figures

measure-young = 年轻代回收次数
measure-mixed = 混合回收次数
measure-full = Full GC 次数
measure-cycles = 并发周期数
measure-young_per_5min = 每 5 分钟年轻代回收
measure-mixed_per_5min = 每 5 分钟混合回收
measure-full_per_5min = 每 5 分钟 Full GC
measure-cycles_per_5min = 每 5 分钟并发周期
measure-young_per_day = 每天年轻代回收
measure-full_per_day = 每天 Full GC
measure-total_pause = 停顿总时长
measure-longest_pause = 最长停顿
measure-p99_pause = p99 停顿
measure-stalled = 分配阻塞时长
measure-throughput = 吞吐量
measure-latency_p50 = TP50 延迟
measure-latency_p99 = TP99 延迟
measure-latency_p999 = TP999 延迟
measure-peak_latency_p99 = 峰值 TP99 延迟（5 分钟）
measure-allocation_rate = 分配速率
measure-promotion_rate = 晋升速率
measure-gc_cpu = GC 的 CPU 占比
measure-peak_heap = 堆使用峰值
measure-unknown = 未记录
measure-overloaded = 请求到达的速度超过了工作线程的处理能力，即使没有停顿，队列也会增长。请增加工作线程或缩短处理时间。
