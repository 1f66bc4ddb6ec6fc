import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { startServer } from "../server.ts";
import { driverFor } from "./driver.ts";

const server = await startServer();
const { gh, refusal } = driverFor(server);

test("a gist is created, listed, edited, renamed, cloned and deleted", async () => {
  for (const name of ["one", "two", "three"]) writeFileSync(join(server.home, `${name}.txt`), `${name}\n`);
  const url = (await gh("gist create one.txt two.txt --desc Numbers")).trim();
  const id = url.split("/").at(-1);
  expect(await gh("gist list")).toContain(`${id}\tNumbers\t2 files\tsecret`);
  expect(await gh("gist list --filter two --include-content")).toContain(id);
  expect(await gh("gist list --public")).toBe("");

  await gh(`gist edit ${url} --add three.txt`);
  await gh(`gist edit ${id} --remove two.txt`);
  await gh(`gist rename ${id} one.txt first.txt`);
  expect(await gh(`gist view ${id} --files`)).toBe("first.txt\nthree.txt\n");
  await gh(`gist clone ${id} numbers`);
  expect(readFileSync(join(server.home, "numbers/first.txt"), "utf8")).toBe("one\n");

  await gh(`gist delete ${id} --yes`);
  expect(await refusal(`gist view ${id}`)).toContain("not found");
});
