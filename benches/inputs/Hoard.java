import java.util.*;

/** Keeps messages until the heap is full, for a heap dump as large as the heap. */
public class Hoard {
    record Message(String subject, Message answers, Map<String, Integer> marks) {}

    static final Map<Integer, List<Message>> BOXES = new HashMap<>();

    public static void main(String[] args) {
        Random random = new Random(3);
        for (int i = 0; ; i++) {
            List<Message> box = BOXES.computeIfAbsent(random.nextInt(1 + i / 40), key -> new ArrayList<>());
            Map<String, Integer> marks = new TreeMap<>();
            marks.put("size", i);
            box.add(new Message("Message " + i, box.isEmpty() ? null : box.get(random.nextInt(box.size())), marks));
        }
    }
}
