//! Which members a class has, and which method overrides which.

use super::model::{CONSTRUCTOR, ClassId, ClassKind, Field, FieldId, FieldRole, MethodId, World};
use super::types::Type;
use crate::java::error::{CompileError, ErrorKind, Misuse, Result};

impl World<'_> {
    fn with_ancestors(&mut self, class: ClassId) -> Vec<ClassId> {
        [class].into_iter().chain(self.linked(class).ancestors.iter().copied()).collect()
    }

    pub fn find_field(&mut self, class: ClassId, name: &str, sees_internals: bool) -> Option<FieldId> {
        self.with_ancestors(class).into_iter().find_map(|owner| {
            self.loaded(owner);
            self.spend(1 + self[owner].fields.len());
            self[owner].fields.iter().copied().find(|&field| {
                let Field { role, is_internal, .. } = self[field];
                let is_named = matches!(role, FieldRole::Declared | FieldRole::EnumConstant);
                self[field].name == name && is_named && (sees_internals || !is_internal)
            })
        })
    }

    /// The methods of this name, an overriding one before those it overrides.
    pub fn find_methods(&mut self, class: ClassId, name: &str, sees_internals: bool) -> Vec<MethodId> {
        let owners = if name == CONSTRUCTOR { vec![class] } else { self.with_ancestors(class) };
        let mut found = Vec::new();
        for owner in owners {
            self.loaded(owner);
            self.spend(1 + self[owner].methods.len());
            let is_inherited = |id: MethodId| !(self[id].is_static && self[owner].kind == ClassKind::Interface);
            found.extend(self[owner].methods.iter().copied().filter(|&id| {
                self[id].name == name
                    && (sees_internals || !self[id].is_internal)
                    && (owner == class || is_inherited(id))
            }));
        }
        found
    }

    /// The fields of a record. Any other class has none.
    pub fn components(&mut self, class: ClassId) -> Vec<FieldId> {
        let fields = self.loaded(class).fields.clone().into_iter();
        let is_component = |field: &Field| !field.is_static && field.role == FieldRole::Declared;
        fields.filter(|&field| self[class].kind == ClassKind::Record && is_component(&self[field])).collect()
    }

    /// The field that holds the enclosing instance, made when it is first needed.
    pub fn outer_field(&mut self, class: ClassId) -> Option<FieldId> {
        let outer = self[class].scope.class.filter(|_| self[class].is_inner)?;
        if self[class].outer_field.is_none() {
            let field = self.add_field(Field::new("this$0", class, self.own_type(outer), FieldRole::Outer));
            self[class].outer_field = Some(field);
        }
        self[class].outer_field
    }

    /// The erased parameters of `method`, as a member of `class`.
    fn signature_in(&mut self, class: ClassId, method: MethodId) -> Vec<Type> {
        let bindings = self.bindings(&self.own_type(class), self[method].owner);
        self[method].parameters.iter().map(|parameter| self.erase(&self.substitute(&parameter.1, &bindings))).collect()
    }

    pub fn erased_signature(&self, method: MethodId) -> Vec<Type> {
        self[method].parameters.iter().map(|parameter| self.erase(&parameter.1)).collect()
    }

    fn overrides(&mut self, class: ClassId, method: MethodId, declared: MethodId) -> bool {
        self[method].is_virtual()
            && self[method].parameters.len() == self[declared].parameters.len()
            && (self[self[method].owner].kind == ClassKind::Lambda && self[declared].is_abstract()
                || self.erased_signature(method) == self.erased_signature(declared)
                || self.signature_in(class, method) == self.signature_in(class, declared))
    }

    /// The method that an instance of `class` runs when `declared` is called.
    pub fn implementation(&mut self, class: ClassId, declared: MethodId) -> Option<MethodId> {
        let sees_internals = self[declared].is_internal;
        let mut best: Option<MethodId> = None;
        for method in self.find_methods(class, self[declared].name, sees_internals) {
            let owner = self[method].owner;
            // The library's own calls must not land in a method of the person's that only happens to share a name.
            if sees_internals && !self[owner].is_library || !self.overrides(class, method, declared) {
                continue;
            }
            if self[owner].kind != ClassKind::Interface {
                return Some(method).filter(|&method| !self[method].is_abstract());
            }
            if !self[method].is_abstract() && best.is_none_or(|best| self.is_subclass(owner, self[best].owner)) {
                best = Some(method);
            }
        }
        best
    }

    /// Like [`Self::implementation`], for a call that must work.
    pub fn checked_implementation(&mut self, class: ClassId, declared: MethodId) -> Result<MethodId> {
        let Some(method) = self.implementation(class, declared) else {
            let method = format!("{}({})", self[declared].name, self.describe_all(&self[declared].parameter_types()));
            let name = self.describe(&Type::of(class));
            return Err(self.class_error(class, ErrorKind::NotImplemented { class: name, method }));
        };
        let (result, promised) = (self[method].result.clone(), self[declared].result.clone());
        if result != promised && !(result.is_reference() && self.is_subtype(&result, &promised)) {
            return Err(CompileError::new(self[method].span.clone(), Misuse::BadOverride));
        }
        self[method].casts_arguments |= self.erased_signature(method) != self.erased_signature(declared);
        Ok(method)
    }

    /// The abstract methods that nothing in `class` or above it implements.
    pub fn unimplemented(&mut self, class: ClassId) -> Vec<MethodId> {
        let mut missing = Vec::<MethodId>::new();
        for owner in self.with_ancestors(class) {
            for method in self.loaded(owner).methods.clone() {
                // The check ends soon, and so the answer no longer matters.
                if self.is_spent() {
                    return missing;
                }
                self.spend(1 + missing.len());
                let is_open = self[method].is_abstract() && self.implementation(class, method).is_none();
                let name = self[method].name;
                if is_open
                    && !missing.iter().any(|&seen| self[seen].name == name && self.overrides(class, seen, method))
                {
                    missing.push(method);
                }
            }
        }
        missing
    }

    /// The one abstract method of a functional interface.
    pub fn functional_method(&mut self, ty: &Type) -> Option<MethodId> {
        let class = ty.class().filter(|&class| self.linked(class).kind == ClassKind::Interface)?;
        if let [method] = self.unimplemented(class)[..] { Some(method) } else { None }
    }

    /// The library's method of this name and number of parameters.
    pub fn library_method(&mut self, class: &'static str, name: &str, arity: usize) -> Result<MethodId> {
        let owner = self.library_class(class);
        let found = self.find_methods(owner, name, true).into_iter().find(|&id| self[id].parameters.len() == arity);
        let kind = || ErrorKind::UnknownMember { owner: class.to_owned(), name: name.to_owned(), is_library: true };
        found.ok_or_else(|| CompileError::new(0..0, kind()))
    }
}
