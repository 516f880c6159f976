/** An account's public page: its results, its rating over time, and a way to challenge it. */

/** @import { Profile } from "../../net/wire.d.ts" */

import { isCookielessFrame } from "../../net/access.js";
import { fetchMe } from "../../net/account.js";
import { fetchProfile } from "../../net/history.js";
import { leaderboardWords, pastRoundWords, profileWords as words } from "../../strings/history.js";
import { opponentWords } from "../../strings/opponents.js";
import { variants } from "../../strings.js";
import { lineChart } from "../../ui/chart.js";
import { button, linkButton } from "../../ui/controls.js";
import { chosenName, html } from "../../ui/dom.js";
import { botTag } from "../../ui/player-name.js";
import { setTabTitle } from "../../ui/screen.js";
import { emptyState, loadOrExplain, showDataPage } from "../data-page.js";
import { openChallengeDialog } from "../opponents/challenge-dialog.js";
import { ratingLabel } from "./labels.js";

/**
 * Shows the profile that the address names.
 * @param {AbortSignal} signal
 */
export async function show(signal) {
  const name = new URLSearchParams(location.search).get("name") ?? "";
  const loading = Promise.all([fetchProfile(name), fetchMe()]);
  const found = await loadOrExplain(loading, words.missing, signal);
  if (!found) return;
  const [profile, me] = found;

  const card = results(profile);
  if (!isCookielessFrame && (!me.account || me.name !== profile.name)) {
    const player = { name: profile.name, account: true, bot: profile.bot };
    const challenge = () => openChallengeDialog({ player }, signal);
    card.append(button("primary", challenge, opponentWords.challenge));
  }
  const ratings =
    profile.ratings.length > 0 ? profile.ratings.map(ratingCard) : [emptyState(words.unrated)];
  if (profile.ratings.some((rating) => rating.provisional)) {
    ratings.push(html("p", { class: "hint" }, pastRoundWords.provisionalNote));
  }
  const leaderboard = linkButton("quiet", "leaderboard", leaderboardWords.title);
  showDataPage(words.title, card, ...ratings, html("div", { class: "tools" }, leaderboard));
  setTabTitle(profile.name);
}

/**
 * The card with the name, and the wins, draws and losses.
 * @param {Profile} profile
 */
function results({ name, bot, createdAt, wins, draws, losses }) {
  return html(
    "div",
    { class: "card glass" },
    html("h2", { class: "profile-name" }, chosenName(name), ...(bot ? [" ", botTag()] : [])),
    html("p", { class: "hint" }, words.joined(createdAt)),
    html(
      "dl",
      { class: "totals" },
      total(words.wins, wins),
      total(words.draws, draws),
      total(words.losses, losses),
    ),
  );
}

/**
 * One labelled count.
 * @param {string} label
 * @param {number} count
 */
function total(label, count) {
  return html("div", { class: "tally" }, html("dt", {}, label), html("dd", {}, `${count}`));
}

/**
 * One variant's rating and its chart.
 * @param {Profile["ratings"][number]} rating
 */
function ratingCard(rating) {
  const values = rating.history.map((point) => point.rating);
  const rounds = html("p", { class: "lead" }, words.ratedRounds(rating.rounds));
  const heading = html(
    "div",
    {},
    html("h2", {}, words.rating(variants[rating.variant].name)),
    rounds,
  );
  return html(
    "section",
    { class: "card glass rating-card" },
    html("header", {}, heading, ratingLabel(rating)),
    lineChart(values, words.chart(values)),
  );
}
