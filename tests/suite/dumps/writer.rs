//! Writes small HPROF files, so that the reader is tested with no JDK.

use std::collections::HashMap;

pub const REFERENCE: u8 = 2;
pub const BYTE: u8 = 8;
pub const INT: u8 = 10;
pub const LONG: u8 = 11;

pub struct Hprof {
    id_size: usize,
    outer: Vec<u8>,
    /// Each is a record of the heap.
    pub inner: Vec<Vec<u8>>,
    names: HashMap<String, u64>,
    next_address: u64,
}

impl Hprof {
    pub fn new(id_size: usize) -> Self {
        let outer =
            [&b"JAVA PROFILE 1.0.2\0"[..], &(id_size as u32).to_be_bytes(), &1_800_000_000_000_u64.to_be_bytes()];
        Self { id_size, outer: outer.concat(), inner: Vec::new(), names: HashMap::new(), next_address: 0x1000 }
    }

    pub fn id(&self, id: u64) -> Vec<u8> {
        id.to_be_bytes()[8 - self.id_size..].to_vec()
    }

    fn ids(&self, ids: &[u64]) -> Vec<u8> {
        ids.iter().flat_map(|&id| self.id(id)).collect()
    }

    pub fn address(&mut self) -> u64 {
        self.next_address += 24;
        self.next_address
    }

    pub fn record(tag: u8, length: u32) -> Vec<u8> {
        [&[tag, 0, 0, 0, 0][..], &length.to_be_bytes()].concat()
    }

    fn outer(&mut self, tag: u8, parts: &[&[u8]]) {
        let body = parts.concat();
        self.outer.extend([Self::record(tag, body.len() as u32), body].concat());
    }

    fn name(&mut self, name: &str) -> u64 {
        let id = self.names.len() as u64 + 1;
        if !self.names.contains_key(name) {
            self.outer(0x01, &[&self.id(id), name.as_bytes()]);
        }
        *self.names.entry(name.to_owned()).or_insert(id)
    }

    /// Its serial number is its address. Statics are references or ints.
    pub fn class(&mut self, name: &str, parent: u64, statics: &[(&str, u8, u64)], fields: &[(&str, u8)]) -> u64 {
        let (id, name) = (self.address(), self.name(name));
        self.outer(0x02, &[&(id as u32).to_be_bytes(), &self.id(id), &[0; 4], &self.id(name)]);
        let mut dump = [vec![0x20], self.id(id), vec![0; 4], self.ids(&[parent, 0, 0, 0, 0, 0]), vec![0; 6]].concat();
        dump.extend((statics.len() as u16).to_be_bytes());
        for &(name, kind, bits) in statics {
            let name = self.name(name);
            let value = if kind == REFERENCE { self.id(bits) } else { (bits as u32).to_be_bytes().to_vec() };
            dump.extend([self.id(name), vec![kind], value].concat());
        }
        dump.extend((fields.len() as u16).to_be_bytes());
        for &(name, kind) in fields {
            let name = self.name(name);
            dump.extend([self.id(name), vec![kind]].concat());
        }
        self.inner.insert(0, dump);
        id
    }

    /// Its references come before its other fields.
    pub fn instance(&mut self, class: u64, references: &[u64], rest: &[u8]) -> u64 {
        let (id, body) = (self.address(), [&self.ids(references)[..], rest].concat());
        self.inner.push(
            [vec![0x21], self.id(id), vec![0; 4], self.id(class), (body.len() as u32).to_be_bytes().into(), body]
                .concat(),
        );
        id
    }

    pub fn references(&mut self, class: u64, elements: &[u64]) -> u64 {
        let (id, length) = (self.address(), (elements.len() as u32).to_be_bytes().into());
        self.inner.push([vec![0x22], self.id(id), vec![0; 4], length, self.id(class), self.ids(elements)].concat());
        id
    }

    pub fn array_head(&self, id: u64, kind: u8, length: u32) -> Vec<u8> {
        [vec![0x23], self.id(id), vec![0; 4], length.to_be_bytes().into(), vec![kind]].concat()
    }

