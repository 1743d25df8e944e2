## Goals on the command line

cli-option-throughput = 目标：吞吐量不低于此值，如 99%
cli-option-max_pause = 目标：最长停顿不超过此值，如 200ms
cli-option-p99 = 目标：请求的 p99 延迟不超过此值，如 100ms
cli-option-full_per_day = 目标：每天的 Full GC 不超过此次数
cli-option-memory = 目标：堆不超过此大小，如 4g
cli-option-check = 会话的目标未达成时以状态 3 退出；给出任一目标选项时自动启用
goals-none = 没有可检查的目标。
goals-none-fix = 请添加目标，如 --max-pause 200ms 或 --throughput 99%，或指定带有目标的会话。
goals-unjudged = 无法按以下目标评判本次运行：{ $goals }。
goals-missed = 未达成：{ $goals }。
