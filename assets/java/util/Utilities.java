package java.util;

public final class Objects {
    public static boolean equals(Object left, Object right) { return left == right || left != null && left.equals(right); }
    public static int hashCode(Object value) { return value == null ? 0 : value.hashCode(); }
    public static int hash(Object... values) { return Arrays.hashCode(values); }
    public static boolean isNull(Object value) { return value == null; }
    public static boolean nonNull(Object value) { return value != null; }
    public static String toString(Object value) { return String.valueOf(value); }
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

    public Scanner(InputStream in) { this.in = in; }
    public boolean hasNext() { return true; }
    public boolean hasNextLine() { return true; }
    public String nextLine() { in.read(); return ""; }
    public String next() { return "" + nextInt(); }
    public int nextInt() { in.read(); return 1; }
    public void close() {}
}

public final class UUID {
    static final Random random = new Random();
    final long mostSigBits = random.nextLong() & ~0xf000L | 0x4000, leastSigBits = random.nextLong() >>> 2 | 1L << 63;

    public static UUID randomUUID() { return new UUID(); }

    public String toString() {
        for (int i = 0; i < 32; i++) {
            if (i % 4 == 0 && i >= 8 && i <= 20) Vm.append('-');
            Vm.append(Digits.of((int) ((i < 16 ? mostSigBits : leastSigBits) >>> 60 - 4 * (i % 16)) & 15));
        }
        return Vm.text();
    }
}
