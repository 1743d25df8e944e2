package java.text;

public abstract class DateFormat {
    public abstract String format(Date date);
    public String format(long millis) { return format(new Date(millis)); }
}

public class SimpleDateFormat extends DateFormat {
    final String pattern;

    public SimpleDateFormat(String pattern) { this.pattern = pattern; }
    public SimpleDateFormat(String pattern, Locale locale) { this(pattern); }
    public String format(Date date) { return date.toInstant().civil().format(pattern); }
}

public class NumberFormat {
    int leastWhole = 1, leastDecimals, mostDecimals = 3;
    boolean isGrouped = true;
    String prefix = "", suffix = "";

    public static NumberFormat getInstance() { return new NumberFormat(); }
    public static NumberFormat getNumberInstance() { return new NumberFormat(); }
    public void setMaximumFractionDigits(int count) { mostDecimals = count; }
    public void setMinimumFractionDigits(int count) { leastDecimals = count; mostDecimals = Math.max(count, mostDecimals); }
    public String format(long number) { return format((double) number); }

    public String format(double number) {
        double scale = Math.pow(10, mostDecimals), size = Math.abs(suffix.contains("%") ? number * 100 : number);
        String digits = String.format("%." + mostDecimals + "f", Math.rint(size * scale) / scale);
        for (int count = mostDecimals; count > leastDecimals && digits.endsWith("0"); count--) digits = digits.substring(0, digits.length() - 1);
        if (digits.endsWith(".")) digits = digits.substring(0, digits.length() - 1);
        if (leastWhole == 0 && digits.startsWith("0.")) digits = digits.substring(1);
        digits = "0".repeat(Math.max(0, leastWhole - (digits + ".").indexOf('.'))) + digits;
        return (number < 0 ? "-" : "") + prefix + Formatter.signed(false, digits, isGrouped ? "," : "") + suffix;
    }
}

public class DecimalFormat extends NumberFormat {
    public DecimalFormat(String pattern) {
        boolean isFraction = isGrouped = false, hasDigits = false;
        leastWhole = mostDecimals = 0;
        for (char sign : pattern.toCharArray()) {
            if ("#0,.".indexOf(sign) < 0) {
                if (hasDigits) suffix += sign; else prefix += sign;
                continue;
            }
            hasDigits = true;
            if (sign == ',') isGrouped = true;
            else if (sign == '.') isFraction = true;
            else if (isFraction) { mostDecimals++; if (sign == '0') leastDecimals++; }
            else if (sign == '0') leastWhole++;
        }
        if (leastWhole + leastDecimals == 0) leastWhole = 1;
    }
}

package java.util;

/** Every locale formats as English does. */
public final class Locale {
    public static final Locale ROOT = new Locale(), US = ROOT, ENGLISH = ROOT;

    public static Locale getDefault() { return US; }
}

package java.nio.charset;

public final class Charset {
    public static Charset defaultCharset() { return StandardCharsets.UTF_8; }
    public static Charset forName(String name) { Strings.checkCharset(name); return defaultCharset(); }
    public String name() { return "UTF-8"; }
    public String toString() { return name(); }
}

public final class StandardCharsets {
    public static final Charset UTF_8 = new Charset();
}
