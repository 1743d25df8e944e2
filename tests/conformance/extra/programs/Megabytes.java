/** Keeps large arrays until the heap is full, and counts them. */
public class Megabytes {
    static byte[][] kept = new byte[1000][];

    public static void main(String[] args) {
        int count = 0;
        try {
            while (true) kept[count++] = new byte[1500 * 1024];
        } catch (OutOfMemoryError e) {
            kept = null;
        }
        System.out.println(count);
    }
}
