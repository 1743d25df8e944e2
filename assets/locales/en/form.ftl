## The workload form

window-pane-workload = Workload
form-new = New workload
form-refused = Cannot run the workload. { $cause }
form-mistake = { $field }: { $cause }
form-value-help = Drag, or click and type. Sizes, rates and times need their unit: 64MB, 20MB/s, 250ms.
form-remove = Remove { $what }
form-page-sites = Sites
form-page-load = Load
form-page-service = Service

form-site = Site
form-add-site = + Site
form-no-sites = Nothing allocates yet. Add a site.
form-site-name = Name
form-site-name-help = What the object graph calls this site.
form-rate = Rate
form-rate-help = How fast the site allocates at a load of 1.
form-steady = steady
form-steady-help = The rate stays the same under any load.
form-size = Size
form-size-help = The size of one object. Large ones may go straight to the old generation.
form-size-range = up to
form-size-range-help = Sizes are spread evenly over a range.
form-largest-size = Largest size
form-lifetime = Lifetime
form-lifetime-help = How long the objects stay reachable.
form-time = time
form-fixed = Fixed
form-fixed-help = Every object lives exactly this long.
form-exponential = Exponential
form-exponential-help = Objects die at a steady rate, and live this long on average.
form-log-normal = Log-normal
form-log-normal-help = Half of the objects reach the median, and one in a hundred reaches p99.
form-soft = Soft cache
form-soft-help = In use for this long, and then held only by a soft reference.
form-forever = Forever
form-forever-help = Never freed: a leak.
form-mix = Mix
form-mix-help = Several lifetimes, each with its share of the bytes.
form-median = median
form-p99 = p99
form-share = Share
form-add-part = + Part
form-memory = Memory
form-memory-help = Where the bytes lie.
form-heap = Heap
form-heap-help = Ordinary objects.
form-direct = Direct buffers
form-direct-help = Outside the heap. Freed once a collection finds the buffer dead.
form-metaspace = Metaspace
form-metaspace-help = Classes, such as dynamic proxies. Freed when a collection unloads them.
form-held-by = Held by
form-held-by-hint = such as static Cache.entries
form-held-by-help = The root that holds the objects in the graph.
form-survival = Still alive, by age
form-survival-at = { $percent }% are alive after { $age }

form-no-load = The load is 1 throughout. Each curve that you add multiplies the rates and the requests.
form-load-curve = Load over the run
form-add-daily = + Daily curve
form-add-bursts = + Bursts
form-add-phases = + Phases
form-daily = Daily curve
form-daily-help = Times of day and their factors, joined by straight lines. A run starts at midnight.
form-bursts = Bursts
form-bursts-help = Each period ends with a burst.
form-phases = Phases
form-phases-help = Lengths and their factors, in order. The last goes on to the end.
form-every = Every
form-every-help = From the start of one burst to the start of the next.
form-length = Length
form-length-help = How long a burst lasts.
form-factor = Factor
form-factor-help = What a burst multiplies the load by.
form-time-of-day = Time of day
form-phase = Phase
form-add-point = + Point
form-add-phase = + Phase

form-name = Name
form-name-help = What the workload is called.
form-duration = Duration
form-duration-help = How long the service runs, pauses left out.
form-resident = Resident
form-resident-help = Allocated at the start, and alive to the end.
form-classes = Classes
form-classes-help = Class metadata that is loaded at the start, and stays.
form-system-gc = Periodic System.gc()
form-system-gc-help = As RMI does once an hour.
form-gc-period = Period
form-gc-period-help = The time between two calls.
form-requests = Serves requests
form-requests-help = Gives the plot of request latency. They allocate nothing of themselves.
form-per-second = Per second
form-per-second-help = Requests a second at a load of 1.
form-service-time = Each takes
form-service-time-help = How long a request takes when nothing is in its way.
form-workers = Workers
form-workers-help = How many requests can be served at once.
form-live = About { $live } stays alive at a load of 1, without leaks and soft caches.

## The graph of a workload

cohorts-site = Site and its root
cohorts-eden = Eden →
cohorts-survivor = Survivor →
cohorts-heap = Heap
cohorts-old = Old
cohorts-help = What each site has in each space; the small bars of a survivor box are its ages. A cohort is what one site allocated in one stretch of time.
cohorts-local = local variables
cohorts-none-alive = nothing alive
cohorts-count = { $objects }, in { $count } { $count ->
        [one] cohort
       *[other] cohorts
    }
cohorts-cell-help = Dead objects count until they are collected. Click for the largest cohort.
