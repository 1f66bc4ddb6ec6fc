import type { Schemas } from "@forgeline/contract";
import parseLicense from "spdx-expression-parse";
import { accountPath } from "../../../kernel/http/page-paths.ts";
import { sha256 } from "../../../platform/crypto/crypto.ts";
import { yieldIfDue } from "../../../platform/pacing.ts";
import { fullName, type Repo } from "../../repos/index.ts";
import type { Dependency, Graph } from "./graph.ts";

type Document = Schemas["SpdxDocument"];

const unknown = "NOASSERTION";
const [documentId, repoId] = ["SPDXRef-DOCUMENT", "SPDXRef-Repository"];
const maxLicenseLength = 200;

/** A `LicenseRef` would need the licence's text in the document. */
function declared(license: string | null | undefined): string {
  if (!license || license.length > maxLicenseLength || /Ref-/.test(license)) return unknown;
  try {
    parseLicense(license);
    // The parser takes operators in any case, and SPDX 2.3 does not.
    return license.trim().replace(/(?<=[ )])(and|or|with)(?=[ (])/gi, (operator) => operator.toUpperCase());
  } catch {
    return unknown;
  }
}

const packageOf = (
  SPDXID: string,
  name: string,
  version?: string,
  license?: string | null,
): Schemas["SpdxPackage"] => ({
  SPDXID,
  name,
  versionInfo: version ?? unknown,
  downloadLocation: unknown,
  filesAnalyzed: false,
  licenseDeclared: declared(license),
});

function spdxPackageOf({ id, isPurl, name, version, license }: Dependency): Schemas["SpdxPackage"] {
  const readable = (name.slice(0, 60).match(/[A-Za-z0-9]+/g) ?? []).join("-");
  const shown = packageOf(`SPDXRef-${readable}-${sha256(id).slice(0, 16)}`, name, version, license);
  if (isPurl)
    shown.externalRefs = [{ referenceCategory: "PACKAGE-MANAGER", referenceType: "purl", referenceLocator: id }];
  return shown;
}

/** A package appears once, however many manifests have it. */
export async function describeInSpdx(repo: Repo, graph: Graph, web: string, now: string): Promise<Document> {
  const packages = new Map<string, { shown: Schemas["SpdxPackage"]; needs: Set<string> }>();
  const ofRepo = new Set<string>();
  for (const { dependencies } of graph.manifests) {
    const needed = new Set(dependencies.flatMap(({ needs }) => needs));
    for (const dependency of dependencies) {
      await yieldIfDue();
      const { id, relationship, needs } = dependency;
      const known = packages.get(id) ?? { shown: spdxPackageOf(dependency), needs: new Set<string>() };
      packages.set(id, known);
      for (const other of needs) known.needs.add(other);
      if (relationship !== "transitive" || !needed.has(id)) ofRepo.add(id);
    }
  }

  const name = fullName(repo);
  const all = [
    { shown: packageOf(repoId, name, repo.default_branch, repo.license), needs: ofRepo },
    ...packages.values(),
  ];
  const relationships: Document["relationships"] = [
    { spdxElementId: documentId, relationshipType: "DESCRIBES", relatedSpdxElement: repoId },
  ];
  for (const { shown, needs } of all) {
    await yieldIfDue();
    for (const id of needs) {
      const relatedSpdxElement = packages.get(id)?.shown.SPDXID;
      if (relatedSpdxElement)
        relationships.push({ spdxElementId: shown.SPDXID, relationshipType: "DEPENDS_ON", relatedSpdxElement });
    }
  }
  return {
    SPDXID: documentId,
    spdxVersion: "SPDX-2.3",
    dataLicense: "CC0-1.0",
    name,
    documentNamespace: `${web}${accountPath(name)}/sbom/${sha256(`${now} ${graph.snapshotIds}`).slice(0, 16)}`,
    creationInfo: { created: now, creators: ["Tool: forgeline"] },
    packages: all.map(({ shown }) => shown),
    relationships,
  };
}
