package java.util.concurrent.atomic;

public class AtomicInteger extends Number {
    int value;

    public AtomicInteger() {}
    public AtomicInteger(int value) { this.value = value; }
    public int get() { return value; }
    public void set(int fresh) { value = fresh; }
    public int getAndSet(int fresh) { int old = value; value = fresh; return old; }
    public int incrementAndGet() { return ++value; }
    public int decrementAndGet() { return --value; }
    public int getAndIncrement() { return value++; }
    public int getAndDecrement() { return value--; }
    public int addAndGet(int step) { return value += step; }
    public int getAndAdd(int step) { return (value += step) - step; }
    public boolean compareAndSet(int expected, int fresh) { if (value != expected) return false; value = fresh; return true; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }
}

public class AtomicLong extends Number {
    long value;

    public AtomicLong() {}
    public AtomicLong(long value) { this.value = value; }
    public long get() { return value; }
    public void set(long fresh) { value = fresh; }
    public long getAndSet(long fresh) { long old = value; value = fresh; return old; }
    public long incrementAndGet() { return ++value; }
    public long decrementAndGet() { return --value; }
    public long getAndIncrement() { return value++; }
    public long getAndDecrement() { return value--; }
    public long addAndGet(long step) { return value += step; }
    public long getAndAdd(long step) { return (value += step) - step; }
    public boolean compareAndSet(long expected, long fresh) { if (value != expected) return false; value = fresh; return true; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public String toString() { return "" + value; }
}

public class AtomicBoolean {
    boolean value;

    public AtomicBoolean() {}
    public AtomicBoolean(boolean value) { this.value = value; }
    public boolean get() { return value; }
    public void set(boolean fresh) { value = fresh; }
    public boolean getAndSet(boolean fresh) { boolean old = value; value = fresh; return old; }
    public boolean compareAndSet(boolean expected, boolean fresh) { if (value != expected) return false; value = fresh; return true; }
    public String toString() { return "" + value; }
}

public class AtomicReference<V> {
    V value;

    public AtomicReference() {}
    public AtomicReference(V value) { this.value = value; }
    public V get() { return value; }
    public void set(V fresh) { value = fresh; }
    public V getAndSet(V fresh) { V old = value; value = fresh; return old; }
    public boolean compareAndSet(V expected, V fresh) { if (value != expected) return false; value = fresh; return true; }
    public String toString() { return "" + value; }
}
