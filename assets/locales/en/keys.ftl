## Names of what has no caption

keys-scroll = Scrolling area
keys-between = Divider between { $first } and { $second }
keys-below-strip = Divider above the panes
keys-steps = Steps
keys-rows = Rows: { $head }
keys-log-lines = Lines of the log
keys-plot-of = Plot: { $figure }

## The help page

keys-moving = Moving the focus
keys-moving-help = Tab and Shift+Tab go from control to control, and F6 and Shift+F6 from pane to pane. Enter or Space presses.
keys-plot = In a plot
keys-plot-help = ← and → move the cursor, or in Pauses go from pause to pause. + and − zoom.
keys-graph = In the object graph and the region map
keys-graph-help = The arrows pan the graph, + and − zoom it, and Tab goes on to its boxes. In the map, the arrows select a region.
keys-list = In a table, a log or a text that scrolls
keys-list-help = ↑, ↓, Page Up, Page Down, Home and End move. Enter selects a row, → opens it and ← closes it. Ctrl+C copies a line of a log.
keys-divider = On a divider
keys-divider-help = The arrows resize the panes.
keys-editor = In the program
keys-editor-help = Tab indents once you have clicked or typed there. F6 leaves.
