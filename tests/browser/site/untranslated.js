// Lists the page's texts that have a letter from A to Z, whether they are shown, hidden or spoken.
(chosenNames) => {
  const ATTRIBUTES = [
    "alt",
    "aria-description",
    "aria-label",
    "aria-roledescription",
    "aria-valuetext",
    "label",
    "placeholder",
    "title",
  ];
  // The app's name, marks, and a tournament's code, which may be in halves or spelled out.
  const THE_SAME_EVERYWHERE = /\b(Noughts|X|O|([A-Z\d] ?){5}[A-Z\d])\b/g;

  const texts = [document.title];
  const nodes = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (nodes.nextNode()) {
    const { data, parentElement } = nodes.currentNode;
    if (!parentElement.closest("[translate=no], noscript")) texts.push(data);
  }
  for (const name of ATTRIBUTES) {
    for (const element of document.body.querySelectorAll(`[${name}]`)) {
      texts.push(element.getAttribute(name));
    }
  }

  const withoutNames = (text) => chosenNames.reduce((rest, name) => rest.replaceAll(name, ""), text);
  const isEnglish = (text) => /[a-z]/i.test(withoutNames(text).replace(THE_SAME_EVERYWHERE, ""));
  return [...new Set(texts)].filter(isEnglish).map((text) => `untranslated: ${text.trim()}`);
};
