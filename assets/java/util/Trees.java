package java.util;

public interface SortedMap<K, V> extends Map<K, V> { K firstKey(); K lastKey(); }
public interface SortedSet<E> extends Set<E> { E first(); E last(); }

/** An AVL tree. Its entries are as large as those of the JDK's red-black tree. */
public class TreeMap<K, V> extends AbstractMap<K, V> implements SortedMap<K, V> {
    final Comparator<? super K> comparator;
    Node<K, V> root;
    int size, modCount;

    static final class Node<K, V> implements Map.Entry<K, V> {
        K key;
        V value;
        Node<K, V> left, right, parent;
        int height = 1;

        public K getKey() { return key; }
        public V getValue() { return value; }
        public V setValue(V fresh) { V old = value; value = fresh; return old; }
        public String toString() { return key + "=" + value; }
        static int heightOf(Node<?, ?> node) { return node == null ? 0 : node.height; }
        int lean() { return heightOf(right) - heightOf(left); }
        Node<K, V> leftmost() { return left == null ? this : left.leftmost(); }
        Node<K, V> rightmost() { return right == null ? this : right.rightmost(); }
        Node<K, V> turnedLeft() { Node<K, V> top = right; return top.over(over(left, top.left), top.right); }
        Node<K, V> turnedRight() { return left.over(left.left, over(left.right, right)); }
        Node<K, V> withoutLeftmost() { return left == null ? right : balanced(left.withoutLeftmost(), right); }

        Node<K, V> over(Node<K, V> lower, Node<K, V> higher) {
            if ((left = lower) != null) lower.parent = this;
            if ((right = higher) != null) higher.parent = this;
            height = 1 + Math.max(heightOf(lower), heightOf(higher));
            return this;
        }

        Node<K, V> balanced(Node<K, V> lower, Node<K, V> higher) {
            int lean = over(lower, higher).lean();
            if (lean > 1) return over(left, right.lean() < 0 ? right.turnedRight() : right).turnedLeft();
            if (lean < -1) return over(left.lean() > 0 ? left.turnedLeft() : left, right).turnedRight();
            return this;
        }

        Node<K, V> successor() {
            if (right != null) return right.leftmost();
            Node<K, V> node = this;
            while (node.parent != null && node.parent.right == node) node = node.parent;
            return node.parent;
        }
    }

    public TreeMap() { comparator = null; }
    public TreeMap(Comparator<? super K> comparator) { this.comparator = comparator; }
    public TreeMap(Map<? extends K, ? extends V> others) { this(); putAll(others); }

    public int size() { return size; }
    public void clear() { plant(null, 0); }
    public boolean containsKey(Object key) { return nearest(key, 0, true) != null; }
    public V get(Object key) { Node<K, V> node = nearest(key, 0, true); return node == null ? null : node.value; }
    public Map.Entry<K, V> firstEntry() { return root == null ? null : root.leftmost(); }
    public Map.Entry<K, V> lastEntry() { return root == null ? null : root.rightmost(); }
    public Map.Entry<K, V> floorEntry(K key) { return nearest(key, -1, true); }
    public Map.Entry<K, V> ceilingEntry(K key) { return nearest(key, 1, true); }
    public Map.Entry<K, V> pollFirstEntry() { return taken(firstEntry()); }
    public Map.Entry<K, V> pollLastEntry() { return taken(lastEntry()); }
    public K firstKey() { if (root == null) throw new NoSuchElementException(); return root.leftmost().key; }
    public K lastKey() { if (root == null) throw new NoSuchElementException(); return root.rightmost().key; }
    public K floorKey(K key) { return keyOf(floorEntry(key)); }
    public K ceilingKey(K key) { return keyOf(ceilingEntry(key)); }
    public K lowerKey(K key) { return keyOf(nearest(key, -1, false)); }
    public K higherKey(K key) { return keyOf(nearest(key, 1, false)); }
    K keyOf(Map.Entry<K, V> entry) { return entry == null ? null : entry.getKey(); }
    Map.Entry<K, V> taken(Map.Entry<K, V> entry) { if (entry != null) remove(entry.getKey()); return entry; }
    int order(Object key, Node<K, V> node) { return Sorting.compare(key, node.key, comparator); }

