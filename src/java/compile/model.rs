//! The classes, methods and fields that the compiler knows so far.

use super::reach::Reach;
use super::tree::{Expr, Function};
use super::types::Type;
use crate::java::error::CompileError;
use crate::java::library::LibraryClass;
use crate::java::native::Native;
use crate::java::op::Register;
use crate::java::syntax::Node;
use crate::jvm::Jdk;
use rustc_hash::FxHashMap;
use std::cell::Cell;
use std::ops::{Index, IndexMut, Range};
use std::rc::Rc;

pub const CONSTRUCTOR: &str = "<init>";

pub struct World<'a> {
    pub jdk: Jdk,
    pub classes: Vec<Class<'a>>,
    pub methods: Vec<Method<'a>>,
    pub fields: Vec<Field<'a>>,
    pub variables: Vec<TypeVariable<'a>>,
    pub library: FxHashMap<&'static str, ClassId>,
    /// The top-level classes of the source.
    pub top_level: Vec<ClassId>,
    /// The classes whose static members are in scope everywhere in the source.
    pub static_imports: Vec<ClassId>,
    pub reach: Reach,
    /// Classes are read on demand, deep inside questions that cannot fail. The first error met there waits here.
    pub deferred_error: Option<CompileError>,
    /// How many classes are waiting for each other.
    pub depth: usize,
    /// How deeply the constants that are waiting for each other nest, in all.
    pub constant_depth: usize,
    /// See [`Self::spend`].
    pub steps: Cell<usize>,
}

macro_rules! ids {
    ($($id:ident: $item:ident in $table:ident,)*) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        pub struct $id(pub usize);

        impl<'a> Index<$id> for World<'a> {
            type Output = $item<'a>;

            fn index(&self, id: $id) -> &$item<'a> {
                &self.$table[id.0]
            }
        }

        impl<'a> IndexMut<$id> for World<'a> {
            fn index_mut(&mut self, id: $id) -> &mut $item<'a> {
                &mut self.$table[id.0]
            }
        }
    )*};
}

ids! {
    ClassId: Class in classes,
    MethodId: Method in methods,
    FieldId: Field in fields,
    VariableId: TypeVariable in variables,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum ClassKind {
    #[default]
    Plain,
    Interface,
    Enum,
    Record,
    Lambda,
    /// Holds the methods and statements that stand outside any class.
    Implicit,
}

/// How much of a class has been read.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Stage {
    #[default]
    Named,
    /// Its member classes and type variables are known.
    Opened,
    Linking,
    /// Its supertypes are known.
    Linked,
    /// Its fields and methods are known.
    Loaded,
}

#[derive(Default)]
pub struct Class<'a> {
    /// Empty for an anonymous class.
    pub name: &'a str,
    pub binary_name: String,
    pub kind: ClassKind,
    pub stage: Stage,
    pub is_library: bool,
    pub source: Option<&'static LibraryClass>,
    pub node: Option<Node<'a>>,
    /// The declarations in its body.
    pub members: Vec<Node<'a>>,
    /// The types visible around it.
    pub scope: Scope<'a>,
    pub variables: Vec<VariableId>,
    /// The superclass first.
    pub supertypes: Vec<Type>,
    /// Every class above it: the superclasses, nearest first, and then the interfaces.
    pub ancestors: Rc<[ClassId]>,
    pub classes: Vec<ClassId>,
    pub fields: Vec<FieldId>,
    pub methods: Vec<MethodId>,
    pub initializer: Option<MethodId>,
    /// Whether an instance belongs to an instance of the class around it.
    pub is_inner: bool,
    /// Whether it is declared in code, where it can capture locals.
    pub is_local: bool,
    pub is_checked: bool,
    pub outer_field: Option<FieldId>,
    /// The locals in scope where it is declared.
    pub surroundings: Vec<Local<'a>>,
    pub captures: Vec<(Local<'a>, FieldId)>,
    pub unnamed_classes: usize,
}

#[derive(Clone, Default)]
pub struct Scope<'a> {
    pub class: Option<ClassId>,
    /// The type variables and local classes of a method.
    pub types: Vec<(&'a str, Type)>,
}

#[derive(Clone)]
pub struct Local<'a> {
    pub name: &'a str,
    pub ty: Type,
    pub method: MethodId,
    pub slot: Register,
    pub constant: Option<Expr>,
}

pub struct TypeVariable<'a> {
    pub name: &'a str,
    pub bound: Type,
}

