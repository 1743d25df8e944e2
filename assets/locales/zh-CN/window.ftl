## Starting

window-no-display = 没有可用的显示器，Tenure 无法打开窗口。请在桌面环境中启动，或设置 DISPLAY 或 WAYLAND_DISPLAY。`tenure run` 和 `tenure flags` 不需要显示器。
window-no-graphics = 没有 OpenGL，Tenure 无法打开窗口。在 Debian 或 Ubuntu 上请运行 `sudo apt install libgl1 libgl1-mesa-dri libglx-mesa0`。系统给出的原因：{ $cause }

## Menus and commands

window-menu-file = 文件
window-menu-samples = 示例
window-menu-view = 视图
window-menu-help = 帮助
window-menu-open-sample = 打开示例
window-menu-recent = 最近打开
window-menu-reopen = 以其他编码重新打开
window-menu-save-path = 输入路径保存…
window-menu-language = 语言
window-menu-theme = 主题
window-menu-scale = 缩放
window-menu-reset-layout = 重置面板布局
window-theme-system = 跟随系统
window-theme-light = 浅色
window-theme-dark = 深色
window-with-keys = { $name }（{ $keys }）
window-command-play = 播放或暂停
window-command-next-statement = 下一条语句
window-command-previous-statement = 上一条语句
window-command-next-collection = 下一次回收
window-command-previous-collection = 上一次回收
window-command-start = 回到开头
window-command-end = 跳到结尾
window-command-perform-gc = 执行 GC
window-command-undo = 撤销参数修改
window-command-redo = 重做参数修改
window-command-restore-pane = 退出面板最大化
window-command-new = 新建
window-command-open = 打开…
window-command-open-path = 输入路径打开…
window-command-save = 保存
window-command-save-as = 另存为…
window-command-quit = 退出
window-command-shortcuts = 键盘快捷键

## Panes

window-pane-flags = JVM 参数
window-pane-spaces = 当前堆
window-pane-program = 程序
window-pane-output = 输出
window-pane-graph = 对象图
window-pane-occupancy = 堆占用
window-pane-pauses = 停顿
window-pane-why = 回收原因
window-pane-object = 对象
window-pane-notes = 说明
window-pane-fold = 收起：{ $pane }
window-pane-unfold = 展开：{ $pane }
window-pane-maximise = 最大化：{ $pane }
window-pane-restore = 显示全部面板
window-heap-usage = 已用 { $used }，共 { $capacity }
window-deselect = 取消选择对象
window-follow-cursor = 跟随时间光标
window-drop-ghost = 清除上次运行
window-nothing-ran = 尚未运行。
window-title = 标题
window-notes = 会话说明
window-notes-hint = 在这里写下的说明会随会话一起保存。

## The program

window-program = Java 源代码
window-program-hint = 在此输入或粘贴 Java 代码：完整的类或几条语句都可以。
window-no-program = 请输入程序，或从“示例”中选择一个。
window-error-place = 第 { $line } 行，第 { $column } 列
window-choose-method = 没有 main 方法，请选择要运行的方法：
window-method = 运行的方法
window-output-never = 这个程序没有输出。
window-output-not-yet = 到目前为止还没有输出。

## Why

window-why-at = { $cause }，发生于 { $at }
window-why-at-line = { $cause }，发生于 { $at }，第 { $line } 行
window-why-follows = 紧接在 { $title } 之后
window-why-leads-to = 随即发生：{ $title }
window-why-near-miss = 临界情况
window-why-never = 没有发生回收
window-why-never-help = 这次运行从未填满用于分配的区域，回收器无事可做。可以调小堆或 -Xmn、多分配一些，或后退一步再点击“执行 GC”。
window-why-not-yet = 尚未发生回收
window-why-not-yet-help = 新对象正在填充 Eden 区。本次运行共有 { $count } 次回收，第一次发生于 { $at }，届时这里会说明原因。
window-why-go-to-first = 跳到第一次回收

## Time and figures

window-play = 播放
window-pause = 暂停
window-scrubber = 时间光标
window-clock = { $at } / { $end }
window-clock-help = 光标处和运行结束时的应用时间。停顿期间不计时，所以修改参数后，光标仍停在程序的同一位置。
window-speed = 速度
window-speed-help = 1× 速度下，可见范围无论多长都在约 15 秒内播完，放大即可放慢。短程序会逐条语句播放。
window-perform-gc-help = 在光标处请求一次回收，效果与 System.gc() 相同
window-perform-gc-ended = 运行已经结束。把光标往回移才能请求回收。
window-clicks = 已执行 { $count } 次
window-clicks-remove = 删除 { $at } 处的那一次
window-clicks-remove-all = 全部删除
window-outcome-ahead = { $at } 时：{ $outcome }
window-continue = 继续运行
window-refused-program = 程序无法运行。{ $cause }
window-refused-flags = 无法用这组参数运行。{ $cause }
window-crashed = Tenure 内部出错，这项工作已停止；会话内容完好无损。{ $cause }
window-run-again = 重新运行
window-figures-whole-run = 全程：
window-figures-so-far = 目前：
window-figures-in-view = 当前范围：
window-figure-count = { $kind } { $count } 次
window-figure-total = 总停顿 { $time }
window-figure-total-help = 所有停顿的总和。停顿时长是估算值。
window-figure-p50 = p50 { $time }
window-figure-p50-help = 一半的停顿不超过这个时长。
window-figure-p95 = p95 { $time }
window-figure-p95-help = 95% 的停顿不超过这个时长。
window-figure-p99 = p99 停顿 { $time }
window-figure-p99-help = 99% 的停顿不超过这个时长。
window-figure-longest = 最长 { $time }
window-figure-longest-help = 最长的一次停顿。
window-figure-throughput = 吞吐量 { $percent }%
window-figure-throughput-help = 程序在运行而非停顿的时间占比。

