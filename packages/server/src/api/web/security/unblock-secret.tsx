import type { Schemas } from "@forgeline/contract";
import { displayNameOf } from "../../../modules/secret-scanning/index.ts";
import { loadSecretBypasses } from "../../../modules/security/index.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Form, RepoFrame, Submit, Time } from "../ui/index.ts";

const reasons: Record<Schemas["BypassReason"], string> = {
  will_fix_later: "It is real, and I will fix it later. An alert is opened.",
  used_in_tests: "It is used only in tests. Its alert is resolved at once.",
  false_positive: "It is not a secret. Its alert is resolved at once.",
};

const addressOf = (page: PageContext, repoPath: string): string =>
  `${repoPath}/security/secret-scanning/unblock-secret/${encodeURIComponent(page.param("placeholder"))}`;

export async function unblockPage(page: PageContext): Promise<Html> {
  const repo = await page.repo();
  const { id } = page.requireUser();
  const { db, repo: row, now } = await page.admit("createPushProtectionBypass", { params: repo.params });
  const { loadPlaceholder } = await loadSecretBypasses();
  const { secret_type, refused_at, expire_at } = await loadPlaceholder(db, row, id, page.param("placeholder"));
  return (
    <RepoFrame repo={repo} tab="code" title="Push protection">
      <h1 class="title is-4">Push protection: {displayNameOf(secret_type)}</h1>
      <p class="block">
        Your push was refused <Time at={refused_at} />. If the secret is real, take it out of the commit that adds it.
        Once it is pushed, everyone who can read this repository can use it.
      </p>
      {expire_at && expire_at > now ? (
        <p class="block">
          You can now push it. The bypass ends <Time at={expire_at} />.
        </p>
      ) : (
        <Form action={addressOf(page, repo.path)}>
          <fieldset class="field">
            <legend class="label">Why push it anyway?</legend>
            {Object.entries(reasons).map(([value, label]) => (
              <div>
                <label class="radio py-1">
                  <input type="radio" name="reason" value={value} required /> {label}
                </label>
              </div>
            ))}
          </fieldset>
          <Submit kind="danger">Allow me to push this secret</Submit>
        </Form>
      )}
    </RepoFrame>
  );
}

export async function unblockSecret(page: PageContext): Promise<Response> {
  const repo = await page.repo();
  const body = { placeholder_id: page.param("placeholder"), reason: page.field("reason") as Schemas["BypassReason"] };
  await page.send("createPushProtectionBypass", { params: repo.params, body });
  return page.redirect(addressOf(page, repo.path));
}
