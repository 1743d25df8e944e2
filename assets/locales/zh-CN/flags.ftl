## JVM 为何拒绝命令行

flags-write = 请写成 { $option }。
flags-remove = 请删去它。
flags-open-quote = { $word } 中的引号没有闭合。
flags-open-quote-fix = 请补上右引号。
flags-unknown = JDK 8 到 25 都没有 { $word } 这个选项。
flags-not-in-jdk = JDK { $jdk } 没有 { $word }。
flags-not-in-jdk-fix = 请删去它，或改用接受它的 JDK：{ $jdks }。
flags-not-in-jdk-instead = 请改写为 { $option }，或改用接受它的 JDK：{ $jdks }。
flags-locked = { $word } 是{ $lock ->
        [diagnostic] 诊断
       *[experimental] 实验性
    }选项，尚未解锁。
flags-locked-fix = 请在它前面加上 { $option }。
flags-malformed = { $word } 的写法 JVM 不接受。{ $kind ->
        [switch] 开关要在名称前写 + 或 -，且不带值。
        [size] 它的值是整数，可带 k、m 或 g，例如 512m。
        [number] 它后面要写 = 和一个整数。
        [decimal] 它后面要写 = 和一个小数，例如 75.0。
       *[text] 它后面要写 = 和一个值。
    }
flags-missing-argument = { $word } 后面缺少参数。
flags-out-of-range = { $word } 超出了这个 JDK 允许的范围。
flags-between = 请使用 { $least } 到 { $most } 之间的值。
flags-at-least = 请使用不小于 { $least } 的值。
flags-at-most = 请使用不大于 { $most } 的值。
flags-not-power-of-two = { $word } 不是 2 的幂。
flags-exceeds = { $word } 大于 { $limit }。
flags-exceeds-fix = 请调小 { $flag } 或调大 { $limit }。
flags-too-small = { $word } 太小，JVM 无法启动。
flags-too-large = { $word } 太大，JVM 无法启动。
flags-eden-too-small = Eden 只有 { $eden }，而 JVM 启动约需 { $least }。
flags-eden-too-small-fix = 请调大 -Xmn 或 -Xms。不带 k、m、g 的大小以字节计。
flags-needs = { $word } 必须与 { $needed } 一起使用。
flags-needs-fix = 请同时设定 { $needed }。
flags-conflict = { $first } 与 { $second } 不能同时使用。
flags-conflict-fix = 请删去其中一个。
flags-no-collector = 默认收集器 { $collector } 已关闭，又没有启用别的收集器。
flags-foreign-collector = { $word } 选择的收集器 Tenure 没有建模。
flags-name-a-collector = 请指定一个收集器，例如 -XX:+UseSerialGC。
flags-too-many-words = 命令行的词数超过了 { $most } 个。
flags-too-many-words-fix = 请只保留以 -X 开头的选项。
flags-empty-machine = 这台机器没有 CPU 或没有内存。
flags-empty-machine-fix = 请至少给它一个 CPU 和一些内存。

## 对已接受命令行的说明

flags-not-modelled = 已接受，但未建模：{ $words }
flags-obsolete = JDK { $jdk } 会对 { $word } 发出警告并忽略它。
flags-ignored = { $word } 在此无效，已被 IgnoreUnrecognizedVMOptions 跳过。
flags-unexpanded = 无法得知 { $word } 的内容。请把其中的参数粘贴到它的位置。
flags-after-program = { $word } 位于 { $program } 之后，因此传给程序而不是 JVM。
flags-overridden = { $word } 被后面的 { $by } 覆盖。
flags-displaced = { $flag } 被忽略，因为新生代的大小已由 { $by } 指定。
flags-goal-off = { $by } 固定了新生代的大小，G1 因此不再按停顿目标 MaxGCPauseMillis 进行调节。
flags-only-first-cycles = InitiatingHeapOccupancyPercent 只在 G1 测得三轮周期之前有效；加上 -XX:-G1UseAdaptiveIHOP 才会一直生效。
flags-no-effect = { $flag } 对 { $collector } 不起作用。
flags-adjusted = JVM 把 { $word } 调整为 { $used }。
flags-parnew-as-serial = 不搭配 CMS 的 ParNew 与 Serial Old 配对，遵循 Serial 的规则，只是用多个线程复制，因此按 Serial 显示。
flags-origin = { $origin ->
        [user] 命令行
        [ergonomic] 自动调整
       *[default] 默认
    }

## 每个参数的一句话说明

