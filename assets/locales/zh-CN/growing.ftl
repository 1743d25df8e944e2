cli-option-follow = 持续输出新记录的每次停顿，文件被截断或轮转后仍会继续；配合 --json 时每行一个对象
follow-cannot-grow = 无法跟踪 { $name }：它是压缩文件、已被轮转，或不是普通文件。
follow-cannot-grow-fix = 请指定 JVM 正在写入的文件，或通过管道传给 -，或去掉 --follow。
follow-waiting = 日志中还没有停顿，正在等待；按 Ctrl+C 结束。
follow-new-run = 第 { $number } 次 JVM 运行
