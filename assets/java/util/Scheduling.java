package java.util.concurrent;

public interface ScheduledFuture<V> extends Future<V> {}

public interface ScheduledExecutorService extends ExecutorService {
    ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit);
    ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit);
    ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit);
}

/** One more thread than the JDK's has keeps the time, and hands each task to the pool when it is due. */
public class ScheduledThreadPoolExecutor extends ThreadPoolExecutor implements ScheduledExecutorService {
    final PriorityQueue<Task> agenda = new PriorityQueue<>();
    Thread clock;
    long scheduled;
    boolean isClosing;

    public ScheduledThreadPoolExecutor(int threads) { this(threads, null); }
    public ScheduledThreadPoolExecutor(int threads, ThreadFactory factory) { super(threads, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory); }
    public ScheduledFuture<?> schedule(Runnable task, long delay, TimeUnit unit) { return scheduleAtFixedRate(task, delay, 0, unit); }
    public ScheduledFuture<?> scheduleWithFixedDelay(Runnable task, long delay, long pause, TimeUnit unit) { return scheduleAtFixedRate(task, delay, -pause, unit); }
    public ScheduledFuture<?> scheduleAtFixedRate(Runnable task, long delay, long period, TimeUnit unit) { return new Task(task, unit.toNanos(period)).enter(Vm.nanoTime() + unit.toNanos(delay)); }
    public void shutdown() { agenda.removeIf(task -> task.period != 0); isClosing = true; Vm.signal(agenda, true); if (agenda.isEmpty()) super.shutdown(); }
    public List<Runnable> shutdownNow() { agenda.clear(); return super.shutdownNow(); }

    void keepTime() {
        while (!isShutdown) {
            Task first = agenda.peek();
            if (first != null && first.due <= Vm.nanoTime()) execute(agenda.poll());
            else if (first == null && isClosing) shutdown();
            else Vm.awaitSignal(agenda, first == null ? 0 : Math.max(1, first.due - Vm.nanoTime()));
        }
    }

    final class Task extends FutureTask<Object> implements ScheduledFuture<Object>, Comparable<Task> {
        /** Below zero it counts from the end of the last run. */
        final long period, number = scheduled++;
        long due;

        Task(Runnable work, long period) { super(() -> { work.run(); return null; }); this.period = period; }
        public int compareTo(Task other) { return due != other.due ? Long.compare(due, other.due) : Long.compare(number, other.number); }

        Task enter(long time) {
            if (isClosing) throw new RejectedExecutionException();
            due = time;
            agenda.add(this);
            Vm.signal(agenda, true);
            if (clock == null) (clock = factory != null ? factory.newThread(() -> keepTime()) : new Thread(() -> keepTime(), prefix + 0)).start();
            return this;
        }

        public void run() {
            Callable<Object> work = callable;
            super.run();
            if (period == 0 || failure != null || isCancelled || isClosing) return;
            callable = work;
            enter(period > 0 ? due + period : Vm.nanoTime() - period);
        }
    }
}

package java.util;

public abstract class TimerTask implements Runnable {
    Future<?> scheduled;

    public boolean cancel() { return scheduled != null && scheduled.cancel(false); }
}

public class Timer {
    static int numbered;
    final ScheduledExecutorService queue;

    public Timer() { this(false); }
    public Timer(boolean isDaemon) { this("Timer-" + numbered++, isDaemon); }
    public Timer(String name) { this(name, false); }
    public Timer(String name, boolean isDaemon) { queue = new ScheduledThreadPoolExecutor(1, task -> { Thread thread = new Thread(task, name); thread.setDaemon(isDaemon); return thread; }); }
    public void schedule(TimerTask task, long delay) { schedule(task, delay, 0); }
    public void schedule(TimerTask task, long delay, long pause) { task.scheduled = queue.scheduleWithFixedDelay(task, delay, pause, TimeUnit.MILLISECONDS); }
    public void scheduleAtFixedRate(TimerTask task, long delay, long period) { task.scheduled = queue.scheduleAtFixedRate(task, delay, period, TimeUnit.MILLISECONDS); }
    public void cancel() { queue.shutdownNow(); }
}
