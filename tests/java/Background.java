import java.lang.ref.Cleaner;
import java.util.*;
import java.util.concurrent.*;

public class Background {
    public static void main(String[] args) throws Exception {
        Cleaner cleaner = Cleaner.create();
        Cleaner.Cleanable byHand = cleaner.register(args, () -> System.out.println("cleaned by hand, once"));
        byHand.clean();
        byHand.clean();
        CountDownLatch cleaned = new CountDownLatch(1);
        cleaner.register(new Object(), () -> { System.out.println("cleaned on " + Thread.currentThread().getName()); cleaned.countDown(); });
        System.gc();
        cleaned.await();

        ScheduledExecutorService pool = Executors.newScheduledThreadPool(1);
        CountDownLatch ticks = new CountDownLatch(3);
        ScheduledFuture<?> ticking = pool.scheduleAtFixedRate(ticks::countDown, 0, 5, TimeUnit.MILLISECONDS);
        ticks.await();
        System.out.println(ticking.cancel(false) + " " + ticking.isCancelled());
        pool.schedule(() -> System.out.println("still run after shutdown"), 50, TimeUnit.MILLISECONDS);
        pool.shutdown();
        System.out.println(pool.awaitTermination(1, TimeUnit.MINUTES));

        Timer timer = new Timer();
        timer.schedule(new TimerTask() {
            int runs;

            public void run() {
                System.out.println(Thread.currentThread().getName() + " " + ++runs);
                if (runs == 3) timer.cancel();
            }
        }, 1, 2);
    }
}
