space-eden = Eden
space-survivor = Survivor
space-old = Old

pause-young = young
pause-mixed = mixed
pause-full = full
pause-other = in-cycle
pause-title = GC { $index }, { $kind }, { $length }

## Why a pause began

why-eden-full = Eden was full: { $request } was asked for, and { $free } of its { $capacity } was free.
why-no-room-in-old = An object of { $request } { $bypass ->
        [pretenured] was large enough to be pretenured
        [larger-than-eden] was larger than all of Eden
        [half-of-eden] was at least half as large as Eden
       *[heap-almost-full] found Eden still full from the last collection
    }, and Old had only { $free } free for it.
why-requested = { $caller ->
        [person] You pressed Perform GC, which calls System.gc().
       *[program] The program called System.gc().
    }
why-young-before-full = Parallel collects the young generation first, to leave the full collection less to do.
why-guarantee-failed = A young collection was not risked: it might promote { $expected }, and Old had room for { $old_free }.
why-young-not-emptied = A young collection needs an empty survivor space, and both still held objects.
why-after-promotion-failure = The young collection just before could not promote its survivors, so the whole heap was collected.
why-still-no-room = After the young collection, { $request } still did not fit the { $eden_free } free in Eden.
why-old-had-to-grow = Old had to grow during the young collection just before, and on this JDK that brings a full collection.
why-old-full = The young collection just before left only { $free } free in Old.
why-next-promotion = The next young collection might promote { $expected }, and Old has only { $old_free } free, so it was collected ahead of time.
why-last-ditch = There was still no room for { $request }. This was the last try: it clears all soft references and compacts completely.

## What it did

why-survived = { $freed } was garbage and is free again. Of what was alive, { $copied } was copied to the { $capacity } survivor space, one age older.
why-none-survived = { $freed } was garbage and is free again. Nothing was copied to the survivor space.
why-promoted-at-once = { $bytes } went to Old: with a tenuring threshold of 0, whatever survives once is promoted.
why-promoted-by-age = { $bytes } went to Old for having reached age { $threshold }, the tenuring threshold.
why-promoted-early = { $bytes } went to Old for having reached age { $threshold }: earlier collections had lowered the threshold from its maximum of { $max }, to save room or copying in the survivor space.
why-overflowed = { $bytes } went to Old before its time: it did not fit the { $capacity } survivor space.
why-promotion-failed = Promotion failed: { $stranded } fitted neither the survivor space nor Old, so nothing could be freed.
why-dirty-cards = { $cards ->
        [one] One dirty card in Old counted as a root
       *[other] { $cards } dirty cards in Old counted as roots
    }: what an old object refers to survives, even if that old object is dead.
why-compacted = The whole heap was traced and compacted: { $live } was alive, and { $freed } is free again.
why-emptied-into-old = { $bytes } of young objects moved to Old; a full collection ignores their age.
why-left-in-young = { $bytes } stayed in the young generation, because Old is full.
why-dead-wood = { $bytes } of garbage stays at the bottom of Old and counts as used; closing those gaps would mean moving everything above.
why-cleared-idle-soft = { $count ->
        [one] One soft reference was
       *[other] { $count } soft references were
    } cleared for going unused longer than { $idle }.
why-cleared-all-soft = { $count ->
        [one] One soft reference was
       *[other] { $count } soft references were
    } cleared to avoid running out of memory.
why-cleared-weak = { $count ->
        [one] One weak reference was
       *[other] { $count } weak references were
    } cleared.
why-queued-finalizers = { $count ->
        [one] One dead object has
       *[other] { $count } dead objects have
    } a finalize() to run, so only a later collection can free that memory.
why-queued-phantom = { $count ->
        [one] One phantom reference was
       *[other] { $count } phantom references were
    } queued.
why-bypassed-eden = Before this pause, { $bytes } was allocated straight in Old, { $bypass ->
        [pretenured] in objects large enough to be pretenured
        [larger-than-eden] in objects larger than all of Eden
        [half-of-eden] in objects at least half as large as Eden that did not fit its free space
       *[heap-almost-full] because a collection could not make room in Eden
    }.

