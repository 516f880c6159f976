/** Each game's name, and its rule in one line. */
export const variants = {
  classic: { name: "Classic", rule: "Three in a row wins." },
  misere: { name: "Misère", rule: "Three in a row loses." },
  vanishing: { name: "Vanishing", rule: "Your fourth mark removes your oldest." },
  ultimate: {
    name: "Ultimate",
    rule: "Win three boards in a row. Each move picks the next board.",
  },
  gomoku: { name: "Gomoku", rule: "Five or more in a row wins." },
  custom: { name: "Custom", rule: "Choose the board and the line that wins." },
};
