import java.io.*;
import java.util.*;

/**
 * Loads 130 MB of classes, each with 64 KB of code and a loader of its own, and keeps or drops them.
 *
 * java -XX:+UseSerialGC -Xms1g -Xmx1g -XX:MaxMetaspaceSize=96m -verbose:gc Classes kept|dropped
 */
public class Classes extends ClassLoader {
    public static void main(String[] args) throws IOException {
        byte[] file = classFile(60_000);
        List<Class<?>> kept = new ArrayList<>();
        try {
            for (int i = 0; i < 130 * 16; i++) {
                Class<?> loaded = new Classes().defineClass("Generated", file, 0, file.length);
                if (args[0].equals("kept")) kept.add(loaded);
            }
        } catch (OutOfMemoryError e) {
            System.out.print("OutOfMemoryError: ");
            System.out.println(e.getMessage());
        }
    }

    /** One static method, of `length` instructions that do nothing. */
    static byte[] classFile(int length) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        DataOutputStream out = new DataOutputStream(bytes);
        for (int word : new int[] {0xCAFE, 0xBABE, 0, 49, 8}) out.writeShort(word);
        for (String text : new String[] {"Generated", "java/lang/Object", "run", "()V", "Code"}) {
            out.writeByte(1);
            out.writeUTF(text);
        }
        out.write(new byte[] {7, 0, 1, 7, 0, 2});
        for (int word : new int[] {0x21, 6, 7, 0, 0, 1, 9, 3, 4, 1, 5, 0, length + 13, 0, 0, 0, length + 1}) out.writeShort(word);
        out.write(new byte[length]);
        out.write(new byte[] {(byte) 0xB1, 0, 0, 0, 0, 0, 0});
        return bytes.toByteArray();
    }
}
