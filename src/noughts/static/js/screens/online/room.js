/** A named room: the form that asks for its name, and with `?name=` the room itself. */

import { roomPath } from "../../net/links.js";
import { navigate } from "../../router.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { t, tGroup } from "../../wording/messages.js";
import { menuLink, showCard } from "../notice.js";
import { gameOptions, rememberedSettings } from "../setup/options.js";
import { openOnlineGame, showJoinFailure } from "./online.js";

/** Far past the server's limit. A longer name might close the socket instead of being refused. */
const LONGEST_SENDABLE = 512;

/**
 * Shows the form, or enters the room that the address names.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const room = new URLSearchParams(location.search).get("name");
  if (room === null) showForm();
  else if (room.length > LONGEST_SENDABLE) showForm(room, t("room.nameTooLong"));
  else enter(room, signal);
}

/**
 * Joins a room, or returns to the form if its name is refused.
 * @param {string} room
 * @param {AbortSignal} signal
 */
function enter(room, signal) {
  openOnlineGame({ room, settings: rememberedSettings() }, signal, (failure, screenSignal) => {
    const { code, cause, message } = failure;
    if (code === "room-full") showForm(room, t("room.full"));
    else if (cause?.startsWith("room-name-")) showForm(room, message);
    else showJoinFailure(failure, screenSignal);
  });
}

/**
 * Shows the form for a room's name.
 * @param {string} [typed]
 * @param {string} [problem] With the name that was typed.
 */
function showForm(typed = "", problem) {
  const attributes = {
    name: "room",
    value: typed,
    dir: "auto",
    autocomplete: "off",
    enterkeyhint: "go",
  };
  const name = textField(t("room.nameLabel"), attributes, t("room.nameHint"));
  const options = gameOptions();
  const submit = submitButton("primary", t("room.enterButton"));
  const entry = form([name], submit, () => {
    if (!name.value.trim()) name.showError(t("room.nameEmpty"));
    else if (options.read()) navigate(roomPath(name.value), { replace: true });
  });
  showCard(tGroup("room.form"), entry, options.element, menuLink());
  if (problem) name.showError(problem);
}
