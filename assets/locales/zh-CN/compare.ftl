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

## The window

window-mode-compare = 对比
window-mode-compare-help = 并排对比多组参数，设定目标，扫描某个参数
window-pane-pins = 固定的方案
window-pane-goals = 目标
window-pane-table = 差异
window-pane-overlay = 随时间变化
window-pane-sweep = 参数扫描
compare-pin = 固定此方案
compare-pinned = 已固定
compare-pin-help = 保留当前的 JDK、机器和参数，以便在“对比”中与其他方案并排比较
compare-collectors = 对比各收集器
compare-collectors-help = 用当前参数，为 JDK { $jdk } 中每个已建模的收集器各固定一个方案
compare-no-pins = 还没有固定任何方案。一个方案包含 JDK、机器和参数，并随会话一起保存。
compare-start =
    哪组参数更好？把它们并排比较：
    1. 点击“固定此方案”。
    2. 在这里或“探索”中修改参数。
    3. 在此表和图中查看变化。
    也可以点击“对比各收集器”，一次全部试完。
compare-go-on = 已固定。现在在这里或“探索”中修改参数，新的运行结果会显示在旁边。
compare-platform = JDK { $jdk } · { $cpus } 个 CPU · { $ram }
compare-apply = 应用
compare-apply-pin = 应用{ $name }
compare-unpin = 移除{ $name }
compare-rename = 方案 { $number } 的名称
compare-running = 运行中…
compare-settings = 配置
compare-figures = 指标
compare-example = 如 { $example }
compare-goals-help = 按整个运行过程判断。
compare-unjudged-help = 延迟需要带有请求的负载；每天的次数需要至少运行一分钟。
compare-overlay-figure = 图 { $number } 的指标
compare-window = 每 { $window } 取一个值
compare-sweep-flag = 要扫描的参数
compare-sweep-figure = 扫描图的指标
compare-from = 从
compare-to = 到
compare-steps = 点数
compare-sweep-start = 扫描
compare-sweep-stop = 停止
compare-sweep-help = 点击“扫描”，其他参数保持不变，对该参数的每个取值各运行一次。之后可以画出任一指标随该参数的变化，点击某个点即可应用该取值。
compare-sweep-progress = 已完成 { $done }/{ $all } 个点
compare-sweep-click = 随 { $flag } 的变化。点击某个点即可应用。
compare-sweep-stale = 程序或其他参数已改变，请重新扫描。
compare-bar-latency = TP99 { $time }
compare-bar-overloaded = TP99 { $time }，已过载
compare-bar-latency-help = 99% 的请求在此时间内得到响应，包含停顿和排队。
compare-bar-peak-latency = 峰值 TP99 { $time }
compare-bar-peak-latency-help = 最差的五分钟内请求的 p99 延迟，包含停顿和排队。
compare-overridden = JVM 实际使用 { $flag }
compare-this-run = 本次运行
compare-real-help = 再固定一份日志（例如调整参数之前的），即可并排比较。每一列都按目标评判。
cli-option-real = 把真实 JVM 的 GC 日志作为一列加入对比
