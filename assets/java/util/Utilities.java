package java.util;

public final class Objects {
    public static boolean equals(Object left, Object right) { return left == right || left != null && left.equals(right); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }
    public static String toString(Object value) { return String.valueOf(value); }
    public static String toString(Object value, String otherwise) { return value == null ? otherwise : value.toString(); }
    public static <T> T requireNonNullElse(T value, T otherwise) { return value != null ? value : requireNonNull(otherwise); }
    public static <T> T requireNonNull(T value) { return requireNonNull(value, null); }
    public static <T> T requireNonNull(T value, String message) { if (value == null) throw new NullPointerException(message); return value; }

    public static int checkIndex(int index, int length) {
        if (index >= 0 && index < length) return index;
        throw new IndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }
}

public final class Collections {
    public static <T> List<T> emptyList() { return List.of(); }
    public static <T> List<T> singletonList(T element) { return List.of(element); }
    public static <T> Set<T> emptySet() { return Set.of(); }
    public static <K, V> Map<K, V> emptyMap() { return Map.of(); }
    public static <T> Set<T> singleton(T element) { return Set.of(element); }
    public static <T> Set<T> newSetFromMap(Map<T, Boolean> map) { return new HashSet<T>((Map) map, true); }
    public static <T> List<T> unmodifiableList(List<? extends T> list) { return new AbstractList<T>() { public int size() { return list.size(); } public T get(int index) { return list.get(index); } }; }
    public static <T> List<T> nCopies(int count, T element) { return new AbstractList<T>() { public int size() { return count; } public T get(int index) { Objects.checkIndex(index, count); return element; } }; }
    public static <T> List<T> synchronizedList(List<T> list) { return list; }
    public static <T> Set<T> synchronizedSet(Set<T> set) { return set; }
    public static <K, V> Map<K, V> synchronizedMap(Map<K, V> map) { return map; }
    public static <T> Comparator<T> reverseOrder() { return Comparator.reverseOrder(); }
    public static <T> void sort(List<T> list) { list.sort(null); }
    public static <T> void sort(List<T> list, Comparator<? super T> order) { list.sort(order); }
    public static <T> boolean addAll(Collection<? super T> to, T... elements) { return to.addAll(List.of(elements)); }
    public static void swap(List<?> list, int i, int j) { list.set(i, list.set(j, list.get(i))); }
    public static void reverse(List<?> list) { for (int i = 0; i < list.size() / 2; i++) swap(list, i, list.size() - 1 - i); }
    public static void shuffle(List<?> list) { shuffle(list, new Random()); }
    public static void shuffle(List<?> list, Random random) { for (int i = list.size(); i > 1; i--) swap(list, i - 1, random.nextInt(i)); }
    public static <T> T max(Collection<? extends T> elements) { return extreme(elements, 1); }
    public static <T> T min(Collection<? extends T> elements) { return extreme(elements, -1); }

    static <T> T extreme(Collection<? extends T> elements, long sign) {
        T best = elements.iterator().next();
        for (T element : elements) if (sign * Sorting.compare(element, best, null) > 0) best = element;
        return best;
    }
}

public final class StringJoiner {
    final StringBuilder text;
    final String glue, suffix;
    boolean hasParts;

    public StringJoiner(CharSequence glue) { this(glue, "", ""); }

    public StringJoiner(CharSequence glue, CharSequence prefix, CharSequence suffix) {
        text = new StringBuilder(prefix);
        this.glue = glue.toString();
        this.suffix = suffix.toString();
    }

    public StringJoiner add(CharSequence part) {
        if (hasParts) text.append(glue);
        hasParts = true;
        text.append(part);
        return this;
    }

    public String toString() { return text.toString().concat(suffix); }
}

/** Demos read standard input to pause. The answer is always an empty line, or else a 1. */
public final class Scanner implements Closeable {
    final InputStream in;
    boolean hasLine;

    public Scanner(InputStream in) { this.in = in; }
    public boolean hasNext() { if (!hasLine) in.read(); return hasLine = true; }
    public boolean hasNextLine() { return hasNext(); }
    public String nextLine() { nextInt(); return ""; }
    public String next() { return "" + nextInt(); }
    public int nextInt() { hasLine = !hasNext(); return 1; }
    public void close() {}
}

public final class UUID {
    static final Random random = new Random();
    final long mostSigBits = random.nextLong() & ~0xf000L | 0x4000, leastSigBits = random.nextLong() >>> 2 | 1L << 63;

    public static UUID randomUUID() { return new UUID(); }
    public long getMostSignificantBits() { return mostSigBits; }
    public long getLeastSignificantBits() { return leastSigBits; }

    public String toString() {
        for (int i = 0; i < 32; i++) {
            if (i % 4 == 0 && i >= 8 && i <= 20) Vm.append('-');
            Vm.append(Digits.of((int) ((i < 16 ? mostSigBits : leastSigBits) >>> 60 - 4 * (i % 16)) & 15));
        }
        return Vm.text();
    }
}

public final class Optional<T> {
    static final Optional<?> EMPTY = new Optional<>(null);
    final T value;

    Optional(T value) { this.value = value; }
    public static <T> Optional<T> empty() { return (Optional<T>) EMPTY; }
    public static <T> Optional<T> of(T value) { return new Optional<>(Objects.requireNonNull(value)); }
    public static <T> Optional<T> ofNullable(T value) { return value == null ? (Optional<T>) EMPTY : of(value); }
    public boolean isPresent() { return value != null; }
    public boolean isEmpty() { return value == null; }
    public T get() { if (value == null) throw new NoSuchElementException("No value present"); return value; }
    public T orElseThrow() { return get(); }
    public T orElse(T otherwise) { return value != null ? value : otherwise; }
    public T orElseGet(Supplier<? extends T> otherwise) { return value != null ? value : otherwise.get(); }
    public void ifPresent(Consumer<? super T> action) { if (value != null) action.accept(value); }
    public Optional<T> filter(Predicate<? super T> test) { return value == null || test.test(value) ? this : (Optional<T>) EMPTY; }
    public <U> Optional<U> map(Function<? super T, ? extends U> change) { return value == null ? (Optional<U>) EMPTY : ofNullable(change.apply(value)); }
    public boolean equals(Object other) { return other instanceof Optional<?> that && Objects.equals(value, that.value); }
    public int hashCode() { return Objects.hashCode(value); }
    public String toString() { return value == null ? "Optional.empty" : "Optional[" + value + "]"; }
}
