package java.lang;

public abstract class Number implements Serializable {
    public abstract long longValue();
    public abstract double doubleValue();
    public int intValue() { return (int) longValue(); }
    public float floatValue() { return (float) doubleValue(); }
    public short shortValue() { return (short) intValue(); }
    public byte byteValue() { return (byte) intValue(); }
}

final class Numbers {
    static long parse(String text, int radix, long least, long most) {
        if (text == null) throw new NumberFormatException("Cannot parse null string");
        boolean isNegative = text.startsWith("-");
        int start = isNegative || text.startsWith("+") ? 1 : 0;
        // Counting downwards reaches the least value too.
        long sum = 0, limit = isNegative ? least : -most;
        for (int i = start; i < text.length(); i++) {
            int digit = Character.digit(text.at(i), radix);
            if (digit < 0 || sum < limit / radix || sum * radix < limit + digit) throw malformed(text);
            sum = sum * radix - digit;
        }
        if (start == text.length()) throw malformed(text);
        return isNegative ? sum : -sum;
    }

    static double parse(String text) {
        Vm.append(text.trim());
        double number = Vm.parseText();
        if (number != number && !text.equals("NaN")) throw malformed(text);
        return number;
    }

    static RuntimeException malformed(String text) { return new NumberFormatException("For input string: \"" + text + "\""); }

    static String text(long value, int radix) {
        String last = "" + Digits.of((int) Math.abs(value % radix));
        return value / radix != 0 ? text(value / radix, radix) + last : value < 0 ? "-" + last : last;
    }
}

public final class Integer extends Number implements Comparable<Integer> {
    public static final int MIN_VALUE = 0x80000000, MAX_VALUE = 0x7fffffff;
    public static final int BYTES = 4, SIZE = 32;
    static final Integer[] cache = new Integer[256];
    final int value;

    public Integer(int value) { this.value = value; }

    public static Integer valueOf(int value) {
        if (value < -128 || value > 127) return new Integer(value);
        Integer known = cache[(int) value + 128];
        return known != null ? known : (cache[(int) value + 128] = new Integer(value));
    }

    public int intValue() { return value; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Integer box && box.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Integer other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(int value) { return value; }
    public static int compare(int left, int right) { return left < right ? -1 : left == right ? 0 : 1; }
    public static String toString(int value) { return "" + value; }
    public static Integer valueOf(String text) { return parseInt(text); }
    public static int parseInt(String text) { return parseInt(text, 10); }
    public static int parseInt(String text, int radix) { return (int) Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE); }
    public static String toString(int value, int radix) { return Numbers.text(value, radix); }
    public static String toHexString(int value) { return Digits.text(value & 0xffffffffL, 4); }
    public static String toBinaryString(int value) { return Digits.text(value & 0xffffffffL, 1); }
    public static int signum(int value) { return compare(value, 0); }
    public static int bitCount(int value) { return value == 0 ? 0 : 1 + bitCount(value & value - 1); }
    public static int sum(int left, int right) { return left + right; }
    public static int min(int left, int right) { return Math.min(left, right); }
    public static int max(int left, int right) { return Math.max(left, right); }
}

public final class Long extends Number implements Comparable<Long> {
    public static final long MIN_VALUE = 0x8000000000000000L, MAX_VALUE = 0x7fffffffffffffffL;
    public static final int BYTES = 8, SIZE = 64;
    static final Long[] cache = new Long[256];
    final long value;

    public Long(long value) { this.value = value; }

    public static Long valueOf(long value) {
        if (value < -128 || value > 127) return new Long(value);
        Long known = cache[(int) value + 128];
        return known != null ? known : (cache[(int) value + 128] = new Long(value));
    }

    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Long box && box.value == value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Long other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(long value) { return (int) (value ^ value >>> 32); }
    public static int compare(long left, long right) { return left < right ? -1 : left == right ? 0 : 1; }
    public static String toString(long value) { return "" + value; }
    public static Long valueOf(String text) { return parseLong(text); }
    public static long parseLong(String text) { return parseLong(text, 10); }
    public static long parseLong(String text, int radix) { return (long) Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE); }
    public static String toString(long value, int radix) { return Numbers.text(value, radix); }
    public static String toHexString(long value) { return Digits.text(value, 4); }
    public static String toBinaryString(long value) { return Digits.text(value, 1); }
    public static int signum(long value) { return compare(value, 0); }
    public static int bitCount(long value) { return value == 0 ? 0 : 1 + bitCount(value & value - 1); }
    public static long sum(long left, long right) { return left + right; }
    public static long min(long left, long right) { return Math.min(left, right); }
    public static long max(long left, long right) { return Math.max(left, right); }
}

