/** The terms of an invite: its variant, pace and sides. */

/** @import { Settings } from "../../net/wire.d.ts" */
/** @import { Mark } from "../../play/game.js" */

import { html } from "../../ui/dom.js";
import { t } from "../../wording/messages.js";
import { boardName, paceName } from "../../wording/variants.js";

/**
 * The terms as a row of tags.
 * @param {Settings} settings
 * @param {Mark} mark The reader's, in the first round.
 */
export function termsList(settings, mark) {
  const tags = termsOf(settings, mark).map((term) => html("li", {}, term));
  return html("ul", { class: "terms" }, ...tags);
}

/**
 * The terms as one line of text.
 * @param {Settings} settings
 * @param {Mark} mark The reader's, in the first round.
 */
export function termsText(settings, mark) {
  return termsOf(settings, mark).join(" · ");
}

/**
 * The terms as the game screen gives them, whose title has the variant.
 * @param {Settings} settings
 * @param {Mark} mark The reader's, in the first round.
 */
export function paceAndSides(settings, mark) {
  return termsOf(settings, mark).slice(1).join(" · ");
}

/**
 * The variant, the pace and the sides, each in a few words.
 * @param {Settings} settings
 * @param {Mark} mark
 */
function termsOf(settings, mark) {
  const sides = {
    host: t("invite.terms.fixedSides", { mark }),
    guest: t("invite.terms.fixedSides", { mark }),
    alternate: t("invite.terms.swappingSides", { mark }),
    random: t("invite.terms.randomSides"),
  };
  return [boardName(settings), paceName(settings), sides[settings.sides ?? "host"]];
}
