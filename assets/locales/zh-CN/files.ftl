## Files and limits

file-shrank = 文件在读取过程中变短了
file-shrank-fix = 有程序截断或轮转了该文件。请重新打开，或使用它的副本。
file-over-size-limit = 文件将超过系统允许的大小
file-read-only-disk = 磁盘是只读的
file-exists = 已有同名的文件或文件夹
log-barren = 输入中有超过 { $most } 的内容没有任何回收记录。
log-barren-fix = 请确认文件是否正确。如果正确，请截取出 GC 日志所在的部分。
dump-no-memory = 计算此转储的保留大小约需 { $needed } 内存，系统无法提供。
dump-no-memory-fix = 请换用内存更大的计算机。`tenure dump --histogram` 只需很少内存即可按类统计。
java-no-memory = 系统无法为编译器的线程提供内存。
java-no-memory-fix = 请关闭其他程序，或调高 `ulimit -v`。
log-over-other = { $name } 已存在，且不是 Tenure 写出的日志，因此保持不变。
log-over-other-fix = 请为 --log 换一个文件名。
dump-sharer = 另一个持有者是 { $holder }。
compare-too-many = 共有 { $count } 次运行，而一次比较最多 { $most } 次。
compare-too-many-fix = 请从会话中删除一些固定项，或减少 --with。
cli-panic = Tenure 因自身的缺陷而停止。没有文件处于写了一半的状态。
cli-panic-fix = 请连同上面几行、所用命令、输入文件和版本号 { $version } 一起报告。换用其他参数或许可以避开。

## Options that meet a file’s own

cli-method-needs-java = --method 用于选择 Java 程序的方法，而这是一个工作负载。
cli-method-needs-java-fix = 请去掉该选项。
until-past-workload = 工作负载只持续 { $duration }，因此运行到此为止，而不是 { $until }。要运行更久，请加大它的 `duration`。
until-past-log = 真实运行只有 { $duration }，因此预测到此为止，而不是 { $until }。要预测更久，请用 --save 保存拟合出的工作负载，再加大它的 `duration`。
until-within-log = 预测只涵盖 { $until }，而真实数据来自完整的 { $duration }。
adjust-kept-heap = 更换收集器后只保留堆的大小（{ $flags }）。要改用其他大小，请给出 -Xmx。
adjust-dropped = 已去掉 { $flags }，否则 JVM 会忽略 { $given }。
adjust-moved = 同时改用 { $flag }，因为只改 { $given } 的话 JVM 无法启动。

## tenure samples

cli-command-samples = 列出内置的示例和课程，或把它们写入文件夹
cli-option-into = 写入此文件夹。已有的文件保持不变
samples-how = `tenure samples --into saved` 会把它们写入文件夹 saved。窗口中也可以直接打开这些示例和课程。
samples-kept = 已存在而保持不变的文件：{ $count } 个
samples-written = 已写入 { $folder } 的文件：{ $count } 个
cli-command-samples-examples =
    示例：
      tenure samples --into saved
      tenure run saved/eden-overflow.ron
