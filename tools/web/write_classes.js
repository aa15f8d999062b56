// Makes TypeScript classes, with their types and help, from a module's own description of its calls.
import { camelCase } from "../../build/web/loader/wire.js";

const arrays = { uint8: "Uint8Array", int32: "Int32Array", float64: "Float64Array" };

/** The type in an answer, and then in an argument. */
const plainTypes = {
  nothing: ["void"],
  any: ["Json"],
  flag: ["boolean"],
  whole: ["number"],
  number: ["number"],
  text: ["string"],
  color: ["Color"],
  bytes: ["Uint8Array<ArrayBuffer>", "BytesLike"],
  tile: ["Tile", "TileLike"],
  point: ["Point", "TileLike"],
  size: ["Size", "SizeLike"],
  rect: ["Rect", "RectLike"],
  edge: ["Edge", "EdgeLike"],
  tiles: ["Tile[]", "readonly TileLike[]"],
};

const comment = (help, indent) => (help ? `${indent}/** ${help.replace(/[^.]$/, "$&.")} */\n` : "");

function namesOfRecords(types, found = new Set()) {
  for (const type of types) {
    if (type.kind === "record") found.add(type.name);
    namesOfRecords(
      type.members.map((member) => member.type),
      found,
    );
  }
  return found;
}

class TypeWriter {
  interfaces = new Map();

  /** A record that is both an answer and an argument has a looser twin for arguments. */
  constructor(answers) {
    this.answers = answers;
  }

  write(type, given) {
    return this.writeBare(type, given) + (type.nullable ? " | null" : "");
  }

  writeBare(type, given) {
    const inner = type.members.map((member) => member.type);
    switch (type.kind) {
      case "numbers":
        return arrays[type.name];
      case "grid":
        return type.name ? `Grid<${arrays[type.name]}>` : "Grid";
      case "choice":
        return type.choices.map((choice) => JSON.stringify(choice)).join(" | ");
      case "list":
        return `${given ? "ReadonlyArray" : "Array"}<${this.write(inner[0], given)}>`;
      case "map":
        return `Record<string, ${this.write(inner[0], given)}>`;
      case "either":
        return inner
          .slice(0, given ? undefined : 1)
          .map((each) => this.write(each, given))
          .join(" | ");
      case "instance":
        return type.name;
      case "record":
        return this.writeRecord(type, given);
      default:
        return plainTypes[type.kind].at(given ? -1 : 0);
    }
  }

  writeRecord(type, given) {
    const name = type.name + (given && this.answers.has(type.name) ? "Input" : "");
    const fields = type.members.map((member) => {
      const mark = given && member.optional ? "?" : "";
      return `${comment(member.help, "  ")}  ${camelCase(member.name)}${mark}: ${this.write(member.type, given)};\n`;
    });
    const text = `export interface ${name} {\n${fields.join("")}}\n`;
    if (!this.interfaces.has(name)) this.interfaces.set(name, text);
    // A change to a record needs none of the fields that making one does, which is listed first.
    return this.interfaces.get(name) === text ? name : `Partial<${name}>`;
  }
}

function writeCall(call, classIndex, callIndex, types, quickCalls) {
  const names = call.parameters.map(({ name }) => camelCase(name));
  const parameters = call.parameters.map(
    ({ type, optional }, index) =>
      `${names[index]}${optional ? "?" : ""}: ${types.write(type, true)}`,
  );
  const result = types.write(call.result, false);
  const values = call.kind === "function" ? names : ["this", ...names];
  const name = camelCase(call.name);
  const list = values.join(", ");
  const shortWay = quickCalls.includes(name) ? `quick.${name}(${list}) ?? ` : "";
  const run = `(${shortWay}native.call(${classIndex}, ${callIndex}, [${list}]))`;
  const lead = { function: "static ", getter: "get " }[call.kind] ?? "";
  return `${comment(call.help, "  ")}  ${lead}${name}(${parameters.join(", ")}): ${result} {
    ${result === "void" ? run : `return ${run} as ${result}`};
  }\n`;
}

/** `from` is the folder of the package's own modules, as an import names it. */
export function writeClasses(classes, from, quickCalls) {
  const calls = classes.flatMap((each) => each.calls);
  const types = new TypeWriter(namesOfRecords(calls.map((call) => call.result)));
  const bodies = classes.map(
    (each, classIndex) => `${comment(each.help, "")}export class ${each.name} extends Held {
${each.calls.map((call, index) => writeCall(call, classIndex, index, types, quickCalls)).join("\n")}}\n`,
  );
  const quick = `import { Quick } from "${from}/quick.js";
const quick = new Quick(native);
`;
  return `// Made by tools/web/write_classes.js from the table of calls.
import type { Grid } from "${from}/grid.js";
import { Held } from "${from}/held.js";
import { NativeModule } from "${from}/module.js";
import type {
  BytesLike, Color, Edge, EdgeLike, Json, Point, Rect, RectLike, Size, SizeLike, Tile, TileLike,
} from "${from}/values.js";

/** @internal */
export const native: NativeModule = new NativeModule(() => [${classes.map((each) => each.name).join(", ")}]);
${quickCalls.length > 0 ? quick : ""}
${[...types.interfaces.values()].join("\n")}
${bodies.join("\n")}`;
}
