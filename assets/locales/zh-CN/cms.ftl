## 周期的起因

why-old-above-fraction = 老年代的 { $capacity } 已用 { $used }，超过了 { $percent }%，因此开始并发周期。
why-first-cycle = 老年代的 { $capacity } 已用 { $used }。还没有以往的周期可供预测，CMS 在 { $percent }% 时就开始。
why-old-fills-soon = CMS 预计老年代将在 { $left } 后用满，而一个周期加一次新生代回收需要 { $needed }，所以现在就开始。
why-old-grew-for-object = 老年代为容纳新对象而扩大，因此开始并发周期。
why-requested-cycle = 此时 System.gc() 启动的是并发周期，而不是 Full GC。

## 周期

why-marked-roots = 初始标记记下了 GC Roots 和新生代中 { $young } 的对象所引用的老年代对象。它不释放内存；之后的标记与程序并发进行。
why-preclean-ended = { $end ->
        [skipped] Eden 区几乎是空的，所以预清理之后立即重新标记。
        [eden-filled] 重新标记等到 Eden 区填到一定比例才开始，以便落在两次新生代回收之间。
        [promotion-at-risk] 老年代可能容不下下次新生代回收晋升的对象，重新标记不能再等。
       *[timed-out] 重新标记想等两次新生代回收之间的合适时机，但等待超时了。
    }
why-young-before-remark = 先回收新生代，以减少重新标记要扫描的对象。
why-remarked = 重新标记用 { $threads } 个线程扫描了新生代中全部 { $young } 的对象，不论死活。Eden 区越满，耗时越长。
why-swept = 随后的并发清除释放了 { $freed }，没有移动任何对象。此时老年代空闲 { $free }，最大的空闲块为 { $largest }。
why-floating-garbage = 周期进行期间有 { $arrived } 进入老年代，未经检查就被保留。其中已死的部分，以及标记之后才死的对象，都是浮动垃圾，要等下个周期回收。

## 周期来不及的时候

cms-phase = { $phase ->
        [Mark] 标记
        [Sweep] 清除
        [Reset] 重置
       *[Preclean] 预清理
    }
why-concurrent-mode-failure = 并发模式失败（concurrent mode failure）：内存耗尽时，周期还在{ cms-phase }阶段。周期被放弃，改为暂停程序、由单线程回收。提早开始能给周期更多时间。
why-cycle-interrupted = 并发周期还在{ cms-phase }阶段，因这次回收而被放弃。
why-fragmented = 老年代有碎片：总共空闲 { $free }，但最大的空闲块只有 { $largest }。CMS 清除时不移动对象。
why-swept-in-pause = 老年代只做了标记和清除，没有整理，因为{ $when ->
        [always] 整理已被关闭
       *[for-now] 还没轮到带整理的回收
    }。这释放了 { $freed }，新生代保持原样。

flag-CMSParallelInitialMarkEnabled = 初始标记停顿使用多个线程。
flag-CMSParallelRemarkEnabled = 重新标记停顿使用多个线程。
flag-CMSClassUnloadingEnabled = 在每个并发周期中卸载无用的类。
flag-CMSMaxAbortablePrecleanTime = 重新标记等待合适时机的最长毫秒数。
flag-CMSScheduleRemarkEdenPenetration = Eden 区用到这个百分比时进行重新标记。
flag-CMSScheduleRemarkEdenSizeThreshold = Eden 区用量不超过此值时，重新标记不再等待。
flag-UseCMSCompactAtFullCollection = Full GC 时整理老年代。关闭后只做清除。
flag-CMSFullGCsBeforeCompaction = 一个周期之后，允许多少次 Full GC 只清除而不整理。
