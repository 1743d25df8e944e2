// Half of Old is swept free in 1 MB pieces, and then 3 MB arrays are promoted. If the half that dies is in one piece,
// they fit.
public class Fragments {
    static final int MB = 1 << 20;
    static final int RUN = 1;
    static byte[][] small = new byte[36][];
    static byte[][] large = new byte[3][];
    static byte[] last;

    public static void main(String[] args) {
        for (int i = 0; i < small.length; i++) {
            small[i] = new byte[MB];
            System.gc();
        }
        for (int i = 0; i < small.length; i++) {
            if (i / RUN % 2 == 0) small[i] = null;
        }
        System.gc();
        for (int i = 0; i < large.length; i++) large[i] = new byte[3 * MB];
        for (int i = 0; i < 48; i++) last = new byte[MB / 4];
    }
}
