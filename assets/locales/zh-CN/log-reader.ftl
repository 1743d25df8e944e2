cli-command-log = 读取 GC 日志，汇总其中的停顿
cli-command-log-examples =
    示例：
      tenure log gc.log
      tenure log logs/ --json
      kubectl logs orders | tenure log -
cli-option-logs = 日志文件（可为 gzip）、存放滚动日志的文件夹，或用 - 表示标准输入

gclog-input = 输入
gclog-unreadable = 无法读取 { $name }：{ $cause }
gclog-unreadable-fix = 请检查文件名和权限。如果是 .gz 文件，请重新复制。
gclog-foreign = { $found ->
        [carriage-returns] { $name } 的各行仅以回车符（CR）结尾。
        [empty] { $name } 是空的。
        [open-j9] { $name } 是 OpenJ9 或 IBM J9 的 GC 日志，不是 HotSpot 的。
        [android] { $name } 是 Android 运行时的日志，不是 HotSpot 的。
        [go] { $name } 是 Go 的 GC 日志，不是 HotSpot 的。
        [v8] { $name } 是 V8（Node.js）的 GC 日志，不是 HotSpot 的。
        [heap-dump] { $name } 是堆转储，不是 GC 日志。
        [class-file] { $name } 是编译后的类文件，不是 GC 日志。
        [flight-recording] { $name } 是 JFR 记录，不是 GC 日志。
        [archive] { $name } 是压缩包，不是 GC 日志。
       *[unknown] { $name } 中没有 HotSpot GC 日志的内容。
    }
gclog-foreign-fix = { $found ->
        [heap-dump] 请用 tenure dump FILE 打开它。
        [class-file] Tenure 从源码运行 Java：请提供 .java 文件。
        [carriage-returns] 请改用 LF 或 CRLF 换行保存，或打开 JVM 写出的原始日志。
        [archive] 请先解压。只有 gzip 可以直接读取。
       *[other] 用 -Xlog:gc*:file=gc.log 让 HotSpot 写出日志；JDK 8 则用 -XX:+PrintGCDetails -Xloggc:gc.log。
    }
gclog-too-long = 日志中的停顿和阶段超过 { $most } 个。
gclog-too-long-fix = 请每次少读几个文件，或只读文件的一部分。
gclog-cancelled = 已取消读取。

gclog-run = 第 { $number } 次 JVM 运行，共 { $count } 次
gclog-not-recorded = 未记录
gclog-fact-jdk = JDK
gclog-fact-collector = 收集器
gclog-fact-flags = 参数
gclog-fact-started = 启动时间
gclog-fact-time = 应用时间
gclog-fact-pauses = 停顿
gclog-fact-cycles = 并发周期
gclog-fact-total = 停顿总计
gclog-fact-throughput = 吞吐量
gclog-fact-p99 = p99 停顿
gclog-fact-stalled = 分配等待总计
gclog-counts = 新生代 { $young } 次，混合 { $mixed } 次，Full { $full } 次，其他 { $other } 次
gclog-count = 次数
gclog-total = 总计
gclog-longest = 最长
gclog-heap = 堆
gclog-hides-pauses = 使用 -Xlog:gc 时，ZGC 不记录停顿。改用 -Xlog:gc* 即可看到。
gclog-not-understood = 有 { $count } 行 GC 日志不完整或无法识别，最前面的是：
gclog-promotion-failed = 晋升失败（promotion failed）：新生代回收的存活对象在 Survivor 区和老年代都放不下。
gclog-concurrent-mode-failure = 并发模式失败（concurrent mode failure）：并发周期尚未结束，内存就已用尽，只能暂停程序来回收老年代。
gclog-concurrent-mode-interrupted = 并发模式中断（concurrent mode interrupted）：并发周期进行中收到 Full GC 请求，该周期被其取代。
gclog-to-space-exhausted = 转移失败（to-space exhausted）：G1 没有空闲 Region 容纳部分存活对象，它们只能留在原处。
