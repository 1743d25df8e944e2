package java.time;

/** A day and a time of day in UTC, the only zone that there is. */
final class Civil {
    static final long SECOND = 1_000_000_000L, DAY = 86_400;
    static final String[] WEEKDAYS = {"Thursday", "Friday", "Saturday", "Sunday", "Monday", "Tuesday", "Wednesday"};
    static final String[] MONTHS = {"January", "February", "March", "April", "May", "June", "July", "August", "September", "October", "November", "December"};
    final long days;
    final int second, nano;
    int year = 1970, month = 1, day;

    Civil(long seconds, int nano) {
        days = Math.floorDiv(seconds, DAY);
        second = (int) Math.floorMod(seconds, DAY);
        this.nano = nano;
        while (daysTo(year, 1, 1) > days) year--;
        while (daysTo(year + 1, 1, 1) <= days) year++;
        while (month < 12 && daysTo(year, month + 1, 1) <= days) month++;
        day = (int) (days - daysTo(year, month, 1)) + 1;
    }

    /** Since 1970. Counting years from March puts the leap day last. */
    static long daysTo(int year, int month, int day) {
        long years = month < 3 ? year - 1 : year;
        return 365 * years + years / 4 - years / 100 + years / 400 + (153 * ((month + 9) % 12) + 2) / 5 + day - 719_469;
    }

    String format(String pattern) {
        StringBuilder text = new StringBuilder();
        boolean isQuoted = false;
        for (int start = 0, end; start < pattern.length(); start = end) {
            char letter = pattern.at(start);
            end = start + 1;
            if (letter == '\'') isQuoted = !isQuoted;
            else if (isQuoted || (letter | 32) < 'a' || (letter | 32) > 'z') text.append(letter);
            else {
                while (pattern.at(end) == letter) end++;
                text.append(part(letter, end - start));
            }
        }
        return text.toString();
    }

    String part(char letter, int width) {
        return switch (letter) {
            case 'y', 'Y', 'u' -> padded(width == 2 ? year % 100 : year, width);
            case 'M' -> width < 3 ? padded(month, width) : named(MONTHS[month - 1], width);
            case 'E' -> named(WEEKDAYS[(int) Math.floorMod(days, 7L)], width);
            case 'd' -> padded(day, width);
            case 'H' -> padded(second / 3600, width);
            case 'h' -> padded((second / 3600 + 11) % 12 + 1, width);
            case 'm' -> padded(second / 60 % 60, width);
            case 's' -> padded(second % 60, width);
            case 'S' -> padded(nano, 9).substring(0, width);
            case 'a' -> second < DAY / 2 ? "AM" : "PM";
            case 'z' -> "UTC";
            case 'Z' -> "+0000";
            default -> throw new UnsupportedOperationException("Tenure does not know the pattern letter " + letter);
        };
    }

    String clock(boolean mayDropSeconds) {
        if (nano == 0) return format(mayDropSeconds && second % 60 == 0 ? "HH:mm" : "HH:mm:ss");
        return format("HH:mm:ss." + "S".repeat(nano % 1_000_000 == 0 ? 3 : nano % 1_000 == 0 ? 6 : 9));
    }

    static String padded(int number, int width) { return Formatter.pad("" + number, "0", width); }
    static String named(String name, int width) { return width < 4 ? name.substring(0, 3) : name; }
}

/** `T` is the class itself. The seconds count from 1970. */
public abstract class Temporal<T> implements Comparable<T>, Serializable {
    final long seconds;
    final int nanos;

    Temporal(long seconds, long nanos) {
        this.seconds = seconds + Math.floorDiv(nanos, Civil.SECOND);
        this.nanos = (int) Math.floorMod(nanos, Civil.SECOND);
    }

