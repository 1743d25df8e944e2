package java.util;

public class WeakHashMap<K, V> extends AbstractMap<K, V> {
    static final Object NULL_KEY = new Object();
    final ReferenceQueue<Object> queue = new ReferenceQueue<>();
    WeakEntry<K, V>[] table;
    int size, modCount;

    static final class WeakEntry<K, V> extends WeakReference<Object> implements Map.Entry<K, V> {
        V value;
        int hash;
        WeakEntry<K, V> chain;

        WeakEntry(Object key, ReferenceQueue<Object> queue) { super(key, queue); }
        public K getKey() { return get() == NULL_KEY ? null : (K) get(); }
        public V getValue() { return value; }
        public V setValue(V fresh) { V old = value; value = fresh; return old; }
        public String toString() { return getKey() + "=" + value; }
    }

    public WeakHashMap() { this(16); }

    public WeakHashMap(int capacity) {
        int length = 1;
        while (length < capacity && length < 1 << 30) length *= 2;
        table = new WeakEntry[length];
    }

    static int hash(Object key) {
        int hash = key.hashCode();
        hash ^= hash >>> 20 ^ hash >>> 12;
        return hash ^ hash >>> 7 ^ hash >>> 4;
    }

    /** An entry whose key has gone keeps its value until the map is next used. */
    void expungeStaleEntries() { for (Object stale; (stale = queue.poll()) != null; ) unlink((WeakEntry<K, V>) stale); }

    V unlink(WeakEntry<K, V> entry) {
        int index = entry.hash & table.length - 1;
        WeakEntry<K, V> before = null, found = table[index];
        for (; found != null && found != entry; found = found.chain) before = found;
        if (found == null) return null;
        if (before == null) table[index] = entry.chain; else before.chain = entry.chain;
        size--;
        return entry.setValue(null);
    }

    WeakEntry<K, V> find(Object key) {
        if (key == null) key = NULL_KEY;
        expungeStaleEntries();
        int hash = hash(key);
        WeakEntry<K, V> entry = table[hash & table.length - 1];
        while (entry != null && !(entry.hash == hash && key.equals(entry.get()))) entry = entry.chain;
        return entry;
    }

    void link(WeakEntry<K, V> entry) {
        entry.chain = table[entry.hash & table.length - 1];
        table[entry.hash & table.length - 1] = entry;
    }

    public int size() { expungeStaleEntries(); return size; }
    public boolean containsKey(Object key) { return find(key) != null; }
    public V get(Object key) { WeakEntry<K, V> entry = find(key); return entry == null ? null : entry.value; }
    public V remove(Object key) { WeakEntry<K, V> entry = find(key); if (entry == null) return null; modCount++; return unlink(entry); }
    public void clear() { modCount++; size = 0; for (int i = 0; i < table.length; i++) table[i] = null; }

    public V put(K key, V value) {
        WeakEntry<K, V> entry = find(key);
        if (entry != null) return entry.setValue(value);
        Object held = key == null ? NULL_KEY : key;
        entry = new WeakEntry<>(held, queue);
        entry.hash = hash(held);
        entry.value = value;
        link(entry);
        modCount++;
        if (++size <= table.length * 0.75) return null;
        WeakEntry<K, V>[] old = table;
        table = new WeakEntry[old.length * 2];
        for (WeakEntry<K, V> moved : old) {
            for (WeakEntry<K, V> next; moved != null; moved = next) {
                next = moved.chain;
                link(moved);
            }
        }
        return null;
    }

    Iterator<Entry<K, V>> entries() {
        expungeStaleEntries();
        return new Iterator<Entry<K, V>>() {
            int index = table.length, expectedModCount = modCount;
            WeakEntry<K, V> upcoming, current;
            /** Held strongly, so that an entry does not vanish between hasNext() and its use. */
            Object upcomingKey, currentKey;

            public boolean hasNext() {
                while (upcomingKey == null && (upcoming != null || index > 0)) {
                    if (upcoming == null) upcoming = table[--index];
                    else if ((upcomingKey = upcoming.get()) == null) upcoming = upcoming.chain;
                }
                return upcomingKey != null;
            }

            public Entry<K, V> next() {
                if (modCount != expectedModCount) throw new ConcurrentModificationException();
                if (!hasNext()) throw new NoSuchElementException();
                current = upcoming;
                currentKey = upcomingKey;
                upcoming = current.chain;
                upcomingKey = null;
                return current;
            }

            public void remove() { unlink(current); }
        };
    }
}
