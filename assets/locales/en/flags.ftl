## Why a JVM refuses a command line

flags-write = Write { $option }.
flags-remove = Remove it.
flags-open-quote = The quote in { $word } is never closed.
flags-open-quote-fix = Add the closing quote.
flags-unknown = No JDK from 8 to 25 has an option { $word }.
flags-not-in-jdk = JDK { $jdk } does not have { $word }.
flags-not-in-jdk-fix = Remove it, or choose a JDK that accepts it: { $jdks }.
flags-not-in-jdk-instead = Write { $option } instead, or choose a JDK that accepts it: { $jdks }.
flags-locked = { $word } is { $lock ->
        [diagnostic] a diagnostic
       *[experimental] an experimental
    } option, and is locked.
flags-locked-fix = Put { $option } before it.
flags-malformed = { $word } is not written as the JVM expects. { $kind ->
        [switch] A switch has + or - before its name, and no value.
        [size] It takes a whole number with an optional k, m or g, such as 512m.
        [number] It takes = and a whole number.
        [decimal] It takes = and a number such as 75.0.
       *[text] It takes = and a value.
    }
flags-missing-argument = { $word } must be followed by its argument.
flags-out-of-range = { $word } is outside the range that this JDK allows.
flags-between = Use a value from { $least } to { $most }.
flags-at-least = Use { $least } or more.
flags-at-most = Use { $most } or less.
flags-not-power-of-two = { $word } is not a power of two.
flags-exceeds = { $word } is larger than { $limit }.
flags-exceeds-fix = Lower { $flag } or raise { $limit }.
flags-too-small = { $word } is too small for the JVM to start.
flags-too-large = { $word } is too large for the JVM to start.
flags-eden-too-small = Eden would be { $eden }, and the JVM needs about { $least } of it to start.
flags-eden-too-small-fix = Raise -Xmn or -Xms. A size without k, m or g counts bytes.
flags-needs = { $word } works only together with { $needed }.
flags-needs-fix = Set { $needed } too.
flags-conflict = { $first } and { $second } do not go together.
flags-conflict-fix = Remove one of them.
flags-no-collector = The default collector, { $collector }, is switched off, and no other is on.
flags-foreign-collector = { $word } selects a collector that Tenure does not model.
flags-name-a-collector = Name a collector, such as -XX:+UseSerialGC.
flags-too-many-words = The command line has more than { $most } words.
flags-too-many-words-fix = Keep only the options that begin with -X.
flags-empty-machine = The machine has no CPU or no memory.
flags-empty-machine-fix = Give it at least one CPU and some memory.

## Notes on a command line that is accepted

flags-not-modelled = Accepted, but not modelled: { $words }
flags-obsolete = JDK { $jdk } warns about { $word } and ignores it.
flags-ignored = { $word } is not valid here; IgnoreUnrecognizedVMOptions skips it.
flags-unexpanded = What { $word } holds is unknown. Paste its flags in its place.
flags-after-program = { $word } comes after { $program }, so it goes to the program and not to the JVM.
flags-overridden = { $word } is overridden by the later { $by }.
flags-displaced = { $flag } is ignored, because { $by } sets the size of the young generation.
flags-goal-off = { $by } fixes the size of the young generation, so G1 no longer steers by its pause goal, MaxGCPauseMillis.
flags-only-first-cycles = InitiatingHeapOccupancyPercent holds only until G1 has timed three cycles; -XX:-G1UseAdaptiveIHOP makes it last.
flags-no-effect = { $flag } has no effect with { $collector }.
flags-adjusted = The JVM changes { $word } to { $used }.
flags-parnew-as-serial = ParNew without CMS is paired with Serial Old. It follows Serial's rules with several copying threads, and is shown as Serial.
flags-origin = { $origin ->
        [user] command line
        [ergonomic] ergonomic
       *[default] default
    }

## One line for each flag