    abstract T moved(long seconds, long nanos);
    Civil civil() { return new Civil(seconds, nanos); }
    public int getNano() { return nanos; }
    public T plus(Duration length) { return moved(length.seconds, length.nanos); }
    public T minus(Duration length) { return moved(-length.seconds, -length.nanos); }
    public T plusDays(long count) { return plus(Duration.ofDays(count)); }
    public T plusHours(long count) { return plus(Duration.ofHours(count)); }
    public T plusMinutes(long count) { return plus(Duration.ofMinutes(count)); }
    public T plusSeconds(long count) { return moved(count, 0); }
    public T plusMillis(long count) { return plus(Duration.ofMillis(count)); }
    public T minusDays(long count) { return plusDays(-count); }
    public T minusHours(long count) { return plusHours(-count); }
    public T minusMinutes(long count) { return plusMinutes(-count); }
    public T minusSeconds(long count) { return plusSeconds(-count); }
    public boolean isBefore(T other) { return compareTo(other) < 0; }
    public boolean isAfter(T other) { return compareTo(other) > 0; }
    public boolean equals(Object other) { return other != null && other.getClass() == getClass() && compareTo((T) other) == 0; }
    public int hashCode() { return Long.hashCode(seconds) + 51 * nanos; }
    public String format(DateTimeFormatter formatter) { return formatter.format(this); }
    public int getYear() { return civil().year; }
    public int getMonthValue() { return civil().month; }
    public int getDayOfMonth() { return civil().day; }
    public int getHour() { return civil().second / 3600; }
    public int getMinute() { return civil().second / 60 % 60; }
    public int getSecond() { return civil().second % 60; }

    public int compareTo(T other) {
        Temporal<?> that = (Temporal<?>) other;
        return seconds != that.seconds ? Long.compare(seconds, that.seconds) : nanos - that.nanos;
    }
}

public final class Duration extends Temporal<Duration> {
    public static final Duration ZERO = ofNanos(0);

    Duration(long seconds, long nanos) { super(seconds, nanos); }
    Duration moved(long more, long moreNanos) { return new Duration(seconds + more, nanos + moreNanos); }
    public static Duration ofNanos(long count) { return new Duration(0, count); }
    public static Duration ofMillis(long count) { return new Duration(count / 1000, count % 1000 * 1_000_000); }
    public static Duration ofSeconds(long count) { return new Duration(count, 0); }
    public static Duration ofMinutes(long count) { return ofSeconds(count * 60); }
    public static Duration ofHours(long count) { return ofSeconds(count * 3600); }
    public static Duration ofDays(long count) { return ofSeconds(count * Civil.DAY); }
    public static Duration between(Temporal<?> start, Temporal<?> end) { return new Duration(end.seconds - start.seconds, end.nanos - start.nanos); }
    public long toNanos() { return seconds * Civil.SECOND + nanos; }
    public long toMillis() { return seconds * 1000 + nanos / 1_000_000; }
    public long getSeconds() { return seconds; }
    public long toSeconds() { return seconds; }
    public long toMinutes() { return seconds / 60; }
    public long toHours() { return seconds / 3600; }

    public String toString() {
        Duration size = seconds < 0 ? ZERO.minus(this) : this;
        String sign = seconds < 0 ? "-" : "", fraction = "." + Civil.padded(size.nanos, 9);
        while (fraction.endsWith("0") || fraction.equals(".")) fraction = fraction.substring(0, fraction.length() - 1);
        long hours = size.toHours(), minutes = size.toMinutes() % 60, rest = size.seconds % 60;
        String text = "PT" + (hours == 0 ? "" : sign + hours + "H") + (minutes == 0 ? "" : sign + minutes + "M");
        return rest == 0 && size.nanos == 0 && size.seconds > 0 ? text : text + sign + rest + fraction + "S";
    }
}

