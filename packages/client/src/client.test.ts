import { expect, test } from "vitest";
import { ApiError, unwrap } from "./index.ts";
import { seal } from "./seal.ts";
import { addPull, clientOf, empty, origin, scripted, startWorld, widgets } from "./test-support.ts";

test.for([origin, `${origin}/`, `${origin}/api/v3`])("calls the server at %s", async (baseUrl) => {
  const { client } = clientOf(await startWorld(), { baseUrl });
  expect(await unwrap(client.GET("/user"))).toMatchObject({ login: "ada" });
});

test("reads text as text, no content as undefined, and anything as asked", async () => {
  const { client } = clientOf(await startWorld());
  expect(await unwrap(client.GET("/zen"))).toMatch(/^[A-Z].+\.$/);
  expect(await unwrap(client.PUT("/user/starred/{owner}/{repo}", { params: { path: widgets } }))).toBeUndefined();
  expect(await unwrap(client.GET("/user", { parseAs: "text" }))).toContain('"login":"ada"');
});

test("sends a file as it is, and reads it back", async () => {
  const { client } = clientOf(await startWorld());
  const body = { tag_name: "files" };
  const release = await unwrap(client.POST("/repos/{owner}/{repo}/releases", { params: { path: widgets }, body }));
  const upload = (name, body, headers) => {
    const params = { path: { ...widgets, release_id: release.id }, query: { name } };
    return unwrap(client.POST("/repos/{owner}/{repo}/releases/{release_id}/assets", { params, body, headers }));
  };
  const bytes = new Uint8Array([0, 255, 10]);

  const asset = await upload("a.bin", bytes);
  expect(asset).toMatchObject({ size: 3, content_type: "application/octet-stream" });
  expect(await upload("a.txt", 'é"')).toMatchObject({ size: 3 });
  const blob = new Blob([bytes], { type: "image/png" });
  expect(await upload("a.png", blob)).toMatchObject({ size: 3, content_type: "image/png" });
  expect(await upload("a.zip", blob, { "content-type": "application/zip" })).toMatchObject({
    content_type: "application/zip",
  });
  const file = client.GET("/repos/{owner}/{repo}/releases/assets/{asset_id}", {
    params: { path: { ...widgets, asset_id: asset.id } },
    headers: { Accept: "application/octet-stream" },
    parseAs: "arrayBuffer",
  });
  expect(new Uint8Array(await unwrap(file))).toEqual(bytes);
});

test("a string stays JSON where the operation takes JSON", async () => {
  const { client, sent } = scripted([empty(204)]);
  await client.DELETE("/user/emails", { body: "ada@example.com" });
  expect(await sent[0].request.json()).toBe("ada@example.com");
});

test("reads a pull request as a diff", async () => {
  const world = await startWorld();
  const params = { path: { ...widgets, pull_number: (await addPull(world)).number } };
  const diff = clientOf(world).client.GET("/repos/{owner}/{repo}/pulls/{pull_number}", { params, accept: "diff" });
  expect(await unwrap(diff)).toMatch(/^diff --git a\/topic.txt/);
});

test("a ref with slashes stays one value, even where it ends like a route", async () => {
  const { client, sent } = clientOf(await startWorld());
  const params = { path: { ...widgets, ref: "feature/faster" } };
  await unwrap(client.POST("/repos/{owner}/{repo}/statuses/{ref}", { params, body: { state: "success" } }));
  const combined = await unwrap(client.GET("/repos/{owner}/{repo}/commits/{ref}/status", { params }));
  await client.GET("/repos/{owner}/{repo}/statuses/{ref}", { params: { path: { ...widgets, ref: "../a?b#c%2F" } } });

  expect(combined.state).toBe("success");
  expect(sent[2].request.url).toBe(`${origin}/repos/acme/widgets/statuses/..%2Fa%3Fb%23c%252F`);
});

test.for(["..", ".", "", undefined])("the path value %j is refused before anything is sent", async (name) => {
  const { client, sent } = scripted([empty(204)]);
  const params = { path: { ...widgets, environment_name: name } };
  const call = client.DELETE("/repos/{owner}/{repo}/environments/{environment_name}", { params });
  await expect(call).rejects.toThrow(/"environment_name" must not be/);
  expect(sent).toEqual([]);
});

test("a template is never sent unfilled", async () => {
  await expect(scripted([empty(204)]).client.GET("/users/{username}")).rejects.toThrow(/"username"/);
});

test("unwrap throws the refusal that the call returns", async () => {
  const { client } = clientOf(await startWorld());
  const result = await client.POST("/orgs/{org}/repos", { params: { path: { org: "acme" } }, body: { name: "vault" } });
  const thrown = await unwrap(result).catch((error) => error);

  expect(result.error.errors).toMatchObject([{ field: "name" }]);
  expect(thrown).toBeInstanceOf(ApiError);
  expect(thrown).toMatchObject({ status: 422, body: result.error, limit: undefined });
  expect(String(thrown)).toBe(`ApiError: 422: ${result.error.message}`);
});

test.for([
  () => new Response("<h1>Bad Gateway</h1>", { status: 502 }),
  () => empty(502, { "Content-Length": "0" }),
  () => Response.json(null, { status: 502 }),
])("a refusal without the contract's body still gives an error (%#)", async (answer) => {
  const { error } = await scripted([answer()], { retry: false }).client.GET("/user");
  expect(error).toEqual({ message: "HTTP 502", documentation_url: "", status: "502" });
});

test("the server opens a sealed value, and refuses one sealed to another key", async () => {
  const { client } = clientOf(await startWorld());
  const keyOf = (repo) =>
    unwrap(client.GET("/repos/{owner}/{repo}/actions/secrets/public-key", { params: { path: { ...widgets, repo } } }));
  const params = { path: { ...widgets, secret_name: "DEPLOY_KEY" } };
  const store = async (body) =>
    (await client.PUT("/repos/{owner}/{repo}/actions/secrets/{secret_name}", { params, body })).response.status;
  const [own, other] = [await keyOf("widgets"), await keyOf("vault")];

  expect(await store(await seal(own, "hünter2"))).toBe(201);
  expect(await store(await seal(own, Uint8Array.of(0, 255)))).toBe(204);
  expect(await store(await seal({ ...own, key: other.key }, "hunter2"))).toBe(422);
});
