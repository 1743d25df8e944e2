import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.lang.ref.Reference;
import java.lang.ref.ReferenceQueue;
import java.lang.ref.SoftReference;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.concurrent.locks.LockSupport;

/**
 * A workload of Tenure as a program, for JDK 8 and later. It only allocates.
 *
 *     javac -d . ThisFile.java && java FLAGS Workload [SECONDS]
 *
 * Times are milliseconds of application time, which stands still during a pause. Requests are not played, and all
 * objects are held by this class, whatever their site's held_by says.
 */
class Workload {
    static void describe() {
        // The workload goes here.
    }

    enum Memory { HEAP, DIRECT, METASPACE }

    enum Life { FIXED, EXPONENTIAL, LOG_NORMAL, SOFT, FOREVER }

    interface Load {
        double at(long now);
    }

    /** With its payload, one object of a site. Cells point only at older ones, so a dead one holds nothing young. */
    static final class Cell {
        Cell older;
        Object payload;
    }

    static final int CELL = 24, ARRAY_HEADER = 16;
    static final double MINUTE = 60_000, DAY = 1440 * MINUTE;

    static final List<Site> sites = new ArrayList<>();
    static final List<Load> loads = new ArrayList<>();
    static final SplittableRandom random = new SplittableRandom(1);
    static final Calendar mortal = new Calendar(), cached = new Calendar();
    /** Many chains, so that several threads can trace them. */
    static final Cell[] immortal = new Cell[256];
    static final Set<Reference<?>> soft = new HashSet<>();
    static final ReferenceQueue<Cell> cleared = new ReferenceQueue<>();
    static double duration, systemGcEvery = Double.POSITIVE_INFINITY;
    static long resident, classes, immortals;

    /** A site, or one part of a site's mix. `time` is the lifetime, its mean or its median. */
    static void site(String name, Memory memory, double bytesPerSecond, boolean steady, int least, int most,
            Life life, double time, double sigma) {
        sites.add(new Site() {
            int next = least + (most - least) / 2;

            @Override void play(long now, double load) {
                for (owed += bytesPerSecond / 1000 * (steady ? 1 : load); owed >= next; ) {
                    Cell cell = cell(memory, next);
                    switch (life) {
                        case FIXED: mortal.add(cell, now, time); break;
                        case EXPONENTIAL: mortal.add(cell, now, -time * Math.log(1 - random.nextDouble())); break;
                        case LOG_NORMAL: mortal.add(cell, now, time * Math.exp(sigma * normal())); break;
                        case SOFT: cached.add(cell, now, time); break;
                        default: keep(cell);
                    }
                    owed -= next;
                    made += next;
                    if (most > least) next = least + random.nextInt(most - least + 1);
                }
            }

            @Override public String toString() {
                return name + ": " + made + " bytes";
            }
        });
    }

    abstract static class Site {
        double owed;
        long made;

        abstract void play(long now, double load);
    }

    /** Pairs of a time of day and its factor, joined by straight lines and applied by the minute. */
    static void daily(double... points) {
        loads.add(now -> {
            double time = (Math.floor(now / MINUTE) + 0.5) * MINUTE % DAY, back = DAY, ahead = DAY, from = 1, to = 1;
            for (int i = 0; i < points.length; i += 2) {
                double since = (time - points[i] + DAY) % DAY, until = (DAY - since) % DAY;
                if (since < back) { back = since; from = points[i + 1]; }
                if (until < ahead) { ahead = until; to = points[i + 1]; }
            }
            return back == 0 ? from : from + (to - from) * back / (back + ahead);
        });
    }

    static void bursts(double every, double length, double factor) {
        loads.add(now -> now % every < every - length ? 1 : factor);
    }

    /** Pairs of a length and its factor. The last one goes on. */
    static void phases(double... phases) {
        loads.add(now -> {
            double end = 0, factor = 1;
            for (int i = 0; i < phases.length && end <= now; i += 2) {
                end += phases[i];
                factor = phases[i + 1];
            }
            return factor;
        });
    }

    /** Holds cells until they are due. Long lives go on coarser wheels, which round them by less than 1%. */
    static final class Calendar {
        static final int SLOTS = 4096, SHIFT = 5;
        final Cell[][] wheels = new Cell[6][SLOTS];

