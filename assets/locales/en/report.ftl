report-of-model = A simulation. Sizes and the order of collections follow HotSpot’s rules; the lengths of pauses are estimates.
report-of-log = From the GC log of a real JVM.
report-of-recording = From the sampled counters of a real JVM.
report-of-run = This is JVM run { $number } of { $count }.
report-not-understood = Lines that were not understood: { $count }.
report-no-times = It has no times, so the plots show only the order of events.
report-heap = Largest heap
report-machine = Machine
report-machine-value = { $cpus } CPUs, { $ram }
report-outcome = Outcome
report-goals = Goals
report-figures = Figures
report-direct = Direct memory
report-stalls = Stalls
report-nothing-to-plot = None were recorded.
report-no-flags = No flags were given.
report-flags-unknown = The log does not record them.
report-footer = Made with Tenure { $version }. The time axis leaves out pauses.

share-menu = Share
share-html = Report as HTML…
share-csv = Pauses as CSV…
share-png = Window as PNG…
share-html-typed = HTML to a typed path…
share-csv-typed = CSV to a typed path…
share-png-typed = PNG to a typed path…
share-title = Save a file to share
share-path = Path of the file to write
share-no-run = there is no finished run to report. Wait for it to end, or correct the source or the flags

report-written = Wrote { $name }
report-exists = { $name } is there already.
report-exists-fix = Choose another name with --html or --csv, or add --replace.
report-not-replaceable = { $name } is the input or no ordinary file, and is never replaced.
report-same-output = Two outputs would go to the same place. Give each its own.
report-no-such-run = There is no such JVM run: the file has { $count }.
report-choose-run = Reporting JVM run { $number } of { $count }; choose another with --jvm-run.
report-as-it-is = A real run is reported as it is, so flags and the options that set up a JVM do not apply.
report-as-it-is-fix = Leave them out.
cli-option-html = Where the page goes, or - for standard output (default: FILE.html in the working folder)
cli-option-csv = Write the pauses as CSV, or - for standard output
cli-option-replace = Replace files that are there already
cli-option-jvm_run = Which JVM run of a log, from 1 (default: the last)
cli-command-report = Write a source, a session or a GC log as one HTML page, or its pauses as CSV
cli-command-report-examples = Examples:
      tenure report gc.log
      tenure report gc.log --csv pauses.csv --max-pause 200ms
      tenure report shop.ron --html shop.html -- -Xmx4g
