package java.lang;

/** `B` is the builder's own class, which chained calls return. */
abstract class AbstractStringBuilder<B> implements CharSequence {
    Object value;
    int count;
    byte coder;

    AbstractStringBuilder(int capacity) {
        if (capacity < 0) throw new NegativeArraySizeException("" + capacity);
        value = Vm.newUnits(capacity, 0);
    }

    /** Moves the thread's text to the end. */
    B take() {
        int needed = count + Vm.textLength();
        if (coder < Vm.coderFor(Vm.textIsWide())) widen();
        if (needed < 0 || needed > capacity()) grow(needed);
        Vm.storeText(value, coder, count);
        count = needed;
        return (B) this;
    }

    void widen() {
        Object wide = Vm.newUnits(capacity(), 1);
        for (int i = 0; i < count; i++) Vm.setUnit(wide, 1, i, Vm.unitAt(value, 0, i));
        value = wide;
        coder = 1;
    }

    void grow(int needed) {
        int doubled = capacity() * 2 + 2;
        Object larger = Vm.newUnits(needed >= 0 && doubled > needed ? doubled : needed, coder);
        Vm.copyElements(value, 0, larger, 0, count << coder);
        value = larger;
    }

    public B append(Object value) { return append(String.valueOf(value)); }
    public B append(String value) { Vm.append(value); return take(); }
    public B append(char[] value) { Vm.appendRange(value, 0, 0, value.length); return take(); }
    public B append(boolean value) { Vm.append(value); return take(); }
    public B append(char value) { Vm.append(value); return take(); }
    public B append(long value) { Vm.append(value); return take(); }
    public B append(float value) { Vm.append(value); return take(); }
    public B append(double value) { Vm.append(value); return take(); }
    public int length() { return count; }
    public int capacity() { return Vm.unitCount(value, coder); }
    public void ensureCapacity(int needed) { if (needed > capacity()) grow(needed); }
    public String toString() { return substring(0, count); }
    public String substring(int start) { return substring(start, count); }
    public int indexOf(String part) { return toString().indexOf(part); }
    public int lastIndexOf(String part) { return toString().lastIndexOf(part); }
    public B append(CharSequence text, int start, int end) { return append(text.subSequence(start, end)); }
    public void trimToSize() { value = Vm.copyOfArray(value, 0, count << coder); }
    public B insert(int index, Object value) { return replace(index, index, String.valueOf(value)); }
    public B delete(int start, int end) { return replace(start, end, ""); }
    public B deleteCharAt(int index) { charAt(index); return delete(index, index + 1); }

    public char charAt(int index) {
        if (index < 0 || index >= count) throw Strings.outOfRange(index, count);
        return Vm.unitAt(value, coder, index);
    }

    public void setCharAt(int index, char unit) {
        charAt(index);
        if (coder < Vm.coderFor(unit > 0xff)) widen();
        Vm.setUnit(value, coder, index, unit);
    }

    public String substring(int start, int end) {
        Strings.checkRange(start, end, count);
        Vm.appendRange(value, coder, start, end);
        return Vm.text();
    }

    public B replace(int start, int end, String text) {
        if (end > count) end = count;
        Strings.checkRange(start, end, count);
        Vm.append(text);
        Vm.appendRange(value, coder, end, count);
        count = start;
        return take();
    }

    public void setLength(int length) {
        if (length < 0) throw Strings.outOfRange(length, count);
        ensureCapacity(length);
        while (count < length) Vm.setUnit(value, coder, count++, '\0');
        count = length;
    }

    public B reverse() {
        while (count > 0) Vm.append(Vm.unitAt(value, coder, --count));
        return take();
    }
}

public final class StringBuilder extends AbstractStringBuilder<StringBuilder> {
    public StringBuilder() { super(16); }
    public StringBuilder(int capacity) { super(capacity); }
    public StringBuilder(CharSequence start) { super(start.length() + 16); append(start); }
}

public final class StringBuffer extends AbstractStringBuilder<StringBuffer> {
    public StringBuffer() { super(16); }
    public StringBuffer(int capacity) { super(capacity); }
    public StringBuffer(CharSequence start) { super(start.length() + 16); append(start); }
}

