term-eden =
    Eden
    Where new objects are allocated. Every young collection empties it.
term-survivor =
    survivor space|survivor
    One of two small spaces. A young collection copies live objects into the empty one.
term-young =
    young generation
    Eden and the two survivor spaces.
term-old =
    old generation
    Where objects go that have lived long, or that did not fit the young generation.
term-minor =
    young collection|minor collection|minor GC
    A pause that collects only the young generation. Its cost follows what survives.
term-major =
    major collection|major GC
    A loose name for any collection of the old generation: a full collection, or a concurrent cycle.
term-full =
    full collection|full GC
    A pause that collects the whole heap, and unloads classes.
term-mixed =
    mixed collection|mixed pause
    A pause of G1 that collects the young regions and some old ones.
term-promotion =
    promotion|promoted|promote
    Moving an object from the young generation to the old one.
term-guarantee =
    promotion guarantee
    The test, before a young collection, that the old generation has room for what it usually promotes.
term-threshold =
    tenuring threshold
    The age at which an object is promoted. It can change at every collection.
term-root =
    GC root|root
    A reference from outside the heap, such as a local or a static field. Tracing starts from these.
term-reachable =
    reachable|reachability|unreachable
    An object is reachable if a chain of references leads to it from a root.
term-counting =
    reference counting
    Freeing an object when nothing refers to it. It misses cycles, and HotSpot does not use it.
term-soft =
    soft reference
    Keeps its object while that is used now and then and memory is not short.
term-weak =
    weak reference
    Is cleared when a collection finds nothing firmer that holds its object.
term-phantom =
    phantom reference
    Never gives its object. It only tells, through a queue, that the object is gone.
term-finalizer =
    finalizer|finalization
    A finalize() method. It runs at most once, on a thread of its own, after the object was found dead.
term-metaspace =
    Metaspace
    Memory outside the heap for the metadata of classes, since JDK 8.
term-permgen =
    PermGen|permanent generation
    Where HotSpot kept class metadata up to JDK 7. It had a fixed limit.
term-loader =
    class loader|loader
    The object that defines classes. They can be unloaded only together with it.
term-frame =
    stack frame|frame
    The locals and operands of one method call.
term-direct =
    direct memory|direct buffer
    Memory outside the heap that a small ByteBuffer object owns. It is freed when that object is collected.
term-sweep =
    mark-sweep
    Marks what is alive, and frees the rest where it lies.
term-compact =
    mark-compact
    Marks what is alive, and slides it together.
term-semispace =
    semispace
    Copies what is alive into the other half of the heap.
term-fragmentation =
    fragmentation
    Free memory in holes that are each too small for a large object.
term-tlab =
    TLAB
    A piece of Eden that one thread allocates from without a lock.
term-card =
    card table|card
    The heap is divided into cards of 512 bytes. A store of a reference marks its card dirty, so a young collection need not scan all of the old generation.
term-remembered =
    remembered set
    A record of the references into one part of the heap from the rest.
term-oopmap =
    OopMap
    For one place in a method, which slots and registers hold references.
term-safepoint =
    safepoint
    A place where a thread may be stopped, because its references are known there.
term-safe-region =
    safe region
    A stretch, such as a sleep, in which a thread touches no references and so need not be stopped.
term-stw =
    stop-the-world
    All of the application’s threads stand still.
term-throughput =
    throughput
    The share of time in which the application runs.
term-adaptive =
    adaptive sizing
    Parallel’s habit of resizing its spaces and its threshold after each collection.
term-cycle =
    concurrent cycle
    Marking, and often freeing, done beside the application between short pauses.
term-remark =
    remark
    The pause that ends a concurrent marking, and catches up with what the application changed.
term-cmf =
    concurrent mode failure
    The old generation filled before CMS had finished, so a full collection stops the application.
term-floating =
    floating garbage
    Objects that die during a marking, and stay until the next.
term-tricolour =
    tri-colour marking|tri-colour
    White is not reached, grey is reached but not scanned, and black is scanned.
term-barrier =
    write barrier|load barrier|barrier
    A few instructions that run with each store or load of a reference, to keep the collector informed.
term-incremental =
    incremental update
    A barrier that notes the new reference of a store.
term-satb =
    SATB
    Snapshot at the beginning: a barrier that notes the reference that a store overwrites.
term-region =
    region
    One of the equal pieces into which G1 and Shenandoah divide the heap.
term-humongous =
    humongous
    In G1, larger than half a region. Such an object gets whole regions of its own.
term-stall =
    allocation stall|stall
    A thread waits for memory, because a concurrent collector has fallen behind.
term-degenerated =
    degenerated
    Shenandoah finishes its cycle in a pause, because memory ran out first.
term-leak =
    memory leak|leak
    Objects that stay reachable though the program will never use them again.
term-retained =
    retained size
    The memory that would be freed if one object were gone.
term-p99 =
    TP99|p99
    The time within which 99 of 100 requests are answered.
