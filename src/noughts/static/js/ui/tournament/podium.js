/**
 * The podium: the first three ranks. A rank may be shared, and the one after it is then missing.
 */

/** @import { StandingRow } from "../../net/wire.d.ts" */

import { t } from "../../wording/messages.js";
import { html } from "../dom.js";
import { icon } from "../icons.js";
import { nickname } from "./nickname.js";

/** Past this many on one step, their names are set small. */
const MAX_LARGE_NAMES = 2;

/**
 * The podium as an element, or nothing if nobody is on it.
 * @param {{podium: StandingRow[], podiumLeftOff: number}} tournament
 */
export function podium({ podium: placed, podiumLeftOff }) {
  if (placed.length === 0) return "";
  const steps = [...new Set(placed.map(({ rank }) => rank))].map((rank) => {
    const named = placed.filter((each) => each.rank === rank);
    const unnamed = rank === placed[placed.length - 1].rank ? podiumLeftOff : 0;
    const names = html(
      "div",
      { class: named.length > MAX_LARGE_NAMES ? "names crowded" : "names" },
      ...named.map(({ name }) => nickname(name)),
      unnamed > 0 ? html("small", {}, t("standings.podium.moreEntrants", { count: unnamed })) : "",
    );
    const pieces = named.flatMap(({ name }) => name.split(" "));
    names.style.setProperty("--letters", `${Math.max(...pieces.map(({ length }) => length))}`);
    const step = html("strong", { class: "step" }, t("standings.podium.place", { count: rank }));
    return html("li", { "data-rank": rank }, step, names, rank === 1 ? icon("cup") : "");
  });
  return html("ol", { class: "podium", "aria-label": t("standings.podium.label") }, ...steps);
}
