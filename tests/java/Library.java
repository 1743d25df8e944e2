import java.lang.management.*;
import java.nio.charset.StandardCharsets;
import java.text.*;
import java.time.*;
import java.time.format.DateTimeFormatter;
import java.util.*;

public class Library {
    static void show(Object... values) { System.out.println(Arrays.toString(values)); }

    static void times() {
        LocalDateTime leap = LocalDateTime.of(2024, 2, 28, 23, 59, 30);
        show(leap, leap.plusSeconds(30), leap.plusDays(2).toLocalDate(), leap.minusDays(20_000), leap.toLocalTime(), leap.getYear());
        show(leap.format(DateTimeFormatter.ofPattern("yyyy年MM月dd日 hh:mm:ss.SSS 'at' H")), LocalDate.of(1900, 2, 28).plusDays(1));
        Instant start = Instant.ofEpochMilli(1_234_567_890_120L), end = start.plusSeconds(3_725).plusMillis(500);
        show(start, Instant.ofEpochSecond(-1), Duration.between(start, end), Duration.between(end, start), Duration.ZERO);
        show(Duration.between(start, end).toMillis(), Duration.ofMinutes(2), Duration.ofMillis(10), start.isBefore(end));
        // Noon in the middle of a month is in that month in every time zone.
        Date date = new Date(1_700_049_600_000L);
        show(new SimpleDateFormat("yyyy-MM ss.SSS").format(date), date.toString().substring(4, 7), date.toInstant(), date.before(new Date(0)));
        show(new Date().getTime() > 0, LocalDateTime.now().isAfter(LocalDateTime.of(2020, 1, 1, 0, 0)));
    }

    static void trees() {
        Random random = new Random(7);
        TreeMap<Integer, Integer> map = new TreeMap<>();
        for (int i = 0; i < 600; i++) {
            if (i % 3 == 0) map.remove(random.nextInt(90)); else map.merge(random.nextInt(90), 1, Integer::sum);
        }
        map.keySet().removeIf(key -> key % 4 == 0);
        show(map, map.size(), map.firstKey(), map.lastEntry(), map.floorKey(40), map.ceilingKey(40), map.lowerKey(map.firstKey()));
        show(map.higherKey(map.firstKey()), map.pollFirstEntry(), map.get(4), map.equals(new HashMap<>(map)));
        TreeSet<String> words = new TreeSet<>(Comparator.reverseOrder());
        Collections.addAll(words, "eden", "old", "survivor", "old", "card");
        show(words.toString(), words.first(), words.ceiling("f"), words.pollLast(), words.size());
        PriorityQueue<Integer> queue = new PriorityQueue<>();
        queue.addAll(List.of(5, 1, 4, 2, 3));
        show(queue.remove(1), queue.removeIf(n -> n == 2), queue.poll(), queue.size());
    }

    static void texts() throws Exception {
        show(List.of("a,b,,".split(",")), List.of("a,b,,".split(",", -1)), List.of("a,b,c".split(",", 2)), List.of("abc".split("")));
        show("  a b ".stripLeading(), "  a b ".stripTrailing(), "banana".replaceFirst("an", "_"), "banana".lastIndexOf("an", 2));
        show("堆😀".codePointAt(1), "堆😀".getBytes(StandardCharsets.UTF_8).length, new String("堆".getBytes("utf-8"), "UTF-8"));
        show("heap".regionMatches(1, "sea", 1, 2), "heap".subSequence(1, 3), new StringBuilder().append("heap", 1, 4), "ab".contentEquals(new StringBuilder("ab")));
        for (String pattern : List.of("#.##", "0.00", "#,###", "#.00 MB", "000.0%")) {
            DecimalFormat format = new DecimalFormat(pattern);
            show(format.format(0.5), format.format(1234567.891), format.format(-3L), format.format(0));
        }
        show(NumberFormat.getInstance().format(1234567L), String.format(Locale.US, "%.1f", 2.25));
    }

    public static void main(String[] args) throws Exception {
        times();
        trees();
        texts();
        Optional<String> name = Optional.of("eden");
        show(name.map(String::length), name.filter(String::isEmpty).orElse("none"), Optional.ofNullable(null));
        show(Collections.nCopies(3, "x"), Collections.unmodifiableList(List.of(1, 2, 1)).lastIndexOf(1));
        MemoryUsage heap = ManagementFactory.getMemoryMXBean().getHeapMemoryUsage();
        show(heap.getUsed() <= heap.getCommitted(), heap.getMax() == Runtime.getRuntime().maxMemory());
    }
}
