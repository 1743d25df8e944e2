cli-option-follow = Print each pause as it is logged, through truncation and rotation; with --json, one object a line
follow-cannot-grow = { $name } cannot be followed: it is zipped, rotated away, or no plain file.
follow-cannot-grow-fix = Name the file that the JVM is writing, pipe the log into -, or leave out --follow.
follow-waiting = No pause has been logged yet. Waiting for one; Ctrl+C stops.
follow-new-run = JVM run { $number }
