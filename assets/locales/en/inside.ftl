# Stepping inside a collection.

window-command-step-inside = Step through the collection
inside-enter = Step through it
inside-title = Inside { $name }
inside-title-cycle = Inside the concurrent cycle from GC { $first } to GC { $last }
inside-leave = Back to the run
inside-waiting = Running the collection again…
inside-nothing = This collection could not be run again.
inside-position = Step { $step } of { $steps }
inside-scrubber = Step
inside-first = First step
inside-previous-part = Previous part
inside-previous = Previous step
inside-next = Next step
inside-next-part = Next part
inside-graph = The objects that are followed
inside-strip = The heap by address
inside-selection-help = Select an object in the graph before you enter, and it is followed however large the heap.
inside-region = { $space } { $region }
inside-region-plain = Region { $region }
inside-region-free = Free
inside-place = { $area } + { $address } B
inside-jvm-objects = JVM start-up data
inside-reached-jvm = The JVM itself holds its start-up data ({ $size }), which is followed as one block and turns black.
inside-gone = garbage
inside-parts = { $size } in { $count } parts
inside-age = age { $age }
inside-good-colour = Good colour: { $colour }
inside-key-white = White
inside-key-white-help = Not reached. What is still white at the end is garbage.
inside-key-grey = Grey
inside-key-grey-help = Reached, but its references have not been followed yet.
inside-key-black = Black
inside-key-black-help = Reached, and all its references followed.
inside-key-unjudged = Not collected
inside-key-unjudged-help = The trace does not judge it, so it stays, dead or alive.
inside-key-stale = Stale reference
inside-key-stale-help = It still has the address that its target has left.
inside-key-bad-colour = Bad colour
inside-key-bad-colour-help = The pointer's colour is not the good one, so the load barrier looks at it before it is used.
inside-key-others = Other objects
inside-key-others-help = Those that are not followed one by one. The height shows how much of that stretch they fill.
inside-key-forwarded = Forwarding
inside-key-forwarded-help = Where a moved object lay. That place now leads to the copy.
inside-key-dead = Dead
inside-key-dead-help = Where an object lay that was found to be garbage.
inside-key-condemned = Being collected
inside-key-condemned-help = The spaces or regions that this pause collects.
inside-safepoint-requested = The JVM asks every thread to stop at a safepoint, where it is known which of their variables hold references.
inside-thread-running = Thread “{ $name }” is running{ $line }, and stops at its next poll or call into the JVM.
inside-thread-runnable = Thread “{ $name }” is runnable{ $line }, so the JVM waits until it reaches a poll, at a method's return or a loop's end.
inside-thread-sleeping = Thread “{ $name }” sleeps{ $line }, which is a safe region: nobody waits for it, and if it wakes it may not go on until the pause ends.
inside-thread-waiting = Thread “{ $name }” waits{ $line }, which is a safe region: it changes no reference, so it counts as stopped.
inside-thread-blocked = Thread “{ $name }” is blocked on a lock{ $line }, which is a safe region, so it counts as stopped.
inside-thread-ended = Thread “{ $name }” has ended.
inside-at-line = { " " }at line { $line }
inside-safepoint = The world is stopped, with { $polling ->
    [one] 1 thread
   *[other] { $polling } threads
  } at a poll and { $safe } in a safe region; the time to safepoint is that of the slowest to reach a poll, here at most one statement. A real JVM needs about 1 µs if no other thread runs, and about 0.1 ms if one does.
inside-safepoint-workload = The world is stopped: every thread has reached a safepoint, in a time that a workload does not model.
inside-roots-locals = Roots: the stack frames of thread “{ $thread }” hold { $count ->
    [one] 1 reference
   *[other] { $count } references
  }.
inside-roots-locals-none = Roots: the stack frames of thread “{ $thread }” hold no references.
inside-roots-threads = Roots: the Thread object of each of { $count ->
    [one] 1 live thread
   *[other] { $count } live threads
  }.
inside-roots-threads-none = Roots: the program has made no Thread object that is alive.
inside-roots-monitors = Roots: { $count ->
    [one] 1 object
   *[other] { $count } objects
  } locked by synchronized.
inside-roots-monitors-none = Roots: no thread holds a monitor.
inside-roots-statics = Roots: static fields hold { $count ->
    [one] 1 reference
   *[other] { $count } references
  }.
