import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import type { Label } from "../tables.ts";
import { isDefaultLabel } from "./defaults.ts";

export function presentLabel(label: Label, repo: Repo, view: View): Schemas["Label"] {
  return {
    id: label.id,
    node_id: nodeId("LA", repo.id, label.id),
    url: `${repoUrl(repo, view)}/labels/${encodeURIComponent(label.name)}`,
    name: label.name,
    color: label.color,
    default: isDefaultLabel(label.name),
    description: label.description,
  };
}
