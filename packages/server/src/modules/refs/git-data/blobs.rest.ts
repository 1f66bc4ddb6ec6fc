import { decodeContent } from "../../../git/base64.ts";
import { describeObject } from "../../../git/objects.ts";
import { assertNotEmpty } from "../../../git/refs.ts";
import { NotFound } from "../../../kernel/errors.ts";
import { type Context, type Handler, handlerWith } from "../../../kernel/http/handler.ts";
import { nodeId } from "../../../kernel/http/node-id.ts";
import { screenFiles } from "../../secret-scanning/index.ts";
import { encodedBlobReply, rawBlobReply } from "../blob-replies.ts";
import { objectLink } from "../git-presenters.ts";
import { storeBlob } from "./objects.ts";

const bytesOf = ({ encoding, content }: Context<"createBlob">["body"]): Buffer =>
  encoding === "base64" ? decodeContent(content) : Buffer.from(content);

export const createBlob: Handler<"createBlob"> = handlerWith(
  {
    prepare: (context: Context<"createBlob">) =>
      screenFiles(context, () => [{ path: "", content: bytesOf(context.body), before: [] }]),
  },
  async ({ tx, repo, body, view, prepared: secretsFound }) => {
    if (secretsFound) throw secretsFound;
    const link = objectLink("blob", await storeBlob(tx, repo, bytesOf(body)), repo, view);
    return { status: 201 as const, body: link, headers: { Location: link.url } };
  },
);

export const getBlob: Handler<"getBlob"> = async ({ db, repo, params, variant, view }) => {
  await assertNotEmpty(db, repo.id);
  const sha = params.file_sha.toLowerCase();
  const facts = await describeObject(db, repo.id, sha);
  if (facts?.type !== "blob") throw new NotFound();
  const blob = { repoId: repo.id, sha, size: facts.size };
  if (variant === "raw") return rawBlobReply(db, blob);
  return encodedBlobReply(db, blob, {
    ...objectLink("blob", sha, repo, view),
    node_id: nodeId("B", repo.id, sha),
    size: blob.size,
    encoding: "base64" as const,
  });
};
