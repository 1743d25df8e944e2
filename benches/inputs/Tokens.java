import java.util.*;

/** Writes lines of a log, cuts them into words, and counts those. */
public class Tokens {
    public static void main(String[] args) {
        Map<String, int[]> counts = new HashMap<>();
        for (int request = 0; request < 150_000; request++) {
            String line = "GET /item/" + request % 700 + " user" + request % 91 + " " + (request % 50 == 0 ? 404 : 200);
            for (int start = 0, end; start < line.length(); start = end + 1) {
                end = line.indexOf(' ', start);
                if (end < 0) end = line.length();
                counts.computeIfAbsent(line.substring(start, end), word -> new int[1])[0]++;
            }
        }
        System.out.println(counts.size() + " words, " + counts.get("404")[0] + " misses");
    }
}
