package java.util;

public interface Queue<E> extends Collection<E> {
    E poll();
    E peek();
    default boolean offer(E element) { return add(element); }
    default E remove() { element(); return poll(); }
    default E element() { if (isEmpty()) throw new NoSuchElementException(); return peek(); }
}

public interface Deque<E> extends Queue<E> {
    void addFirst(E element);
    void addLast(E element);
    E pollFirst();
    E pollLast();
    E peekFirst();
    E peekLast();
    default E poll() { return pollFirst(); }
    default E peek() { return peekFirst(); }
    default boolean offerFirst(E element) { addFirst(element); return true; }
    default boolean offerLast(E element) { addLast(element); return true; }
    default void push(E element) { addFirst(element); }
    default E pop() { return remove(); }
    default E getFirst() { return element(); }
    default E getLast() { element(); return peekLast(); }
    default E removeFirst() { return remove(); }
    default E removeLast() { element(); return pollLast(); }
}

public class LinkedList<E> extends AbstractList<E> implements Deque<E> {
    int size;
    Node<E> first, last;

    static final class Node<E> {
        E item;
        Node<E> next, prev;
    }

    public LinkedList() {}
    public LinkedList(Collection<? extends E> elements) { addAll(elements); }

    Node<E> node(int index) {
        if (index < 0 || index >= size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        Node<E> node = index < size / 2 ? first : last;
        if (index < size / 2) for (int i = 0; i < index; i++) node = node.next;
        else for (int i = size - 1; i > index; i--) node = node.prev;
        return node;
    }

    void link(E item, Node<E> next) {
        Node<E> node = new Node<>();
        node.item = item;
        node.next = next;
        node.prev = next == null ? last : next.prev;
        if (node.prev == null) first = node; else node.prev.next = node;
        if (next == null) last = node; else next.prev = node;
        size++;
        modCount++;
    }

    /** Clears the node, so that a dead one in the old generation keeps no younger ones alive. */
    E unlink(Node<E> node) {
        if (node == null) return null;
        E item = node.item;
        if (node.prev == null) first = node.next; else node.prev.next = node.next;
        if (node.next == null) last = node.prev; else node.next.prev = node.prev;
        node.item = null;
        node.next = node.prev = null;
        size--;
        modCount++;
        return item;
    }

    public int size() { return size; }
    public E get(int index) { return node(index).item; }
    public E set(int index, E element) { Node<E> node = node(index); E old = node.item; node.item = element; return old; }
    public void add(int index, E element) { link(element, index == size ? null : node(index)); }
    public E remove(int index) { return unlink(node(index)); }
    public void addFirst(E element) { link(element, first); }
    public void addLast(E element) { link(element, null); }
    public E pollFirst() { return unlink(first); }
    public E pollLast() { return unlink(last); }
    public E peekFirst() { return first == null ? null : first.item; }
    public E peekLast() { return last == null ? null : last.item; }
    public E getFirst() { return element(); }
    public E getLast() { element(); return last.item; }
    public E removeFirst() { return remove(); }
    public E removeLast() { element(); return pollLast(); }
    public void clear() { while (size > 0) unlink(first); }
    public Iterator<E> iterator() { return new ListItr(); }

    final class ListItr implements Iterator<E> {
        Node<E> next = first, lastReturned;
        int expectedModCount = modCount;

        public boolean hasNext() { return next != null; }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (next == null) throw new NoSuchElementException();
            lastReturned = next;
            next = next.next;
            return lastReturned.item;
        }

        public void remove() {
            if (lastReturned == null) throw new IllegalStateException();
            unlink(lastReturned);
            lastReturned = null;
            expectedModCount = modCount;
        }
    }
}

public class ArrayDeque<E> extends AbstractCollection<E> implements Deque<E> {
    Object[] elements;
    int head, size;

    public ArrayDeque() { this(16); }
    public ArrayDeque(int capacity) { elements = new Object[capacity < 1 ? 1 : capacity + 1]; }
    public ArrayDeque(Collection<? extends E> elements) { this(elements.size()); addAll(elements); }

    int slot(int index) { return (head + index) % elements.length; }

    void makeRoom(E element) {
        Objects.requireNonNull(element);
        int capacity = elements.length;
        if (size + 1 < capacity) return;
        Object[] larger = new Object[capacity + (capacity < 64 ? capacity + 2 : capacity >> 1)];
        for (int i = 0; i < size; i++) larger[i] = elements[slot(i)];
        elements = larger;
        head = 0;
    }

    E take(int index) {
        E element = (E) elements[slot(index)];
        elements[slot(index)] = null;
        size--;
        return element;
    }

    public int size() { return size; }
    public boolean add(E element) { addLast(element); return true; }
    public void addLast(E element) { makeRoom(element); elements[slot(size++)] = element; }
    public void addFirst(E element) { makeRoom(element); elements[head = slot(elements.length - 1)] = element; size++; }
    public E peekFirst() { return (E) elements[head]; }
    public E peekLast() { return size == 0 ? null : (E) elements[slot(size - 1)]; }
    public E pollLast() { return size == 0 ? null : take(size - 1); }
    public E pollFirst() { if (size == 0) return null; E first = take(0); head = slot(1); return first; }
    public void clear() { while (size > 0) pollLast(); }

    public Iterator<E> iterator() {
        return new Iterator<E>() {
            int cursor;

            public boolean hasNext() { return cursor < size; }
            public E next() { if (cursor >= size) throw new NoSuchElementException(); return (E) elements[slot(cursor++)]; }

            public void remove() {
                for (int i = --cursor; i + 1 < size; i++) elements[slot(i)] = elements[slot(i + 1)];
                pollLast();
            }
        };
    }
}

public class PriorityQueue<E> extends AbstractCollection<E> implements Queue<E> {
    Object[] queue = new Object[11];
    int size, modCount;
    Comparator<? super E> comparator;

    public PriorityQueue() {}
    public PriorityQueue(Comparator<? super E> comparator) { this.comparator = comparator; }

    public int size() { return size; }
    public E peek() { return (E) queue[0]; }
    public void clear() { while (size > 0) queue[--size] = null; }
    public Iterator<E> iterator() { return new ArrayView<E>(queue, false).subList(0, size).iterator(); }

    public boolean remove(Object unwanted) {
        List<E> kept = new ArrayList<>(this);
        return kept.remove(unwanted) && keepOnly(kept);
    }

    public boolean removeIf(Predicate<? super E> isUnwanted) {
        List<E> kept = new ArrayList<>(this);
        return kept.removeIf(isUnwanted) && keepOnly(kept);
    }

    boolean keepOnly(List<E> kept) { clear(); addAll(kept); return true; }

    public boolean add(E element) {
        if (size == queue.length) queue = Arrays.copyOf(queue, size + (size < 64 ? size + 2 : size >> 1));
        int at = size++;
        for (; at > 0 && Sorting.compare(element, queue[(at - 1) / 2], comparator) < 0; at = (at - 1) / 2) queue[at] = queue[(at - 1) / 2];
        queue[at] = element;
        return true;
    }

    public E poll() {
        if (size == 0) return null;
        Object first = queue[0], last = queue[--size];
        int at = 0;
        for (int child; (child = 2 * at + 1) < size; at = child) {
            if (child + 1 < size && Sorting.compare(queue[child], queue[child + 1], comparator) > 0) child++;
            if (Sorting.compare(last, queue[child], comparator) <= 0) break;
            queue[at] = queue[child];
        }
        queue[at] = last;
        queue[size] = null;
        return (E) first;
    }
}
