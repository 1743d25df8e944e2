package java.util;

public class NoSuchElementException extends RuntimeException {
    public NoSuchElementException() {}
    public NoSuchElementException(String message) { super(message); }
}

public class ConcurrentModificationException extends RuntimeException {
    public ConcurrentModificationException() {}
    public ConcurrentModificationException(String message) { super(message); }
}

public class EmptyStackException extends RuntimeException {
    public EmptyStackException() {}
    public EmptyStackException(String message) { super(message); }
}

public class MissingFormatArgumentException extends IllegalArgumentException {
    public MissingFormatArgumentException() {}
    public MissingFormatArgumentException(String message) { super(message); }
}

public class IllegalFormatConversionException extends IllegalArgumentException {
    public IllegalFormatConversionException() {}
    public IllegalFormatConversionException(String message) { super(message); }
}

public class UnknownFormatConversionException extends IllegalArgumentException {
    public UnknownFormatConversionException() {}
    public UnknownFormatConversionException(String message) { super(message); }
}
