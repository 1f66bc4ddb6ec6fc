import { expect, onTestFinished, test, vi } from "vitest";
import { realGit } from "../../../test-support/git.ts";
import { Gpg } from "../../../test-support/gpg.ts";
import { startWorld } from "../../../test-support/world.ts";

const api = "/repos/acme/widgets/git";
const armored = (text) => `-----BEGIN PGP SIGNATURE-----\n\n${text}\n-----END PGP SIGNATURE-----\n`;

async function start(email = "ada@example.com") {
  const world = await startWorld();
  const tree = (await world.must(`GET ${api}/trees/main`)).sha;
  const author = { name: "Ada Éxample", email, date: "2026-01-01T15:00:00+03:00" };
  const identity = `Ada Éxample <${email}> 1767268800 +0300`;
  const payload = `tree ${tree}\nauthor ${identity}\ncommitter ${identity}\n\nSigned ✓`;
  const commit = (signature, message = "Signed ✓") =>
    world.must(`POST ${api}/commits`, { body: { message, tree, author, signature } });
  const reasonFor = async (signature, message?) => (await commit(signature, message)).verification.reason;
  return { world, payload, commit, reasonFor };
}

async function withKey(context, { email = "ada@example.com", userId = `Ada <${email}>`, ...options } = {}) {
  const gpg = new Gpg(context);
  const scene = await start(email);
  const key = gpg.generate(userId, options);
  const sign = () => gpg.run(["--armor", "--detach-sign", "--local-user", key], scene.payload);
  const upload = (token = "ada") =>
    scene.world.must("POST /user/gpg_keys", { token, body: { armored_public_key: gpg.export(key) } });
  return { ...scene, gpg, key, sign, upload };
}

test.for(["ed25519", "rsa2048"])(
  "a commit that gpg signed with %s is valid, until a byte changes",
  async (algorithm, context) => {
    const { world, payload, commit, reasonFor, sign, upload } = await withKey(context, { algorithm });
    await upload();
    const signature = sign();
    const { sha, verification } = await commit(signature);
    const stored = payload.replace("\n\n", `\ngpgsig ${signature.trimEnd().replaceAll("\n", "\n ")}\n\n`);

    expect(verification).toEqual({
      verified: true,
      reason: "valid",
      signature,
      payload,
      verified_at: expect.any(String),
    });
    expect(sha).toBe(realGit(context)(["hash-object", "-t", "commit", "--stdin"], stored));
    expect((await world.must(`GET /repos/acme/widgets/commits?sha=${sha}`))[0].commit.verification).toEqual(
      verification,
    );
    expect(await reasonFor(signature, "signed ✓")).toBe("invalid");
  },
);

test("a subkey signs for its primary key, until it is revoked", async (context) => {
  const { world, gpg, key, reasonFor, sign, upload } = await withKey(context, { usage: "cert" });
  gpg.addSubkey(key, "ed25519", "sign");
  const signature = sign();
  const { id } = await upload();
  expect(await reasonFor(signature)).toBe("valid");

  await world.must(`DELETE /user/gpg_keys/${id}`);
  gpg.revokeSubkey(key, 1);
  await upload();
  expect(await reasonFor(signature)).toBe("invalid");
});

test("a key is unknown until the committer adds it", async (context) => {
  const { world, commit, sign, upload } = await withKey(context);
  await upload("bo");
  const { url, verification } = await commit(sign());
  expect(verification.reason).toBe("unknown_key");
  await upload();
  expect((await world.must(`GET ${url}`)).verification.reason).toBe("valid");
});

test("the committer's address must be a user's, and verified", async (context) => {
  const { world, reasonFor, sign, upload } = await withKey(context, { email: "ada@example.org" });
  await upload();
  expect(await reasonFor(sign())).toBe("no_user");
  await world.must("POST /user/emails", { body: { emails: ["ada@example.org"] } });
  expect(await reasonFor(sign())).toBe("unverified_email");
});

test("the key must name the committer's address", async (context) => {
  const { reasonFor, sign, upload } = await withKey(context, { userId: "Ada <other@example.org>" });
  await upload();
  expect(await reasonFor(sign())).toBe("bad_email");
});

test("a key that has given up signing does not verify", async (context) => {
  const { gpg, key, reasonFor, sign, upload } = await withKey(context);
  const signature = sign();
  gpg.run(["--command-fd", "0", "--expert", "--edit-key", key], "change-usage\nS\nQ\nsave\n");
  await upload();
  expect(await reasonFor(signature)).toBe("not_signing_key");
});

test("a key expires with no write in between", async (context) => {
  const { world, commit, sign, upload } = await withKey(context, { expires: "1y" });
  const { expires_at } = await upload();
  const { url } = await commit(sign());
  expect((await world.must(`GET ${url}`)).verification.reason).toBe("valid");
  world.advance((Date.parse(expires_at) - Date.parse(world.now)) / 1000);
  expect((await world.must(`GET ${url}`)).verification.reason).toBe("expired_key");
});

test.each([
  ["unsigned", undefined],
  ["unknown_signature_type", "-----BEGIN SIGNED MESSAGE-----"],
  ["malformed_signature", "-----BEGIN SSH SIGNATURE-----\nAAAA\n-----END SSH SIGNATURE-----"],
  ["malformed_signature", "-----BEGIN PGP SIGNATURE-----\n\niHUEABYK"],
  ["gpgverify_error", armored("rubbish")],
])("the reason is %s for %j", async (reason, signature) => {
  expect(await (await start()).reasonFor(signature)).toBe(reason);
});

test("a verifier that cannot be loaded is reported, and the commit is stored", async () => {
  const { reasonFor } = await start();
  vi.doMock("openpgp", () => Promise.reject(new Error("The module is missing.")));
  onTestFinished(() => vi.doUnmock("openpgp"));
  expect(await reasonFor(armored("rubbish"))).toBe("gpgverify_unavailable");
});
