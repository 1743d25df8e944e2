package java.util;

public interface Iterator<E> {
    boolean hasNext();
    E next();
    default void remove() { throw new UnsupportedOperationException("remove"); }
    default void forEachRemaining(Consumer<? super E> action) { while (hasNext()) action.accept(next()); }
}

public interface Collection<E> extends Iterable<E> {
    int size();
    default boolean isEmpty() { return size() == 0; }
    default boolean add(E element) { throw new UnsupportedOperationException(); }
    default Object[] toArray() { return toArray(new Object[size()]); }
    default boolean removeAll(Collection<?> others) { return removeIf(element -> others.contains(element)); }
    default boolean retainAll(Collection<?> others) { return removeIf(element -> !others.contains(element)); }
    default void clear() { removeIf(element -> true); }
    default Stream<E> stream() { return Stream.over(this); }

    default boolean contains(Object wanted) {
        for (E element : this) if (Objects.equals(wanted, element)) return true;
        return false;
    }

    default boolean containsAll(Collection<?> others) {
        for (Object other : others) if (!contains(other)) return false;
        return true;
    }

    default boolean addAll(Collection<? extends E> others) {
        boolean hasChanged = false;
        for (Object other : others.toArray()) hasChanged |= add((E) other);
        return hasChanged;
    }

    default boolean remove(Object unwanted) {
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) {
            if (!Objects.equals(unwanted, cursor.next())) continue;
            cursor.remove();
            return true;
        }
        return false;
    }

    default boolean removeIf(Predicate<? super E> isUnwanted) {
        int before = size();
        for (Iterator<E> cursor = iterator(); cursor.hasNext(); ) if (isUnwanted.test(cursor.next())) cursor.remove();
        return size() != before;
    }

    default <T> T[] toArray(T[] array) {
        if (array.length < size()) array = (T[]) Vm.newArrayLike(array, size());
        int count = 0;
        for (E element : this) array[count++] = (T) element;
        if (count < array.length) array[count] = null;
        return array;
    }
}

public abstract class AbstractCollection<E> implements Collection<E> {
    public String toString() {
        StringJoiner text = new StringJoiner(", ", "[", "]");
        for (E element : this) text.add(element == this ? "(this Collection)" : String.valueOf(element));
        return text.toString();
    }
}

public interface Comparator<T> {
    int compare(T left, T right);
    default Comparator<T> reversed() { return (left, right) -> compare(right, left); }

    default Comparator<T> thenComparing(Comparator<? super T> next) {
        return (left, right) -> {
            int order = compare(left, right);
            return order != 0 ? order : next.compare(left, right);
        };
    }

    static <T> Comparator<T> naturalOrder() { return (left, right) -> Sorting.compare(left, right, null); }
    static <T> Comparator<T> reverseOrder() { return (left, right) -> Sorting.compare(right, left, null); }
    static <T, K> Comparator<T> comparing(Function<? super T, ? extends K> key) { return (left, right) -> Sorting.compare(key.apply(left), key.apply(right), null); }
    static <T> Comparator<T> comparingInt(ToIntFunction<? super T> key) { return (left, right) -> Integer.compare(key.applyAsInt(left), key.applyAsInt(right)); }
    static <T> Comparator<T> comparingLong(ToLongFunction<? super T> key) { return (left, right) -> Long.compare(key.applyAsLong(left), key.applyAsLong(right)); }
}
