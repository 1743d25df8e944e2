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
## The search

cli-command-tune = Search for flags that meet goals, and show the trade-off between latency, throughput and memory
cli-command-tune-examples =
    Examples:
      tenure tune service.ron --max-pause 200ms --throughput 99% --memory 4g
      tenure tune service.ron --p99 50ms --only g1,zgc --save tuned.ron -- -Xmx2g -Dapp=shop
cli-option-only = Search only these collectors, separated by commas
tune-not-offered = JDK { $jdk } has no { $collector } that is fit for production. It has: { $offered }.
tune-tried = Tried { $runs } command lines, with heaps of up to { $ceiling }.
tune-advice-meets = The shortest command line found that meets the goals with a margin:
tune-advice-barely = Nothing found meets the goals with a margin. This meets them only as estimated, so verify it on a real JVM:
tune-advice-misses = Nothing found meets the goals in a heap of { $ceiling }. Allow more memory or loosen a goal. The nearest miss:
tune-advice-nothing-ends = In a heap of { $ceiling }, every run ran out of memory or its collector could not keep up. Allow more memory, or keep less alive.
tune-advice-too-short = No run lasted until its first collection, so there is nothing to judge flags by. Let the source run for longer.
tune-advice-no-goals = Set a goal to get a command line that meets it.
tune-goal = Goal
tune-now = Before
tune-advised = These flags
tune-cautious = Pauses × { $margin }
tune-breaks-down = breaks down
tune-margin = Pause lengths are estimates. The margin: the goals must still hold with the collector taking { $margin } times as long, and also with { $spare }% less heap.
tune-present-meets = The flags that the search started from also meet the goals with longer pauses.
tune-untested = Command lines left out because the run was over before their first collection: { $count }. A longer run could judge them too.
tune-never-collects = With these flags the program ends before its first collection, so the choice of collector hardly matters.
tune-leak = “{ $site }” keeps objects for ever. No flag cures a leak: these results hold only for as long as this run.
tune-concurrent = Throughput counts only pauses and stalls. This collector also takes CPU time beside the application.
tune-shenandoah = Oracle’s builds of the JDK lack Shenandoah.
tune-front = The trade-off: nothing tried beats these in every way.
tune-thin = just met
tune-before = Before

## The window

window-pane-tune = Tune
tune-tab-plots = Plots
tune-find = Find flags that meet them
tune-start = Search
tune-help = Type your goals at the left, and press Search. Tenure tries these collectors with many sizes and flags, and gives the shortest command line that meets the goals. The goal for peak heap use is the largest heap that it tries; without one, that is the present -Xmx.
tune-progress = Searching… { $runs } command lines so far
tune-stale = The source, the JVM or the goals changed. Search again.
tune-apply-advice = Apply the advised flags
tune-copy = Copy
tune-click = Click one to apply it.
tune-figure = Figure of the trade-off
tune-against = against heap size. Hollow points miss a goal.
tune-keeps-heap = No smaller heap was tried, since the real run does not show how much stays alive. Record for longer, past a full collection.
