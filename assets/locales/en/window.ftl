## Starting

window-no-display = Tenure cannot open its window because there is no display. Start it from a desktop session, or set DISPLAY or WAYLAND_DISPLAY. `tenure run` and `tenure flags` need no display.
window-no-graphics = Tenure cannot open its window without OpenGL. On Debian or Ubuntu, run `sudo apt install libgl1 libgl1-mesa-dri libglx-mesa0`. The system said: { $cause }

## Menus and commands

window-menu-file = File
window-menu-samples = Samples
window-menu-view = View
window-menu-help = Help
window-menu-open-sample = Open a sample
window-menu-recent = Open recent
window-menu-reopen = Reopen as
window-menu-save-path = Save to a typed path…
window-menu-language = Language
window-menu-theme = Theme
window-menu-scale = Scale
window-menu-reset-layout = Reset the panes
window-theme-system = As the system
window-theme-light = Light
window-theme-dark = Dark
window-with-keys = { $name } ({ $keys })
window-command-play = Play or pause
window-command-next-statement = Next statement
window-command-previous-statement = Previous statement
window-command-next-collection = Next collection
window-command-previous-collection = Previous collection
window-command-start = Go to the start
window-command-end = Go to the end
window-command-perform-gc = Perform GC
window-command-undo = Undo a flag change
window-command-redo = Redo a flag change
window-command-restore-pane = Leave a maximised pane
window-command-new = New
window-command-open = Open…
window-command-open-path = Open a typed path…
window-command-save = Save
window-command-save-as = Save as…
window-command-quit = Quit
window-command-shortcuts = Keyboard shortcuts

## Panes

window-pane-flags = JVM flags
window-pane-spaces = Heap now
window-pane-program = Program
window-pane-output = Output
window-pane-graph = Object graph
window-pane-occupancy = Occupancy
window-pane-pauses = Pauses
window-pane-why = Why
window-pane-object = Object
window-pane-notes = Notes
window-pane-fold = Fold away: { $pane }
window-pane-unfold = Unfold: { $pane }
window-pane-maximise = Maximise: { $pane }
window-pane-restore = Show all panes
window-heap-usage = { $used } used of { $capacity }
window-deselect = Deselect the object
window-follow-cursor = Follow the cursor
window-drop-ghost = Forget the previous run
window-nothing-ran = Nothing has run yet.
window-title = Title
window-notes = Notes on this session
window-notes-hint = Your notes are saved with the session.

## The program

window-program = Java source
window-program-hint = Type or paste Java here: a whole class, or just statements.
window-no-program = Type a program, or choose one from Samples.
window-error-place = Line { $line }, column { $column }
window-choose-method = There is no main method. Choose one to run:
window-method = Method to run
window-output-never = The program prints nothing.
window-output-not-yet = Nothing printed so far.

## Why

window-why-at = { $cause }, at { $at }
window-why-at-line = { $cause }, at { $at }, line { $line }
window-why-follows = Right after { $title }
window-why-leads-to = Followed at once by { $title }
window-why-near-miss = Near miss
window-why-never = No collection
window-why-never-help = This run never fills the space that it allocates in, so the collector has nothing to do. Make the heap or -Xmn smaller, allocate more, or step back and press Perform GC.
window-why-not-yet = No collection yet
window-why-not-yet-help = New objects are filling Eden. { $count ->
        [one] The only collection
       *[other] The first of { $count } collections
    } comes at { $at }, and this pane will then tell why.
window-why-go-to-first = Go to the first collection

## Time and figures

window-play = Play
window-pause = Pause
window-scrubber = Time cursor
window-clock = { $at } / { $end }
window-clock-help = Application time at the cursor, and at the end of the run. It stands still during a pause, so the cursor stays at the same point of the program when a flag changes.
window-speed = Speed
window-speed-help = At 1× the stretch in view plays in about 15 seconds, however long it lasts: zoom in to slow down. A short program goes statement by statement.
window-perform-gc-help = Asks for a collection at the cursor, as System.gc() would
window-perform-gc-ended = The run has ended. Move the cursor back to ask for a collection.
window-clicks = { $count } performed
window-clicks-remove = Remove the one at { $at }
window-clicks-remove-all = Remove all
window-outcome-ahead = At { $at }: { $outcome }
window-continue = Continue
window-refused-program = Cannot run the program. { $cause }
window-refused-flags = Cannot run with these flags. { $cause }
window-crashed = A fault in Tenure stopped this work; your session is intact. { $cause }
window-run-again = Run again
window-figures-whole-run = Whole run:
window-figures-so-far = So far:
window-figures-in-view = In view:
window-figure-count = { $count } { $kind }
window-figure-total = paused { $time }
window-figure-total-help = All pauses added up. Pause lengths are estimates.
window-figure-p50 = p50 { $time }
window-figure-p50-help = Half of the pauses are no longer than this.
window-figure-p95 = p95 { $time }
window-figure-p95-help = 95% of the pauses are no longer than this.
window-figure-p99 = p99 pause { $time }
window-figure-p99-help = 99% of the pauses are no longer than this.
window-figure-longest = max { $time }
window-figure-longest-help = The longest pause.
window-figure-throughput = throughput { $percent }%
window-figure-throughput-help = The share of the time in which the program ran and was not paused.