## What follows

why-threshold-lowered = The tenuring threshold falls from { $from } to { $to }: the survivors up to that age add up to more than the target of { $desired }.
why-threshold-raised = The tenuring threshold rises from { $from } to { $to }: the younger survivors fit the target of { $desired } again.
why-threshold-for-room = The tenuring threshold falls from { $from } to { $to }, because the survivor space is too small.
why-threshold-for-young-cost = The tenuring threshold falls from { $from } to { $to }, because young collections cost more than full ones.
why-threshold-for-full-cost = The tenuring threshold rises from { $from } to { $to }, because full collections cost more than young ones.
why-resized = { $space } { $way ->
        [grew] grew
       *[shrank] shrank
    } from { $from } to { $to }, { $goal ->
        [promotion] to take what was promoted
        [min-free] to keep enough of it free
        [max-free] since too much of it was free
        [follow-old] in step with Old
        [throughput] while collections take more time than the throughput goal allows
        [pause-time] while pauses are longer than their goal
        [footprint] now that the goals are met and memory can be saved
       *[hold-survivors] to suit what usually survives
    }.
why-out-of-memory = Even then { $request } did not fit, so OutOfMemoryError was thrown.
why-overhead-limit = Five full collections in a row took nearly all the time and freed nearly nothing, so OutOfMemoryError was thrown.
why-guarantee-close = It was close: { $expected } was expected to be promoted, and Old had { $old_free }. A real JVM might choose the other kind of collection here.
why-survivor-close = It was close: only { $free } of the survivor space was left. On a real JVM a little might overflow into Old.

## The life of an object

life-born = Allocated in { $space }.
life-born-at-line = Allocated in { $space } at line { $line }.
life-born-in-heap = Allocated in the heap.
life-born-in-heap-at-line = Allocated at line { $line }.
life-reached = GC { $gc } found it alive.
life-survived = GC { $gc } copied it to a survivor space, at age { $age }.
life-reached-age = GC { $gc } promoted it to Old: its age, { $age }, had reached the threshold.
life-overflowed = GC { $gc } promoted it to Old: it did not fit the survivor space.
life-compacted = GC { $gc }, a full one, moved it to { $space }.
life-finalizable = GC { $gc } found it unreachable, and kept it for its finalize() to run.
life-let-go = GC { $gc } cleared the { $strength ->
        [soft] soft
        [phantom] phantom
       *[weak] weak
    } reference to it.
life-freed = GC { $gc } freed it.

## How a run ended

outcome-running = Still running…
outcome-completed = The run finished.
outcome-out-of-memory = OutOfMemoryError: { $message }
outcome-exception = Uncaught exception: { $description }
outcome-deadlock = The program waits for something that can never come.
outcome-time-limit = Stopped at the limit of { $time }.
outcome-statement-limit = Stopped at the limit of { $millions } million statements.
outcome-pause-limit = Stopped at the limit of { $time } spent in pauses.
outcome-thrashing = Stopped: the JVM does little but collect. Its last { $count } pauses took over { $percent }% of the time.
outcome-step-limit = Stopped at the limit of { $millions } million steps of simulation.
outcome-piece-limit = Stopped: the heap holds over { $count } large objects or regions, more than Tenure follows. Use a smaller -Xmx.
outcome-host-memory = Stopped: the program's objects need more than { $size } of this computer's memory. Use a smaller -Xmx.

why-direct-memory-full = A direct buffer did not fit under the limit, so the class library called System.gc() to find dead ones.
why-metaspace-threshold = Loaded classes reached the Metaspace threshold of { $threshold }.
why-metaspace-limit = Metaspace is at its limit of { $max }, so this last attempt clears all soft references.
why-unloaded-classes = Classes of dead loaders were unloaded, which freed { $bytes } of Metaspace.
why-metaspace-threshold-moved = The Metaspace threshold moves from { $from } to { $to }.
outcome-pause-count-limit = Stopped at the limit of { $count } pauses.
