package java.util.concurrent.locks;

/** A turn ends only between the statements of the person's source, so nothing here needs a lock of its own. */
public interface Lock {
    void lock();
    void unlock();
    Condition newCondition();
}

public interface Condition {
    void await() throws InterruptedException;
    void signal();
    void signalAll();
}

public class ReentrantLock implements Lock {
    final Object sync = new Object();

    public ReentrantLock() {}
    public ReentrantLock(boolean isFair) {}
    public void lock() { Vm.enterMonitor(sync); }
    public void unlock() { Monitors.check(Vm.leaveMonitor(sync, 1)); }

    public Condition newCondition() {
        return new Condition() {
            public void await() { Monitors.await(sync, this, 0); }
            public void signal() { Vm.signal(this, false); }
            public void signalAll() { Vm.signal(this, true); }
        };
    }
}

public final class LockSupport {
    public static void park() { await(0); }
    public static void parkNanos(long nanos) { if (nanos > 0) await(nanos); }
    public static void unpark(Thread thread) { thread.hasPermit = true; Vm.signal(thread.name, true); }

    static void await(long nanos) {
        Thread thread = Thread.currentThread();
        if (!thread.hasPermit && !thread.isInterrupted()) Vm.awaitSignal(thread.name, nanos);
        thread.hasPermit = false;
    }
}

package java.util.concurrent;

public class CountDownLatch {
    int count;

    public CountDownLatch(int count) { this.count = count; }
    public long getCount() { return count; }
    public void countDown() { if (count > 0 && --count == 0) Vm.signal(this, true); }
    public void await() throws InterruptedException { while (count > 0) Vm.await(this, 0); }

    public boolean await(long time, TimeUnit unit) throws InterruptedException {
        for (long deadline = Vm.deadline(unit.toNanos(time)); count > 0 && Vm.await(this, deadline); ) {}
        return count == 0;
    }
}

public class Semaphore {
    int permits;

    public Semaphore(int permits) { this.permits = permits; }
    public int availablePermits() { return permits; }
    public void acquire() throws InterruptedException { while (permits <= 0) Vm.await(this, 0); permits--; }
    public void release() { permits++; Vm.signal(this, false); }
}

public interface BlockingQueue<E> extends Queue<E> {
    void put(E element) throws InterruptedException;
    E take() throws InterruptedException;
    E poll(long time, TimeUnit unit) throws InterruptedException;
}

public class LinkedBlockingQueue<E> extends AbstractCollection<E> implements BlockingQueue<E> {
    final Deque<E> elements;
    final int capacity;

    LinkedBlockingQueue(Deque<E> elements, int capacity) { this.elements = elements; this.capacity = capacity; }
    public LinkedBlockingQueue() { this(Integer.MAX_VALUE); }
    public LinkedBlockingQueue(int capacity) { this(new LinkedList<>(), capacity); }
    public int size() { return elements.size(); }
    public Iterator<E> iterator() { return List.copyOf(elements).iterator(); }
    public E peek() { return elements.peek(); }
    public E poll() { Vm.signal(elements, false); return elements.poll(); }
    public void clear() { while (size() > 0) poll(); }
    public boolean offer(E element) { if (size() >= capacity) return false; Vm.signal(this, false); return elements.add(element); }
    public boolean add(E element) { if (offer(element)) return true; throw new IllegalStateException("Queue full"); }
    public void put(E element) throws InterruptedException { while (!offer(element)) Vm.await(elements, 0); }
    public E take() throws InterruptedException { while (size() == 0) Vm.await(this, 0); return poll(); }

    public E poll(long time, TimeUnit unit) throws InterruptedException {
        for (long deadline = Vm.deadline(unit.toNanos(time)); size() == 0 && Vm.await(this, deadline); ) {}
        return poll();
    }
}

public class ArrayBlockingQueue<E> extends LinkedBlockingQueue<E> {
    public ArrayBlockingQueue(int capacity) { super(new ArrayDeque<>(capacity), capacity); }
}
