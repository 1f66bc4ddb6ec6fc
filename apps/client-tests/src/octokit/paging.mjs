import { Octokit } from "@octokit/rest";

const octokit = new Octokit({ baseUrl: process.env.GITHUB_API_URL, auth: process.env.FORGELINE_TOKEN });
const repo = { owner: "acme", repo: "vault" };
for (const name of ["A", "B", "C", "D", "E"]) {
  await octokit.rest.issues.create({ ...repo, title: name });
  await octokit.rest.actions.createRepoVariable({ ...repo, name, value: name });
}

const pagesOf = (method, field) =>
  octokit.paginate(method, { ...repo, per_page: 2 }, ({ data }) => [data.map((item) => item[field]).join("")]);

console.log(
  JSON.stringify({
    issues: await pagesOf(octokit.rest.issues.listForRepo, "title"),
    variables: await pagesOf(octokit.rest.actions.listRepoVariables, "name"),
  }),
);
