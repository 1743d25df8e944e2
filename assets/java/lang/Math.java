package java.lang;

public final class Math {
    public static final double PI = 3.141592653589793, E = 2.718281828459045;
    static Random random;

    public static int min(int left, int right) { return left < right ? left : right; }
    public static int max(int left, int right) { return left > right ? left : right; }
    public static int abs(int value) { return value < 0 ? -value : value; }
    public static int floorDiv(int left, int right) { return left / right - (left % right != 0 && (left ^ right) < 0 ? 1 : 0); }
    public static int floorMod(int left, int right) { return left - floorDiv(left, right) * right; }
    public static long min(long left, long right) { return left < right ? left : right; }
    public static long max(long left, long right) { return left > right ? left : right; }
    public static long abs(long value) { return value < 0 ? -value : value; }
    public static long floorDiv(long left, long right) { return left / right - (left % right != 0 && (left ^ right) < 0 ? 1 : 0); }
    public static long floorMod(long left, long right) { return left - floorDiv(left, right) * right; }
    public static double min(double left, double right) { return left != left || right == right && Double.compare(left, right) < 0 ? left : right; }
    public static double max(double left, double right) { return -min(-left, -right); }
    public static double abs(double value) { return value <= 0 ? 0 - value : value; }
    public static float min(float left, float right) { return (float) min((double) left, right); }
    public static float max(float left, float right) { return -min(-left, -right); }
    public static float abs(float value) { return value <= 0 ? 0 - value : value; }
    public static long round(double value) { return (long) floor(value) + (value - floor(value) >= 0.5 && value < 1e18 ? 1 : 0); }
    public static int round(float value) { return (int) floor(value + 0.5); }
    public static double signum(double value) { return value > 0 ? 1 : value < 0 ? -1 : value; }
    public static double hypot(double x, double y) { return sqrt(x * x + y * y); }
    public static double toRadians(double degrees) { return degrees * (PI / 180); }
    public static double atan(double value) { return atan2(value, 1); }
    public static double toDegrees(double radians) { return radians * (180 / PI); }
    public static int toIntExact(long value) { if ((int) value != value) throw new ArithmeticException("integer overflow"); return (int) value; }
    public static int addExact(int left, int right) { return toIntExact((long) left + right); }
    public static int multiplyExact(int left, int right) { return toIntExact((long) left * right); }

    public static double random() {
        if (random == null) random = new Random();
        return random.nextDouble();
    }

    public static native double sqrt(double value);
    public static native double cbrt(double value);
    public static native double exp(double value);
    public static native double log(double value);
    public static native double log10(double value);
    public static native double sin(double value);
    public static native double cos(double value);
    public static native double tan(double value);
    public static native double floor(double value);
    public static native double ceil(double value);
    public static native double rint(double value);
    public static native double pow(double base, double exponent);
    public static native double atan2(double y, double x);
}
