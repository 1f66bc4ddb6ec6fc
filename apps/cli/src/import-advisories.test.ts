import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { scratchFolder, widgetScripting } from "@forgeline/server/test-support";
import { zipSync } from "fflate";
import { expect, test } from "vitest";
import { forgeline, serve } from "./test-support.ts";

const epss = "#model_version:v1,score_date:2025-12-01T00:00:00+0000\ncve,epss,percentile\nCVE-2025-900001,0.5,1.0\n";
const cwe = 'CWE-ID,Name,Status\r\n79,"Scripting, cross-site",Stable,\r\n';
const json = (fields) => JSON.stringify({ ...widgetScripting, ...fields }, null, 2);

function folderWith(files) {
  const folder = scratchFolder();
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  const data = join(folder, "data");
  const run = (kind, ...names) =>
    forgeline(["import", kind, ...names.map((name) => join(folder, name)), "--data", data]);
  return { data, run };
}

test("folders, zips and CSV files are imported before a server starts and beside it", async () => {
  const { data, run } = folderWith({
    "osv/deep/a.json": Buffer.from(`\uFEFF${json({ id: "A" }).replaceAll("\n", "\r\n")}`, "utf16le"),
    "osv/README.md": "Not a record",
    "all.zip": zipSync({ "b.json": Buffer.from(`[${json({ id: "B" })},${json({ id: "A" })}]`) }),
    "epss.csv.gz": gzipSync(epss),
    "cwe.csv.zip": zipSync({ "1000.csv": Buffer.from(cwe) }),
  });
  await run("advisories", "osv");
  await run("epss", "epss.csv.gz");
  const { url } = await serve(["--data", data]);
  const list = async () => (await fetch(`${url}/advisories`)).json();
  expect(await list()).toHaveLength(1);

  expect(await run("advisories", "all.zip")).toEqual({
    code: 0,
    stdout: "1 added, 0 updated, 1 unchanged, 0 rejected.\n",
    stderr: "",
  });
  await run("cwe", "cwe.csv.zip");
  const shared = { epss: [{ percentage: 0.5, percentile: "1" }], cwes: [{ name: "Scripting, cross-site" }] };
  expect(await list()).toMatchObject([
    { ghsa_id: "B", ...shared },
    { ghsa_id: "A", ...shared },
  ]);
});

test("each rejected record is named with its cause, and the rest are kept", async () => {
  const vector = { id: "V", severity: [{ type: "CVSS_V3", score: "CVSS:3.1/AV:N" }] };
  const { run } = folderWith({
    "cut.json": "{",
    "list.json": `[${json({ modified: "today" })},7,${json(vector)},${json({ id: "A" })}]`,
    "epss.csv": `${epss}CVE-2025-900002,7,0.1\n`,
  });
  const { code, stdout, stderr } = await run("advisories", "cut.json", "list.json");
  expect([code, stdout]).toEqual([1, "1 added, 0 updated, 0 unchanged, 4 rejected.\n"]);
  expect(stderr).toMatch(
    /cut.json: this is not valid JSON.*\n.*6j7m: modified: .*\n.*record 2: .*\n.*V: severity: .*base metric/,
  );
  expect((await run("epss", "epss.csv")).stderr).toContain('epss.csv:4: CVE-2025-900002: "7" is not a number');
  expect((await run("cwe", "epss.csv")).stderr).toContain("the columns CWE-ID, Name");
});

test.each([
  ["missing.json", "no such file"],
  ["cut.zip", "cannot be read"],
  ["empty", "no .json file"],
])("the path %s stops the import before it writes", async (name, cause) => {
  const { data, run } = folderWith({ "a.json": json(), "cut.zip": "PK", "empty/notes.txt": "" });
  expect(await run("advisories", "a.json", name)).toMatchObject({ code: 1, stderr: expect.stringContaining(cause) });
  expect(existsSync(data)).toBe(false);
});
