## Files and limits

file-shrank = it became shorter while it was being read
file-shrank-fix = Something truncated or rotated it. Open it again, or work on a copy.
file-over-size-limit = it would be larger than the system allows for a file
file-read-only-disk = the disk is read-only
file-exists = something of that name is there already
log-barren = More than { $most } of this input has no collection in it.
log-barren-fix = Check that it is the right file. If it is, cut out the part that the GC log is in.
dump-no-memory = Retained sizes need about { $needed } of memory for this dump, and the system will not give that much.
dump-no-memory-fix = Use a computer with more memory. `tenure dump --histogram` counts the classes with very little.
java-no-memory = The system would not give the compiler the memory for its thread.
java-no-memory-fix = Close other programs, or raise `ulimit -v`.
log-over-other = { $name } is there already and is not a log that Tenure wrote, so it is left as it is.
log-over-other-fix = Give --log another name.
dump-sharer = Another holder is { $holder }.
compare-too-many = That is { $count } runs, and a comparison takes at most { $most }.
compare-too-many-fix = Remove some pins from the session, or leave out some --with.
cli-panic = Tenure has stopped on a fault of its own. No file was left half written.
cli-panic-fix = Please report it with the lines above, the command, its input and the version, { $version }. Other flags may avoid it.

## Options that meet a file’s own

cli-method-needs-java = --method chooses a method of a Java program, and this is a workload.
cli-method-needs-java-fix = Leave it out.
until-past-workload = The workload lasts { $duration }, so the run ends there and not at { $until }. Raise its `duration` to go further.
until-past-log = The real run lasts { $duration }, so the prediction ends there and not at { $until }. To go further, --save the fitted workload and raise its `duration`.
until-within-log = The prediction covers { $until }, while the real figures are of the whole { $duration }.
adjust-kept-heap = With another collector only the heap’s size is kept ({ $flags }). Give -Xmx to choose another.
adjust-dropped = { $flags } is left out, since a JVM would ignore { $given } beside it.
adjust-moved = { $flag } is used as well, since a JVM would not start with { $given } alone.

## tenure samples

cli-command-samples = List the samples and lessons that are built in, or write them to a folder
cli-option-into = Write them to this folder. A file that is there already stays
samples-how = `tenure samples --into saved` writes them to the folder saved. The window has them under Samples and Learn.
samples-kept = Files that were there already, and stay as they are: { $count }
samples-written = Files written to { $folder }: { $count }
cli-command-samples-examples =
    Examples:
      tenure samples --into saved
      tenure run saved/eden-overflow.ron
