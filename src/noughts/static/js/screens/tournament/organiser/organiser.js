/** The organiser's page. Stages follow by themselves, so most of it is for when things go wrong. */

/** @import { Overview } from "../../../net/tournaments.js" */

import { tournamentPath } from "../../../net/links.js";
import { csvPath, Desk, fetchOverview } from "../../../net/tournaments.js";
import { MENU } from "../../../router.js";
import {
  ending,
  links,
  notOrganiser,
  running as words,
} from "../../../strings/tournament/organiser.js";
import { common } from "../../../strings.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { showCard } from "../../notice.js";
import { acceptKey, codeInAddress, dropKey, keyFor } from "../address.js";
import { confirmThen } from "../confirm-dialog.js";
import { showFrame } from "../frame.js";
import { follow } from "../polling.js";
import { Results } from "../results.js";
import { controlCard } from "./control-card.js";
import { roster } from "./entrant-list.js";
import { offerLink } from "./link-dialog.js";
import { stageMatches } from "./match-list.js";

/** @param {AbortSignal} signal */
export function show(signal) {
  const code = codeInAddress();
  const key = keyFor(code, "organiser");
  if (key) return organise(code, key, signal);
  showCard(
    notOrganiser,
    linkButton("primary", tournamentPath(code), notOrganiser.enter),
    linkButton("quiet", MENU, common.backToMenu),
  );
}

/**
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal
 */
function organise(code, key, signal) {
  let proven = false;
  /** @type {(overview: Overview) => void} */
  let draw;
  const desk = new Desk(code, key, (overview) => {
    draw(overview);
    poll.refresh();
  });

  async function ask() {
    // Anyone may have the overview, so it takes another request to show that the key is good.
    if (!proven) await desk.links({ to: "organiser" });
    proven = true;
    return fetchOverview(code);
  }

  /**
   * @param {Overview} first
   * @param {AbortSignal} whileFound
   */
  function open(first, whileFound) {
    acceptKey(first, "organiser", key);
    draw = showDesk(first, desk, whileFound);
    return draw;
  }

  const poll = follow(code, { ask, open, wrongKey: () => dropKey(key) }, signal);
}

/**
 * @param {Overview} first
 * @param {Desk} desk
 * @param {AbortSignal} signal
 */
function showDesk(first, desk, signal) {
  const controls = controlCard(first, desk, signal);
  const results = new Results(first);
  const matches = stageMatches(desk, signal);
  const entrants = roster(desk, signal);
  const handOver = () => offerLink(desk, { to: "organiser" }, signal);
  const end = button(
    "quiet",
    () => confirmThen(ending, () => desk.run("end"), signal),
    icon("flag"),
    ending.open,
  );
  const downloads = html(
    "div",
    { class: "tools" },
    download(first.code, "results"),
    download(first.code, "matches"),
  );
  const tools = html(
    "div",
    { class: "tools" },
    button("quiet", handOver, icon("phone"), links.organiser.open),
    end,
  );
  const drawFrame = showFrame(
    first,
    "organiser",
    html(
      "div",
      { class: "stack" },
      controls.element,
      html("div", {}, downloads, tools),
      results.element,
    ),
    html("div", { class: "stack" }, matches.element, entrants.element),
  );

  return (/** @type {Overview} */ overview) => {
    drawFrame(overview);
    for (const part of [controls, results, matches, entrants]) part.draw(overview);
    downloads.hidden = overview.stage === 0;
    end.hidden = overview.status === "ended";
  };
}

/**
 * @param {string} code
 * @param {"results" | "matches"} sheet
 */
function download(code, sheet) {
  const link = linkButton("quiet", csvPath(code, sheet), icon("down"), words.sheets[sheet]);
  link.download = `${code}-${sheet}.csv`;
  return link;
}
