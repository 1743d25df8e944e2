package java.lang;

public class Object {
    public Object() {}
    public final Class<?> getClass() { return this instanceof DefinedInstance instance ? instance.type : Class.of(Vm.shapeOf(this)); }
    public int hashCode() { return Vm.identityHashCode(this); }
    public boolean equals(Object other) { return this == other; }
    protected void finalize() throws Throwable {}
    public final void notify() { Monitors.signal(this, false); }
    public final void notifyAll() { Monitors.signal(this, true); }
    public final void wait() throws InterruptedException { wait(0); }
    public final void wait(long millis) throws InterruptedException { Monitors.await(this, this, Vm.nanosOf(millis)); }

    public String toString() {
        int hash = hashCode();
        Vm.appendClassName(Vm.shapeOf(this), false);
        Vm.append('@');
        Digits.append(hash & 0xffffffffL, 4);
        return Vm.text();
    }

    protected Object clone() throws CloneNotSupportedException {
        if (this instanceof Cloneable) return Vm.duplicate(this);
        throw new CloneNotSupportedException(getClass().getName());
    }
}

final class Digits {
    static char of(int digit) { return (char) (digit < 10 ? '0' + digit : 'a' + digit - 10); }

    /** Without a sign, in the base of two to the power of `bits`. */
    static void append(long value, int bits) {
        if (value >>> bits != 0) append(value >>> bits, bits);
        Vm.append(of((int) value & (1 << bits) - 1));
    }

    static String text(long value, int bits) {
        append(value, bits);
        return Vm.text();
    }
}

public abstract class Enum<E extends Enum<E>> implements Comparable<E>, Serializable {
    String name;
    int ordinal;

    public final String name() { return name; }
    public final int ordinal() { return ordinal; }
    public String toString() { return name; }
    public final int compareTo(E other) { return ordinal - other.ordinal; }

    static Enum<?> find(Enum<?>[] constants, String type, String name) {
        for (Enum<?> constant : constants) if (name.equals(constant.name)) return constant;
        throw new IllegalArgumentException("No enum constant " + type + "." + name);
    }
}

public interface Cloneable {}
public final class Void {}
public interface Comparable<T> { int compareTo(T other); }
public interface Runnable { void run(); }
public interface AutoCloseable { void close() throws Exception; }

public interface Iterable<T> {
    Iterator<T> iterator();
    default void forEach(Consumer<? super T> action) { for (T element : this) action.accept(element); }
}

public interface CharSequence {
    int length();
    char charAt(int index);
    default boolean isEmpty() { return length() == 0; }
    default CharSequence subSequence(int start, int end) { return toString().substring(start, end); }
}
