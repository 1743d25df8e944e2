heap-tab-objects = Objects
heap-tab-regions = Regions
heap-tab-areas = Stacks
heap-title-regions = Region map
heap-title-areas = Data areas
heap-title-region = Region

region-map = { $count } regions of { $size }
region-title = Region { $index } · { $role }
region-role-uncommitted = Uncommitted
region-role-uncommitted-help = Reserved for the heap, but without memory behind it yet.
region-role-free = Free
region-role-free-help = Empty, and ready for any role.
region-role-eden = Eden
region-role-eden-help = New objects are allocated here.
region-role-survivor = Survivor
region-role-survivor-help = Young objects that have survived a collection.
region-role-old = Old
region-role-old-help = Objects that have been promoted.
region-role-regular = In use
region-role-regular-help = Holds objects of any age: this heap has no generations.
region-role-humongous = Humongous
region-role-humongous-help = One large object has these regions to itself.
region-chosen = Collection set
region-chosen-help = It is in the collection set: its live objects are copied out, and it becomes free.
region-candidate = Candidate
region-candidate-help = It holds enough garbage to be evacuated, and waits for its turn.
region-emptied = Just emptied
region-emptied-help = The last collection emptied it.
region-garbage = Garbage
region-garbage-help = A region fills from the bottom. The paler part is what the last marking found dead.
region-used = { $used } of { $size } is used.
region-live = { $live } counts as live: { $share } of that.
region-live-unknown = No marking has seen it, so the collector does not know how much is live.
region-young = Every young collection takes all young regions, however much is live in them.
region-all-garbage = Nothing in it was alive, so it was freed without copying.
region-humongous = A large object is never copied. Its regions are freed when it is found dead.
region-new-since-marking = It was filled after marking began, so all of it counts as live until the next cycle.
region-too-live = Not chosen: { $live } is live, and copying pays only below { $limit }.
region-ranked = With { $garbage } of garbage it ranks { $rank } of { $of }: the most garbage for the least copying goes first.
region-not-worth-it = Not chosen: what is left to gain, { $garbage }, is within the { $tolerated } of waste that is tolerated.
region-evacuation-failed = There was no room for its { $live } of live objects, so they stayed where they were.
region-contents = Contents, dead or alive
region-more = and { $count } more
region-referrer = { $region } ({ $count })

areas-per-thread = Each thread has its own stack, program counter and native stack
areas-shared = All threads share
areas-thread = { $name }: { $activity }, stack depth { $depth }
areas-running = running
areas-runnable = ready to run
areas-sleeping = sleeping
areas-waiting = waiting
areas-blocked = blocked on a lock
areas-ended = ended
areas-counter = Program counter: instruction { $counter } of { $method }()
areas-native-busy = Native stack: inside a native method
areas-native-empty = Native stack: empty
areas-monitor = holds a lock
areas-line = line { $line }
areas-select = Select this object
areas-heap = Heap: { $used } of objects, arrays and static fields
areas-metaspace = Metaspace: { $used } of class metadata and code
areas-class-loaded = { $name }: loaded, not yet initialized
areas-class-initialized = { $name }: initialized
areas-application-loader = The source's classes stay, because the application's loader is always alive.
areas-own-classes = In loaders of the program's own: { $kept } kept, { $dead } waiting to be unloaded, { $unloaded } unloaded.
areas-held-by-instance = stays: an instance is alive
areas-held-by-loader = stays: its loader is alive
areas-held-by-class = stays: its Class object is referred to
areas-unloadable = unreachable: goes at the next whole-heap collection
region-referrers =
    { $count ->
        [0] No other region refers into it
        [one] One other region refers into it
       *[other] { $count } other regions refer into it
    }
