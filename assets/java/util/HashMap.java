package java.util;

/** Crowded buckets stay lists, where the JDK would make trees of them. */
public class HashMap<K, V> extends AbstractMap<K, V> {
    Node<K, V>[] table;
    Set<Entry<K, V>> entrySet;
    int size, modCount;
    /** Until there is a table, its length. */
    int threshold = 16;
    float loadFactor = 0.75f;

    static class Node<K, V> implements Map.Entry<K, V> {
        int hash;
        K key;
        V value;
        Node<K, V> next;

        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V fresh) { V old = value; value = fresh; return old; }
        public String toString() { return key + "=" + value; }
    }

    public HashMap() {}
    public HashMap(int capacity) { this(capacity, 0.75f); }
    public HashMap(Map<? extends K, ? extends V> others) { this((int) (others.size() / 0.75f + 1)); putAll(others); }

    public HashMap(int capacity, float loadFactor) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal initial capacity: " + capacity);
        this.loadFactor = loadFactor;
        for (threshold = 1; threshold < capacity && threshold < 1 << 30; ) threshold *= 2;
    }

    static int hash(Object key) {
        int hash = key == null ? 0 : key.hashCode();
        return hash ^ hash >>> 16;
    }

    Node<K, V> find(Object key, int hash) {
        Node<K, V> node = table == null ? null : table[hash & table.length - 1];
        while (node != null && !(node.hash == hash && (node.key == key || key != null && key.equals(node.key)))) node = node.next;
        return node;
    }

    Node<K, V> newNode() { return new Node<>(); }
    void used(Node<K, V> node) {}
    void added() {}
    boolean failsFast() { return true; }
    void removed(Node<K, V> node) {}
    Node<K, V> first() { return table == null ? null : firstFrom(0); }
    Node<K, V> after(Node<K, V> node) { return node.next != null ? node.next : firstFrom((node.hash & table.length - 1) + 1); }

    Node<K, V> firstFrom(int index) {
        while (index < table.length && table[index] == null) index++;
        return index < table.length ? table[index] : null;
    }

    void append(Node<K, V> node) {
        Node<K, V> last = table[node.hash & table.length - 1];
        if (last == null) {
            table[node.hash & table.length - 1] = node;
            return;
        }
        while (last.next != null) last = last.next;
        last.next = node;
    }

    void resize() {
        Node<K, V>[] old = table;
        table = new Node[old == null ? threshold : old.length * 2];
        threshold = (int) (table.length * loadFactor);
        if (old != null) for (Node<K, V> node : old) {
            for (Node<K, V> next; node != null; node = next) {
                next = node.next;
                node.next = null;
                append(node);
            }
        }
    }

    public int size() { return size; }
    public boolean containsKey(Object key) { return find(key, hash(key)) != null; }
    public Set<Entry<K, V>> entrySet() { return entrySet != null ? entrySet : (entrySet = super.entrySet()); }

    public V get(Object key) {
        Node<K, V> node = find(key, hash(key));
        if (node == null) return null;
        used(node);
        return node.value;
    }

    public V put(K key, V value) {
        int hash = hash(key);
        if (table == null) resize();
        Node<K, V> node = find(key, hash);
        if (node != null) {
            used(node);
            return node.setValue(value);
        }
        node = newNode();
        node.hash = hash;
        node.key = key;
        node.value = value;
        append(node);
        modCount++;
        if (++size > threshold) resize();
        added();
        return null;
    }

    public V remove(Object key) {
        Node<K, V> node = find(key, hash(key));
        return node == null ? null : unlink(node);
    }

    V unlink(Node<K, V> node) {
        Node<K, V> before = table[node.hash & table.length - 1];
        if (before == node) table[node.hash & table.length - 1] = node.next;
        else {
            while (before.next != node) before = before.next;
            before.next = node.next;
        }
        size--;
        modCount++;
        removed(node);
        return node.value;
    }

    public void clear() {
        modCount++;
        if (size > 0) for (int i = 0; i < table.length; i++) table[i] = null;
        size = 0;
    }

    Iterator<Entry<K, V>> entries() { return new HashIterator(); }

    final class HashIterator implements Iterator<Entry<K, V>> {
        Node<K, V> next = first(), current;
        int expectedModCount = modCount;

        public boolean hasNext() { return next != null; }

        public Entry<K, V> next() {
            if (modCount != expectedModCount && failsFast()) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            current = next;
            next = after(current);
            return current;
        }

        public void remove() {
            if (current == null) throw new IllegalStateException();
            unlink(current);
            current = null;
            expectedModCount = modCount;
        }
    }
}

public class LinkedHashMap<K, V> extends HashMap<K, V> {
    Link<K, V> head, tail;
    boolean accessOrder;

    static final class Link<K, V> extends Node<K, V> { Link<K, V> before, after; }

    public LinkedHashMap() {}
    public LinkedHashMap(int capacity) { super(capacity); }
    public LinkedHashMap(int capacity, float loadFactor) { super(capacity, loadFactor); }
    public LinkedHashMap(int capacity, float loadFactor, boolean accessOrder) { super(capacity, loadFactor); this.accessOrder = accessOrder; }
    public LinkedHashMap(Map<? extends K, ? extends V> others) { super(others); }

    protected boolean removeEldestEntry(Map.Entry<K, V> eldest) { return false; }
    public void clear() { super.clear(); head = tail = null; }
    Node<K, V> newNode() { return linkLast(new Link<>()); }
    Node<K, V> first() { return head; }
    Node<K, V> after(Node<K, V> node) { return ((Link<K, V>) node).after; }
    void added() { if (removeEldestEntry(head)) unlink(head); }

    Link<K, V> linkLast(Link<K, V> link) {
        link.before = tail;
        if (tail == null) head = link; else tail.after = link;
        return tail = link;
    }

    void used(Node<K, V> node) {
        if (!accessOrder || node == tail) return;
        removed(node);
        linkLast((Link<K, V>) node);
        modCount++;
    }

    void removed(Node<K, V> node) {
        Link<K, V> link = (Link<K, V>) node;
        if (link.before == null) head = link.after; else link.before.after = link.after;
        if (link.after == null) tail = link.before; else link.after.before = link.before;
        link.before = link.after = null;
    }
}

public class Hashtable<K, V> extends HashMap<K, V> {
    public Hashtable() {}
    public Hashtable(int capacity) { super(capacity); }
}