    pub fn bytes(&mut self, bytes: &[u8]) -> u64 {
        let id = self.address();
        self.inner.push([&self.array_head(id, BYTE, bytes.len() as u32)[..], bytes].concat());
        id
    }

    /// With one frame, which holds `local`.
    pub fn thread(&mut self, object: u64, class: u64, method: &str, line: u32, local: u64) {
        let (method, one) = (self.name(method), 1_u32.to_be_bytes());
        self.outer(0x04, &[&self.ids(&[1, method, 0, 0]), &(class as u32).to_be_bytes(), &line.to_be_bytes()]);
        self.outer(0x05, &[&one, &one, &one, &self.id(1)]);
        self.inner.push([vec![0x08], self.id(object), one.into(), one.into()].concat());
        self.inner.push([vec![0x03], self.id(local), one.into(), vec![0; 4]].concat());
    }

    /// All but the record that ends the heap.
    pub fn open_ended(&self, records_per_segment: usize) -> Vec<u8> {
        let segments = self.inner.chunks(records_per_segment).map(|records| records.concat());
        self.outer
            .iter()
            .copied()
            .chain(segments.flat_map(|body| [Self::record(0x1c, body.len() as u32), body].concat()))
            .collect()
    }

    pub fn finish(&self) -> Vec<u8> {
        [self.open_ended(40), Self::record(0x2c, 0)].concat()
    }

    /// `static shop.SessionRegistry.OPEN` is a list of sessions, each with a user's name and a buffer. The thread "main"
    /// holds a weak reference to the first, and there is one dead `byte[100]`. Headers are 12 bytes and references 4.
    pub fn shop(id_size: usize, sessions: usize, buffer: usize) -> Self {
        let mut dump = Self::new(id_size);
        let object = dump.class("java/lang/Object", 0, &[], &[]);
        let offsets = [("ARRAY_BYTE_BASE_OFFSET", INT, 16), ("ARRAY_OBJECT_INDEX_SCALE", INT, 4)];
        dump.class("jdk/internal/misc/Unsafe", object, &offsets, &[]);
        let string = dump.class("java/lang/String", object, &[], &[("value", REFERENCE), ("coder", BYTE)]);
        let list = dump.class("java/util/ArrayList", object, &[], &[("elementData", REFERENCE), ("size", INT)]);
        let array = dump.class("[Ljava/lang/Object;", object, &[], &[]);
        let thread = dump.class("java/lang/Thread", object, &[], &[("name", REFERENCE)]);
        let reference = dump.class("java/lang/ref/Reference", object, &[], &[("referent", REFERENCE)]);
        let weak = dump.class("java/lang/ref/WeakReference", reference, &[], &[]);
        let fields = [("user", REFERENCE), ("buffer", REFERENCE), ("lost", REFERENCE), ("id", LONG)];
        let session = dump.class("shop/Session", object, &[], &fields);
        let text = |dump: &mut Self, bytes: &[u8], coder| {
            let value = dump.bytes(bytes);
            dump.instance(string, &[value], &[coder])
        };
        let open = (0..sessions as u64).map(|id| {
            let name: Vec<_> = format!("用户{id}").encode_utf16().flat_map(u16::to_le_bytes).collect();
            let (user, buffer) = (text(&mut dump, &name, 1), dump.bytes(&vec![0; buffer]));
            dump.instance(session, &[user, buffer, 0xdead0], &id.to_be_bytes())
        });
        let open: Vec<_> = open.collect();
        let elements = dump.references(array, &open);
        let list = dump.instance(list, &[elements], &(sessions as u32).to_be_bytes());
        let registry = dump.class("shop/SessionRegistry", object, &[("OPEN", REFERENCE, list)], &[]);
        dump.bytes(&[0; 100]);
        let name = text(&mut dump, b"main", 0);
        let (thread, recent) = (dump.instance(thread, &[name], &[]), dump.instance(weak, &open[..1], &[]));
        dump.thread(thread, registry, "serve", 42, recent);
        dump
    }
}
