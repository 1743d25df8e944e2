package java.lang;

public final class String implements CharSequence, Comparable<String>, Serializable {
    Object value;
    int hash;
    byte coder;

    /** Takes the thread's text. */
    String(boolean isWide) {
        coder = Vm.coderFor(isWide);
        value = Vm.newUnits(Vm.textLength(), coder);
        Vm.storeText(value, coder, 0);
    }

    public String() { this(""); }
    public String(String original) { value = original.value; coder = original.coder; }
    public String(char[] chars) { this(chars, 0, chars.length); }
    public String(char[] chars, int start, int count) { this(Strings.spell(chars, start, count)); }
    public String(byte[] bytes) { this(bytes, 0, bytes.length); }
    public String(byte[] bytes, String charset) { this(bytes); Strings.checkCharset(charset); }
    public String(byte[] bytes, Charset charset) { this(bytes); }
    public String(StringBuffer buffer) { this(buffer.toString()); }
    public String(byte[] bytes, int start, int count) { this(Strings.decode(bytes, start, count)); }
    public String(StringBuilder builder) { this(builder.toString()); }

    char at(int index) { return Vm.unitAt(value, coder, index); }
    public int length() { return Vm.unitCount(value, coder); }
    public String toString() { return this; }
    public String intern() { Vm.append(this); return Vm.isInternedAtStart() ? Vm.ownString() : Vm.intern(this); }

    public char charAt(int index) {
        if (index < 0 || index >= length()) throw Strings.outOfRange(index, length());
        return at(index);
    }

    public boolean equals(Object other) {
        return this == other || other instanceof String text && text.length() == length() && startsWith(text, 0);
    }

    public int hashCode() {
        int sum = hash;
        if (sum == 0) for (int i = 0, length = length(); i < length; i++) sum = 31 * sum + Vm.unitAt(value, coder, i);
        return hash = sum;
    }

    public boolean startsWith(String prefix, int start) {
        int count = prefix.length();
        if (start < 0 || start > length() - count) return false;
        for (int i = 0; i < count; i++) if (at(start + i) != prefix.at(i)) return false;
        return true;
    }

    public int compareTo(String other) { return Strings.compare(this, other); }
    public int compareToIgnoreCase(String other) { return toLowerCase().compareTo(other.toLowerCase()); }
    public boolean equalsIgnoreCase(String other) { return other != null && compareToIgnoreCase(other) == 0; }
    public boolean startsWith(String prefix) { return startsWith(prefix, 0); }
    public boolean endsWith(String suffix) { return startsWith(suffix, length() - suffix.length()); }
    public boolean contains(CharSequence part) { return indexOf(part.toString()) >= 0; }
    public boolean isBlank() { return trim().isEmpty(); }
    public int indexOf(int unit) { return indexOf(unit, 0); }
    public int indexOf(int unit, int start) { return Strings.find(this, unit, start < 0 ? 0 : start, 1); }
    public int lastIndexOf(int unit) { return Strings.find(this, unit, length() - 1, -1); }
    public int indexOf(String part) { return indexOf(part, 0); }
    public int indexOf(String part, int start) { return Strings.find(this, part, start < 0 ? 0 : start, 1); }
    public int lastIndexOf(String part) { return Strings.find(this, part, length(), -1); }
    public String substring(int start) { return substring(start, length()); }
    public String substring(int start, int end) { return Strings.part(this, start, end); }
    public String concat(String other) { return other.isEmpty() ? this : this + other; }
    public String trim() { return Strings.trim(this); }
    public String strip() { return trim(); }
    public String repeat(int count) { return Strings.repeat(this, count); }
    public String toUpperCase() { return Strings.inCase(this, true); }
    public String toLowerCase() { return Strings.inCase(this, false); }
    public String replace(char old, char fresh) { return replace(valueOf(old), valueOf(fresh)); }
    public String replace(CharSequence old, CharSequence fresh) { return Strings.replace(this, "" + old, "" + fresh); }
    public String replaceAll(String old, String fresh) { return replace(Strings.plain(old), fresh); }
    public String[] split(String separator) { return split(separator, 0); }
    public char[] toCharArray() { return Strings.chars(this); }
    public byte[] getBytes() { return Strings.encode(this); }
    public byte[] getBytes(String charset) { Strings.checkCharset(charset); return getBytes(); }
    public byte[] getBytes(Charset charset) { return getBytes(); }
    public void getChars(int start, int end, char[] to, int target) { while (start < end) to[target++] = charAt(start++); }
    public int codePointAt(int index) { return Strings.codePoint(this, index); }
    public boolean contentEquals(CharSequence other) { return equals(other.toString()); }
    public boolean regionMatches(int start, String other, int from, int count) { return from + count <= other.length() && startsWith(other.substring(from, from + count), start); }
    public int lastIndexOf(int unit, int start) { return Strings.find(this, unit, Math.min(start, length() - 1), -1); }
    public int lastIndexOf(String part, int start) { return Strings.find(this, part, Math.min(start, length()), -1); }
    public String stripLeading() { return isBlank() ? "" : substring(indexOf(trim())); }
    public String stripTrailing() { return isBlank() ? "" : substring(0, indexOf(trim()) + trim().length()); }
    public String replaceFirst(String old, String fresh) { return Strings.replaceFirst(this, Strings.plain(old), fresh); }
    public String[] split(String separator, int limit) { return Strings.split(this, Strings.plain(separator), limit); }
    public static String format(Locale locale, String format, Object... arguments) { return format(format, arguments); }
    public static String copyValueOf(char[] chars) { return new String(chars); }
    public static String valueOf(char[] chars, int start, int count) { return new String(chars, start, count); }
    public String formatted(Object... arguments) { return format(this, arguments); }
    public static String format(String format, Object... arguments) { return Formatter.format(format, arguments); }
    public static String join(CharSequence glue, CharSequence... parts) { return join(glue, Arrays.asList(parts)); }
    public static String join(CharSequence glue, Iterable<? extends CharSequence> parts) { return Strings.join(glue, parts); }
    public static String valueOf(Object value) { return value == null ? "null" : value.toString(); }
    public static String valueOf(char[] chars) { return new String(chars); }
    public static String valueOf(boolean value) { return value ? "true" : "false"; }
    public static String valueOf(char value) { return "" + value; }
    public static String valueOf(long value) { return "" + value; }
    public static String valueOf(float value) { return "" + value; }
    public static String valueOf(double value) { return "" + value; }
}