## Files

window-untitled = Untitled
window-unsaved-mark = { $name } (not saved)
window-unsaved = Save the changes to “{ $name }”?
window-unsaved-help = They will be lost if you do not.
window-save = Save
window-discard = Don’t save
window-cancel = Cancel
window-close = Close
window-open = Open
window-open-title = Open a file
window-save-title = Save the session
window-path-open = Path of a session, a Java file, a GC log or a heap dump
window-path-save = Path of the .ron file to write
window-no-file-dialog = This system offers no file dialog. Installing zenity or a desktop portal gives it one.
window-replace-question = Replace the other session?
window-replace-help = { $path } already holds a session.
window-replace = Replace
window-not-opened = { $name } was not opened
window-not-saved = { $name } was not saved
window-file-crashed = A fault in Tenure stopped the file operation; your session is intact
window-autosave-failed = Unsaved work would not survive a crash
window-recover-question = Recover unsaved work?
window-recover-help = Tenure stopped before this session was saved.
window-recover = Recover
window-recover-discard = Delete it
window-recover-not-deleted = The unsaved work was not deleted
window-recover-later = Ask next time
window-drop = Drop a session, a Java file, a GC log or a heap dump to open it

## Help

window-tour = Getting started
window-tour-program = 1. Give it a program
window-tour-program-help = Choose one from Samples, or paste a GC demo into the Program pane. It runs as soon as you stop typing, with no JDK.
window-tour-flags = 2. Drag a flag
window-tour-flags-help = Every view follows while you drag. The previous run stays as a ghost in the plots, and the figures at the bottom show their change. A whole command line can be pasted too.
window-tour-time = 3. Move through time
window-tour-time-help = Play, drag the cursor, or step by statement or collection, forwards and back. Scroll over a plot to zoom in.
window-tour-why = 4. Read why
window-tour-why-help = The Why pane explains the latest collection at the cursor, with its numbers and the flag responsible. Click a pause to pick another.
window-tour-objects = 5. Follow an object
window-tour-objects-help = Click an object in the graph to see its fields, its life so far and what keeps it alive.
window-shortcuts-help = While a control has the focus, keys without Ctrl go to it. Press Escape to leave it.
window-about = About Tenure
window-about-what = Tenure { $version } shows what HotSpot’s garbage collectors do to a heap, and why. It is free software under the MIT licence.
window-about-estimates = Sizes and the order of collections follow HotSpot’s rules. Pause lengths are estimates.
window-about-font = Licence of the Chinese font

## Flags

window-final-flags = Final flags (-XX:+PrintFlagsFinal)
window-initial-flags = Initial flags (-XX:+PrintFlagsInitial)
window-reset = Reset
window-reset-help = Go back to the JDK, machine and flags that this session was opened with
window-collector = Collector
window-meaning-InitialHeapSize = initial heap
window-meaning-MaxHeapSize = maximum heap
window-meaning-NewSize = young generation
window-unset = Leave { $flag } to the JVM
window-command-line = Command line
window-command-line-hint = Type or paste JVM flags
window-sizes = Sizes at start-up
window-adaptive = adaptive
window-bytes = { $count } bytes
window-more-flags = More flags
window-machine = Machine: { $cpus ->
        [one] 1 CPU
       *[other] { $cpus } CPUs
    }, { $ram }
window-machine-help = The JVM picks its default collector, heap size and GC threads from these.
window-cpus = CPUs
window-ram = Memory
window-all-flags = All flags and their origins
window-all-defaults = All flags at their defaults
window-offers = Flags in the comments
window-offers-dismiss = Do not use these flags
window-offer-use = Use these on JDK { $jdk }

window-mode-explore = Explore
window-mode-explore-help = Change the source and the flags, and see the whole run
window-mode-monitor = Monitor
window-mode-monitor-help = Watch the run as if it were live, as in Visual GC and jstat
