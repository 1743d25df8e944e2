## Help

cli-command-tenure = 展示 JVM 垃圾收集器对堆做了什么，以及为什么。不带命令时打开窗口。
cli-command-tenure-examples =
    示例：
      tenure
      tenure Demo.java
      tenure flags --jdk 17 -XX:+UseParallelGC -Xmx1g
      tenure run Demo.java -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m
cli-command-flags = 计算 JVM 在这组参数下会选择的收集器和各区大小
cli-command-flags-examples =
    示例：
      tenure flags --cpus 2 --ram 4g
      tenure flags --jdk 8 -- -Xmx2g -XX:NewRatio=3 -XX:+PrintFlagsFinal
cli-command-run = 模拟 Java 程序、工作负载或会话，或以其他参数重放真实的 GC 日志
cli-command-run-examples =
    示例：
      tenure run Demo.java --jdk 8 -XX:+UseSerialGC -Xmx20m --save demo.ron
      tenure run demo.ron --json -- -XX:SurvivorRatio=4
      tenure run gc.log -- -Xmn512m
cli-option-open = 要在窗口中打开的会话（.ron）或 Java 文件
cli-option-file = Java 文件、工作负载或会话（.ron），或 GC 日志及其轮转文件夹
cli-option-encoding = 文件的编码，例如 gbk（默认：UTF-8）
cli-option-lang = 输出所用的语言（默认：跟随系统）
cli-option-jdk = JDK 版本：8、11、17、21 或 25；其他版本按低于它的最近版本处理
cli-option-cpus = 所模拟机器的处理器数量
cli-option-ram = 所模拟机器的内存大小，例如 16g
cli-option-json = 以 JSON 格式输出，大小以字节为单位
cli-option-flags = JVM 参数，可以写在 -- 之后，也可以像 java 命令行那样直接写
cli-option-method = 代替 main 运行的静态方法
cli-option-until = 运行到这个应用时间为止，例如 30s
cli-option-save = 同时把本次运行保存为会话
cli-option-all = 列出长时间运行中的全部停顿

## Complaints and notes

cli-error = 错误
cli-help = 建议
cli-note = 提示
cli-flags-need-command = JVM 参数需要配合 `tenure run` 或 `tenure flags` 使用。在窗口中，请把它们粘贴到“命令行”输入框。
cli-unknown-encoding = 没有这个名称的编码；可以试试 utf-8、gbk、big5、shift_jis 或 windows-1252
cli-output-failed = 无法写出结果：{ $cause }
cli-nearest-jdk = 没有为 JDK { $asked } 建模，因此使用低于它的最近版本 JDK { $used }。
cli-jdk-too-old = JDK { $asked } 比 Tenure 支持的所有版本都旧。请使用 --jdk 8 或更高版本。
cli-default-flags = 没有给出 JVM 参数，因此使用：{ $flags }
cli-code-in = （{ $file } 中的代码）
unit-not-a-number = “{ $found }”不是数字加单位的形式，例如“{ $example }”
unit-negative = “{ $found }”是负数；请填写零或正数
unit-unknown = “{ $found }”需要带上以下单位之一：{ $units }
unit-ambiguous-comma = “{ $found }”中的逗号既可能是小数点也可能是千位分隔符；请改用小数点或去掉逗号
unit-too-large = “{ $found }”太大了

## Flags

cli-heading = { $collector }，JDK { $jdk }，{ $cpus } 个 CPU，{ $ram } 内存
cli-threshold = 最大晋升阈值
cli-compressed-oops = 压缩指针
cli-on = 开启
cli-off = 关闭
cli-bytes = { $count } 字节

## A run

cli-column-at = 时刻
cli-column-line = 行
cli-column-kind = 类型
cli-column-cause = 起因
cli-column-pause = 停顿
cli-skipped = ……另有 { $count } 次；用 --all 可全部列出……
cli-no-pauses = 在 { $time } 的应用时间内没有发生回收。
cli-counts = 在 { $time } 的应用时间内：{ $counts }。
cli-times = 总停顿 { $total }（估算）：p99 { $p99 }，最长 { $longest }，吞吐量 { $percent }%。
cli-go-further = 把 --until 设得更晚，可以运行得更久。

## Settings, also shown in the window

settings-heap-initial = 初始堆
settings-heap-max = 最大堆
settings-region = Region
settings-survivor = Survivor 区（每个）
settings-unlimited = 不限
cli-heap-at-end = 结束时：{ $spaces }
