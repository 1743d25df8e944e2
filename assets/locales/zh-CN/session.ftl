## Files

session-read = 无法读取文件：{ $cause }。
session-read-fix = 请检查路径和权限。
session-write = 无法写入文件：{ $cause }。
session-write-fix = 请选择一个已存在、有剩余空间且可写入的文件夹。
session-not-found = 文件或文件夹不存在
session-denied = 没有权限
session-disk-full = 没有剩余空间
session-not-a-file = 这是文件夹或设备，不是文件。
session-not-a-file-fix = 请给出文件的路径。
session-too-large = 会话或 Java 文件不能超过 { $most }。
session-too-large-fix = 请确认没有选错文件，或缩短程序。
session-unknown-kind = Tenure 不能读取这种文件。
session-unknown-kind-fix = 它能读取以下扩展名的文件：{ $known }
session-encoding = 第 { $line } 行不是有效的 { $name } 文本。
session-encoding-fix = 请指定文件的编码：在窗口中选择“以其他编码重新打开”，或使用 --encoding gbk 这样的选项。
session-newer = 第 { $line } 行：这是第 { $version } 版的会话，而当前的 Tenure 最高只能读取第 { $known } 版。
session-newer-fix = 请用更新版本的 Tenure 打开。文件没有被改动。
session-broken = 第 { $line } 行，第 { $column } 列：{ $flaw }。
session-broken-fix = 请在文本编辑器中修正。文件没有被改动。
session-ends-early = 会话尚未结束，文件就结束了
session-too-deep = 括号嵌套过深
session-not-a-session = 会话应以 `Session(` 开头
session-expected = 此处应为 `{ $sign }`
session-unclosed-string = 字符串没有结束引号
session-missing-field = 缺少字段 `{ $name }`
session-duplicate-field = 字段 `{ $name }` 重复出现
session-unknown-name = 此处不能使用 `{ $name }`
session-nearest-name = 是否想写 `{ $name }`？
session-known-names = 可用的名称：{ $names }
session-protected = 该文件已存在，且无法作为会话读取，因此保持原样。{ $cause }
session-protected-fix = 请换一个文件名保存。

## The samples

sample-eden-overflow = Eden 区溢出
sample-eden-overflow-notes =
    每个新页面都分配在 Eden 区。放不下下一个时，新生代回收会把少数存活的对象复制出去，并清空 Eden 区。

    把 -Xmn 向左拖：Eden 区越小，填满得越快，回收就越频繁。

sample-ageing = 对象年龄增长
sample-ageing-notes =
    elder 每熬过一次新生代回收，年龄就加一。达到晋升阈值后，它会进入老年代。

    在对象图中点击它可以查看它的经历，再试试修改 MaxTenuringThreshold。

sample-premature-promotion = 过早晋升
sample-premature-promotion-notes =
    任何时刻都有最近的 16 个响应（共 2 MB）存活。1 MB 的 Survivor 区放不下它们，于是它们进入老年代并在那里变成垃圾，最终引发 Full GC。

    把 SurvivorRatio 调到 2：Survivor 区放得下它们，Full GC 就消失了。

sample-large-object = 大对象
sample-large-object-notes =
    每张 4 MB 的图片都超过了 PretenureSizeThreshold，所以跳过 Eden 区，直接分配在老年代。在那里只有 Full GC 才能回收它。

    把阈值设为 0（即关闭），图片就会在新生代被回收。

sample-reference-cycle = 循环引用
sample-reference-cycle-notes =
    两个节点互相引用，引用计数永远无法回收它们。HotSpot 从 GC Roots 开始追踪：两个变量都置为 null 后，这一对对象就成了垃圾。

    用方向键单步执行，观察对象图。

sample-leaking-list = 泄漏的列表
sample-leaking-list-notes =
    每 20 ms 就有一个 25 KB 的订单加入一个从不清空的列表。老年代随每次回收而增长，随后 Full GC 释放的内存越来越少，直到抛出 OutOfMemoryError。

    调大 -Xmx 只能推迟结局。在对象图中展开订单并点击其中一个，看看是谁让它一直存活。
sample-evening-peak = 晚高峰
sample-evening-peak-notes =
    一个运行在 JDK 8 上的服务，每晚 20:00 TP99 出现毛刺。这份负载是为重现一个常见案例的症状而选定的：每 5 分钟约 55 次 Young GC 和 0.5 次 Full GC，高峰时分别为 220 次和 8 次。最初几个小时有所不同，因为 Parallel 还在调整各区的大小。

    打开“对比”：已固定的优化方案是 CMS，加上更大的新生代和足够的元空间。
session-needs-quotes = 这里需要带引号的文本；数量还要带上单位，如 "64MB"、"50MB/s" 或 "20ms"
