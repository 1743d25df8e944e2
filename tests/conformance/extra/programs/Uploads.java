/** Small arrays in random slots, and now and then a large one. */
public class Uploads {
    static byte[][] slots = new byte[600][];
    static byte[] upload;

    public static void main(String[] args) {
        long seed = 1;
        for (int i = 0; i < 12_000; i++) {
            seed = seed * 48271 % 2147483647;
            slots[(int) (seed % 600)] = new byte[(int) (seed % 24_000)];
            if (i % 900 == 0) upload = new byte[(int) (seed % 7 + 1) << 20];
        }
    }
}
