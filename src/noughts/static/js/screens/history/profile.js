/** An account's public page: its results, its rating over time, and a way to challenge it. */

/** @import { Profile } from "../../net/wire.d.ts" */

import { isCookielessFrame } from "../../net/access.js";
import { fetchMe } from "../../net/account.js";
import { fetchProfile } from "../../net/history.js";
import { lineChart } from "../../ui/chart.js";
import { button, linkButton } from "../../ui/controls.js";
import { chosenName, html } from "../../ui/dom.js";
import { botTag } from "../../ui/player-name.js";
import { setTabTitle } from "../../ui/screen.js";
import { formatDate, formatNumber } from "../../wording/formats.js";
import { t, tGroup } from "../../wording/messages.js";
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
  const found = await loadOrExplain(loading, tGroup("profile.missing"), signal);
  if (!found) return;
  const [profile, me] = found;

  const card = results(profile);
  if (!isCookielessFrame && (!me.account || me.name !== profile.name)) {
    const player = { name: profile.name, account: true, bot: profile.bot };
    const challenge = () => openChallengeDialog({ player }, signal);
    card.append(button("primary", challenge, t("profile.challengeButton")));
  }
  const ratings =
    profile.ratings.length > 0
      ? profile.ratings.map(ratingCard)
      : [emptyState(tGroup("profile.unrated"))];
  if (profile.ratings.some((rating) => rating.provisional)) {
    ratings.push(html("p", { class: "hint" }, t("profile.provisionalNote")));
  }
  const leaderboard = linkButton("quiet", "leaderboard", t("leaderboard.title"));
  showDataPage(t("profile.title"), card, ...ratings, html("div", { class: "tools" }, leaderboard));
  setTabTitle(profile.name);
}

/**
 * The card with the name, and the wins, draws and losses.
 * @param {Profile} profile
 */
function results({ name, bot, createdAt, wins, draws, losses }) {
  const monthAndYear = formatDate(new Date(createdAt * 1000), { month: "long", year: "numeric" });
  return html(
    "div",
    { class: "card glass" },
    html("h2", { class: "profile-name" }, chosenName(name), ...(bot ? [" ", botTag()] : [])),
    html("p", { class: "hint" }, t("profile.joined", { monthAndYear })),
    html(
      "dl",
      { class: "totals" },
      total(t("profile.wins"), wins),
      total(t("profile.draws"), draws),
      total(t("profile.losses"), losses),
    ),
  );
}

/**
 * One labelled count.
 * @param {string} label
 * @param {number} count
 */
function total(label, count) {
  return html(
    "div",
    { class: "tally" },
    html("dt", {}, label),
    html("dd", {}, formatNumber(count)),
  );
}

/**
 * One variant's rating and its chart.
 * @param {Profile["ratings"][number]} rating
 */
function ratingCard(rating) {
  const values = rating.history.map((point) => point.rating);
  const rounds = html("p", { class: "lead" }, t("profile.ratedRounds", { count: rating.rounds }));
  const heading = html(
    "div",
    {},
    html("h2", {}, t(`profile.ratingHeading.${rating.variant}`)),
    rounds,
  );
  const description = t("profile.chartSpoken", {
    count: values.length - 1,
    first: values[0],
    last: values[values.length - 1],
    lowest: Math.min(...values),
    highest: Math.max(...values),
  });
  return html(
    "section",
    { class: "card glass rating-card" },
    html("header", {}, heading, ratingLabel(rating)),
    lineChart(values, description),
  );
}
