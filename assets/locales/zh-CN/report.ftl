report-of-model = 这是模拟结果。大小和回收顺序遵循 HotSpot 的规则，停顿时长是估算值。
report-of-log = 来自真实 JVM 的 GC 日志。
report-of-recording = 来自对真实 JVM 计数器的采样。
report-of-run = 这是 { $count } 次 JVM 运行中的第 { $number } 次。
report-not-understood = 有 { $count } 行未能识别。
report-no-times = 日志没有时间，图中只表示事件的先后。
report-heap = 最大堆
report-machine = 机器
report-machine-value = { $cpus } 个 CPU，{ $ram }
report-outcome = 结果
report-goals = 目标
report-figures = 指标
report-direct = 直接内存
report-stalls = 分配停顿
report-nothing-to-plot = 没有记录。
report-no-flags = 没有指定参数。
report-flags-unknown = 日志没有记录参数。
report-footer = 由 Tenure { $version } 生成。时间轴不含停顿。

share-menu = 分享
share-html = HTML 报告…
share-csv = 停顿列表（CSV）…
share-png = 窗口图片（PNG）…
share-html-typed = HTML，输入路径…
share-csv-typed = CSV，输入路径…
share-png-typed = PNG，输入路径…
share-title = 保存要分享的文件
share-path = 要写入的文件路径
share-no-run = 还没有运行完的结果。请等它结束，或者改正源码或参数

report-written = 已写入 { $name }
report-exists = { $name } 已经存在。
report-exists-fix = 请用 --html 或 --csv 换一个名字，或者加上 --replace。
report-not-replaceable = { $name } 是输入本身，或者不是普通文件，不能被覆盖。
report-same-output = 两份输出会写到同一个地方，请分别指定。
report-no-such-run = 没有这次 JVM 运行：文件里共有 { $count } 次。
report-choose-run = 报告的是 { $count } 次 JVM 运行中的第 { $number } 次，可以用 --jvm-run 另选。
report-as-it-is = 真实的运行只按原样报告，JVM 参数和设置 JVM 的选项都不适用。
report-as-it-is-fix = 请去掉它们。
cli-option-html = 网页的输出位置，- 表示标准输出（默认：当前目录下的 FILE.html）
cli-option-csv = 把停顿写成 CSV，- 表示标准输出
cli-option-replace = 覆盖已有的文件
cli-option-jvm_run = 日志中的第几次 JVM 运行，从 1 开始（默认：最后一次）
cli-command-report = 把源码、会话或 GC 日志写成一个 HTML 网页，或把停顿写成 CSV
cli-command-report-examples = 示例：
      tenure report gc.log
      tenure report gc.log --csv pauses.csv --max-pause 200ms
      tenure report shop.ron --html shop.html -- -Xmx4g
