package java.util;

public interface Map<K, V> {
    public interface Entry<K, V> {
        K getKey();
        V getValue();
        V setValue(V value);
    }

    int size();
    V get(Object key);
    V put(K key, V value);
    V remove(Object key);
    boolean containsKey(Object key);
    void clear();
    Set<K> keySet();
    Collection<V> values();
    Set<Entry<K, V>> entrySet();
    default boolean isEmpty() { return size() == 0; }
    default boolean containsValue(Object value) { return values().contains(value); }
    default void putAll(Map<? extends K, ? extends V> others) { for (Entry<K, V> entry : others.entrySet()) put(entry.getKey(), entry.getValue()); }
    default void forEach(BiConsumer<? super K, ? super V> action) { for (Entry<K, V> entry : entrySet()) action.accept(entry.getKey(), entry.getValue()); }
    default V getOrDefault(Object key, V otherwise) { V value = get(key); return value != null || containsKey(key) ? value : otherwise; }
    default V putIfAbsent(K key, V value) { V old = get(key); return old != null ? old : put(key, value); }
    default V replace(K key, V value) { return containsKey(key) ? put(key, value) : null; }
    default boolean remove(Object key, Object value) { if (!containsKey(key) || !Objects.equals(get(key), value)) return false; remove(key); return true; }
    default V computeIfPresent(K key, BiFunction<? super K, ? super V, ? extends V> make) { return get(key) == null ? null : compute(key, make); }

    default V computeIfAbsent(K key, Function<? super K, ? extends V> make) {
        V value = get(key);
        if (value == null && (value = make.apply(key)) != null) put(key, value);
        return value;
    }

    default V compute(K key, BiFunction<? super K, ? super V, ? extends V> make) {
        V value = make.apply(key, get(key));
        if (value == null) remove(key); else put(key, value);
        return value;
    }

    default V merge(K key, V value, BiFunction<? super V, ? super V, ? extends V> combine) {
        V old = get(key), merged = old == null ? value : combine.apply(old, value);
        if (merged == null) remove(key); else put(key, merged);
        return merged;
    }

    static <K, V> Map<K, V> of() { return new LinkedHashMap<>(); }
    static <K, V> Map<K, V> of(K k1, V v1) { return AbstractMap.with(of(), k1, v1); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2) { return AbstractMap.with(of(k1, v1), k2, v2); }
    static <K, V> Map<K, V> of(K k1, V v1, K k2, V v2, K k3, V v3) { return AbstractMap.with(of(k1, v1, k2, v2), k3, v3); }
}

abstract class AbstractMap<K, V> implements Map<K, V> {
    Set<K> keySet;
    Collection<V> values;

    static <K, V> Map<K, V> with(Map<K, V> map, K key, V value) { map.put(key, value); return map; }
    abstract Iterator<Entry<K, V>> entries();

    public Set<K> keySet() {
        if (keySet == null) keySet = new AbstractSet<K>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<K> iterator() { return new Parts<>(entries(), true); }
            public boolean contains(Object key) { return containsKey(key); }
            public boolean remove(Object key) { int before = size(); AbstractMap.this.remove(key); return size() < before; }
        };
        return keySet;
    }

    public Collection<V> values() {
        if (values == null) values = new AbstractCollection<V>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<V> iterator() { return new Parts<>(entries(), false); }
        };
        return values;
    }

    public Set<Entry<K, V>> entrySet() {
        return new AbstractSet<Entry<K, V>>() {
            public int size() { return AbstractMap.this.size(); }
            public Iterator<Entry<K, V>> iterator() { return entries(); }
        };
    }

    public boolean equals(Object other) {
        if (!(other instanceof Map<?, ?> map) || map.size() != size()) return false;
        for (Entry<K, V> entry : entrySet()) {
            if (!map.containsKey(entry.getKey()) || !Objects.equals(entry.getValue(), map.get(entry.getKey()))) return false;
        }
        return true;
    }

    public int hashCode() {
        int hash = 0;
        for (Entry<K, V> entry : entrySet()) hash += Objects.hashCode(entry.getKey()) ^ Objects.hashCode(entry.getValue());
        return hash;
    }

    public String toString() {
        StringJoiner text = new StringJoiner(", ", "{", "}");
        for (Entry<K, V> entry : entrySet()) text.add(entry.toString());
        return text.toString();
    }

    static final class Parts<T> implements Iterator<T> {
        final Iterator<? extends Entry<?, ?>> entries;
        final boolean givesKeys;

        Parts(Iterator<? extends Entry<?, ?>> entries, boolean givesKeys) { this.entries = entries; this.givesKeys = givesKeys; }
        public boolean hasNext() { return entries.hasNext(); }
        public T next() { return (T) (givesKeys ? entries.next().getKey() : entries.next().getValue()); }
        public void remove() { entries.remove(); }
    }
}
