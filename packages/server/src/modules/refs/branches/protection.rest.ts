import { NotFound } from "../../../kernel/errors.ts";
import type { Handler } from "../../../kernel/http/handler.ts";
import type { WriteContext } from "../../../kernel/write.ts";
import type { Protection } from "../../rules/index.ts";
import {
  type OnBranch,
  presentChecks,
  presentProtection,
  presentRestrictions,
  presentReviews,
  presentSwitch,
} from "./presenters.ts";
import { editProtection, editRequiredChecks, editRequiredReviews, protectBranch, unprotectBranch } from "./protect.ts";
import { protectionOf, pushersOf, requiredChecksOf } from "./queries.ts";

type ChangingBranch = OnBranch & { tx: WriteContext };

const protectionInPath = ({ db, repo, params }: OnBranch): Promise<Protection> => protectionOf(db, repo, params.branch);

const change = ({ tx, repo, params }: ChangingBranch, changes: Protection): Promise<Protection> =>
  editProtection(tx, repo, params.branch, changes);

const turnOff =
  (part: keyof Protection) =>
  async (context: ChangingBranch): Promise<{ status: 204 }> => {
    await change(context, { [part]: undefined });
    return { status: 204 };
  };

export const getBranchProtection: Handler<"getBranchProtection"> = async (context) => ({
  status: 200,
  body: await presentProtection(context, await protectionInPath(context)),
});

export const putBranchProtection: Handler<"putBranchProtection"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const protection = await protectBranch(tx, viewer.visibility, repo, params.branch, body);
  return { status: 200, body: await presentProtection(context, protection) };
};

export const deleteBranchProtection: Handler<"deleteBranchProtection"> = async ({ tx, repo, params }) => {
  await unprotectBranch(tx, repo, params.branch);
  return { status: 204 };
};

export const getAdminEnforcement: Handler<"getAdminEnforcement"> = async (context) => ({
  status: 200,
  body: presentSwitch(context, await protectionInPath(context), "enforce_admins"),
});

export const enableAdminEnforcement: Handler<"enableAdminEnforcement"> = async (context) => ({
  status: 200,
  body: presentSwitch(context, await change(context, { enforce_admins: true }), "enforce_admins"),
});

export const disableAdminEnforcement: Handler<"disableAdminEnforcement"> = turnOff("enforce_admins");

export const getRequiredSignatures: Handler<"getRequiredSignatures"> = async (context) => ({
  status: 200,
  body: presentSwitch(context, await protectionInPath(context), "required_signatures"),
});

export const enableRequiredSignatures: Handler<"enableRequiredSignatures"> = async (context) => ({
  status: 200,
  body: presentSwitch(context, await change(context, { required_signatures: true }), "required_signatures"),
});

export const disableRequiredSignatures: Handler<"disableRequiredSignatures"> = turnOff("required_signatures");

export const getRequiredReviews: Handler<"getRequiredReviews"> = async (context) => {
  const { reviews } = await protectionInPath(context);
  if (!reviews) throw new NotFound("Required pull request reviews not enabled");
  return { status: 200, body: await presentReviews(context, reviews) };
};

export const updateRequiredReviews: Handler<"updateRequiredReviews"> = async (context) => {
  const { tx, viewer, repo, params, body } = context;
  const reviews = await editRequiredReviews(tx, viewer.visibility, repo, params.branch, body);
  return { status: 200, body: await presentReviews(context, reviews) };
};

export const deleteRequiredReviews: Handler<"deleteRequiredReviews"> = turnOff("reviews");

export const getRequiredStatusChecks: Handler<"getRequiredStatusChecks"> = async (context) => ({
  status: 200,
  body: presentChecks(context, await requiredChecksOf(context.db, context.repo, context.params.branch)),
});

export const updateRequiredStatusChecks: Handler<"updateRequiredStatusChecks"> = async (context) => {
  const { tx, repo, params, body } = context;
  const statuses = await editRequiredChecks(tx, repo, params.branch, body);
  return { status: 200, body: presentChecks(context, statuses) };
};

export const deleteRequiredStatusChecks: Handler<"deleteRequiredStatusChecks"> = turnOff("statuses");

export const getPushRestrictions: Handler<"getPushRestrictions"> = async (context) => {
  const pushers = await pushersOf(context.db, context.repo, context.params.branch);
  return { status: 200, body: await presentRestrictions(context, "restrictions", pushers) };
};

export const deletePushRestrictions: Handler<"deletePushRestrictions"> = turnOff("pushers");