flag-UseSerialGC = 暂停程序，用单线程收集。
flag-UseParallelGC = 暂停程序，用多线程收集，追求吞吐量。
flag-UseConcMarkSweepGC = 在程序运行时标记并清除老年代。
flag-UseG1GC = 在停顿目标内按区域收集，垃圾最多的优先。
flag-UseZGC = 借助染色指针，在程序运行时标记并移动对象。
flag-UseShenandoahGC = 借助转发指针，在程序运行时标记并移动对象。
flag-UseParNewGC = 用多线程复制新生代，CMS 即如此。
flag-NeverActAsServerClassMachine = 不论机器如何，默认使用 Serial。
flag-AlwaysActAsServerClassMachine = 按大型机器选择默认收集器。
flag-ActiveProcessorCount = JVM 认定的 CPU 数。
flag-InitialHeapSize = 堆的初始大小。
flag-MaxHeapSize = 堆最多能增长到的大小。
flag-NewSize = 新生代的初始大小。-Xmn 同时设定其上限。
flag-MaxNewSize = 新生代最多能增长到的大小。
flag-MinHeapSize = 堆最多能收缩到的大小。-Xms 也会设定它。
flag-OldSize = 老年代的初始大小。
flag-NewRatio = 老年代是新生代的多少倍。
flag-SurvivorRatio = Eden 是一个 Survivor 区的多少倍。
flag-MaxRAM = 计算默认堆大小所依据的内存量。
flag-ErgoHeapSizeLimit = 未设 -Xmx 时最大堆的上限。0 为不限。
flag-MaxRAMPercentage = 未设 -Xmx 时，最大堆占内存的百分比。
flag-MinRAMPercentage = 内存约 250 MB 以下时，最大堆占内存的百分比。
flag-InitialRAMPercentage = 未设 -Xms 时，初始堆占内存的百分比。
flag-MaxRAMFraction = 以除数表示的 MaxRAMPercentage。
flag-MinRAMFraction = 以除数表示的 MinRAMPercentage。
flag-InitialRAMFraction = 以除数表示的 InitialRAMPercentage。
flag-MinHeapFreeRatio = Full GC 后空闲低于此百分比则扩容。
flag-MaxHeapFreeRatio = Full GC 后空闲高于此百分比则收缩。
flag-MinHeapDeltaBytes = 堆每次扩容或收缩的最小量。
flag-ShrinkHeapInSteps = 分几次 Full GC 逐步收缩，而非一次到位。
flag-MaxTenuringThreshold = 对象晋升前最多经历的新生代收集次数。
flag-InitialTenuringThreshold = 自适应调整起始的晋升年龄。
flag-TargetSurvivorRatio = Survivor 区占用超过此百分比则提前晋升。
flag-PretenureSizeThreshold = 不小于此值且放不进 TLAB 的对象直接进入老年代。0 为关闭。
flag-AlwaysTenure = 对象在第一次收集时就晋升。
flag-NeverTenure = 只晋升 Survivor 区放不下的对象。
flag-UseAdaptiveSizePolicy = 调整各区大小以满足停顿和吞吐量目标。
flag-MaxGCPauseMillis = 期望的停顿毫秒数。这是目标，不是上限。
flag-GCTimeRatio = 期望程序运行时间是收集时间的多少倍。
flag-ParallelGCThreads = 停顿期间工作的线程数。
flag-ConcGCThreads = 与程序并发收集的线程数。
flag-UseParallelOldGC = 用多线程整理。关闭则为 Parallel Scavenge 搭配 Serial Old。
flag-InitialSurvivorRatio = 起始时新生代是一个 Survivor 区的多少倍。
flag-MinSurvivorRatio = Survivor 区最大可增至新生代除以此值。
flag-UseGCOverheadLimit = 收集几乎占满时间却收效甚微时抛出 OutOfMemoryError。
flag-GCTimeLimit = 收集耗时超过此百分比即计入开销上限。
flag-GCHeapFreeLimit = 收集后空闲低于此百分比即计入开销上限。
flag-ScavengeBeforeFullGC = Full GC 之前先做一次新生代收集。
flag-HeapMaximumCompactionInterval = 连续这么多次 Full GC 未彻底整理后，彻底整理一次。
flag-MarkSweepDeadRatio = 为少移动对象，Full GC 可在老年代留下的垃圾百分比。
flag-MarkSweepAlwaysCompactCount = 每隔这么多次 Full GC，不留任何垃圾。
flag-CMSInitiatingOccupancyFraction = 老年代占用超过此百分比时开始一轮收集。
flag-UseCMSInitiatingOccupancyOnly = 只按占用率而不按预测开始收集。
flag-CMSScavengeBeforeRemark = 重新标记之前先做一次新生代收集。
flag-CMSTriggerRatio = 开始收集前，MinHeapFreeRatio 中可被占用的百分比。
flag-CMSBootstrapOccupancy = 第一轮收集开始时的老年代占用百分比。
flag-CMSWaitDuration = 后台线程等待新生代收集的毫秒数。
flag-G1HeapRegionSize = 区域的大小。超过其一半的对象是巨型对象。
flag-InitiatingHeapOccupancyPercent = 老年代占堆达到此百分比时开始标记。
flag-G1UseAdaptiveIHOP = 根据以往的周期推算何时开始标记。
flag-G1NewSizePercent = 新生代占堆的最小百分比。
flag-G1MaxNewSizePercent = 新生代占堆的最大百分比。
flag-G1ConfidencePercent = G1 在预测值上加多少标准差（百分比）。
flag-G1PeriodicGCInterval = 超过这么多毫秒没有回收就启动一轮标记周期；0 表示从不。
flag-G1EagerReclaimHumongousObjects = 新生代回收是否释放已死亡的基本类型巨型数组。
flag-G1ReservePercent = 为复制对象而保留的堆百分比。
flag-G1HeapWastePercent = 可回收空间低于堆的此百分比时停止混合收集。
flag-G1MixedGCCountTarget = 把老年代区域分摊到多少次混合收集。
flag-G1MixedGCLiveThresholdPercent = 存活率高于此百分比的老年代区域不回收。
flag-G1OldCSetRegionThresholdPercent = 一次混合收集最多回收的老年代区域占堆的百分比。
flag-GCPauseIntervalMillis = 在这么多毫秒内，停顿总和应不超过 MaxGCPauseMillis。
flag-SoftMaxHeapSize = 尽量不超过的堆大小。
flag-ZGenerational = 让 ZGC 区分新生代和老年代。
flag-ZAllocationSpikeTolerance = 按平时分配速率的多少倍做准备。
flag-ZProactive = 代价很小时提前收集。
flag-ShenandoahRegionSize = 区域的大小。
flag-ShenandoahMinFreeThreshold = 堆空闲低于此百分比时开始一轮收集。
flag-ShenandoahGarbageThreshold = 区域中垃圾达到此百分比才值得回收。
flag-DisableExplicitGC = 让 System.gc() 不起作用。
flag-ExplicitGCInvokesConcurrent = 让 System.gc() 启动并发周期而不是 Full GC。
flag-SoftRefLRUPolicyMSPerMB = 每有 1 MB 空闲，未使用的软引用可多保留的毫秒数。
flag-MaxDirectMemorySize = 直接缓冲区的上限。未设定时等于最大堆。
flag-ThreadStackSize = 线程栈的大小（KB），也可用 -Xss 设置。它限制递归的深度。
flag-MetaspaceSize = 类元数据达到此大小时首次触发收集。
flag-MaxMetaspaceSize = 类元数据的上限。
flag-MinMetaspaceFreeRatio = 空闲低于此百分比时提高元数据阈值。
flag-MaxMetaspaceFreeRatio = 空闲高于此百分比时降低元数据阈值。
flag-UseTLAB = 让每个线程在 Eden 中有自己的分配缓冲区。
flag-ResizeTLAB = 收集后调整各线程缓冲区的大小。
flag-TLABSize = 线程缓冲区的初始大小。0 表示由 JVM 决定。
flag-TLABWasteTargetPercent = 未用完的缓冲区可浪费的 Eden 百分比。
flag-TLABRefillWasteFraction = 缓冲区剩余少于其大小除以此值时才放弃它。
flag-UseCompressedOops = 堆小于 32 GB 时，引用占 4 字节而不是 8 字节。
flag-UseCompressedClassPointers = 对象的类指针占 4 字节而不是 8 字节。
flag-UseCompactObjectHeaders = 把对象头缩小到 8 字节。
flag-ObjectAlignmentInBytes = 对象大小向上取整到此值的倍数。
flag-UseSharedSpaces = 从归档加载 JDK 自带的类和对象。-Xshare:off 可关闭。
flag-PrintFlagsFinal = 列出各参数及 JVM 最终采用的值。
flag-PrintFlagsInitial = 列出各参数及其默认值。
flag-HeapDumpOnOutOfMemoryError = 在首次发生 OutOfMemoryError 时生成堆转储。
flags-young-fills-heap = 新生代和整个堆一样大，老对象只能用它剩下的空间。请调低 -Xmn，或调高 -Xmx。
