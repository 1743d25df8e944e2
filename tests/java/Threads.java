import java.lang.ref.*;
import java.lang.reflect.*;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.*;
import java.util.concurrent.*;
import java.util.concurrent.locks.*;
import sun.misc.Unsafe;

public class Threads {
    static int count;
    static volatile boolean stop;
    static final ThreadLocal<int[]> local = ThreadLocal.withInitial(() -> new int[1]);

    static synchronized void add() {
        int before = count;
        if (before % 500 == 0) Thread.yield();
        count = before + 1;
    }

    static class Mailbox {
        Integer letter;
        synchronized void put(int value) throws InterruptedException { while (letter != null) wait(); letter = value; notifyAll(); }
        synchronized int take() throws InterruptedException { while (letter == null) wait(); int value = letter; letter = null; notifyAll(); return value; }
    }

    @SuppressWarnings("deprecation")
    public static void main(String[] args) throws Exception {
        List<Thread> adders = new ArrayList<>();
        for (int i = 0; i < 3; i++) adders.add(new Thread(() -> { for (int n = 0; n < 2000; n++) { add(); local.get()[0]++; } }));
        adders.forEach(Thread::start);
        for (Thread adder : adders) adder.join();
        System.out.println(count + " " + local.get()[0] + " " + adders.get(2).getName() + adders.get(0).isAlive() + Thread.currentThread().getName());

        Mailbox mailbox = new Mailbox();
        new Thread("sender") {
            public void run() { try { for (int i = 1; i <= 5; i++) mailbox.put(i); } catch (InterruptedException e) { } }
        }.start();
        for (int i = 0; i < 5; i++) System.out.print(mailbox.take());
        try { mailbox.notify(); } catch (IllegalMonitorStateException e) { System.out.println(e); }

        Thread sleeper = new Thread(() -> { try { Thread.sleep(60_000); } catch (InterruptedException e) { System.out.println(e); } });
        Thread spinner = new Thread(() -> { while (!stop) { } });
        Thread daemon = new Thread(() -> { while (true) LockSupport.park(); });
        daemon.setDaemon(true);
        for (Thread thread : List.of(sleeper, spinner, daemon)) thread.start();
        Thread.sleep(1);
        sleeper.interrupt();
        stop = true;
        sleeper.join();

        ExecutorService pool = Executors.newFixedThreadPool(2);
        CountDownLatch done = new CountDownLatch(4);
        BlockingQueue<Integer> squares = new ArrayBlockingQueue<>(1);
        Lock lock = new ReentrantLock();
        for (int i = 1; i <= 4; i++) {
            int n = i;
            pool.submit(() -> { squares.put(n * n); return n; });
            pool.submit(() -> { lock.lock(); try { count++; } finally { lock.unlock(); } done.countDown(); });
        }
        System.out.println(squares.take() + squares.take() + squares.take() + squares.take());
        done.await();
        Future<String> name = pool.submit(() -> Thread.currentThread().getName().substring(0, 6));
        try { pool.submit(() -> 1 / (count - count)).get(); } catch (ExecutionException e) { System.out.println(e.getCause() + name.get() + count); }
        pool.shutdown();
        System.out.println(pool.awaitTermination(5, TimeUnit.SECONDS));

        ClassLoader loader = new URLClassLoader(new URL[0]);
        Class<?> proxy = Proxy.getProxyClass(loader, Runnable.class);
        Reference<ClassLoader> watched = new WeakReference<>(loader);
        loader = null;
        System.gc();
        System.out.println(watched.get() == proxy.getClassLoader());
        Field field = Unsafe.class.getDeclaredField("theUnsafe");
        field.setAccessible(true);
        Unsafe unsafe = (Unsafe) field.get(null);
        long address = unsafe.allocateMemory(16);
        unsafe.putLong(address + 8, -77L << 33);
        System.out.println(unsafe.getLong(address + 8));

        Thread main = Thread.currentThread();
        new Thread(() -> { try { main.join(); System.out.println("after main"); } catch (InterruptedException e) { } }).start();
    }
}
