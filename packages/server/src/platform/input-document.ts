import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit, type YAMLError } from "yaml";
import { z } from "zod";
import { asMeant, hasUnclearSeparator, isRecord } from "./input-values.ts";
import { didYouMean } from "./suggest.ts";
import { readTextFile } from "./text-file.ts";
import { UserError } from "./user-error.ts";
import { assertAliasesBounded } from "./yaml-aliases.ts";

export type Path = readonly PropertyKey[];

/** What a person wrote, such as a seed or the settings, able to say where each part of it stands. */
export interface InputDocument {
  value: unknown;
  problem(path: Path, cause: string): string;
}

function describePath(path: Path): string {
  const text = path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  return text && `${text.replace(/^\./, "")}: `;
}

export function objectDocument(name: string, value: unknown): InputDocument {
  return { value, problem: (path, cause) => `${name}: ${describePath(path)}${cause}` };
}

/** The offset of the deepest node on the path that exists. */
function offsetOf(root: unknown, path: Path): number {
  let node = root;
  let offset = 0;
  for (const key of path) {
    const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
    node = isSeq(node) ? node.items[Number(key)] : pair?.value;
    const marker = pair?.key ?? node;
    if (!isNode(marker)) break;
    offset = marker.range?.[0] ?? offset;
  }
  return offset;
}

/** The parser's own words do not name what an editor hides or a copy brings along. */
function causeOf(error: YAMLError, text: string): string {
  const line = text.slice(text.lastIndexOf("\n", error.pos[0]) + 1).split("\n", 1)[0] ?? "";
  if (error.code === "MULTIPLE_DOCS") return "A second document starts here. Remove the --- line.";
  if (line.startsWith("```")) return "This is a Markdown code fence. Remove it, and the one at the end.";
  if (/[\u00a0\u3000]/.test(line)) return "This line holds a no-break or wide space. Replace it with a plain one.";
  return error.message;
}

/** Parses YAML, and so JSON too. */
export function textDocument(name: string, text: string): InputDocument {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const place = (offset: number): string => `${name}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const [error] = document.errors;
  if (error) throw new UserError(`${place(error.pos[0])}: ${causeOf(error, text)}`);
  // It tells an editor where the JSON Schema is.
  if (isMap(document.contents)) document.delete("$schema");
  assertAliasesBounded(document, place);
  visit(document, {
    Scalar(position, node) {
      const isBareDash = typeof position === "number" && node.value === null && node.source === "";
      if (isBareDash) return visit.REMOVE;
      // A login such as 007 or True, or a tag such as 1.10, is text, which YAML would spell another way.
      const respelt = ["number", "boolean"].includes(typeof node.value) && String(node.value) !== node.source;
      if (respelt || (position === "key" && typeof node.value !== "symbol")) node.value = node.source;
      return undefined;
    },
  });
  try {
    const problem = (path: Path, cause: string): string =>
      `${place(offsetOf(document.contents, path))}: ${describePath(path)}${cause}`;
    return { value: document.toJS({ maxAliasCount: -1 }) ?? {}, problem };
  } catch (failure) {
    throw new UserError(`${name}: ${(failure as Error).message}`);
  }
}

export const fileDocument = (file: string): InputDocument => textDocument(file, readTextFile(file));

/** An object that refuses unknown keys, naming the one that was probably meant. A key without a value is left out. */
export function section<Shape extends z.ZodRawShape>(
  shape: Shape,
): z.ZodPreprocess<z.ZodObject<Shape, z.core.$strict>> {
  const describe = (key: string): string => `Unknown key "${key}".${didYouMean(key, Object.keys(shape))}`;
  const readEntry = ([key, item]: [string, unknown]): [string, unknown][] => {
    const schema = Object.hasOwn(shape, key) ? shape[key] : undefined;
    if (!schema) return [[key, item]];
    return item === null ? [] : [[key, asMeant(schema, item)]];
  };
  const read = (value: unknown): unknown =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).flatMap(readEntry)) : value;
  const object = z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(describe).join(" ") : undefined),
  });
  return z.preprocess(read, object);
}

export const describeIssue: z.core.$ZodErrorMap = (issue) => {
  const { input } = issue;
  if (input === undefined) return "This key is required.";
  if (typeof input !== "string") return undefined;
  if (issue.code === "invalid_value") {
    const options = issue.values.map(String);
    return `Expected one of ${options.join(", ")}.${didYouMean(input, options)}`;
  }
  if (issue.code !== "invalid_type" || issue.expected !== "number") return undefined;
  return hasUnclearSeparator(input)
    ? `"${input}" can mean two numbers. Write ${input.replace(/\D/g, "")} or ${Number(input.replace(",", "."))}.`
    : "Expected a number, without a unit.";
};

const maxProblems = 10;

export function checkDocument<Output>(document: InputDocument, schema: z.ZodType<Output>): Output {
  const result = schema.safeParse(document.value, { error: describeIssue });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, maxProblems).map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return document.problem(path, issue.message);
  });
  throw new UserError(problems.join("\n"));
}
