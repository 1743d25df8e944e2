package java.lang.management;

public final class ManagementFactory {
    public static MemoryMXBean getMemoryMXBean() { return new MemoryMXBean(); }
    public static RuntimeMXBean getRuntimeMXBean() { return new RuntimeMXBean(); }
}

public final class MemoryMXBean {
    public MemoryUsage getHeapMemoryUsage() { return new MemoryUsage(); }
    public void gc() { Vm.gc(); }
}

public final class MemoryUsage {
    final long committed = Runtime.getRuntime().totalMemory(), used = Vm.figure(Vm.HEAP_USED);

    public long getInit() { return Vm.figure(Vm.HEAP_INITIAL); }
    public long getUsed() { return used; }
    public long getCommitted() { return committed; }
    public long getMax() { return Vm.figure(Vm.HEAP_MAX); }
    public String toString() { return "init = " + sized(getInit()) + " used = " + sized(used) + " committed = " + sized(committed) + " max = " + sized(getMax()); }
    static String sized(long bytes) { return bytes + "(" + (bytes >> 10) + "K)"; }
}

public final class RuntimeMXBean {
    public long getPid() { return 1; }
    public String getName() { return getPid() + "@tenure"; }
    public long getUptime() { return Vm.nanoTime() / 1_000_000; }
    public long getStartTime() { return System.START_SECONDS * 1000; }
}