inside-roots-statics-none = Roots: no static field of the program holds a reference.
inside-roots-constants = Roots: string constants, which are interned, hold { $count ->
    [one] 1 reference
   *[other] { $count } references
  }.
inside-roots-constants-none = Roots: no string constant has been used yet.
inside-roots-native-handles-none = Roots: there are no native (JNI) handles, since the program calls no native code of its own.
inside-roots-jvm = Roots: the JVM and its library hold { $count ->
    [one] 1 reference
   *[other] { $count } references
  } for themselves.
inside-roots-jvm-none = Roots: the JVM holds none of the program's objects for itself.
inside-trace-young = Only the young generation is collected: its objects start white, and what is still white at the end is garbage.
inside-trace-set = The collection set has { $young } of young regions and { $old } of old or humongous ones, and its objects start white.
inside-trace-all = The whole heap is collected: every object starts white, and what is still white at the end is garbage.
inside-trace-concurrent = A marking begins that will go on beside the program: the objects that it judges start white, and a barrier now watches references change.
inside-cards = Instead of tracing the old generation, the collector takes the { $count ->
    [one] 1 old object
   *[other] { $count } old objects
  } on dirty cards as extra roots.
inside-cards-none = No card is dirty: no old object refers to a young one, so there are no extra roots.
inside-card-dirtied = When { $count ->
    [one] 1 old object
   *[other] { $count } old objects
  } came to refer into another region, the write barrier marked the 512-byte card around that field as dirty.
inside-card-queued = The barrier also put each dirty card on its thread's queue, so that the store itself stayed quick.
inside-card-refined = Refinement, or now this pause, takes the cards off the queues and enters each in the remembered set of the region that it refers to.
inside-remembered-sets = The remembered sets of the collection set name { $count ->
    [one] 1 object
   *[other] { $count } objects
  } outside it as extra roots.
inside-young-as-roots = This marking judges only the old generation, so every young object counts as a root, dead or alive.
inside-cohorts = A workload has cohorts in place of objects, and the survival curve of each says how much of it the roots reach.
inside-draining = The collector now takes grey objects one at a time and follows their references, until none is grey.
inside-references = Reference processing looks at the { $count ->
    [one] 1 reference
   *[other] { $count } references
  } set aside: first soft and weak ones, then finalizers, and phantom ones last.
inside-sweep-holes = The sweep goes through the space by address, and puts the room of each white object on a free list, without moving anything.
inside-sweep = Nothing is grey any more, so what is still white is garbage, and nothing needs to be done to it.
inside-sliding = Live objects now move together, in the order of their addresses, so that the free space is in one piece.
inside-evacuating = The live objects of the chosen regions are now moved out, so that those regions can be freed whole.
inside-swapped = Eden and { $emptied } are emptied at a stroke, and the survivor spaces swap roles: { $filled } is now “from” and { $emptied } is “to”.
inside-reached-root = The root { $root } ({ $place }) refers to { $object }, which turns grey.
inside-reached-holder = { $holder } refers to { $object }, which turns grey.
inside-reached-other = An object that is not shown refers to { $object }, which turns grey.
inside-reached-finalizer = { $object } turns grey after all, with everything that it holds, since its finalize() must find it whole.
inside-reached-barrier = The barrier catches a reference to { $object } and turns it grey, so that the marking cannot miss it.
inside-reached-curve = Of { $object }, { $live } out of { $size } is still alive.
inside-resurrected = { $object } is reached again and turns grey: its finalize() has resurrected it, which works only once.
inside-holds = { $object } is not being collected, so it is scanned as a root, whether it is itself dead or alive.
inside-scanned = { $object } has no references left to follow, and turns black.
inside-scanned-reference = { $object } turns black, but its referent is set aside and not followed, since the reference is not strong ({ $strength }).
inside-moved-survived = { $object } ({ $size }) is copied to { $to } and is now of age { $age }, while its old place forwards to the copy.
inside-moved-reached-age = { $object } ({ $size }) has reached the tenuring threshold, so it is promoted to { $to }, while its old place forwards to the copy.
inside-moved-overflowed = { $object } ({ $size }) does not fit the survivor space, so it is promoted early to { $to }, while its old place forwards to the copy.
inside-moved-compacted = { $object } moves from { $from } to { $to }.
inside-moved-zgc = { $object } ({ $size }) is relocated to { $to }, and the forwarding table of its old page records that.
inside-moved-shenandoah = { $object } ({ $size }) is copied to { $to }, and the header of the old copy becomes a forwarding pointer.
inside-stays = { $object } stays where it is.
inside-stays-promoted = { $object } becomes old where it lies, with its whole region.
inside-let-go-soft = Only a soft reference holds { $object }, and it has gone unused too long for the memory left, so it is cleared and will join its queue, if it has one.
inside-let-go-weak = Only a weak reference holds { $object }, so that is cleared, and the Reference Handler thread will put it on its queue, if it has one.
inside-let-go-final = { $object } is unreachable but has a finalize(), so it is queued for the Finalizer thread, and only a later collection can free it.
inside-let-go-phantom = { $object } is past any resurrection, so its phantom reference is cleared and will join its queue.
inside-freed = { $object } ({ $size }) was not reached, and is garbage.
inside-freed-finalized = { $object } ({ $size }) was not reached, and finalize() runs only once, so this time it is garbage.
inside-counted = The reference count of { $object } is { $count }, so it stays, whether or not a root leads to it.
inside-freed-count = The reference count of { $object } is zero, so it is freed.
inside-half = Half { $number }
inside-others = Of the objects that are not shown: { $list }.
inside-others-separator = { "; " }
inside-others-reached = { $count } reached
inside-others-survived = { $count } ({ $bytes }) copied to a survivor space
inside-others-promoted = { $count } ({ $bytes }) promoted
inside-others-moved = { $count } ({ $bytes }) moved
inside-others-let-go = { $count } no longer held by their references
inside-others-freed = { $count } ({ $bytes }) found to be garbage
inside-program-ran = Meanwhile the program has run on, with { $count ->
    [one] 1 allocation
   *[other] { $count } allocations
  } and { $pauses ->
    [one] 1 other collection
   *[other] { $pauses } other collections
  }.
