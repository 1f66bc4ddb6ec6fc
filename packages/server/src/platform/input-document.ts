import { isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, visit } from "yaml";
import { z } from "zod";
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

/** Parses YAML, and so JSON too. */
export function textDocument(name: string, text: string): InputDocument {
  const lineCounter = new LineCounter();
  const document = parseDocument(text, { lineCounter, prettyErrors: false, merge: true });
  const place = (offset: number): string => `${name}:${Math.max(1, lineCounter.linePos(offset).line)}`;
  const [error] = document.errors;
  if (error) throw new UserError(`${place(error.pos[0])}: ${error.message}`);
  assertAliasesBounded(document, place);
  visit(document, {
    Scalar(position, node) {
      // A login such as 007 or a tag such as 1.10 is text, which YAML would turn into another number.
      const respelt = typeof node.value === "number" && String(node.value) !== node.source;
      if (respelt || (position === "key" && typeof node.value !== "symbol")) node.value = node.source;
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
  const withoutEmpty = (value: unknown): unknown =>
    typeof value === "object" && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).filter(([key, item]) => item !== null || !Object.hasOwn(shape, key)))
      : value;
  const object = z.strictObject(shape, {
    error: (issue) => (issue.code === "unrecognized_keys" ? issue.keys.map(describe).join(" ") : undefined),
  });
  return z.preprocess(withoutEmpty, object);
}

export const describeMissing: z.core.$ZodErrorMap = ({ input }) =>
  input === undefined ? "This key is required." : undefined;

const maxProblems = 10;

export function checkDocument<Output>(document: InputDocument, schema: z.ZodType<Output>): Output {
  const result = schema.safeParse(document.value, { error: describeMissing });
  if (result.success) return result.data;
  const problems = result.error.issues.slice(0, maxProblems).map((issue) => {
    const path = issue.code === "unrecognized_keys" ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
    return document.problem(path, issue.message);
  });
  throw new UserError(problems.join("\n"));
}
