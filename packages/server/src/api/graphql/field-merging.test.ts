import { expect, test } from "vitest";
import { graphql } from "../../test-support/graphql.ts";
import { startWorld } from "../../test-support/world.ts";

test("one key may have a type for each fragment, but not two meanings for one object", async () => {
  const world = await startWorld();
  const { number } = await world.must("POST /repos/acme/widgets/issues", { body: { title: "A" }, token: "ada" });
  const item = (fields) => `issueOrPullRequest(number: ${number}) { ${fields} }`;
  const ask = (fields) => graphql(world, `{ repository(owner: "acme", name: "widgets") { ${fields} } }`);
  const [issue, pull] = ["... on Issue { state }", "... on PullRequest { state }"];

  for (const fields of [item(`${issue} ${pull}`), `${item(issue)} ${item(pull)}`]) {
    expect((await ask(fields)).data).toEqual({ repository: { issueOrPullRequest: { state: "OPEN" } } });
  }
  const { errors } = await ask(`${item(issue)} ${item(`${pull} ... on Issue { state: title }`)}`);
  expect(errors).toMatchObject([{ message: expect.stringContaining('"state" and "title" are different fields') }]);
});
