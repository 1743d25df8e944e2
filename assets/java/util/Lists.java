package java.util;

public interface List<E> extends Collection<E> {
    E get(int index);
    default E set(int index, E element) { throw new UnsupportedOperationException(); }
    default void add(int index, E element) { throw new UnsupportedOperationException(); }
    default E remove(int index) { throw new UnsupportedOperationException(); }
    default boolean add(E element) { add(size(), element); return true; }
    default E getFirst() { return get(0); }
    default E getLast() { return get(size() - 1); }
    default E removeFirst() { return remove(0); }
    default E removeLast() { return remove(size() - 1); }
    default int lastIndexOf(Object wanted) { int index = size() - 1; while (index >= 0 && !Objects.equals(wanted, get(index))) index--; return index; }
    default void replaceAll(UnaryOperator<E> change) { for (int i = 0; i < size(); i++) set(i, change.apply(get(i))); }
    default List<E> subList(int start, int end) { return new SubList<>(this, start, end); }
    static <E> List<E> of(E... elements) { return new ArrayView<>(elements, false); }
    static <E> List<E> copyOf(Collection<? extends E> elements) { return new ArrayView<>(elements.toArray(), false); }

    default int indexOf(Object wanted) {
        int index = 0;
        for (E element : this) {
            if (Objects.equals(wanted, element)) return index;
            index++;
        }
        return -1;
    }

    default void sort(Comparator<? super E> order) {
        Object[] sorted = toArray();
        Sorting.merge(sorted, sorted.clone(), 0, sorted.length, order);
        for (int i = 0; i < sorted.length; i++) set(i, (E) sorted[i]);
    }
}

public abstract class AbstractList<E> extends AbstractCollection<E> implements List<E> {
    protected int modCount;

    public Iterator<E> iterator() { return new Itr(); }

    public boolean equals(Object other) {
        if (!(other instanceof List<?> list) || list.size() != size()) return false;
        Iterator<?> theirs = list.iterator();
        for (E element : this) if (!Objects.equals(element, theirs.next())) return false;
        return true;
    }

    public int hashCode() {
        int hash = 1;
        for (E element : this) hash = 31 * hash + Objects.hashCode(element);
        return hash;
    }

    final class Itr implements Iterator<E> {
        int cursor, lastRet = -1, expectedModCount = modCount;

        public boolean hasNext() { return cursor != size(); }

        public E next() {
            if (modCount != expectedModCount) throw new ConcurrentModificationException();
            if (cursor >= size()) throw new NoSuchElementException();
            return get(lastRet = cursor++);
        }

        public void remove() {
            if (lastRet < 0) throw new IllegalStateException();
            AbstractList.this.remove(cursor = lastRet);
            lastRet = -1;
            expectedModCount = modCount;
        }
    }
}

public class ArrayList<E> extends AbstractList<E> implements Cloneable {
    /** Shared by all lists that have had no element yet. */
    static final Object[] EMPTY = {};
    Object[] elementData = EMPTY;
    int size;

    public ArrayList() {}
    public ArrayList(Collection<? extends E> elements) { elementData = elements.toArray(); size = elementData.length; }

    public ArrayList(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("Illegal Capacity: " + capacity);
        elementData = new Object[capacity];
    }

    int grown(int capacity) { return capacity + (capacity >> 1); }
    public int size() { return size; }
    public E get(int index) { return (E) elementData[index >= 0 && index < size ? index : Objects.checkIndex(index, size)]; }
    public void trimToSize() { if (size < elementData.length) elementData = (Object[]) Vm.copyOfArray(elementData, 0, size); }
    public Object[] toArray() { return (Object[]) Vm.copyOfArray(elementData, 0, size); }
    public Object clone() { return new ArrayList<>(this); }

    public void ensureCapacity(int needed) {
        if (needed <= elementData.length) return;
        int capacity = elementData == EMPTY ? 10 : grown(elementData.length);
        elementData = (Object[]) Vm.copyOfArray(elementData, 0, capacity > needed ? capacity : needed);
    }

