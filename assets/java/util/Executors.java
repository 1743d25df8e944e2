package java.util.concurrent;

public interface Executor { void execute(Runnable task); }
public interface ThreadFactory { Thread newThread(Runnable task); }
public class RejectedExecutionException extends RuntimeException {}
public class ExecutionException extends Exception { public ExecutionException(Throwable cause) { super(cause); } }

public interface Future<V> {
    V get() throws InterruptedException, ExecutionException;
    boolean isDone();
    boolean cancel(boolean mayInterrupt);
    boolean isCancelled();
}

public class FutureTask<V> implements Future<V>, Runnable {
    Callable<V> callable;
    V outcome;
    Throwable failure;
    boolean isCancelled;

    public FutureTask(Callable<V> callable) { this.callable = callable; }
    public boolean isDone() { return callable == null; }
    public boolean isCancelled() { return isCancelled; }
    public boolean cancel(boolean mayInterrupt) { if (isDone()) return false; callable = null; Vm.signal(this, true); return isCancelled = true; }

    public void run() {
        try {
            if (!isDone()) outcome = callable.call();
        } catch (Throwable thrown) {
            failure = thrown;
        }
        callable = null;
        Vm.signal(this, true);
    }

    public V get() throws InterruptedException, ExecutionException {
        while (!isDone()) Vm.await(this, 0);
        if (isCancelled) throw new CancellationException();
        if (failure != null) throw new ExecutionException(failure);
        return outcome;
    }
}

public interface ExecutorService extends Executor {
    void shutdown();
    List<Runnable> shutdownNow();
    boolean isShutdown();
    boolean isTerminated();
    boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException;
    default <V> Future<V> submit(Callable<V> task) { FutureTask<V> future = new FutureTask<>(task); execute(future); return future; }
    default Future<?> submit(Runnable task) { return submit(() -> { task.run(); return null; }); }
}

public class ThreadPoolExecutor implements ExecutorService {
    static int pools;
    final String prefix = "pool-" + ++pools + "-thread-";
    final List<Thread> workers = new ArrayList<>();
    final BlockingQueue<Runnable> workQueue;
    final int corePoolSize, maximumPoolSize;
    final long keepAliveTime;
    ThreadFactory factory;
    int made, idle;
    boolean isShutdown;

    public ThreadPoolExecutor(int core, int most, long time, TimeUnit unit, BlockingQueue<Runnable> queue) { this(core, most, time, unit, queue, null); }

    public ThreadPoolExecutor(int core, int most, long time, TimeUnit unit, BlockingQueue<Runnable> queue, ThreadFactory factory) {
        corePoolSize = core;
        maximumPoolSize = most;
        keepAliveTime = unit.toNanos(time);
        workQueue = queue;
        this.factory = factory;
    }

    public BlockingQueue<Runnable> getQueue() { return workQueue; }
    public int getPoolSize() { return workers.size(); }
    public boolean isShutdown() { return isShutdown; }
    public boolean isTerminated() { return isShutdown && workers.isEmpty(); }
    public void shutdown() { isShutdown = true; Vm.signal(this, true); }

    public void execute(Runnable task) {
        // A pool without core threads hands a task only to an idle thread, as a cached pool does.
        boolean mayWait = workers.size() >= corePoolSize && (corePoolSize > 0 || idle > workQueue.size());
        if (!isShutdown && mayWait && workQueue.offer(task)) Vm.signal(this, false);
        else if (!isShutdown && workers.size() < maximumPoolSize) new Worker().start(task);
        else throw new RejectedExecutionException();
    }

    public List<Runnable> shutdownNow() {
        List<Runnable> waiting = new ArrayList<>(workQueue);
        workQueue.clear();
        shutdown();
        for (Thread worker : workers) worker.interrupt();
        return waiting;
    }

    public boolean awaitTermination(long time, TimeUnit unit) throws InterruptedException {
        for (long deadline = Vm.deadline(unit.toNanos(time)); !isTerminated() && Vm.await(workers, deadline); ) {}
        return isTerminated();
    }

    final class Worker implements Runnable {
        Runnable task;

        void start(Runnable first) {
            task = first;
            Thread thread = factory != null ? factory.newThread(this) : new Thread(this, prefix + ++made);
            workers.add(thread);
            thread.start();
        }

        boolean awaitTask() {
            for (long start = Vm.nanoTime(); (task = workQueue.poll()) == null && !isShutdown; ) {
                long left = keepAliveTime - (Vm.nanoTime() - start);
                if (workers.size() > corePoolSize && left <= 0) break;
                idle++;
                Vm.awaitSignal(ThreadPoolExecutor.this, workers.size() > corePoolSize ? left : 0);
                idle--;
            }
            return task != null;
        }

        public void run() {
            try {
                do task.run(); while (awaitTask());
            } finally {
                workers.remove(Thread.currentThread());
                Vm.signal(workers, true);
                if (!workQueue.isEmpty()) new Worker().start(workQueue.poll());
            }
        }
    }
}

public final class Executors {
    public static ExecutorService newFixedThreadPool(int threads) { return newFixedThreadPool(threads, null); }
    public static ExecutorService newFixedThreadPool(int threads, ThreadFactory factory) { return new ThreadPoolExecutor(threads, threads, 0, TimeUnit.SECONDS, new LinkedBlockingQueue<>(), factory); }
    public static ExecutorService newSingleThreadExecutor() { return newFixedThreadPool(1); }
    public static ExecutorService newCachedThreadPool() { return new ThreadPoolExecutor(0, Integer.MAX_VALUE, 60, TimeUnit.SECONDS, new LinkedBlockingQueue<>()); }
    public static ScheduledExecutorService newScheduledThreadPool(int threads) { return new ScheduledThreadPoolExecutor(threads); }
    public static ScheduledExecutorService newSingleThreadScheduledExecutor() { return newScheduledThreadPool(1); }
}

public class TimeoutException extends Exception {
    public TimeoutException() {}
    public TimeoutException(String message) { super(message); }
}

public class CancellationException extends IllegalStateException {
    public CancellationException() {}
    public CancellationException(String message) { super(message); }
}
