import { hash } from "node:crypto";
import { accessTable, scopeTable } from "@forgeline/contract";
import { createOAuthDeviceAuth } from "@octokit/auth-oauth-device";
import { request as octokitRequest } from "@octokit/request";
import { describe, expect, onTestFinished, test } from "vitest";
import { listen } from "../../app/listen.ts";
import { checkPermissions } from "../../modules/access/grants.ts";
import { scopesNeededFor } from "../../modules/apps/oauth/grants.ts";
import { revokeToken } from "../../modules/apps/tokens.ts";
import { sha256 } from "../../platform/crypto/crypto.ts";
import { appJwt } from "../../test-support/app-jwt.ts";
import { openBrowser } from "../../test-support/browser.ts";
import { startWorld } from "../../test-support/world.ts";

const callback = "https://app.example/path";
const dashboard = { client_id: "dashboard-id", client_secret: "dashboard-secret" };
const bot = { client_id: "bot-id", client_secret: "bot secret+/" };
const verifier = "v".repeat(43);
const pkce = { code_challenge: hash("sha256", verifier, "base64url"), code_challenge_method: "S256" };
const deviceGrant = "urn:ietf:params:oauth:grant-type:device_code";
const accept = { Accept: "application/json" };
const form = (fields) => String(new URLSearchParams(fields));
const sentBack = ({ headers }) => Object.fromEntries(new URL(headers.get("location")).searchParams);

async function start({ callbacks = [callback], name = "Dashboard" } = {}) {
  const world = await startWorld();
  const callback_urls = JSON.stringify(callbacks);
  await world.write(async (db) => {
    await db.updateTable("oauth_apps").set({ callback_urls, name }).execute();
    await db
      .updateTable("apps")
      .set({ callback_urls, client_id: bot.client_id, secret_hash: sha256(bot.client_secret) })
      .execute();
  });
  const path = (query) => `/login/oauth/authorize?${form({ client_id: dashboard.client_id, ...query })}`;
  const consent = (query = {}, token = "bo", decision = "authorize") =>
    world.request(`POST ${path(query)}`, { body: form({ token, decision }) });
  const code = async (query = {}) => sentBack(await consent(query)).code;
  const exchange = async (body) => {
    const answer = await world.request("POST /login/oauth/access_token", { body, headers: accept });
    expect(answer.status).toBe(200);
    return answer.body;
  };
  return {
    world,
    path,
    consent,
    code,
    exchange,
    ask: (query = {}) => world.request(`GET ${path(query)}`),
    appToken: async () => exchange({ ...bot, code: await code({ client_id: bot.client_id }) }),
    refresh: ({ refresh_token }, client: object = bot) =>
      exchange({ ...client, grant_type: "refresh_token", refresh_token }),
    device: async (body = {}, from?) =>
      (
        await world.request("POST /login/device/code", {
          body: { client_id: dashboard.client_id, ...body },
          headers: accept,
          from,
        })
      ).body,
    poll: ({ device_code }, client_id = dashboard.client_id) =>
      exchange({ client_id, device_code, grant_type: deviceGrant }),
    enter: ({ user_code }, fields = {}, from?) =>
      world.request("POST /login/device", {
        body: form({ user_code, token: "bo", decision: "authorize", ...fields }),
        from,
      }),
    status: async ({ access_token }, target = "/user") =>
      (await world.request(`GET ${target}`, { token: access_token })).status,
    suspend: (suspended_at: string | null = world.now) =>
      world.write((db) => db.updateTable("accounts").set({ suspended_at }).where("login", "=", "bo").execute()),
    rows: (table) => world.write((db) => db.selectFrom(table).selectAll().execute()),
  };
}

async function serve(server) {
  const listener = await listen(server, { host: "127.0.0.1", port: 0 });
  onTestFinished(() => listener.close());
  return listener.url;
}

