import {
  type AnyDb,
  addColumns,
  childOf,
  createIndexes,
  createTable,
  id,
  integer,
  linkTo,
  optionalChildOf,
  optionalInteger,
  optionalText,
  text,
  times,
  zero,
} from "../../platform/db/schema-builder.ts";
import { addReactionSubject } from "./reactions.ts";

export async function releases(db: AnyDb): Promise<void> {
  const repo_id = childOf("repos");
  await createTable(
    db,
    "releases",
    {
      id,
      repo_id,
      author_id: linkTo("accounts"),
      tag_name: text,
      published_tag: optionalText,
      target_commitish: text,
      name: optionalText,
      body: optionalText,
      draft: zero,
      prerelease: zero,
      immutable: zero,
      make_latest: text,
      latest: optionalInteger,
      published_at: optionalText,
      ...times,
    },
    {
      unique: [
        ["repo_id", "published_tag"],
        ["repo_id", "latest"],
      ],
      indexes: [["repo_id", "draft", "created_at", "id"], ["author_id"]],
    },
  );
  await createTable(
    db,
    "release_assets",
    {
      id,
      release_id: childOf("releases"),
      uploader_id: linkTo("accounts"),
      name: text,
      name_key: text,
      label: optionalText,
      content_type: text,
      size: integer,
      sha256: text,
      download_count: zero,
      ...times,
    },
    { unique: [["release_id", "name_key"]], indexes: [["uploader_id"]] },
  );
  await addColumns(db, "stored_files", { release_asset_id: optionalChildOf("release_assets") });
  await createIndexes(db, "stored_files", { unique: [["release_asset_id"]] });
  await addReactionSubject(db, "release_id", "releases");
  await createTable(db, "immutable_release_settings", { repo_id }, { primary: ["repo_id"] });
  await createTable(db, "locked_tags", { repo_id, name: text, deletable: zero }, { primary: ["repo_id", "name"] });
}
