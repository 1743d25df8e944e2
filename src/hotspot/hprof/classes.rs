//! The classes of a dump: their names, their fields with all that they inherit, and the size of an instance.

use super::census::{Census, Count};
use super::contents::Contents;
use super::records::{ClassDump, Form, width};
use crate::graph::{Class, ClassId, Field, Histogram, Strength};
use crate::jvm::{FieldType, Layout, Primitive};
use crate::units::Bytes;
use rustc_hash::FxHashMap;
use std::cmp::Reverse;

const DEEPEST_HIERARCHY: usize = 256;
const LIBRARY: [&str; 5] = ["java.", "javax.", "jdk.", "sun.", "com.sun."];
const POINTER: FieldType = FieldType::Primitive(Primitive::Long);
const INT: FieldType = FieldType::Primitive(Primitive::Int);
/// The fields that HotSpot adds to a class of its own, and leaves out of a dump.
const INJECTED: [(&str, &[FieldType]); 6] = [
    ("java/lang/Class", &[POINTER, POINTER, INT, INT, FieldType::Reference, FieldType::Reference]),
    ("java/lang/ClassLoader", &[POINTER]),
    ("java/lang/Module", &[POINTER]),
    ("java/lang/invoke/MemberName", &[POINTER]),
    ("java/lang/invoke/ResolvedMethodName", &[POINTER]),
    ("java/lang/invoke/MethodHandleNatives$CallSiteContext", &[POINTER, POINTER]),
];

pub struct Shape {
    pub class: Class,
    /// `None` for the one object of a class dump.
    pub form: Option<Form>,
    /// Of an instance, as in the file: its own class's first. Each with the id of its name.
    pub fields: Vec<(u64, FieldType)>,
    /// Where the references among them start.
    pub reference_offsets: Vec<u32>,
    /// The length of them all.
    pub body: usize,
    /// Zero for arrays.
    pub size: Bytes,
    count: Count,
}

pub struct Catalogue {
    /// By [`ClassId`]: first one for each class dump, in the order of [`Census::classes`], and then one for each form.
    pub shapes: Vec<Shape>,
    pub of_form: FxHashMap<Form, ClassId>,
    /// By the id of a class dump.
    pub of_mirror: FxHashMap<u64, ClassId>,
}

struct Builder<'a> {
    contents: &'a Contents,
    dumps: FxHashMap<u64, &'a ClassDump>,
    layout: Layout,
}

impl Catalogue {
    pub fn new(contents: &Contents, census: &Census, layout: Layout) -> Self {
        let builder =
            Builder { contents, dumps: census.classes.iter().map(|class| (class.id, class)).collect(), layout };
        let class_class = census.classes.iter().find(|class| contents.is_class(class.id, "java/lang/Class"));
        let bare_mirror =
            builder.instance_size(&class_class.map(|class| builder.lineage(class.id)).unwrap_or_default());
        let mut shapes: Vec<_> = census.classes.iter().map(|class| builder.mirror(class, bare_mirror)).collect();
        // Where a damaged file has two classes of one id, the smaller stands for both, so that none outgrows its record.
        let mut by_size: Vec<_> = census.classes.iter().zip(0..).collect();
        by_size.sort_by_key(|&(_, index)| Reverse(shapes[index as usize].class.fields.len()));
        let of_mirror = by_size.into_iter().map(|(class, index)| (class.id, ClassId(index))).collect();
        shapes.extend(census.counts.iter().map(|(&form, &count)| builder.shape(form, count)));
        let of_form = shapes.iter().zip(0..).filter_map(|(shape, index)| Some((shape.form?, ClassId(index)))).collect();
        Self { shapes, of_form, of_mirror }
    }

    pub fn histogram(&self) -> Histogram {
        Histogram::of_counts(self.shapes.iter().map(|Shape { class, count, size, .. }| {
            (&class.name[..], count.objects, count.bytes + *size * count.objects)
        }))
    }
}

impl Shape {
    fn plain(name: String, form: Option<Form>, count: Count) -> Self {
        let is_library =
            LIBRARY.iter().any(|package| name.starts_with(package)) || matches!(form, Some(Form::Primitives(_)));
        let is_array = matches!(form, Some(Form::References(_) | Form::Primitives(_)));
        let class = Class { name, is_array, is_library, ..Class::default() };
        Self { class, form, fields: Vec::new(), reference_offsets: Vec::new(), body: 0, size: Bytes::ZERO, count }
    }
}

