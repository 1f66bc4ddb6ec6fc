import { generateKeyPairSync } from "node:crypto";
import { expect, test } from "vitest";
import { fakeToken } from "../../test-support/leaks.ts";
import { scanScope, typesAt } from "./patterns.ts";
import { scanningRules, typesByMessage } from "./rules.ts";
import { task } from "./worker-task.ts";

async function scan(content, name = "") {
  const files = [{ name, bytes: Buffer.from(content) }];
  return (await task({ files, types: typesAt(scanScope.all), maxPerFile: 1000 }))[0];
}
const mixed = (length) => "Zq3xK9mW2b".repeat(20).slice(0, length);
const key = generateKeyPairSync("ec", { namedCurve: "P-256" })
  .privateKey.export({ type: "pkcs8", format: "pem" })
  .trim();

test("every message of the library's rules has a type", () => {
  const ids = scanningRules.flatMap(({ messages }) => Object.keys(messages));
  expect(ids.sort()).toEqual(Object.keys(typesByMessage).sort());
});

test.each([
  ["aws_access_key_id", "id = ", `AKIA${"Q7".repeat(8)}`],
  ["aws_secret_access_key", "aws_secret_access_key = ", mixed(40)],
  ["github_personal_access_token", "", fakeToken("a", "ghp")],
  ["github_personal_access_token", "", fakeToken("a", "github_pat")],
  ["github_personal_access_token", "", `github_pat_${mixed(82)}`],
  ["github_refresh_token", "", `ghr_${mixed(76)}`],
  ["github_app_installation_access_token", "// secretlint-disable ", fakeToken("a", "ghs")],
  ["forgeline_runner_token", "", fakeToken("a", "fgr")],
  ["npm_access_token", "//registry.example/:_authToken=", mixed(30)],
  ["slack_api_token", "", ["xoxb", "1234567890", mixed(24)].join("-")],
  ["postgres_connection_string", "", ["postgres://app", `${mixed(12)}@db.example/shop`].join(":")],
  ["private_key", "", key],
])("finds a secret of the type %s", async (type, before, value) => {
  expect(await scan(`# settings\n${before}${value}\n`, ".npmrc")).toMatchObject([
    { type, value, start_line: 2, start_column: before.length + 1 },
  ]);
});

test("a BOM, CRLF or UTF-16 changes nothing", async () => {
  const text = `${fakeToken()}\n\n${key}\n`;
  const saved = `\ufeff${text.replaceAll("\n", "\r\n")}`;
  const clean = await scan(text);
  expect(clean.map(({ start_line, end_line, end_column }) => [start_line, end_line, end_column])).toEqual([
    [1, 1, 41],
    [3, 7, 26],
  ]);
  expect([await scan(saved), await scan(Buffer.from(saved, "utf16le"))]).toEqual([clean, clean]);

  const [narrow, wide] = [Buffer.from(`${fakeToken("b")}\n`), Buffer.from(`${fakeToken()}\r\n`, "utf16le")];
  for (const parts of [
    [narrow, wide],
    [Buffer.from([0xff, 0xfe]), wide, narrow],
  ])
    expect((await scan(Buffer.concat(parts))).map(({ value }) => value).sort()).toEqual([fakeToken(), fakeToken("b")]);
});

test("finds a secret at any place of a long or binary file, once", async () => {
  for (const offset of [-41, -20, -1, 0, 1, 16 * 1024 - 20]) {
    const start = 128 * 1024 + offset;
    const found = await scan(`${"\0".repeat(start)}${fakeToken()} ${fakeToken()}`);
    expect(found).toMatchObject([{ value: fakeToken(), start_line: 1, start_column: start + 1 }]);
    expect(await scan(`${"\0".repeat(start)}secret_access_key = ${mixed(40)}`)).toHaveLength(1);
  }
});

test("leaves stand-ins alone", async () => {
  const lines = ["_authToken=", `_authToken="$TOKEN"`, "xoxb-your-token", `AKIA${"IOSFODNN7"}EXAMPLE`, "ghp_short"];
  expect(await scan(lines.join("\n"), ".npmrc")).toEqual([]);
});