    public E set(int index, E element) {
        E old = get(index);
        elementData[index] = element;
        return old;
    }

    public boolean add(E element) {
        modCount++;
        if (size == elementData.length) ensureCapacity(size + 1);
        elementData[size++] = element;
        return true;
    }

    public void add(int index, E element) {
        if (index < 0 || index > size) throw new IndexOutOfBoundsException("Index: " + index + ", Size: " + size);
        modCount++;
        ensureCapacity(size + 1);
        Vm.copyElements(elementData, index, elementData, index + 1, size++ - index);
        elementData[index] = element;
    }

    public boolean addAll(Collection<? extends E> others) {
        Object[] added = others.toArray();
        modCount++;
        ensureCapacity(size + added.length);
        Vm.copyElements(added, 0, elementData, size, added.length);
        size += added.length;
        return added.length > 0;
    }

    public E remove(int index) {
        E old = get(index);
        modCount++;
        Vm.copyElements(elementData, index + 1, elementData, index, --size - index);
        elementData[size] = null;
        return old;
    }

    public boolean removeIf(Predicate<? super E> isUnwanted) {
        int kept = 0, before = size;
        for (int i = 0; i < size; i++) if (!isUnwanted.test((E) elementData[i])) elementData[kept++] = elementData[i];
        if (kept < before) truncate(kept);
        return kept < before;
    }

    public int indexOf(Object wanted) {
        for (int i = 0; i < size; i++) if (Objects.equals(wanted, elementData[i])) return i;
        return -1;
    }

    public boolean contains(Object wanted) { return indexOf(wanted) >= 0; }
    public void clear() { truncate(0); }

    void truncate(int length) {
        modCount++;
        while (size > length) elementData[--size] = null;
    }
}

public class Vector<E> extends ArrayList<E> {
    int capacityIncrement;

    public Vector() { super(10); }
    public Vector(int capacity) { super(capacity); }
    int grown(int capacity) { return capacity * 2; }
    public int capacity() { return elementData.length; }
    public void addElement(E element) { add(element); }
    public E elementAt(int index) { return get(index); }
    public E firstElement() { return getFirst(); }
    public E lastElement() { return getLast(); }
    public boolean removeElement(Object element) { return remove(element); }
    public void removeAllElements() { clear(); }
}

public class Stack<E> extends Vector<E> {
    public E push(E element) { add(element); return element; }
    public E pop() { peek(); return remove(size - 1); }
    public E peek() { if (size == 0) throw new EmptyStackException(); return get(size - 1); }
    public boolean empty() { return size == 0; }
}

final class ArrayView<E> extends AbstractList<E> {
    final Object[] elements;
    final boolean isWritable;

    ArrayView(Object[] elements, boolean isWritable) { this.elements = elements; this.isWritable = isWritable; }
    public int size() { return elements.length; }
    public E get(int index) { return (E) elements[index]; }

    public E set(int index, E element) {
        if (!isWritable) throw new UnsupportedOperationException();
        E old = get(index);
        elements[index] = element;
        return old;
    }
}

final class SubList<E> extends AbstractList<E> {
    final List<E> parent;
    final int offset;
    int size;

    SubList(List<E> parent, int start, int end) {
        if (start < 0 || start > end || end > parent.size()) throw new IndexOutOfBoundsException(start + ".." + end);
        this.parent = parent;
        offset = start;
        size = end - start;
    }

    public int size() { return size; }
    public E get(int index) { return parent.get(offset + Objects.checkIndex(index, size)); }
    public E set(int index, E element) { return parent.set(offset + Objects.checkIndex(index, size), element); }
    public void add(int index, E element) { parent.add(offset + Objects.checkIndex(index, size + 1), element); size++; }
    public E remove(int index) { return parent.remove(offset + Objects.checkIndex(index, size--)); }

    public void clear() {
        if (parent instanceof ArrayList<E> list) {
            Vm.copyElements(list.elementData, offset + size, list.elementData, offset, list.size - offset - size);
            list.truncate(list.size - size);
            size = 0;
        }
        while (size > 0) remove(0);
    }
}
