import { posix } from "node:path";
import { unescape as percentDecode } from "node:querystring";
import * as sarif from "./schema.ts";

const [maxLength, maxBases] = [1000, 10];

/** `file:///C:/work`, `C:\work` and `file:/c%3A/work` are all `/c:/work`. */
function toPath(uri: string): string {
  const path = sarif.storable(percentDecode(uri.slice(0, maxLength)), maxLength).replaceAll("\\", "/");
  return path
    .replace(/^file:(\/\/(localhost(?=\/))?)?/i, "")
    .replace(/^\/?([a-z]):(?=\/)/i, (_, drive: string) => `/${drive.toLowerCase()}:`);
}

const asFolder = (uri: string): string => posix.normalize(`${toPath(uri)}/`);
const below = (root: string | undefined, path: string): string | undefined =>
  root && path.startsWith(root) ? path.slice(root.length) : undefined;

export interface FilePath {
  /** The best guess at its path in the repository. */
  path: string;
  /** Its path on the scanner's machine, if the upload does not say where the repository was. */
  absolute?: string;
}

/** Gives the file that an `artifactLocation` of this run names. */
export function pathResolver(run: sarif.Run, at: string, checkoutUri: string | null): (location: unknown) => FilePath {
  const read = (value: unknown, name: string) => sarif.checked(sarif.artifactLocation, value ?? {}, `${at}.${name}`);
  const { workingDirectory } = sarif.checked(sarif.invocation, run.invocations?.[0] ?? {}, `${at}.invocations[0]`);
  const [checkout, working] = [checkoutUri, workingDirectory?.uri].map((uri) => (uri ? asFolder(uri) : undefined));
  return (location) => {
    let { uri, uriBaseId, index } = read(location, "results");
    if (!uri && index != null) {
      const listed = sarif.checked(sarif.artifact, run.artifacts?.[index] ?? {}, `${at}.artifacts[${index}]`);
      ({ uri, uriBaseId } = listed.location ?? {});
    }
    if (!uri) return { path: "" };
    let path = toPath(uri);
    // The outermost base stands for the root of the sources.
    let root = working;
    for (let depth = 0; depth < maxBases && uriBaseId && !path.startsWith("/"); depth++) {
      const bases = run.originalUriBaseIds ?? {};
      const base = read(Object.hasOwn(bases, uriBaseId) ? bases[uriBaseId] : undefined, "originalUriBaseIds");
      if (base.uri) [root, path] = [asFolder(base.uri), asFolder(base.uri) + path];
      uriBaseId = base.uriBaseId;
    }
    path = sarif.storable(posix.normalize(path), maxLength);
    if (!path.startsWith("/")) return { path };
    const inCheckout = below(checkout, path);
    return inCheckout ? { path: inCheckout } : { path: below(root, path) ?? path, absolute: path };
  };
}
