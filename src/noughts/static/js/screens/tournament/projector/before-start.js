/** The projector before the start: how to join, and who has. */

/** @import { StandingRow, TournamentOverview } from "../../../net/wire.d.ts" */

import { html, setChildren, setText } from "../../../ui/dom.js";
import { KeyedList } from "../../../ui/keyed-list.js";
import { qrCode } from "../../../ui/qr.js";
import { codeLabel } from "../../../ui/tournament/code.js";
import { nickname } from "../../../ui/tournament/nickname.js";
import { t, tNodes } from "../../../wording/messages.js";
import { drawWithWholeNames } from "./whole-names.js";

/** How many names fit at each of the sizes in `projector.css`. */
const NAMES_THAT_FIT = { large: 7, medium: 18, small: 42 };

/**
 * Shows the QR code and the entrants' names, and returns what redraws them.
 * @param {HTMLElement} panels
 * @param {string} code
 * @param {string} address Ends with the code.
 * @param {string[]} qr
 */
export function showBeforeStart(panels, code, address, qr) {
  const site = html(
    "strong",
    { class: "site", dir: "ltr", translate: "no" },
    address.replace(/\/[^/]*$/, ""),
  );
  site.style.setProperty("--letters", `${site.textContent.length}`);
  const count = html("h2");
  const more = html("p", { class: "more" });
  const nobody = html("p", { class: "lead" }, t("projector.noEntrantsLead"));
  /** @type {KeyedList<StandingRow>} */
  const names = new KeyedList(html("ul", { class: "arrivals" }), ({ id }) => id, nameRow);
  panels.replaceChildren(
    html(
      "div",
      { class: "invitation" },
      qrCode(qr),
      html("p", {}, ...tNodes("projector.howToJoin", { address: site, code: codeLabel(code) })),
    ),
    html(
      "section",
      { class: "panel glass" },
      html("header", {}, count, more),
      names.element,
      nobody,
    ),
  );

  return (/** @type {TournamentOverview} */ { standings }) => {
    // Whoever has just joined is the one looking for their name.
    const shown = standings.slice(-NAMES_THAT_FIT.small);
    const earlier = standings.length - shown.length;
    const joined = t("tournament.entrantCount", { count: standings.length });
    setText(count, standings.length > 0 ? joined : t("projector.noEntrantsTitle"));
    setText(more, earlier > 0 ? t("projector.newestEntrants", { count: shown.length }) : "");
    names.element.dataset.size = Object.entries(NAMES_THAT_FIT).find(
      ([, fit]) => shown.length <= fit,
    )?.[0];
    drawWithWholeNames(names.element, () => names.draw(shown));
    nobody.hidden = shown.length > 0;
  };
}

/** One entrant's row in the list of names. */
function nameRow() {
  const element = html("li");
  return {
    element,
    draw: (/** @type {StandingRow} */ { name }) => setChildren(element, nickname(name)),
  };
}
