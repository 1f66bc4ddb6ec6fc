// Walks every operation with every kind of caller. What to expect is read from `x-access` in the published
// contract, not from the table that the server enforces.
import { runnerTokenKinds, tokenKinds } from "@forgeline/contract";
import {
  addEnterpriseAdmin,
  contractOf,
  createUser,
  findAccount,
  repoNamed,
  repoRole,
  setCollaborator,
  setOrgMember,
  setTeamMember,
} from "@forgeline/server/test-support";
import { describe, expect, test } from "vitest";
import { clientCredentials, tokenWith } from "./callers.ts";
import { arrangeHint, exampleRequest, namesRepo } from "./example-request.ts";
import { fromFixtures, fullWorld } from "./fixture.ts";

const { document, operations } = contractOf("service");
const allScopes = Object.keys(document["x-scopes"]);
const catalogue = document["x-permissions"];
const bearerKinds = tokenKinds.filter((kind) => kind !== "oauth-client");
const alsoNeeds = fromFixtures("alsoNeeds");

const includes = (scope, wanted) =>
  scope === wanted || document["x-scopes"][scope].some((child) => includes(child, wanted));
const usesScopes = (kind) => kind === "classic" || kind === "oauth";
const mayNotSeeVault = (kind) => usesScopes(kind) || runnerTokenKinds.includes(kind);
const canHold = (kind, name) => kind !== "workflow" || catalogue[name].workflow;

function everyPermission(kind) {
  return Object.fromEntries(Object.keys(catalogue).flatMap((name) => (canHold(kind, name) ? [[name, "write"]] : [])));
}

function alternativesOf({ permissions }) {
  if (!permissions) return [{}];
  return permissions.allOf ? [Object.assign({}, ...permissions.allOf)] : permissions.anyOf;
}

/** The smallest grants that must open the operation. */
function sufficientGrants(operation, kind, repo) {
  const access = operation.node["x-access"];
  if (usesScopes(kind)) {
    const scopes = access.scopes.map((scope) => (scope === "public_repo" && repo === "vault" ? "repo" : scope));
    return scopes.length > 0
      ? scopes.map((scope) => ({ scopes: [scope] }))
      : [{ scopes: repo === "vault" ? ["repo"] : [] }];
  }
  // A workflow token is confined to its repository.
  if (kind === "workflow" && /^(org|team)-/.test(access.role)) return [];
  return alternativesOf(access)
    .map((needs) => ({ permissions: { ...needs, ...alsoNeeds[operation.id] } }))
    .filter(({ permissions }) => Object.keys(permissions).every((name) => canHold(kind, name)));
}

/** The largest grants that must be refused: everything except one needed scope or permission level. */
function insufficientGrants(operation, kind, repo) {
  const access = operation.node["x-access"];
  if (usesScopes(kind)) {
    const opens = (scope) =>
      access.scopes.some((wanted) => includes(scope, wanted)) && !(scope === "public_repo" && repo === "vault");
    return access.scopes.length > 0 ? [{ scopes: allScopes.filter((scope) => !opens(scope)) }] : [];
  }
  const choices = alternativesOf(access).map((needs) => Object.entries(needs).filter(([name]) => name !== "metadata"));
  // One required permission of each alternative is removed, in every combination.
  const combinations = choices.reduce(
    (sofar, needs) => sofar.flatMap((taken) => needs.map((need) => [...taken, need])),
    [[]],
  );
  return combinations.map((taken) => {
    const permissions = everyPermission(kind);
    for (const [name, level] of taken) {
      if (level !== "read" && name in permissions) permissions[name] = level === "admin" ? "write" : "read";
      else delete permissions[name];
    }
    return { permissions };
  });
}

/** Sends the example request from a fresh state, and reports whether that left the store untouched. */
async function attempt(operation, options, credentials) {
  const world = await fullWorld();
  const caller = await credentials(world);
  const request = await exampleRequest(world, operation, options);
  // A fine-grained token's first use in a minute is recorded, even if it is refused.
  if (caller.token?.startsWith("github_pat_")) await world.request("GET /rate_limit", caller);
  const before = await world.forgeline.services.store.version();
  // A fixture may bring a client of its own.
  const client = caller.headers === clientCredentials && request.headers?.Authorization && { headers: request.headers };
  const { status, text } = await world.request(request.line, { body: request.body, ...caller, ...client });
  return { status, text, untouched: before === (await world.forgeline.services.store.version()) };
}

function expectRefused({ status, text, untouched }, statuses, label) {
  expect(
    statuses,
    `${label}: ${status} ${text.slice(0, 200)}\nx-access refuses this caller; check its tokens, scopes and role`,
  ).toContain(status);
  expect(untouched, `${label}: a refused request wrote`).toBe(true);
}

const expectServed = ({ status, text }, label) =>
  expect(
    status,
    `${label}: ${text}\nx-access lets this caller in. If the handler asks for more, list that under \`alsoNeeds\` in the fixture. The examples must succeed. ${arrangeHint}`,
  ).toBeLessThan(400);

