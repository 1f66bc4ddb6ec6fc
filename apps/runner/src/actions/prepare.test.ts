import { once } from "node:events";
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { createClient } from "@forgeline/client";
import { addBranch, Checkout, claimNewJob, putFile, scratchFolder } from "@forgeline/server/test-support";
import { expect, onTestFinished, type TestContext, test } from "vitest";
import { type ActionSources, prepareActions } from "./index.ts";

const [gadgets, widgets] = ["/repos/acme/gadgets", "/repos/acme/widgets"];
const composite = (...uses: string[]): string =>
  JSON.stringify({ runs: { using: "composite", steps: uses.map((one) => ({ uses: one })) } });

/** `prepare` gives the folders that act gets for a job of acme/gadgets with these steps. */
async function startJob(context: TestContext) {
  const server = await Checkout.start(context);
  const { job, token } = await claimNewJob(server.world, undefined, "acme/gadgets");
  const client = createClient({ baseUrl: server.origin, token });
  async function prepare(steps: (string | object)[], sources: ActionSources = {}): Promise<Record<string, string>> {
    const definitions = steps.map((step) => (typeof step === "string" ? { uses: step } : { ...step }));
    const claimed = { ...job, steps: definitions.map((definition) => ({ number: 1, name: "", definition })) };
    const options = { client, folder: scratchFolder(), signal: context.signal, log() {}, ...sources };
    const { args } = await prepareActions(claimed, options);
    return Object.fromEntries(args.filter((arg) => arg.includes("=")).map((arg) => arg.split("=").slice(1)));
  }
  return { server, world: server.world, prepare };
}

