/** A group of radio buttons, each of which is the frame of its label. */

/** @import { Child } from "../../ui/dom.js" */

import { html } from "../../ui/dom.js";

let groupCount = 0;

/**
 * The group, and a function that gives its chosen value.
 * @template Value
 * @param {{label: string, className: string}} group
 * @param {{value: Value, content: Child[], label?: string}[]} choices A choice's label is what a
 *   screen reader says in place of its content.
 * @param {Value} chosen
 */
export function radioGroup({ label, className }, choices, chosen) {
  // A dialog's form can lie over the menu's, and radio buttons of one name would be one group.
  const name = `radios-${++groupCount}`;
  const radios = choices.map((choice) => {
    const radio = html("input", { type: "radio", name });
    if (choice.label) radio.setAttribute("aria-label", choice.label);
    radio.checked = choice.value === chosen;
    return radio;
  });
  const element = html(
    "div",
    { class: `radio-group ${className}`, role: "radiogroup", "aria-label": label },
    ...choices.map(({ content }, index) => html("label", {}, radios[index], ...content)),
  );
  return { element, read: () => choices[radios.findIndex((radio) => radio.checked)].value };
}
