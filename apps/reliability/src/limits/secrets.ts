import assert from "node:assert/strict";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { mebibyte } from "../memory.ts";
import { pushFolder } from "./pushes.ts";
import { assertNames, type TrialContext, type Trials, untilJobsDone } from "./trial.ts";

/** Each starts a match of some rule over and over, and never ends it. */
const baits = [
  "xoxb-a-",
  "postgres://",
  "mongodb://a:",
  "https://a",
  `secret_access_key${" ".repeat(2000)}`,
  `-----BEGIN ${"PRIVATE"} KEY-----${"A".repeat(9000)}`,
  `SG.${"a".repeat(100)}.${"a".repeat(300)} `,
  "ghp_",
];

export function secretTrials(context: TrialContext): Trials {
  const { server, quick } = context;
  return {
    async "a push of texts that are slow to scan for secrets, with a secret in its last file"() {
      const [name, secret] = ["baits", `npm_${"7".repeat(36)}`];
      const security_and_analysis = { secret_scanning_push_protection: { status: "enabled" } };
      assert.equal((await server.send("POST /orgs/acme/repos", { name })).status, 201);
      assert.equal((await server.send(`PATCH /repos/acme/${name}`, { security_and_analysis })).status, 200);
      const { failed, output } = await pushFolder(context, name, 1, async (clone) => {
        const size = quick ? mebibyte / 4 : 10 * mebibyte;
        for (const [index, bait] of baits.entries())
          await writeFile(join(clone, `${index}.txt`), Buffer.alloc(size, bait));
        await writeFile(join(clone, "last.env"), secret);
      });
      // Only the full size is beyond the budget.
      assert.equal(failed, quick, output);
      assertNames(output, quick ? "last.env:1" : "scanned afterwards");
      await untilJobsDone(server);
      const alerts = await server.send(`GET /repos/acme/${name}/secret-scanning/alerts?secret_type=npm_access_token`);
      assert.equal(alerts.body.length, quick ? 0 : 1);
    },
  };
}
