// Shows a notice in a browser that is too old for the client. It is ES5, so that any can run it.

// Between them, these two arrived in just the versions that package.json's browserslist names.
if (!window.HTMLDialogElement || !window.structuredClone) {
  document.getElementById("too-old").removeAttribute("hidden");
  // The client must not start, or it could take a seat that it cannot play.
  window.stop();
}
