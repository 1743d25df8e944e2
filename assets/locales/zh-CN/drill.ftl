drill-title = 演练 { $seed }
drill-help = 每个服务藏着一个故障，也可能没有。只用运维手头的工具，先说出故障，再解决它。种子相同，演练就相同。
drill-random = 随机演练
drill-seed = 种子
drill-open = 按种子开始
drill-bad-seed = 种子是 0 到 { $most } 之间的整数。
drill-summary = 已解决 { $all } 个，其中 { $alone } 个未用提示
drill-head-fault = 故障
drill-head-alone = 未用提示
drill-head-helped = 用了提示
drill-practise = 练习
drill-practise-fault = 练习：{ $fault }
drill-progress-help = 答错故障或字段算用了提示，在这里指定故障也算。想分享演练，告诉对方种子，或者保存为会话。
drill-only-window = 这个会话是一次演练，在这里运行会泄露答案。
drill-only-window-fix = 请在窗口中打开。复盘之后再保存，就可以在这里运行了。

drill-complaint-slow = “上次发版以后，`{ $service }` 感觉变慢了，肯定是 GC 的问题。”
drill-complaint-freezes = “调用 `{ $service }` 有时会超时，谁也说不清原因。”
drill-complaint-restarts = “`{ $service }` 没通过健康检查，被重启了。”
drill-complaint-alert = “昨晚 `{ $service }` 的告警把我吵醒了，你能看一下吗？”
drill-complaint-memory = “`{ $service }` 的内存曲线看着吓人，是不是泄漏了？”
drill-goals = 预算：堆不超过 { $budget }。这十分钟的目标：{"\u000A"}{ $goals }
drill-stage-naming = 第 1 步（共 2 步）：说出故障
drill-stage-mending = 第 2 步（共 2 步）：解决它
drill-stage-debrief = 复盘
drill-tools = “监控”显示运行中的 JVM，“探索”里有它的参数和 GC 日志。时间条可以拖到任意时刻，执行 GC 和堆转储都作用于那一刻。
drill-question = 它出了什么问题？
drill-hint = 提示
drill-hint-given = 提示：{ $hint }
drill-give-up = 放弃
drill-another = 再来一个
drill-named = ✔ 答对了：{ $fault }。
drill-task-flags = 现在修改参数，在预算之内达到目标。
drill-task-leak = 现在找出泄漏的字段：做一次堆转储，选中它持有的某个对象。
drill-check = 检查我的参数
drill-point = 提交答案：{ $field }

drill-solved = ✔ 已解决，未用提示。
drill-solved-helped = ✔ 已解决，用了提示。
drill-other-platform = 你只能修改参数。请换回 JDK { $jdk } 和服务原来的机器。
drill-refused = 真实的 JVM 用这些参数无法启动。
drill-over-budget = { $heap } 的堆超出了 { $budget } 的预算。
drill-broke-down = 服务只撑到 { $at }。{ $outcome }
drill-missed = 目标是{ $goal }，这次运行是 { $value }。
drill-leak-put-off = 这些参数能撑过十分钟，但泄漏还在继续，故障只是来得晚一些。请找出那个字段。
drill-leak-not-cured = 仍然没有达到目标。程序不放手的东西，任何参数都回收不了，请找出那个字段。
drill-innocent = `{ $field }` 在 { $first } 时占用堆 { $early }，在 { $second } 时是 { $late }。泄漏是会一直增长的。

drill-was = 诊断：{ $fault }
drill-evidence = 现在所有视图都已开放。使用初始参数时，图上标出了证据，右侧给出了具体数字。
drill-no-evidence = 现在所有视图都已开放。没有发现问题，图上也就没有可标的证据。
drill-answer = 参考答案：{ $answer }
drill-answer-release = 释放或复用 `{ $field }` 中的内容，让它不再增长。最初半分钟过后，只有它还在增长。
drill-answer-none = 什么都不用改。运行已经达到目标，原因不在收集器。
drill-show-answer = 运行参考答案
drill-show-fault = 回到故障现场