/** Stands in for GitHub, where every repository named `tool` has an action, and `actions/checkout` is out of order. */
async function startGithub(checkout: Checkout) {
  symlinkSync("..", join(checkout.folder, "outward"));
  symlinkSync("action.yml", join(checkout.folder, "inward"));
  await checkout.git("init");
  await checkout.commit({ "action.yml": "name: GitHub's" });
  await checkout.git("archive", "--prefix=tool-1/", "-o", "tool.tar.gz", "HEAD");
  const requests: object[] = [];
  const server = createServer(({ url = "", headers }, response) => {
    requests.push({ url, authorization: headers.authorization });
    response.statusCode = url.includes("/tool/") ? 200 : url.includes("/checkout/") ? 503 : 404;
    response.end(readFileSync(join(checkout.folder, "tool.tar.gz")));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  onTestFinished(() => void server.close());
  return { requests, githubUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}` };
}

const definitionIn = (folder = ""): string => readFileSync(join(folder, "action.yml"), "utf8");

test("an action comes from the folder, else the server, else GitHub if that is allowed", async (context) => {
  const { server, world, prepare } = await startJob(context);
  const { requests, githubUrl } = await startGithub(server);
  const online = { githubUrl, allowGithubActions: true };
  await putFile(world, widgets, "main", "action.yml", "name: The server's");
  const actionsDir = scratchFolder();
  for (const name of ["acme/widgets", "acme/widgets@v2"]) {
    mkdirSync(join(actionsDir, name), { recursive: true });
    writeFileSync(join(actionsDir, name, "action.yml"), `name: ${name}`);
  }
  const local = await prepare(["Acme/Widgets@main", "acme/widgets@v2"], { ...online, actionsDir });
  expect(Object.values(local).map(definitionIn)).toEqual(["name: acme/widgets", "name: acme/widgets@v2"]);
  expect(definitionIn((await prepare(["acme/widgets@main"], online))["acme/widgets@main"])).toBe("name: The server's");
  await expect(prepare(["actions/upload-artifact@v4"], { githubUrl })).rejects.toThrow(
    /--allow-github-actions.*DIR\/actions\/upload-artifact@v4.*--actions-dir/s,
  );
  await expect(prepare(["acme/tool@v1"], online)).rejects.toThrow("never fetched from GitHub");
  await expect(prepare(["elsewhere/tool/../..@v1"], online)).rejects.toThrow("names no action");
  expect(requests).toEqual([]);

  const folder = (await prepare(["elsewhere/tool@release/1"], online))["elsewhere/tool@release/1"] ?? "";
  expect(requests).toEqual([{ url: "/elsewhere/tool/archive/release/1.tar.gz", authorization: undefined }]);
  expect(definitionIn(folder)).toBe("name: GitHub's");
  expect(["inward", "outward"].map((link) => existsSync(join(folder, link)))).toEqual([true, false]);
  await expect(prepare(["elsewhere/other@v1"], online)).rejects.toThrow("GitHub has no public repository");
  await expect(prepare(["elsewhere/checkout@v1"], online)).rejects.toThrow("answered 503");
  await expect(prepare(["elsewhere/tool/sub@v1"], online)).rejects.toThrow("has no action.yml");
  const { "actions/checkout@v4": checkout } = await prepare(["actions/checkout@v4"], online);
  expect(definitionIn(checkout)).toContain("main.cjs");
});

test("what composite actions use is fetched too, as far as the policy allows", async (context) => {
  const { world, prepare } = await startJob(context);
  await putFile(world, widgets, "main", "inner/action.yaml", `\xEF\xBB\xBF${composite("actions/checkout@v5")}\r\n`);
  await putFile(world, widgets, "main", "loop/action.yml", composite("acme/widgets/loop@main"));
  await putFile(world, widgets, "main", "image/action.yml", "runs: { using: docker, image: ../../Dockerfile }");
  await addBranch(world, gadgets, "build", "local/action.yml", composite("acme/widgets/inner@main"));
  // biome-ignore lint/suspicious/noTemplateCurlyInString: a workflow's expression
  const steps = [{ uses: "actions/checkout@v4", with: { ref: "${{ github.job }}", path: "src" } }, "./src/local"];
  expect(Object.keys(await prepare(steps))).toEqual([
    "actions/checkout@v4",
    "acme/widgets@main",
    "actions/checkout@v5",
  ]);
  expect(await prepare(["./local"])).toEqual({});
  await expect(prepare(["acme/widgets/loop@main"])).rejects.toThrow("nested more than 10 deep");
  await expect(prepare(["acme/widgets/image@main"])).rejects.toThrow("outside its repository");
  const { "acme/widgets@main": folder = "" } = await prepare(["acme/widgets/inner@main"]);
  expect(["loop", "image"].map((path) => existsSync(join(folder, path, "action.yml")))).toEqual([true, false]);

  await world.must(`PUT ${gadgets}/actions/permissions`, { body: { enabled: true, allowed_actions: "selected" } });
  await world.must(`PUT ${gadgets}/actions/permissions/selected-actions`, {
    body: { patterns_allowed: ["actions/checkout@v4", "!actions/checkout@v5"] },
  });
  await expect(prepare(steps)).rejects.toThrow("The action actions/checkout@v5 is not allowed");
});

test("a workspace's action is replaced by a copy only if its version is certain", async (context) => {
  const { world, prepare } = await startJob(context);
  const reading = (name: string) => `runs: { using: composite, steps: [{ shell: sh, run: "\${{ vars.${name} }}" }] }`;
  for (const branch of ["one", "two"]) await addBranch(world, gadgets, branch, "local/action.yml", reading(branch));
  const at = (ref: string, more = {}) => ({ uses: "actions/checkout@v4", with: { ref }, ...more });
  const isCopied = async (...steps: (string | object)[]) =>
    Object.keys(await prepare([...steps, "./local"])).length > 1;
  expect(await isCopied(at("one"))).toBe(true);
  expect(await isCopied(at("one"), at("two", { if: "failure()" }))).toBe(false);
  expect(await isCopied(at("one"), "./local", at("two"))).toBe(false);
});
