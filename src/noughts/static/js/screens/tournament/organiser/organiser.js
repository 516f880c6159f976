/** The organiser's page. Stages follow by themselves, so most of it is for when things go wrong. */

/** @import { Moderation, TournamentOverview } from "../../../net/wire.d.ts" */

import { isLocked } from "../../../net/access.js";
import { tournamentPath } from "../../../net/links.js";
import { saveTournamentKey } from "../../../net/tournament-keys.js";
import { csvPath, fetchOverview, OrganiserApi } from "../../../net/tournaments.js";
import { MENU, navigate } from "../../../router.js";
import { button, linkButton } from "../../../ui/controls.js";
import { html, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { requestButton } from "../../../ui/request-button.js";
import { setBots } from "../../../ui/tournament/nickname.js";
import { t, tGroup } from "../../../wording/messages.js";
import { confirmAction } from "../../confirm-dialog.js";
import { showCard } from "../../notice.js";
import { acceptKey, codeInAddress, dropKey, keyFor } from "../address.js";
import { showTournamentPage } from "../frame.js";
import { pollTournament } from "../polling.js";
import { ResultsPanel } from "../results.js";
import { controlCard } from "./control-card.js";
import { entrantList } from "./entrant-list.js";
import { offerLink } from "./link-dialog.js";
import { matchList } from "./match-list.js";
import { moderationLists } from "./moderation.js";

/**
 * Shows the page, or a notice if this browser has no organiser's key.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const code = codeInAddress();
  const key = keyFor(code, "organiser");
  if (key) return organise(code, key, signal);
  showCard(
    tGroup("organiser.notOrganiser"),
    linkButton("primary", tournamentPath(code), t("tournament.openButton")),
    linkButton("quiet", MENU, t("common.backToMenu")),
  );
}

/**
 * Checks the key, and then keeps the page up to date.
 * @param {string} code
 * @param {string} key
 * @param {AbortSignal} signal
 */
function organise(code, key, signal) {
  /** @type {Moderation} */
  let moderation;
  /** @type {(overview: TournamentOverview, moderation: Moderation) => void} */
  let draw;
  const api = new OrganiserApi(code, key, (overview) => {
    setBots(overview.bots);
    draw(overview, moderation);
    poll.refresh();
  });

  async function load() {
    // Anyone may have the overview, so it is this that shows the key to be good.
    moderation = await api.moderation();
    return fetchOverview(code);
  }

  /**
   * Saves the key, and shows the page.
   * @param {TournamentOverview} first
   * @param {AbortSignal} pageSignal
   */
  function open(first, pageSignal) {
    acceptKey(first, "organiser", key, pageSignal);
    draw = showOrganiserPage(first, api, pageSignal);
    return (/** @type {TournamentOverview} */ overview) => draw(overview, moderation);
  }

  const poll = pollTournament(code, { load, open, wrongKey: () => dropKey(key) }, signal);
}

/**
 * Lays out the page, and returns what redraws it.
 * @param {TournamentOverview} first
 * @param {OrganiserApi} api
 * @param {AbortSignal} signal
 */
function showOrganiserPage(first, api, signal) {
  const controls = controlCard(first, api, signal);
  const results = new ResultsPanel(first, signal);
  const matches = matchList(api, signal);
  const entrants = entrantList(api, signal);
  const lists = moderationLists(api);
  let entriesLocked = first.locked;
  const lock = requestButton("quiet", () => api.run(entriesLocked ? "unlock" : "lock"));
  const again = requestButton("primary", runAgain);
  const handOver = () => offerLink(api, { to: "organiser" }, signal);
  const end = button(
    "quiet",
    () => confirmAction(tGroup("organiser.ending"), () => api.run("end"), signal),
    icon("flag"),
    t("organiser.endButton"),
  );
  const downloads = html(
    "div",
    { class: "tools" },
    download(first.code, "results"),
    download(first.code, "matches"),
    download(first.code, "moves"),
  );
  const tools = html(
    "div",
    { class: "tools" },
    button("quiet", handOver, icon("phone"), t("organiser.otherDeviceButton")),
    lock,
    end,
  );
  const drawTitle = showTournamentPage(
    first,
    "organiser",
    html(
      "div",
      { class: "stack" },
      controls.element,
      again,
      html("div", {}, downloads, tools),
      results.element,
    ),
    html(
      "div",
      { class: "stack" },
      lists.requests,
      matches.element,
      entrants.element,
      lists.blocks,
    ),
  );

  async function runAgain() {
    const { code, key } = await api.runAgain();
    saveTournamentKey({ code, name: first.name }, "organiser", key);
    if (!signal.aborted) navigate(tournamentPath(code, "organiser"));
  }

  return (/** @type {TournamentOverview} */ overview, /** @type {Moderation} */ moderation) => {
    drawTitle(overview);
    lists.draw(overview, moderation);
    entriesLocked = overview.locked;
    setText(lock, t(entriesLocked ? "organiser.unlockButton" : "organiser.lockButton"));
    lock.hidden = !entriesLocked && !overview.entriesOpen;
    setText(
      again,
      t(overview.successor ? "tournament.openNextButton" : "organiser.runAgainButton"),
    );
    again.hidden = overview.status !== "ended" || isLocked();
    for (const part of [controls, results, matches, entrants]) part.draw(overview);
    downloads.hidden = overview.stage === 0;
    end.hidden = overview.status === "ended";
  };
}

/**
 * A link that downloads a CSV file.
 * @param {string} code
 * @param {"results" | "matches" | "moves"} sheet
 */
function download(code, sheet) {
  const label = t(`organiser.downloadButtons.${sheet}`);
  const link = linkButton("quiet", csvPath(code, sheet), icon("down"), label);
  link.download = `${code}-${sheet}.csv`;
  return link;
}
