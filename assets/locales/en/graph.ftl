## The spaces and the plots

plot-heap = Heap
plot-heap-help = All the memory that holds Java objects.
plot-eden-help = New objects are made in Eden. When it is full, a young collection empties it.
plot-survivor-help = A young collection copies live young objects into one of two survivor spaces, and leaves the other empty.
plot-old-help = Objects that have survived long enough, or that did not fit a survivor space, are promoted to the old generation.
plot-direct = Direct
plot-direct-help = Memory of direct buffers, outside the heap, against its limit. It is freed once a collection finds the buffer dead.
plot-usage = { $used } / { $capacity }
plot-ages = Ages · promoted at { $threshold }
plot-ages-at-once = Ages · promoted at once
plot-ages-never = Ages · no promotion by age
plot-ages-help = The survivor space by age: how many young collections its objects have survived. Those right of the line move to the old generation at the next one. The threshold is at most { $max } (MaxTenuringThreshold).
plot-ages-desired = The threshold drops when survivors take more than { $desired }.
plot-age-bytes = Age { $age }: { $bytes }
plot-occupancy = Heap use over time
plot-pauses = Pauses over time
plot-capacity = Capacity
plot-capacity-above = Capacity { $capacity } (above the plot)
plot-capacity-help = The memory that the heap has now. It can grow up to -Xmx.
plot-ghost = Previous run
plot-ghost-help = The same program before your last change.
plot-zoom-hint = Scroll to zoom
plot-whole-run = Whole run
plot-axis-help = Application time, which stands still during a pause. Scroll to zoom, drag here to pan, and double-click the plot for the whole run.
plot-no-samples = Nothing has been recorded here.
plot-no-pauses = No collection has paused this run. A smaller heap brings one on.
plot-no-pauses-here = No pause in this stretch.
plot-young = Young
plot-mixed = Mixed
plot-full = Full
plot-other = Cycle pause
plot-young-help = Collects Eden and the survivor space. A pin's height is how long the program stood still.
plot-mixed-help = Collects the young generation and part of the old one. A pin's height is how long the program stood still.
plot-full-help = Collects the whole heap. A pin's height is how long the program stood still.
plot-other-help = A short stop during a concurrent cycle, such as an initial mark or a remark. A pin's height is how long the program stood still.
plot-pause-when = At { $at }, cause: { $cause }
plot-pause-heap = Heap { $before } → { $after }
plot-pause-promoted = { $promoted } promoted
plot-pause-click = Click to see why

## The object graph

graph-name = Objects and references
graph-empty = The heap is empty.
graph-out-of-view = { $count } more out of view: drag, or Fit
graph-fit = Fit
graph-fit-help = Show the whole graph. Drag to pan, and scroll to zoom.
graph-tidy = Tidy
graph-tidy-help = Arrange the boxes afresh. Otherwise each stays where it first appeared.
graph-refold = Refold
graph-refold-help = Undo all folding and expanding.
graph-expand = Expand { $item }
graph-fold = Fold { $item }
graph-strong = Strong
graph-strong-help = An ordinary reference. What a root reaches through these alone is never collected.
graph-soft = Soft
graph-soft-help = An object that is only softly reachable is kept while memory allows. It goes when it has long been unused, and always before an OutOfMemoryError.
graph-weak = Weak
graph-weak-help = An object that is only weakly reachable goes at the next collection that finds it so, and the weak reference is cleared.
graph-final = Finalizer
graph-final-help = The JVM keeps an unreachable object until its finalize() has run, so freeing it takes two collections.
graph-phantom = Phantom
graph-phantom-help = A phantom reference never gives its object back. It joins its queue when a collection finds the object dead.
graph-garbage = Garbage
graph-garbage-help = No root leads to garbage. It still takes up memory until a collection clears its space.
graph-is-garbage = garbage
graph-jvm = JVM internals
graph-jvm-help = What the JVM and its class library hold for themselves, and string constants.
graph-constant = constant
graph-temporary = (temporary)
graph-root-local = local in { $owner }
graph-root-operand = in { $owner }
graph-root-static = static in { $owner }
graph-root-constant = a string constant
graph-root-thread = a live thread
graph-root-monitor = locked by { $owner }
graph-root-jvm = held by the JVM
graph-root-help = A GC root. A collection starts from the roots and keeps what they lead to.
graph-more-roots = { $count ->
    [one] 1 more root
   *[other] { $count } more roots
}
graph-rest = { $count ->
    [one] 1 other object
   *[other] { $digits } other objects
}
graph-spaces = in { $count } spaces
graph-in-space = { $space }: { $bytes }
graph-survivor-age = Survivor, age { $age }
graph-folded = { $count ->
    [one] Includes 1 object that is folded into it.
   *[other] Includes { $digits } objects that are folded into it.
}

## The selected object

object-number = Object #{ $serial }
object-absent = It is not in the heap at this moment: it has not been made yet, or it has been collected.
object-age = age { $age }
object-length = length { $length }
object-why-alive = Why it is alive
object-rooted = A GC root leads to it:
object-why-here = Why it is still here
object-why-garbage = Why it is garbage
object-unreachable = No GC root leads to it.
object-dead-cycle = It is part of a cycle, but no GC root leads to the cycle. Objects that only refer to each other keep nothing alive.
object-waits = It stays until a collection finds it.
object-waits-young = It takes up room until the next young collection.
object-waits-old = Young collections do not look at the old generation, so it stays until that is collected.
object-kept-by-old = A dead object in the old generation leads to it. Young collections take old objects to be alive, so they keep this one too.
object-referrers = Only other garbage refers to it:
object-skipped = … { $count } more …
object-life = Its life so far
object-life-pending = Replaying the run…
object-fields = Fields
object-elements = Elements
object-first-elements = First { $count } elements
plot-metaspace-threshold-help = Class metadata, outside the heap, against the threshold at which it causes a collection. The threshold starts at MetaspaceSize and can rise to MaxMetaspaceSize.
