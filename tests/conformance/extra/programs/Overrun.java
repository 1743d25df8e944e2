/** Keeps 40 MB alive, and then fills a 32 MB Eden with objects that all survive. */
public class Overrun {
    static byte[][] first = new byte[10_000][], second = new byte[10_000][];

    public static void main(String[] args) {
        for (int i = 0; i < first.length; i++) first[i] = new byte[4096];
        System.gc();
        for (int i = 0; i < second.length; i++) second[i] = new byte[4096];
    }
}
