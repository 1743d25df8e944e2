package java.util;

public final class Arrays {
    public static <T> List<T> asList(T... elements) { return new ArrayView<>(elements, true); }
    public static <T> Stream<T> stream(T[] array) { return asList(array).stream(); }
    public static IntStream stream(int[] array) { return IntStream.of(array); }
    public static <T> T[] copyOf(T[] array, int length) { return (T[]) Vm.copyOfArray(array, 0, length); }
    public static <T> T[] copyOfRange(T[] array, int start, int end) { return (T[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(Object[] array, Object value) { fill(array, 0, array.length, value); }
    public static void fill(Object[] array, int start, int end, Object value) { while (start < end) array[start++] = value; }
    public static String toString(Object[] array) { return array == null ? "null" : asList(array).toString(); }
    public static boolean equals(Object[] left, Object[] right) { return left == right || left != null && right != null && asList(left).equals(asList(right)); }
    public static int hashCode(Object[] array) { return array == null ? 0 : asList(array).hashCode(); }
    public static void sort(Object[] array) { sort(array, null); }
    public static <T> void sort(T[] array, Comparator<? super T> order) { Sorting.merge(array, array.clone(), 0, array.length, order); }

    public static byte[] copyOf(byte[] array, int length) { return (byte[]) Vm.copyOfArray(array, 0, length); }
    public static byte[] copyOfRange(byte[] array, int start, int end) { return (byte[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(byte[] array, byte value) { fill(array, 0, array.length, value); }
    public static void fill(byte[] array, int start, int end, byte value) { while (start < end) array[start++] = value; }
    public static String toString(byte[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(byte[] left, byte[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Byte.compare(left[i], right[i]) != 0) return false;
        return true;
    }

    public static char[] copyOf(char[] array, int length) { return (char[]) Vm.copyOfArray(array, 0, length); }
    public static char[] copyOfRange(char[] array, int start, int end) { return (char[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(char[] array, char value) { fill(array, 0, array.length, value); }
    public static void fill(char[] array, int start, int end, char value) { while (start < end) array[start++] = value; }
    public static String toString(char[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(char[] left, char[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Character.compare(left[i], right[i]) != 0) return false;
        return true;
    }
    public static void sort(char[] array) {
        for (int gap = array.length / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
            for (int i = gap, at; i < array.length; i++) {
                char value = array[i];
                for (at = i; at >= gap && Character.compare(array[at - gap], value) > 0; at -= gap) array[at] = array[at - gap];
                array[at] = value;
            }
        }
    }

    public static int[] copyOf(int[] array, int length) { return (int[]) Vm.copyOfArray(array, 0, length); }
    public static int[] copyOfRange(int[] array, int start, int end) { return (int[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(int[] array, int value) { fill(array, 0, array.length, value); }
    public static void fill(int[] array, int start, int end, int value) { while (start < end) array[start++] = value; }
    public static String toString(int[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(int[] left, int[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Integer.compare(left[i], right[i]) != 0) return false;
        return true;
    }
    public static void sort(int[] array) {
        for (int gap = array.length / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
            for (int i = gap, at; i < array.length; i++) {
                int value = array[i];
                for (at = i; at >= gap && Integer.compare(array[at - gap], value) > 0; at -= gap) array[at] = array[at - gap];
                array[at] = value;
            }
        }
    }

    public static long[] copyOf(long[] array, int length) { return (long[]) Vm.copyOfArray(array, 0, length); }
    public static long[] copyOfRange(long[] array, int start, int end) { return (long[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(long[] array, long value) { fill(array, 0, array.length, value); }
    public static void fill(long[] array, int start, int end, long value) { while (start < end) array[start++] = value; }
    public static String toString(long[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(long[] left, long[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Long.compare(left[i], right[i]) != 0) return false;
        return true;
    }
    public static void sort(long[] array) {
        for (int gap = array.length / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
            for (int i = gap, at; i < array.length; i++) {
                long value = array[i];
                for (at = i; at >= gap && Long.compare(array[at - gap], value) > 0; at -= gap) array[at] = array[at - gap];
                array[at] = value;
            }
        }
    }

    public static double[] copyOf(double[] array, int length) { return (double[]) Vm.copyOfArray(array, 0, length); }
    public static double[] copyOfRange(double[] array, int start, int end) { return (double[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(double[] array, double value) { fill(array, 0, array.length, value); }
    public static void fill(double[] array, int start, int end, double value) { while (start < end) array[start++] = value; }
    public static String toString(double[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(double[] left, double[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Double.compare(left[i], right[i]) != 0) return false;
        return true;
    }
    public static void sort(double[] array) {
        for (int gap = array.length / 2; gap > 0; gap = gap == 2 ? 1 : (int) (gap / 2.2)) {
            for (int i = gap, at; i < array.length; i++) {
                double value = array[i];
                for (at = i; at >= gap && Double.compare(array[at - gap], value) > 0; at -= gap) array[at] = array[at - gap];
                array[at] = value;
            }
        }
    }

    public static boolean[] copyOf(boolean[] array, int length) { return (boolean[]) Vm.copyOfArray(array, 0, length); }
    public static boolean[] copyOfRange(boolean[] array, int start, int end) { return (boolean[]) Vm.copyOfArray(array, start, end - start); }
    public static void fill(boolean[] array, boolean value) { fill(array, 0, array.length, value); }
    public static void fill(boolean[] array, int start, int end, boolean value) { while (start < end) array[start++] = value; }
    public static String toString(boolean[] array) {
        if (array == null) return "null";
        StringBuilder text = new StringBuilder("[");
        for (int i = 0; i < array.length; i++) text.append(i == 0 ? "" : ", ").append(array[i]);
        return text.append(']').toString();
    }
    public static boolean equals(boolean[] left, boolean[] right) {
        if (left == null || right == null || left.length != right.length) return left == right;
        for (int i = 0; i < left.length; i++) if (Boolean.compare(left[i], right[i]) != 0) return false;
        return true;
    }
}

final class Sorting {
    static int compare(Object left, Object right, Comparator order) {
        return order == null ? ((Comparable) left).compareTo(right) : order.compare(left, right);
    }

    /** Sorts a range of `into`, which starts out equal to `from`. */
    static void merge(Object[] into, Object[] from, int start, int end, Comparator order) {
        if (end - start < 2) return;
        int middle = start + end >>> 1;
        merge(from, into, start, middle, order);
        merge(from, into, middle, end, order);
        for (int i = start, left = start, right = middle; i < end; i++) {
            boolean takesLeft = right == end || left < middle && compare(from[left], from[right], order) <= 0;
            into[i] = from[takesLeft ? left++ : right++];
        }
    }
}
