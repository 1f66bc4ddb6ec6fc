import type { Schemas } from "@forgeline/contract";
import type { CommonContext } from "../../kernel/http/handler.ts";
import type { Renderable } from "../../kernel/http/json.ts";
import type { Repo } from "../repos/index.ts";
import { loadFullIssueDetails } from "./details.ts";
import { presentIssue } from "./presenters.ts";
import type { Issue } from "./tables.ts";

export const issueBody = async (
  { db, viewer, repo, view }: CommonContext & { repo: Repo },
  issue: Issue,
): Promise<Renderable<Schemas["Issue"]>> =>
  presentIssue(issue, repo, await loadFullIssueDetails(db, viewer, [issue]), view);
