/** A sorted set that is never changed: each insertion copies the path to its place. */
public class Paths {
    record Node(Node less, int key, Node more) {}

    static Node with(Node node, int key) {
        if (node == null) return new Node(null, key, null);
        if (key < node.key()) return new Node(with(node.less(), key), node.key(), node.more());
        return key == node.key() ? node : new Node(node.less(), node.key(), with(node.more(), key));
    }

    public static void main(String[] args) {
        int seed = 1, roots = 0;
        for (int round = 0; round < 100; round++) {
            Node set = null;
            for (int i = 0; i < 5_000; i++) set = with(set, (seed = seed * 1_103_515_245 + 12_345) >>> 12);
            roots += set.key() % 10;
        }
        System.out.println(roots);
    }
}