public final class Instant extends Temporal<Instant> {
    Instant(long seconds, long nanos) { super(seconds, nanos); }
    Instant moved(long more, long moreNanos) { return new Instant(seconds + more, nanos + moreNanos); }
    public static Instant now() { return new Instant(System.START_SECONDS, Vm.nanoTime()); }
    public static Instant ofEpochSecond(long count) { return new Instant(count, 0); }
    public static Instant ofEpochMilli(long count) { return new Instant(count / 1000, count % 1000 * 1_000_000); }
    public long getEpochSecond() { return seconds; }
    public long toEpochMilli() { return seconds * 1000 + nanos / 1_000_000; }
    public String toString() { return civil().format("yyyy-MM-dd'T'") + civil().clock(false) + "Z"; }
}

public final class LocalDateTime extends Temporal<LocalDateTime> {
    LocalDateTime(long seconds, long nanos) { super(seconds, nanos); }
    LocalDateTime moved(long more, long moreNanos) { return new LocalDateTime(seconds + more, nanos + moreNanos); }
    public static LocalDateTime now() { return new LocalDateTime(System.START_SECONDS, Vm.nanoTime()); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute) { return of(year, month, day, hour, minute, 0); }
    public static LocalDateTime of(int year, int month, int day, int hour, int minute, int second) { return new LocalDateTime(Civil.daysTo(year, month, day) * Civil.DAY + hour * 3600 + minute * 60 + second, 0); }
    public LocalDate toLocalDate() { return new LocalDate(seconds); }
    public LocalTime toLocalTime() { return new LocalTime(seconds, nanos); }
    public String toString() { return toLocalDate() + "T" + toLocalTime(); }
}

public final class LocalDate extends Temporal<LocalDate> {
    LocalDate(long seconds) { super(seconds - Math.floorMod(seconds, Civil.DAY), 0); }
    LocalDate moved(long more, long moreNanos) { return new LocalDate(seconds + more); }
    public static LocalDate now() { return LocalDateTime.now().toLocalDate(); }
    public static LocalDate of(int year, int month, int day) { return new LocalDate(Civil.daysTo(year, month, day) * Civil.DAY); }
    public String toString() { return civil().format("yyyy-MM-dd"); }
}

public final class LocalTime extends Temporal<LocalTime> {
    LocalTime(long seconds, long nanos) { super(Math.floorMod(seconds + Math.floorDiv(nanos, Civil.SECOND), Civil.DAY), Math.floorMod(nanos, Civil.SECOND)); }
    LocalTime moved(long more, long moreNanos) { return new LocalTime(seconds + more, nanos + moreNanos); }
    public static LocalTime now() { return LocalDateTime.now().toLocalTime(); }
    public static LocalTime of(int hour, int minute) { return new LocalTime(hour * 3600 + minute * 60, 0); }
    public String toString() { return civil().clock(true); }
}

package java.time.format;

public final class DateTimeFormatter {
    final String pattern;

    DateTimeFormatter(String pattern) { this.pattern = pattern; }
    public static DateTimeFormatter ofPattern(String pattern) { return new DateTimeFormatter(pattern); }
    public String format(Temporal<?> time) { return time.civil().format(pattern); }
}

package java.util;

public class Date implements Comparable<Date>, Cloneable, Serializable {
    long fastTime;

    public Date() { this(System.currentTimeMillis()); }
    public Date(long millis) { fastTime = millis; }
    public static Date from(Instant instant) { return new Date(instant.toEpochMilli()); }
    public Instant toInstant() { return Instant.ofEpochMilli(fastTime); }
    public long getTime() { return fastTime; }
    public void setTime(long millis) { fastTime = millis; }
    public boolean before(Date other) { return fastTime < other.fastTime; }
    public boolean after(Date other) { return fastTime > other.fastTime; }
    public int compareTo(Date other) { return Long.compare(fastTime, other.fastTime); }
    public boolean equals(Object other) { return other instanceof Date date && date.fastTime == fastTime; }
    public int hashCode() { return Long.hashCode(fastTime); }
    public Object clone() { return new Date(fastTime); }
    public String toString() { return toInstant().civil().format("EEE MMM dd HH:mm:ss z yyyy"); }
}