describe("the web flow", () => {
  test("gives a token with the scopes that were asked for, once", async () => {
    const { world, consent, exchange } = await start();
    const answer = await consent({ scope: "user:email repo,repo", state: "a b&\n", ...pkce });
    const { code, state } = sentBack(answer);
    expect([answer.status, state]).toEqual([303, "a b&\n"]);

    const body = { ...dashboard, code, code_verifier: verifier, redirect_uri: callback };
    const answers = await Promise.all([exchange(body), exchange(body)]);
    expect(answers).toMatchObject([
      { access_token: expect.stringMatching(/^gho_/), scope: "repo,user:email", token_type: "bearer" },
      { error: "bad_verification_code" },
    ]);
    const user = await world.request("GET /user", { token: answers[0].access_token });
    expect([user.body.login, user.headers.get("x-oauth-scopes")]).toEqual(["bo", "repo, user:email"]);
  });

  test("the page escapes its text, and cannot be framed or cached", async () => {
    const { ask } = await start({ name: "<script>x</script>" });
    const { text, headers } = await ask({ redirect_uri: `${callback}?a="><img>` });
    expect(text).toContain("&lt;script&gt;");
    expect(text).not.toMatch(/<script|<img/);
    expect(Object.fromEntries(headers)).toMatchObject({
      "content-security-policy": expect.stringMatching(/^default-src 'none'.*frame-ancestors 'none'/),
      "cache-control": "no-store",
      "referrer-policy": "same-origin",
    });
  });

  test("denying needs no token, and a link cannot plant a code", async () => {
    const { consent } = await start();
    const answer = await consent({ state: "s", redirect_uri: `${callback}?keep=1&code=planted` }, "", "deny");
    expect(sentBack(answer)).toEqual({
      keep: "1",
      error: "access_denied",
      error_description: expect.any(String),
      state: "s",
    });
  });

  test.for([
    [{ scope: "rpeo" }, "invalid_scope"],
    [{ response_type: "token" }, "unsupported_response_type"],
    [{ ...pkce, code_challenge_method: "plain" }, "invalid_request"],
    [{ code_challenge: pkce.code_challenge }, "invalid_request"],
    [{ ...pkce, code_challenge: "short" }, "invalid_request"],
  ] as const)("%j is sent back with %s", async ([query, error]) => {
    const { ask } = await start();
    expect(sentBack(await ask({ ...query, state: "s" }))).toMatchObject({ error, state: "s" });
  });

  test.for([
    ["no secret", pkce, { client_secret: "" }, "incorrect_client_credentials"],
    ["a wrong secret", pkce, { client_secret: "x" }, "incorrect_client_credentials"],
    ["another client", pkce, bot, "bad_verification_code"],
    ["another redirect URI", pkce, { redirect_uri: `${callback}/sub` }, "redirect_uri_mismatch"],
    ["no verifier", pkce, { code_verifier: "" }, "bad_verification_code"],
    ["a wrong verifier", pkce, { code_verifier: "w".repeat(43) }, "bad_verification_code"],
    ["a verifier but no challenge", {}, {}, "bad_verification_code"],
    ["an unknown grant type", pkce, { grant_type: "password" }, "unsupported_grant_type"],
  ] as const)("a code with %s gives no token", async ([, query, change, error]) => {
    const { code, exchange } = await start();
    const answer = await exchange({ ...dashboard, code: await code(query), code_verifier: verifier, ...change });
    expect(answer).toEqual({ error, error_description: expect.any(String) });
  });

  test("a wrong verifier uses the code up", async () => {
    const { code, exchange } = await start();
    const body = { ...dashboard, code: await code(pkce) };
    await exchange(body);
    expect((await exchange({ ...body, code_verifier: verifier })).error).toBe("bad_verification_code");
  });

  test("a code lives ten minutes", async () => {
    const { world, code, exchange } = await start();
    const [first, second] = [await code(), await code()];
    world.advance(599);
    expect(await exchange({ ...dashboard, code: first })).toHaveProperty("access_token");
    world.advance(1);
    expect((await exchange({ ...dashboard, code: second })).error).toBe("bad_verification_code");
  });
});

