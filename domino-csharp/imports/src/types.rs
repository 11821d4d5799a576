//! Constants, handles and structs. Every struct is blittable, so no runtime has to convert one.

use cbindgen::ir::{ConstExpr, Field, IntKind, Literal, PrimitiveType, Struct, Type};

use crate::abi::{Abi, Family};
use crate::block;

/// The C# type of a value.
pub fn type_name(abi: &Abi, ty: &Type) -> String {
    match ty {
        Type::Ptr { .. } | Type::FuncPtr { .. } => "IntPtr".into(),
        Type::Primitive(primitive) => primitive_name(primitive).into(),
        Type::Path(path) => {
            match abi.typedefs.iter().find(|typedef| typedef.export_name == path.name()) {
                Some(typedef) => type_name(abi, &typedef.aliased),
                None => path.name().into(),
            }
        }
        Type::Array(..) => panic!("an array can only be a field"),
    }
}

fn primitive_name(primitive: &PrimitiveType) -> &'static str {
    match primitive {
        PrimitiveType::Bool => "bool",
        PrimitiveType::Char => "byte",
        PrimitiveType::Double => "double",
        PrimitiveType::Integer { kind: IntKind::B8, signed: false, .. } => "byte",
        PrimitiveType::Integer { kind: IntKind::B32, signed: true, .. } => "int",
        PrimitiveType::Integer { kind: IntKind::B32, signed: false, .. } => "uint",
        PrimitiveType::Integer { kind: IntKind::B64, signed: true, .. } => "long",
        PrimitiveType::Integer { kind: IntKind::B64, signed: false, .. } => "ulong",
        PrimitiveType::Integer { kind: IntKind::Size, signed: false, .. } => "nuint",
        other => panic!("{other:?} has no C# type here yet"),
    }
}

pub fn identifier(name: &str) -> String {
    const KEYWORDS: [&str; 2] = ["base", "out"];
    if KEYWORDS.contains(&name) { format!("@{name}") } else { name.into() }
}

pub fn dll_import(function: &str) -> String {
    let convention = "CallingConvention = CallingConvention.Cdecl";
    format!("[DllImport(Imports.Library, EntryPoint = \"{function}\", {convention})]")
}

pub fn literal(value: &Literal) -> String {
    match value {
        Literal::Expr(number) => number.clone(),
        Literal::PostfixUnaryOp { op, value } => format!("{op}{}", literal(value)),
        other => panic!("{other:?} is not a number"),
    }
}

pub fn constants(abi: &Abi, family: Family) -> Vec<String> {
    abi.constants
        .iter()
        .filter(|constant| abi.is_wanted(&constant.export_name, family))
        .map(|constant| {
            let ty = type_name(abi, &constant.ty);
            format!("internal const {ty} {} = {};", constant.export_name, literal(&constant.value))
        })
        .collect()
}

pub fn handles(abi: &Abi, family: Family) -> Vec<String> {
    abi.handles.iter().filter(|name| abi.is_wanted(name, family)).map(|name| handle(name)).collect()
}

fn handle(name: &str) -> String {
    let free = format!("{name}_free");
    let members = [
        "protected override bool ReleaseHandle() => Free(handle) == Imports.DOMINO_OK;".into(),
        format!("{}\nprivate static extern int Free(IntPtr handle);", dll_import(&free)),
    ];
    block(&format!("internal sealed class {name} : Handle"), &members, "\n\n")
}

pub fn structs(abi: &Abi, family: Family) -> Vec<String> {
    abi.structs
        .iter()
        .filter(|record| abi.is_wanted(&record.export_name, family))
        .map(|record| declaration(abi, record))
        .collect()
}

fn declaration(abi: &Abi, record: &Struct) -> String {
    let name = &record.export_name;
    let mut members: Vec<_> = record.fields.iter().flat_map(|each| field(abi, each)).collect();
    if abi.is_growable(name) {
        let size = format!("(nuint)Marshal.SizeOf<{name}>()");
        members.push(format!("internal static {name} Init() => new() {{ struct_size = {size} }};"));
    }
    let head = format!("[StructLayout(LayoutKind.Sequential)]\ninternal struct {name}");
    block(&head, &members, "\n")
}

/// Neither a `bool` nor an array is blittable, so each is a property over plain fields.
fn field(abi: &Abi, field: &Field) -> Vec<String> {
    let name = identifier(&field.name);
    match &field.ty {
        Type::Primitive(PrimitiveType::Bool) => vec![
            format!("private byte {name}_0;"),
            format!(
                "internal bool {name} {{ get => {name}_0 != 0; set => {name}_0 = (byte)(value ? 1 : 0); }}"
            ),
        ],
        Type::Array(item, ConstExpr::Value(length)) => {
            let item = type_name(abi, item);
            let length: usize = length.parse().expect("an array's length is a number");
            let items: Vec<_> = (0..length).map(|index| format!("{name}_{index}")).collect();
            let items = items.join(", ");
            vec![
                format!("private {item} {items};"),
                format!("internal {item}[] {name} => new[] {{ {items} }};"),
            ]
        }
        other => vec![format!("internal {} {name};", type_name(abi, other))],
    }
}
