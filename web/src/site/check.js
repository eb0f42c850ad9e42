// Runs before the client, in syntax that any browser reads. The build fills in the sentences.
if (
  !(
    window.WebAssembly &&
    WebAssembly.Tag &&
    window.DecompressionStream &&
    window.BroadcastChannel &&
    Array.prototype.toSpliced &&
    CSS.supports("selector(:has(a))")
  )
) {
  document.documentElement.setAttribute("data-too-old", "");
  document.getElementById("app").className = "page";
  document.getElementById("app").textContent = /^ko/.test(navigator.language)
    ? TOO_OLD.ko
    : TOO_OLD.en;
}
