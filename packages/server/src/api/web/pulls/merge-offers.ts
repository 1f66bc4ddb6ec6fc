// What the merge box says and offers. Each form is judged again by its operation.

import { repoRole } from "../../../modules/access/index.ts";
import { identityOf } from "../../../modules/accounts/index.ts";
import {
  currentPullOf,
  type MergeBlocker,
  type MethodOutlook,
  mergeOutlookOf,
  messageOfMerge,
  offersBranchUpdate,
} from "../../../modules/pulls/index.ts";
import type { PageContext } from "../context.ts";
import type { PullPage } from "./frame.tsx";
import { isShownTo, readableBy } from "./shown-blockers.ts";

export interface MethodOffer extends MethodOutlook {
  /** What the commit would say. A rebase has none, nor has a message that is too long to edit. */
  message?: string | undefined;
}

export interface OpenOffers {
  /** Those that the caller may see, each once. */
  blockers: { reason: string; ruleset: string | undefined }[];
  isBlocked: boolean;
  isPending: boolean;
  isBehind: boolean;
  /** Empty if the caller may not merge. */
  methods: MethodOffer[];
  hasBypass: boolean;
  may: Record<"merge" | "update" | "rebase" | "enableAutoMerge" | "disableAutoMerge" | "setDraft", boolean>;
}

const maxEditedMessage = 65_536;

/** Whether the caller is the author or a writer, with a token that may write pull requests. */
async function mayEdit(page: PageContext, { pull, params }: PullPage): Promise<boolean> {
  if (!(await page.may("updatePull", params))) return false;
  return page.user?.id === pull.user.id || (await page.admit("getPull", { params })).repo.role >= repoRole.write;
}

export async function loadOpenOffers(page: PageContext, of: PullPage): Promise<OpenOffers> {
  const { repo, pull, params } = of;
  const context = await page.admit("getPull", { params });
  const [{ db, now }, { actor }, stored] = [context, page.viewer, await currentPullOf(context)];
  const outlook = await mergeOutlookOf({ db, repo: context.repo, actor, now }, stored);
  const merge = await page.may("mergePull", params);
  const readable = await readableBy(page, of, outlook.blockers);
  const shown = outlook.blockers.filter((blocker) => merge || isShownTo(readable, blocker));
  const describe = ({ reason, source }: MergeBlocker) => ({
    reason,
    ruleset: readable.rulesets.get(source?.id ?? null),
  });

  const readsCommits = merge && (await page.may("listPullCommits", params));
  const methods: MethodOffer[] = [];
  for (const one of merge ? outlook.methods : []) {
    const message =
      actor && readsCommits && one.passesWithBypass && one.method !== "rebase"
        ? await messageOfMerge(db, context.repo, stored, one.method, identityOf(actor, now), {})
        : undefined;
    methods.push({ ...one, message: message && message.length <= maxEditedMessage ? message : undefined });
  }

  const isPending = outlook.blockers.some(({ type }) => type === "unknown");
  const isBlocked = outlook.blockers.length > 0 && !isPending;
  const update =
    (await offersBranchUpdate(context, stored, outlook.needsUpdate)) && (await page.may("updatePullBranch", params));
  const isEditor = await mayEdit(page, of);
  return {
    blockers: [...new Map(shown.map((one) => [one.reason, describe(one)])).values()],
    isBlocked,
    isPending,
    isBehind: stored.merge_base_sha !== stored.base_sha,
    methods,
    hasBypass: outlook.hasBypass,
    may: {
      merge,
      update,
      rebase: update && pull.rebaseable === true,
      enableAutoMerge:
        isBlocked && !pull.auto_merge && !!repo.allow_auto_merge && (await page.may("enableAutoMerge", params)),
      disableAutoMerge: isEditor,
      setDraft: isEditor,
    },
  };
}

export type HeadParams = { owner: string; repo: string; ref: string };

/** The head branch, if deleting it loses no commit and closes no other pull request here. */
export async function deletableHead(page: PageContext, { repo, pull }: PullPage): Promise<HeadParams | undefined> {
  const { repo: home, ref, sha, label } = pull.head;
  if (!home || pull.state === "open" || ref === home.default_branch) return undefined;
  const params = { owner: home.owner.login, repo: home.name };
  if (!(await page.may("deleteRef", { ...params, ref: `heads/${ref}` }))) return undefined;
  const branch = await page.optional("getBranch", { params: { ...params, branch: ref } });
  if (branch?.commit.sha !== sha) return undefined;
  const others = await page.optional("listPulls", { params: repo.params, query: { head: label, per_page: 1 } });
  return others?.length ? undefined : { ...params, ref: `heads/${ref}` };
}

export type ClosedOffers = Record<"deleteBranch" | "restoreBranch", boolean>;

export async function loadClosedOffers(page: PageContext, of: PullPage): Promise<ClosedOffers> {
  const [{ params }, home] = [of, of.pull.head.repo];
  const { head_deleted } = await currentPullOf(await page.admit("getPull", { params }));
  return {
    deleteBranch: (await deletableHead(page, of)) !== undefined,
    restoreBranch:
      home !== null &&
      head_deleted === 1 &&
      (await page.may("createRef", { owner: home.owner.login, repo: home.name })),
  };
}
