import type { GitRepo } from "../../git/refs.ts";
import { Forbidden, Refusal } from "../../kernel/errors.ts";
import type { Call, RawRoute } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { gitRepoOf } from "../../modules/gists/index.ts";
import type { Answer } from "../rest/answer.ts";
import { advertiseFetch, answerFetch } from "./fetch.ts";
import { admitGistPusher, answerGistPush, remoteGist } from "./gists.ts";
import { advertisePush, answerPush } from "./push.ts";
import { admitPusher, admitReader, challenge, remoteRoute } from "./remotes.ts";

const reply = (kind: string, body: Buffer | ReadableStream): Response =>
  new Response(body, { headers: { "Content-Type": `application/x-${kind}` } });

/** Git shows a refusal's text only if it is plain. */
const refuse = ({ status, body, headers }: Answer): Response =>
  new Response(`${JSON.parse(String(body)).message}\n`, {
    status,
    headers: { ...headers, ...(status === 401 && challenge), "Content-Type": "text/plain; charset=utf-8" },
  });

/** No form can send this type, so another site cannot use the credentials that a browser has kept. */
function assertSentByGit({ request }: Call, service: string): void {
  const type = `application/x-${service}-request`;
  if (request.headers.get("content-type") !== type) throw new Refusal(415, `The Content-Type must be ${type}.`);
}

/** Whoever has a gist's id may read it. */
async function openForFetch(call: Call, caller: Viewer): Promise<GitRepo> {
  const db = call.services.store.read;
  const gist = await remoteGist(db, call);
  return gist ? gitRepoOf(gist) : admitReader(db, call, caller);
}

async function openForPush(call: Call, caller: Viewer): Promise<{ repo: GitRepo; answer(): Promise<Buffer> }> {
  const db = call.services.store.read;
  const gist = await remoteGist(db, call);
  if (gist) {
    await admitGistPusher(db, caller, gist);
    return { repo: gitRepoOf(gist), answer: () => answerGistPush(call, caller, gist) };
  }
  const { repo } = await admitPusher(db, call, caller);
  return { repo, answer: () => answerPush(call, caller, repo) };
}

export const gitRoutes: RawRoute[] = [
  remoteRoute("get", "info/refs", refuse, async (call, caller) => {
    const service = new URLSearchParams(call.target.query).get("service");
    if (service === "git-receive-pack") {
      return reply(`${service}-advertisement`, await advertisePush(call, (await openForPush(call, caller)).repo));
    }
    if (service !== "git-upload-pack") throw new Forbidden("Only git's smart HTTP protocol is served.");
    return reply(`${service}-advertisement`, await advertiseFetch(call, await openForFetch(call, caller)));
  }),
  remoteRoute("post", "git-upload-pack", refuse, async (call, caller) => {
    const repo = await openForFetch(call, caller);
    assertSentByGit(call, "git-upload-pack");
    return reply("git-upload-pack-result", await answerFetch(call, caller, repo));
  }),
  remoteRoute("post", "git-receive-pack", refuse, async (call, caller) => {
    const { answer } = await openForPush(call, caller);
    assertSentByGit(call, "git-receive-pack");
    return reply("git-receive-pack-result", await answer());
  }),
];
