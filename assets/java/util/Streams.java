package java.util.stream;

/** Lazy and sequential. A source feeds its elements to a sink until the sink answers false. */
public final class Stream<T> {
    interface Source<T> { void feed(Predicate<T> sink); }

    final Source<T> source;

    Stream(Source<T> source) { this.source = source; }
    static <T> Stream<T> over(Iterable<T> elements) { return new Stream<T>(sink -> { for (T element : elements) if (!sink.test(element)) return; }); }
    public static <T> Stream<T> of(T... elements) { return over(Arrays.asList(elements)); }
    public static <T> Stream<T> generate(Supplier<? extends T> next) { return new Stream<T>(sink -> { while (sink.test(next.get())) {} }); }
    public static <T> Stream<T> iterate(T first, UnaryOperator<T> next) { return new Stream<T>(sink -> { for (T each = first; sink.test(each); each = next.apply(each)) {} }); }

    public Stream<T> filter(Predicate<? super T> test) { return new Stream<T>(sink -> source.feed(each -> !test.test(each) || sink.test(each))); }
    public <R> Stream<R> map(Function<? super T, ? extends R> change) { return new Stream<R>(sink -> source.feed(each -> sink.test(change.apply(each)))); }
    public IntStream mapToInt(ToIntFunction<? super T> change) { return new IntStream(sink -> source.feed(each -> sink.test(change.applyAsInt(each)))); }
    public Stream<T> peek(Consumer<? super T> action) { return filter(each -> { action.accept(each); return true; }); }
    public Stream<T> distinct() { Set<T> seen = new HashSet<>(); return filter(each -> seen.add(each)); }
    public Stream<T> skip(long count) { long[] left = {count}; return filter(each -> left[0]-- <= 0); }
    public Stream<T> limit(long count) { long[] left = {count}; return new Stream<T>(sink -> { if (count > 0) source.feed(each -> sink.test(each) && --left[0] > 0); }); }
    public Stream<T> sorted() { return sorted(null); }
    public Stream<T> sorted(Comparator<? super T> order) { return new Stream<T>(sink -> { List<T> all = toList(); all.sort(order); all.stream().source.feed(sink); }); }

    public void forEach(Consumer<? super T> action) { source.feed(each -> { action.accept(each); return true; }); }
    public long count() { return mapToInt(each -> 0).count(); }
    public List<T> toList() { List<T> all = new ArrayList<>(); source.feed(each -> all.add(each)); return all; }
    public boolean anyMatch(Predicate<? super T> test) { return filter(test).limit(1).count() > 0; }
    public boolean noneMatch(Predicate<? super T> test) { return !anyMatch(test); }
    public boolean allMatch(Predicate<? super T> test) { return noneMatch(each -> !test.test(each)); }
    public Optional<T> findFirst() { List<T> first = limit(1).toList(); return first.isEmpty() ? Optional.empty() : Optional.of(first.get(0)); }
    public T reduce(T start, BinaryOperator<T> combine) { Object[] total = {start}; forEach(each -> total[0] = combine.apply((T) total[0], each)); return (T) total[0]; }
    public <R> R collect(Collector<T, ?, R> collector) { return collector.gather(this); }
}

public final class IntStream {
    interface Source { void feed(IntPredicate sink); }

    final Source source;

    IntStream(Source source) { this.source = source; }
    public static IntStream of(int... values) { return range(0, values.length).map(index -> values[index]); }
    public static IntStream range(int start, int end) { return new IntStream(sink -> { for (int each = start; each < end && sink.test(each); each++) {} }); }
    public static IntStream rangeClosed(int start, int last) { return new IntStream(sink -> { for (long each = start; each <= last && sink.test((int) each); each++) {} }); }

    public IntStream filter(IntPredicate test) { return new IntStream(sink -> source.feed(each -> !test.test(each) || sink.test(each))); }
    public IntStream map(IntUnaryOperator change) { return new IntStream(sink -> source.feed(each -> sink.test(change.applyAsInt(each)))); }
    public <R> Stream<R> mapToObj(IntFunction<? extends R> change) { return new Stream<R>(sink -> source.feed(each -> sink.test(change.apply(each)))); }
    public Stream<Integer> boxed() { return mapToObj(each -> Integer.valueOf(each)); }
    public void forEach(IntConsumer action) { source.feed(each -> { action.accept(each); return true; }); }
    public long count() { long[] count = {0}; forEach(each -> count[0]++); return count[0]; }
    public int sum() { int[] sum = {0}; forEach(each -> sum[0] += each); return sum[0]; }
}

public interface Collector<T, A, R> { R gather(Stream<T> elements); }

public final class Collectors {
    public static <T> Collector<T, ?, List<T>> toList() { return elements -> elements.toList(); }
    public static <T> Collector<T, ?, Set<T>> toSet() { return elements -> { Set<T> all = new HashSet<>(); elements.forEach(each -> all.add(each)); return all; }; }
    public static Collector<CharSequence, ?, String> joining() { return joining(""); }
    public static Collector<CharSequence, ?, String> joining(CharSequence glue) { return elements -> String.join(glue, elements.toList()); }
}
