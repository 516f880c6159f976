/** The wording of names, forms and accounts. */

export const accountNavWords = {
  signIn: "Sign in",
  account: "Account",
  rename: "Rename",
  nameTaken: "An account has taken your name. Choose another.",
  history: "History",
  leaderboard: "Leaderboard",
};

export const nameTags = { guest: "guest", bot: "bot", guestBot: "guest bot" };

export const formWords = {
  tooLong: "That is far too long.",
  broken: "That holds a broken character. Type it again.",
  show: "Show",
  hide: "Hide",
  cancel: "Cancel",
};

/**
 * The refusals that follow from a host's choices, by cause.
 * @type {Record<string, string | undefined>}
 */
export const hostRefusals = {
  "name-blocked": "This server doesn’t allow that name. Choose another.",
  "room-name-blocked": "This server doesn’t allow that room name. Choose another.",
  "account-banned": "This server’s host has banned this account.",
  "sign-ups-closed": "This server’s host has closed sign-ups. You can still play as a guest.",
};

export const signInWords = {
  title: "Sign in",
  lead: "Keep your games on every device, and earn a rating.",
  modes: "Sign in or create an account",
  returning: "I have an account",
  newcomer: "I’m new",
  name: "Name",
  password: "Password",
  noName: "Enter your name.",
  noPassword: "Enter your password.",
  forgotten: "Forgot it? Ask this server’s host to reset it.",
  choose: "At least 8 characters. There is no e-mail, so only this server’s host can reset it.",
  signIn: "Sign In",
  create: "Create Account",
  signedIn: "Signed in",
  created: "Account created",
  stayGuest: "Pick a Guest Name",
};

export const accountWords = {
  guest: {
    title: "Playing as a guest",
    lead: "Your games stay with this browser. An account takes them with you.",
  },
  displayName: "Display name",
  displayHint: "Opponents see it, marked as a guest’s.",
  saveName: "Save Name",
  nameSaved: "Name saved",
  offerSignIn: "Sign In or Create an Account",

  title: "Your account",
  profile: "My Profile",
  signOut: "Sign Out",
  signOutQuestion: "Sign out?",
  staySignedIn: "Stay Signed In",
  losesKeys:
    "This browser will also forget the tournaments that you run or play in. Only a private link brings one back.",
  signedOut: "Signed out",
  signedOutSince: "You’ve been signed out. Sign in again first.",
  signedInSince: "Somebody has signed in since this page was opened. Reload it first.",

  change: { title: "Change password", lead: "This signs you out on every other device." },
  changePassword: "Change Password",
  current: "Current password",
  fresh: "New password",
  savePassword: "Save Password",
  changed: "Password changed",

  exportData: "Export My Data",
  deleteData: "Delete My Data",
  deleteGuest: {
    title: "Delete your data?",
    lead: "Your name, history, progress and seats go for good. Opponents keep their rounds, without your name.",
  },
  deleteAccount: {
    title: "Delete your account?",
    lead: "Your name, rating, history, progress and seats go for good. Opponents keep their rounds, without your name.",
  },
  keep: "Keep It",
  deleteForGood: "Delete for Good",
  deleted: "Your data is deleted",
};
