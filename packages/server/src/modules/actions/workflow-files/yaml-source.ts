import { type Document, isAlias, isCollection, isMap, isNode, isPair, isScalar, LineCounter, type Node } from "yaml";
import type { Pace } from "../../../kernel/work-budget.ts";
import { causeOf, parseYaml, tokensPerStep, YamlFault } from "../../../platform/input/yaml-parser.ts";
import { isMap as isMapping, type Json, WorkflowFileError } from "./model.ts";

/** Words, signs, spaces and line ends. They are counted before any value is built. */
const maxTokens = 200_000;
/** With aliases expanded. */
const limits = { values: 50_000, characters: 1_000_000, depth: 50 };
/** For each expression in a text, the workflow parser reads again what stands before the first. */
const maxRereading = 5_000_000;

/** A value with its place in the file. */
export interface SourceNode {
  value: Json;
  line: number;
  /** A list's items, or a mapping's keys and values in turn, with repeated keys too. */
  children: SourceNode[];
}

export interface Source extends SourceNode {
  /** What checking it will cost. */
  cost: number;
  /** The line of the deepest of these keys, or places in a list, that is there. */
  lineOf(...keys: (string | number)[]): number;
}

async function readDocument(text: string, lines: LineCounter, pace: Pace): Promise<Document> {
  const steps = parseYaml(text, lines, { schema: "core" });
  try {
    for (let tokens = tokensPerStep; ; tokens += tokensPerStep) {
      await pace(Math.min(text.length, tokensPerStep) * 2);
      const step = steps.next();
      if (step.done) return step.value;
      if (tokens >= maxTokens) {
        throw new WorkflowFileError(`The file has more than ${maxTokens} YAML tokens.`, lines.linePos(step.value).line);
      }
    }
  } catch (error) {
    if (!(error instanceof YamlFault)) throw error;
    throw new WorkflowFileError(`This is not valid YAML: ${causeOf(error, text)}`, lines.linePos(error.offset).line);
  }
}

/** A key such as `3.10` or `true` is the text that was written. */
function scalarOf(node: Node, isKey: boolean): Json {
  if (!isScalar(node)) return null;
  const { value, source = "" } = node;
  if (typeof value === "string") return value;
  return isKey || (typeof value === "number" && !Number.isFinite(value)) ? source : (value as Json);
}

function expandAliases(root: Node, lineOf: (node: Node) => number): SourceNode & { cost: number } {
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  const seen = { values: 0, characters: 0, rereading: 0 };

  function visit(node: Node, depth: number, isKey: boolean, viaAlias?: Node): SourceNode {
    const refuse = (message: string): WorkflowFileError => new WorkflowFileError(message, lineOf(viaAlias ?? node));
    if (depth > limits.depth) throw refuse(`Values are nested more than ${limits.depth} deep, or contain themselves.`);
    if (isAlias(node)) {
      if (!viaAlias) targets.set(node, anchors.get(node.source));
      const target = targets.get(node);
      if (!target) throw refuse(`There is no anchor "${node.source}". Quote text that starts with *.`);
      return visit(target, depth, isKey, viaAlias ?? node);
    }
    const [scalar, line] = [scalarOf(node, isKey), lineOf(node)];
    const text = typeof scalar === "string" ? scalar : "";
    seen.values += 1;
    seen.characters += text.length;
    seen.rereading += (text.split("${{").length - 1) * text.indexOf("${{");
    if (seen.rereading > maxRereading) throw refuse("This text has too many expressions for its length. Split it up.");
    for (const kind of ["values", "characters"] as const) {
      if (seen[kind] > limits[kind]) throw refuse(`The file expands to more than ${limits[kind]} ${kind}.`);
    }
    if (text.includes("\0")) throw refuse("Text cannot hold a NUL character.");
    if (node.tag && !/:(str|int|float|bool|null|map|seq)$/.test(node.tag)) {
      throw refuse("YAML tags are not supported. Quote text that starts with !.");
    }
    if (!viaAlias && node.anchor) anchors.set(node.anchor, node);
    if (!isCollection(node)) return { value: scalar, line, children: [] };
    if (isKey) throw refuse("A key must be text. Put it in quotes.");

    const child = (item: unknown, asKey = false): SourceNode =>
      isNode(item) ? visit(item, depth + 1, asKey, viaAlias) : { value: asKey ? "" : null, line, children: [] };
    const items = node.items.map((item) => (isPair(item) ? [child(item.key, true), child(item.value)] : [child(item)]));
    const values = items.map((parts) => parts.map(({ value }) => value));
    return { value: isMap(node) ? Object.fromEntries(values) : values.flat(), line, children: items.flat() };
  }
  return { ...visit(root, 0, false), cost: seen.values * 6 + seen.characters / 10 };
}

export async function readSource(text: string, pace: Pace): Promise<Source> {
  const lines = new LineCounter();
  const { contents } = await readDocument(text, lines, pace);
  if (!isMap(contents)) throw new WorkflowFileError('A workflow is a mapping with the keys "on" and "jobs".', 1);
  await pace(text.length / 10);
  const root = expandAliases(contents, (node) => lines.linePos(node.range?.[0] ?? 0).line);

  function lineOf(...keys: (string | number)[]): number {
    let [node, line]: [SourceNode | undefined, number] = [root, 1];
    for (const name of keys) {
      if (typeof name === "number") {
        node = node?.children[name];
        line = node?.line ?? line;
        continue;
      }
      const children: SourceNode[] = node && isMapping(node.value) ? node.children : [];
      const at = children.findIndex(({ value }, index) => index % 2 === 0 && value === name);
      if (at < 0) break;
      [node, line] = [children[at + 1], children[at]?.line ?? line];
    }
    return line;
  }
  return { ...root, lineOf };
}
