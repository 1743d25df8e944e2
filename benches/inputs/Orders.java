import java.util.*;

/** A shop that keeps its latest orders. An order is about ten objects. */
public class Orders {
    static final int ORDERS = 2_000_000;

    record Line(int product, int quantity, long cents) {}

    static final class Order {
        final long number;
        final List<Line> lines = new ArrayList<>();

        Order(long number) { this.number = number; }

        long total() {
            long sum = 0;
            for (Line line : lines) sum += line.quantity() * line.cents();
            return sum;
        }
    }

    public static void main(String[] args) {
        Map<Long, Order> open = new HashMap<>();
        long takings = 0;
        for (long number = 0; number < ORDERS; number++) {
            Order order = new Order(number);
            for (int i = 0; i <= number % 5; i++) order.lines.add(new Line(i, 1 + i % 3, 250 + number % 1000));
            open.put(number, order);
            Order shipped = open.remove(number - 20_000);
            if (shipped != null) takings += shipped.total();
        }
        System.gc();
        System.out.println(takings + " from all but " + open.size());
    }
}
