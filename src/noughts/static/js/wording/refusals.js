/** Words the server's refusals. Their own `message` is English, and is for programs. */

/** @import { ErrorBody } from "../net/wire.d.ts" */

import { t } from "./messages.js";

/**
 * The sentence for a refusal.
 * @param {Pick<ErrorBody, "cause" | "values">} refusal
 */
export function refusalText({ cause, values }) {
  const key = /** @type {const} */ (`refusals.${cause}`);
  // A later release may have causes that this page has no wording for.
  const isKnown = key in catalogue.messages || `${key}_other` in catalogue.messages;
  return isKnown ? t(key, { count: values.limit, number: values.number }) : t("common.failed");
}
