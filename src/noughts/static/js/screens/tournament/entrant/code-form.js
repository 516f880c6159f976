/** The `t` page: a field for a tournament's code, and a link to create one. */

import { isLocked } from "../../../net/access.js";
import { RequestError } from "../../../net/api.js";
import { tournamentPath } from "../../../net/links.js";
import { fetchOverview, normaliseCode } from "../../../net/tournaments.js";
import { navigate } from "../../../router.js";
import { linkButton } from "../../../ui/controls.js";
import { form, submitButton, textField } from "../../../ui/form.js";
import { icon } from "../../../ui/icons.js";
import { t, tGroup } from "../../../wording/messages.js";
import { showFormPage } from "../../form-page.js";
import { myTournaments } from "../my-tournaments.js";

const CODE_LENGTH = 6;

/**
 * Shows the page.
 * @param {AbortSignal} signal
 */
export function show(signal) {
  const field = textField(t("entrant.codeForm.codeLabel"), {
    name: "code",
    class: "input code-input",
    dir: "ltr",
    autocapitalize: "characters",
    autocomplete: "off",
    enterkeyhint: "go",
  });

  async function go() {
    // A whole link may have been pasted.
    const code = normaliseCode(field.value.match(/\/t\/([^/?#]+)/i)?.[1] ?? field.value);
    if (code.length !== CODE_LENGTH) return field.showError(t("entrant.codeForm.wrongLength"));
    try {
      await fetchOverview(code);
      if (!signal.aborted) navigate(tournamentPath(code));
    } catch (error) {
      if (!(error instanceof RequestError && error.cause === "no-such-tournament")) throw error;
      field.showError(t("entrant.codeForm.unknownCode"));
    }
  }

  const entry = form([field], submitButton("primary", t("entrant.codeForm.submitButton")), go);
  const create = linkButton(
    "secondary",
    "tournament",
    icon("cup"),
    t("entrant.codeForm.createButton"),
  );
  create.hidden = isLocked();
  showFormPage(tGroup("entrant.codeForm.page"), [entry, create], []).append(myTournaments());
}
