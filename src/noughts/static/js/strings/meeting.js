/** The wording of the ways to meet an opponent. */

export const invite = {
  title: "Invite a friend",
  lead: "Send the link, or show the code.",
  link: "Invite link",
  hint: "The link keeps working if you close this page.",
  waiting: "Waiting for opponent…",
  accepted: "Your opponent has joined",
  cancel: "Cancel invite",
  cancelled: "Invite cancelled",
};

export const ownInvite = {
  title: "This is your own invite",
  lead: "Nobody has joined yet. You can wait for a friend, or play both sides in two tabs.",
  keepSeat: "Back to My Seat",
  takeSecondSeat: "Play O in This Tab",
};

export const handover = {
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