const orgRoleBelowAndAt = {
  "org-member": [undefined, "member"],
  "org-owner": ["member", "admin"],
  "team-read": [undefined, "member"],
  "team-maintainer": ["member", "member"],
};

/** A new user who holds this role, or the one just below it. */
async function holderOf(world, operation, { below }) {
  const { role, tokens } = operation.node["x-access"];
  await world.write(async (db, tx) => {
    const user = await createUser(tx, { login: "probe", site_admin: role === "site-admin" && !below });
    const acme = await findAccount(db, "acme");
    const level = repoRole[role.replace("repo-", "")] - (below ? 1 : 0);
    if (level > 0) await setCollaborator(db, await repoNamed(db, "acme/vault", "repo"), user, level);
    const orgRole = orgRoleBelowAndAt[role]?.[below ? 0 : 1];
    if (orgRole) await setOrgMember(tx, acme.id, user.id, orgRole);
    if (role === "team-maintainer")
      await setTeamMember(tx, { id: 1, org_id: acme.id }, user.id, below ? "member" : "maintainer");
    if (role === "enterprise-admin" && !below) await addEnterpriseAdmin(tx, 1, user.id);
  });
  const classic = await world.issue({ kind: "classic", user: "probe", token: "probe", scopes: allScopes });
  if (tokens.includes("classic")) return { token: classic };
  return {
    token: await tokenWith(world, operation, "app-user", "vault", { user: "probe", permissions: everyPermission() }),
  };
}

/**
 * `npm run test:slow` and `npm run check` try every operation with every kind of token. To be quick, the other runs give
 * every fifth operation one kind that it takes and one that it refuses.
 */
function kindsFor({ id, node }) {
  if (process.env.EVERY_TOKEN_KIND) return bearerKinds;
  const place = [...operations.keys()].indexOf(id);
  const oneThat = (isTaken) => {
    const kinds = bearerKinds.filter((kind) => node["x-access"].tokens.includes(kind) === isTaken);
    return kinds.length > 0 ? [kinds[place % kinds.length]] : [];
  };
  return [...oneThat(true), ...oneThat(false)];
}

const tried = [...operations.values()].filter((_, place) => process.env.EVERY_TOKEN_KIND || place % 5 === 0);

describe.each(tried.map((operation) => [operation.id, operation]))("%s", (_, operation) => {
  const access = operation.node["x-access"];
  const repos = namesRepo(operation) ? ["widgets", "vault"] : ["widgets"];
  const isOpen = (repo) => access.public && repo === "widgets";
  // Where no token of a user or an installation will do, the caller is asked for other credentials.
  const refusal = access.tokens.join() === "app-jwt" || access.tokens.includes("oauth-client") ? 401 : 403;

  test("without a token", async () => {
    for (const repo of repos) {
      for (const headers of [{}, clientCredentials]) {
        const outcome = await attempt(operation, { repo }, () => ({ headers }));
        const isTaken =
          headers === clientCredentials ? access.tokens.includes("oauth-client") : access.tokens.length === 0;
        if (isOpen(repo) || isTaken) expectServed(outcome, repo);
        else expectRefused(outcome, [repo === "vault" ? 404 : access.tokens.length === 0 ? 403 : 401], repo);
      }
    }
    expectRefused(await attempt(operation, {}, () => ({ token: "ghp_invented" })), [401], "an invented token");
  });

  test.each(kindsFor(operation))("with a token of the kind %s", async (kind) => {
    for (const repo of repos) {
      const send = (grant) =>
        attempt(operation, { repo, kind, permissions: grant.permissions }, async (world) => ({
          token: await tokenWith(world, operation, kind, repo, grant),
        }));
      const accepted = access.tokens.includes(kind);
      const everything = { scopes: allScopes, permissions: everyPermission(kind) };
      const enough = accepted ? sufficientGrants(operation, kind, repo) : [];
      for (const grant of enough) expectServed(await send(grant), `${repo} ${JSON.stringify(grant)}`);
      for (const grant of enough.length > 0 ? insufficientGrants(operation, kind, repo) : [everything]) {
        const outcome = await send(grant);
        if (isOpen(repo)) expectServed(outcome, repo);
        else
          expectRefused(
            outcome,
            repo === "vault" && mayNotSeeVault(kind) ? [refusal, 404] : [refusal],
            `${repo}, too small a grant`,
          );
      }
    }
  });

  const takesUsers = access.tokens.includes("classic") || access.tokens.includes("app-user");
  if (access.role !== "none" && takesUsers) {
    test(`needs the role ${access.role}, and no more`, async () => {
      const options = { repo: namesRepo(operation) ? "vault" : "widgets", user: "probe" };
      const send = (step) => attempt(operation, options, (world) => holderOf(world, operation, step));
      expectRefused(await send({ below: true }), [access.role.endsWith("-read") ? 404 : 403], "one role below");
      expectServed(await send({ below: false }), "with the role");
    });
  }
});
