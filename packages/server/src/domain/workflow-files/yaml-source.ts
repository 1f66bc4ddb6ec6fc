import { isAlias, isCollection, isMap, isNode, isPair, isScalar, LineCounter, type Node, parseDocument } from "yaml";
import { FileFault, type Json } from "./model.ts";

/** With aliases spelled out. The workflow parser follows them without any limit of its own. */
const limits = { values: 50_000, characters: 1_000_000, aliases: 200, depth: 50 };

/** The parser reads a text once more for each expression in it. */
const maxRereading = 20_000_000;

export interface Source {
  value: Json;
  /** The line of the deepest of these keys that is there. */
  lineOf(...keys: string[]): number;
}

function assertBounded(root: unknown, lineOf: (node: Node) => number): void {
  const anchors = new Map<string, Node>();
  const targets = new Map<Node, Node | undefined>();
  const seen = { values: 0, characters: 0, aliases: 0, rereading: 0 };

  function visit(node: unknown, depth: number, viaAlias?: Node): void {
    if (isPair(node)) {
      if (isNode(node.key) && !(isScalar(node.key) && typeof node.key.value === "string")) {
        throw new FileFault("A key must be text. Put it in quotes.", lineOf(node.key));
      }
      for (const part of [node.key, node.value]) visit(part, depth, viaAlias);
    }
    if (!isNode(node)) return;
    const refuse = (message: string): FileFault => new FileFault(message, lineOf(viaAlias ?? node));
    if (depth > limits.depth) throw refuse(`Values are nested more than ${limits.depth} deep, or contain themselves.`);
    seen[isAlias(node) ? "aliases" : "values"] += 1;
    const text = isScalar(node) ? String(node.value) : "";
    const [start = 0, end = 0] = node.range ?? [];
    seen.characters += text.length;
    seen.rereading += (text.split("${{").length - 1) * (end - start);
    if (seen.rereading > maxRereading) throw refuse("This text has too many expressions for its length. Split it up.");
    for (const kind of ["values", "characters", "aliases"] as const) {
      if (seen[kind] > limits[kind]) throw refuse(`The file expands to more than ${limits[kind]} ${kind}.`);
    }
    if (text.includes("\0")) throw refuse("Text cannot hold a NUL character.");
    if (node.tag && !/:(str|int|float|bool|null|map|seq)$/.test(node.tag)) {
      throw refuse("YAML tags are not supported. Quote text that starts with !.");
    }
    if (!viaAlias && node.anchor) anchors.set(node.anchor, node);
    if (isCollection(node)) for (const item of node.items) visit(item, depth + 1, viaAlias);
    if (isAlias(node)) {
      if (!viaAlias) targets.set(node, anchors.get(node.source));
      if (!targets.get(node)) throw refuse(`There is no anchor "${node.source}". Quote text that starts with *.`);
      visit(targets.get(node), depth + 1, viaAlias ?? node);
    }
  }
  visit(root, 0);
}

export function readSource(text: string): Source {
  const lineCounter = new LineCounter();
  const lineAt = (offset = 0): number => lineCounter.linePos(offset).line;
  // The workflow parser finds repeated keys, and in linear time.
  const document = parseDocument(text, { lineCounter, uniqueKeys: false, prettyErrors: false });
  const [error] = document.errors;
  if (error?.code === "RESOURCE_EXHAUSTION") throw new FileFault("Values are nested too deep.", lineAt(error.pos[0]));
  if (error) throw new FileFault(`This is not valid YAML: ${error.message}`, lineAt(error.pos[0]));
  if (!isMap(document.contents)) throw new FileFault('A workflow is a mapping with the keys "on" and "jobs".', 1);
  assertBounded(document.contents, (node) => lineAt(node.range?.[0]));

  function lineOf(...keys: string[]): number {
    let [node, offset]: [unknown, number | undefined] = [document.contents, 0];
    for (const name of keys) {
      const pair = isMap(node) ? node.items.find(({ key }) => isScalar(key) && key.value === name) : undefined;
      if (isNode(pair?.key)) offset = pair.key.range?.[0];
      node = pair?.value;
    }
    return lineAt(offset);
  }
  return { value: JSON.parse(JSON.stringify(document.toJS({ maxAliasCount: -1 }))), lineOf };
}
