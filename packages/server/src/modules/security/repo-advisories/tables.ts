import type { Schemas } from "@forgeline/contract";
import type { Generated, Selectable } from "kysely";
import type { Flag } from "../../../kernel/db.ts";
import type { AdvisoryContent } from "../advisories/model.ts";

export type State = Schemas["RepositoryAdvisory"]["state"];
/** A user collaborates on an advisory, or is credited in it. */
export type Part = "collaborator" | Schemas["AdvisoryCreditType"];

interface RepoAdvisoriesTable {
  id: Generated<number>;
  repo_id: number;
  ghsa_id: string;
  ghsa_key: string;
  state: State;
  /** Null unless it began as a private report. */
  accepted: Flag | null;
  author_id: number | null;
  publisher_id: number | null;
  /** `Findings` as JSON. */
  findings: string;
  created_at: string;
  updated_at: string;
  published_at: string | null;
  /** When it was closed or withdrawn. */
  closed_at: string | null;
}

export type RepoAdvisory = Selectable<RepoAdvisoriesTable>;

declare module "../../../kernel/db.ts" {
  interface Tables {
    repo_advisories: RepoAdvisoriesTable;
    repo_advisory_people: { id: Generated<number>; advisory_id: number; user_id: number; part: Part };
    repo_advisory_teams: { advisory_id: number; team_id: number };
  }
}

declare module "../../../kernel/events.ts" {
  interface Events {
    "repo_advisory.reported": { advisory: RepoAdvisory };
    "repo_advisory.published": { advisory: RepoAdvisory };
    /** A reviewed advisory of a repository has joined the global database, or changed there. */
    "advisory.announced": { action: "published" | "updated" | "withdrawn"; content: AdvisoryContent };
  }
}
