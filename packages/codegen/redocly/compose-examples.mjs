import { readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";
import { parse } from "yaml";

/**
 * Expands `$ref` at any depth inside an example; keys beside it override the target's. OpenAPI treats an example as
 * opaque data, which would mean spelling out the same user and repository hundreds of times.
 */
export function composeExamples() {
  const files = new Map();

  function lookUp(reference, from) {
    const [relative, pointer = ""] = reference.split("#");
    const file = relative ? resolve(dirname(from), relative) : from;
    if (!files.has(file)) files.set(file, parse(readFileSync(file, "utf8"), { merge: true, maxAliasCount: -1 }));
    const keys = pointer.split("/").slice(1);
    const target = keys.reduce((node, key) => node?.[key], files.get(file));
    if (target === undefined) throw new Error(`Can't resolve ${reference}`);
    return expand(target, file);
  }

  function expand(value, file) {
    if (Array.isArray(value)) return value.map((item) => expand(item, file));
    if (value === null || typeof value !== "object") return value;
    const { $ref, ...rest } = value;
    const own = Object.fromEntries(Object.entries(rest).map(([key, item]) => [key, expand(item, file)]));
    if (typeof $ref !== "string") return own;
    const target = lookUp($ref, file);
    return Object.keys(own).length === 0 ? target : { ...target, ...own };
  }

  const expandKey =
    (key) =>
    (node, { location, report }) => {
      if (node[key] === undefined) return;
      try {
        node[key] = expand(node[key], location.source.absoluteRef);
      } catch (error) {
        report({ message: `This example cannot be composed: ${error.message}`, location: location.child(key) });
      }
    };

  return { MediaType: { enter: expandKey("example") }, Example: { enter: expandKey("value") } };
}
