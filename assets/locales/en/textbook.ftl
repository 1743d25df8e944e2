## The textbook collectors

textbook-heading = From the textbooks, not HotSpot's
textbook-name = Textbook: { $algorithm }
textbook-word = textbook
textbook-algorithm = Algorithm
textbook-reference-counting = counting
textbook-mark-sweep = mark-sweep
textbook-semispace = semispace
textbook-mark-compact = mark-compact
textbook-reference-counting-help = Reference counting frees an object when its count reaches zero, so a cycle leaks. Tenure stores no counts: it counts afresh after each statement, less often in a long run, and charges no time for it.
textbook-mark-sweep-help = Mark-sweep frees garbage where it lies, so its holes may refuse a large object.
textbook-semispace-help = Semispace copies what is live into the other half of the heap, so half always idles.
textbook-mark-compact-help = Mark-compact slides what is live together, so no space is lost, but its pauses are the longest.
textbook-note = This is a textbook collector, not HotSpot's, and no JVM takes --textbook. { $help }
textbook-no-effect = No effect on a textbook collector: { $flags }.
textbook-unknown-choice = { $word } is not a value of this option of Tenure's.
textbook-choices = Write one of these: { $choices }.
textbook-needs-program = { $option } follows single objects and the references between them, and a workload has neither.
textbook-needs-program-fix = Open a Java program, or remove that option and use one of HotSpot's collectors.

why-textbook-no-room = No free piece could take { $request }. The space in use had { $free } free in all.
why-textbook-last-try = There was still no room for { $request }. This was the last try: it lets go of all soft references.
why-textbook-counted = Reference counting does not trace, and frees objects as their counts reach zero. That left { $freed } to free now.
why-textbook-leaked = { $bytes } has leaked, in { $objects } { $objects ->
        [one] object
       *[other] objects
    } that no root leads to. A cycle of references keeps each count above zero.
why-textbook-swept = Marking found { $live } alive, and the sweep freed { $freed } where it lay. The free space is in { $holes } { $holes ->
        [one] piece
       *[other] pieces
    }, the largest of { $largest }.
why-textbook-only-holes = { $free } is free, but the largest hole is { $largest }. This collector never moves an object, so it cannot join holes for { $request }.
why-textbook-copied = { $live } was alive and was copied to the other half, leaving { $freed } of garbage behind. The { $idle } that it came from now idles.
why-textbook-half-idle = The heap has room for { $request }, but { $idle } of it must stay empty to take the next copy.

life-count-zero = Its count reached zero, and it was freed at once.
life-count-zero-finalizable = Its count reached zero, and it was kept for its finalize() to run.
life-count-zero-let-go = Its count reached zero, so the reference object that pointed to it was cleared.

## The barrier switch

barrier-label = Barrier
barrier-help = Tenure's own switch, not HotSpot's. With any of its three settings, CMS marks one object after each statement, so that you can step through a marking.
barrier-unset = As in HotSpot
barrier-none = None
barrier-incremental-update = Incremental update
barrier-satb = SATB
barrier-note = --barrier is Tenure's own, not HotSpot's. Marking takes one object per statement, there is no precleaning, and System.gc() does not wait for its cycle.
barrier-needs-cms = --barrier has no effect here. It is for CMS: -XX:+UseConcMarkSweepGC, on JDK 8 or 11.

why-barrier-stepwise = What the roots hold is now grey, and one object turns black after each statement. { $barrier ->
        [none] No barrier tells the marking of the program's stores.
        [satb] The SATB barrier turns grey each white object whose reference is overwritten.
       *[other] The incremental-update barrier turns grey each white object that is stored.
    }
why-barrier-none = There was no barrier. By luck, no store hid an object in use from the marking.
why-barrier-incremental-update = The incremental-update barrier saw white objects being stored, and turned them grey: { $shaded } in all, { $used } still in use. So no black object could hide a white one.
why-barrier-satb = The SATB barrier saw references to white objects being overwritten, and turned those grey: { $shaded } in all, { $used } still in use. So all that was reachable at the start was marked.
why-barrier-floating = { $objects ->
        [0] No floating garbage is left: every marked object is still in use.
        [one] Floating garbage: 1 object of { $bytes } is marked but no longer in use, and stays until the next cycle.
       *[other] Floating garbage: { $objects } objects of { $bytes } in all are marked but no longer in use, and stay until the next cycle.
    }
why-lost-object = { $object } is in use but still white, so the sweep would free it. { $store } stored it in “{ $field }” of { $holder }, which was black and is never scanned again. Then the last path to it from a grey object was cut. No barrier saw either step. Tenure stops here, before anything is freed.
outcome-lost-object = Lost object: { $object }. { $store } hid it in “{ $field }” of the black { $holder }, with no barrier.
lost-at-line = Line { $line }
lost-somewhere = The program
lost-word = lost an object

colour-white = white
colour-grey = grey
colour-black = black
colour-white-key = white: not reached
colour-grey-key = grey: to be scanned
colour-black-key = black: scanned
colour-white-help = White: the concurrent marking has not reached it. What is still white at the end is freed.
colour-grey-help = Grey: the concurrent marking has reached it, and has yet to look at its fields.
colour-black-help = Black: the concurrent marking is done with it, and will not look at its fields again.

## Samples

sample-textbook-collectors = Four textbook collectors
sample-textbook-collectors-notes =
    One program, under four collectors that are not HotSpot's. Reference counting leaks the cycles of part 1. Semispace cannot keep part 2 in half the heap. Mark-sweep has no hole for the large array of part 3. Only mark-compact gets to the end.

    Open Compare to see all four, and apply a pin to read why it failed.

sample-lost-object = The lost object
sample-lost-object-notes =
    CMS marks while the program moves a gem from a grey object into a black one. With no barrier, the marking never finds the gem.

    Go to the initial mark and step with the arrow keys to watch the colours. Then set Barrier to incremental update or SATB: the remark tells what each saved, and how much garbage floats.
