// A user's program, which has installed forgeline. Its argument is the URL of a server seeded with examples/acme.yaml.
import assert from "node:assert/strict";
import { createRequire } from "node:module";
import { createClient, unwrap } from "forgeline/client";
import { seal } from "forgeline/client/seal";

const baseUrl = process.argv[2];
const client = createClient({ baseUrl, token: "ada-admin" });
assert.equal((await unwrap(client.GET("/user"))).login, "ada");

// The server opens what it is sent, so this loads libsodium on both sides.
const params = { path: { owner: "acme", repo: "widgets", secret_name: "DEPLOY_KEY" } };
const key = await unwrap(client.GET("/repos/{owner}/{repo}/actions/secrets/public-key", { params }));
const body = await seal(key, "hunter2");
await unwrap(client.PUT("/repos/{owner}/{repo}/actions/secrets/{secret_name}", { params, body }));

const require = createRequire(import.meta.url);
const served = await (await fetch(`${baseUrl}/openapi.json`)).json();
assert.deepEqual(served.paths, require("forgeline/openapi.json").paths);
assert.ok("/orgs/{org}/dependabot/secrets" in require("forgeline/openapi.github.json").paths);
assert.ok("users" in require("forgeline/seed.schema.json").properties);
assert.ok("limits" in require("forgeline/settings.schema.json").properties);
