import java.util.*;
import java.util.function.*;

public class Classes {
    interface Shape {
        double area();
        default String describe() { return getClass().getSimpleName() + " " + area(); }
        static Shape unit() { return new Square(1); }
    }
    record Square(int side) implements Shape { public double area() { return side * side; } }
    record Pair<A, B>(A first, B second) {
        Pair { Objects.requireNonNull(first); }
    }
    enum Operation {
        ADD("+") { int apply(int a, int b) { return a + b; } },
        TIMES("*") { int apply(int a, int b) { return a * b; } };
        final String sign;
        Operation(String sign) { this.sign = sign; }
        abstract int apply(int a, int b);
    }
    static abstract class Base {
        static { System.out.println("base loaded"); }
        int level = trace("base field");
        Base() { System.out.println("base sees " + name()); }
        abstract String name();
        Object copy() { return "base"; }
    }
    static class Derived extends Base implements Cloneable, Comparable<Derived> {
        static int made = trace("derived loaded");
        String name = "derived";
        { made++; }
        Derived() { this(3); }
        Derived(int level) { super(); this.level = level; }
        String name() { return name; }
        @Override String copy() { return super.copy() + "+"; }
        public int compareTo(Derived other) { return level - other.level; }
        public Derived clone() { try { return (Derived) super.clone(); } catch (CloneNotSupportedException e) { return null; } }
    }
    static class Box<T extends Comparable<T>> {
        T value;
        T larger(T other) { return value.compareTo(other) > 0 ? value : other; }
    }
    int count = 10;
    class Counter {
        int count = 1;
        class Deep { int sum() { return count + Classes.this.count++; } }
    }

    static int trace(String text) { System.out.println(text); return 0; }
    static <T> T last(List<? extends T> list) { return list.get(list.size() - 1); }

    static String sort(Object value) {
        return switch (value) {
            case null -> "nothing";
            case Integer n when n > 5 -> "large";
            case Integer n -> "small" + n;
            case Pair(Square(int side), var rest) -> "side " + side + rest;
            case int[] array -> { int sum = 0; for (int n : array) sum += n; yield "sum" + sum; }
            default -> value.toString();
        };
    }

    public static void main(String[] args) {
        System.out.println("start");
        Derived derived = new Derived();
        Base base = derived.clone();
        System.out.println(base.copy() + " " + base.level + Derived.made + (base != derived) + base.name());
        System.out.println(Shape.unit().describe() + new Pair<>(new Square(2), 1.5) + new Square(2).equals(new Square(2)) + new Pair<>("a", 7L).hashCode());
        for (Operation each : Operation.values()) System.out.println(each + each.sign + each.apply(3, 4) + each.ordinal());
        switch (Operation.valueOf("TIMES")) { case ADD: System.out.println("add"); case TIMES: System.out.println("times"); default: System.out.println("fell"); }
        Classes outer = new Classes();
        Classes.Counter.Deep deep = outer.new Counter().new Deep();
        System.out.println(deep.sum() + " " + deep.sum() + deep.getClass().getName() + int[][].class.getName());
        Box<Integer> box = new Box<>(); box.value = 4; box.value++; box.value += 2;
        System.out.println(box.larger(5) + last(List.of(1, 2)));
        int step = 3; String prefix = "p" + step;
        class Walker { int at; Walker next() { Walker w = new Walker(); w.at = at + step; return w; } }
        Supplier<Supplier<String>> nested = () -> () -> new Object() { public String toString() { return prefix + new Walker().next().next().at; } }.toString();
        System.out.println(nested.get().get());
        Function<String, Integer> length = String::length;
        BiFunction<Integer, Integer, Integer> most = Math::max;
        Supplier<List<String>> fresh = ArrayList::new;
        IntFunction<int[]> array = int[]::new;
        List<String> words = fresh.get();
        Collections.addAll(words, "pear", "fig", "apple", "kiwi");
        words.sort(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        words.forEach(System.out::println);
        words.sort(Comparator.comparing(word -> word.charAt(1)));
        System.out.println(words + " " + length.andThen(n -> n * 2).apply("abc") + most.apply(1, 2) + array.apply(3).length);
        for (Object value : new Object[] {null, 9, 2, new Pair<>(new Square(4), '!'), new int[] {1, 2}, "text"}) System.out.println(sort(value));
        Object thing = "thing";
        if (!(thing instanceof String text) || text.isEmpty()) return;
        System.out.println(text.length() + switch (text) { case "a", "b" -> 1; case "thing" -> 2.5; default -> 0; });
        search:
        for (int i = 0; ; i++) {
            int j = 0;
            do { if (j == i) continue search; if (i * j == 6) { System.out.println(i + "," + j); break search; } } while (++j < 5);
        }
    }
}
