/** The offer of a name to a guest who has none. */

import { isCookielessFrame } from "../../net/access.js";
import { fetchMe, nameGuest } from "../../net/account.js";
import { deviceStorage } from "../../storage.js";
import { nameOfferWords as words } from "../../strings/opponents.js";
import { accountWords } from "../../strings.js";
import { button } from "../../ui/controls.js";
import { html } from "../../ui/dom.js";
import { form, submitButton, textField } from "../../ui/form.js";
import { toast } from "../../ui/messages.js";

const DECLINED = "name-declined";

/**
 * A form of one field. It is hidden for anybody with a name, and for good once it is declined.
 * @param {AbortSignal} signal
 */
export function nameOffer(signal) {
  const element = html("div", { class: "name-offer", hidden: "" });
  if (deviceStorage.read(DECLINED) || isCookielessFrame) return element;

  const attributes = { name: "name", autocomplete: "nickname", placeholder: words.placeholder };
  const name = textField(words.label, attributes);
  const naming = form([name], submitButton("secondary", words.save), async () => {
    if (!name.value.trim()) return name.showError(words.empty);
    await nameGuest(name.value);
    element.hidden = true;
    toast(accountWords.nameSaved);
  });

  function decline() {
    deviceStorage.write(DECLINED, true);
    element.hidden = true;
  }

  naming.append(button("quiet", decline, words.decline));
  element.append(naming);
  fetchMe().then(
    (me) => element.toggleAttribute("hidden", signal.aborted || me.name !== null),
    () => {},
  );
  return element;
}
