// Tells a browser that is too old so. It is not a module, and must stay plain enough for any.

(function () {
  var isRecent =
    window.AbortSignal &&
    AbortSignal.timeout &&
    CSS.supports("selector(:has(a))") &&
    CSS.supports("color", "color-mix(in oklch, red, blue)") &&
    CSS.supports("container-type", "size");
  if (isRecent) return;
  document.getElementById("too-old").hidden = false;
  document.getElementById("screen").style.display = "none";
})();
