import type { Schemas } from "@forgeline/contract";
import { type Db, flag, stamps } from "../../kernel/db.ts";
import { found } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { compileOnce } from "../../platform/db/compiled-query.ts";
import type { Visibility } from "../access/index.ts";
import type { Account } from "../accounts/index.ts";
import { viaAppId } from "../apps/index.ts";
import type { Repo } from "../repos/index.ts";
import { countNewIssue } from "./counters.ts";
import type { IssueChange } from "./events.ts";
import { assertIssuesWritable, nonBlank } from "./guards.ts";
import { assertMayInteract } from "./interaction-limits/limits.ts";
import { linkFromTemplate, milestoneIdOf, replaceLinks, typeOf } from "./links.ts";
import { mentionsIn, recordMentions } from "./mentions.ts";
import { milestonesById } from "./milestones/queries.ts";
import type { Issue } from "./tables.ts";
import type { IssueTemplate } from "./templates.ts";

type Given =
  | "repo_id"
  | "number"
  | "author_id"
  | "via_app_id"
  | "title"
  | "body"
  | "milestone_id"
  | "type_id"
  | "is_pull"
  | "draft";

const insertIssue = compileOnce((db: Db, { now, ...values }: Pick<Issue, Given> & { now: string }) =>
  db
    .insertInto("issues")
    .values({ ...values, state: "open", ...stamps(now) })
    .returningAll(),
);

export interface OpenOptions {
  /** Makes it a pull request. `attach` stores the rest of that, before `issue.opened` is emitted. */
  pull?: { draft: boolean; attach(issue: Issue): Promise<unknown> };
  template?: Pick<IssueTemplate, "labels" | "assignees"> | undefined;
}

export async function openIssue(
  tx: WriteContext<Account>,
  visibility: Visibility,
  repo: Repo,
  input: Schemas["NewIssue"],
  { pull, template }: OpenOptions = {},
): Promise<IssueChange> {
  const { db, actor, now } = tx;
  const is_pull = flag(pull !== undefined);
  assertIssuesWritable(repo, { is_pull });
  await assertMayInteract(tx, repo);

  const typed = (await typeOf(db, repo, { is_pull }, input)) ?? undefined;
  const [inserted] = await insertIssue(db, {
    repo_id: repo.id,
    number: found((await countNewIssue(db, { repoId: repo.id }))[0]).number,
    author_id: actor.id,
    via_app_id: viaAppId(visibility),
    title: nonBlank(input.title, "title"),
    body: input.body || null,
    milestone_id: (await milestoneIdOf(db, repo, input)) ?? null,
    type_id: typed?.id ?? null,
    is_pull,
    draft: flag(pull?.draft),
    now,
  });
  const issue = found(inserted);
  const links = await (template
    ? linkFromTemplate(tx, repo, issue.id, input, template)
    : replaceLinks(tx, repo, { id: issue.id, isNew: true }, input));
  const milestoned = (await milestonesById(db, [issue.milestone_id])).get(issue.milestone_id);
  const mentions = mentionsIn(issue.body);
  await recordMentions(db, issue, mentions);
  await pull?.attach(issue);
  const change = { repo, issue, mentions, visibility, milestoned, typed, ...links };
  await tx.emit({ type: "issue.opened", ...change });
  return change;
}
