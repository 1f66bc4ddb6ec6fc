import { found, missing } from "../../../kernel/errors.ts";
import { byText, type GraphqlContext, loader, queryConnection, type Resolvers } from "../../../kernel/graphql/index.ts";
import { loadAccount } from "../../accounts/index.ts";
import type { InRepo, Repo } from "../../repos/index.ts";
import { selectAssignable } from "../assignees/queries.ts";
import { selectLabelsNamed } from "../labels/queries.ts";
import { type IssueChooser, type IssueTemplate, readIssueChooser } from "../templates.ts";
import { mayRead } from "./loaders.ts";
import { labelOrder } from "./shared-fields.ts";

type IssueTemplateSource = InRepo<IssueTemplate>;

declare module "@forgeline/contract/graphql" {
  interface Sources {
    IssueTemplate: IssueTemplateSource;
  }
}

const loadChooser = loader(
  async ({ db }, repos: Repo[]) => {
    const choosers: IssueChooser[] = [];
    for (const repo of repos) choosers.push(await readIssueChooser(db, repo));
    return choosers;
  },
  ({ id }) => id,
);

const chooserOf = async (context: GraphqlContext, repo: Repo): Promise<IssueChooser | undefined> =>
  mayRead(context, repo, 0) ? loadChooser(context, repo) : undefined;

export async function templateNamed(
  context: GraphqlContext,
  repo: Repo,
  name: string | null | undefined,
): Promise<IssueTemplate | undefined> {
  if (!name) return undefined;
  const { templates } = await loadChooser(context, repo);
  const template = templates.find((one) => one.name === name || one.filename === name);
  if (!template) throw missing("issueTemplate", `issue template named "${name.slice(0, 255)}"`);
  return template;
}

export const resolvers = {
  Repository: {
    issueTemplates: async (repo, _, context) =>
      (await chooserOf(context, repo))?.templates.map((template) => ({ ...template, repo })) ?? [],
    contactLinks: async (repo, _, context) => (await chooserOf(context, repo))?.contact_links ?? [],
    isBlankIssuesEnabled: async (repo, _, context) => (await chooserOf(context, repo))?.blank_issues_enabled ?? true,
  },
  IssueTemplate: {
    labels({ repo, labels }, args, { db }) {
      const query = selectLabelsNamed(db, repo.id, labels);
      return queryConnection(args, { query, ...labelOrder(args.orderBy) }).map((label) => ({ ...label, repo }));
    },
    assignees({ repo, assignees }, args, context) {
      const query = selectAssignable(context.db, repo, { logins: assignees, shownTo: context.viewer.visibility });
      return queryConnection(args, { query, order: [byText("login_key")] }).map(async ({ id }) =>
        found(await loadAccount(context, id)),
      );
    },
  },
} satisfies Resolvers;
