import { scratchFolder } from "@forgeline/server/test-support";
import { expect, test } from "vitest";
import { acmeSeed, forgeline, serve } from "./test-support.ts";

async function start() {
  const data = scratchFolder();
  const server = await serve(["--data", data, "--seed", acmeSeed]);
  return { server, run: (line) => forgeline([...line.split(" "), "--data", data]) };
}

test("an enterprise, a team and a role take effect on a running server", async () => {
  const { server, run } = await start();
  const token = (await run("token create --user bo --scopes read:enterprise")).stdout.trim();
  const reads = () => server.status("/enterprises/globex-corp/enterprise-roles/2", token);

  expect((await run("enterprise create globex-corp --admins cy --organizations globex")).stdout).toBe("2\n");
  expect((await run("enterprise add-team globex-corp Lab --members bo,dee")).stdout).toBe("ent:lab\n");
  expect(await reads()).toBe(403);
  const role = "enterprise add-role 2 Reader --permissions read_enterprise_custom_enterprise_role --teams ent:lab";
  expect((await run(role)).stdout).toBe("2\n");
  expect(await reads()).toBe(200);
});

test("a mistake is named, and changes nothing", async () => {
  const { server, run } = await start();
  const role = "enterprise add-role acme-corp Logs --permissions read_enterprise_audit_log";
  for (const [line, message] of [
    ["enterprise create globex-corp --admins cy --organizations acme", '"acme" is in another'],
    ["enterprise add-team globex-corp Lab", 'There is no enterprise "globex-corp".'],
    [role, 'Did you mean "read_enterprise_audit_logs"?'],
    [`${role}s --users cy`, '"cy" is not an administrator of the enterprise'],
    [`${role}s --teams lab`, 'There is no team "lab"'],
  ]) {
    expect(await run(line)).toEqual({ code: 1, stdout: "", stderr: expect.stringContaining(message) });
  }
  expect(await server.status("/enterprises/acme-corp/enterprise-roles/2", "ada-admin")).toBe(404);
});