describe("redirect URIs", () => {
  const loopback = "http://127.0.0.1/cb";
  test.for([
    [
      dashboard,
      [callback],
      [callback, `${callback}/sub/other`, `${callback}?next=%2Fhome`],
      [
        "https://app.example/",
        `${callback}ology`,
        `${callback}/../x`,
        `${callback}/%2e%2E/x`,
        `${callback}/..;/x`,
        `${callback}/..%2fx`,
        `${callback}/%252e%252e/x`,
        `${callback}/.\t./x`,
        `${callback}\\..\\x`,
        `${callback}#x`,
        "https://app.example:8443/path",
        "http://app.example/path",
        "https://app.example.other.example/path",
        "https://sub.app.example/path",
        "https://app.example@other.example/path",
        "https://me@app.example/path",
        "//app.example/path",
        "http://127.0.0.1/path",
      ],
    ],
    [dashboard, [loopback], ["http://127.0.0.1:1234/cb"], ["http://127.0.0.1:1234/x", "http://localhost/cb"]],
    [
      dashboard,
      [],
      ["http://localhost:1/x", "http://[::1]:2/"],
      ["", callback, "http://localhost.other.example/", "javascript://localhost/%0Ax"],
    ],
    [
      bot,
      [callback, loopback],
      [callback, loopback, ""],
      [`${callback}/sub`, `${callback}?a=1`, "http://127.0.0.1:1234/cb"],
    ],
  ] as const)("of %j with the callbacks %j", async ([{ client_id }, callbacks, good, bad]) => {
    const { ask, consent } = await start({ callbacks: [...callbacks] });
    for (const redirect_uri of good)
      expect((await consent({ client_id, redirect_uri })).status, redirect_uri).toBe(303);
    for (const redirect_uri of bad) {
      for (const { status, headers } of [
        await ask({ client_id, redirect_uri }),
        await consent({ client_id, redirect_uri }, "", "deny"),
      ])
        expect([status, headers.get("location")], redirect_uri).toEqual([400, null]);
    }
  });

  test("an unknown client gets a page", async () => {
    const { status, headers, text } = await (await start()).ask({ client_id: "nobody", redirect_uri: callback });
    expect([status, headers.get("location")]).toEqual([404, null]);
    expect(text).toContain("No app has this client_id.");
  });
});

describe("who may consent", () => {
  test("only the holder of a live classic token", async () => {
    const { world, consent } = await start();
    const tokens = [
      "wrong",
      await world.issue({ kind: "classic", user: "bo", expires_at: world.now }),
      await world.issue({ kind: "oauth", user: "bo", client_id: dashboard.client_id, scopes: ["repo"] }),
      await world.issue({ kind: "fine_grained", user: "bo" }),
      await world.issue({ kind: "app_user", user: "bo", app: "deploy-bot" }),
      await world.issue({ kind: "installation", account: "acme", app: "deploy-bot" }),
      await appJwt(world),
    ];
    for (const token of tokens) {
      const { status, text } = await consent({}, token);
      expect([status, text.includes("<form"), text.includes(token)]).toEqual([403, true, false]);
    }
  });

  test("a token grants only what it holds", async () => {
    const { world, consent, device, enter } = await start();
    const token = await world.issue({ kind: "classic", user: "bo", scopes: ["public_repo", "user"] });
    expect((await consent({ scope: "user:email" }, token)).status).toBe(303);
    expect((await consent({ scope: "repo user" }, token)).text).toContain("lacks: repo.");
    expect((await consent({ client_id: bot.client_id }, token)).text).toContain("lacks: repo.");
    expect((await enter(await device({ scope: "repo" }), { token })).text).toContain("lacks: repo.");
  });

  test("the scopes that an app's or a fine-grained token's permissions call for open every operation that those permissions do", () => {
    const beyond = [];
    for (const [id, rule] of Object.entries(accessTable)) {
      if (!rule.tokens.some((kind) => kind === "app-user" || kind === "fine-grained") || rule.scopes.length === 0)
        continue;
      for (const needs of rule.permissions.length > 0 ? rule.permissions : [[]]) {
        const permissions = checkPermissions(Object.fromEntries(needs.map(({ name, level }) => [name, level])));
        const held = scopesNeededFor({ scopes: null, permissions: JSON.stringify(permissions) }).flatMap(
          (scope) => scopeTable[scope],
        );
        if (!rule.scopes.some((scope) => held.includes(scope))) beyond.push(id);
      }
    }
    expect(beyond).toEqual([]);
  });

  test.for(["suspended", "deleted"])("a user who is %s gets no token by any grant", async (fate) => {
    const { world, code, device, enter, appToken, consent, exchange, poll, refresh, suspend } = await start();
    await world.write((db) => db.updateTable("oauth_apps").set({ owner_id: 1 }).execute());
    const [webCode, codes, pair] = [await code(), await device(), await appToken()];
    await enter(codes);
    if (fate === "suspended") await suspend();
    else await world.write((db) => db.deleteFrom("accounts").where("login", "=", "bo").execute());

    const answers = [await exchange({ ...dashboard, code: webCode }), await poll(codes), await refresh(pair)];
    expect(answers.map(({ error }) => error)).toEqual(
      fate === "suspended"
        ? Array(3).fill("access_denied")
        : ["bad_verification_code", "incorrect_device_code", "bad_refresh_token"],
    );
    expect((await consent()).status).toBe(403);
  });
});