drill-leak-mend-1 = 最大的持有者未必是泄漏。第一分钟过后做一次转储，隔久一些再做一次。
drill-leak-mend-2 = 在第二次转储中打开对比两次转储的标签页，点击增长最多的类，再点击它的一个实例。

drill-heap-leak-name = 堆内存泄漏
drill-heap-leak-not = 如果堆在泄漏，每次执行 GC 之后，老年代都会比上一次更满。
drill-heap-leak-look-1 = 观察老年代在整个运行中的变化。
drill-heap-leak-look-2 = 在第 2 分钟和第 6 分钟各执行一次 GC，比较剩下多少。
drill-heap-leak-signs = 线上排查时，画出每次 Full GC 或并发周期之后的堆占用。缓存会趋于平稳，泄漏则一路上涨，直到 Full GC 接连发生却几乎收不回内存。重启或加大堆只能拖延时间。应对比两份间隔较久的转储。

drill-metaspace-leak-name = Metaspace 泄漏
drill-metaspace-leak-not = 如果 Metaspace 在泄漏，启动很久之后它还会不断上涨。
drill-metaspace-leak-look-1 = JVM 的内存不只有堆。在“监控”中把每张图的整个过程都看一遍。
drill-metaspace-leak-look-2 = 服务预热完成后，就不该再不停地加载类了。
drill-metaspace-leak-signs = 线上排查时，`jstat -class` 显示类不断加载却很少卸载，堆远未用满，日志里却出现 `Metadata GC Threshold`。常见来源是动态代理、脚本和反复部署的插件。应在转储中查找是谁持有它们的类加载器。

drill-direct-leak-name = 直接内存泄漏
drill-direct-leak-not = 如果直接内存在泄漏，即使执行 GC，它也会继续上涨。
drill-direct-leak-look-1 = JVM 的内存不只有堆。在“监控”中把每张图的整个过程都看一遍。
drill-direct-leak-look-2 = 缓冲区分配不出来时，类库自己会调用 `System.gc()`。
drill-direct-leak-signs = 线上的表现是进程越来越大，堆却看着正常。GC 日志里只有并非你的代码调用的 `System.gc()`，所以要通过 JMX 观察 `direct` 缓冲池。转储中的缓冲区对象都很小，要看实例个数，不要看大小。

drill-small-young-name = 新生代太小
drill-small-young-not = 那样的话，Eden 每秒会填满好几次，而堆的大部分都空着。
drill-small-young-look-1 = 数一数一秒钟有多少次 Young GC。
drill-small-young-look-2 = 比较一下 Eden 的大小和老年代从未用到的那部分。
drill-small-young-mend-1 = Young GC 的开销取决于存活对象，所以次数越少，总开销越小。
drill-small-young-mend-2 = 把 `-Xmn` 调到堆的三分之一左右。如果用的是 G1，就去掉它。
drill-small-young-signs = 线上的表现是 `jstat -gcutil` 的 `YGC` 每秒增加好几次，`O` 却一直很低。每次停顿都很短，不会触发长停顿告警，加起来却占了百分之几的时间。原因往往是堆加大了，`-Xmn` 却没有跟着改。

drill-premature-promotion-name = 过早晋升
drill-premature-promotion-not = 那样的话，对象只经历一次回收就会进入老年代，Survivor 区要么溢出，要么闲置。
drill-premature-promotion-look-1 = 看看每次 Full GC 从老年代收回了多少。
drill-premature-promotion-look-2 = 那些对象刚进老年代就死了。看看 Survivor 区和年龄分布。
drill-premature-promotion-mend-1 = Young GC 时还活着的对象，要有地方、也要被允许在新生代再待一轮。
drill-premature-promotion-mend-2 = 试试 `-XX:SurvivorRatio=3`，并让 `-XX:MaxTenuringThreshold` 明显大于 0。
drill-premature-promotion-signs = 线上的表现是老年代呈陡峭的锯齿形，每次都回落到同样的高度，这一点与泄漏不同。`-Xlog:gc+age=trace` 显示晋升阈值不超过 1，`jstat` 显示每次回收后 Survivor 区不是全满就是全空。

