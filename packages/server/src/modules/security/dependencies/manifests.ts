import type { Schemas } from "@forgeline/contract";
import { PackageURL } from "packageurl-js";
import { Invalid } from "../../../kernel/errors.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import type { Dependency, Manifest } from "./graph.ts";
import type { AlertEcosystem } from "./tables.ts";

type Submitted = Schemas["DependencyManifest"];

const maxDependencies = 20_000;
const maxNameLength = 512;
const maxVersionLength = 256;

/** By the type of a package URL. */
const ecosystems = new Map<string, AlertEcosystem>([
  ["npm", "npm"],
  ["pypi", "pip"],
  ["maven", "maven"],
  ["gem", "rubygems"],
  ["nuget", "nuget"],
  ["composer", "composer"],
  ["golang", "go"],
  ["cargo", "rust"],
  ["hex", "erlang"],
  ["githubactions", "actions"],
  ["github", "actions"],
  ["pub", "pub"],
  ["swift", "swift"],
]);

const invalid = (message: string): Invalid =>
  new Invalid({ resource: "DependencySnapshot", field: "manifests", code: "invalid", message });

function readPurl(text: string, path: string): Pick<Dependency, "id" | "name" | "version" | "ecosystem"> {
  try {
    const purl = PackageURL.fromString(text);
    const { type, namespace, version } = purl;
    const name = namespace ? `${namespace}${type === "maven" ? ":" : "/"}${purl.name}` : purl.name;
    if (name.length > maxNameLength || (version?.length ?? 0) > maxVersionLength)
      throw new Error("Its name or version is too long.");
    // Decoding can bring out what the request's own check did not see.
    if (/\p{Cc}/u.test(name + version)) throw new Error("It holds a control character.");
    return { id: purl.toString(), name, version: version || undefined, ecosystem: ecosystems.get(type) };
  } catch (error) {
    const cause = (error as Error).message.replace(/^Invalid purl: /, "");
    throw invalid(`In the manifest "${path}", "${text}" is not a valid package URL: ${cause}`);
  }
}

async function readManifest({ name, file, resolved = {} }: Submitted): Promise<Manifest> {
  const path = (file?.source_location || name).replace(/^\.?\//, "");
  if (path === "") throw invalid("A manifest needs a name.");
  const ids = new Map<string, string>();
  const dependencies: Dependency[] = [];
  for (const [key, { package_url, scope, relationship, metadata, dependencies: needs }] of Object.entries(resolved)) {
    await yieldIfDue();
    const purl = package_url ?? (key.startsWith("pkg:") ? key : undefined);
    if (purl === undefined && key === "") throw invalid(`In the manifest "${path}", a package has no name.`);
    const named = purl === undefined ? { id: key, name: key } : readPurl(purl, path);
    ids
      .set(key, named.id)
      .set(purl ?? key, named.id)
      .set(named.id, named.id);
    dependencies.push({
      ...named,
      isPurl: purl !== undefined,
      scope: scope ?? null,
      relationship: relationship === "indirect" ? "transitive" : (relationship ?? "unknown"),
      license: typeof metadata?.license === "string" ? metadata.license : undefined,
      needs: needs ?? [],
    });
  }
  for (const dependency of dependencies) {
    await yieldIfDue();
    const needed = new Set(dependency.needs.flatMap((key) => ids.get(key) ?? []));
    needed.delete(dependency.id);
    dependency.needs = [...needed];
  }
  return { path, dependencies };
}

/** Checks a snapshot's manifests, and gives them as they are stored. It is slow for a large one. */
export async function readManifests(submitted: Record<string, Submitted> = {}): Promise<Manifest[]> {
  const all = Object.values(submitted);
  const count = all.reduce((sum, { resolved = {} }) => sum + Math.max(1, Object.keys(resolved).length), 0);
  if (count > maxDependencies)
    throw invalid(`A snapshot may have ${maxDependencies} dependencies, and this has ${count}.`);
  const manifests: Manifest[] = [];
  for (const manifest of all) manifests.push(await readManifest(manifest));
  return manifests;
}
