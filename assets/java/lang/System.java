package java.lang;

public final class System {
    public static final PrintStream out = new PrintStream(false), err = new PrintStream(true);
    public static final InputStream in = new InputStream();
    /** Every run starts at the same instant, so that it repeats exactly. */
    static final long START_SECONDS = 1_700_000_000;

    public static void gc() { Vm.gc(); }
    public static void runFinalization() { Finalizer.runQueued(); }
    public static void exit(int status) { Vm.exit(); }
    public static long nanoTime() { return Vm.nanoTime(); }
    public static long currentTimeMillis() { return START_SECONDS * 1000 + Vm.nanoTime() / 1_000_000; }
    public static int identityHashCode(Object object) { return object == null ? 0 : Vm.identityHashCode(object); }
    public static void arraycopy(Object from, int start, Object to, int target, int count) { Vm.copyElements(from, start, to, target, count); }
    public static String lineSeparator() { return "\n"; }
    public static String getenv(String name) { return null; }
    public static String getProperty(String key) { return getProperty(key, null); }
    public static String setProperty(String key, String value) { return Properties.set(key, value); }

    public static String getProperty(String key, String otherwise) {
        for (Properties entry = Properties.newest; entry != null; entry = entry.older) if (entry.key.equals(key)) return entry.value;
        Vm.append(key);
        Vm.appendProperty();
        return Vm.textLength() == 0 ? otherwise : Vm.text();
    }
}

final class Properties {
    static Properties newest;
    final Properties older = newest;
    String key, value;

    static String set(String key, String value) {
        String previous = System.getProperty(key);
        newest = new Properties();
        newest.key = key;
        newest.value = value;
        return previous;
    }
}

public final class Runtime {
    static final Runtime only = new Runtime();

    public static Runtime getRuntime() { return only; }
    public long totalMemory() { Vm.measure(); return Vm.figure(Vm.HEAP_CAPACITY); }
    public long freeMemory() { return totalMemory() - Vm.figure(Vm.HEAP_USED); }
    public long maxMemory() { return Vm.figure(Vm.HEAP_MAX); }
    public int availableProcessors() { return (int) Vm.figure(Vm.CPUS); }
    public void gc() { Vm.gc(); }
    public void runFinalization() { Finalizer.runQueued(); }
    public void exit(int status) { Vm.exit(); }
    public void halt(int status) { Vm.exit(); }
}