drill-explicit-gc-name = 显式 GC
drill-explicit-gc-not = 那样的话，各处内存都还有余量，原因为 `System.gc()` 的 Full GC 却会定时出现。
drill-explicit-gc-look-1 = Full GC 开始时，老年代有多满？
drill-explicit-gc-look-2 = 长停顿是按时出现的。点击其中一次，在日志里看它的原因。
drill-explicit-gc-mend-1 = 你没法从代码里删掉这个调用，但 JVM 如何响应它，可以由参数决定。
drill-explicit-gc-mend-2 = 用 CMS 或 G1 时试试 `-XX:+ExplicitGCInvokesConcurrent`，否则试试 `-XX:+DisableExplicitGC`。
drill-explicit-gc-signs = 线上的表现是无论负载高低，Full GC 都准时出现，`jstat -gccause` 给出的原因是 `System.gc()`。RMI 每小时就会调用一次。最好让它并发执行：直接禁用会使直接缓冲区失去最后的回收机会。

drill-humongous-churn-name = 巨型对象频繁分配
drill-humongous-churn-not = 那样的话，收集器应当是 G1，而且许多停顿的原因是 `G1 Humongous Allocation`。
drill-humongous-churn-look-1 = 回收开始时，Eden 有多满？
drill-humongous-churn-look-2 = 引发这些停顿的不是 Eden 已满。在日志里看看它们的原因。
drill-humongous-churn-mend-1 = 对象达到半个区域就算巨型对象。堆转储能告诉你它们有多大。
drill-humongous-churn-mend-2 = 它们不到 8 MB，试试 `-XX:G1HeapRegionSize=16m`。
drill-humongous-churn-signs = 线上的表现是 G1 日志里满是 `G1 Humongous Allocation`，Eden 远未填满就被回收，每次停顿中 `Humongous regions` 都大幅下降。常见来源是把整个文件或响应放进一个数组。可以改成流式处理，或者加大区域。

drill-concurrent-mode-failure-name = 并发模式失败
drill-concurrent-mode-failure-not = 那样的话，CMS 本可以从老年代收回很多内存，只是开始得太晚，周期还没结束老年代就满了。
drill-concurrent-mode-failure-look-1 = 点击最长的一次停顿，读一读紧挨在它前面的日志。
drill-concurrent-mode-failure-look-2 = 初始标记时老年代有多满？那个周期走完了吗？
drill-concurrent-mode-failure-mend-1 = 周期进行中程序仍在晋升对象，所以周期必须趁老年代还有余量时开始。
drill-concurrent-mode-failure-mend-2 = 调低 `-XX:CMSInitiatingOccupancyFraction`，但要高于存活数据的占比。
drill-concurrent-mode-failure-signs = 线上的表现是平时停顿很短的 CMS 服务突然停住好几秒，由单个线程整理整个堆。JDK 8 的日志会写 `concurrent mode failure`，之后的版本则是周期中途出现 Full GC。如果它收回了很多，就让周期提早开始；否则要怀疑泄漏。

drill-healthy-name = 没有故障
drill-healthy-not = 健康的服务应当能跑完十分钟，并且达到目标。
drill-healthy-look-1 = 把“探索”底部的数字和目标对照一下。
drill-healthy-look-2 = 第一分钟过后，还有什么在增长吗？装满的缓存不是泄漏。
drill-healthy-signs = 健康的堆看起来也很忙：Eden 不停地填满又清空，缓存让老年代显得很大。关键是回收后的占用保持平稳，停顿占的时间很少。日志证实了这两点，就该去查锁、数据库或网络了。