flag-UseSerialGC = Collect with one thread while the program is stopped.
flag-UseParallelGC = Collect with several threads while the program is stopped, for throughput.
flag-UseConcMarkSweepGC = Mark and sweep Old while the program runs.
flag-UseG1GC = Collect regions, those with the most garbage first, within a pause goal.
flag-UseZGC = Mark and move objects while the program runs, with coloured pointers.
flag-UseShenandoahGC = Mark and move objects while the program runs, with forwarding pointers.
flag-UseParNewGC = Copy the young generation with several threads, as CMS does.
flag-NeverActAsServerClassMachine = Default to Serial, whatever the machine.
flag-AlwaysActAsServerClassMachine = Choose the default collector as on a large machine.
flag-ActiveProcessorCount = The number of CPUs that the JVM assumes.
flag-InitialHeapSize = The size of the heap at the start.
flag-MaxHeapSize = The size that the heap may grow to.
flag-NewSize = The size of the young generation at the start. -Xmn sets its maximum too.
flag-MaxNewSize = The size that the young generation may grow to.
flag-MinHeapSize = The size that the heap may shrink to. -Xms sets it too.
flag-OldSize = The size of the old generation at the start.
flag-NewRatio = How many times as large Old is as the young generation.
flag-SurvivorRatio = How many times as large Eden is as one survivor space.
flag-MaxRAM = The memory that default heap sizes are worked out from.
flag-ErgoHeapSizeLimit = A cap on the largest heap, without -Xmx. 0 is none.
flag-MaxRAMPercentage = The largest heap as a percentage of memory, without -Xmx.
flag-MinRAMPercentage = The largest heap as a percentage of memory, on a machine with about 250 MB or less.
flag-InitialRAMPercentage = The initial heap as a percentage of memory, without -Xms.
flag-MaxRAMFraction = MaxRAMPercentage as a divisor.
flag-MinRAMFraction = MinRAMPercentage as a divisor.
flag-InitialRAMFraction = InitialRAMPercentage as a divisor.
flag-MinHeapFreeRatio = Grow when less than this percentage is free after a full collection.
flag-MaxHeapFreeRatio = Shrink when more than this percentage is free after a full collection.
flag-MinHeapDeltaBytes = The least that the heap grows or shrinks by.
flag-ShrinkHeapInSteps = Shrink over several full collections instead of at once.
flag-MaxTenuringThreshold = The most young collections that an object survives before it is promoted.
flag-InitialTenuringThreshold = The promotion age that adaptive sizing starts from.
flag-TargetSurvivorRatio = Promote earlier when a survivor space is fuller than this percentage.
flag-PretenureSizeThreshold = Objects at least this large that miss the TLAB go straight to Old. 0 is off.
flag-AlwaysTenure = Promote every object at its first collection.
flag-NeverTenure = Promote only what does not fit the survivor space.
flag-UseAdaptiveSizePolicy = Resize the spaces to meet the pause and throughput goals.
flag-MaxGCPauseMillis = The pause length to aim for, in milliseconds. It is a goal, not a limit.
flag-GCTimeRatio = Aim to run the program this many times as long as the collector.
flag-ParallelGCThreads = The threads that work during a pause.
flag-ConcGCThreads = The threads that collect while the program runs.
flag-UseParallelOldGC = Compact with several threads. Off gives Parallel Scavenge with Serial Old.
flag-InitialSurvivorRatio = How many times as large the young generation is as one survivor space at the start.
flag-MinSurvivorRatio = A survivor space may grow to the young generation divided by this.
flag-UseGCOverheadLimit = Throw OutOfMemoryError when collecting takes nearly all the time and frees almost nothing.
flag-GCTimeLimit = The percentage of time in collections that counts towards the overhead limit.
flag-GCHeapFreeLimit = The percentage of free heap below which a collection counts towards the overhead limit.
flag-ScavengeBeforeFullGC = Run a young collection before a full one.
flag-HeapMaximumCompactionInterval = Compact completely after this many full collections that did not.
flag-MarkSweepDeadRatio = The percentage of Old that a full collection may leave as garbage, to move less.
flag-MarkSweepAlwaysCompactCount = Leave no garbage in every full collection whose number is a multiple of this.
flag-CMSInitiatingOccupancyFraction = Start a cycle when Old is fuller than this percentage.
flag-UseCMSInitiatingOccupancyOnly = Start cycles by occupancy alone, not by prediction.
flag-CMSScavengeBeforeRemark = Run a young collection before the remark pause.
flag-CMSTriggerRatio = The percentage of MinHeapFreeRatio that may fill before a cycle starts.
flag-CMSBootstrapOccupancy = The percentage of Old at which the first cycle starts.
flag-CMSWaitDuration = How many milliseconds the background thread waits for a young collection.
flag-G1HeapRegionSize = The size of a region. An object of more than half of it is humongous.
flag-InitiatingHeapOccupancyPercent = Start marking when Old holds this percentage of the heap.
flag-G1UseAdaptiveIHOP = Learn when to start marking from earlier cycles.
flag-G1NewSizePercent = The least percentage of the heap that is young.
flag-G1MaxNewSizePercent = The largest percentage of the heap that is young.
flag-G1ConfidencePercent = How much of a deviation G1 adds to its predictions, in percent.
flag-G1PeriodicGCInterval = A marking cycle starts after this many milliseconds without a collection; 0 means never.
flag-G1EagerReclaimHumongousObjects = Whether young pauses free dead humongous arrays of primitives.
flag-G1ReservePercent = The percentage of the heap kept free to copy into.
flag-G1HeapWastePercent = Stop mixed collections when less than this percentage of the heap can be freed.
flag-G1MixedGCCountTarget = The number of mixed collections to spread the old regions over.
flag-G1MixedGCLiveThresholdPercent = Leave old regions alone whose live percentage is above this.
flag-G1OldCSetRegionThresholdPercent = The most old regions in one mixed collection, as a percentage of the heap.
flag-GCPauseIntervalMillis = The milliseconds within which pauses should add up to at most MaxGCPauseMillis.
flag-SoftMaxHeapSize = The heap size to stay under where that is possible.
flag-ZGenerational = Give ZGC a young and an old generation.
flag-ZAllocationSpikeTolerance = How many times the usual allocation rate to be ready for.
flag-ZProactive = Collect early when that costs little.
flag-ShenandoahRegionSize = The size of a region.
flag-ShenandoahMinFreeThreshold = Start a cycle when less than this percentage of the heap is free.
flag-ShenandoahGarbageThreshold = The percentage of garbage that makes a region worth collecting.
flag-DisableExplicitGC = Make System.gc() do nothing.
flag-ExplicitGCInvokesConcurrent = Make System.gc() start a concurrent cycle instead of a full collection.
flag-SoftRefLRUPolicyMSPerMB = How many milliseconds an unused soft reference lasts for each free megabyte.
flag-MaxDirectMemorySize = The limit for direct buffers. Unless given, it is the largest heap.
flag-ThreadStackSize = The size of a stack in KB, also set by -Xss. It limits the depth of recursion.
flag-MetaspaceSize = The size of class metadata that causes its first collection.
flag-MaxMetaspaceSize = The limit for class metadata.
flag-MinMetaspaceFreeRatio = Raise the metadata threshold when less than this percentage is free.
flag-MaxMetaspaceFreeRatio = Lower the metadata threshold when more than this percentage is free.
flag-UseTLAB = Give each thread its own piece of Eden to allocate in.
flag-ResizeTLAB = Resize each thread's buffer after a collection.
flag-TLABSize = The first size of a thread's buffer. 0 lets the JVM choose.
flag-TLABWasteTargetPercent = The percentage of Eden that half-used buffers may waste.
flag-TLABRefillWasteFraction = Give up a buffer only when less than its size divided by this is free.
flag-UseCompressedOops = Store references in 4 bytes instead of 8, in heaps under 32 GB.
flag-UseCompressedClassPointers = Store an object's class in 4 bytes instead of 8.
flag-UseCompactObjectHeaders = Shrink object headers to 8 bytes.
flag-ObjectAlignmentInBytes = Round every object's size up to a multiple of this.
flag-UseSharedSpaces = Load the JDK's own classes and objects from an archive. -Xshare:off turns it off.
flag-PrintFlagsFinal = List the flags with the values that the JVM settles on.
flag-PrintFlagsInitial = List the flags with their defaults.
flag-HeapDumpOnOutOfMemoryError = Take a heap dump at the first OutOfMemoryError.
flags-young-fills-heap = The young generation is as large as the whole heap, so old objects get only what it leaves over. Lower -Xmn, or raise -Xmx.