## Files

window-untitled = 未命名
window-unsaved-mark = { $name }（未保存）
window-unsaved = 要保存对“{ $name }”的修改吗？
window-unsaved-help = 如果不保存，这些修改将会丢失。
window-save = 保存
window-discard = 不保存
window-cancel = 取消
window-close = 关闭
window-open = 打开
window-open-title = 打开文件
window-save-title = 保存会话
window-path-open = 会话、Java 文件、GC 日志或堆转储的路径
window-path-save = 要写入的 .ron 文件的路径
window-no-file-dialog = 当前系统没有文件对话框。安装 zenity 或桌面门户（xdg-desktop-portal）后即可使用。
window-replace-question = 要替换已有的会话吗？
window-replace-help = { $path } 中已经保存了一个会话。
window-replace = 替换
window-not-opened = 未能打开 { $name }
window-not-saved = 未能保存 { $name }
window-file-crashed = Tenure 内部出错，文件操作已停止；会话内容完好无损
window-autosave-failed = 如果程序崩溃，未保存的内容将无法恢复
window-recover-question = 要恢复未保存的内容吗？
window-recover-help = Tenure 上次退出时，这个会话还没有保存。
window-recover = 恢复
window-recover-discard = 删除
window-recover-not-deleted = 未能删除未保存的内容
window-recover-later = 下次再问
window-drop = 松开即可打开会话、Java 文件、GC 日志或堆转储

## Help

window-tour = 快速入门
window-tour-program = 1. 准备程序
window-tour-program-help = 从“示例”中选一个，或把 GC 演示代码粘贴到“程序”面板。停止输入后它就会运行，不需要 JDK。
window-tour-flags = 2. 拖动参数
window-tour-flags-help = 拖动时所有视图都会随之变化。上次运行会以虚影留在图表中，底部的统计数字会显示变化量。也可以直接粘贴整条命令行。
window-tour-time = 3. 在时间中移动
window-tour-time-help = 可以播放、拖动光标，或按语句、按回收前后单步。在图表上滚动滚轮可以放大。
window-tour-why = 4. 查看原因
window-tour-why-help = “回收原因”面板解释光标之前最近的一次回收，给出具体数字和起作用的参数。点击某次停顿可以查看它。
window-tour-objects = 5. 跟踪对象
window-tour-objects-help = 点击对象图中的对象，可以看到它的字段、至今的经历，以及它为什么还活着。
window-shortcuts-help = 控件获得焦点时，不带 Ctrl 的按键都交给它处理，按 Esc 即可离开。
window-about = 关于 Tenure
window-about-what = Tenure { $version } 展示 HotSpot 垃圾收集器对堆做了什么，以及为什么这样做。它是采用 MIT 许可证的自由软件。
window-about-estimates = 对象大小和回收顺序遵循 HotSpot 的规则，停顿时长是估算值。
window-about-font = 中文字体许可证

## Flags

window-final-flags = 最终参数（-XX:+PrintFlagsFinal）
window-initial-flags = 初始参数（-XX:+PrintFlagsInitial）
window-reset = 重置
window-reset-help = 恢复到打开本会话时的 JDK、机器和参数
window-collector = 收集器
window-meaning-InitialHeapSize = 初始堆
window-meaning-MaxHeapSize = 最大堆
window-meaning-NewSize = 新生代
window-unset = 让 JVM 决定 { $flag }
window-command-line = 命令行
window-command-line-hint = 输入或粘贴 JVM 参数
window-sizes = 启动时的大小
window-adaptive = 自适应
window-bytes = { $count } 字节
window-more-flags = 更多参数
window-machine = 机器：{ $cpus } 个 CPU，{ $ram }
window-machine-help = JVM 据此选择默认的收集器、堆大小和 GC 线程数。
window-cpus = CPU
window-ram = 内存
window-all-flags = 全部参数及其来源
window-all-defaults = 全部参数的默认值
window-offers = 注释中的参数
window-offers-dismiss = 不使用这些参数
window-offer-use = 在 JDK { $jdk } 上使用

window-mode-explore = 探索
window-mode-explore-help = 修改程序和参数，查看整个运行过程
window-mode-monitor = 监控
window-mode-monitor-help = 像 Visual GC 和 jstat 那样，实时观察这次运行