pub struct Method<'a> {
    pub name: &'a str,
    pub owner: ClassId,
    pub variables: Vec<VariableId>,
    pub parameters: Vec<(&'a str, Type)>,
    pub result: Type,
    pub is_static: bool,
    pub is_private: bool,
    pub is_variadic: bool,
    /// Hidden from the person's source.
    pub is_internal: bool,
    /// Set when it overrides a method whose parameters erase to wider types.
    pub casts_arguments: bool,
    pub body: Body<'a>,
    pub span: Range<usize>,
    pub function: Option<Rc<Function>>,
}

#[derive(Clone, Copy)]
pub enum Body<'a> {
    Source(Node<'a>),
    Abstract,
    Native(Native),
    /// Checked where it is made.
    Given,
    BareStatements,
    StaticInitializer,
    /// A constructor that passes its arguments to this one of the superclass, or else to the one that takes none.
    Forwarding(Option<MethodId>),
    /// With the body of its compact form, if any.
    RecordConstructor(Option<Node<'a>>),
    RecordAccessor(FieldId),
    RecordToString,
    RecordEquals,
    RecordHashCode,
    EnumValues,
    EnumValueOf,
}

pub struct Field<'a> {
    pub name: &'a str,
    pub owner: ClassId,
    pub ty: Type,
    pub is_static: bool,
    pub is_final: bool,
    pub is_internal: bool,
    pub role: FieldRole,
    pub initializer: Option<Node<'a>>,
    /// `Some` once it has been asked whether the field is a constant.
    pub constant: Option<Option<Expr>>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FieldRole {
    Declared,
    EnumConstant,
    Outer,
    Captured,
    /// The one instance of a lambda that captures nothing.
    Singleton,
}

impl<'a> Class<'a> {
    pub fn superclass(&self) -> Option<ClassId> {
        self.supertypes.first().and_then(Type::class)
    }

    pub fn is(&self, modifier: &str) -> bool {
        self.node.is_some_and(|node| node.is(modifier))
    }

    pub fn span(&self) -> Range<usize> {
        self.node.map_or(0..0, |node| node.get("name").map_or(node.start..node.start + 1, |name| name.span()))
    }
}

impl<'a> Method<'a> {
    pub fn new(name: &'a str, owner: ClassId, result: Type, body: Body<'a>) -> Self {
        Self {
            name,
            owner,
            variables: Vec::new(),
            parameters: Vec::new(),
            result,
            is_static: false,
            is_private: false,
            is_variadic: false,
            is_internal: false,
            casts_arguments: false,
            body,
            span: 0..0,
            function: None,
        }
    }

    pub fn is_abstract(&self) -> bool {
        matches!(self.body, Body::Abstract)
    }

    pub fn is_virtual(&self) -> bool {
        !self.is_static && !self.is_private && self.name != CONSTRUCTOR
    }

    pub fn parameter_types(&self) -> Vec<Type> {
        self.parameters.iter().map(|parameter| parameter.1.clone()).collect()
    }
}

impl<'a> Field<'a> {
    pub fn new(name: &'a str, owner: ClassId, ty: Type, role: FieldRole) -> Self {
        let is_static = matches!(role, FieldRole::EnumConstant | FieldRole::Singleton);
        Self { name, owner, ty, is_static, is_final: true, is_internal: false, role, initializer: None, constant: None }
    }
}

impl<'a> World<'a> {
    pub fn new(jdk: Jdk) -> Self {
        let mut world = Self {
            jdk,
            classes: Vec::new(),
            methods: Vec::new(),
            fields: Vec::new(),
            variables: Vec::new(),
            library: FxHashMap::default(),
            top_level: Vec::new(),
            static_imports: Vec::new(),
            reach: Reach::default(),
            deferred_error: None,
            depth: 0,
            constant_depth: 0,
            steps: Cell::new(0),
        };
        world.library_class("String");
        world
    }

    pub fn add_class(&mut self, class: Class<'a>) -> ClassId {
        self.classes.push(class);
        ClassId(self.classes.len() - 1)
    }

    pub fn add_method(&mut self, method: Method<'a>) -> MethodId {
        let (id, owner) = (MethodId(self.methods.len()), method.owner);
        self[owner].methods.push(id);
        self.methods.push(method);
        id
    }

    pub fn add_field(&mut self, field: Field<'a>) -> FieldId {
        let (id, owner) = (FieldId(self.fields.len()), field.owner);
        self[owner].fields.push(id);
        self.fields.push(field);
        id
    }

    /// The type of `this` inside a class.
    pub fn own_type(&self, class: ClassId) -> Type {
        self.spend(size_of::<Type>() * self[class].variables.len());
        Type::Class(class, self[class].variables.iter().map(|&variable| Type::Variable(variable)).collect())
    }

    /// A class and its superclasses.
    pub fn lineage(&self, class: ClassId) -> Vec<ClassId> {
        std::iter::successors(Some(class), |&class| self[class].superclass()).collect()
    }
}