public final class Short extends Number implements Comparable<Short> {
    public static final short MIN_VALUE = -32768, MAX_VALUE = 32767;
    public static final int BYTES = 2, SIZE = 16;
    static final Short[] cache = new Short[256];
    final short value;

    public Short(short value) { this.value = value; }

    public static Short valueOf(short value) {
        if (value < -128 || value > 127) return new Short(value);
        Short known = cache[(int) value + 128];
        return known != null ? known : (cache[(int) value + 128] = new Short(value));
    }

    public short shortValue() { return value; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Short box && box.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Short other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(short value) { return value; }
    public static int compare(short left, short right) { return left - right; }
    public static String toString(short value) { return "" + value; }
    public static Short valueOf(String text) { return parseShort(text); }
    public static short parseShort(String text) { return parseShort(text, 10); }
    public static short parseShort(String text, int radix) { return (short) Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE); }
}

public final class Byte extends Number implements Comparable<Byte> {
    public static final byte MIN_VALUE = -128, MAX_VALUE = 127;
    public static final int BYTES = 1, SIZE = 8;
    static final Byte[] cache = new Byte[256];
    final byte value;

    public Byte(byte value) { this.value = value; }

    public static Byte valueOf(byte value) {
        if (value < -128 || value > 127) return new Byte(value);
        Byte known = cache[(int) value + 128];
        return known != null ? known : (cache[(int) value + 128] = new Byte(value));
    }

    public byte byteValue() { return value; }
    public long longValue() { return value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Byte box && box.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Byte other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(byte value) { return value; }
    public static int compare(byte left, byte right) { return left - right; }
    public static String toString(byte value) { return "" + value; }
    public static Byte valueOf(String text) { return parseByte(text); }
    public static byte parseByte(String text) { return parseByte(text, 10); }
    public static byte parseByte(String text, int radix) { return (byte) Numbers.parse(text, radix, MIN_VALUE, MAX_VALUE); }
}

public final class Double extends Number implements Comparable<Double> {
    public static final double MIN_VALUE = 4.9e-324, MAX_VALUE = 1.7976931348623157e308;
    public static final int BYTES = 8, SIZE = 64;
    final double value;

    public Double(double value) { this.value = value; }

