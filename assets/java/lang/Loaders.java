package java.lang;

public final class Class<T> {
    static Class<?> newest;
    int shape = -1;
    Class<?> older;
    /** These two are set for a class that a program has defined. */
    String name;
    ClassLoader classLoader;

    static Class<?> of(int shape) {
        for (Class<?> known = newest; known != null; known = known.older) if (known.shape == shape) return known;
        Class<?> made = new Class<>();
        made.shape = shape;
        made.older = newest;
        return newest = made;
    }

    public String getName() { if (name != null) return name; Vm.appendClassName(shape, false); return Vm.text(); }
    public String getSimpleName() { if (name != null) return name; Vm.appendClassName(shape, true); return Vm.text(); }
    public boolean isArray() { return shape >= 0 && Vm.isArray(shape); }
    public String getTypeName() { return getName(); }
    public String toString() { return "class " + getName(); }
    public ClassLoader getClassLoader() { return classLoader != null || getName().startsWith("java.") ? classLoader : ClassLoader.getSystemClassLoader(); }
    public Field[] getDeclaredFields() { return new Field[] {getDeclaredField("theUnsafe")}; }

    public Field getDeclaredField(String field) throws NoSuchFieldException {
        if (this == Unsafe.class && field.equals("theUnsafe")) return new Field();
        throw new UnsupportedOperationException("Tenure's reflection reaches only Unsafe.theUnsafe");
    }

    public T newInstance() throws InstantiationException, IllegalAccessException {
        if (name == null) throw new UnsupportedOperationException("Tenure's reflection makes instances only of classes from defineClass");
        return (T) new DefinedInstance(this);
    }
}

/** Stands for an instance of a class that a program has defined. Its code is never run. */
final class DefinedInstance {
    final Class<?> type;

    DefinedInstance(Class<?> type) { this.type = type; }
}

public abstract class ClassLoader {
    /** What a real JVM commits for a loader's first class, and for each further one, beside the class file's bytes. */
    static final int FIRST_CLASS = 5_600, FURTHER_CLASS = 800;
    static ClassLoader system;
    final ClassLoader parent;
    final ArrayList<Class<?>> classes = new ArrayList<>();

    protected ClassLoader() { this(null); }
    protected ClassLoader(ClassLoader parent) { this.parent = parent; }
    public static ClassLoader getSystemClassLoader() { return system != null ? system : (system = new URLClassLoader(null)); }
    public final ClassLoader getParent() { return parent; }
    protected Class<?> findClass(String name) throws ClassNotFoundException { throw new ClassNotFoundException(name); }
    public Class<?> loadClass(String name) throws ClassNotFoundException { return findLoadedClass(name) instanceof Class<?> known ? known : findClass(name); }

    protected final Class<?> findLoadedClass(String name) {
        for (Class<?> known : classes) if (known.name.equals(name)) return known;
        return null;
    }

    /** The bytes are not read. Only their number counts. */
    protected final Class<?> defineClass(String name, byte[] bytes, int start, int length) {
        Strings.checkRange(start, start + length, bytes.length);
        return define(name == null ? "Class" + classes.size() : name, length);
    }

    Class<?> define(String name, int length) {
        Class<?> defined = new Class<>();
        defined.name = name;
        defined.classLoader = this;
        classes.add(defined);
        Vm.append(name);
        Vm.loadClass(defined, this, length + (classes.size() == 1 ? FIRST_CLASS : FURTHER_CLASS));
        return defined;
    }
}

package java.net;

/** There are no files, so there is only ever an empty array of these. */
public final class URL {}

public class URLClassLoader extends ClassLoader implements Closeable {
    public URLClassLoader(URL[] paths) {}
    public URLClassLoader(URL[] paths, ClassLoader parent) { super(parent); }
    public void close() {}
}

package java.lang.reflect;

public final class Proxy {
    static int numbered;

    public static Class<?> getProxyClass(ClassLoader loader, Class<?>... interfaces) {
        if (loader == null) loader = ClassLoader.getSystemClassLoader();
        String suffix = " for " + Arrays.toString(interfaces).replace("class ", "");
        for (Class<?> known : loader.classes) if (known.name.endsWith(suffix)) return known;
        return loader.define("$Proxy" + numbered++ + suffix, 2_000);
    }
}

public final class Field {
    public void setAccessible(boolean isAccessible) {}
    public String getName() { return "theUnsafe"; }
    public String toString() { return "private static final sun.misc.Unsafe sun.misc.Unsafe.theUnsafe"; }
    public Object get(Object owner) throws IllegalAccessException { return Unsafe.theUnsafe; }
}

package sun.misc;

/** Its memory is not held to MaxDirectMemorySize. It runs out when the machine's does. */
public final class Unsafe {
    static final Unsafe theUnsafe = new Unsafe();
    static final int BLOCK_BITS = 40;
    /** An address holds its block's number, so that a block's size is all that need be kept. */
    long[] sizes = new long[16];
    int blocks;
    long used;

    public long allocateMemory(long bytes) {
        if (bytes > Vm.figure(Vm.RAM) - used) throw new OutOfMemoryError("Unable to allocate " + bytes + " bytes");
        if (++blocks == sizes.length) sizes = Arrays.copyOf(sizes, blocks * 2);
        used += sizes[blocks] = bytes;
        return (long) blocks << BLOCK_BITS;
    }

    public void freeMemory(long address) { used -= sizes[(int) (address >> BLOCK_BITS)]; sizes[(int) (address >> BLOCK_BITS)] = 0; }
    public void setMemory(long address, long bytes, byte value) { if (value != 0) while (bytes-- > 0) putByte(address++, value); }
    public byte getByte(long address) { return Vm.loadDirect(this, address); }
    public void putByte(long address, byte value) { Vm.storeDirect(this, address, value); }
    public int getInt(long address) { int value = 0; for (int i = 0; i < 4; i++) value |= (getByte(address + i) & 0xff) << 8 * i; return value; }
    public void putInt(long address, int value) { for (int i = 0; i < 4; i++) putByte(address + i, (byte) (value >> 8 * i)); }
    public long getLong(long address) { return (long) getInt(address + 4) << 32 | getInt(address) & 0xffffffffL; }
    public void putLong(long address, long value) { putInt(address, (int) value); putInt(address + 4, (int) (value >> 32)); }
}
