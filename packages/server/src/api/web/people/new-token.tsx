import { permissionTable } from "@forgeline/contract";
import { Invalid } from "../../../kernel/errors.ts";
import type { Permissions } from "../../../modules/access/index.ts";
import { createOwnToken, managingToken, type OwnTokenSpec } from "../../../modules/apps/index.ts";
import { timestamp } from "../../../platform/clock.ts";
import type { PageContext } from "../context.ts";
import type { Html } from "../route.ts";
import { Field, Form, Submit, Tabs, Time, usePage } from "../ui/index.ts";
import { levelNames } from "./grants.tsx";
import { ownTabs, TokensFrame } from "./parts.tsx";
import { namesIn } from "./repo-choice.tsx";
import { scopeDescriptions } from "./scopes.ts";
import { writeAsUser } from "./write.ts";

const kinds = ["classic", "fine-grained"] as const;
const levels = ["read", "write", "admin"] as const;

/** Offers only those that the sign-in has. */
function ScopeFields(): Html {
  const { viewer, form } = usePage();
  const held = Object.entries(scopeDescriptions).filter(([scope]) => viewer.scopes?.has(scope));
  return (
    <fieldset class="choices field">
      <legend class="label">Scopes</legend>
      {held.map(([scope, description]) => (
        <label>
          <input type="checkbox" name="scope" value={scope} checked={form.getAll("scope").includes(scope)} />
          <span>
            <code>{scope}</code> {description}
          </span>
        </label>
      ))}
      <p class="help">A token without scopes reads only public data.</p>
    </fieldset>
  );
}

function PermissionFields({ target }: { target: string }): Html {
  const page = usePage();
  const offered = Object.entries(permissionTable).filter(
    ([name, each]) => each.target === target && name !== "metadata",
  );
  return (
    <details class="list-box p-3" open={offered.some(([name]) => page.field(`permission.${name}`) !== "")}>
      <summary class="sentence">{target} permissions</summary>
      {offered.map(([name, { title, admin }]) => (
        <label class="permission-field">
          {title}
          <span class="select is-small">
            <select name={`permission.${name}`}>
              <option value="">no access</option>
              {levels.slice(0, admin ? 3 : 2).map((level) => (
                <option value={level} selected={page.field(`permission.${name}`) === level}>
                  {levelNames[level]}
                </option>
              ))}
            </select>
          </span>
        </label>
      ))}
    </details>
  );
}

export async function newTokenPage(page: PageContext): Promise<Html> {
  const user = page.requireUser();
  const { expires_at } = managingToken(page.viewer);
  const kind = page.choice("kind", kinds);
  const tabs = kinds.map((name) => ({
    label: name === "classic" ? "Classic" : "Fine-grained",
    href: page.withQuery({ kind: name }),
    current: name === kind,
  }));
  return (
    <TokensFrame tabs={await ownTabs(page, "Tokens")} title="New token">
      <div class="form-column">
        <h1 class="title is-4 mb-2">New token</h1>
        <p class="muted mb-3">It can do no more than the token that you signed in with, and ends with it.</p>
        <Tabs label="Kind of token" tabs={tabs} />
        <Form action={page.withQuery({})}>
          <Field name="name" label="Name" required />
          <Field
            name="expires"
            label="Expires"
            type="date"
            help={
              <>
                At the start of that day, in UTC. Left empty, it {expires_at ? "expires " : "does not expire"}
                {expires_at && <Time at={expires_at} />}.
              </>
            }
          />
          {kind === "classic" ? (
            <ScopeFields />
          ) : (
            <>
              <Field
                name="owner"
                label="Resource owner"
                value={user.login}
                required
                help="You, or an organization of yours."
              />
              <Field
                name="repositories"
                label="Repositories"
                help="Their names, separated by commas. Left empty, all of the owner's."
              />
              {["repository", "organization", "user"].map((target) => (
                <PermissionFields target={target} />
              ))}
            </>
          )}
          <Submit>Create token</Submit>
        </Form>
      </div>
    </TokensFrame>
  );
}

function readExpiry(day: string): string | undefined {
  if (day === "") return undefined;
  const time = Date.parse(day);
  if (/^\d{4}-\d\d-\d\d$/.test(day) && time >= 0 && timestamp(time).startsWith(day)) return timestamp(time);
  throw new Invalid({ field: "expires", message: "Give the day on which it expires as YYYY-MM-DD." });
}

function readSpec(page: PageContext): OwnTokenSpec {
  const common = { name: page.field("name"), expires_at: readExpiry(page.field("expires")) };
  if (page.choice("kind", kinds) === "classic")
    return { ...common, kind: "classic", scopes: page.form.getAll("scope") };
  const permissions: Permissions = {};
  for (const name of Object.keys(permissionTable)) {
    const level = levels.find((each) => each === page.field(`permission.${name}`));
    if (level) permissions[name] = level;
  }
  const names = page.field("repositories").trim();
  const repositories = names === "" ? undefined : namesIn(names);
  return { ...common, kind: "fine-grained", resource_owner: page.field("owner").trim(), repositories, permissions };
}

/** Answers with the page itself, as a redirect would have to carry the value. */
export async function createToken(page: PageContext): Promise<Html> {
  const spec = readSpec(page);
  const { token, value } = await writeAsUser(page, { id: "create a token", createsContent: true }, (tx, viewer) =>
    createOwnToken(tx, viewer, spec),
  );
  return (
    <TokensFrame tabs={await ownTabs(page, "Tokens")} title="Your new token">
      <div class="form-column">
        <h1 class="title is-4">Your new token</h1>
        <p class="mb-3">
          Copy <bdi class="has-text-weight-semibold">{token.name}</bdi> now. It cannot be shown again.{" "}
          {token.approval === "pending" && "It reads only public data until the organization approves it."}
        </p>
        <pre class="new-token mb-4">{value}</pre>
        <a class="button" href="/settings/tokens">
          Back to your tokens
        </a>
      </div>
    </TokensFrame>
  );
}