describe("app user tokens", () => {
  test("reach only where the app is installed, for eight hours, and can be refreshed after that", async () => {
    const { world, appToken, refresh, status } = await start();
    const pair = await appToken();
    expect(pair).toEqual({
      access_token: expect.stringMatching(/^ghu_/),
      expires_in: 28_800,
      refresh_token: expect.stringMatching(/^ghr_/),
      refresh_token_expires_in: 15_897_600,
      scope: "",
      token_type: "bearer",
    });
    world.advance(28_799);
    expect([await status(pair), await status(pair, "/repos/acme/vault")]).toEqual([200, 404]);
    world.advance(1);
    expect(await status(pair)).toBe(401);
    await appToken();
    const { access_token: token } = await refresh(pair);
    const write = await world.request("POST /repos/acme/widgets/statuses/main", { token, body: { state: "success" } });
    expect([write.status, write.body.creator.login]).toEqual([201, "bo"]);
  });

  test("repository_id limits a token to one repository, also after a refresh", async () => {
    const { world, code, exchange, refresh, status } = await start();
    await world.write((db) => db.updateTable("installations").set({ selected: 0 }).execute());
    const limited = async (repository_id) =>
      exchange({ ...bot, repository_id, code: await code({ client_id: bot.client_id }) });
    const vault = async (pair) => status(await pair, "/repos/acme/vault");
    expect([await vault(limited(2)), await vault(limited(1)), await vault(limited(99))]).toEqual([200, 404, 404]);
    expect([await vault(refresh(await limited(2))), await vault(refresh(await limited(1)))]).toEqual([200, 404]);
    expect((await limited("vault")).error).toBe("invalid_request");
    expect((await exchange({ ...dashboard, repository_id: 2, code: await code() })).error).toBe("invalid_request");
  });

  test("a refresh ends both old tokens", async () => {
    const { appToken, refresh, status } = await start();
    const old = await appToken();
    const fresh = await refresh(old);
    expect([await status(old), await status(fresh), (await refresh(old)).error]).toEqual([
      401,
      200,
      "bad_refresh_token",
    ]);
  });

  test("a refresh token ends with a revocation, or after six months", async () => {
    const { world, appToken, refresh, rows } = await start();
    const [early, late, revoked] = [await appToken(), await appToken(), await appToken()];
    const { id } = (await rows("tokens")).find((row) => row.hash === sha256(revoked.access_token));
    await world.write((_, tx) => revokeToken(tx, id));
    expect((await refresh(revoked)).error).toBe("bad_refresh_token");
    world.advance(15_897_599);
    expect(await refresh(early)).toHaveProperty("access_token");
    world.advance(1);
    expect((await refresh(late)).error).toBe("bad_refresh_token");
  });

  test("a refresh needs the same client, and its secret unless a device began the chain", async () => {
    const { appToken, refresh, device, enter, poll } = await start();
    const { client_id } = bot;
    const fromWeb = await refresh(await appToken());
    expect((await refresh(fromWeb, dashboard)).error).toBe("bad_refresh_token");
    expect((await refresh(fromWeb, { client_id })).error).toBe("incorrect_client_credentials");

    const codes = await device({ client_id });
    await enter(codes);
    expect(await refresh(await refresh(await poll(codes, client_id), { client_id }), { client_id })).toHaveProperty(
      "access_token",
    );
  });

  test("a refresh that a suspension refused works after it", async () => {
    const { appToken, refresh, suspend } = await start();
    const pair = await appToken();
    await suspend();
    await refresh(pair);
    await suspend(null);
    expect(await refresh(pair)).toHaveProperty("access_token");
  });
});