/** The longer methods of String, apart so that most programs never parse them. */
final class Strings {
    static RuntimeException outOfRange(int index, int length) {
        return new StringIndexOutOfBoundsException("Index " + index + " out of bounds for length " + length);
    }

    static void checkRange(int start, int end, int length) {
        if (start < 0 || start > end || end > length) {
            throw new StringIndexOutOfBoundsException("begin " + start + ", end " + end + ", length " + length);
        }
    }

    /** This and `decode` fill the thread's text, and tell whether it is wide. */
    static boolean spell(char[] chars, int start, int count) {
        checkRange(start, start + count, chars.length);
        Vm.appendRange(chars, 0, start, start + count);
        return Vm.textIsWide();
    }

    static boolean decode(byte[] bytes, int start, int count) {
        checkRange(start, start + count, bytes.length);
        for (int i = start, end = start + count; i < end; ) {
            int code = bytes[i++], more = code >= 0 ? 0 : code >= -16 ? 3 : code >= -32 ? 2 : 1;
            if (code < 0) code &= 0x3f >> more;
            for (; more > 0 && i < end && bytes[i] < -64; more--) code = code << 6 | bytes[i++] & 0x3f;
            if (more == 0 && code > 0xffff) Vm.append((char) (0xd7c0 + (code >> 10)));
            Vm.append((char) (more > 0 ? 0xfffd : code > 0xffff ? 0xdc00 | code & 0x3ff : code));
        }
        return Vm.textIsWide();
    }

    static byte[] encode(String text) {
        for (int i = 0; i < text.length(); i++) {
            int code = codePoint(text, i);
            if (code > 0xffff) i++;
            int more = code < 0x80 ? 0 : code < 0x800 ? 1 : code < 0x10000 ? 2 : 3;
            Vm.append((char) (more == 0 ? code : (0xff80 >> more | code >> 6 * more) & 0xff));
            while (more-- > 0) Vm.append((char) (0x80 | code >> 6 * more & 0x3f));
        }
        byte[] bytes = new byte[Vm.textLength()];
        Vm.storeText(bytes, 0, 0);
        return bytes;
    }

    static char[] chars(String text) {
        char[] chars = new char[text.length()];
        Vm.append(text);
        Vm.storeText(chars, 0, 0);
        return chars;
    }

