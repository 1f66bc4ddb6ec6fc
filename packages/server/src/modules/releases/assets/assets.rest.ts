import { redirectTo, signedUrl } from "../../../kernel/http/downloads.ts";
import { type Context, type Handler, handlerWith, pageReply, type Reply } from "../../../kernel/http/handler.ts";
import { paginate } from "../../../platform/db/paging.ts";
import { accountsById } from "../../accounts/index.ts";
import { presentAsset } from "../presenters.ts";
import { loadAsset, loadRelease, selectAssets } from "../queries.ts";
import type { Asset, Release } from "../tables.ts";
import { addAsset, checkAssetUpload, editAsset, removeAsset } from "./assets.ts";
import { assetFiles } from "./download.ts";

const maxTypeLength = 255;

async function reply(
  { db, repo, view }: Pick<Context<"getReleaseAsset">, "db" | "repo" | "view">,
  release: Release,
  asset: Asset,
): Promise<Reply<"updateReleaseAsset">> {
  const uploader = (await accountsById(db, [asset.uploader_id])).get(asset.uploader_id);
  return { status: 200, body: presentAsset(asset, uploader, release, repo, view) };
}

export const listReleaseAssets: Handler<"listReleaseAssets"> = async (context) => {
  const { db, repo, params, page, view } = context;
  const release = await loadRelease(context, params.release_id);
  const assets = await paginate(selectAssets(db, [release.id]), page);
  const uploaders = await accountsById(
    db,
    assets.rows.map(({ uploader_id }) => uploader_id),
  );
  return pageReply(assets, view, (asset) => presentAsset(asset, uploaders.get(asset.uploader_id), release, repo, view));
};

export const getReleaseAsset: Handler<"getReleaseAsset"> = async (context) => {
  const { release, asset } = await loadAsset(context, context.params.asset_id);
  const wantsFile = context.headers.get("accept")?.toLowerCase().includes("application/octet-stream");
  return wantsFile ? redirectTo(signedUrl(context, assetFiles, asset.id)) : reply(context, release, asset);
};

export const uploadReleaseAsset: Handler<"uploadReleaseAsset"> = handlerWith(
  {
    async admitUpload(context) {
      const { db, repo, params, query, services } = context;
      await checkAssetUpload(db, await loadRelease(context, params.release_id), query.name);
      return { ownerId: repo.owner_id, limit: services.settings.max_asset_bytes };
    },
  },
  async (context: Context<"uploadReleaseAsset">) => {
    const { tx, repo, params, query, body, headers, view } = context;
    const release = await loadRelease(context, params.release_id);
    const contentType = headers.get("content-type")?.slice(0, maxTypeLength) || assetFiles.contentType;
    const asset = await addAsset(tx, release, { ...query, contentType, file: body });
    return { status: 201 as const, body: presentAsset(asset, tx.actor, release, repo, view) };
  },
);

export const updateReleaseAsset: Handler<"updateReleaseAsset"> = async (context) => {
  const { release, asset } = await loadAsset(context, context.params.asset_id);
  return reply(context, release, await editAsset(context.tx, release, asset, context.body));
};

export const deleteReleaseAsset: Handler<"deleteReleaseAsset"> = async (context) => {
  const { release, asset } = await loadAsset(context, context.params.asset_id);
  await removeAsset(context.tx, release, asset);
  return { status: 204 };
};
