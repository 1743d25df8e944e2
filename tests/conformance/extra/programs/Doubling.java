/** A buffer that doubles until it no longer fits. */
public class Doubling {
    static byte[] buffer;

    public static void main(String[] args) {
        for (int size = 300 * 1024; size < 400 << 20; size *= 2) buffer = new byte[size];
    }
}
