# Watching a running JVM.

live-no-process-table = 监视 JVM 需要 Linux 的 /proc，而本系统没有。
live-use-log = 请让 JVM 输出 GC 日志，再打开该日志。
live-no-process = 进程 { $pid } 不存在。
live-not-a-jvm = 进程 { $pid } 不是 JVM。
live-list-them = `tenure watch` 会列出正在运行的 JVM。
live-ended = JVM { $pid } 已结束。
live-cannot-watch = 无法监视 JVM { $pid }。{ $cause }

live-missing-perf-data-off = -XX:-UsePerfData 关闭了它的计数器。
live-missing-perf-data-off-fix = 请去掉该参数后重启，或打开它的 GC 日志。
live-missing-shared-memory-off = -XX:+PerfDisableSharedMem 使它的计数器不对外共享。
live-missing-shared-memory-off-fix = 请去掉该参数后重启，或打开它的 GC 日志。
live-missing-other-user = 它属于其他用户。
live-missing-other-user-fix = 请以该用户身份运行 Tenure。
live-missing-other-vm = 它是 OpenJ9，没有 HotSpot 的计数器。
live-missing-other-vm-fix = 请在 HotSpot JDK 上运行该程序。
live-missing-deleted = 它的计数器文件已从 /tmp 中被删除。
live-missing-deleted-fix = 请重启它，并让清理程序跳过 /tmp/hsperfdata_*。
live-missing-starting = 它仍在启动。
live-missing-starting-fix = 请稍后再试。
live-missing-damaged = 它的计数器文件已损坏。
live-missing-damaged-fix = 请重启它，或打开它的 GC 日志。
live-missing-unexplained = 它没有共享计数器。
live-missing-unexplained-fix = 请确认它能写入 /tmp，且参数文件中没有 -XX:-UsePerfData 或 -XX:+PerfDisableSharedMem。

live-caveat-no-ages = Parallel 没有年龄表。
live-caveat-cycles-among-full = 此版本的 CMS 把每次初始标记和重新标记都计为 Full GC。时间线只在原因能够证实时才标为 Full GC。
live-caveat-mixed-among-young = G1 把 Mixed GC 计入 Young GC。
live-caveat-no-cycle-pauses = 此版本的 G1 不统计重新标记和清理停顿。
live-caveat-pauses-only = ZGC 统计的是停顿（每个周期约三次），而不是回收次数。分配阻塞不在统计之内。
live-caveat-shared-capacity = 新生代和老年代共用空闲的堆，所以尽管 jstat 显示 100%，老年代并没有满。
live-caveat-safepoints = jstat 显示的 Shenandoah Full GC 其实是普通周期的各个阶段。这里的停顿是回收期间 JVM 的安全点。
live-caveat-levels-at-collections = 此 JDK 只在回收时更新各空间的使用量。

live-why-alone = 这是两次计数器采样之间唯一的一次此类停顿。
live-why-latest = 两次采样之间有 { $count } 次此类停顿，共 { $total }，这是最后一次，其时长是准确的。
live-why-averaged = 两次采样之间有 { $count } 次此类停顿，共 { $total }，这是其中一次。其时长为平均值，时刻为估计值。
live-why-levels = 停顿前后的大小由两侧的采样推算得出。
live-why-safepoint = Shenandoah 不统计自己的停顿。这是回收期间的一个安全点，也可能另有用途。
live-why-cycle-or-full = 它多半是初始标记或重新标记，但此版本的 CMS 把 Full GC 与它们计在一起。

live-jcmd-ended = JVM 已结束。
live-jcmd-other-user = 该 JVM 属于其他用户，Tenure 不会运行其他用户的 jcmd。
live-jcmd-other-user-fix = 请以该用户身份运行 jcmd。
live-jcmd-in-container = 该 JVM 在容器中，Tenure 不会运行容器里的程序。
live-jcmd-in-container-fix = 请在容器内运行 jcmd。
live-jcmd-not-installed = { $detail } 中的 Java 运行时没有 jcmd。
live-jcmd-not-installed-fix = 请在完整的 JDK 上运行该程序。
live-jcmd-untrusted = { $detail } 可能被其他用户替换，因此没有运行它。
live-jcmd-untrusted-fix = 请只允许 JDK 的所有者写入该文件及其文件夹。
live-jcmd-bad-path = 无法把路径 { $detail } 传给 jcmd。
live-jcmd-bad-path-fix = 请选择不含引号、反斜杠或换行的路径。
live-jcmd-exists = { $detail } 已存在。
live-jcmd-exists-fix = 请换一个名称。
live-jcmd-launch = 无法启动 jcmd：{ $detail }
live-jcmd-timed-out = JVM 在 { $detail } 内没有响应。
live-jcmd-timed-out-fix = 它可能仍在处理该请求，请稍后再试。
live-jcmd-refused = jcmd 返回：{ $detail }

cli-command-watch = 列出正在运行的 JVM，或通过计数器监视其中一个
cli-command-watch-examples =
    示例：
      tenure watch
      tenure watch 4242
      tenure watch 4242 --samples 60 --interval 500ms --json
cli-option-pid = 要监视的 JVM；省略时列出所有 JVM
cli-option-samples = 采样这么多次后停止
cli-option-interval = 两次采样的间隔
live-interval-too-short = 最短间隔为 { $shortest }。
live-none = 没有正在运行的 JVM。
live-in-container = { $main }（容器内）
live-column-pid = PID
live-column-jdk = JDK
live-column-collector = 收集器
live-column-heap-max = 最大堆
live-column-main = 主类
live-column-uptime = 运行时间
live-column-eden = Eden
live-column-survivor = Survivor
live-column-old = 老年代
live-column-heap = 堆
live-column-young = Young
live-column-full = Full
live-column-other = 其他
live-column-paused = 停顿合计
live-column-classes = 类
live-column-threads = 线程
live-column-cause = 最近原因
