// Stylelint holds the style sheets to the browsers in package.json, and to logical properties, so
// that the layout mirrors in a language that is written from right to left.

/** A browser that lacks one of these loses only some polish. */
const OPTIONAL = [
  "properties.-webkit-tap-highlight-color",
  "properties.backdrop-filter",
  "properties.text-size-adjust",
  "properties.text-wrap",
  "selectors.fullscreen",
];

/** Old Safari lacks this only in a flex box. The plugin cannot tell that ours are grids. */
const IN_GRIDS = ["properties.align-content.flex_context.start_end"];

/** One value of a shorthand, with up to three levels of brackets. */
const VALUE = String.raw`(?:[^\s()]|\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\))+`;
const SIDE = /\b(left|right)\b/;
const MIRRORING = { message: "Use a logical property or value, which mirrors from right to left" };

export default {
  plugins: ["stylelint-browser-compat"],
  reportDescriptionlessDisables: true,
  reportNeedlessDisables: true,
  rules: {
    "plugin/browser-compat": [
      true,
      { allow: { features: [...OPTIONAL, ...IN_GRIDS], partialImplementation: true } },
    ],
    // The plugin does not know nesting, which came in 2023.
    "max-nesting-depth": 0,
    "property-disallowed-list": [[SIDE], MIRRORING],
    "declaration-property-value-disallowed-list": [
      {
        "/./": [SIDE],
        // A fourth value sets the left apart from the right, and so does a second radius.
        "/^(inset|(scroll-)?(margin|padding)|border-(width|style|color))$/": [
          new RegExp(`^${VALUE}(\\s+${VALUE}){3}$`),
        ],
        "border-radius": [new RegExp(`^${VALUE}\\s`)],
      },
      MIRRORING,
    ],
  },
};
