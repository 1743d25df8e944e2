import java.lang.ref.WeakReference;
import java.util.ArrayList;
import java.util.List;

/** Weakly held pages go at each young collection, while every tenth page is held strongly. */
public class WeakPages {
    static final List<WeakReference<byte[]>> weak = new ArrayList<>();
    static final List<byte[]> strong = new ArrayList<>();

    public static void main(String[] args) {
        for (int i = 0; i < 1000; i++) {
            byte[] page = new byte[100 * 1024];
            weak.add(new WeakReference<>(page));
            if (i % 10 == 0) strong.add(page);
        }
        System.gc();
        int alive = 0;
        for (WeakReference<byte[]> page : weak) {
            if (page.get() != null) alive++;
        }
        System.out.println(alive);
    }
}
