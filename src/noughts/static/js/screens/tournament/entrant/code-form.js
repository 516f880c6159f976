/** The way in: a field for the code, and the way to make a tournament. */

import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { fetchOverview, tidyCode } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { codeEntry as words } from "../../../strings/tournament/entrant.js";
import { linkButton } from "../../../ui/controls.js";
import { form, submitButton, textField } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { showAccountCard } from "../../form-page.js";
import { myTournaments } from "../my-tournaments.js";

const CODE_LENGTH = 6;

/** @param {AbortSignal} signal */
export function show(signal) {
  const field = textField(words.code, {
    name: "code",
    class: "input code-input",
    autocapitalize: "characters",
    autocomplete: "off",
    enterkeyhint: "go",
  });

  async function go() {
    // A whole link may have been pasted.
    const code = tidyCode(field.value.match(/\/t\/([^/?#]+)/i)?.[1] ?? field.value);
    if (code.length !== CODE_LENGTH) return field.showError(words.empty);
    try {
      await fetchOverview(code);
      if (!signal.aborted) navigate(tournamentPath(code));
    } catch (error) {
      if (!(error instanceof RequestError && error.code === "not-found")) throw error;
      field.showError(words.unknown);
    }
  }

  const entry = form([field], submitButton("primary", words.submit), go);
  const create = linkButton("secondary", "tournament", icon("cup"), words.create);
  showAccountCard(words, [entry, create], []).append(myTournaments());
}
