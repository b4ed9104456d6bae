// Describes what the kernel exports, from the compiler's own knowledge, so that no signature or layout is written
// twice. creator/kernel.ts reads the layouts, and TypeScript the declarations.
import { FunctionPrototype, Global, PropertyPrototype } from 'assemblyscript';

/**
 * @import { Class, DeclaredElement, File, Program } from 'assemblyscript'
 * @typedef {{ name: string, offset: number, view: string, isBoolean: boolean }} Field
 * @typedef {{ declarations: string[], arrays: Record<string, string>, records: Record<string, Field[]> }} Boundary
 */

/** @type {Record<string, string>} */
const VIEWS = {
  bool: 'Uint8Array',
  u8: 'Uint8Array',
  i16: 'Int16Array',
  u16: 'Uint16Array',
  i32: 'Int32Array',
  u32: 'Uint32Array',
  f32: 'Float32Array',
  f64: 'Float64Array',
};

/**
 * @param {Program} program
 * @param {string} entryPath as the compiler was given it
 */
export function describeBoundary(program, entryPath) {
  const entry = program.filesByName.get(entryPath.replace(/\.ts$/, ''));
  if (!entry) throw new Error(`The compiler did not read ${entryPath}.`);
  /** @type {Boundary} */
  const boundary = { declarations: [], arrays: {}, records: {} };
  for (const [name, element] of exportsOf(entry)) {
    const type = element instanceof Global ? element.type.getClass() : null;
    if (element instanceof FunctionPrototype) describeFunction(name, element, boundary);
    else if (type?.prototype === program.staticArrayPrototype) describeArray(name, type, boundary);
    else if (type) describeRecord(name, type, boundary);
    else throw new Error(`The kernel exports ${name}, which is no function, array or record.`);
  }
  return boundary;
}

/** @type {(file: File) => [string, DeclaredElement][]} */
const exportsOf = (file) => [...(file.exports ?? []), ...(file.exportsStar ?? []).flatMap(exportsOf)];

/** @type {(type: string) => string} */
const hostType = (type) => (type === 'bool' ? 'boolean' : 'number');

/** @type {(name: string, type: string) => string} */
function viewOf(name, type) {
  const view = VIEWS[type];
  if (!view) throw new Error(`The kernel exports ${name}, but the host cannot read its type, ${type}.`);
  return view;
}

/** @type {(name: string, prototype: FunctionPrototype, boundary: Boundary) => void} */
function describeFunction(name, prototype, { declarations }) {
  for (const instance of prototype.instances?.values() ?? []) {
    const { parameterTypes, returnType } = instance.signature;
    const parameters = parameterTypes.map(
      (type, at) => `${instance.getParameterName(at)}: ${hostType(type.toString())}`,
    );
    declarations.push(`${name}(${parameters.join(', ')}): ${returnType.toString() === 'void' ? 'void' : 'number'};`);
  }
}

/** @type {(name: string, type: Class, boundary: Boundary) => void} */
function describeArray(name, type, { declarations, arrays }) {
  arrays[name] = viewOf(name, type.getArrayValueType().toString());
  declarations.push(`readonly ${name}: ${arrays[name]};`);
}

/** @type {(name: string, type: Class, boundary: Boundary) => void} */
function describeRecord(name, type, { declarations, records }) {
  const fields = [...(type.members?.values() ?? [])].flatMap((member) => {
    const field = member instanceof PropertyPrototype && member.isField ? member.instance : null;
    return field ? [{ name: field.name, type: field.type.toString(), offset: field.memoryOffset }] : [];
  });
  records[name] = fields.map(({ type, ...field }) => ({
    ...field,
    view: viewOf(`${name}.${field.name}`, type),
    isBoolean: type === 'bool',
  }));
  declarations.push(`${name}: Readonly<{ ${fields.map((f) => `${f.name}: ${hostType(f.type)}`).join('; ')} }>;`);
}
