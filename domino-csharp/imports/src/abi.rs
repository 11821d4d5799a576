//! The C interface, and the part of it that the wrapper uses.

use std::collections::BTreeSet;

use cbindgen::ir::{Constant, Function, ItemContainer, Struct, Type, Typedef};

/// The trick games have files of their own, so that a program can leave them out.
#[derive(Clone, Copy, PartialEq)]
pub enum Family {
    Layout,
    Tricks,
}

impl Family {
    pub fn of(name: &str) -> Self {
        if name.to_lowercase().starts_with("domino_tricks_") { Self::Tricks } else { Self::Layout }
    }
}

pub struct Abi {
    pub constants: Vec<Constant>,
    pub functions: Vec<Function>,
    pub handles: Vec<String>,
    pub structs: Vec<Struct>,
    pub typedefs: Vec<Typedef>,
    /// On iOS every import must link, so nothing is imported that the wrapper does not need.
    used: BTreeSet<String>,
}

impl Abi {
    /// Reads the crate at `root`. What `words` name is used, and so are the types that it needs.
    pub fn read(root: &str, words: BTreeSet<String>) -> Result<Self, cbindgen::Error> {
        let config = cbindgen::Config { language: cbindgen::Language::C, ..Default::default() };
        let bindings = cbindgen::Builder::new().with_config(config).with_src(root).generate()?;
        let mut abi = Self {
            constants: bindings.constants,
            functions: bindings.functions,
            handles: Vec::new(),
            structs: Vec::new(),
            typedefs: Vec::new(),
            used: words,
        };
        for item in bindings.items {
            match item {
                ItemContainer::OpaqueItem(handle) => abi.handles.push(handle.export_name),
                ItemContainer::Struct(record) => abi.structs.push(record),
                ItemContainer::Typedef(typedef) => abi.typedefs.push(typedef),
                _ => {}
            }
        }
        abi.use_dependencies();
        // Moving code about in `domino-ffi` then changes no import.
        abi.functions.sort_by(|a, b| a.path.cmp(&b.path));
        abi.structs.sort_by(|a, b| a.path.cmp(&b.path));
        abi.handles.sort();
        Ok(abi)
    }

    fn use_dependencies(&mut self) {
        for function in &self.functions {
            if self.used.contains(function.path.name()) {
                self.used.extend(function.args.iter().filter_map(|arg| named_type(&arg.ty)));
            }
        }
        // A struct comes after those that it holds.
        for record in self.structs.iter().rev() {
            if self.used.contains(&record.export_name) {
                self.used.extend(record.fields.iter().filter_map(|field| named_type(&field.ty)));
            }
        }
    }

    pub fn is_wanted(&self, name: &str, family: Family) -> bool {
        self.used.contains(name) && Family::of(name) == family
    }

    pub fn is_handle(&self, ty: &Type) -> bool {
        matches!(ty, Type::Path(path) if self.handles.iter().any(|handle| handle == path.name()))
    }

    /// Whether any function but its `_free` changes a handle of this type.
    pub fn can_change(&self, handle: &Type) -> bool {
        self.functions
            .iter()
            .filter(|function| !function.path.name().ends_with("_free"))
            .flat_map(|function| &function.args)
            .any(|arg| matches!(&arg.ty, Type::Ptr { ty, is_const: false, .. } if **ty == *handle))
    }

    /// Whether this is a struct that begins with its own size.
    pub fn is_growable(&self, name: &str) -> bool {
        self.structs
            .iter()
            .any(|record| record.export_name == name && record.fields[0].name == "struct_size")
    }
}

fn named_type(ty: &Type) -> Option<String> {
    match ty {
        Type::Ptr { ty, .. } | Type::Array(ty, _) => named_type(ty),
        Type::Path(path) => Some(path.name().into()),
        _ => None,
    }
}
