//! Programs and workloads that press on a heap of a given size.

use fastrand::Rng;
use tenure::units::{Bytes, Rate, Time};
use tenure::workload::{Amount, Lifetime, Load, Memory, ObjectSize, RequestStream, Site, Workload};

/// Every order of magnitude is as likely as any other.
pub fn spread(random: &mut Rng, least: u64, most: u64) -> u64 {
    (least as f64 * (most.max(least) as f64 / least as f64).powf(random.f64())) as u64
}

/// What a node holds follows from its number, so a node that was freed and reused gives itself away.
const NODES: &str = r#"
static class Node {
    final int id; final byte[] data; Node left, right; Object other;
    Node(int id, int size) { this.id = id; data = new byte[size + 1]; data[size % 64] = tag(); }
    // Writing to a huge array would take memory of this computer.
    byte tag() { return data.length < 1 << 20 ? (byte) id : 0; }
    int check() {
        if (data[(data.length - 1) % 64] != tag()) System.out.println("corrupt");
        return id;
    }
}
static Node risen;
static class Mortal extends Node {
    Mortal(int id, int size) { super(id, size); }
    protected void finalize() { check(); if (left != null) left.check(); if (id % 3 == 0) risen = this; }
}
static class Loader extends ClassLoader {
    Class<?> define(int size) { return defineClass("C", new byte[size], 0, size); }
}
static long sum(Node node, int depth) {
    if (node == null || depth == 0) return 1;
    Object other = node.other instanceof Reference ? ((Reference) node.other).get() : node.other;
    if (other instanceof Node) ((Node) other).check();
    return node.check() + 3 * sum(node.left, depth - 1) + 7 * sum(node.right, depth - 1);
}"#;

/// `a` and `b` are two of the kept nodes, `i` is the place of `a`, and `SIZE` is drawn anew for each statement.
const STATEMENTS: [&str; 22] = [
    "kept[i] = new Node(n, random.nextInt(SIZE));",
    "kept[i] = new Node(n, SIZE); kept[i].left = b;",
    "kept[i] = new Mortal(n, SIZE); kept[i].left = b;",
    "kept[i] = null;",
    "kept[i] = a.left;",
    "a.left = b;",
    "a.right = b.left; b.left = null;",
    "a.right = new Node(n, random.nextInt(SIZE));",
    "a.other = new byte[SIZE];",
    "Object[] many = new Object[Math.min(SIZE / 8, 20_000) + 1]; many[many.length - 1] = new Node(n, 9); a.other = many;",
    "if (a.other instanceof Object[]) { Object[] many = (Object[]) a.other; many[0] = new Node(n, 9); sum((Node) many[many.length - 1], 1); }",
    "a.other = new WeakReference<>(new Node(n, SIZE), queue);",
    "a.other = new SoftReference<>(new Node(n, SIZE));",
    "a.other = new PhantomReference<>(b, queue); queue.poll();",
    "if (a.other instanceof Reference) b.other = ((Reference) a.other).get();",
    "Reference<Node> weak = new WeakReference<>(b); byte[] junk = new byte[SIZE]; if (weak.get() != b) System.out.println(\"corrupt\");",
    "a.other = java.nio.ByteBuffer.allocateDirect(SIZE);",
    "a.other = new Loader().define(Math.min(SIZE, 500_000));",
    "for (int k = 0; k < 8; k++) { byte[] junk = new byte[SIZE]; }",
    "try { byte[] junk = new byte[SIZE]; } catch (OutOfMemoryError e) { Arrays.fill(kept, null); }",
    "Thread.sleep(random.nextInt(30));",
    "if (n % 16 == 0) System.gc();",
];

/// What it prints depends on no collection and on no order of its threads.
pub fn program(random: &mut Rng, heap: Bytes) -> String {
    let (slots, rounds, threads) =
        (spread(random, 2, 300), spread(random, 50, 1500), random.choice([1, 1, 3]).unwrap());
    let usual = heap.get() / slots / threads / spread(random, 1, 20);
    let statement = |_| {
        let size =
            if random.u8(..8) == 0 { spread(random, 1, heap.get()) } else { spread(random, usual / 8 + 1, usual) };
        let text = random.choice(STATEMENTS).unwrap().replace("SIZE", &size.clamp(1, 2_000_000_000).to_string());
        format!("if (random.nextInt({}) == 0) {{ {text} }}\n", spread(random, 1, 30))
    };
    let body: String = (0..12).map(statement).collect();
    format!(
        "class Shuffle {{ {NODES}
        static long work(int seed) throws Exception {{
            Node[] kept = new Node[{slots}]; Random random = new Random(seed); long total = 0;
            ReferenceQueue<Node> queue = new ReferenceQueue<>();
            for (int n = 0; n < {rounds}; n++) {{
                int i = random.nextInt(kept.length), j = random.nextInt(kept.length);
                if (kept[i] == null) kept[i] = new Node(n, 16);
                Node a = kept[i], b = kept[j] == null ? a : kept[j];
                {body}
                total = total * 31 + sum(b, 2); sum(risen, 2);
            }}
            for (Node node : kept) total = total * 31 + sum(node, 4);
            return total;
        }}
        public static void main(String[] args) throws Exception {{
            long[] totals = new long[{threads}]; List<Thread> threads = new ArrayList<>();
            for (int t = 1; t < totals.length; t++) {{
                int own = t;
                threads.add(new Thread(() -> {{ try {{ totals[own] = work(own); }} catch (Exception e) {{}} }}));
            }}
            for (Thread thread : threads) thread.start();
            totals[0] = work(0);
            for (Thread thread : threads) thread.join();
            for (long total : totals) System.out.println(total);
        }} }}"
    )
}

