//! The shapes, type tests, statics, literals and selectors that instructions refer to by number.

use crate::graph::Strength;
use crate::heap::{ShapeId, Slot};
use crate::java::compile::model::{ClassId, FieldId, MethodId, World};
use crate::java::compile::types::{STRING, Type};
use crate::java::error::{CompileError, Limit, Result};
use crate::java::op::{Address, Register};
use crate::java::program::{Program, ShapeInfo, StaticInfo, StringLayout, TypeTest};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};
use std::rc::Rc;

type Numbering<T> = IndexSet<T, FxBuildHasher>;

const STRENGTHS: [(&str, Strength); 4] = [
    ("SoftReference", Strength::Soft),
    ("WeakReference", Strength::Weak),
    ("Finalizer", Strength::Final),
    ("PhantomReference", Strength::Phantom),
];

#[derive(Default)]
pub struct Tables {
    shapes: Numbering<Type>,
    tests: Numbering<Type>,
    pub statics: Numbering<FieldId>,
    pub literals: Numbering<Rc<[u16]>>,
    pub selectors: Numbering<MethodId>,
    pub initializers: Numbering<MethodId>,
    pub reference_maps: Numbering<Vec<Register>>,
}

pub fn number<T: std::hash::Hash + Eq>(numbering: &mut Numbering<T>, item: T) -> u32 {
    numbering.insert_full(item).0 as u32
}

/// The instance fields of each class from the topmost superclass down.
fn field_chain(world: &mut World, class: ClassId) -> Vec<Vec<FieldId>> {
    world.loaded(class);
    let lineage = world.lineage(class);
    let own = |class| world.loaded(class).fields.clone().into_iter().filter(|&id| !world[id].is_static).collect();
    lineage.into_iter().rev().map(own).collect()
}

pub fn slot_of(world: &mut World, field: FieldId) -> Slot {
    let fields = field_chain(world, world[field].owner).concat();
    let before = fields.iter().take_while(|&&other| other != field).map(|&other| world[other].ty.field_type());
    Slot::sequence(before).pop().unwrap_or_default()
}

impl Tables {
    pub fn shape(&mut self, world: &World, ty: &Type) -> ShapeId {
        ShapeId(number(&mut self.shapes, world.erase(ty)) as u16)
    }

    pub fn test(&mut self, world: &World, ty: &Type) -> u32 {
        number(&mut self.tests, world.erase(ty))
    }

    pub fn finish(
        mut self,
        world: &mut World,
        addresses: &FxHashMap<MethodId, Address>,
        program: &mut Program,
    ) -> Result<()> {
        if self.shapes.len().max(self.tests.len()) > 2 * Limit::Classes.most() {
            return Err(CompileError::new(0..0, Limit::Classes));
        }
        let shapes: Vec<_> = self.shapes.iter().cloned().collect();
        program.shapes = shapes.iter().map(|ty| self.describe_shape(world, ty)).collect();
        for test in &self.tests {
            program.tests.push(TypeTest {
                binary_name: world.binary_name(test),
                is_library: world.is_library_type(test),
                passes: shapes.iter().map(|shape| world.is_subtype(shape, test)).collect(),
            });
        }
        let object = world.library_class("Object");
        for selector in &self.selectors {
            let targets: FxHashMap<_, _> = world.reach.targets[selector].iter().copied().collect();
            let target = |shape: &Type| targets.get(&shape.class().unwrap_or(object)).map_or(0, |id| addresses[id]);
            program.dispatch.push(shapes.iter().map(target).collect());
        }
        for &field in &self.statics {
            let (field, class) = (&world[field], &world[world[field].owner]);
            program.statics.push(StaticInfo {
                class: world.describe(&Type::of(field.owner)),
                name: field.name.to_owned(),
                is_reference: field.ty.is_reference(),
                is_library: class.is_library || class.name.is_empty(),
            });
        }
        program.literals = self.literals.iter().map(|units| units.to_vec()).collect();
        program.initializers = self.initializers.iter().map(|method| addresses[method]).collect();
        for class in world.classes.iter().filter(|class| !class.is_library && !class.name.is_empty()) {
            let initializer = class
                .initializer
                .map(|method| self.initializers.get_index_of(&method).unwrap_or(self.initializers.len()));
            program.classes.push((class.binary_name.clone(), initializer.map(|index| index as u32)));
        }
        program.reference_maps = self.reference_maps.into_iter().collect();
        let mut slot =
            |name| world.find_field(STRING, name, true).map(|field| slot_of(world, field)).unwrap_or_default();
        program.strings = StringLayout { value: slot("value"), coder: slot("coder") };
        Ok(())
    }

    fn describe_shape(&mut self, world: &mut World, ty: &Type) -> ShapeInfo {
        let object = Type::of(world.library_class("Object"));
        let mut shape = ShapeInfo {
            name: world.qualified_name(ty),
            binary_name: world.binary_name(ty),
            simple_name: ty.class().map_or_else(|| world.describe(ty), |class| world[class].name.to_owned()),
            is_library: world.is_library_type(ty),
            element: ty.element().map(Type::field_type),
            element_test: ty.element().filter(|&element| *element != object).map(|element| self.test(world, element)),
            ..ShapeInfo::default()
        };
        if let Some(class) = ty.class() {
            let chain = field_chain(world, class);
            let describe = |&field: &FieldId| (world[field].name.to_owned(), world[field].ty.field_type());
            shape.fields = chain.iter().map(|fields| fields.iter().map(describe).collect()).collect();
            let is_above = |name| world.lineage(class).iter().any(|&id| world[id].is_library && world[id].name == name);
            shape.strength = STRENGTHS.into_iter().find(|entry| is_above(entry.0)).map(|entry| entry.1);
        }
        shape
    }
}