inside-workload-ran = Meanwhile the workload has run on, with { $pauses ->
    [one] 1 other collection
   *[other] { $pauses } other collections
  }.
inside-adjusted = Every reference to an object that moved is set to its new address.
inside-resumed = The pause ends after { $length }, with the heap going from { $before } to { $after }, and the threads go on.
inside-phase = Beside the program, for { $length }: { $help }
inside-phase-instant = Outside any pause: { $help }
inside-flips-marking = The good colour becomes { $colour }, which makes every pointer in the heap bad until marking or a load barrier has been through it.
inside-flips-remapped = The good colour becomes Remapped, so every pointer is bad again, and the load barrier checks whether its target has moved.
inside-load-zgc = If the program now loads “{ $slot }” from { $holder }, the load barrier sees the bad colour, finds { $object } in the forwarding table, and heals the field with the new address.
inside-load-shenandoah = If the program now loads “{ $slot }” from { $holder }, the load-reference barrier sees that it leads into the collection set, follows the forwarding pointer to { $object }, and heals the field.
inside-load-none = No object shown holds a reference to one that moved, but the barrier would heal such a reference as the program loaded it.
inside-updated = The collector goes through the heap and points every stale reference at the new copy, after which the old regions can be freed.
inside-left-stale = ZGC does not look for the other stale references ({ $count } shown): each is healed when it is loaded, or by the next marking.
inside-finished = That is all that this cycle does.
inside-trace-unguarded = A marking begins that will go on beside the program: the objects that it judges start white, and no barrier watches references change. | 开始一次与程序并发的标记：它要判断的对象起初都是白色，而且没有任何屏障监视引用的变化。
inside-stored = Meanwhile the program{ $line } points “{ $slot }” of { $object } at { $other }. | 与此同时，程序{ $line }让 { $object } 的“{ $slot }”指向 { $other }。
inside-unlinked = Meanwhile the program{ $line } overwrites “{ $slot }” of { $object }, which no longer refers to { $other }. | 与此同时，程序{ $line }改写了 { $object } 的“{ $slot }”，它不再引用 { $other }。
inside-reached-update = Incremental update sees the new reference to { $object }, and turns it grey. | 增量更新屏障发现了指向 { $object } 的新引用，把它变为灰色。
inside-reached-satb = SATB sees the reference to { $object } that is being overwritten, and turns it grey, whether or not it is still needed. | SATB 屏障记下了即将被覆盖的、指向 { $object } 的引用，把它变为灰色，不论它是否还有用。
inside-moved-semispace = { $object } ({ $size }) is copied to { $to }, which is used from now on, while its old place forwards to the copy. | { $object }（{ $size }）被复制到此后使用的{ $to }，原位置留下指向副本的转发地址。