describe("the token endpoint", () => {
  const line = "POST /login/oauth/access_token";

  test("takes a form, a query or Basic credentials, and answers with a form by default", async () => {
    const { world, code } = await start();
    const next = () => code({ client_id: bot.client_id });
    const basic = async (secret) =>
      world.request(line, {
        body: form({ code: await next() }),
        headers: { Authorization: `Basic ${btoa(`bot-id:${secret}`)}` },
      });
    const answers = [
      await world.request(line, { body: form({ ...bot, code: await next() }) }),
      await world.request(`${line}?${form({ ...bot, code: await next() })}`),
      await basic(bot.client_secret),
      await basic("bot+secret%2B%2F"),
    ];
    for (const { text, headers } of answers) {
      expect(text).toMatch(/^access_token=ghu_\w+&expires_in=28800&/);
      expect(headers.get("content-type")).toContain("x-www-form-urlencoded");
      expect(headers.get("cache-control")).toBe("no-store");
    }
    expect((await basic("wrong")).text).toMatch(/^error=incorrect_client_credentials&/);
  });

  test("it and the other pages refuse a malformed or large body", async () => {
    const { world } = await start();
    const bodies = ["{", "[]", '{"code":{"toString":1}}', "client_id=%00", `a=${"x".repeat(20_000)}`];
    for (const path of ["oauth/access_token", "oauth/authorize", "device/code", "device"]) {
      const answers = await Promise.all(bodies.map((body) => world.request(`POST /login/${path}`, { body })));
      expect(answers.map(({ status }) => status)).toEqual([400, 400, 400, 400, 413]);
    }
  });

  test("is not under the API's prefix", async () => {
    const { world } = await start();
    expect((await world.request("POST /api/v3/login/oauth/access_token")).status).toBe(404);
  });
});

describe("the device flow", () => {
  test("is pending, slows a hasty device down, and gives its token once", async () => {
    const { world, device, poll, enter, status } = await start();
    const codes = await device({ scope: "repo" });
    expect(codes).toMatchObject({ verification_uri: "http://forge.test/login/device", expires_in: 900, interval: 5 });
    expect((await poll(codes)).error).toBe("authorization_pending");
    world.advance(4);
    expect(await poll(codes)).toMatchObject({ error: "slow_down", interval: 10 });
    world.advance(10);
    expect((await poll(codes)).error).toBe("authorization_pending");

    expect((await enter({ user_code: codes.user_code.replace("-", " ").toLowerCase() })).status).toBe(200);
    expect((await enter(codes, { token: "cy" })).status).toBe(404);
    expect((await poll(codes, bot.client_id)).error).toBe("incorrect_device_code");
    expect(await status(await poll(codes), "/repos/acme/vault")).toBe(200);
    expect((await poll(codes)).error).toBe("incorrect_device_code");
  });

  test("ends with a denial or with time", async () => {
    const { world, device, poll, enter } = await start();
    const [denied, forgotten] = [await device(), await device()];
    await enter(denied, { decision: "deny", token: "" });
    expect([(await enter(denied)).status, (await poll(denied)).error]).toEqual([404, "access_denied"]);
    world.advance(900);
    await device();
    expect([(await enter(forgotten)).status, (await poll(forgotten)).error]).toEqual([404, "expired_token"]);
  });

  test("refuses an unknown client or scope", async () => {
    const { device } = await start();
    expect((await device({ client_id: "nobody" })).error).toBe("incorrect_client_credentials");
    expect((await device({ scope: "rpeo" })).error).toBe("invalid_scope");
  });

  test("bounds the open codes of an address and of a client", async () => {
    const { world, device } = await start();
    const granted = async (from, count) =>
      (await Promise.all(Array.from({ length: count }, () => device({}, from)))).filter(({ error }) => !error).length;
    expect(await granted("192.0.2.0", 105)).toBe(100);
    for (let host = 1; host < 10; host++) expect(await granted(`192.0.2.${host}`, 100)).toBe(100);
    expect((await device({}, "192.0.2.10")).error).toBe("slow_down");
    world.advance(900);
    expect(await granted("192.0.2.0", 1)).toBe(1);
  });

  test("stops an address after fifty wrong codes, for an hour", async () => {
    const { world, device, enter } = await start();
    for (let tries = 0; tries < 50; tries++) expect((await enter({ user_code: "AAAA-AAAA" })).status).toBe(404);
    const codes = await device();
    expect([(await enter(codes)).status, (await enter(codes, {}, "192.0.2.1")).status]).toEqual([429, 200]);
    world.advance(3600);
    expect((await enter(await device())).status).toBe(200);
  });

  test.for([
    ["oauth-app", dashboard.client_id, { scopes: ["repo"] }],
    [
      "github-app",
      bot.client_id,
      { expiresAt: "2026-01-01T20:00:00.000Z", refreshToken: expect.stringMatching(/^ghr_/) },
    ],
  ] as const)("gives @octokit/auth-oauth-device a token for an %s", async ([clientType, clientId, expected]) => {
    const { world, enter } = await start();
    const request = octokitRequest.defaults({ baseUrl: `${await serve(world)}/api/v3` });
    const options = { clientType, clientId, scopes: ["repo"], request, onVerification: (codes) => enter(codes) };
    const auth = createOAuthDeviceAuth(options as never);
    expect(await auth({ type: "oauth" })).toMatchObject(expected);
    expect((await request("GET /user", { request: { hook: auth.hook } })).data.login).toBe("bo");
  });
});

