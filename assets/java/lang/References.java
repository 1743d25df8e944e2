package java.lang.ref;

public abstract class Reference<T> {
    /** The heap expects it first. */
    T referent;
    ReferenceQueue<? super T> queue;
    /** Not null while it is in its queue. The last one points to itself. */
    Reference<?> next;
    Reference<?> discovered;

    Reference(T referent, ReferenceQueue<? super T> queue) {
        this.referent = referent;
        this.queue = queue;
    }

    /** The reference handler calls this for each reference that a collection has cleared. It must not allocate. */
    static void handle(Reference<?> reference) { reference.afterCollection(); }
    void afterCollection() { if (queue != null) queue.add(this); }

    public T get() { return (T) Vm.referent(this); }
    public void clear() { referent = null; }
    public final boolean refersTo(T object) { return referent == object; }
    public boolean isEnqueued() { return next != null; }
    public static void reachabilityFence(Object object) {}

    public boolean enqueue() {
        boolean hasQueue = queue != null;
        referent = null;
        if (hasQueue) queue.add(this);
        return hasQueue;
    }
}

public class WeakReference<T> extends Reference<T> {
    public WeakReference(T referent) { super(referent, null); }
    public WeakReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
}

public class SoftReference<T> extends Reference<T> {
    long timestamp;

    public SoftReference(T referent) { this(referent, null); }
    public SoftReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); Vm.touchSoft(this); }
    public T get() { Vm.touchSoft(this); return super.get(); }
}

public class PhantomReference<T> extends Reference<T> {
    public PhantomReference(T referent, ReferenceQueue<? super T> queue) { super(referent, queue); }
    public T get() { return null; }
}

public class ReferenceQueue<T> {
    Reference<? extends T> head;
    long queueLength;

    void add(Reference<? extends T> reference) {
        reference.queue = null;
        reference.next = head == null ? reference : head;
        head = reference;
        queueLength++;
        Vm.signal(this, true);
    }

    public Reference<? extends T> poll() {
        Reference<? extends T> first = head;
        if (first == null) return null;
        head = first.next == first ? null : first.next;
        first.next = null;
        queueLength--;
        return first;
    }

    public Reference<? extends T> remove() throws InterruptedException { return remove(0); }

    public Reference<? extends T> remove(long millis) throws InterruptedException {
        long deadline = millis == 0 ? 0 : Vm.deadline(Vm.nanosOf(millis));
        while (head == null && Vm.await(this, deadline)) {}
        return poll();
    }
}

/** Holds an object until its finalize() has run. */
final class Finalizer extends Reference<Object> {
    static Finalizer unfinalized, queued;
    Finalizer older = unfinalized, newer;

    Finalizer(Object object) { super(object, null); }

    static void register(Object object) {
        unfinalized = new Finalizer(object);
        if (unfinalized.older != null) unfinalized.older.newer = unfinalized;
    }

    void afterCollection() {
        next = queued;
        queued = this;
        Vm.startFinalizer();
    }

    static void runQueued() { while (queued != null) queued.run(); }

    void run() {
        queued = (Finalizer) next;
        if (older != null) older.newer = newer;
        if (newer != null) newer.older = older;
        else unfinalized = older;
        Object object = referent;
        referent = next = older = newer = null;
        try {
            object.finalize();
        } catch (Throwable ignored) {
        }
    }
}

/** Runs an action on a thread of its own once an object is gone. */
public final class Cleaner {
    static int numbered;
    final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    final Set<Cleanable> registered = new HashSet<>();

    public interface Cleanable { void clean(); }

    public static Cleaner create() {
        Cleaner cleaner = new Cleaner();
        Thread thread = new Thread(cleaner::serve, "Cleaner-" + numbered++);
        thread.setDaemon(true);
        thread.start();
        return cleaner;
    }

    public Cleanable register(Object object, Runnable action) {
        Cleanable cleanable = new PhantomCleanable(object, action);
        registered.add(cleanable);
        return cleanable;
    }

    void serve() {
        while (true) {
            try {
                ((Cleanable) queue.remove()).clean();
            } catch (Throwable ignored) {
            }
        }
    }

    final class PhantomCleanable extends PhantomReference<Object> implements Cleanable {
        final Runnable action;

        PhantomCleanable(Object object, Runnable action) { super(object, Cleaner.this.queue); this.action = action; }
        public void clean() { clear(); if (registered.remove(this)) action.run(); }
    }
}
