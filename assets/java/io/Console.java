package java.io;

public interface Serializable {}
public interface Closeable extends AutoCloseable {}

public class IOException extends Exception {
    public IOException() {}
    public IOException(String message) { super(message); }
}

public final class PrintStream {
    final boolean isError;

    PrintStream(boolean isError) { this.isError = isError; }

    public void print(String value) { Vm.append(value); Vm.printText(isError); }
    public void print(Object value) { print(Vm.textOf(value)); }
    public void print(char[] value) { print(new String(value)); }
    public void print(boolean value) { Vm.append(value); Vm.printText(isError); }
    public void print(char value) { Vm.append(value); Vm.printText(isError); }
    public void print(long value) { Vm.append(value); Vm.printText(isError); }
    public void print(float value) { Vm.append(value); Vm.printText(isError); }
    public void print(double value) { Vm.append(value); Vm.printText(isError); }
    public void println() { print('\n'); }
    public void println(String value) { Vm.append(value); println(); }
    public void println(Object value) { println(Vm.textOf(value)); }
    public void println(char[] value) { println(new String(value)); }
    public void println(boolean value) { Vm.append(value); println(); }
    public void println(char value) { Vm.append(value); println(); }
    public void println(long value) { Vm.append(value); println(); }
    public void println(float value) { Vm.append(value); println(); }
    public void println(double value) { Vm.append(value); println(); }
    public PrintStream printf(String format, Object... arguments) { print(String.format(format, arguments)); return this; }
    public PrintStream format(String format, Object... arguments) { return printf(format, arguments); }
    public void flush() {}
    public PrintStream append(CharSequence text) { print(text); return this; }
}

/** Demos read standard input to pause. Here, someone presses Enter every five seconds. */
public final class InputStream {
    public int read() throws IOException { Vm.sleep(5_000_000_000L); return '\n'; }
    public int read(byte[] buffer) throws IOException { buffer[0] = (byte) read(); return 1; }
}

public class InputStreamReader implements Closeable {
    final InputStream in;

    public InputStreamReader(InputStream in) { this.in = in; }
    public int read() throws IOException { return in.read(); }
    public void close() {}
}

public class BufferedReader extends InputStreamReader {
    public BufferedReader(InputStreamReader reader) { super(reader.in); }
    public String readLine() throws IOException { read(); return ""; }
}

public class UnsupportedEncodingException extends IOException {
    public UnsupportedEncodingException() {}
    public UnsupportedEncodingException(String message) { super(message); }
}
