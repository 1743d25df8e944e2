term-eden =
    Eden 区|Eden
    新对象分配的区域，每次新生代回收都会把它清空。
term-survivor =
    Survivor 区|Survivor
    两块较小的区域之一。新生代回收把存活对象复制到其中空着的那一块。
term-young =
    新生代
    Eden 区加上两块 Survivor 区。
term-old =
    老年代
    存放存活已久、或新生代放不下的对象。
term-minor =
    新生代回收|Minor GC|Young GC
    只回收新生代的停顿，耗时取决于存活对象的多少。
term-major =
    Major GC
    对老年代回收的笼统叫法，可能指 Full GC，也可能指一次并发周期。
term-full =
    Full GC
    回收整个堆并卸载类的停顿。
term-mixed =
    混合回收
    G1 的一种停顿：回收全部新生代 Region 和一部分老年代 Region。
term-promotion =
    晋升
    对象从新生代移入老年代。
term-guarantee =
    空间分配担保|分配担保
    新生代回收之前的检查：老年代是否放得下通常会晋升的数据量。
term-threshold =
    晋升阈值
    对象达到这个年龄就会晋升。每次回收之后它都可能变化。
term-root =
    GC 根|GC Roots
    来自堆外的引用，例如局部变量和静态字段。可达性分析从它们出发。
term-reachable =
    可达性|不可达|可达
    从 GC 根出发能沿引用链走到的对象，就是可达的。
term-counting =
    引用计数
    对象不再被引用时立即释放。它无法处理循环引用，HotSpot 并不使用。
term-soft =
    软引用
    只要对象仍不时被用到且内存不紧张，就会保留它。
term-weak =
    弱引用
    回收时若发现对象没有更强的引用，就会被清除。
term-phantom =
    虚引用
    永远取不到对象，只通过队列通知对象已被回收。
term-finalizer =
    终结器
    即 finalize() 方法。对象被判定死亡后由专门的线程执行，最多一次。
term-metaspace =
    元空间|Metaspace
    JDK 8 起用于存放类元数据的堆外内存。
term-permgen =
    永久代|PermGen
    JDK 7 及以前 HotSpot 存放类元数据的区域，大小有固定上限。
term-loader =
    类加载器
    负责定义类的对象。类只能和它的加载器一起卸载。
term-frame =
    栈帧
    一次方法调用的局部变量和操作数。
term-direct =
    直接内存
    由一个很小的 ByteBuffer 对象持有的堆外内存，该对象被回收时才释放。
term-sweep =
    标记-清除
    先标记存活对象，再就地释放其余对象。
term-compact =
    标记-整理
    先标记存活对象，再把它们挪到一起。
term-semispace =
    半区复制|标记-复制
    把存活对象复制到堆的另一半。
term-fragmentation =
    内存碎片|碎片
    空闲内存被切成许多小块，每一块都放不下大对象。
term-tlab =
    TLAB
    Eden 区中专供某个线程无锁分配的一小块。
term-card =
    卡表|卡页|脏卡
    堆被划分成 512 字节的卡页。写入引用会把所在卡页标脏，新生代回收因此不必扫描整个老年代。
term-remembered =
    记忆集
    记录从堆的其他部分指向某一部分的引用。
term-oopmap =
    OopMap
    记录方法中某个位置上，哪些栈槽和寄存器里放着引用。
term-safepoint =
    安全点
    线程可以被暂停的位置，因为在这里它持有的引用都是已知的。
term-safe-region =
    安全区域
    线程不会改动引用的一段时间（例如休眠），因此无需暂停它。
term-stw =
    Stop-The-World|STW
    应用的所有线程都暂停。
term-throughput =
    吞吐量
    应用运行时间占总时间的比例。
term-adaptive =
    自适应调节
    Parallel 收集器在每次回收后调整各区域大小和晋升阈值的机制。
term-cycle =
    并发周期
    在几次短暂停顿之间，与应用并发进行的标记和回收。
term-remark =
    重新标记
    结束并发标记的停顿，用来补上应用在此期间所做的改动。
term-cmf =
    并发模式失败
    CMS 尚未完成，老年代就已填满，只好暂停应用做 Full GC。
term-floating =
    浮动垃圾
    在标记过程中死亡、要等下一轮才能回收的对象。
term-tricolour =
    三色标记
    白色表示尚未访问，灰色表示已访问但未扫描，黑色表示已扫描。
term-barrier =
    写屏障|读屏障|屏障
    每次读写引用时附带执行的几条指令，用来通知收集器。
term-incremental =
    增量更新
    记录新写入引用的屏障。
term-satb =
    原始快照|SATB
    记录被覆盖的旧引用的屏障，相当于保留标记开始时的快照。
term-region =
    Region
    G1 和 Shenandoah 把堆划分成的等大小块。
term-humongous =
    巨型对象|Humongous
    在 G1 中指超过半个 Region 的对象，它会独占若干个 Region。
term-stall =
    分配阻塞|分配停顿
    并发收集器来不及回收，线程只能等待内存。
term-degenerated =
    退化回收
    内存先耗尽了，Shenandoah 改在停顿中完成本轮周期。
term-leak =
    内存泄漏
    程序再也用不到、却始终可达的对象。
term-retained =
    保留大小
    某个对象消失后能够释放的内存总量。
term-p99 =
    TP99|p99
    99% 的请求都能在这个时间内得到响应。
