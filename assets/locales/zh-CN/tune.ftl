## Goals on the command line

cli-option-throughput = 目标：吞吐量不低于此值，如 99%
cli-option-max_pause = 目标：最长停顿不超过此值，如 200ms
cli-option-p99 = 目标：请求的 p99 延迟不超过此值，如 100ms
cli-option-full_per_day = 目标：每天的 Full GC 不超过此次数
cli-option-memory = 目标：堆不超过此大小，如 4g
cli-option-check = 会话的目标未达成时以状态 3 退出；给出任一目标选项时自动启用
goals-none = 没有可检查的目标。
goals-none-fix = 请添加目标，如 --max-pause 200ms 或 --throughput 99%，或指定带有目标的会话。
goals-unjudged = 无法按以下目标评判本次运行：{ $goals }。
goals-missed = 未达成：{ $goals }。
## The search

cli-command-tune = 搜索能达成目标的参数，并展示延迟、吞吐量与内存之间的取舍
cli-command-tune-examples =
    示例：
      tenure tune service.ron --max-pause 200ms --throughput 99% --memory 4g
      tenure tune service.ron --p99 50ms --only g1,zgc --save tuned.ron -- -Xmx2g -Dapp=shop
cli-option-only = 只搜索这些收集器，以逗号分隔
tune-not-offered = JDK { $jdk } 没有可用于生产的 { $collector }。可用的有：{ $offered }。
tune-tried = 已尝试 { $runs } 组参数，堆最大为 { $ceiling }。
tune-advice-meets = 找到的能留有余量地达成目标的最短命令行：
tune-advice-barely = 没有找到能留有余量地达成目标的参数。以下参数仅按估算值达标，请在真实 JVM 上验证：
tune-advice-misses = 在 { $ceiling } 的堆内没有找到能达成目标的参数。请放宽内存上限或某项目标。最接近的是：
tune-advice-nothing-ends = 在 { $ceiling } 的堆内，每次运行要么内存溢出，要么收集器跟不上分配。请放宽内存上限，或减少存活对象。
tune-advice-too-short = 所有运行都在第一次回收之前就结束了，无从评判参数。请让源运行得更久一些。
tune-advice-no-goals = 设定目标后，即可得到能达成目标的命令行。
tune-goal = 目标
tune-now = 调优前
tune-advised = 这组参数
tune-cautious = 停顿 × { $margin }
tune-breaks-down = 未能跑完
tune-margin = 停顿时长是估算值。余量是指：收集器耗时变为 { $margin } 倍时，或堆减少 { $spare }% 时，目标都仍须达成。
tune-present-meets = 原有参数在停顿变长时也能达成目标。
tune-untested = 有 { $count } 组参数在第一次回收之前运行就已结束，因此未予考虑。运行得更久才能评判它们。
tune-never-collects = 使用这组参数时，程序在第一次回收之前就已结束，选哪种收集器几乎没有区别。
tune-leak = “{ $site }”的对象永不释放。任何参数都治不好泄漏：这些结果只在本次运行的时长内成立。
tune-concurrent = 吞吐量只计停顿和分配阻塞。该收集器还会在应用运行的同时占用 CPU。
tune-shenandoah = Oracle 构建的 JDK 不含 Shenandoah。
tune-front = 取舍：试过的参数中，没有哪组在各方面都胜过下列任何一组。
tune-thin = 勉强达成
tune-before = 调优前

## The window

window-pane-tune = 调优
tune-tab-plots = 图表
tune-find = 寻找能达成目标的参数
tune-start = 搜索
tune-help = 在左侧输入目标，然后点“搜索”。Tenure 会用多种大小和参数尝试这些收集器，并给出能达成目标的最短命令行。堆使用峰值的目标就是所尝试的最大堆；未设定时，以当前的 -Xmx 为上限。
tune-progress = 正在搜索…已尝试 { $runs } 组参数
tune-stale = 源、JVM 或目标已改变，请重新搜索。
tune-apply-advice = 应用建议的参数
tune-copy = 复制
tune-click = 点击即可应用。
tune-figure = 取舍图的指标
tune-against = 随堆大小的变化。空心点未达成目标。
tune-keeps-heap = 没有尝试更小的堆，因为真实运行看不出有多少数据会一直存活。请记录更长时间，并包含一次 Full GC。
