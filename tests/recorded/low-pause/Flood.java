/** Allocates as fast as it can beside a long list, which takes a collector a while to mark. */
public class Flood {
    static final class Link {
        Link next;
    }

    static Link kept;
    static byte[] latest;

    public static void main(String[] args) {
        for (int i = 0; i < 1_000_000; i++) {
            Link link = new Link();
            link.next = kept;
            kept = link;
        }
        for (int i = 0; i < 20_000; i++) latest = new byte[32 * 1024];
    }
}
