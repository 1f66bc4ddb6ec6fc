import type { Db } from "../../kernel/db.ts";
import { accountPath } from "../../kernel/http/page-paths.ts";
import { timestamp } from "../../platform/clock.ts";
import { fullName, type Repo } from "../repos/index.ts";
import { displayNameOf, tokenTypeOf } from "./patterns.ts";
import { SecretsFound } from "./refusal.ts";
import type { Finding } from "./scanner.ts";
import type { ScreenContext } from "./switches.ts";
import type { Bypass } from "./tables.ts";

export interface Blocked extends Finding {
  fingerprint: string;
}

type Placeholder = Pick<Bypass, "placeholder_id" | "fingerprint" | "secret_type">;

/** A placeholder goes when its user is refused again after this long. */
const keptMilliseconds = 7 * 24 * 3600 * 1000;

async function store(
  db: Db,
  repo_id: number,
  user_id: number,
  placeholders: Placeholder[],
  now: string,
): Promise<void> {
  const rows = placeholders.map((each) => ({ ...each, repo_id, user_id, refused_at: now }));
  const old = timestamp(Date.parse(now) - keptMilliseconds);
  await db
    .deleteFrom("secret_bypasses")
    .where("user_id", "=", user_id)
    .where("refused_at", "<", old)
    .where((eb) => eb("expire_at", "is", null).or("expire_at", "<", old))
    .execute();
  await db
    .insertInto("secret_bypasses")
    .values(rows)
    .onConflict((conflict) => conflict.columns(["repo_id", "fingerprint", "user_id"]).doUpdateSet({ refused_at: now }))
    .execute();
}

/** A path is the pusher's text, and may even be the secret. */
function placeOf({ file: { path, commit }, start_line, value }: Finding): string {
  const shown = path.replaceAll(value, "***").slice(-300);
  return `${path ? `${shown}:` : "line "}${start_line}${commit ? `, commit ${commit}` : ""}`;
}

async function adviceOfOwner(db: Db, repo: Repo): Promise<string[]> {
  const org = await db
    .selectFrom("organizations")
    .select("settings")
    .where("id", "=", repo.owner_id)
    .executeTakeFirst();
  const {
    secret_scanning_push_protection_custom_link: link,
    secret_scanning_push_protection_custom_link_enabled: isOn,
  } = JSON.parse(org?.settings ?? "{}");
  return isOn && link ? [`Advice from ${repo.owner_login}: ${link}`] : [];
}

/** `blocked` holds each secret once. The same refusal gives the same ids again, so it stores nothing more. */
export async function refusalFor(
  context: ScreenContext,
  db: Db,
  repo: Repo,
  userId: number,
  blocked: Blocked[],
): Promise<SecretsFound> {
  const { services, view, now } = context;
  const page = `${view?.web ?? ""}${accountPath(fullName(repo))}/security/secret-scanning/unblock-secret`;
  const placeholders: Placeholder[] = [];
  const lines = blocked.flatMap((each) => {
    const { type: secret_type, fingerprint } = each;
    const signature = services.masterKey.sign("bypass placeholder", `${userId} ${fingerprint}`);
    const placeholder_id = Buffer.from(signature, "base64url").toString("hex", 0, 16);
    placeholders.push({ placeholder_id, fingerprint, secret_type });
    return [
      `- ${displayNameOf(secret_type)} at ${placeOf(each)}`,
      `  Placeholder id: ${placeholder_id}`,
      ...(services.settings.pages ? [`  To allow it: ${page}/${placeholder_id}`] : []),
    ];
  });
  return new SecretsFound(
    [
      ...lines,
      "Take each secret out of the commit that adds it, or bypass push protection for it, and try again.",
      ...(await adviceOfOwner(db, repo)),
    ],
    placeholders.map(({ placeholder_id, secret_type }) => ({ placeholder_id, token_type: tokenTypeOf(secret_type) })),
    (later) => store(later, repo.id, userId, placeholders, now),
  );
}
