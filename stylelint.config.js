// Stylelint has one job here: to hold the style sheets to the browsers in package.json.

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
  },
};
