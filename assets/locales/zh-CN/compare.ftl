## Figures

measure-young = 新生代回收次数
measure-mixed = 混合回收次数
measure-full = Full GC 次数
measure-cycles = 并发周期数
measure-young_per_5min = 每 5 分钟新生代回收
measure-mixed_per_5min = 每 5 分钟混合回收
measure-full_per_5min = 每 5 分钟 Full GC
measure-cycles_per_5min = 每 5 分钟并发周期
measure-young_per_day = 每天新生代回收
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

## Comparing

compare-collector = 收集器
compare-cpus = CPU 数
compare-ram = 内存
compare-current = 当前
compare-pin-name = 方案 { $number }
compare-met = 达标
compare-missed = 未达标
compare-unjudged = 无法判断
compare-goal-line = 目标：{ $goal }：{ $verdict }（{ $value }）
compare-goal-count = 目标达成 { $met }/{ $all }
compare-refused = 被拒绝
compare-out-of-memory = 内存溢出
compare-cut-short = 提前结束
compare-ended-at = 在 { $at } 结束。{ $outcome }
compare-table-help = 变化量以第一列为基准，各方案相同的项已省略。停顿时长是估算值。
compare-bad-end = “{ $found }”不是 { $flag } 的有效值。请写成 { $example } 这样的形式。

## The command line

cli-command-compare = 用多组参数运行同一份程序或负载，并列出差异
cli-command-compare-examples =
    示例：
      tenure compare tuned.ron
      tenure compare service.ron --collectors -- -Xms4g -Xmx4g -XX:+UseSerialGC
      tenure compare service.ron --with -Xmn512m --with 'large=-Xmn2g -XX:SurvivorRatio=6'
cli-command-sweep = 让一个参数在某个范围内逐步取值，并列出每个取值的指标
cli-command-sweep-examples =
    示例：
      tenure sweep service.ron --flag -Xmn --from 256m --to 2g
      tenure sweep Demo.java --flag SurvivorRatio --steps 4 --figure full,promotion_rate
cli-option-with = 再加一组参与对比的参数；若未指定收集器，则在当前参数的基础上调整
cli-option-collectors = 同时对比该 JDK 中所有已建模的收集器
cli-option-flag = 要扫描的参数，例如 -Xmn 或 SurvivorRatio
cli-option-from = 起始值（默认：根据参数和堆大小选取）
cli-option-to = 结束值
cli-option-steps = 取值个数，2 到 100（默认：8）
cli-option-figure = 要显示的指标，用逗号分隔
cli-nothing-to-compare = 只有一组参数，没有可对比的对象。
cli-nothing-to-compare-fix = 请加上 --with -Xmn64m 或 --collectors，或指定一个含有固定方案的会话。
cli-sweep-unknown = “{ $flag }”不是 Tenure 已建模的参数。
cli-sweep-nearest = 最接近的是 { $flag }。
