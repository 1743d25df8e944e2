import java.lang.ref.*;
import java.nio.ByteBuffer;
import java.util.*;
import java.util.concurrent.*;

public class Containers {
    public static void main(String[] args) throws Exception {
        Map<String, Integer> counts = new HashMap<>();
        for (String word : "the quick brown fox jumps over the lazy dog and the cat 中文 again and again x y z".split(" ")) counts.merge(word, 1, Integer::sum);
        System.out.println(counts + " " + counts.getOrDefault("none", -1) + counts.keySet().contains("fox"));
        for (Iterator<Map.Entry<String, Integer>> it = counts.entrySet().iterator(); it.hasNext(); ) if (it.next().getValue() == 1) it.remove();
        System.out.println(counts.values() + " " + new HashSet<>(counts.keySet()) + counts.equals(new HashMap<>(counts)));
        Map<Integer, String> recent = new LinkedHashMap<>(4, 0.75f, true) {
            protected boolean removeEldestEntry(Map.Entry<Integer, String> eldest) { return size() > 3; }
        };
        for (int key : new int[] {1, 2, 3, 1, 4, 5}) recent.computeIfAbsent(key, k -> "v" + k);
        System.out.println(recent);
        List<Integer> list = new ArrayList<>();
        for (int i = 0; i < 20; i++) list.add(i * i % 7);
        list.remove(0); list.remove(Integer.valueOf(4)); list.add(2, 9); list.subList(5, 12).clear(); list.removeIf(n -> n == 0);
        Collections.shuffle(list, new Random(1));
        System.out.println(list + " " + list.indexOf(9) + list.hashCode() + Collections.max(list) + new LinkedList<>(list).equals(list));
        Deque<Integer> deque = new ArrayDeque<>(); Queue<Integer> linked = new LinkedList<>(), ordered = new PriorityQueue<>((a, b) -> b - a);
        for (int i = 0; i < 40; i++) { if (i % 3 == 0) deque.push(i); else deque.offer(i); linked.add(i); ordered.add(i * 17 % 23); }
        for (int i = 0; i < 33; i++) { deque.poll(); linked.remove(); ordered.poll(); }
        System.out.println(deque + " " + linked + ordered + deque.peekLast());
        int[] sorted = {5, 3, 9, 1, 7, 3, -2}; Arrays.sort(sorted); System.arraycopy(sorted, 0, sorted, 1, 5);
        System.out.println(Arrays.toString(Arrays.copyOf(sorted, 9)) + Arrays.asList("b", "a").contains("a"));

        StringBuilder text = new StringBuilder("ab");
        text.append(1).append('é').append(2.5).insert(0, "汉").deleteCharAt(2).reverse().setLength(6);
        System.out.println(text + " " + text.length() + text.capacity() + "héllo".hashCode() + "汉字".getBytes("UTF-8").length + new String("a汉😀".getBytes("UTF-8"), "UTF-8"));
        System.out.println(" a,b,,c ".trim().replace(",", "--").toUpperCase().substring(1) + "ab".repeat(3).lastIndexOf("ba") + String.join("/", "x", "y") + "a".compareTo("B"));
        String built = new StringBuilder("gc").append("demo").toString(), copy = new String("literal");
        System.out.println((built.intern() == built) + " " + (copy.intern() == copy) + (copy.intern() == "lit" + "eral"));
        System.out.print("""
            block "one"
              two\tthree \
            four
            """);

        Map<Object, String> weak = new WeakHashMap<>();
        Object kept = new Object();
        weak.put(kept, "kept"); weak.put(new Object(), "dropped");
        ReferenceQueue<Object> queue = new ReferenceQueue<>();
        Reference<Object> phantom = new PhantomReference<>(new Object(), queue);
        System.gc();
        TimeUnit.MILLISECONDS.sleep(100);
        System.out.println(weak.values() + " " + (queue.remove(1000) == phantom) + queue.remove(10) + weak.containsKey(kept));
        for (ByteBuffer buffer : List.of(ByteBuffer.allocate(16), ByteBuffer.allocateDirect(16))) {
            buffer.putInt(-5).putLong(1L << 40).flip();
            System.out.println(buffer.getInt() + " " + buffer.getLong() + buffer);
        }
    }
}