        void add(Cell cell, long now, double life) {
            if (life > duration) {
                keep(cell);
                return;
            }
            int level = 0;
            while ((long) life >> SHIFT * level >= SLOTS - 2) level++;
            long due = now + (long) life + (1L << SHIFT * level >> 1);
            int slot = (int) ((due >> SHIFT * level) % SLOTS);
            cell.older = wheels[level][slot];
            wheels[level][slot] = cell;
        }

        void release(long now, boolean softly) {
            for (int level = 0; level < wheels.length && now % (1L << SHIFT * level) == 0; level++) {
                int slot = (int) ((now >> SHIFT * level) % SLOTS);
                if (softly && wheels[level][slot] != null) soft.add(new SoftReference<>(wheels[level][slot], cleared));
                wheels[level][slot] = null;
            }
        }
    }

    static final class Loader extends ClassLoader {
        static final int OVERHEAD = 1024, LONGEST_METHOD = 60_000;
        int defined;

        /** A class that is padded to about this size with methods that do nothing. */
        Class<?> define(int size) {
            int padding = Math.max(1, size - OVERHEAD), methods = (padding - 1) / LONGEST_METHOD + 1;
            ByteArrayOutputStream bytes = new ByteArrayOutputStream(padding + 200);
            try (DataOutputStream out = new DataOutputStream(bytes)) {
                out.writeInt(0xCAFEBABE);
                out.writeInt(49);
                out.writeShort(7 + methods);
                for (String name : new String[] {"Generated" + defined++, "java/lang/Object", "()V", "Code"}) {
                    out.write(1);
                    out.writeUTF(name);
                }
                out.write(new byte[] {7, 0, 1, 7, 0, 2});
                for (int i = 0; i < methods; i++) {
                    out.write(1);
                    out.writeUTF("m" + i);
                }
                for (int word : new int[] {0x21, 5, 6, 0, 0, methods}) out.writeShort(word);
                for (int i = 0, length = padding / methods; i < methods; i++) {
                    for (int word : new int[] {9, 7 + i, 3, 1, 4}) out.writeShort(word);
                    for (int word : new int[] {length + 12, 0, length}) out.writeInt(word);
                    for (int nop = 1; nop < length; nop++) out.write(0);
                    out.write(0xB1);
                    out.writeInt(0);
                }
                out.writeShort(0);
            } catch (IOException impossible) {
                throw new AssertionError(impossible);
            }
            return defineClass(null, bytes.toByteArray(), 0, bytes.size());
        }
    }

    static Cell cell(Memory memory, int size) {
        Cell cell = new Cell();
        if (memory == Memory.DIRECT) cell.payload = ByteBuffer.allocateDirect(size);
        else if (memory == Memory.METASPACE) cell.payload = new Loader().define(size);
        else if (size >= CELL + ARRAY_HEADER) cell.payload = new byte[size - CELL - ARRAY_HEADER];
        return cell;
    }

    static void keep(Cell cell) {
        int chain = (int) (immortals++ / 1024 % immortal.length);
        cell.older = immortal[chain];
        immortal[chain] = cell;
    }

    static double normal() {
        return Math.sqrt(-2 * Math.log(1 - random.nextDouble())) * Math.cos(2 * Math.PI * random.nextDouble());
    }

    static final Loader lasting = new Loader();

    public static void main(String[] args) {
        describe();
        double end = args.length > 0 ? Math.min(duration, Double.parseDouble(args[0]) * 1000) : duration;
        for (; resident > 0; resident -= 1024) keep(cell(Memory.HEAP, 1024));
        double nextGc = systemGcEvery;
        long deadline = System.nanoTime();
        for (long now = 0; now < end; now++) {
            if (now >= nextGc) {
                nextGc += systemGcEvery;
                System.gc();
            }
            for (int i = 0; i < 4 && classes > 0; i++, classes -= 4096) lasting.define(4096);
            double load = 1;
            for (int i = 0; i < loads.size(); i++) load *= loads.get(i).at(now);
            for (int i = 0; i < sites.size(); i++) sites.get(i).play(now, load);
            mortal.release(now, false);
            cached.release(now, true);
            for (Reference<?> gone; (gone = cleared.poll()) != null; ) soft.remove(gone);
            // What a pause took is not made up for.
            deadline = Math.max(deadline + 1_000_000, System.nanoTime() - 1_000_000);
            LockSupport.parkNanos(deadline - System.nanoTime());
        }
        sites.forEach(System.out::println);
    }
}
