import { NotFound } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { Viewer } from "../../modules/access/index.ts";
import { currentPullOf, pullText } from "../../modules/pulls/index.ts";
import type { Repo } from "../../modules/repos/index.ts";
import { gitContextOf } from "../git-http/git-context.ts";
import { responseFor } from "../rest/large-bodies.ts";

/** `file` is as in `12.diff` or `12.patch`. */
export async function servePullText(call: Call, caller: Viewer, repo: Repo, file: string): Promise<Response> {
  const [, digits, variant] = /^(\d{1,15})\.(\w+)$/.exec(file) ?? [];
  if (variant !== "diff" && variant !== "patch") throw new NotFound();
  const { services, request } = call;
  const context = { ...gitContextOf(call, caller), services };
  const pull = await currentPullOf({
    ...context,
    db: services.store.read,
    repo,
    params: { pull_number: Number(digits) },
  });
  const { large } = await pullText(context, pull, variant);
  const headers = { "Content-Type": "text/plain; charset=utf-8" };
  return responseFor(request, { status: 200, body: null, file: large.file, headers }, headers);
}
