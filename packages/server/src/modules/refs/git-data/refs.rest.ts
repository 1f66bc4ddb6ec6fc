import type { Schemas } from "@forgeline/contract";
import { assertNotEmpty, findRef, idInRef, type RefTarget, refsStartingWith } from "../../../git/refs.ts";
import { found, NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith, pageReply } from "../../../kernel/http/handler.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import type { View } from "../../../kernel/http/view.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { type Repo, repoUrl } from "../../repos/index.ts";
import { pusherOf } from "../../rules/index.ts";
import { encodePath, objectLink } from "../git-presenters.ts";
import { addRef, moveRef, prepareRef, removeRef, resumeRef } from "./refs.ts";

function presentRef(name: string, target: RefTarget, repo: Repo, view: View): Schemas["GitRef"] {
  const type = target.tag_sha ? "tag" : target.type;
  return {
    ref: name,
    node_id: nodeId("REF", repo.id, name),
    url: `${repoUrl(repo, view)}/git/${encodePath(name)}`,
    object: { type, ...objectLink(type, idInRef(target), repo, view) },
  };
}

export const getRef: Handler<"getRef"> = async ({ db, repo, params, view }) => {
  await assertNotEmpty(db, repo.id);
  const name = `refs/${params.ref}`;
  return { status: 200, body: presentRef(name, found(await findRef(db, repo.id, name)), repo, view) };
};

async function pageOfRefs({
  db,
  repo,
  params,
  page,
  view,
}: Context<"listMatchingRefs" | "getRefByUrl">): Promise<{ status: 200; body: Schemas["GitRef"][]; total: number }> {
  const refs = await paginate(refsStartingWith(db, repo.id, `refs/${params.ref}`).orderBy("name"), page);
  return pageReply(refs, view, (ref) => presentRef(ref.name, ref, repo, view));
}

export const getRefByUrl: Handler<"getRefByUrl"> = async (context) => {
  const { db, repo, params, view } = context;
  await assertNotEmpty(db, repo.id);
  const name = `refs/${params.ref}`;
  const target = await findRef(db, repo.id, name);
  if (target) return { status: 200, body: presentRef(name, target, repo, view), total: 1 };
  const reply = await pageOfRefs(context);
  if (reply.total === 0) throw new NotFound();
  return reply;
};

export const listMatchingRefs: Handler<"listMatchingRefs"> = async (context) => {
  await assertNotEmpty(context.db, context.repo.id);
  return pageOfRefs(context);
};

export const createRef: Handler<"createRef"> = handlerWith(
  {
    prepare: (context: Context<"createRef">) =>
      prepareRef(context, context.repo, context.body.sha, { name: context.body.ref, from: null }),
  },
  async ({ tx, viewer, repo, body, view, prepared }) => {
    const target = await addRef(tx, await resumeRef(tx, viewer, repo, prepared), repo, body.ref, body.sha);
    const ref = presentRef(body.ref, target, repo, view);
    return { status: 201 as const, body: ref, headers: { Location: ref.url } };
  },
);

export const updateRef: Handler<"updateRef"> = handlerWith(
  {
    prepare(context: Context<"updateRef">) {
      const { repo, params, body } = context;
      return prepareRef(context, repo, body.sha, { name: `refs/${params.ref}`, force: body.force });
    },
  },
  async ({ tx, viewer, repo, params, body, view, prepared }) => {
    const name = `refs/${params.ref}`;
    const target = await moveRef(tx, await resumeRef(tx, viewer, repo, prepared), repo, name, body);
    return { status: 200 as const, body: presentRef(name, target, repo, view) };
  },
);

export const deleteRef: Handler<"deleteRef"> = async (context) => {
  await removeRef(context.tx, pusherOf(context), context.repo, `refs/${context.params.ref}`);
  return { status: 204 };
};
