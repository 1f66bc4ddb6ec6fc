import { abandoned } from "../../git/program/turns.ts";
import { Invalid, type Refusal } from "../../kernel/errors.ts";
import type { Call } from "../../kernel/http/call.ts";
import type { PushCommand } from "../../modules/refs/index.ts";
import { RulesBroken } from "../../modules/rules/index.ts";
import { SecretsFound } from "../../modules/secret-scanning/index.ts";
import { refusalForFailure } from "../http/failure.ts";
import { bands, flush, onBand, packet } from "./packets.ts";
import type { PushRequest } from "./push-request.ts";

const oneLine = (text: string): string => text.replace(/\p{Cc}+/gu, " ").slice(0, 1000);

/** Git prints nothing but the status of a failed POST, so a cause such as a full disk belongs in the report. */
export function reportable(call: Call, error: unknown): Refusal {
  if (call.request.signal.aborted) throw abandoned();
  const refusal = refusalForFailure(call, error, call.services.logger);
  if (refusal.status === 500) throw refusal;
  return refusal;
}

function reasonFor(refusal: Refusal): string {
  if (refusal instanceof SecretsFound) return "push declined due to repository rule violations";
  if (refusal instanceof RulesBroken) {
    const byRuleset = refusal.violations.some(({ source }) => source.type === "ruleset");
    return byRuleset ? "push declined due to repository rule violations" : "protected branch hook declined";
  }
  return refusal instanceof Invalid ? refusal.faults.map(({ message }) => message).join(" ") : refusal.message;
}

function violationsOf({ name }: PushCommand, refusal: Refusal, repoPage?: string): string[] {
  if (refusal instanceof SecretsFound)
    return [`error: Push protection refuses ${name}. Push cannot contain secrets:`, ...refusal.lines];
  if (!(refusal instanceof RulesBroken)) return [];
  const reasons = new Set(refusal.violations.map(({ reason }) => `- ${reason}`));
  const results = `${repoPage}/settings/rules/insights?${new URLSearchParams({ ref: name })}`;
  return [
    `error: The rules for ${name} refuse this push:`,
    ...reasons,
    ...(repoPage ? [`Administrators see each rule's result at ${results}`] : []),
  ];
}

function report({ capabilities }: PushRequest, statuses: string[], messages: string[]): Buffer {
  const lines = capabilities.includes("report-status") ? [...statuses.map((line) => packet(`${line}\n`)), flush] : [];
  if (!capabilities.includes("side-band-64k")) return Buffer.concat(lines);
  const text = Buffer.from(messages.map((line) => `${oneLine(line)}\n`).join(""));
  return Buffer.concat([...onBand(bands.messages, text), ...onBand(bands.data, Buffer.concat(lines)), flush]);
}

export function reportRefs(
  request: PushRequest,
  refusals: Map<PushCommand, Refusal>,
  warnings: string[],
  repoPage?: string,
): Buffer {
  const statuses = request.commands.map((command) => {
    const refusal = refusals.get(command);
    return refusal ? `ng ${command.name} ${oneLine(reasonFor(refusal))}` : `ok ${command.name}`;
  });
  return report(
    request,
    ["unpack ok", ...statuses],
    [
      ...[...refusals].flatMap(([command, refusal]) => violationsOf(command, refusal, repoPage)),
      ...warnings.map((text) => `warning: ${text}`),
    ],
  );
}

export function reportBadPack(request: PushRequest, { message }: Refusal): Buffer {
  const statuses = request.commands.map(({ name }) => `ng ${name} the pack was refused`);
  const lines = message.split("\n");
  return report(request, [`unpack ${oneLine(lines.at(-1) ?? "")}`, ...statuses], lines);
}
