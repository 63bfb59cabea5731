/**
 * Starts the game, or explains why it cannot start, when its own code will never run to say so.
 * This is a plain script, because a browser loads no module from file://.
 */

const WORDS = {
  en: {
    title: "Meiro cannot start",
    file: "A browser will not run this page from a file. Serve its folder instead: run this command there, and open http://127.0.0.1:8000/.",
    old: "This browser is too old, or has WebAssembly turned off. Please open the link in a current Chrome, Edge, Firefox or Safari.",
    network: "Part of the game did not arrive. Check your connection and try again.",
    retry: "Try again",
  },
  ja: {
    title: "Meiro を起動できません",
    file: "このページはファイルから直接は開けません。このフォルダーで次のコマンドを実行し、http://127.0.0.1:8000/ を開いてください。",
    old: "ブラウザーが古いか、WebAssembly が無効になっています。最新の Chrome、Edge、Firefox、Safari で開いてください。",
    network: "ゲームの一部を読み込めませんでした。通信状況を確かめて、もう一度お試しください。",
    retry: "もう一度試す",
  },
};

const STALL_MS = 30000;
const RETRY_MS = 5000;

/** Fetches the scripts anew first, because the browser's cache may hold a damaged copy. */
function retry() {
  const links = Array.from(document.querySelectorAll("link[rel=modulepreload]"));
  const copies = links.map((link) =>
    fetch(String(link.getAttribute("href")), { cache: "reload" }).then((reply) => reply.blob()),
  );
  const reload = () => location.reload();
  Promise.all(copies).then(reload, reload);
  setTimeout(reload, RETRY_MS);
}

/** @param {"file" | "old" | "network"} cause */
function explain(cause) {
  const language = navigator.language.slice(0, 2) === "ja" ? "ja" : "en";
  const words = WORDS[language];
  const main = document.getElementsByTagName("main")[0];
  main.textContent = "";
  const notice = main.appendChild(document.createElement("div"));
  notice.className = "view notice";
  /**
   * @param {string} tag
   * @param {string} text
   */
  function add(tag, text) {
    const element = notice.appendChild(document.createElement(tag));
    element.textContent = text;
    return element;
  }
  add("h1", words.title);
  add("p", words[cause]).setAttribute("role", "alert");
  if (cause === "file") add("code", "python -m http.server --bind 127.0.0.1");
  if (cause === "network") add("button", words.retry).onclick = retry;
  document.querySelector(".messages")?.remove(); // Its empty alert would stand beside ours.
  document.documentElement.lang = language;
  document.body.setAttribute("data-state", "error");
}

const isCapable =
  typeof WebAssembly === "object" &&
  "Tag" in WebAssembly &&
  "DecompressionStream" in window &&
  "any" in AbortSignal &&
  CSS.supports("color", "light-dark(red, red)");

if (location.protocol === "file:") explain("file");
else if (!isCapable) explain("old");
else {
  // The runtime comes down beside the page's code. Safari would fetch a `rel=preload` twice.
  window.earlyDownloads = new Map(DOWNLOADS.map((url) => [url, fetch(url, { priority: "low" })]));
  for (const download of earlyDownloads.values()) download.catch(() => {}); // download.js reports it

  // The page's code is added from here, so that it never starts where it cannot work.
  const entry = document.createElement("script");
  let hasStalled = false;
  const stall = setTimeout(() => {
    hasStalled = true;
    explain("network");
  }, STALL_MS);
  /** @param {ErrorEvent} event A script that was cut short is a syntax error. */
  const onError = (event) => event.filename.includes("/assets/") && explain("network");
  addEventListener("error", onError);
  entry.type = "module";
  entry.src = MAIN_SCRIPT;
  entry.onerror = () => explain("network");
  entry.onload = () => {
    clearTimeout(stall);
    removeEventListener("error", onError);
    if (hasStalled) location.reload(); // It came after all, but to a page that has been cleared.
  };
  document.head.appendChild(entry);
}
