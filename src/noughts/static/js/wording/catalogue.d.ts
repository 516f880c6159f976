/** The global that the page's `static/locales/<language>.js` defines. The server makes that file. */
declare const catalogue: {
  language: string;
  /** Every language's name in that language, by its tag. */
  languages: Record<string, string>;
  /** By dotted key, with each plural form under its own suffix. */
  messages: Record<string, string>;
};
