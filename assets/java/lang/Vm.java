package java.lang;

/**
 * The door to the interpreter. Each thread has a text outside the heap, in which strings are put together.
 * Nothing that runs between the first append and the use of the text may put another string together or name a literal.
 */
final class Vm {
    /** The compiler supplies these two for the chosen JDK. */
    static final boolean COMPACT_STRINGS, DETAILED_DIRECT_MESSAGE;
    static final int HEAP_USED = 0, HEAP_CAPACITY = 1, HEAP_MAX = 2, DIRECT_USED = 3, DIRECT_LIMIT = 4, RAM = 5, HEAP_INITIAL = 6, CPUS = 7;

    static native void append(String value);
    static native void append(boolean value);
    static native void append(char value);
    static native void append(long value);
    static native void append(float value);
    static native void append(double value);
    /** Here and below, `units` is a char[] or a byte[], and a coder of 1 means two bytes for each unit. */
    static native void appendRange(Object units, int coder, int start, int end);
    static native void appendClassName(int shape, boolean isSimple);
    /** Replaces the text, a key, by the value of that system property. */
    static native void appendProperty();
    static native void appendDecimal(double magnitude, int precision, boolean isScientific);
    /** With null, the trace of the last OutOfMemoryError. */
    static native void appendTrace(int[] trace);
    static native void appendSpareMessage();
    static native int textLength();
    static native boolean textIsWide();
    /** Whether the JVM would have interned this text for itself. */
    static native boolean isInternedAtStart();
    static native void changeCase(boolean toUpper);
    /** These use the text up. */
    static native void storeText(Object units, int coder, int start);
    static native double parseText();
    static native void printText(boolean isError);
    static native String intern(String withThisText);
    static native void die(boolean isOutOfMemory);
    /** Uses the text up only if it finds it. */
    static native String findInterned();
    static native void setLiteral(int index, String literal);
    static native int unitCount(Object units, int coder);
    static native char unitAt(Object units, int coder, int index);
    static native void setUnit(Object units, int coder, int index, char unit);

    static native int identityHashCode(Object object);
    static native int shapeOf(Object object);
    static native boolean isArray(int shape);
    static native int lengthOf(Object array);
    static native Object duplicate(Object instance);
    static native Object newArrayLike(Object array, int length);
    static native void copyElements(Object from, int start, Object to, int target, int count);
    static native Object referent(Object reference);
    static native void touchSoft(Object reference);
    static native boolean reserveDirect(long bytes);
    /** A block of direct memory is known by the cleaner that will release it. */
    static native void releaseDirect(long bytes, Object cleaner);
    static native byte loadDirect(Object cleaner, long index);
    static native void storeDirect(Object cleaner, long index, byte value);
    /** Takes the text as its name. */
    static native void loadClass(Class<?> mirror, ClassLoader loader, long metadata);
    static native void collect(boolean isForDirectMemory);
    /** Brings the figures up to date. */
    static native void measure();
    static native long figure(int which);

    static native long nanoTime();
    static native void sleep(long nanos);
    /** With 0, for as long as it takes. */
    static native void awaitSignal(Object object, long nanos);
    static native void signal(Object object, boolean wakesAll);
    static native void startFinalizer();
    /** These two take the text as the thread's name. */
    static native boolean startThread(Thread thread, boolean isDaemon);
    static native void nameThread(Thread thread);
    static native void appendThreadName();
    /** Null for a thread of the JVM's own, until one is adopted. */
    static native Thread currentThread();
    static native void adoptThread(Thread thread);
    static native boolean isAlive(Thread thread);
    static native void interrupt(Thread thread);
    static native boolean isInterrupted(Thread thread);
    static native boolean takeInterrupt();
    static native void enterMonitor(Object object);
    /** Tells how deep the thread was in it. */
    static native int leaveMonitor(Object object, int times);
    static native int traceDepth(Throwable thrown);
    static native void fillTrace(Throwable thrown, int[] trace);
    static native void setSpareError(Throwable error);
    static native boolean isSpareError(Throwable thrown);
    static native void exit();
    static native boolean checksAssertions();

    /** The tick sets the pause apart from the next statement, so that stepping can stop at each. */
    static void gc() { collect(false); sleep(1); }
    static void checkInterrupt() { if (takeInterrupt()) throw new InterruptedException(); }
    static String text() { return new String(textIsWide()); }
    static byte coderFor(boolean isWide) { return (byte) (COMPACT_STRINGS && isWide ? 1 : 0); }
    static String textOf(Object value) { return value == null ? null : value.toString(); }
    static String pooled(String text) { append(text); return intern(text); }
    static String ownString() { return findInterned() instanceof String known ? known : pooled(text()); }
    static long nanosOf(long millis) { return millis > Long.MAX_VALUE / 1_000_000 ? Long.MAX_VALUE : millis * 1_000_000; }

    static Object newUnits(int count, int coder) {
        if (!COMPACT_STRINGS) return new char[count];
        return new byte[count < 0 || count << coder < 0 ? 0x7fffffff : count << coder];
    }

    static String literal(int index) {
        String literal = findInterned();
        if (literal == null) literal = pooled(text());
        setLiteral(index, literal);
        return literal;
    }

    static Object copyOfArray(Object array) { return copyOfArray(array, 0, lengthOf(array)); }

    static Object copyOfArray(Object array, int start, int length) {
        Object copy = newArrayLike(array, length);
        int left = lengthOf(array) - start;
        copyElements(array, start, copy, 0, left < length ? left : length);
        return copy;
    }

    /** The text is the message. */
    static void raise(int kind) {
        String message = textLength() == 0 ? null : text();
        if (kind == 0) throw new NullPointerException(message);
        if (kind == 1) throw new ArrayIndexOutOfBoundsException(message);
        if (kind == 2) throw new NegativeArraySizeException(message);
        if (kind == 3) throw new ArithmeticException(message);
        if (kind == 4) throw new ClassCastException(message);
        if (kind == 5) throw new ArrayStoreException(message);
        throw new StackOverflowError(message);
    }

    static void uncaught(Throwable thrown) {
        String before = "Exception in thread \"", after = "\" ";
        append(before);
        appendThreadName();
        append(after);
        printText(true);
        thrown.print("", true);
        boolean isOutOfMemory = thrown instanceof OutOfMemoryError;
        append(isOutOfMemory ? thrown.getMessage() : thrown.toString());
        die(isOutOfMemory);
    }

    /** Waits for a signal until `deadline`, which is 0 for none. Tells whether there was any time left. */
    static boolean await(Object object, long deadline) {
        checkInterrupt();
        if (deadline != 0 && nanoTime() >= deadline) return false;
        awaitSignal(object, deadline == 0 ? 0 : deadline - nanoTime());
        checkInterrupt();
        return true;
    }

    static long deadline(long nanos) { return nanos > Long.MAX_VALUE / 2 ? 0 : nanoTime() + (nanos > 0 ? nanos : 0); }
    static void prepareSpareError() { setSpareError(new OutOfMemoryError()); }
    static Throwable initializerFailed(Throwable cause) { return new ExceptionInInitializerError().initCause(cause); }
    static Throwable noMatch() { return new MatchException(); }
    static Throwable assertionFailed() { return new AssertionError(); }
    static Throwable assertionFailed(Object detail) { return new AssertionError(detail); }
}
