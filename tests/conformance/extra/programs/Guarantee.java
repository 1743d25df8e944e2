/** The textbook's test of the promotion guarantee. */
public class Guarantee {
    static byte[] a, b, c, d, e, f, g;

    public static void main(String[] args) {
        int size = 2 << 20;
        a = new byte[size];
        b = new byte[size];
        c = new byte[size];
        a = null;
        d = new byte[size];
        e = new byte[size];
        f = new byte[size];
        d = e = f = null;
        g = new byte[size];
    }
}
