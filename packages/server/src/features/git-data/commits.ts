import { Invalid, NotFound } from "../../domain/errors.ts";
import { draftCommit } from "../../domain/git/commits.ts";
import { objectId } from "../../domain/git/format.ts";
import { readCommit } from "../../domain/git/history.ts";
import { identityOf, readIdentity } from "../../domain/git/identity.ts";
import { describeObjects, typeOfObject, writeObject } from "../../domain/git/objects.ts";
import { assertNotEmpty } from "../../domain/git/refs.ts";
import { Verifier } from "../../domain/git/verification.ts";
import { type Context, type Handler, handlerWith } from "../../http/handler.ts";
import { presentGitCommit } from "../../http/presenters/git.ts";

const emptyTree = Buffer.alloc(0);

const missing = (field: string, message: string): Invalid => new Invalid({ field, code: "invalid", message }, message);

export const createGitCommit: Handler<"createGitCommit"> = handlerWith(
  {
    async prepare(context: Context<"createGitCommit">) {
      const { body, actor, now } = context;
      const author = readIdentity("author", body.author, identityOf(actor, now));
      const committer = readIdentity("committer", body.committer, author);
      // Git too drops a parent that is named twice.
      const parents = [...new Set(body.parents?.map((sha) => sha.toLowerCase()))];
      const draft = draftCommit(
        { tree: body.tree.toLowerCase(), parents, author, committer, message: body.message },
        body.signature,
      );
      return { ...draft, verification: await new Verifier(context).verify(draft.commit) };
    },
  },
  async ({ db, repo, view, prepared: { content, commit, verification } }) => {
    await assertNotEmpty(db, repo.id);
    // Git knows the empty tree without its being stored.
    if (commit.tree === objectId("tree", emptyTree)) await writeObject(db, repo.id, "tree", emptyTree);
    const objects = await describeObjects(db, repo.id, [commit.tree, ...commit.parents]);
    if (objects.get(commit.tree)?.type !== "tree") throw missing("tree", "Tree SHA does not exist");
    if (commit.parents.some((sha) => objects.get(sha)?.type !== "commit")) {
      throw missing("parents", "Parent SHA does not exist or is not a commit object");
    }
    await writeObject(db, repo.id, "commit", content);
    const body = presentGitCommit(commit, verification, repo, view);
    return { status: 201 as const, body, headers: { Location: body.url } };
  },
);

export const getGitCommit: Handler<"getGitCommit"> = async (context) => {
  const { db, repo, params, view } = context;
  await assertNotEmpty(db, repo.id);
  const sha = params.commit_sha.toLowerCase();
  if ((await typeOfObject(db, repo.id, sha)) !== "commit") throw new NotFound();
  const commit = await readCommit(db, repo.id, sha);
  return { status: 200, body: presentGitCommit(commit, await new Verifier(context).verify(commit), repo, view) };
};
