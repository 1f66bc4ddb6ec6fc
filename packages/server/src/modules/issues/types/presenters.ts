import type { Schemas } from "@forgeline/contract";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { IssueType } from "../tables.ts";

export const issueTypeNodeId = ({ org_id, id }: IssueType): string => nodeId("IT", org_id, id);

export const presentIssueType = (type: IssueType): Schemas["IssueType"] => ({
  id: type.id,
  node_id: issueTypeNodeId(type),
  name: type.name,
  description: type.description,
  color: type.color,
  is_enabled: type.is_enabled === 1,
  created_at: type.created_at,
  updated_at: type.updated_at,
});
