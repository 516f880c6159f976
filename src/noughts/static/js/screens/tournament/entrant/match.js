/** A tournament's match on the game screen, for its players and for its spectators. */

/** @import { Destination } from "../../../net/seat.js" */

import { muteSwitch } from "../../../alerts/mute.js";
import { tournamentPath } from "../../../net/links.js";
import { OnlineGame } from "../../../play/online.js";
import { navigate, requestLeave } from "../../../router.js";
import { button, linkButton, setEnabled } from "../../../ui/controls.js";
import { html, setText } from "../../../ui/dom.js";
import { icon } from "../../../ui/icons.js";
import { toast } from "../../../ui/messages.js";
import { showLoading } from "../../../ui/screen.js";
import { t, tGroup } from "../../../wording/messages.js";
import { matchLength } from "../../../wording/tournaments.js";
import { showGame } from "../../game/game.js";
import { askBeforeLeaving, confirmDuringRound } from "../../game/questions.js";
import { reactionPicker, showReactions } from "../../game/reactions.js";
import * as commentary from "./match-commentary.js";

/** Long enough to read the result, and shorter than the break between stages. */
const RESULT_SHOWN_MS = 3500;

/**
 * @typedef {object} Listener
 * @property {(show: (signal: AbortSignal) => void) => void} ready There is a match to show.
 * @property {() => void} [over] It has ended, or this device's part in it has.
 * @property {(denied: boolean) => void} done There is no more to see, or there was no way in.
 * @property {HTMLElement[]} [tools] More tools for a player, to go with the match's own.
 */

/**
 * Connects to a match, and tells the listener when to show it and when it is over.
 * @param {Destination} destination
 * @param {Listener} listener
 * @param {AbortSignal} signal
 */
export function openMatch(destination, { ready, over, done, tools = [] }, signal) {
  const game = new OnlineGame(destination, toast, signal);
  let shown = false;
  let ended = false;
  let resultTimer = 0;

  function update() {
    if (game.phase === "connecting") return;
    if (game.seat.failure?.cause === "key-replaced") over?.();
    if (game.phase !== "matched" || !game.view().match) return done(true);
    const { match, you } = game.view();
    if (match?.over && !ended) {
      ended = true;
      over?.();
      // Somebody who opens a finished match has come to look at it.
      if (shown || you) resultTimer = setTimeout(done, RESULT_SHOWN_MS, false);
    }
    if (!shown) ready((screenSignal) => showMatch(game, { giveUp, exit }, tools, screenSignal));
    shown = true;
  }

  /** Forfeits the match. If the server does not answer, the match may still be in play. */
  async function giveUp() {
    const answered = await game.seat.leave();
    if (answered) over?.();
    return answered;
  }

  function exit() {
    if (!signal.aborted) done(false);
  }

  game.addEventListener("change", update, { signal });
  signal.addEventListener("abort", () => clearTimeout(resultTimer));
}

/**
 * Shows a match to a spectator, and then returns to the tournament's page.
 * @param {string} code
 * @param {string} token
 * @param {AbortSignal} signal
 */
export function watchMatch(code, token, signal) {
  const path = tournamentPath(code);
  /**
   * Returns to the tournament's page.
   * @param {boolean} denied
   */
  function done(denied) {
    navigate(path, { replace: true });
    if (denied) toast(t("match.cannotWatch"));
  }
  showLoading(t("common.connecting"), linkButton("quiet", path, t("match.backButton")));
  openMatch({ token, watch: true }, { ready: (show) => show(signal), done }, signal);
}

/**
 * Shows the game screen with a match's title and tools.
 * @param {OnlineGame} game
 * @param {{giveUp(): Promise<boolean>, exit(): void}} actions
 * @param {HTMLElement[]} moreTools
 * @param {AbortSignal} signal
 */
function showMatch(game, { giveUp, exit }, moreTools, signal) {
  const seated = game.view().you !== null;
  const title = html("span", { class: "match-round" });
  const exitLabel = html("span");
  const back = button("quiet", () => requestLeave(exit), icon("back"), exitLabel);
  const resigning = tGroup("match.resigning");
  const askToResign = () => confirmDuringRound(game, resigning, () => game.resign(), signal);
  const resign = button("quiet", askToResign, icon("flag"), t("match.resignButton"));

  function draw() {
    const { match, round, status, resigning: resigned } = game.view();
    if (!match) return;
    const count = match.bestOf;
    setText(title, count === 1 ? matchLength(count) : t("match.roundOfTotal", { round, count }));
    setText(exitLabel, seated && !match.over ? t("match.leaveButton") : t("match.backButton"));
    setEnabled(resign, status === "playing" && !resigned);
  }

  game.addEventListener("change", draw, { signal });
  const question = tGroup("match.forfeiting");
  const applies = () => !game.view().match?.over;
  if (seated) askBeforeLeaving(game, { question, applies, giveUp }, signal);
  draw();
  const tools = seated
    ? [reactionPicker(game, signal), resign, ...moreTools]
    : [muteSwitch({ labelled: true })];
  const extras = { title, back, onBack: exit, tools, choices: [], commentary };
  showReactions(game, showGame(game, extras, signal));
}
