package java.util;

/** The generator that the Java specification prescribes, so a seed gives the numbers that it gives on any JVM. */
public class Random {
    static final long MULTIPLIER = 0x5DEECE66DL, MASK = (1L << 48) - 1;
    /** Stands in for the clock, so that a run repeats exactly. */
    static long unseeded;
    long seed;
    double nextGaussian;
    boolean hasGaussian;

    public Random() { this(++unseeded * 0x9E3779B97F4A7C15L >>> 7); }
    public Random(long seed) { setSeed(seed); }
    public void setSeed(long seed) { this.seed = (seed ^ MULTIPLIER) & MASK; hasGaussian = false; }
    protected int next(int bits) { return (int) ((seed = seed * MULTIPLIER + 11 & MASK) >>> 48 - bits); }
    public int nextInt() { return next(32); }
    public long nextLong() { return ((long) next(32) << 32) + next(32); }
    public boolean nextBoolean() { return next(1) != 0; }
    public float nextFloat() { return next(24) / (float) (1 << 24); }
    public double nextDouble() { return (((long) next(26) << 27) + next(27)) / (double) (1L << 53); }
    public long nextLong(long bound) { return (nextLong() >>> 1) % bound; }
    public long nextLong(long origin, long bound) { return origin + nextLong(bound - origin); }
    public double nextDouble(double bound) { return nextDouble() * bound; }

    public int nextInt(int bound) {
        if (bound <= 0) throw new IllegalArgumentException("bound must be positive");
        if ((bound & bound - 1) == 0) return (int) ((long) bound * next(31) >> 31);
        while (true) {
            int bits = next(31), value = bits % bound;
            if (bits - value + bound - 1 >= 0) return value;
        }
    }

    public int nextInt(int origin, int bound) {
        if (origin >= bound) throw new IllegalArgumentException("bound must be greater than origin");
        int range = bound - origin;
        if ((range & range - 1) == 0) return origin + (nextInt() & range - 1);
        while (true) {
            int bits = nextInt(), value = (bits >>> 1) % range;
            if (range < 0 && bits >= origin && bits < bound) return bits;
            if (range > 0 && (bits >>> 1) - value + range - 1 >= 0) return origin + value;
        }
    }

    public void nextBytes(byte[] bytes) {
        for (int i = 0, bits = 0; i < bytes.length; i++) bytes[i] = (byte) (bits = i % 4 == 0 ? nextInt() : bits >> 8);
    }

    public double nextGaussian() {
        hasGaussian = !hasGaussian;
        if (!hasGaussian) return nextGaussian;
        while (true) {
            double x = 2 * nextDouble() - 1, y = 2 * nextDouble() - 1, square = x * x + y * y;
            if (square >= 1 || square == 0) continue;
            double scale = Math.sqrt(-2 * Math.log(square) / square);
            nextGaussian = y * scale;
            return x * scale;
        }
    }
}
