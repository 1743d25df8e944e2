package java.nio;

public abstract class ByteBuffer {
    int mark = -1, position, limit, capacity;
    long address;
    byte[] hb;

    ByteBuffer(int capacity) {
        if (capacity < 0) throw new IllegalArgumentException("capacity < 0: (" + capacity + " < 0)");
        this.capacity = limit = capacity;
    }

    public static ByteBuffer allocate(int capacity) { return new HeapByteBuffer(capacity, null); }
    public static ByteBuffer wrap(byte[] bytes) { return new HeapByteBuffer(bytes.length, bytes); }
    public static ByteBuffer allocateDirect(int capacity) { return new DirectByteBuffer(capacity); }

    abstract byte load(int index);
    abstract void store(int index, byte value);
    public abstract boolean isDirect();
    public byte[] array() { if (hb == null) throw new UnsupportedOperationException(); return hb; }
    public int capacity() { return capacity; }
    public int position() { return position; }
    public int limit() { return limit; }
    public int remaining() { return limit - position; }
    public boolean hasRemaining() { return position < limit; }
    public ByteBuffer clear() { limit = capacity; return rewind(); }
    public ByteBuffer flip() { limit = position; return rewind(); }
    public ByteBuffer rewind() { position = 0; return this; }
    public ByteBuffer position(int index) { position = Objects.checkIndex(index, limit + 1); return this; }
    public ByteBuffer limit(int index) { limit = Objects.checkIndex(index, capacity + 1); position = Math.min(position, limit); return this; }
    public boolean hasArray() { return hb != null; }
    public byte get(int index) { return load(Objects.checkIndex(index, limit)); }
    public ByteBuffer put(int index, byte value) { store(Objects.checkIndex(index, limit), value); return this; }
    public ByteBuffer put(byte[] values) { for (byte value : values) put(value); return this; }
    public ByteBuffer get(byte[] values) { for (int i = 0; i < values.length; i++) values[i] = get(); return this; }
    public ByteBuffer putInt(int value) { for (int shift = 24; shift >= 0; shift -= 8) put((byte) (value >> shift)); return this; }
    public ByteBuffer putLong(long value) { return putInt((int) (value >> 32)).putInt((int) value); }
    public int getInt() { return get() << 24 | (get() & 0xff) << 16 | (get() & 0xff) << 8 | get() & 0xff; }
    public long getLong() { return (long) getInt() << 32 | getInt() & 0xffffffffL; }
    public byte get() { if (position >= limit) throw new BufferUnderflowException(); return load(position++); }
    public ByteBuffer put(byte value) { if (position >= limit) throw new BufferOverflowException(); return put(position++, value); }
    public String toString() { return getClass().getName() + "[pos=" + position + " lim=" + limit + " cap=" + capacity + "]"; }
}

public class BufferOverflowException extends RuntimeException {}
public class BufferUnderflowException extends RuntimeException {}

final class HeapByteBuffer extends ByteBuffer {
    HeapByteBuffer(int capacity, byte[] bytes) { super(capacity); hb = bytes == null ? new byte[capacity] : bytes; }
    byte load(int index) { return hb[index]; }
    void store(int index, byte value) { hb[index] = value; }
    public boolean isDirect() { return false; }
}

final class DirectByteBuffer extends ByteBuffer {
    final BufferCleaner cleaner;

    DirectByteBuffer(int capacity) {
        super(capacity);
        reserve(capacity);
        cleaner = new BufferCleaner(this, capacity);
    }

    /** As in the JDK: at the limit it asks for a collection, and then waits half a second in growing steps. */
    static void reserve(int bytes) {
        if (Vm.reserveDirect(bytes)) return;
        Vm.collect(true);
        for (long millis = 1; !Vm.reserveDirect(bytes); millis *= 2) {
            if (millis > 256) throw new OutOfMemoryError(!Vm.DETAILED_DIRECT_MESSAGE ? "Direct buffer memory"
                : "Cannot reserve " + bytes + " bytes of direct buffer memory (allocated: " + Vm.figure(Vm.DIRECT_USED)
                    + ", limit: " + Vm.figure(Vm.DIRECT_LIMIT) + ")");
            Vm.sleep(Vm.nanosOf(millis));
        }
    }

    byte load(int index) { return Vm.loadDirect(cleaner, index); }
    void store(int index, byte value) { Vm.storeDirect(cleaner, index, value); }
    public boolean isDirect() { return true; }
}

/** Gives a direct buffer's memory back once the buffer is gone. */
final class BufferCleaner extends PhantomReference<Object> {
    static BufferCleaner first;
    BufferCleaner older = first, newer;
    final int bytes;

    BufferCleaner(Object buffer, int bytes) {
        super(buffer, null);
        this.bytes = bytes;
        if (older != null) older.newer = this;
        first = this;
    }

    void afterCollection() {
        if (older != null) older.newer = newer;
        if (newer != null) newer.older = older;
        else first = older;
        Vm.releaseDirect(bytes, this);
    }
}
