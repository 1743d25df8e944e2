public class Numbers {
    static final int MB = 1 << 20;
    static final String NAME = "n" + 1 + 'c' + 2.5f + true;

    static String kind(int x) { return "int"; }
    static String kind(long x) { return "long"; }
    static String kind(double x) { return "double"; }
    static String kind(Object x) { return "object"; }
    static String kind(int... x) { return "many" + x.length; }

    public static void main(String[] args) {
        int big = Integer.MAX_VALUE, least = -2147483648, minusOne = -1;
        System.out.println(big + 1 + " " + least / minusOne + " " + least % minusOne + " " + -7 / 2 + " " + -7 % 3);
        System.out.println((minusOne >>> 28) + " " + (minusOne >> 28) + " " + (1 << 33) + " " + (1L << 33) + " " + (-1L >>> 1));
        byte b = 127; b++; b += 200; short s = (short) 70000; char c = 'a'; c += 2; c++;
        System.out.println(b + " " + s + " " + c + " " + (c + 1) + " " + (char) (c + 1) + " " + ~b + " " + +c);
        double d = 0.1 + 0.2; float f = 1f / 3;
        System.out.println(d + " " + f + " " + 1e7 + " " + 1e-4 + " " + 100.0 + " " + 1 / 0.0 + " " + -0.0 + " " + d % 0.25);
        System.out.println((int) 1e20 + " " + (long) Double.NaN + " " + (byte) 300.7 + " " + (int) -2.9 + " " + (float) big);
        System.out.println(0x7fff_ffffL + 0b101 + 017 + " " + NAME + MB + '\u4e2d' + "\101\t|");
        int i = 0; i = i++ + ++i; int[] a = {1, 2, 3}; a[i--] += i; a[i = 0] = i + 5;
        System.out.println(i + " " + java.util.Arrays.toString(a));
        Integer x = 127, y = 127, p = 1000, q = 1000; Long wide = 5L; Character letter = 'z'; Double half = .5;
        x++; wide *= 3;
        System.out.println((x == y) + " " + (p == q) + " " + p.equals(q) + " " + (p <= q) + " " + wide + letter + half * 2);
        System.out.println(kind(b) + kind(1L) + kind(f) + kind(x) + kind() + kind(1, 2) + kind(c));
        System.out.println((true ? 1 : 2.0) + " " + (i == 0 ? 'a' : 0) + " " + (i == 1 ? null : 3) + (i > 0 ^ true | false));
        double nan = 0.0 / 0; 
        System.out.println((nan < 1) + " " + !(nan >= 1) + " " + (nan != nan) + Math.max(-0.0, 0.0) + Math.round(-2.5) + Math.round(2.5f));
        System.out.println(Math.floorMod(-7, 3) + " " + Math.pow(2, 10) + Math.sqrt(2) + Math.abs(least) + Math.min(1L, 2));
        System.out.println(Integer.parseInt("-2147483648") + Integer.toHexString(-2) + Long.toBinaryString(5) + Double.parseDouble("1e3"));
        System.out.printf("%5d|%-5d|%05d|%,d|%x|%08.3f|%.0f|%e|%+d|%s|%10.2s|%c|%b|%%|%2$d%n", 1, 2, -3, 1234567L, 255, 3.14159, 2.5, 12345.678, 4, null, "abc", 'q', true);
        System.out.println(String.format("%.2f %.1f %,.2f %.3f %S", 0.005, 9.95, 1234567.891, 0.0, "up"));
        java.util.Random random = new java.util.Random(42);
        System.out.println(random.nextInt() + " " + random.nextInt(100) + " " + random.nextInt(64) + " " + random.nextLong() + " " + random.nextDouble() + random.nextBoolean() + random.nextInt(5, 50));
        long[][] grid = new long[3][4]; grid[1][2] = 1L << 40; int[][][] ragged = new int[2][3][];
        System.out.println(grid[1][2] + " " + grid[2].length + ragged[1][2] + grid.clone()[1][2] + Long.hashCode(grid[1][2]));
    }
}
