/** A linked list of small objects that leaks while three times as many die young. */
public class Chain {
    static Object[] head;
    static volatile Object sink;

    public static void main(String[] args) {
        for (int i = 0; i < 500_000; i++) {
            Object[] link = new Object[4];
            link[0] = head;
            head = link;
            sink = new byte[80];
        }
    }
}
