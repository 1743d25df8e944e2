package java.lang;

public class Thread implements Runnable {
    public static final int MIN_PRIORITY = 1, NORM_PRIORITY = 5, MAX_PRIORITY = 10;
    static int numbered;
    static long made;
    final long tid = ++made;
    Runnable task;
    String name;
    boolean daemon, hasStarted, hasPermit;
    byte priority = NORM_PRIORITY;
    ThreadLocalMap threadLocals;

    Thread(boolean isOwn) { Vm.appendThreadName(); name = Vm.text(); hasStarted = true; }
    public Thread() { this((Runnable) null); }
    public Thread(String name) { this(null, name); }
    public Thread(Runnable task) { this(task, "Thread-" + numbered++); }
    public Thread(Runnable task, String name) { this.task = task; this.name = name; daemon = currentThread().daemon; }

    /** A new thread starts here. */
    static void enter(Thread thread) {
        thread.run();
        thread.task = null;
        thread.threadLocals = null;
    }

    public void start() {
        if (hasStarted) throw new IllegalThreadStateException();
        hasStarted = true;
        Vm.append(name);
        if (!Vm.startThread(this, daemon)) throw new OutOfMemoryError("unable to create native thread");
    }

    public void run() { if (task != null) task.run(); }
    public final String getName() { return name; }
    public final void setName(String name) { Vm.append(this.name = name); Vm.nameThread(this); }
    public long getId() { return tid; }
    public final void setDaemon(boolean isDaemon) { daemon = isDaemon; }
    public final boolean isDaemon() { return daemon; }
    public long threadId() { return tid; }
    public final int getPriority() { return priority; }
    public final void setPriority(int priority) { this.priority = (byte) priority; }
    public static void sleep(Duration length) throws InterruptedException { pause(length.toNanos()); }
    public final boolean isAlive() { return Vm.isAlive(this); }
    public void interrupt() { Vm.interrupt(this); }
    public boolean isInterrupted() { return Vm.isInterrupted(this); }
    public static boolean interrupted() { return Vm.takeInterrupt(); }
    public static boolean holdsLock(Object object) { return Vm.leaveMonitor(object, 0) > 0; }
    public String toString() { return "Thread[" + name + "," + priority + ",main]"; }
    public static void yield() { Vm.sleep(1_000); }
    public static void onSpinWait() {}
    public final void join() throws InterruptedException { join(0); }
    public static void sleep(long millis, int nanos) throws InterruptedException { sleep(millis); pause(nanos); }

    public final void join(long millis) throws InterruptedException {
        long deadline = millis == 0 ? 0 : Vm.deadline(Vm.nanosOf(millis));
        while (isAlive() && Vm.await(this, deadline)) {}
    }

    public static void sleep(long millis) throws InterruptedException {
        if (millis < 0) throw new IllegalArgumentException("timeout value is negative");
        pause(Vm.nanosOf(millis));
    }

    static void pause(long nanos) {
        if (!Vm.takeInterrupt()) {
            Vm.sleep(nanos);
            if (!Vm.takeInterrupt()) return;
        }
        throw new InterruptedException("sleep interrupted");
    }

    public static Thread currentThread() {
        if (Vm.currentThread() == null) Vm.adoptThread(new Thread(true));
        return Vm.currentThread();
    }
}

final class Monitors {
    static void check(int depth) { if (depth == 0) throw new IllegalMonitorStateException("current thread is not owner"); }
    static void signal(Object lock, boolean wakesAll) { check(Vm.leaveMonitor(lock, 0)); Vm.signal(lock, wakesAll); }

    static void await(Object lock, Object condition, long nanos) {
        Vm.checkInterrupt();
        int depth = Vm.leaveMonitor(lock, -1);
        check(depth);
        Vm.awaitSignal(condition, nanos);
        while (depth-- > 0) Vm.enterMonitor(lock);
        Vm.checkInterrupt();
    }
}

public class ThreadLocal<T> {
    static int nextHash;
    final int hash = nextHash += 0x61c88647;

    protected T initialValue() { return null; }
    public static <T> ThreadLocal<T> withInitial(Supplier<? extends T> first) { return new ThreadLocal<T>() { protected T initialValue() { return first.get(); } }; }

    static ThreadLocalMap map() {
        Thread thread = Thread.currentThread();
        return thread.threadLocals != null ? thread.threadLocals : (thread.threadLocals = new ThreadLocalMap());
    }

    public T get() {
        ThreadLocalMap map = map();
        ThreadLocalMap.Entry entry = map.table[map.find(this)];
        if (entry != null) return (T) entry.value;
        T first = initialValue();
        map.set(this, first);
        return first;
    }

    public void set(T value) { map().set(this, value); }
    public void remove() { map().remove(this); }
}

/** Its keys are weak and its values strong, so a value outlives its ThreadLocal until the map is tidied. */
final class ThreadLocalMap {
    Entry[] table = new Entry[16];
    int size;

    static final class Entry extends WeakReference<ThreadLocal<?>> {
        Object value;

        Entry(ThreadLocal<?> key) { super(key); }
    }

    int find(ThreadLocal<?> key) {
        int index = key.hash & table.length - 1;
        while (table[index] != null && !table[index].refersTo(key)) index = index + 1 & table.length - 1;
        return index;
    }

    void set(ThreadLocal<?> key, Object value) {
        if (table[find(key)] == null) {
            tidy();
            Entry entry = new Entry(key);
            table[find(key)] = entry;
            size++;
        }
        table[find(key)].value = value;
    }

    void remove(ThreadLocal<?> key) {
        Entry entry = table[find(key)];
        if (entry == null) return;
        entry.clear();
        entry.value = null;
    }

    /** Like the JDK, it looks at a few entries each time, and at all of them when the table is getting full. */
    void tidy() {
        boolean hasStale = false;
        for (int i = 0; i < 16; i++) hasStale |= table[size * 7 + i & table.length - 1] instanceof Entry entry && entry.refersTo(null);
        if (!hasStale && size < table.length * 2 / 3) return;
        Entry[] old = table;
        table = new Entry[hasStale ? old.length : old.length * 2];
        size = 0;
        for (Entry entry : old) {
            ThreadLocal<?> key = entry == null ? null : entry.get();
            if (key == null) continue;
            table[find(key)] = entry;
            size++;
        }
    }
}