fn lifetime(random: &mut Rng, duration: Time) -> Lifetime {
    let life = Time::from_nanos(spread(random, duration.nanos() / 10_000 + 1, duration.nanos()));
    let life = random.choice([Time::ZERO, Time::TICK, Time::MAX]).filter(|_| random.u8(..12) == 0).unwrap_or(life);
    match random.u8(..12) {
        0..3 => Lifetime::Fixed(life),
        3..7 => Lifetime::Exponential(life),
        7 | 8 => Lifetime::LogNormal { median: life, p99: life * spread(random, 2, 1_000_000) },
        9 => Lifetime::Soft(life),
        10 => Lifetime::Forever,
        _ => Lifetime::Mix((0..3).map(|_| (Amount::new(random.f64()), lifetime(random, duration))).collect()),
    }
}

fn site(random: &mut Rng, heap: Bytes, duration: Time) -> Site {
    let lifetime = lifetime(random, duration);
    let lasting: f64 = (0..20).map(|part| lifetime.survival(duration * part / 20) / 20.0).sum::<f64>() - 0.049;
    // Mostly so that what stays alive is a part of the heap, and now and then with no regard for it.
    let heaps = if random.u8(..10) == 0 { 1e6_f64.powf(random.f64()) } else { 0.4 * random.f64() / lasting.max(0.005) };
    let rate = Rate::of(heap.scaled(heaps), duration);
    let mut size = |most| Bytes::new(spread(random, 16, most));
    let [small, large] = [size(4096), size(heap.get() * 2)];
    let (least, most) =
        random.choice([(small, small), (small, small), (small, large.max(small)), (large, large)]).unwrap();
    // Each large object is an event, and millions of them take seconds.
    let rate = if most > small && heaps * heap.share_of(most) > 5e4 { Rate::of(most * 50_000, duration) } else { rate };
    Site {
        object_size: ObjectSize { least, most },
        memory: random.choice([Memory::Direct, Memory::Metaspace]).filter(|_| random.u8(..6) == 0).unwrap_or_default(),
        steady: random.bool(),
        ..Site::new("site", rate, least, lifetime)
    }
}

pub fn workload(random: &mut Rng, heap: Bytes) -> Workload {
    let duration = Time::from_millis(spread(random, 100, 30_000_000_000));
    let part = |random: &mut Rng| duration / spread(random, 1, 200);
    let factor = |random: &mut Rng| Amount::new(random.choice([0.0, 0.5, 1.0, 4.0, 1e9]).unwrap());
    let load = |random: &mut Rng| match (random.u8(..3), part(random)) {
        (0, every) => Load::Bursts { every, length: every.scaled(random.f64()), factor: factor(random) },
        (1, _) => Load::Phases((0..3).map(|_| (part(random), factor(random))).collect()),
        _ => Load::Daily((0..3).map(|_| (Time::from_secs(random.u64(..86_400)), factor(random))).collect()),
    };
    let requests = RequestStream {
        per_second: Amount::new(spread(random, 1, 1_000_000_000) as f64 - 1.0),
        service_time: Time::from_nanos(spread(random, 1, 100_000_000_000) - 1),
        workers: RequestStream::usual_workers(),
    };
    let sites = (0..random.u8(1..5)).map(|_| site(random, heap, duration)).collect();
    let workload = Workload {
        resident: heap.scaled(random.f64().powi(3)),
        classes: Bytes::new(spread(random, 1, 1 << 30) * u64::from(random.u8(..4) == 0)),
        load: (random.u8(..3) == 0).then(|| load(random)).into_iter().collect(),
        system_gc_every: (random.u8(..5) == 0).then(|| part(random)),
        requests: (random.u8(..3) == 0).then_some(requests),
        ..Workload::new("", duration, sites)
    };
    if workload.check().is_ok() { workload } else { self::workload(random, heap) }
}
