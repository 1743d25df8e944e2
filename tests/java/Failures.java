import java.util.*;

public class Failures {
    static class Custom extends Exception { Custom(String text, Throwable cause) { super(text, cause); } }
    static class Resource implements AutoCloseable {
        final String name;
        Resource(String name) { this.name = name; }
        public void close() { System.out.println("closed " + name); }
    }
    static class Broken { static int value = 1 / zero(); }
    static Failures nothing;
    int[] numbers;
    static int depth;

    static int zero() { return 0; }
    static void dive() { depth++; dive(); }
    static void attempt(Runnable action) {
        try { action.run(); } catch (RuntimeException | StackOverflowError | ExceptionInInitializerError e) { System.out.println(e); }
    }
    static int cleanUp(int n) {
        int result = n;
        for (int i = 0; i < 3; i++) {
            try {
                try { if (i == 0) continue; if (n == 1) return result; if (n == 2) throw new IllegalStateException("two"); break; }
                finally { result += 10; System.out.print("inner "); }
            } catch (IllegalStateException e) { return -result; }
            finally { System.out.print("outer "); }
        }
        return result;
    }

    public static void main(String[] args) throws Exception {
        attempt(() -> System.out.println(1 / zero()));
        attempt(() -> System.out.println(nothing.numbers));
        attempt(() -> nothing.toString().length());
        attempt(() -> (new int[2])[2]++);
        attempt(() -> System.out.println(new byte[zero() - 1]));
        attempt(() -> { Object[] texts = new String[1]; texts[0] = 1; });
        attempt(() -> { Object number = 1; System.out.println((String) number); });
        attempt(() -> new ArrayList<String>().get(0));
        attempt(() -> Integer.parseInt("12x"));
        attempt(() -> { List<Integer> list = new ArrayList<>(List.of(1, 2, 3)); for (int n : list) list.add(n); });
        attempt(() -> List.of(1).add(2));
        attempt(() -> System.out.println(Broken.value));
        attempt(Failures::dive);
        System.out.println(depth > 5000);
        for (int n = 1; n <= 3; n++) System.out.println(cleanUp(n));
        try (Resource first = new Resource("first"); var second = new Resource("second")) {
            throw new Custom("outer", new Error("inner"));
        } catch (Custom e) {
            System.out.println(e + " / " + e.getCause().getMessage());
        }
        try { System.out.println(new long[Integer.MAX_VALUE]); } catch (OutOfMemoryError e) { System.out.println(e); }
    }
}
