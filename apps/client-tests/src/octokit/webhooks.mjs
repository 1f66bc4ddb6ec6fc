import { once } from "node:events";
import { createServer } from "node:http";
import { Octokit } from "@octokit/rest";
import { createNodeMiddleware, Webhooks } from "@octokit/webhooks";

const webhooks = new Webhooks({ secret: "the receiver's secret" });
const outcome = new Promise((resolve) => {
  webhooks.on("issues.opened", ({ payload }) => resolve({ title: payload.issue.title, sender: payload.sender.login }));
  webhooks.onError(({ message }) => resolve({ refused: message }));
});
const receiver = createServer(createNodeMiddleware(webhooks, { path: "/" })).listen(0, "127.0.0.1");
await once(receiver, "listening");

const octokit = new Octokit({ baseUrl: process.env.GITHUB_API_URL, auth: process.env.FORGELINE_TOKEN });
const repo = { owner: "acme", repo: "widgets" };
const config = { url: `http://127.0.0.1:${receiver.address().port}/`, content_type: "json", secret: process.argv[2] };
const { data: hook } = await octokit.rest.repos.createWebhook({ ...repo, events: ["issues"], config });
await octokit.rest.issues.create({ ...repo, title: "Größe ✓" });

console.log(JSON.stringify(await outcome));
await octokit.rest.repos.deleteWebhook({ ...repo, hook_id: hook.id });
receiver.close();
