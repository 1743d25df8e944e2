/** The heap grows for one phase, and gives memory back over the explicit collections after it. */
public class Phases {
    static byte[][] held;
    static volatile Object sink;

    public static void main(String[] args) {
        held = new byte[120][];
        for (int i = 0; i < held.length; i++) held[i] = new byte[200 * 1024];
        held = null;
        for (int i = 0; i < 5; i++) System.gc();
        for (int i = 0; i < 1000; i++) sink = new byte[40 * 1024];
    }
}
