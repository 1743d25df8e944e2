import java.nio.ByteBuffer;
import java.util.*;

/** The faults that Load.java cannot play. Argument: explicit|direct|bursts|classes-kept|classes-dropped. */
public class Faults {
    static final List<Object> kept = new ArrayList<>();
    static volatile Object dropped;

    public static void main(String[] args) throws Exception {
        byte[] file = Classes.classFile(60_000);
        for (int tick = 0; tick < 2000; tick++) {
            for (int i = 0; i < 50; i++) dropped = new byte[1000];
            switch (args[0]) {
                case "explicit":
                    if (tick % 250 == 0) System.gc();
                    break;
                case "direct":
                    kept.add(ByteBuffer.allocateDirect(16 << 10));
                    dropped = ByteBuffer.allocateDirect(128 << 10);
                    break;
                case "bursts":
                    if (tick % 250 < 40) for (int i = 0; i < 1000; i++) kept.add(new byte[1000]);
                    else kept.clear();
                    break;
                default:
                    dropped = new ClassLoader() {
                        Class<?> loaded = defineClass("Generated", file, 0, file.length);
                    };
                    if (args[0].equals("classes-kept")) kept.add(dropped);
            }
            Thread.sleep(1);
        }
    }
}
