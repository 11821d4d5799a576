/**
 * The package's public surface, an entry to a line, from its built types.
 *
 * `node tests/surface.js --add` lists the new entries in api/typescript.txt, and drops none.
 */
import { writeFileSync } from "node:fs";

import ts from "typescript";

import { lines, ROOT } from "./files.js";

export const LISTING = "api/typescript.txt";

const INDEX = `${ROOT}domino-web/dist/index.d.ts`;
const OPTIONS = {
  strict: true,
  module: ts.ModuleKind.NodeNext,
  lib: ["lib.es2022.d.ts"],
  types: [],
};
const program = ts.createProgram([INDEX], OPTIONS);
const checker = program.getTypeChecker();
const exported = checker.getExportsOfModule(
  checker.getSymbolAtLocation(program.getSourceFile(INDEX)),
);
const names = new Set(exported.map(({ name }) => name));

const written = (type) => checker.typeToString(type, undefined, ts.TypeFormatFlags.NoTruncation);
const hasModifier = (node, flag) => (ts.getCombinedModifierFlags(node) & flag) !== 0;
const isOptional = (symbol) => (symbol.flags & ts.SymbolFlags.Optional) !== 0;

function isPublic({ declarations: [node] = [] }) {
  if (node === undefined || program.isSourceFileDefaultLibrary(node.getSourceFile())) return false;
  return !ts.isPrivateIdentifier(node.name);
}

function isReadOnly({ flags, declarations: [node] }) {
  const isGetter = (flags & ts.SymbolFlags.Accessor) === ts.SymbolFlags.GetAccessor;
  return isGetter || hasModifier(node, ts.ModifierFlags.Readonly);
}

/** A type without a public name is listed by its parts, so that it can gain one without a change. */
function* value(path, whole) {
  const type = whole.getNonNullableType();
  if (!names.has(type.aliasSymbol?.name ?? type.symbol?.name)) {
    if (type.isUnion() && type.types.every((choice) => choice.isStringLiteral())) {
      return yield* whole.types.map((choice) => `${path}: ${written(choice)}`);
    }
    if (type.flags & ts.TypeFlags.Object && type.getProperties().some(isPublic)) {
      const mayBeNull = whole.types?.some((part) => written(part) === "null");
      yield `${path}: ${mayBeNull ? "object | null" : "object"}`;
      return yield* members(path, type);
    }
  }
  const index = type.getStringIndexType();
  yield `${path}: ${index ? `Record<string, ${written(index)}>` : written(whole)}`;
}

function* call(path, signature) {
  for (const [place, parameter] of signature.parameters.entries()) {
    const optional = checker.isOptionalParameter(parameter.valueDeclaration) ? "?" : "";
    yield* value(`${path} argument ${place}${optional}`, checker.getTypeOfSymbol(parameter));
  }
  yield* value(`${path} gives`, signature.getReturnType());
}

function* members(path, owner) {
  for (const member of owner.getProperties().filter(isPublic)) {
    const name = `${path}.${member.name}`;
    const type = checker.getTypeOfSymbol(member);
    const [signature] = type.getCallSignatures();
    const marks = (isOptional(member) ? "?" : "") + (isReadOnly(member) ? " (read only)" : "");
    yield* signature ? call(`${name}()`, signature) : value(name + marks, type);
  }
}

/** Each choice of a union, and the fields of those that have a `kind`. */
function* alias(name, type) {
  for (const choice of type.isUnion() ? type.types : [type]) {
    const kind = choice.getProperty("kind");
    if (!kind) yield `${name} = ${written(choice)}`;
    else {
      const kinds = checker.getTypeOfSymbol(kind);
      for (const { value } of kinds.types ?? [kinds]) {
        const fields = [...members(`${name}[${value}]`, choice)];
        yield* fields.filter((field) => !field.includes("].kind: "));
      }
    }
  }
}

function* classOf(name, symbol, isValue) {
  const instance = checker.getDeclaredTypeOfSymbol(symbol);
  const base = instance.getBaseTypes().find((type) => type.symbol.name.endsWith("Error"));
  yield `${name}: ${isValue ? "class" : "interface"}${base ? ` extends ${base.symbol.name}` : ""}`;
  yield* members(name, instance);
  if (!isValue || base) return;
  const statics = checker.getTypeOfSymbol(symbol);
  yield* members(`${name}(static)`, statics);
  for (const signature of statics.getConstructSignatures()) {
    const { declaration } = signature;
    const isPrivate = declaration && hasModifier(declaration, ts.ModifierFlags.Private);
    if (!isPrivate) yield* call(`${name} new()`, signature);
  }
}

function entriesOf(item) {
  const { name } = item;
  const symbol = item.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(item) : item;
  if (symbol.flags & ts.SymbolFlags.Function) {
    return call(`${name}()`, checker.getTypeOfSymbol(symbol).getCallSignatures()[0]);
  }
  if (symbol.flags & ts.SymbolFlags.TypeAlias) {
    return alias(name, checker.getDeclaredTypeOfSymbol(symbol));
  }
  const isClass = (symbol.flags & ts.SymbolFlags.Class) !== 0;
  return classOf(name, symbol, isClass && !ts.isTypeOnlyExportDeclaration(item.declarations[0]));
}

export const entries = exported.flatMap((item) => [...entriesOf(item)]);

if (process.argv[2] === "--add") {
  const all = [...new Set([...lines(LISTING), ...entries])].filter(Boolean);
  writeFileSync(ROOT + LISTING, all.sort().join("\n") + "\n");
}
