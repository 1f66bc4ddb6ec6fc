import type { Schemas } from "@forgeline/contract";
import { NotFound } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import { presentLicense } from "../../repos/index.ts";
import { type CommunityFile, communityFilesOf, identifyConduct, linksOf } from "./files.ts";

export const getCommunityProfile: Handler<"getCommunityProfile"> = async ({ db, repo, view }) => {
  if (repo.parent_id !== null) throw new NotFound();
  const { docs, ...files } = await communityFilesOf(db, repo);
  const { conduct } = files;
  const recommended = [repo.description, repo.license, ...Object.values(files)];
  const linked = (file: CommunityFile | undefined): Schemas["CommunityFile"] => (file ? linksOf(file, view) : null);
  return {
    status: 200,
    body: {
      health_percentage: Math.floor((100 * recommended.filter(Boolean).length) / recommended.length),
      description: repo.description,
      documentation: linked(docs)?.html_url ?? null,
      files: {
        code_of_conduct: conduct ? { ...(await identifyConduct(db, conduct)), ...linksOf(conduct, view) } : null,
        code_of_conduct_file: linked(conduct),
        contributing: linked(files.contributing),
        issue_template: linked(files.issueTemplate),
        pull_request_template: linked(files.pullTemplate),
        license: repo.license === null ? null : presentLicense(repo.license, view),
        readme: linked(files.readme),
      },
      updated_at: repo.pushed_at,
    },
  };
};