test("codes and refresh tokens are stored as hashes, and swept once expired", async () => {
  const { world, code, device, appToken, rows } = await start();
  const tables = () => Promise.all(["authorization_codes", "device_codes", "refresh_tokens"].map(rows));
  const { device_code, user_code } = await device();
  const secrets = [await code(), device_code, user_code, user_code.replace("-", ""), (await appToken()).refresh_token];
  const stored = JSON.stringify(await tables());
  expect(secrets.filter((secret) => stored.includes(secret))).toEqual([]);
  world.advance(15_897_600);
  await device();
  expect((await tables()).map(({ length }) => length)).toEqual([0, 1, 0]);
});

describe("in Chromium", () => {
  test("a user mistypes, authorizes, and then denies", async (context) => {
    const { world, path, exchange, status } = await start({ callbacks: ["http://127.0.0.1/cb"] });
    const visits = [];
    const client = await serve({
      fetch: (request) => {
        if (request.url.includes("/cb")) visits.push([request.method, request.headers.get("referer")]);
        return new Response("Welcome");
      },
    });
    const url =
      (await serve(world)) + path({ redirect_uri: `${client}/cb`, scope: "repo read:org", state: "s", ...pkce });
    const { page, problems } = await openBrowser(context);
    const press = async (name) => {
      await page.getByRole("button", { name }).click();
      await page.waitForURL(`${client}/**`);
      return Object.fromEntries(new URL(page.url()).searchParams);
    };

    await page.goto(url);
    expect(await page.getByRole("listitem").allTextContents()).toEqual([
      expect.stringMatching(/^read:org Read/),
      expect.stringMatching(/^repo Read/),
    ]);
    await page.getByLabel("Your classic token").fill("wrong");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").textContent()).toContain("unknown");
    await page.getByLabel("Your classic token").fill("bo");
    const { code, state } = await press("Authorize");
    expect([state, await status(await exchange({ ...dashboard, code, code_verifier: verifier }))]).toEqual(["s", 200]);

    await page.goto(url);
    expect(await press("Deny")).toMatchObject({ error: "access_denied", state: "s" });
    expect(visits).toEqual(Array(2).fill(["GET", null]));
    expect(problems).toEqual([expect.stringContaining("403")]);
  });

  test("a user connects a device", async (context) => {
    const { world, device, poll, status } = await start();
    const codes = await device({ client_id: bot.client_id });
    const url = await serve(world);
    const { page, problems } = await openBrowser(context);
    await page.goto(`${url}/login/device`);
    await page.getByLabel("The code that your device shows").fill(codes.user_code);
    await page.getByRole("button", { name: "Continue" }).click();
    await page.getByLabel("Your classic token").fill("bo");
    expect(await page.getByRole("listitem").allTextContents()).toContain("Contents (repository) read and write");
    await page.getByRole("button", { name: "Authorize" }).click();
    await page.getByRole("heading", { name: "Device connected" }).waitFor();
    expect(await status(await poll(codes, bot.client_id))).toBe(200);
    expect(problems).toEqual([]);
  });
});
