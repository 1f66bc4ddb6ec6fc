import { type Document, listOperations, type Operation } from "@forgeline/codegen";
import type { AccessRule } from "@forgeline/contract";
import { accessSection } from "./access-section.ts";
import { clientSample } from "./client-sample.ts";
import { coverage } from "./coverage.ts";
import { curlSample } from "./curl-sample.ts";
import { type Guide, readGuide } from "./guides.ts";
import { type GuardedOperation, permissionIndex } from "./permission-index.ts";
import { sampleRequest } from "./sample-request.ts";
import { sourceBadges } from "./wording.ts";

export interface Reference extends Document {
  "x-tagGroups": { name: string; tags: string[] }[];
}

const guideFiles = ["authentication", "oauth", "paging", "errors", "limits", "search", "graphql"];

/** The page's search reads descriptions, so this also finds an operation by GitHub's name, such as "dependabot". */
function githubPathNote({ path, githubPath }: Operation): string | undefined {
  const renamed = githubPath.split("/").filter((segment) => !path.split("/").includes(segment));
  if (renamed.length === 0) return undefined;
  return `GitHub calls this ${renamed.join(" ")} and has it at \`${githubPath}\`. Both paths work in both dialects.`;
}

function enrichOperation(document: Document, { operation, rule }: GuardedOperation): void {
  const { id, node } = operation;
  const badge = sourceBadges[node["x-source"]];
  if (!badge) throw new Error(`${id}: the reference has no badge for the x-source "${node["x-source"]}".`);
  const request = sampleRequest(document, operation);
  const parts = [node.description, githubPathNote(operation), accessSection(document, rule)];
  node.description = parts.filter(Boolean).join("\n\n");
  // Redoc's own box would only repeat, less exactly, what the table says.
  node.security = [];
  node["x-badges"] = [badge];
  node["x-codeSamples"] = [
    { lang: "bash", label: "curl", source: curlSample(request) },
    { lang: "typescript", label: "Client", source: clientSample(request) },
  ];
}

/** A copy of the contract with all that the reference shows. A guide is a tag without operations. */
export function enrich(contract: Document, accessRules: Record<string, AccessRule>): Reference {
  const document = structuredClone(contract);
  const operations = listOperations(document).map((operation) => {
    const rule = accessRules[operation.id];
    if (!rule) throw new Error(`${operation.id} has no access rule. Run \`npm run generate\`.`);
    return { operation, rule };
  });
  for (const operation of operations) enrichOperation(document, operation);

  const guides = [
    ...guideFiles.map((file) => readGuide(file)),
    readGuide("permission-index", permissionIndex(document, operations)),
    readGuide("coverage", coverage(document, listOperations(document))),
  ];
  const clash = document.tags.find(({ name }) => guides.some((guide) => guide.name === name));
  if (clash) throw new Error(`A family and a guide are both called ${clash.name}. Rename one.`);

  const url = document.servers[0]?.url ?? "";
  const withUrl = ({ description }: Guide): string => description.replaceAll("{{server}}", url);
  const description = `${document.info.description ?? ""}\n\n${withUrl(readGuide("overview"))}`;
  return {
    ...document,
    info: { ...document.info, description },
    // Without its description, which would not fit the address of another server.
    servers: [{ url }],
    tags: [...guides.map((guide) => ({ ...guide, description: withUrl(guide) })), ...document.tags],
    "x-tagGroups": [
      { name: "Guides", tags: guides.map(({ name }) => name) },
      { name: "Families", tags: document.tags.map(({ name }) => name) },
    ],
  };
}