    public static Double valueOf(double value) { return new Double(value); }
    public double doubleValue() { return value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public boolean equals(Object other) { return other instanceof Double box && compareTo(box) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Double other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(double value) { return Long.hashCode(doubleToLongBits(value)); }
    public static int compare(double left, double right) { return left < right ? -1 : left > right ? 1 : Long.compare(doubleToLongBits(left), doubleToLongBits(right)); }
    public static String toString(double value) { return "" + value; }
    public static final double POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
    public static Double valueOf(String text) { return parseDouble(text); }
    public static double parseDouble(String text) { return (double) Numbers.parse(text); }
    public static boolean isNaN(double value) { return value != value; }
    public static boolean isInfinite(double value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
    public static long doubleToLongBits(double value) { return value != value ? 0x7ff8000000000000L : doubleToRawLongBits(value); }
    public static native long doubleToRawLongBits(double value);
    public static native double longBitsToDouble(long bits);
    public static double sum(double left, double right) { return left + right; }
    public static double min(double left, double right) { return Math.min(left, right); }
    public static double max(double left, double right) { return Math.max(left, right); }
}

public final class Float extends Number implements Comparable<Float> {
    public static final float MIN_VALUE = 1.4e-45f, MAX_VALUE = 3.4028235e38f;
    public static final int BYTES = 4, SIZE = 32;
    final float value;

    public Float(float value) { this.value = value; }

    public static Float valueOf(float value) { return new Float(value); }
    public float floatValue() { return value; }
    public int intValue() { return (int) value; }
    public long longValue() { return (long) value; }
    public double doubleValue() { return value; }
    public boolean equals(Object other) { return other instanceof Float box && compareTo(box) == 0; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Float other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(float value) { return floatToIntBits(value); }
    public static int compare(float left, float right) { return Double.compare(left, right); }
    public static String toString(float value) { return "" + value; }
    public static final float POSITIVE_INFINITY = 1f / 0, NEGATIVE_INFINITY = -1f / 0, NaN = 0f / 0;
    public static Float valueOf(String text) { return parseFloat(text); }
    public static float parseFloat(String text) { return (float) Numbers.parse(text); }
    public static boolean isNaN(float value) { return value != value; }
    public static boolean isInfinite(float value) { return value == POSITIVE_INFINITY || value == NEGATIVE_INFINITY; }
    public static int floatToIntBits(float value) { return value != value ? 0x7fc00000 : floatToRawIntBits(value); }
    public static native int floatToRawIntBits(float value);
    public static native float intBitsToFloat(int bits);
    public static float sum(float left, float right) { return left + right; }
    public static float min(float left, float right) { return Math.min(left, right); }
    public static float max(float left, float right) { return Math.max(left, right); }
}

public final class Boolean implements Serializable, Comparable<Boolean> {
    final boolean value;

    public Boolean(boolean value) { this.value = value; }

    public static final Boolean TRUE = new Boolean(true), FALSE = new Boolean(false);
    public static Boolean valueOf(boolean value) { return value ? TRUE : FALSE; }
    public boolean booleanValue() { return value; }
    public boolean equals(Object other) { return other instanceof Boolean box && box.value == value; }
    public int hashCode() { return hashCode(value); }
    public int compareTo(Boolean other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(boolean value) { return value ? 1231 : 1237; }
    public static int compare(boolean left, boolean right) { return left == right ? 0 : left ? 1 : -1; }
    public static String toString(boolean value) { return "" + value; }
    public static boolean parseBoolean(String text) { return "true".equalsIgnoreCase(text); }
}

public final class Character implements Serializable, Comparable<Character> {
    public static final char MIN_VALUE = 0, MAX_VALUE = 0xffff;
    public static final int BYTES = 2, SIZE = 16;
    static final Character[] cache = new Character[256];
    final char value;

    public Character(char value) { this.value = value; }

    public static Character valueOf(char value) {
        if (value < -128 || value > 127) return new Character(value);
        Character known = cache[(int) value + 128];
        return known != null ? known : (cache[(int) value + 128] = new Character(value));
    }

    public char charValue() { return value; }
    public boolean equals(Object other) { return other instanceof Character box && box.value == value; }
    public int hashCode() { return value; }
    public int compareTo(Character other) { return compare(value, other.value); }
    public String toString() { return "" + value; }
    public static int hashCode(char value) { return value; }
    public static int compare(char left, char right) { return left - right; }
    public static String toString(char value) { return "" + value; }
    public static boolean isDigit(char unit) { return unit >= '0' && unit <= '9'; }
    public static boolean isUpperCase(char unit) { return toLowerCase(unit) != unit; }
    public static boolean isLowerCase(char unit) { return toUpperCase(unit) != unit; }
    public static boolean isLetter(char unit) { return isUpperCase(unit) || isLowerCase(unit) || unit >= 0x3400 && unit < 0xd7a4; }
    public static boolean isLetterOrDigit(char unit) { return isLetter(unit) || isDigit(unit); }
    public static boolean isWhitespace(char unit) { return unit == ' ' || unit >= '\t' && unit <= '\r'; }
    public static char toUpperCase(char unit) { return unit > 127 ? toString(unit).toUpperCase().at(0) : unit >= 'a' && unit <= 'z' ? (char) (unit - 32) : unit; }
    public static char toLowerCase(char unit) { return unit > 127 ? toString(unit).toLowerCase().at(0) : unit >= 'A' && unit <= 'Z' ? (char) (unit + 32) : unit; }

    public static int digit(char unit, int radix) {
        int digit = isDigit(unit) ? unit - '0' : (unit | 32) >= 'a' && (unit | 32) <= 'z' ? (unit | 32) - 'a' + 10 : -1;
        return digit < radix ? digit : -1;
    }
}
