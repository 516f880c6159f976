/** The wording of invites, rooms, quick match and sharing a link. */

export const invite = {
  title: "Invite a friend",
  lead: "Send the link, or show the code.",
  link: "Invite link",
  hint: "The link keeps working if you close this page.",
  waiting: "Waiting for opponent…",
  accepted: "Your opponent has joined",
  cancel: "Cancel invite",
  cancelled: "Invite cancelled",
  notCancelled: "The server didn’t answer, so the invite may still be open.",
};

export const room = {
  title: "Named room",
  lead: "Agree on a name, and meet there from any device. You both need an account.",
  name: "Room name",
  hint: "The first to enter makes the room, with their options.",
  tooLong: "The room name is too long.",
  enter: "Enter Room",
  empty: "Type a room name.",
  full: "That room is full. Try another room name.",
  playsAnother: (/** @type {string} */ played, /** @type {string} */ chosen) =>
    `This room was made for ${played}, not ${chosen}.`,
};

export const roomInvite = {
  ...invite,
  lead: "Tell a friend this room’s name, or send the link.",
  hint: "They need to sign in to take the seat.",
  cancel: "Close room",
  cancelled: "Room closed",
  notCancelled: "The server didn’t answer, so the room may still be open.",
};

export const signInRequired = {
  title: "Sign in to enter this room",
  lead: "A named room keeps its seats for two accounts. You’ll come straight back here.",
  signIn: "Sign In",
};

export const seatSignedOut = {
  title: "This seat needs a sign-in",
  lead: "The sign-in that it was opened with has ended. Sign in to its account to carry on.",
  signIn: "Sign In",
};

export const seatMoved = {
  title: "Your seat has moved",
  lead: "The organiser gave it to another device. If that was a mistake, they can give it back.",
};

export const searchSignedOut = {
  title: "You’ve been signed out",
  lead: "The search has stopped. As a guest, your games are not rated.",
  signIn: "Sign In",
  asGuest: "Search as a Guest",
};

export const quick = {
  title: "Quick match",
  lead: "Random sides, on the clock. Rated when you’re both signed in.",
  searching: "Looking for an opponent…",
  found: "Opponent found. Starting…",
  calledOff: "Your opponent didn’t arrive. Looking again.",
  nobody: "Nobody else is here yet. Keep waiting, or:",
  cancel: "Cancel",
};

export const displaced = {
  title: "Searching in another tab",
  lead: "You have one place in the queue, and the newer search has it.",
  searchHere: "Search Here Instead",
};

export const live = {
  title: "Live games",
  rated: "Rated",
  casual: "Casual",
  spectators: (/** @type {number} */ count) => `${count} watching`,
  empty: {
    title: "Nobody is playing right now",
    lead: "Quick matches appear here as they start. Yours could be the first.",
  },
  failed: "Couldn’t load the live games. Trying again…",
};

export const spectatorInvite = {
  title: "Invite spectators",
  lead: "Anyone who opens this link can watch.",
  link: "Link to watch",
  hint: "Both seats are taken, so they can’t play.",
};

export const ownInvite = {
  title: "This is your own invite",
  lead: "Nobody has joined yet. You can wait for a friend, or play both sides in two tabs.",
  keepSeat: "Back to My Seat",
  /** @param {string} mark */
  takeSecondSeat: (mark) => `Play ${mark} in This Tab`,
};

export const otherDevice = {
  title: "Continue on another device",
  lead: "Open this link or scan the code to take your seat with you.",
  link: "Private link",
  hint: "Keep it to yourself: it plays as you.",
};

export const share = {
  copy: "Copy Link",
  share: "Share",
  copied: "Link copied",
  selected: "Link selected. Copy it from the box.",
  lanLink: "For other devices on this network",
  copyLanLink: "Copy network link",
  qr: "QR code of the link",
  noQr: "The QR code needs a connection.",
};
