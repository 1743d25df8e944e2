## Verify
cli-command-verify = 在已安装的 JDK 上运行程序或工作负载，并用其日志检验模型
cli-command-verify-examples =
    示例：
      tenure verify Demo.java -XX:+UseSerialGC -Xmx20m
      tenure verify tuned.ron --until 2min --java /opt/jdk-21 --yes --check
      tenure verify service.ron --export Workload.java
cli-option-java = JDK 的目录或其 java（默认：JAVA_HOME，否则为 PATH 中的第一个 java）
cli-option-yes = 不经询问直接运行代码
cli-option-time_limit = 超过此时长即终止 JVM（默认：60s；工作负载为回放时长的两倍再加 30s）
cli-option-keep_log = 同时把真实的 GC 日志保存到一个新文件
cli-option-export = 只把工作负载写成 Java 程序并存入一个新文件，不运行任何东西
verify-prompt = 是否运行？[y] 是，[N] 否，[v] 查看代码：
verify-declined = 没有运行任何代码。
verify-cannot-ask = 没有可供询问的终端，因此没有运行任何代码。
verify-cannot-ask-fix = 如果信任这段代码，请加上 --yes。
verify-exists = { $path } 已存在。请指定一个新文件。
verify-export-needs-workload = 只有工作负载可以导出，而这已经是程序了。

## Before the run

verify-warning-program = 这会编译该程序并在 JDK { $jdk } 上运行。它不在 Tenure 的沙箱内，并拥有你的全部权限，可以访问你的文件和网络。请只运行你信任的代码。它在临时目录中启动，{ $limit } 后会被终止。
verify-warning-workload = 这会把工作负载编译成 Java 程序，在 Tenure 的沙箱之外用 JDK { $jdk } 运行。它只分配内存，但会占用参数所允许的真实内存。它在临时目录中启动，{ $limit } 后会被终止。
verify-dropped = 只传递堆和 GC 参数。已丢弃：{ $flags }
verify-other-jdk = 会话模拟的是 JDK { $session }，而这是 JDK { $real }，其收集器的行为可能不同。
verify-fewer-cpus = 会话中的机器有 { $session } 个 CPU，而本机只有 { $real } 个，真实停顿可能更长。
verify-only-the-start = 只按真实时间回放 { $whole } 中的前 { $played }，并与模型的同一段作比较。
verify-no-requests = 不回放请求，其延迟由真实停顿推算。
verify-no-interventions = 通过“执行 GC”触发的回收不计入这两次运行。
verify-unicode-escapes = 代码含有 Unicode 转义（\u…）。javac 连注释中的转义也会解析，其中可能藏有语句。

## Errors

verify-cancelled = 真实运行已被停止。
verify-error-no-jdk = 未找到 JDK：没有设置 JAVA_HOME，PATH 中也没有 java。
verify-error-no-jdk-fix = 请安装 JDK 8 或更高版本，或指定其目录。
verify-error-not-a-jdk = { $detail } 既不是 JDK 的目录，也不是其中的 java。
verify-error-not-a-jdk-fix = 请指定包含 bin/java 的目录，或更正 JAVA_HOME。
verify-error-no-compiler = { $detail } 只是运行时环境，没有 javac。
verify-error-no-compiler-fix = 请指定完整 JDK 的目录。
verify-error-not-hotspot = 真实的 JVM 没有 Tenure 的教科书收集器和屏障开关。
verify-error-not-hotspot-fix = 请选择 HotSpot 的收集器，并去掉这些选项。
verify-error-system = 无法运行 JDK：{ $detail }
verify-error-system-fix = 请确认其程序可以执行，且临时目录可写。
verify-error-unsuited = 这个 java 的回答不像 HotSpot 8 或更高版本：{ $detail }
verify-error-unsuited-fix = 请指定另一个 JDK。
verify-error-compile = javac 未能编译该程序：{ $detail }
verify-error-compile-fix = javac 对访问权限和受检异常的检查比 Tenure 严格，旧版本也不支持较新的语法。
verify-error-start = JVM 未能启动，或没有留下 GC 日志：{ $detail }
verify-error-start-fix = 请使用与会话版本一致的 JDK，以及本机容纳得下的堆。

## After the run

verify-ending-completed = 真实运行在 { $time } 后正常结束。
verify-ending-out-of-memory = 真实运行在 { $time } 后内存溢出：
verify-ending-failed = 真实运行在 { $time } 后失败：
verify-ending-limit = 真实运行达到上限而被终止，应用时间为 { $time }。
verify-model-ending = 模型中：{ $outcome }
verify-model = 模型
verify-real = 真实 JDK { $jdk }
verify-the-model-is = 模型的误差
verify-right = 一致
verify-too-high = 偏高 { $by }
verify-too-low = 偏低 { $by }

## The window

verify-open = 在真实 JVM 上验证…
verify-open-help = 在已安装的 JDK 上用这些参数运行，并把其日志与模型叠加对比。运行前会先询问。
verify-question = 要在真实 JVM 上运行吗？
verify-jdk = JDK 目录
verify-jdk-hint = JAVA_HOME，否则为 PATH 中的 java
verify-length = 回放时长
verify-looking = 正在查找 JDK…
verify-run = 运行
verify-save = 另存为 Java 程序…
verify-stop = 停止真实 JVM
verify-running = 已运行 { $time }
verify-result = 模型与真实 JVM 的对比
verify-pinned = 真实运行已成为“对比”中的一列，并随会话保存。
verify-save-title = 把工作负载另存为 Java 程序
verify-save-path = 要写入的 .java 文件的路径
