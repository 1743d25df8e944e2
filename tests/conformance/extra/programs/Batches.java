/** Each batch outlives a young collection or two, and then dies all at once in the old generation. */
public class Batches {
    static byte[][] batch;

    public static void main(String[] args) {
        for (int round = 0; round < 24; round++) {
            batch = new byte[190][];
            for (int i = 0; i < batch.length; i++) batch[i] = new byte[48 * 1024];
        }
    }
}