    /** With `side` -1 the nearest below `key`, with 1 the nearest above. */
    Node<K, V> nearest(Object key, int side, boolean mayEqual) {
        Node<K, V> best = null;
        for (Node<K, V> node = root; node != null; ) {
            int order = Integer.signum(order(key, node));
            if (order == 0 && mayEqual) return node;
            if (order == -side) best = node;
            node = (order == 0 ? side : order) < 0 ? node.left : node.right;
        }
        return best;
    }

    public V put(K key, V value) {
        Node<K, V> node = nearest(key, 0, true);
        if (node != null) return node.setValue(value);
        if (root == null) Sorting.compare(key, key, comparator);
        node = new Node<>();
        node.key = key;
        node.value = value;
        plant(inserted(root, node), size + 1);
        return null;
    }

    public V remove(Object key) {
        Node<K, V> node = nearest(key, 0, true);
        if (node == null) return null;
        plant(removed(root, node), size - 1);
        node.left = node.right = node.parent = null;
        return node.value;
    }

    void plant(Node<K, V> top, int count) {
        if ((root = top) != null) top.parent = null;
        size = count;
        modCount++;
    }

    Node<K, V> inserted(Node<K, V> top, Node<K, V> node) {
        if (top == null) return node;
        return order(node.key, top) < 0 ? top.balanced(inserted(top.left, node), top.right) : top.balanced(top.left, inserted(top.right, node));
    }

    Node<K, V> removed(Node<K, V> top, Node<K, V> node) {
        if (top == node) return top.right == null ? top.left : top.right.leftmost().balanced(top.left, top.right.withoutLeftmost());
        return order(node.key, top) < 0 ? top.balanced(removed(top.left, node), top.right) : top.balanced(top.left, removed(top.right, node));
    }

    Iterator<Map.Entry<K, V>> entries() { return new Cursor(); }

    final class Cursor implements Iterator<Map.Entry<K, V>> {
        Node<K, V> coming = root == null ? null : root.leftmost(), last;
        int expectedModCount = modCount;

        public boolean hasNext() { return coming != null; }
        public void remove() { if (taken(last) == null) throw new IllegalStateException(); last = null; expectedModCount = modCount; }

        public Map.Entry<K, V> next() {
            if (coming == null) throw new NoSuchElementException();
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            coming = (last = coming).successor();
            return last;
        }
    }
}

public class TreeSet<E> extends AbstractSet<E> implements SortedSet<E> {
    static final Object PRESENT = new Object();
    final TreeMap<E, Object> m;

    public TreeSet() { m = new TreeMap<>(); }
    public TreeSet(Comparator<? super E> comparator) { m = new TreeMap<>(comparator); }
    public TreeSet(Collection<? extends E> elements) { this(); addAll(elements); }

    public int size() { return m.size(); }
    public boolean add(E element) { return m.put(element, PRESENT) == null; }
    public boolean remove(Object element) { return m.remove(element) != null; }
    public boolean contains(Object element) { return m.containsKey(element); }
    public void clear() { m.clear(); }
    public Iterator<E> iterator() { return m.keySet().iterator(); }
    public E first() { return m.firstKey(); }
    public E last() { return m.lastKey(); }
    public E floor(E element) { return m.floorKey(element); }
    public E ceiling(E element) { return m.ceilingKey(element); }
    public E lower(E element) { return m.lowerKey(element); }
    public E higher(E element) { return m.higherKey(element); }
    public E pollFirst() { return m.keyOf(m.pollFirstEntry()); }
    public E pollLast() { return m.keyOf(m.pollLastEntry()); }
}
