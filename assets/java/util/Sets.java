package java.util;

public interface Set<E> extends Collection<E> {
    static <E> Set<E> of(E... elements) { return new LinkedHashSet<>(List.of(elements)); }
}

public abstract class AbstractSet<E> extends AbstractCollection<E> implements Set<E> {
    public boolean equals(Object other) { return other instanceof Set<?> set && set.size() == size() && containsAll(set); }

    public int hashCode() {
        int hash = 0;
        for (E element : this) hash += Objects.hashCode(element);
        return hash;
    }
}

public class HashSet<E> extends AbstractSet<E> {
    static final Object PRESENT = new Object();
    final Map<E, Object> map;

    HashSet(Map<E, Object> map, boolean isBacking) { this.map = map; }
    public HashSet() { map = new HashMap<>(); }
    public HashSet(int capacity) { map = new HashMap<>(capacity); }
    public HashSet(int capacity, float loadFactor) { map = new HashMap<>(capacity, loadFactor); }
    public HashSet(Collection<? extends E> elements) { this(Math.max((int) (elements.size() / 0.75f) + 1, 16)); addAll(elements); }

    public int size() { return map.size(); }
    public boolean add(E element) { return map.put(element, PRESENT) == null; }
    public boolean remove(Object element) { return map.remove(element) != null; }
    public boolean contains(Object element) { return map.containsKey(element); }
    public void clear() { map.clear(); }
    public Iterator<E> iterator() { return map.keySet().iterator(); }
}

public class LinkedHashSet<E> extends HashSet<E> {
    public LinkedHashSet() { super(new LinkedHashMap<>(), true); }
    public LinkedHashSet(Collection<? extends E> elements) { this(); addAll(elements); }
}
