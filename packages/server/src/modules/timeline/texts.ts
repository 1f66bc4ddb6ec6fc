import { sql } from "kysely";
import type { Db } from "../../kernel/db.ts";
import type { WriteContext } from "../../kernel/write.ts";
import { readableBy } from "../access/index.ts";
import { type IssueEvent, withoutCode } from "../issues/index.ts";
import { withoutComments } from "../pulls/index.ts";
import type { Step } from "./items.ts";
import { hostOf, keyOf, type Reference, referencesIn, targetsOf } from "./references.ts";

/** A team's mention adds nothing, as that would tell who its members are. */
async function mentionSteps(db: Db, { issue, mentions }: IssueEvent): Promise<Step[]> {
  if (mentions.length === 0) return [];
  const users = await db
    .selectFrom("accounts as mentioned")
    .select("mentioned.id")
    .where("login_key", "in", mentions)
    .where("type", "=", "User")
    .where(
      sql<boolean>`exists (select 1 from repos where repos.id = ${issue.repo_id}
        and (repos.private = 0 or ${readableBy(sql.ref<number>("mentioned.id"))}))`,
    )
    .orderBy("mentioned.id")
    .execute();
  return users.flatMap(({ id }) =>
    (["mentioned", "subscribed"] as const).map((event) => ({ event, actor_id: id, via_app_id: null })),
  );
}

/** What follows from Markdown that was written or edited: mentions here, and cross-references in other issues. */
export async function stepsOfTexts(
  tx: WriteContext,
  event: IssueEvent,
  texts: (string | null)[],
  before: string | null = null,
): Promise<Step[]> {
  const { issue, visibility } = event;
  const named = (parts: (string | null)[]): Reference[] => {
    const prose = parts
      .filter((text) => text && /[#/-]\d/.test(text))
      .map((text) => withoutComments(withoutCode(text ?? "")));
    return prose.length === 0 ? [] : referencesIn(prose.join("\n"), hostOf(tx));
  };
  const earlier = new Set(named([before]).map(keyOf));
  const added = named(texts).filter((one) => !earlier.has(keyOf(one)));
  const targets = [...(await targetsOf(tx.db, visibility, issue.repo_id, added)).values()];
  return [
    ...(await mentionSteps(tx.db, event)),
    ...targets
      .filter(({ issue_id }) => issue_id !== issue.id)
      .map((target): Step => ({ event: "cross-referenced", source_issue_id: issue.id, ...target })),
  ];
}
