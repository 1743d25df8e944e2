/** Methods that only move values between arguments and fields. */
public class Accessors {
    static class Mixed {
        byte small;
        long wide;
        double real;
        float half;
        char letter;
        Object other;

        Mixed(Object other, char letter, float half, double real, long wide, byte small) {
            this.wide = wide;
            this.small = small;
            this.real = real;
            this.half = half;
            this.letter = letter;
            this.other = other;
        }

        byte small() { return small; }
        char letter() { return letter; }
        float half() { return half; }
        void holdItself() { other = this; }
        void nothing() {}
    }

    static void put(Mixed mixed, Object other) { mixed.other = other; }
    static Object get(Mixed mixed) { return mixed.other; }
    static void ignore(Mixed mixed) {}
    static void ignore(int number) {}
    static void hook() {}

    static void attempt(String name, Runnable action) {
        try {
            action.run();
            System.out.println(name + " returned");
        } catch (NullPointerException | ArrayStoreException error) {
            System.out.println(name + " threw " + error.getClass().getSimpleName());
        }
    }

    public static void main(String[] args) {
        Mixed mixed = new Mixed("text", '\uffee', -1.5f, -2.25, Long.MIN_VALUE + 7, (byte) -3), none = null;
        long widened = mixed.small() + (long) mixed.letter();
        System.out.println(widened + " " + mixed.half() + " " + mixed.real + " " + mixed.wide + " " + get(mixed));
        mixed.holdItself();
        System.out.println(get(mixed) == mixed);
        attempt("put", () -> put(none, "x"));
        attempt("get", () -> get(none));
        attempt("ignore", () -> ignore(none));
        attempt("nothing", () -> none.nothing());
        Object[] texts = new String[1], anything = new Object[1];
        attempt("texts", () -> texts[0] = mixed);
        attempt("anything", () -> anything[0] = mixed);
        ignore(1_000_000_000);
        hook();
        String[] copies = new String[3];
        attempt("copy", () -> System.arraycopy(new Object[] {"a", 1, "c"}, 0, copies, 0, 3));
        System.out.println(copies[0] + copies[1] + copies[2]);

        // An old object is given young ones, which only it holds through many collections.
        System.gc();
        int sum = 0;
        for (int i = 0; i < 2000; i++) {
            if (i % 500 == 0) put(mixed, new int[] {i});
            byte[] garbage = new byte[100_000];
            sum += ((int[]) get(mixed))[0];
        }
        System.out.println(sum);
    }
}