impl<'a> Builder<'a> {
    /// The class itself first.
    fn lineage(&self, class: u64) -> Vec<&'a ClassDump> {
        let dump = |id| self.dumps.get(&id).copied();
        std::iter::successors(dump(class), |class| dump(class.parent)).take(DEEPEST_HIERARCHY).collect()
    }

    fn instance_size(&self, lineage: &[&ClassDump]) -> Bytes {
        let own = |class: &&ClassDump| {
            let injected =
                INJECTED.iter().filter(|(name, _)| self.contents.is_class(class.id, name)).flat_map(|row| row.1);
            class.fields.iter().map(|field| field.1).chain(injected.copied()).collect()
        };
        self.layout.instance_size(&lineage.iter().rev().map(own).collect::<Vec<_>>())
    }

    /// A class's statics live at the end of its `Class` object.
    fn mirror(&self, dump: &ClassDump, bare: Bytes) -> Shape {
        let mut shape = Shape::plain("java.lang.Class".to_owned(), None, Count { objects: 1, ..Count::default() });
        let statics: Vec<_> = dump.statics.iter().map(|&(name, kind, _)| (self.contents.name(name), kind)).collect();
        let real = statics.iter().filter(|(name, _)| !name.starts_with('<'));
        let bytes: usize = real.map(|&(_, kind)| width(kind, self.layout.reference.into())).sum();
        shape.size = bare + Bytes::new(bytes.next_multiple_of(self.layout.alignment.into()) as u64);
        let references = statics.into_iter().filter(|field| field.1 == FieldType::Reference).map(|field| field.0);
        let names = ClassDump::OWN_SLOTS.map(str::to_owned).into_iter().chain(references);
        shape.class.fields = names.map(|name| Field { name, strength: Strength::Strong }).collect();
        shape.class.mirrors = Some(self.contents.class_name(dump.id));
        shape
    }

    fn shape(&self, form: Form, count: Count) -> Shape {
        match form {
            Form::Primitives(primitive) => Shape::plain(format!("{primitive:?}[]").to_lowercase(), Some(form), count),
            Form::References(class) => Shape::plain(self.contents.class_name(class), Some(form), count),
            Form::Instance(class) => {
                self.instance(class, Shape::plain(self.contents.class_name(class), Some(form), count))
            }
        }
    }

    /// Where the class is missing, or has more fields than its instances have bytes, they have a size and no fields.
    fn instance(&self, class: u64, mut shape: Shape) -> Shape {
        let (lineage, id_size, length) =
            (self.lineage(class), self.contents.id_size, shape.count.least_length as usize);
        let fields = || lineage.iter().flat_map(|owner| owner.fields.iter().map(move |&field| (owner.id, field)));
        let mut ends = fields().scan(0, |end, (_, (_, kind))| {
            *end += width(kind, id_size);
            Some(*end)
        });
        if lineage.is_empty() || ends.any(|end| end > length) {
            let size = (usize::from(self.layout.header) + length).next_multiple_of(self.layout.alignment.into());
            return Shape { size: Bytes::new(size as u64), ..shape };
        }
        for (owner, (name, kind)) in fields() {
            if kind == FieldType::Reference {
                let is_referent = self.contents.is_named(name, "referent")
                    && self.contents.is_class(owner, "java/lang/ref/Reference");
                let strength = if is_referent { self.strength(&lineage) } else { Strength::Strong };
                shape.class.fields.push(Field { name: self.contents.name(name), strength });
                shape.reference_offsets.push(shape.body as u32);
            }
            shape.fields.push((name, kind));
            shape.body += width(kind, id_size);
        }
        Shape { size: self.instance_size(&lineage), ..shape }
    }

    fn strength(&self, lineage: &[&ClassDump]) -> Strength {
        let kinds = [
            ("java/lang/ref/SoftReference", Strength::Soft),
            ("java/lang/ref/FinalReference", Strength::Final),
            ("java/lang/ref/PhantomReference", Strength::Phantom),
        ];
        let is_in_lineage = |name| lineage.iter().any(|class| self.contents.is_class(class.id, name));
        kinds.into_iter().find(|kind| is_in_lineage(kind.0)).map_or(Strength::Weak, |kind| kind.1)
    }
}
