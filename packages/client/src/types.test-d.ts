// Checked by tsc, and never run.
import { expectTypeOf } from "vitest";
import { type Client, type ErrorBody, type Schemas, unwrap } from "./index.ts";

declare const client: Client;
declare function first<Item>(items: AsyncIterable<Item>): Item;
const params = { path: { owner: "acme", repo: "widgets" } };
const onMain = { path: { ...params.path, ref: "main" } };

const { data, error } = await client.GET("/repos/{owner}/{repo}", { params });
if (error) expectTypeOf(error).toEqualTypeOf<ErrorBody>();
else expectTypeOf(data).toEqualTypeOf<Schemas["FullRepository"]>();

expectTypeOf(await unwrap(client.GET("/zen"))).toEqualTypeOf<string>();
expectTypeOf(await unwrap(client.GET("/user", { parseAs: "text" }))).toEqualTypeOf<string>();
expectTypeOf(await unwrap(client.DELETE("/repos/{owner}/{repo}", { params }))).toEqualTypeOf<undefined>();

expectTypeOf(first(client.paginate("/users"))).toEqualTypeOf<Schemas["SimpleUser"]>();
expectTypeOf(first(client.paginate("/user/starred"))).toEqualTypeOf<Schemas["Repository"]>();
expectTypeOf(first(client.paginate("/user/starred", { accept: "star" }))).toEqualTypeOf<Schemas["StarredRepository"]>();
expectTypeOf(first(client.paginate("/repos/{owner}/{repo}/topics", { params }))).toEqualTypeOf<string>();
expectTypeOf(first(client.paginate("/repos/{owner}/{repo}/actions/secrets", { params }))).toEqualTypeOf<
  Schemas["Secret"]
>();
const commit = "/repos/{owner}/{repo}/commits/{ref}";
expectTypeOf((await client.GET(commit, { params: onMain })).data).toEqualTypeOf<
  Schemas["CommitWithFiles"] | undefined
>();
expectTypeOf((await client.GET(commit, { params: onMain, accept: "diff" })).data).toEqualTypeOf<string | undefined>();
const combined = "/repos/{owner}/{repo}/commits/{ref}/status";
expectTypeOf(first(client.paginate(combined, { params: onMain }))).toEqualTypeOf<Schemas["SimpleStatus"]>();
expectTypeOf(first(client.pages(combined, { params: onMain })).data).toEqualTypeOf<Schemas["CombinedStatus"]>();
expectTypeOf(first(client.poll(combined, { params: onMain })).data).toEqualTypeOf<Schemas["CombinedStatus"]>();

const pull = { params: { path: { ...params.path, pull_number: 1 } }, accept: "diff" } as const;
expectTypeOf((await client.GET("/repos/{owner}/{repo}/pulls/{pull_number}", pull)).data).toEqualTypeOf<
  string | undefined
>();
client.POST("/repos/{owner}/{repo}/releases/{release_id}/assets", {
  params: { path: { ...params.path, release_id: 1 }, query: { name: "app.zip" } },
  body: new Blob(["zip"]),
});

// @ts-expect-error: no such path
client.GET("/nowhere");
// @ts-expect-error: no such method on the path
client.DELETE("/zen");
// @ts-expect-error: the path's parameters are missing
client.GET("/repos/{owner}/{repo}");
// @ts-expect-error: the body is missing
client.POST("/user/repos");
// @ts-expect-error: no such field
client.POST("/user/repos", { body: { name: "sprockets", privat: true } });
// @ts-expect-error: no such query parameter
client.GET("/user/repos", { params: { query: { per_page: 1, srot: "created" } } });
// @ts-expect-error: the operation does not declare this media type
client.GET("/user/repos", { accept: "star" });
// @ts-expect-error: not a list
client.paginate("/user");
