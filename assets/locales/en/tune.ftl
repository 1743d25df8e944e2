## Goals on the command line

cli-option-throughput = Goal: at least this throughput, such as 99%
cli-option-max_pause = Goal: no pause longer than this, such as 200ms
cli-option-p99 = Goal: the p99 latency of requests is at most this, such as 100ms
cli-option-full_per_day = Goal: at most this many full collections a day
cli-option-memory = Goal: at most this much heap, such as 4g
cli-option-check = Exit with 3 if a goal of the session is missed; any goal option implies this
goals-none = There is no goal to check.
goals-none-fix = Add one, such as --max-pause 200ms or --throughput 99%, or name a session that has goals.
goals-unjudged = This run cannot be judged by: { $goals }.
goals-missed = Missed: { $goals }.
