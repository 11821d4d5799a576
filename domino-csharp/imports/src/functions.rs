//! Each import, inside a method that keeps the header's conventions: it encodes text, starts a
//! struct with its size, and gives a handle that can change to one thread at a time.

use cbindgen::ir::{Function, PrimitiveType, Type};

use crate::abi::{Abi, Family};
use crate::block;
use crate::types::{dll_import, identifier, type_name};

#[derive(Default)]
struct Parameter {
    /// As the method declares it.
    managed: String,
    /// As the import declares it.
    native: String,
    /// What the method gives the import.
    argument: String,
    set_up: Option<String>,
    lock: Option<String>,
}

impl Parameter {
    fn plain(modifier: &str, ty: &str, name: &str) -> Self {
        // C# would otherwise take a `bool` for four bytes.
        let attribute = if ty == "bool" { "[MarshalAs(UnmanagedType.U1)] " } else { "" };
        Self {
            managed: format!("{modifier}{ty} {name}"),
            native: format!("{attribute}{modifier}{ty} {name}"),
            argument: format!("{modifier}{name}"),
            ..Self::default()
        }
    }

    /// `next` is the name of the parameter after it, which tells an array from a single value.
    fn new(abi: &Abi, name: &str, ty: &Type, next: &str) -> Self {
        let Type::Ptr { ty: target, is_const, .. } = ty else {
            return Self::plain("", &type_name(abi, ty), name);
        };
        let item = type_name(abi, target);
        let array = Self::plain("", &format!("{item}[]"), name);
        match &**target {
            handle if abi.is_handle(handle) => Self {
                lock: abi.can_change(handle).then(|| format!("lock ({name})")),
                ..Self::plain("", &item, name)
            },
            Type::Ptr { ty: handle, .. } if abi.is_handle(handle) => {
                Self::plain("out ", &type_name(abi, handle), name)
            }
            Type::Primitive(PrimitiveType::Char) if *is_const => Self {
                managed: format!("string {name}"),
                argument: format!("Utf8.Encode({name}, nameof({name}))"),
                ..array
            },
            _ if next == "capacity" => Self { native: format!("[Out] {}", array.native), ..array },
            _ if *is_const && next.ends_with("count") => array,
            _ if *is_const => Self::plain("in ", &item, name),
            _ if abi.is_growable(&item) => Self {
                managed: format!("out {item} {name}"),
                set_up: Some(format!("{name} = {item}.Init();")),
                ..Self::plain("ref ", &item, name)
            },
            _ => Self::plain("out ", &item, name),
        }
    }
}

pub fn imports(abi: &Abi, family: Family) -> Vec<String> {
    abi.functions
        .iter()
        .filter(|function| abi.is_wanted(function.path.name(), family))
        .map(|function| import(abi, function))
        .collect()
}

fn parameters(abi: &Abi, function: &Function) -> Vec<Parameter> {
    let name = |index: usize| {
        identifier(function.args.get(index).and_then(|arg| arg.name.as_deref()).unwrap_or_default())
    };
    let args = function.args.iter().enumerate();
    args.map(|(index, arg)| Parameter::new(abi, &name(index), &arg.ty, &name(index + 1))).collect()
}

fn import(abi: &Abi, function: &Function) -> String {
    let name = function.path.name();
    let result = type_name(abi, &function.ret);
    let parameters = parameters(abi, function);
    let list = |part: fn(&Parameter) -> &str| parameters.iter().map(part).collect::<Vec<_>>();
    let managed = list(|parameter| &parameter.managed).join(", ");
    let native = list(|parameter| &parameter.native).join(", ");
    let arguments = list(|parameter| &parameter.argument).join(", ");

    let mut call: Vec<_> = parameters.iter().filter_map(|each| each.lock.clone()).collect();
    call.push(format!("return raw_{name}({arguments});"));
    let mut body: Vec<_> = parameters.iter().filter_map(|each| each.set_up.clone()).collect();
    body.push(call.join(" "));

    let method = block(&format!("internal static {result} {name}({managed})"), &body, "\n");
    let attribute = dll_import(name);
    format!("{method}\n\n{attribute}\nprivate static extern {result} raw_{name}({native});")
}