    static int compare(String left, String right) {
        for (int i = 0; i < left.length() && i < right.length(); i++) {
            if (left.at(i) != right.at(i)) return left.at(i) - right.at(i);
        }
        return left.length() - right.length();
    }

    static int find(String text, int unit, int start, int step) {
        for (int i = start; i >= 0 && i < text.length(); i += step) if (text.at(i) == unit) return i;
        return -1;
    }

    static int find(String text, String part, int start, int step) {
        for (int i = start; i >= 0 && i <= text.length(); i += step) if (text.startsWith(part, i)) return i;
        return -1;
    }

    static String part(String text, int start, int end) {
        checkRange(start, end, text.length());
        if (end - start == text.length()) return text;
        Vm.appendRange(text.value, text.coder, start, end);
        return Vm.text();
    }

    static String trim(String text) {
        int start = 0, end = text.length();
        while (start < end && text.at(start) <= ' ') start++;
        while (start < end && text.at(end - 1) <= ' ') end--;
        return part(text, start, end);
    }

    static String repeat(String text, int count) {
        if (count < 0) throw new IllegalArgumentException("count is negative: " + count);
        long length = (long) count * text.length();
        String result = new String(text);
        result.value = Vm.newUnits(length > 0x7fffffff ? -1 : (int) length, text.coder);
        int size = Vm.lengthOf(result.value), done = size == 0 ? 0 : Vm.lengthOf(text.value);
        Vm.copyElements(text.value, 0, result.value, 0, done);
        for (int more; done < size; done += more) {
            more = Math.min(done, size - done);
            Vm.copyElements(result.value, 0, result.value, done, more);
        }
        return result;
    }

    static String inCase(String text, boolean isUpper) {
        Vm.append(text);
        Vm.changeCase(isUpper);
        String changed = Vm.text();
        return changed.equals(text) ? text : changed;
    }

    static String replace(String text, String old, String fresh) {
        if (!text.contains(old)) return text;
        for (int i = 0; i <= text.length(); ) {
            boolean isMatch = text.startsWith(old, i);
            if (isMatch) Vm.append(fresh);
            if (isMatch && !old.isEmpty()) i += old.length();
            else if (i++ < text.length()) Vm.append(text.at(i - 1));
        }
        return Vm.text();
    }

    static String replaceFirst(String text, String old, String fresh) {
        int start = text.indexOf(old);
        return start < 0 ? text : text.substring(0, start) + fresh + text.substring(start + old.length());
    }

    static int codePoint(String text, int index) {
        int code = text.charAt(index);
        return code >> 10 == 0x36 ? (code - 0xd7c0) << 10 | text.at(index + 1) & 0x3ff : code;
    }

    static void checkCharset(String name) {
        if (!name.replace("-", "").equalsIgnoreCase("utf8")) throw new UnsupportedOperationException("Tenure's only charset is UTF-8, not " + name);
    }

    /** The text that a regular expression matches, if it matches only one. */
    static String plain(String pattern) {
        StringBuilder text = new StringBuilder();
        for (int i = 0; i < pattern.length(); i++) {
            boolean isEscaped = pattern.at(i) == '\\';
            char unit = pattern.at(isEscaped ? ++i : i);
            if (isEscaped ? Character.isLetterOrDigit(unit) : ".$|()[{^?*+".indexOf(unit) >= 0) {
                throw new UnsupportedOperationException("Tenure does not run regular expressions: " + pattern);
            }
            text.append(unit);
        }
        return text.toString();
    }

    static String[] split(String text, String separator, int limit) {
        if (text.isEmpty()) return new String[] {text};
        ArrayList<String> parts = new ArrayList<>();
        for (int start = 0, end; ; start = end + separator.length()) {
            end = separator.isEmpty() ? start + 1 : text.indexOf(separator, start);
            boolean isLast = end < 0 || end > text.length() || parts.size() == limit - 1;
            parts.add(part(text, start, isLast ? text.length() : end));
            if (isLast) break;
        }
        while (limit == 0 && !parts.isEmpty() && parts.getLast().isEmpty()) parts.removeLast();
        return parts.toArray(new String[0]);
    }

    static String join(CharSequence glue, Iterable<? extends CharSequence> parts) {
        StringJoiner joined = new StringJoiner(glue);
        for (CharSequence part : parts) joined.add(part);
        return joined.toString();
    }
}
