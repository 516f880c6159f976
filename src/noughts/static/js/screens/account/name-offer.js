/** The offer of a name to a guest who has none. */

import { isCookielessFrame } from "../../net/access.js";
import { fetchMe, nameGuest } from "../../net/account.js";
import { deviceStorage } from "../../storage.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";
import { t } from "../../wording/messages.js";

const DECLINED = "name-declined";

/**
 * A form of one field. It is hidden for anybody with a name, and for good once it is declined.
 * @param {AbortSignal} signal
 */
export function nameOffer(signal) {
  const element = html("div", { class: "name-offer", hidden: "" });
  if (deviceStorage.read(DECLINED) || isCookielessFrame) return element;

  const attributes = {
    name: "name",
    autocomplete: "nickname",
    placeholder: t("account.nameOffer.placeholder"),
  };
  const name = textField(t("account.nameOffer.label"), attributes);
  const naming = form(
    [name],
    submitButton("secondary", t("account.nameOffer.saveButton")),
    async () => {
      if (!name.value.trim()) return name.showError(t("account.nameOffer.empty"));
      await nameGuest(name.value);
      element.hidden = true;
      toast(t("account.nameSavedToast"));
    },
  );

  function decline() {
    deviceStorage.write(DECLINED, true);
    element.hidden = true;
  }

  naming.append(button("quiet", decline, t("account.nameOffer.declineButton")));
  element.append(naming);
  fetchMe().then(
    (me) => element.toggleAttribute("hidden", signal.aborted || me.name !== null),
    () => {},
  );
  return element;
}
