## Files

session-read = The file cannot be read: { $cause }.
session-read-fix = Check its path and its permissions.
session-write = The file cannot be written: { $cause }.
session-write-fix = Choose a folder that exists, has room and can be written to.
session-not-found = there is no such file or folder
session-denied = permission was denied
session-disk-full = there is no room left
session-not-a-file = This is a folder or a device, not a file.
session-not-a-file-fix = Give the path of a file.
session-too-large = A session or a Java file may be no larger than { $most }.
session-too-large-fix = Check that it is the right file, or shorten the program.
session-unknown-kind = Tenure does not read this kind of file.
session-unknown-kind-fix = It reads files whose names end in one of these: { $known }
session-encoding = Line { $line } is not valid { $name }.
session-encoding-fix = Name the file’s encoding: “Reopen as” in the window, or an option such as --encoding gbk.
session-newer = Line { $line }: this is a version { $version } session, and this Tenure reads up to version { $known }.
session-newer-fix = Open it with a newer Tenure. The file has not been changed.
session-broken = Line { $line }, column { $column }: { $flaw }.
session-broken-fix = Mend it in a text editor. The file has not been changed.
session-ends-early = the file ends before the session does
session-too-deep = the brackets are nested too deeply
session-not-a-session = a session starts with `Session(`
session-expected = `{ $sign }` was expected here
session-unclosed-string = a string is never closed
session-missing-field = the field `{ $name }` is missing
session-duplicate-field = the field `{ $name }` is given twice
session-unknown-name = `{ $name }` is not known here
session-nearest-name = Did you mean `{ $name }`?
session-known-names = Use one of these: { $names }
session-protected = The file is there already and cannot be read as a session, so it is left as it is. { $cause }
session-protected-fix = Save under another name.

## The samples

sample-eden-overflow = Eden overflow
sample-eden-overflow-notes =
    Each new page goes into Eden. When the next one does not fit, a young collection copies the few live objects out and empties Eden.

    Drag -Xmn to the left: a smaller Eden fills sooner, so there are more collections.

sample-ageing = Ageing
sample-ageing-notes =
    The elder survives every young collection and grows one age older each time. Once it has reached the tenuring threshold, it moves to Old.

    Click it in the graph to follow its life, then change MaxTenuringThreshold.

sample-premature-promotion = Premature promotion
sample-premature-promotion-notes =
    The last 16 replies, 2 MB in all, are alive at any time. They do not fit the 1 MB survivor space, so they go to Old and die there, until a full collection is needed.

    Set SurvivorRatio to 2: the survivor space holds them, and the full collections go away.

sample-large-object = A large object
sample-large-object-notes =
    Each 4 MB image is over PretenureSizeThreshold, so it skips Eden and is allocated in Old. Only a full collection can free it there.

    Set the threshold to 0, which turns it off: the images then die young.

sample-reference-cycle = A reference cycle
sample-reference-cycle-notes =
    Two nodes refer to each other, so counting references would never free them. HotSpot traces from the roots instead: once both variables are null, the pair is garbage.

    Step with the arrow keys and watch the graph.

sample-leaking-list = A leaking list
sample-leaking-list-notes =
    Every 20 ms a 25 KB order joins a list that is never cleared. Old grows with each collection, then full ones free less and less, until OutOfMemoryError is thrown.

    Raise -Xmx: the end only comes later. Expand the orders in the graph, and click one to see what keeps it alive.
sample-evening-peak = The evening peak
sample-evening-peak-notes =
    A service on JDK 8 whose TP99 spikes at 20:00. The workload was chosen to show the symptoms of a well-known case: in 5 minutes about 55 young and 0.5 full collections, and at the peak 220 and 8. The first hours differ, until Parallel has adapted its sizes.

    Open Compare: the pinned fix is CMS with a larger young generation and enough Metaspace.
session-needs-quotes = text in quotes is needed here; an amount has its unit too, like "64MB", "50MB/s" or "20ms"
