dump-many = { $count } { $class }
dump-one = one { $class }
dump-suspect-alone = { $holder } holds { $objects }, { $percent }% of the heap ({ $size }).
dump-suspect-shared = { $holder } and other holders share { $objects }, { $percent }% of the heap ({ $size }).
dump-suspect-scattered = Many holders keep { $objects }, { $percent }% of the heap ({ $size }). One of them: { $holder }.
dump-suspect-thread-local = { $holder } holds { $objects } in { $threads ->
        [one] one thread
       *[other] { $threads } threads
    }, { $percent }% of the heap ({ $size }).
dump-suspect-finalizer = The finalizer’s backlog holds { $objects }, { $percent }% of the heap ({ $size }), until finalize() has run.
dump-suspect-classes = { $sentence } It keeps { $count } classes from being unloaded.
dump-thread-local = The ThreadLocal in { $holder }
dump-thread-local-lost = A ThreadLocal that was dropped without remove()
dump-suspects = Leak suspects
dump-no-suspects = No leak suspect: nothing in the program holds both 5% of the heap and 512 KB.
dump-root-thread = thread “{ $name }”
dump-unnamed-local = (local)
dump-folded = { $count ->
        [one] (through 1 object)
       *[other] (through { $digits } objects)
    }
dump-packing = { $header }-byte headers, { $reference }-byte references
dump-layout-inferred = { $packing }, aligned to { $alignment }, as the dump itself tells
dump-layout-chosen = { $packing }, aligned to { $alignment }, as you chose
dump-layout-assumed = { $packing }, aligned to { $alignment }; the dump does not tell
dump-stage-unzipping = Unzipping
dump-stage-counting = Counting objects
dump-stage-indexing = Indexing objects
dump-stage-linking = Following references
dump-stage-dominators = Working out retained sizes
dump-stage-paths = Looking for paths and suspects
dump-cut-off = The dump is cut off after { $size }. This is what it holds up to there; objects whose holders or roots are missing count as garbage.
dump-unreadable = The dump is damaged at byte { $at }, so some of its objects are left out, and those that they held count as garbage.
dump-not-a-dump = This is not an HPROF heap dump.
dump-not-a-dump-fix = Take one with: jcmd PID GC.heap_dump heap.hprof. Unpack a zip or tar archive first; .gz opens as it is.
dump-android = This is an Android heap dump, not HotSpot’s.
dump-android-fix = Convert it with the Android SDK’s hprof-conv. Its sizes will still follow HotSpot’s layout.
dump-no-objects = This dump has no objects.
dump-breaks-off = The dump breaks off at byte { $at }, before its first object.
dump-no-objects-fix = Copy the file again, or free some disk space and take a new dump.
dump-changed = The file changed while it was being read.
dump-changed-fix = Wait until the JVM or the copy has finished, and open it again.
dump-too-large = The dump is too large. Tenure reads up to { $objects } objects and { $references } references, and unzips up to { $size }.
dump-unzip = The dump could not be unzipped into the temporary folder: { $cause }
dump-unzip-fix = Free some space there, set TMPDIR to another folder, or unzip the file yourself.
dump-total = { $objects } objects, { $size }
dump-class = Class
dump-instances = Instances
dump-shallow = Shallow
dump-retained = Retained
dump-garbage = Garbage
dump-more-classes = { $count } more classes; --top shows them.
dump-no-such-class = No class has “{ $text }” in its name.
dump-grown = Since { $name }
dump-model-end = The model’s heap at { $at }.
dump-model-out-of-memory = The model’s heap at its first OutOfMemoryError, at { $at }.
dump-takes-no-flags = A real heap dump has no use for JVM flags, --method or --until. To set its layout, use --header and --reference.
cli-command-dump = Read a heap dump, or take one of a model’s run, and name its leak suspects
cli-command-dump-examples = Examples:
      tenure dump heap.hprof
      tenure dump later.hprof.gz --against earlier.hprof.gz
      tenure dump Leak.java -- -Xmx20m
cli-option-histogram = Only count the classes, which is much faster
cli-option-top = How many classes to list
cli-option-class = Only the classes with this in their name
cli-option-against = An earlier dump; list what has grown since
cli-option-threads = Also list the threads and their frames
cli-option-header = The size of an object’s header in bytes, in place of the inferred one
cli-option-reference = The size of a reference in bytes, in place of the inferred one
dump-root-jvm = The JVM itself
dump-root-frame = A local in { $owner }
