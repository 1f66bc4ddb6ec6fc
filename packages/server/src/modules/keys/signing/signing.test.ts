import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { encodeCommit, parseCommit } from "../../../git/format.ts";
import { realGit } from "../../../test-support/git.ts";
import { requireProgram } from "../../../test-support/programs.ts";
import { outcome, Pushes, widgets } from "../../../test-support/ref-rules.ts";
import { scratchFolder } from "../../../test-support/scratch.ts";
import { startWorld } from "../../../test-support/world.ts";
import { Verifier } from "../index.ts";

const merge = (world, fields = {}) =>
  world.request(`POST ${widgets}/merges`, { token: "bo", body: { base: "main", head: "feature/faster", ...fields } });

test("git verifies a merge with the key that was published before it, and a copy of the store does too", async (context) => {
  requireProgram(context, "ssh-keygen");
  const git = realGit(context);
  const world = await startWorld();
  const published = await world.must("GET /ext/signing-key");
  const { sha, commit } = (await merge(world, { commit_message: "Fusionné\r\n\ngpgsig none" })).body;
  const { payload, signature } = commit.verification;
  expect(commit).toMatchObject({
    author: { name: "Bo Example" },
    committer: { name: published.name, email: published.email },
    verification: { verified: true, reason: "valid", verified_at: world.now },
  });

  const signers = join(scratchFolder(), "signers");
  writeFileSync(signers, `${published.allowed_signers}\n`);
  expect(
    git(["hash-object", "-w", "-t", "commit", "--stdin"], encodeCommit(parseCommit(Buffer.from(payload)), signature)),
  ).toBe(sha);
  git(["config", "gpg.ssh.allowedSignersFile", signers]);
  expect(() => git(["verify-commit", sha])).not.toThrow();

  const copy = await startWorld({ snapshot: await world.forgeline.snapshot() });
  expect(await copy.must("GET /ext/signing-key")).toEqual(published);
  expect((await copy.must(`GET ${widgets}/git/commits/${sha}`)).verification.verified).toBe(true);
});

test("a signed merge meets required_signatures, and vouches for no other commit", async () => {
  const pushes = await Pushes.start();
  const { world } = pushes;
  await pushes.protect();
  await world.must(`POST ${widgets}/branches/main/protection/required_signatures`);
  expect(await outcome(merge(world))).toContain(`${await pushes.head("feature/faster")} has none (unsigned)`);
  // All that this branch has beyond main is another signed merge.
  await pushes.create("heads/side");
  await pushes.move("ada");
  await merge(world, { base: "side", head: "main" });
  const { status, body } = await merge(world, { head: "side" });
  expect(status).toBe(201);

  const { author, committer, message, verification } = body.commit;
  const { signature, payload } = verification;
  expect(await outcome(pushes.move("bo", await pushes.commit({ author, committer, message })))).toContain("(unsigned)");
  expect(await outcome(pushes.move("bo", await pushes.commit({ author, committer, message, signature })))).toContain(
    "(invalid)",
  );
  const header = `gpgsig ${signature.trimEnd().replaceAll("\n", "\n ")}`;
  const orphan = parseCommit(Buffer.from(payload.replace("\nparent", `\n${header}\nparent`)));
  const verifier = new Verifier({ db: world.forgeline.services.store.read, now: world.now });
  expect(await verifier.verify(orphan)).toMatchObject({ payload, reason: "invalid" });
});
