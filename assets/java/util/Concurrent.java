package java.util.concurrent;

public interface Callable<V> { V call() throws Exception; }
public interface ConcurrentMap<K, V> extends Map<K, V> {}

public enum TimeUnit {
    NANOSECONDS(1), MICROSECONDS(1_000), MILLISECONDS(1_000_000), SECONDS(1_000_000_000),
    MINUTES(60_000_000_000L), HOURS(3_600_000_000_000L), DAYS(86_400_000_000_000L);

    final long nanos;

    TimeUnit(long nanos) { this.nanos = nanos; }
    public void sleep(long count) throws InterruptedException { Thread.pause(toNanos(count)); }
    public long toNanos(long count) { return NANOSECONDS.convert(count, this); }
    public long toMicros(long count) { return MICROSECONDS.convert(count, this); }
    public long toMillis(long count) { return MILLISECONDS.convert(count, this); }
    public long toSeconds(long count) { return SECONDS.convert(count, this); }
    public long toMinutes(long count) { return MINUTES.convert(count, this); }

    public long convert(long count, TimeUnit from) {
        if (from.nanos < nanos) return count / (nanos / from.nanos);
        long factor = from.nanos / nanos;
        return count > Long.MAX_VALUE / factor ? Long.MAX_VALUE : count * factor;
    }
}

public class ConcurrentHashMap<K, V> extends HashMap<K, V> implements ConcurrentMap<K, V> {
    public ConcurrentHashMap() {}
    public ConcurrentHashMap(int capacity) { super(capacity + capacity / 2 + 1); }
    boolean failsFast() { return false; }
    public static <K> Set<K> newKeySet() { return Collections.newSetFromMap(new ConcurrentHashMap<K, Boolean>()); }
}

public class CopyOnWriteArrayList<E> extends ArrayList<E> {
    int grown(int capacity) { return capacity; }
    public Iterator<E> iterator() { return List.copyOf(this).iterator(); }
}

public class ConcurrentLinkedQueue<E> extends LinkedList<E> {}

public final class ThreadLocalRandom extends Random {
    static final ThreadLocalRandom only = new ThreadLocalRandom();

    public static ThreadLocalRandom current() { return only; }
}
