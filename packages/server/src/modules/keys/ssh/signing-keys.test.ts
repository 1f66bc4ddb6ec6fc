import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { requireProgram } from "../../../test-support/programs.ts";
import { Checkout } from "../../../test-support/remotes.ts";
import { scratchFolder } from "../../../test-support/scratch.ts";
import { newSshKey, sshKeyOf } from "../../../test-support/ssh-keys.ts";
import { startWorld } from "../../../test-support/world.ts";

const keys = "/user/ssh_signing_keys";
const widgets = "/repos/acme/widgets";

test("signing keys are kept apart from SSH keys, and anyone can list both", async () => {
  const world = await startWorld();
  const key = newSshKey();
  const add = (key, token = "ada") => world.request(`POST ${keys}`, { token, body: { key } });
  const { id, created_at } = await world.must("POST /user/keys", { body: { key, title: "Private title" } });
  const { body: added } = await add(`${key} ada@laptop\r\n`);
  expect(added).toMatchObject({ key, title: "ada@laptop" });
  for (const bad of [key, "ssh-ed25519 AAAA", sshKeyOf("sk-ssh-ed25519@openssh.com", Buffer.alloc(32, 1), "ssh:")])
    expect((await add(bad)).status).toBe(422);
  expect((await add(key, "bo")).status).toBe(201);

  expect((await world.request("GET /users/ada/keys")).body).toEqual([{ id, key, created_at }]);
  expect((await world.request("GET /users/ada/ssh_signing_keys")).body).toEqual([added]);
  expect((await world.request(`DELETE ${keys}/${added.id}`, { token: "bo" })).status).toBe(404);
  expect(await world.must(`GET ${keys}/${added.id}`)).toEqual(added);
  await world.must(`DELETE ${keys}/${added.id}`);
  expect(await world.must(`GET ${keys}`)).toEqual([]);
});

test("what git signs with the committer's signing key verifies, and meets required_signatures", async (context) => {
  const file = join(scratchFolder(), "key");
  execFileSync(requireProgram(context, "ssh-keygen"), ["-q", "-t", "ed25519", "-N", "", "-f", file]);
  const body = { key: readFileSync(`${file}.pub`, "utf8") };
  const checkout = await (await Checkout.start(context)).clone();
  const { world } = checkout;
  const signing = (...args) => checkout.git("-c", "gpg.format=ssh", "-c", `user.signingkey=${file}`, ...args);
  const conditions = { ref_name: { include: ["~DEFAULT_BRANCH"], exclude: [] } };
  const rules = [{ type: "required_signatures" }];
  await world.must(`POST ${widgets}/rulesets`, { body: { name: "Signed", enforcement: "active", conditions, rules } });
  await signing("commit", "-S", "--allow-empty", "-m", "Signed");
  await signing("tag", "-s", "-m", "Signed", "v2");

  // Neither another user's signing key nor the committer's SSH key counts.
  await world.must(`POST ${keys}`, { body });
  await world.must("POST /user/keys", { token: "bo", body });
  expect(await checkout.refused("push", "origin", "main")).toContain("unknown_key");
  const key = await world.must(`POST ${keys}`, { token: "bo", body });
  await checkout.git("push", "origin", "main", "v2");

  const [{ commit, parents }] = await world.must(`GET ${widgets}/commits`);
  expect(commit.verification).toMatchObject({ verified: true, reason: "valid", verified_at: world.now });
  const { object } = await world.must(`GET ${widgets}/git/ref/tags/v2`);
  expect((await world.must(`GET ${widgets}/git/tags/${object.sha}`)).verification.reason).toBe("valid");

  await world.must("POST /user/emails", { token: "bo", body: { emails: ["new@example.com"] } });
  const reasons = { "bo@example.com": "invalid", "new@example.com": "unverified_email", "no@example.com": "no_user" };
  for (const [email, reason] of Object.entries(reasons)) {
    const { signature } = commit.verification;
    const copy = {
      message: "Other",
      tree: commit.tree.sha,
      parents: [parents[0].sha],
      author: { name: "Bo", email },
      signature,
    };
    expect((await world.must(`POST ${widgets}/git/commits`, { body: copy })).verification.reason).toBe(reason);
  }
  await world.must(`DELETE ${keys}/${key.id}`, { token: "bo" });
  expect((await world.must(`GET ${widgets}/commits/main`)).commit.verification.reason).toBe("unknown_key");
});