/** One pass over a format string. */
final class Formatter {
    final String format;
    int next;

    Formatter(String format) { this.format = format; }

    static String format(String format, Object[] arguments) {
        return new Formatter(format).apply(arguments == null ? new Object[1] : arguments);
    }

    String apply(Object[] arguments) {
        StringBuilder out = new StringBuilder();
        for (int used = 0; next < format.length(); ) {
            int start = next;
            if (!skip('%')) {
                out.append(format.at(next++));
                continue;
            }
            int position = number();
            if (!skip('$')) {
                position = 0;
                next = start + 1;
            }
            int flagsStart = next;
            while ("-+0, #".indexOf(format.at(next)) >= 0) next++;
            String flags = flagsStart == next ? "" : format.substring(flagsStart, next);
            int width = number(), precision = skip('.') ? number() : -1;
            char kind = format.at(next++);
            if (kind == 'n' || kind == '%') {
                out.append(kind == 'n' ? '\n' : '%');
                continue;
            }
            int index = position > 0 ? position - 1 : used++;
            if (index >= arguments.length && next <= format.length()) {
                throw new MissingFormatArgumentException("Format specifier '" + format.substring(start, next) + "'");
            }
            String text = convert(index < arguments.length ? arguments[index] : null, (char) (kind | 32), flags, precision);
            out.append(pad(kind < 'a' ? text.toUpperCase() : text, flags, width));
        }
        return out.toString();
    }

    boolean skip(char unit) {
        boolean isNext = format.at(next) == unit;
        if (isNext) next++;
        return isNext;
    }

    int number() {
        int number = 0;
        while (format.at(next) >= '0' && format.at(next) <= '9') number = number * 10 + format.at(next++) - '0';
        return number;
    }

    static String convert(Object value, char kind, String flags, int precision) {
        if ("sbcdxofe".indexOf(kind) < 0) throw new UnknownFormatConversionException("Conversion = '" + kind + "'");
        if (kind == 'b') return value instanceof Boolean ? value.toString() : String.valueOf(value != null);
        if (kind == 's' || value == null || kind == 'c' && value instanceof Character) {
            String text = String.valueOf(value);
            return precision >= 0 && precision < text.length() ? text.substring(0, precision) : text;
        }
        boolean isFloating = value instanceof Double || value instanceof Float;
        if (!(value instanceof Number number) || isFloating != (kind == 'f' || kind == 'e')) {
            throw new IllegalFormatConversionException(kind + " != " + value.getClass().getName());
        }
        long whole = number.longValue();
        if (kind == 'c') return "" + (char) whole;
        if (kind == 'd') return signed(whole < 0, ("" + whole).substring(whole < 0 ? 1 : 0), flags);
        if (!isFloating) {
            long mask = value instanceof Long ? -1 : value instanceof Byte ? 0xff : value instanceof Short ? 0xffff : 0xffffffffL;
            return (flags.contains("#") ? kind == 'x' ? "0x" : "0" : "") + Digits.text(whole & mask, kind == 'x' ? 4 : 3);
        }
        double real = number.doubleValue();
        Vm.appendDecimal(Math.abs(real), precision < 0 ? 6 : precision, kind == 'e');
        return signed(real < 0 || 1 / real < 0, Vm.text(), flags);
    }

    static String signed(boolean isNegative, String digits, String flags) {
        int point = digits.indexOf('.') < 0 ? digits.length() : digits.indexOf('.');
        if (flags.contains(",") && digits.at(0) <= '9') {
            for (point -= 3; point > 0; point -= 3) digits = digits.substring(0, point) + ',' + digits.substring(point);
        }
        return isNegative ? '-' + digits : flags.contains("+") ? '+' + digits : flags.contains(" ") ? ' ' + digits : digits;
    }

    static String pad(String text, String flags, int width) {
        if (text.length() >= width) return text;
        String filler = (flags.contains("0") ? "0" : " ").repeat(width - text.length());
        int sign = flags.contains("0") && "+- ".indexOf(text.at(0)) >= 0 ? 1 : 0;
        return flags.contains("-") ? text + filler : text.substring(0, sign) + filler + text.substring(sign);
    }
}
