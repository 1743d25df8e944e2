## Help

cli-command-tenure = Shows what the JVM’s garbage collector does to a heap, and why. With no command, it opens the window.
cli-command-tenure-examples =
    Examples:
      tenure
      tenure Demo.java
      tenure flags --jdk 17 -XX:+UseParallelGC -Xmx1g
      tenure run Demo.java -XX:+UseSerialGC -Xms20m -Xmx20m -Xmn10m
cli-command-flags = Work out the collector and the sizes that a JVM would choose for these flags
cli-command-flags-examples =
    Examples:
      tenure flags --cpus 2 --ram 4g
      tenure flags --jdk 8 -- -Xmx2g -XX:NewRatio=3 -XX:+PrintFlagsFinal
cli-command-run = Simulate a Java program, a workload or a session, or replay a real GC log under other flags
cli-command-run-examples =
    Examples:
      tenure run Demo.java --jdk 8 -XX:+UseSerialGC -Xmx20m --save demo.ron
      tenure run demo.ron --json -- -XX:SurvivorRatio=4
      tenure run gc.log -- -Xmn512m
cli-option-open = A session (.ron) or a Java file to open in the window
cli-option-file = A Java file, a workload or session (.ron), or a GC log or its rotated folder
cli-option-encoding = The file’s encoding, such as gbk (default: UTF-8)
cli-option-lang = The language to answer in (default: the system’s)
cli-option-jdk = The JDK release: 8, 11, 17, 21 or 25; any other uses the nearest below
cli-option-cpus = How many processors the simulated machine has
cli-option-ram = How much memory the simulated machine has, such as 16g
cli-option-json = Answer in JSON, with sizes in bytes
cli-option-flags = JVM flags, after -- or bare as on a java command line
cli-option-method = The static method to run in place of main
cli-option-until = Stop at this application time, such as 30s
cli-option-save = Also save the run as a session
cli-option-all = List and explain every pause of a long run

## Complaints and notes

cli-error = error
cli-help = help
cli-note = note
cli-flags-need-command = JVM flags go with `tenure run` or `tenure flags`. In the window, paste them into the Command line field.
cli-unknown-encoding = no encoding has that name; try utf-8, gbk, big5, shift_jis or windows-1252
cli-output-failed = The answer could not be written: { $cause }
cli-nearest-jdk = JDK { $asked } is not modelled, so this uses the nearest below, JDK { $used }.
cli-jdk-too-old = JDK { $asked } is older than any that Tenure models. Use --jdk 8 or later.
cli-default-flags = No JVM flags were given, so these are used: { $flags }
cli-code-in = (the code in { $file })
unit-not-a-number = “{ $found }” is not a number and a unit, like “{ $example }”
unit-negative = “{ $found }” is negative; write zero or more
unit-unknown = “{ $found }” needs one of these units: { $units }
unit-ambiguous-comma = the comma in “{ $found }” could mark decimals or thousands; use a point or leave it out
unit-too-large = “{ $found }” is too large

## Flags

cli-heading = { $collector } on JDK { $jdk }, with { $cpus ->
        [one] 1 CPU
       *[other] { $cpus } CPUs
    } and { $ram } of memory
cli-threshold = Maximum tenuring threshold
cli-compressed-oops = Compressed references
cli-on = on
cli-off = off
cli-bytes = { $count } bytes

## A run

cli-column-at = At
cli-column-line = Line
cli-column-kind = Kind
cli-column-cause = Cause
cli-column-pause = Pause
cli-skipped = … { $count } more; --all lists them …
cli-no-pauses = No collection in { $time } of application time.
cli-counts = { $counts } in { $time } of application time.
cli-times = Paused for { $total } (estimated): p99 { $p99 }, longest { $longest }, throughput { $percent }%.
cli-go-further = A later --until goes further.

## Settings, also shown in the window

settings-heap-initial = Initial heap
settings-heap-max = Maximum heap
settings-region = Region
settings-survivor = Survivor, each of two
settings-unlimited = no limit
cli-heap-at-end = At the end: { $spaces }
