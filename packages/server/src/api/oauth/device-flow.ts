import { NotFound, Refusal } from "../../kernel/errors.ts";
import type { WriteContext } from "../../kernel/write.ts";
import {
  approveDeviceCode,
  clientOf,
  type DeviceCode,
  denyDeviceCode,
  findDeviceCode,
} from "../../modules/apps/index.ts";
import type { PageContext } from "../web/context.ts";
import type { Html } from "../web/route.ts";
import { submitConsent } from "./consent.ts";
import { addressOf } from "./device-codes.ts";
import { closingPage, consentPage, noteRefusal, userCodePage } from "./pages.tsx";
import { type Params, queryParams } from "./parameters.ts";
import { assertMayGuess, countWrongGuess } from "./wrong-guesses.ts";

const resultPage = ({ denied }: { denied: boolean }): Html =>
  closingPage(denied ? "Access denied" : "Device connected");

export const askForUserCode = async ({ call }: PageContext): Promise<Html> => userCodePage(queryParams(call).user_code);

/** Whether the form says again what the code was answered with, as after a double click or a reload. */
async function repeatsAnswer(tx: WriteContext, page: PageContext, code: DeviceCode): Promise<boolean> {
  const outcome = await submitConsent(tx, page, async (_, { token }) => token?.actor_id === code.user_id);
  return outcome === "denied" ? code.denied === 1 : !(outcome instanceof Refusal) && outcome.approved;
}

/** Takes both forms: the code alone, and then the code with a decision. */
export async function answerUserCode(page: PageContext, form: Params): Promise<Html> {
  const { services } = page;
  const address = addressOf(page.call);
  const userCode = form.user_code ?? "";
  return services.write(async (tx) => {
    await assertMayGuess(services, address);
    const code = await findDeviceCode(tx.db, userCode, tx.now);
    const isAnswered = code && (code.denied === 1 || code.user_id !== null);
    if (isAnswered && (await repeatsAnswer(tx, page, code))) return resultPage({ denied: code.denied === 1 });
    const client = code && !isAnswered && (await clientOf(tx.db, code));
    if (!code || !client) {
      await countWrongGuess(services, address);
      noteRefusal(page, new NotFound("That code is wrong, used or expired."));
      return userCodePage(userCode);
    }
    const consent = { client, grant: code, userCode };
    if (form.decision === undefined) return consentPage(consent);
    const outcome = await submitConsent(tx, page, (asUser, viewer) => approveDeviceCode(asUser, viewer, code));
    if (outcome instanceof Refusal) {
      noteRefusal(page, outcome);
      return consentPage(consent);
    }
    if (outcome === "denied") await denyDeviceCode(tx, code);
    return resultPage({ denied: outcome === "denied" });
  });
}
