// Old fills up while a cycle is waiting for its remark. With a longer rest, the cycle ends in time.
public class LateCycle {
    static final int MB = 1 << 20;
    static final int REST_MILLIS = 3000;
    static byte[] last;

    public static void main(String[] args) throws Exception {
        for (int i = 0; i < 16; i++) last = new byte[MB / 4];
        for (int i = 0; i < 8; i++) last = new byte[4 * MB];
        Thread.sleep(REST_MILLIS);
        for (int i = 0; i < 4; i++) last = new byte[4 * MB];
    }
}
