import { expect, test } from "vitest";
import { startServer } from "./server.ts";

const server = await startServer({ expectedMisses: ["GET /expected"] });

test("Go trusts the certificate, and gh has the token", async () => {
  expect((await server.run("gh", ["api", "user", "--jq", ".login"])).stdout).toBe("ada\n");
});

test("Python's strict verification accepts the certificate", async () => {
  const script = `
import os, ssl, urllib.request
context = ssl.create_default_context()
context.verify_flags |= ssl.VERIFY_X509_STRICT
print(urllib.request.urlopen(os.environ["FORGELINE_URL"] + "/healthz", context=context).status)`;
  expect((await server.run("python", ["-c", script])).stdout).toBe("200\n");
});

test("an unimplemented route is noticed, unless it was expected", async () => {
  for (const path of ["/expected", "/unexpected", "/repos/acme/absent"]) {
    expect((await server.api(`GET ${path}`)).status).toBe(404);
  }
  expect(server.takeMisses()).toEqual(["GET /unexpected"]);
});

test("so is a GraphQL field that the schema lacks, but not a missing record", async () => {
  for (const query of ["{ viewer { shoeSize } }", '{ user(login: "nobody") { id } }']) {
    await server.api("POST /graphql", { query });
  }
  expect(server.takeMisses()).toEqual(["GraphQL User.shoeSize"]);
});
