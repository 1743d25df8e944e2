import java.lang.ref.*;
import java.util.*;
import java.util.stream.*;

public class Pipelines {
    public static void main(String[] args) {
        List<byte[]> blocks = IntStream.range(0, 5).mapToObj(i -> new byte[i * 100]).collect(Collectors.toList());
        System.out.println(blocks.stream().mapToInt(block -> block.length).sum());
        List<WeakReference<byte[]>> weak = blocks.stream().map(block -> new WeakReference<>(block)).toList();
        System.out.println(weak.stream().filter(each -> each.get() != null).count() + " of " + blocks.size());
        System.out.println(weak.stream().map(Reference::get).allMatch(Objects::nonNull) + " " + blocks.size());
        System.out.println(Stream.iterate(1, n -> n * 3).peek(System.out::println).skip(1).limit(3).reduce(0, Integer::sum));
        System.out.println(Stream.of("old", "eden", "old").distinct().sorted().map(String::toUpperCase).collect(Collectors.joining(", ")));
        Set<Integer> odd = IntStream.rangeClosed(1, 7).filter(n -> n % 2 == 1).boxed().collect(Collectors.toSet());
        System.out.println(odd + " " + Stream.generate(() -> "x").findFirst().get());
        Arrays.stream(new int[] {1, 2}).forEach(System.out::println);
        var names = Arrays.stream(new String[] {"a", "bb"}).collect(Collectors.toList());
        System.out.println(names.get(1).length());
    }
}
