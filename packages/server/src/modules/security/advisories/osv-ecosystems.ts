import type { Ecosystem } from "./model.ts";
import type { VersionOrder } from "./version-order.ts";

const others = (order: VersionOrder, ...names: string[]): [string, [Ecosystem, VersionOrder]][] =>
  names.map((name) => [name, ["other", order]]);

const ecosystems = new Map<string, [Ecosystem, VersionOrder]>([
  ["npm", ["npm", "semver"]],
  ["pypi", ["pip", "pep440"]],
  ["maven", ["maven", "maven"]],
  ["rubygems", ["rubygems", "rubygems"]],
  ["nuget", ["nuget", "nuget"]],
  ["packagist", ["composer", "composer"]],
  ["go", ["go", "semver"]],
  ["crates.io", ["rust", "semver"]],
  ["hex", ["erlang", "semver"]],
  ["github actions", ["actions", "semver"]],
  ["pub", ["pub", "semver"]],
  ["swifturl", ["swift", "semver"]],
  ...others("debian", "debian", "ubuntu", "echo", "opam"),
  ...others("rpm", "red hat", "rocky linux", "almalinux", "suse", "opensuse", "mageia", "openeuler", "photon os"),
  ...others("apk", "alpine", "alpaquita", "bellsoft hardened containers", "chainguard", "minimos", "wolfi"),
  ...others("semver", "bitnami", "conancenter", "julia", "kubernetes", "linux", "vscode"),
  ...others("r", "cran", "bioconductor"),
]);

/**
 * What GitHub calls an ecosystem of OSV, and the order of its versions. A suffix, as in `Debian:12`, changes neither.
 */
export const readEcosystem = (name: string): [Ecosystem, VersionOrder] =>
  ecosystems.get(name.toLowerCase().replace(/:.*/s, "")) ?? ["other", "unknown"];

export const orderOf = (ecosystem: Ecosystem): VersionOrder =>
  (ecosystem !== "other" && [...ecosystems.values()].find(([name]) => name === ecosystem)?.[1]) || "unknown";
